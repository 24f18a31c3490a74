//! The game. Keys and clicks become [`Action`]s, actions change the [`Game`], and a view draws it as
//! a frame. Only [`terminal`] touches the terminal, so tests play everything else without one.

mod action;
mod frame;
mod guide;
mod keys;
mod reasons;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod words;

pub use action::Action;
pub use state::Game;
pub use terminal::run;
