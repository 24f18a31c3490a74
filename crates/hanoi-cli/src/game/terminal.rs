//! The loop that runs the game, and leaves the terminal as it was however the game ends.

use std::ffi::c_int;
use std::io::{self, IsTerminal, Write};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use crossterm::event::{self, Event};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use hanoi_core::waiting::Waiting;
use signal_hook::consts::signal;

use super::frame::Frame;
use super::view::view;
use super::{Action, Game, keys};

#[cfg(unix)]
const ENDING_SIGNALS: [c_int; 4] =
    [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const ENDING_SIGNALS: [c_int; 2] = [signal::SIGINT, signal::SIGTERM];

/// A signal, or the loss of the terminal, is noticed within this time.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// Given no time at all, crossterm would not look for a key.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// Plays until the player quits or the terminal closes. A signal ends the process as it would any
/// other, but only once the terminal is restored.
pub fn run(game: &mut Game) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in ENDING_SIGNALS {
        signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    let is_over = || caught.load(Ordering::Relaxed) != 0 || !io::stdin().is_terminal();
    let outcome = Screen::enter().and_then(|_screen| play(game, is_over));
    match caught.load(Ordering::Relaxed) {
        0 => outcome,
        signal => signal_hook::low_level::emulate_default_handler(signal as c_int),
    }
}

fn play(game: &mut Game, is_over: impl Fn() -> bool) -> io::Result<()> {
    let mut shown = Frame::new(0);
    let mut last_move = Instant::now();
    loop {
        let (columns, rows) = terminal::size()?;
        let frame = view(game, columns.into(), rows.into());
        if frame != shown {
            draw(&frame)?;
            shown = frame;
        }
        let next_move = game.delay().map(|delay| last_move + delay);
        let event = wait(next_move, &is_over)?;
        let action = match event {
            _ if is_over() => Some(Action::Quit),
            Some(Event::Key(key)) if key.is_press() => keys::action(key, game.puzzle().names()),
            Some(Event::Mouse(mouse)) => shown.action(mouse),
            Some(Event::Resize(..)) => {
                // The terminal may have moved or cut the lines.
                shown = Frame::new(0);
                None
            }
            _ => None,
        };
        match action {
            Some(Action::Quit) => return Ok(()),
            Some(action) => game.act(action),
            None => {}
        }
        if game.delay().is_some_and(|delay| last_move.elapsed() >= delay) {
            last_move = Instant::now();
            game.play_best_move();
        }
    }
}

/// The next event, unless the deadline comes or the game is over first.
fn wait(deadline: Option<Instant>, is_over: impl Fn() -> bool) -> io::Result<Option<Event>> {
    loop {
        let left = deadline.map_or(Duration::MAX, |time| time.duration_since(Instant::now()));
        if event::poll(left.clamp(SHORTEST_WAIT, LONGEST_WAIT))? {
            return event::read().map(Some);
        }
        if left <= LONGEST_WAIT || is_over() {
            return Ok(None);
        }
    }
}

fn draw(frame: &Frame) -> io::Result<()> {
    let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    // One write a frame, so that nothing flickers.
    let mut text = Vec::new();
    for (row, line) in (0..).zip(frame.lines()) {
        let line = if has_colour { line.into() } else { strip_str(line).to_string() };
        queue!(text, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
    }
    let mut out = Waiting(io::stdout());
    out.write_all(&text)?;
    out.flush()
}

/// The terminal in raw mode on its second screen, reporting the mouse, for as long as this lives.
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
        #[cfg(unix)]
        never_wait_in_a_read()?;
        execute!(
            Waiting(io::stdout()),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide,
            event::EnableMouseCapture
        )?;
        Ok(screen)
    }

    fn leave() {
        // Nothing more can be done for a terminal that refuses.
        let _ = execute!(
            Waiting(io::stdout()),
            event::DisableMouseCapture,
            cursor::Show,
            terminal::EnableLineWrap,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// After a key that it does not know, crossterm reads on, and would be deaf to signals meanwhile.
#[cfg(unix)]
fn never_wait_in_a_read() -> io::Result<()> {
    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    let mut settings = tcgetattr(io::stdin())?;
    settings.special_codes[SpecialCodeIndex::VMIN] = 0;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &settings)?)
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            Self::leave();
        }
    }
}
