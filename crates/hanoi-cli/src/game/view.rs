//! Lays the game out, as large as the window allows.

use hanoi_core::Peg;

use super::frame::Frame;
use super::keys::{self, COMMANDS};
use super::words::{self, HOW_TO_MOVE, RULES};
use super::{Action, Game};
use crate::draw::text::{self, Columns, width};
use crate::draw::{Grouping, Scene, rule};

const LARGEST_SCALE: usize = 8;

#[derive(Clone, Copy)]
enum Look {
    Drawn { scale: usize },
    Listed,
}

/// What surrounds the board.
#[derive(Clone, Copy, PartialEq)]
enum Trim {
    /// The rules, blank lines, and space kept for long messages so that the board stays put.
    Roomy,
    /// The task, the score, a message and the main keys.
    Tight,
    /// The task and a message.
    Bare,
}

pub fn view(game: &Game, columns: usize, rows: usize) -> Frame {
    if game.shows_help() {
        return help(game, columns).centred(rows);
    }
    let large = (2..=LARGEST_SCALE).rev().map(|scale| (Look::Drawn { scale }, Trim::Roomy));
    let small = [Look::Drawn { scale: 1 }, Look::Listed]
        .map(|look| [Trim::Roomy, Trim::Tight, Trim::Bare].map(|trim| (look, trim)));
    let mut frames =
        large.chain(small.concat()).filter_map(|(look, trim)| screen(game, look, trim, columns));
    let frame = frames.find(|frame| frame.fits(rows)).unwrap_or_else(|| {
        let mut notice = Frame::new(columns);
        notice.say("The window is too small. Enlarge it, or Ctrl-C quits.", 0);
        notice
    });
    frame.centred(rows)
}

fn screen(game: &Game, look: Look, trim: Trim, columns: usize) -> Option<Frame> {
    let mut frame = Frame::new(columns);
    let gap = usize::from(trim == Trim::Roomy);
    frame.say(&words::task(game), 0);
    if let Some(rule) = rule(game.puzzle()) {
        frame.say(&rule, 0);
    }
    if trim != Trim::Bare {
        frame.say(&words::score(game), 0);
    }
    frame.skip(gap);
    match look {
        Look::Drawn { scale } => draw_board(game, scale, columns, &mut frame)?,
        Look::Listed => list_board(game, &mut frame),
    }
    frame.skip(gap);
    let (opening, height) = if trim == Trim::Roomy {
        let opening = format!("{RULES} {HOW_TO_MOVE}");
        let height = frame.wrap(opening.split(' '), " ").len() + 1;
        (opening, height)
    } else {
        ("Press ? for the rules.".into(), 1)
    };
    let status = words::status(game).or((game.moves_made() == 0).then_some(opening));
    frame.say(&status.unwrap_or_default(), height);
    if trim != Trim::Bare {
        footer(game, &mut frame);
    }
    Some(frame)
}

/// `None` if the board is too wide, in which case it may be far too large to draw at all.
fn draw_board(game: &Game, scale: usize, columns: usize, frame: &mut Frame) -> Option<()> {
    let (disks, names) = (game.puzzle().disks(), game.puzzle().names());
    let layout = Some(Columns::new(disks, names, scale)).filter(|it| it.width() <= columns)?;
    let mut scene = Scene::new(&Grouping::singles(disks), &game.position(), game.disk_in_hand());
    scene.lift_marked(game.cursor());
    for line in layout.board(&scene, 1).into_iter().chain([layout.line(|peg| key_label(game, peg))])
    {
        let targets = names.iter().map(|(peg, _)| (layout.span(peg), Action::Touch(peg)));
        frame.push(&line, layout.width(), targets.collect());
    }
    Some(())
}

fn list_board(game: &Game, frame: &mut Frame) {
    let names = game.puzzle().names();
    frame.say("The window is too small to draw the board.", 0);
    let stacks = text::stacks(&game.position(), game.disk_in_hand(), names);
    // A least width keeps the lines from shifting with every move.
    let widest = stacks.iter().map(|stack| 4 + width(stack)).fold(20, usize::max);
    for ((peg, _), stack) in names.iter().zip(stacks) {
        let line = format!("{} {stack}", key_label(game, peg));
        frame.push(&line, widest, vec![(0..widest, Action::Touch(peg))]);
    }
}

/// The peg's key, in brackets under the cursor.
fn key_label(game: &Game, peg: Peg) -> String {
    let key = keys::peg_key(peg, game.puzzle().names()).unwrap_or('·');
    if peg == game.cursor() { format!("[{key}]") } else { format!(" {key} ") }
}

/// The main commands, which can also be clicked.
fn footer(game: &Game, frame: &mut Frame) {
    let buttons: Vec<_> = (COMMANDS.iter())
        .filter(|command| !matches!(command.action, Action::Faster | Action::Slower))
        .map(|command| {
            (
                format!("{} {}", command.keys(game.puzzle().names())[0], command.label()),
                command.action,
            )
        })
        .collect();
    for line in frame.wrap(buttons.iter().map(|(text, _)| text.as_str()), "   ") {
        let targets = buttons.iter().filter_map(|(text, action)| {
            line.find(text).map(|start| (start..start + text.len(), *action))
        });
        frame.push(&line, width(&line), targets.collect());
    }
}

fn help(game: &Game, columns: usize) -> Frame {
    let mut frame = Frame::new(columns);
    for sentence in
        [Some(words::task(game)), Some(RULES.into()), rule(game.puzzle())].into_iter().flatten()
    {
        frame.say(&sentence, 0);
    }
    frame.skip(1);
    let moving = [
        ("Click, drag", "Pick a disk up, or drop it"),
        ("Letter, 1-9", "The same, at that peg"),
        ("← →", "Choose a peg"),
        ("Space, Enter", "Pick up or drop there"),
        ("Esc", "Put the disk back"),
    ];
    let commands = COMMANDS
        .iter()
        .map(|command| (command.keys(game.puzzle().names()).join(", "), command.help));
    let table = moving.map(|(keys, help)| (keys.to_owned(), help)).into_iter().chain(commands);
    for (keys, help) in table {
        frame.push(&format!("{keys:<14}{help}"), 40, vec![(0..40, Action::Help)]);
    }
    frame.skip(1);
    frame.say("Any key goes back to the game.", 0);
    frame
}
