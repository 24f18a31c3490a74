//! Plays a game badly, and says after each move how far the goal is and what would have been best.
//!
//! `cargo run --example hints`

use std::error::Error;

use hanoi_core::{Distances, Peg, Puzzle};

fn main() -> Result<(), Box<dyn Error>> {
    let (puzzle, distances) = (Puzzle::classic(3)?, Distances::new());
    let mut board = puzzle.board();
    for (from, to) in [(Peg::A, Peg::C), (Peg::A, Peg::C), (Peg::C, Peg::B), (Peg::A, Peg::B)] {
        let best = distances.best_moves(&puzzle, &board.position())?;
        match board.play_top(from, to) {
            Err(rule) => println!("{from} to {to} is refused: {rule}"),
            Ok(step) if best.contains(&step) => {
                let left = distances.to_goal(&puzzle, &board.position())?;
                println!("{step}: good, {} to go", left.moves());
            }
            Ok(step) => {
                board.undo(step)?;
                println!("{step}: taken back, since `{}` is better", best[0]);
            }
        }
    }
    Ok(())
}
