use hanoi_core::{Puzzle, Variant};

/// A sentence on which moves the puzzle allows, unless it allows them all.
pub fn rule(puzzle: &Puzzle) -> Option<String> {
    match puzzle.variant() {
        Variant::Adjacent => Some("Adjacent: disks move only between neighbouring pegs.".into()),
        Variant::Cyclic => {
            Some("Cyclic: disks move only one peg to the right, wrapping round.".into())
        }
        _ => None,
    }
}
