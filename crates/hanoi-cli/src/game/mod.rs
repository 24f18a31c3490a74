//! The game. Keys become [`Action`]s, actions change the [`Game`], and a view draws it as lines.
//! Only [`terminal`] touches the terminal, so tests play everything else with keys.

mod keys;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use keys::Action;
pub use state::Game;
pub use terminal::run;
