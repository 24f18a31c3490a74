//! If the legend's priests had made a move a second since 1970, where would their 64 disks be now?
//!
//! `cargo run --example temple`

use std::error::Error;
use std::time::UNIX_EPOCH;

use hanoi_core::Puzzle;

const SECONDS_IN_A_YEAR: u32 = 31_556_952;

fn main() -> Result<(), Box<dyn Error>> {
    let plan = Puzzle::classic(64)?.solve()?;
    let made = UNIX_EPOCH.elapsed()?.as_secs();
    let position = plan.position_after(made).ok_or("the world has ended")?;
    println!("After {made} moves: {position}");
    for step in plan.moves_after(made).take(3) {
        println!("{step}");
    }
    println!("{} years to go", (plan.count() - made) / SECONDS_IN_A_YEAR);
    Ok(())
}
