//! Tabulates the fewest moves for a tower on four pegs, under each variant and on one-way roads.
//!
//! `cargo run --example variants`

use std::error::Error;

use hanoi_core::{Puzzle, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    let variants = [Variant::Classic, Variant::Adjacent, Variant::Cyclic, Variant::Star];
    println!("disks{}{:>9}", variants.map(|variant| format!("{variant:>9}")).concat(), "one-way");
    for disks in 1..=8 {
        let tower = Puzzle::tower(disks, 4)?;
        let one_way = tower.clone().with_roads("A>B,B>C,C>A,C<>D")?;
        let puzzles = variants.map(|variant| tower.clone().with_variant(variant));
        print!("{disks:5}");
        for puzzle in puzzles.iter().chain([&one_way]) {
            print!("{:9}", puzzle.solve()?.count());
        }
        println!();
    }
    Ok(())
}
