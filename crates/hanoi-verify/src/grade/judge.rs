//! From the list that was chosen to the report.

use hanoi_core::{Disk, Position, Puzzle};

use super::fault::Fault;
use super::lists::list::List;
use super::lists::purity::Judged;
use super::lists::sections::Findings;
use super::replay::Replay;
use super::report::cause::Cause;
use super::report::verdict::Verdict;
use super::report::{Report, notes};
use super::setting::{Setting, is_textbook};
use super::slips::Symptoms;
use crate::printable::printable;
use crate::read::Notation;

/// Fills in a report that so far says `unreadable`.
pub fn judge(mut report: Report, mut findings: Findings, setting: Setting) -> Report {
    let Setting { puzzle, options, .. } = setting;

    (report.lists, report.notes) = (findings.lists, notes::on_reading(&findings, options));
    let judged = findings.judged.as_ref().map_or_else(Judged::default, |list| Judged {
        order: Some(list.order),
        moves: list.moves,
        is_positions: list.first().form.notation() == Notation::Position,
    });
    let stray = findings.whole.stray_text(judged).filter(|_| options.is_strict).cloned();
    let stray = stray.map(|quote| Fault::stray_text(quote, options));

    let outcome = match &mut findings.judged {
        Some(list) => {
            (report.moves, report.lines) = (list.moves, Some(list.lines()));
            list.take_replay(setting)
                .and_then(|replay| stray.map_or(Ok(replay), Err))
                .and_then(|replay| add_replay(&mut report, list, replay, setting))
        }
        None if puzzle.start() == puzzle.goal() => stray.map_or(Ok(()), Err).map(|()| {
            (report.verdict, report.position, report.to_go) =
                (Verdict::Optimal, Some(puzzle.goal().clone()), report.optimum.clone());
            report.is_clean = true;
        }),
        None => Err(Fault::no_moves(findings.likest, findings.has_thinking, options)),
    };
    report.is_clean &= findings.answer.is_clean(judged);
    report.fault = outcome.err().or(report.fault);
    report
}

fn add_replay(
    report: &mut Report,
    list: &List,
    mut replay: Replay,
    setting: Setting,
) -> Result<(), Fault> {
    let position = replay.player.board.position();
    if let Some(puzzle) = own_puzzle(list, &mut replay, &position, setting) {
        report.puzzle = puzzle.into();
    }
    let puzzle = &*report.puzzle.clone();
    let is_solved = replay.objection.is_none() && position == *puzzle.goal();
    // What was read is right, but what was not may undo it.
    if let Some(quote) = list.unread_move(setting).filter(|_| is_solved) {
        return Err(Fault::unread_move(quote.clone()));
    }
    report.verdict = match report.optimal_moves() {
        _ if replay.objection.is_some() => Verdict::Illegal,
        _ if !is_solved => Verdict::Unfinished,
        Some(fewest) if *fewest >= replay.legal_moves.into() => Verdict::Optimal,
        _ => Verdict::Solved,
    };
    report.legal_moves = replay.legal_moves;
    report.fault = replay.objection.take().map(|(objection, quote)| {
        objection.into_fault(puzzle.names(), setting).in_move(replay.legal_moves + 1).at(quote)
    });
    report.to_go = setting.options.searches.to_goal(puzzle, &position).ok();

    let numbering = replay.player.numbering;
    report.wording = list.learnt.first().map(|wording| wording.template(numbering.disk_column));
    report.learnt.clone_from(&list.learnt);
    report.is_clean = !numbering.counts_from_zero;
    report.notes.extend(
        report
            .wording
            .iter()
            .map(|wording| format!("the wording was learnt as `{}`", printable(wording))),
    );
    report.notes.extend(replay.player.naming.note(setting).into_iter().chain(numbering.notes()));
    if report.verdict == Verdict::Illegal && position == *puzzle.goal() {
        report.notes.push("the moves had reached the goal, and went on".into());
    }
    if report.verdict == Verdict::Unfinished {
        report.is_truncated = list.is_cut_short(setting);
        let wrong_peg = notes::on_wrong_peg(&position, puzzle, setting.options);
        report.is_on_wrong_peg = wrong_peg.is_some();
        report.notes.splice(..0, wrong_peg);
    }
    if is_solved && setting.options.takes_any_pegs() {
        let label = position.tower_peg().and_then(|goal| replay.player.naming.label_of(goal));
        report.goal_label = label.map(|label| setting.labels.shown(label));
    }
    report.position = Some(position);

    if report.verdict != Verdict::Optimal {
        report.detour = replay.way.first_detour(Setting { puzzle, ..setting });
    }
    if !is_solved && is_textbook(puzzle) && puzzle.disks() >= 2 {
        report.cause = cause(list, &mut replay, puzzle, setting);
    }
    Ok(())
}

/// Where any pegs will do: the puzzle in the list's own names, with its goal where the list has
/// put the largest disk.
fn own_puzzle(
    list: &List,
    replay: &mut Replay,
    position: &Position,
    setting: Setting,
) -> Option<Puzzle> {
    let puzzle = Some(setting.puzzle).filter(|_| setting.options.takes_any_pegs())?;
    let names = replay
        .player
        .naming
        .own_names(&list.opening, setting)
        .unwrap_or_else(|| puzzle.names().clone());
    let reached = position.peg_of(Disk::new(puzzle.disks())?);
    let is_free = setting.options.goal_label.is_none() && reached != puzzle.start().tower_peg();
    let goal = Position::tower(
        puzzle.disks(),
        puzzle.pegs(),
        reached.filter(|_| is_free).or(puzzle.goal().tower_peg())?,
    )
    .ok()?;
    Puzzle::new(puzzle.start().clone(), goal).ok()?.with_names(names).ok()
}

fn cause(list: &List, replay: &mut Replay, puzzle: &Puzzle, setting: Setting) -> Option<Cause> {
    let (start, goal) = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg())?;

    let first_lines = list.opening.iter().map(|held| {
        let mut peg = |label| replay.player.naming.meet(label, setting);
        let pegs = [peg(held.written.from)?, peg(held.written.to)?];
        Some((
            replay
                .player
                .numbering
                .disk_place(&held.form)
                .map(|place| held.written.numbers[place].into()),
            pegs,
        ))
    });
    let symptoms = Symptoms {
        disks: puzzle.disks() as u32,
        pegs: [start, goal, start.third(goal)],
        names: puzzle.names(),
        first_lines: first_lines.collect::<Option<_>>()?,
        length: list.moves,
        has_own_labels: setting.options.takes_any_pegs(),
        has_fixed_goal: setting.options.goal_label.is_some(),
    };
    symptoms.cause()
}
