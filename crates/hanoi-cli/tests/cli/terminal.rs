//! The game on a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::hanoi;

const PATIENCE_IN_SECONDS: i64 = 20;

/// A program on a terminal of its own.
pub struct Session {
    terminal: File,
    program: Program,
}

/// A failed test leaves no process behind.
struct Program(Child);

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Program {
    fn end(&mut self) -> ExitStatus {
        let mut looks =
            (0..PATIENCE_IN_SECONDS * 100).inspect(|_| sleep(Duration::from_millis(10)));
        looks.find_map(|_| self.0.try_wait().unwrap()).expect("the program goes on")
    }
}

impl Session {
    pub fn start(mut command: Command) -> Self {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let terminal = File::from(openpt(flags).unwrap());
        unlockpt(&terminal).unwrap();
        tcsetwinsize(&terminal, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let side = || ioctl_tiocgptpeer(&terminal, flags).unwrap();
        let program = Program(command.stdin(side()).stdout(side()).stderr(side()).spawn().unwrap());
        Self { terminal, program }
    }

    pub fn type_in(&mut self, keys: &str) {
        self.terminal.write_all(keys.as_bytes()).unwrap();
    }

    /// Reads up to the end of `text`.
    pub fn expect(&mut self, text: &str) {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let patience = Timespec { tv_sec: PATIENCE_IN_SECONDS, tv_nsec: 0 };
            let ready = poll(&mut [PollFd::new(&self.terminal, PollFlags::IN)], Some(&patience));
            let mut byte = [0];
            let has_read = ready == Ok(1) && self.terminal.read_exact(&mut byte).is_ok();
            assert!(has_read, "no {text:?} in {:?}", String::from_utf8_lossy(&seen));
            seen.extend(byte);
        }
    }

    fn end_with_the_terminal_restored(mut self) -> ExitStatus {
        for mouse_off_cursor_on_and_first_screen in ["\x1b[?1000l", "\x1b[?25h", "\x1b[?1049l"] {
            self.expect(mouse_off_cursor_on_and_first_screen);
        }
        let status = self.program.end();
        let modes = tcgetattr(&self.terminal).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON));
        status
    }
}

fn game(args: &str) -> Session {
    let mut session = Session::start(hanoi(args));
    session.expect("Moves: ");
    session
}

#[test]
fn a_game_is_played_to_its_end() {
    let mut game = game("play 2");
    game.type_in("abacbc");
    game.expect("perfect");
    game.type_in("q");
    assert!(game.end_with_the_terminal_restored().success());
}

#[test]
fn a_game_has_three_disks_unless_a_position_says_otherwise() {
    for (args, keys) in [("play", "acabcbacbabcac"), ("play --from 2/1/", "acbc")] {
        let mut game = game(args);
        game.type_in(keys);
        game.expect("perfect");
    }
}

#[test]
fn a_signal_ends_the_game_as_it_would_any_program() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        for args in ["play 3", "play 9 --auto"] {
            let game = game(args);
            kill_process(Pid::from_child(&game.program.0), signal).unwrap();
            assert_eq!(game.end_with_the_terminal_restored().signal(), Some(signal.as_raw()));
        }
    }
}

#[test]
fn an_unknown_or_unfinished_key_does_not_stall_the_game() {
    for key in ["\x1b[E", "\x1b["] {
        let mut game = game("play 2 --auto");
        game.type_in(key);
        game.expect("Solved");
    }
}

/// The terminal is not the game's controlling one, so no SIGHUP tells of its closing.
#[test]
fn the_game_ends_when_its_terminal_closes() {
    for args in ["play 3", "play 9 --auto"] {
        let Session { terminal, mut program } = game(args);
        drop(terminal);
        assert!(matches!(program.end().code(), Some(0 | 2)), "{args}");
    }
}
