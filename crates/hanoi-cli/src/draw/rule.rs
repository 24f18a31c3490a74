use hanoi_core::{Peg, Puzzle, Variant};

/// A sentence on which moves the puzzle allows, unless it is the classic one.
pub fn rule(puzzle: &Puzzle) -> Option<String> {
    let names = puzzle.names();
    Some(match puzzle.variant() {
        Variant::Classic => return None,
        Variant::Adjacent => "Adjacent: disks move only between neighbouring pegs.".into(),
        Variant::Cyclic => "Cyclic: disks move only one peg to the right, wrapping round.".into(),
        Variant::Star => format!("Star: disks move only to or from {}.", names.name(Peg::B)),
        _ => {
            // A name holds none of these signs, and an SVG would have to escape two of them.
            let roads = puzzle.roads().describe(names).replace("<>", "↔").replace('>', "→");
            format!("Roads: disks move only {}.", roads.replace(',', ", "))
        }
    })
}
