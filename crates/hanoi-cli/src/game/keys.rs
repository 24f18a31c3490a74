//! What each key does. A peg's own letter always means that peg, so every command that has a letter
//! has a second key too.

use crossterm::event::KeyCode::{Backspace, Char, End, Home, Tab};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use hanoi_core::{Peg, PegNames};

use super::Action;

pub struct Command {
    pub action: Action,
    keys: &'static [KeyCode],
    pub help: &'static str,
}

pub const COMMANDS: [Command; 9] = [
    Command { action: Action::Undo, keys: &[Char('u'), Backspace], help: "Undo a move" },
    Command { action: Action::Restart, keys: &[Char('r'), Home], help: "Restart" },
    Command { action: Action::Hint, keys: &[Char('h'), Tab], help: "Hint, with the reason" },
    Command { action: Action::Step, keys: &[Char('s'), Char('.')], help: "Step: make a best move" },
    Command {
        action: Action::ToggleAuto,
        keys: &[Char('p'), Char('>')],
        help: "Play by itself, or pause",
    },
    Command { action: Action::Faster, keys: &[Char('+'), Char('=')], help: "Play faster" },
    Command { action: Action::Slower, keys: &[Char('-')], help: "Play slower" },
    Command { action: Action::Help, keys: &[Char('?')], help: "Help" },
    Command { action: Action::Quit, keys: &[Char('q'), End], help: "Quit, as Ctrl-C does" },
];

impl Command {
    /// The names of those of its keys that no peg has taken, the usual one first.
    pub fn keys(&self, names: &PegNames) -> Vec<String> {
        let is_free = |key: &&KeyCode| action((**key).into(), names) == Some(self.action);
        self.keys.iter().filter(is_free).map(KeyCode::to_string).collect()
    }

    /// The one word for it at the foot of the screen.
    pub fn label(&self) -> String {
        self.help.chars().take_while(char::is_ascii_alphabetic).map(lower_case).collect()
    }
}

pub fn action(key: KeyEvent, names: &PegNames) -> Option<Action> {
    // Windows reports AltGr, which some keyboards need for a plain character, as Ctrl and Alt.
    if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL {
        return matches!(key.code, Char('c' | 'd')).then_some(Action::Quit);
    }
    match key.code {
        KeyCode::Left => Some(Action::Left),
        KeyCode::Right => Some(Action::Right),
        KeyCode::Up | KeyCode::Down | KeyCode::Enter | Char(' ') => Some(Action::PickOrDrop),
        KeyCode::Esc => Some(Action::PutBack),
        Char(key) => Some(typed(lower_case(key), names)),
        key => command(key),
    }
}

fn command(key: KeyCode) -> Option<Action> {
    COMMANDS.iter().find(|command| command.keys.contains(&key)).map(|command| command.action)
}

fn typed(key: char, names: &PegNames) -> Action {
    let numbered = names.iter().map(|(peg, _)| peg).find(|&peg| digit(peg) == Some(key));
    let named = names.iter().filter(|(_, name)| initial(name) == Some(key)).map(|(peg, _)| peg);
    match (&named.collect::<Vec<_>>()[..], numbered) {
        (&[peg], _) | (_, Some(peg)) => Action::Touch(peg),
        ([], None) => command(Char(key)).unwrap_or(Action::Unknown(key)),
        (_, None) => Action::Ambiguous(key),
    }
}

/// The key to show under the peg: its letter if any keyboard has that, or else its number.
pub fn peg_key(peg: Peg, names: &PegNames) -> Option<char> {
    let mut keys = initial(names.name(peg)).filter(char::is_ascii).into_iter().chain(digit(peg));
    keys.find(|&key| typed(key, names) == Action::Touch(peg))
}

fn initial(name: &str) -> Option<char> {
    name.chars().next().map(lower_case)
}

fn digit(peg: Peg) -> Option<char> {
    char::from_digit(peg.number() as u32, 10)
}

fn lower_case(key: char) -> char {
    key.to_lowercase().next().unwrap_or(key)
}
