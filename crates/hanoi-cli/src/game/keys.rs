use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use hanoi_core::Peg;

/// What the screen says of the keys.
pub const HELP: [&str; 10] = [
    "1-9 pick/drop",
    "←→ choose peg",
    "Space pick/drop",
    "u undo",
    "r restart",
    "h hint",
    "a auto/pause",
    "s step",
    "+/- speed",
    "q quit",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Go to this peg, then pick or drop.
    Touch(Peg),
    Left,
    Right,
    PickOrDrop,
    PutBack,
    Undo,
    Restart,
    Hint,
    ToggleAuto,
    Step,
    Faster,
    Slower,
    Quit,
}

impl Action {
    pub fn for_key(key: KeyEvent) -> Option<Self> {
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            return matches!(key.code, KeyCode::Char('c' | 'd')).then_some(Self::Quit);
        }
        Some(match key.code {
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Up | KeyCode::Down | KeyCode::Enter => Self::PickOrDrop,
            KeyCode::Esc => Self::PutBack,
            KeyCode::Backspace => Self::Undo,
            KeyCode::Char(key) => match key.to_ascii_lowercase() {
                '1'..='9' => Self::Touch(Peg::ALL[key as usize - '1' as usize]),
                ' ' => Self::PickOrDrop,
                'u' => Self::Undo,
                'r' => Self::Restart,
                'h' => Self::Hint,
                'a' | 'p' => Self::ToggleAuto,
                's' => Self::Step,
                '+' | '=' => Self::Faster,
                '-' => Self::Slower,
                'q' => Self::Quit,
                _ => return None,
            },
            _ => return None,
        })
    }
}
