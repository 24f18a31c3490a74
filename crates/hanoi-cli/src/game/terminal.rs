use std::io::{self, Write};
use std::panic;
use std::time::Instant;

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use crossterm::event;
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::view::view;
use super::{Action, Game};

/// Plays until the player quits, and leaves the terminal as it was.
pub fn run(game: &mut Game) -> io::Result<()> {
    let _screen = Screen::enter()?;
    let mut last_move = Instant::now();
    loop {
        draw(game)?;
        match game.delay() {
            Some(delay) if !event::poll(delay.saturating_sub(last_move.elapsed()))? => {
                last_move = Instant::now();
                game.play_best_move();
            }
            // Any other event, such as a resize, just leads to a fresh drawing.
            _ => match event::read()?.as_key_press_event().and_then(Action::for_key) {
                Some(Action::Quit) => return Ok(()),
                Some(action) => game.act(action),
                None => {}
            },
        }
    }
}

fn draw(game: &Game) -> io::Result<()> {
    let (columns, rows) = terminal::size()?;
    let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let mut lines = view(game, columns.into(), rows.into()).into_iter();
    // One write a frame, so that nothing flickers.
    let mut frame = Vec::new();
    for row in 0..rows {
        let line = lines.next().unwrap_or_default();
        let line = if has_colour { line } else { strip_str(&line).to_string() };
        queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
    }
    io::stdout().write_all(&frame)?;
    io::stdout().flush()
}

/// The terminal in raw mode on its second screen, for as long as this lives.
struct Screen;

impl Screen {
    fn enter() -> io::Result<Self> {
        // A panic prints before it unwinds, and its message would vanish with the second screen.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            Self::leave();
            report(panic);
        }));
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    fn leave() {
        // Nothing more can be done for a terminal that refuses.
        let _ = execute!(
            io::stdout(),
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            Self::leave();
        }
    }
}
