//! From the list that was chosen to the report.

use hanoi_core::{Disk, Position, Puzzle};

use super::fault::Fault;
use super::lists::list::{End, List};
use super::lists::scope::{Answer, Standing};
use super::lists::section::Nearness;
use super::options::ListChoice;
use super::replay::Replay;
use super::report::Report;
use super::report::cause::Cause;
use super::report::verdict::Verdict;
use super::setting::{Setting, is_textbook};
use super::slips::Symptoms;
use crate::printable::printable;
use crate::read::{AHEAD_MOVES, Title};

/// Fills in a report that so far says `unreadable`, from all that a text holds.
pub fn judge(report: &mut Report, answer: &Answer, setting: Setting) {
    let (findings, list) = (&answer.findings, answer.findings.judged.as_deref());
    (report.lists, report.is_truncated) = (answer.lists, answer.ends_in_thinking);
    (report.moves, report.lines) = (list.map_or(0, List::len), list.map(|list| list.lines));
    let wrong_count = findings.counts.iter().find(|(count, _)| *count != report.moves);
    let stray = findings.stray.as_ref().or(wrong_count.map(|(_, quote)| quote));
    let forbidden =
        stray.into_iter().chain(&answer.markup).min_by_key(|quote| (quote.line, quote.column));
    let forbidden = forbidden.filter(|_| setting.options.is_strict).cloned().map(Fault::stray_text);

    report.fault = match list {
        Some(list) if list.verdict(setting) == Verdict::Unreadable => list.doubt.clone(),
        None if setting.puzzle.start() != setting.puzzle.goal() => Some(no_moves(answer)),
        _ => forbidden,
    };
    if report.fault.is_none() {
        match list {
            Some(list) => add_replay(report, &list.replay, setting),
            None => add_replay(report, &Replay::of_names(setting), setting),
        }
        let is_bare = answer.standing == Standing::Block || !answer.is_parted;
        report.is_clean &= stray.is_none() && is_bare;
    }
    let Some(list) = list else {
        let is_overruled = answer.standing == Standing::Block && answer.lists > 0;
        return report.notes.extend(
            is_overruled
                .then(|| "the <answer> block is the answer, whatever stands outside it".into()),
        );
    };
    report.is_truncated |= report.verdict == Verdict::Unfinished && list.end != End::Plain;
    report.learnt.clone_from(&list.learnt);
    report.wording = list
        .learnt
        .first()
        .map(|wording| wording.template(list.replay.player.numbering.disk_column));
    let learnt = report
        .wording
        .as_ref()
        .map(|wording| format!("the wording was learnt as `{}`", printable(wording)));
    let count = wrong_count.map(|(count, quote)| {
        format!(
            "line {} gives a count of {count}, but the list's length is {}",
            quote.line,
            list.len()
        )
    });
    let ellipsis = match list.end {
        End::TrailsOff(line) => Some(format!("the list trails off in `...` on line {line}")),
        _ => None,
    };
    report.notes.extend(
        notes(list, answer, setting).into_iter().chain([count, ellipsis, learnt]).flatten(),
    );
}

/// Gives the report the verdict on these moves, with its grounds.
pub fn add_replay(report: &mut Report, replay: &Replay, setting: Setting) {
    let (player, position) = (&replay.player, replay.player.board.position());
    if let Some(puzzle) = own_puzzle(replay, &position, setting) {
        report.puzzle = puzzle.into();
    }
    let puzzle = &*report.puzzle.clone();
    (report.verdict, report.moves, report.legal_moves) =
        (replay.verdict(setting), replay.moves, replay.legal_moves);
    report.fault = replay.objection.clone().map(|(objection, quote)| {
        objection.into_fault(puzzle.names(), setting).in_move(replay.legal_moves + 1, quote)
    });
    report.to_go = setting.options.searches.to_goal(puzzle, &position).ok();
    (report.is_clean, report.false_board) =
        (!player.numbering.counts_from_zero, replay.false_board);
    if report.is_solved() && setting.labels.takes_any {
        report.goal_label =
            position.tower_peg().and_then(|goal| player.naming.label_of(goal, setting));
    }
    let went_on = replay.is_illegal() && position == *puzzle.goal();
    report.position = Some(position);
    report.notes.extend(report.wrong_peg());
    report.notes.extend(went_on.then(|| "the moves had reached the goal, and went on".into()));
    report.notes.extend(player.naming.note(setting).into_iter().chain(player.numbering.notes()));

    if report.verdict != Verdict::Optimal {
        report.detour = replay.way.first_detour(Setting { puzzle, ..setting });
    }
    if !report.is_solved() && is_textbook(puzzle) && puzzle.disks() >= 2 {
        report.cause = cause(replay, puzzle, setting);
    }
}

/// What was passed over in finding the list, so that nothing is guessed in silence.
fn notes(list: &List, answer: &Answer, setting: Setting) -> [Option<String>; 4] {
    let which = match setting.options.list {
        ListChoice::First => "first",
        ListChoice::Last => "last whole one",
        ListChoice::Longest => "longest",
    };
    let kinds = [
        (list.is_named, " written as `moves = [...]`"),
        (list.is_templated, " in the template's form"),
        (answer.standing == Standing::Block, " in the <answer> block"),
        (answer.standing == Standing::Final, " after `Final answer`"),
    ];
    let kind = || -> String {
        kinds.into_iter().filter_map(|(applies, kind)| applies.then_some(kind)).collect()
    };
    let (names, was) =
        if list.unplayed.is_one_line() { ("names", "was") } else { ("name", "were") };
    [
        (answer.lists > 1).then(|| {
            format!("{} lists were found, and the {which}{} was judged", answer.lists, kind())
        }),
        (!list.unplayed.is_empty())
            .then(|| format!("{} {names} two pegs, but {was} not played", list.unplayed)),
        (list.len() == 1 && list.title == Title::SetOff).then(|| {
            format!("the words before the move on line {} were taken for a title", list.lines.0)
        }),
        list.described_on
            .map(|line| format!("line {line} describes its disk in words, which were not checked")),
    ]
}

/// Why nothing was read.
fn no_moves(answer: &Answer) -> Fault {
    const MEND: &str = "write each as `Move disk 1 from A to C` or `A -> C`";
    match answer.findings.nearest.clone() {
        Some((_, quote)) if quote.is_binary() => {
            Fault::no_moves("this is not text in UTF-8, or in UTF-16 with a byte order mark").at(quote)
        }
        Some((Nearness::Ambiguous, quote)) => Fault::ambiguous_columns(quote),
        Some((Nearness::NamesPegs, quote)) => Fault::no_moves(format_args!(
            "line {} is not one disk's move in a known wording, and it takes three lines alike to learn one: {MEND}",
            quote.line
        ))
        .at(quote),
        _ if answer.ends_in_thinking => Fault::no_moves("the text ends inside its thinking, which does not count"),
        _ if answer.has_thinking => Fault::no_moves("any in the thinking do not count"),
        Some((_, quote)) => Fault::no_moves(MEND).at(quote),
        None => Fault::no_moves("the answer is empty"),
    }
}

/// Where any pegs will do: the puzzle in the list's own names, with its goal where the list has
/// put the largest disk.
fn own_puzzle(replay: &Replay, position: &Position, setting: Setting) -> Option<Puzzle> {
    let puzzle = Some(setting.puzzle).filter(|_| setting.labels.takes_any)?;
    let names = replay.player.naming.own_names(setting).unwrap_or_else(|| puzzle.names().clone());
    let reached = position.peg_of(Disk::new(puzzle.disks())?);
    let is_free = setting.options.goal_label.is_none() && reached != puzzle.start().tower_peg();
    let goal = reached.filter(|_| is_free).or(puzzle.goal().tower_peg())?;
    let goal = Position::tower(puzzle.disks(), puzzle.pegs(), goal).ok()?;
    Puzzle::new(puzzle.start().clone(), goal).ok()?.with_names(names).ok()
}

fn cause(replay: &Replay, puzzle: &Puzzle, setting: Setting) -> Option<Cause> {
    let (start, goal) = puzzle.start().tower_peg().zip(puzzle.goal().tower_peg())?;
    let first_lines = replay.opening.iter().take(AHEAD_MOVES);
    let first_lines =
        first_lines.map(|&(disk, [from, to])| Some((disk.map(u64::from), [from?, to?])));
    let symptoms = Symptoms {
        disks: puzzle.disks() as u32,
        pegs: [start, goal, start.third(goal)],
        names: puzzle.names(),
        first_lines: first_lines.collect::<Option<_>>()?,
        length: replay.moves,
        has_own_labels: setting.labels.takes_any,
        has_fixed_goal: setting.options.goal_label.is_some(),
    };
    symptoms.cause()
}
