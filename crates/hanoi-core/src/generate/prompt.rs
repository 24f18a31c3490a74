//! A puzzle in words.
//!
//! Some models repeat their prompt, and its lines about pegs could be taken for moves in an unknown
//! wording. So it ends on an answer block that holds no real move, which outranks all before it.

use crate::words::list;
use crate::{Disk, Position, Puzzle};

pub(super) fn write(puzzle: &Puzzle) -> String {
    let pegs = list(puzzle.names().iter().map(|(_, name)| name), "and");
    let disks = match puzzle.disks() {
        1 => "There is one disk, numbered 1.".to_owned(),
        disks => format!(
            "There are {disks} disks, numbered by size: 1 is the smallest and {disks} the largest."
        ),
    };
    let (roads, start, goal) =
        (roads(puzzle), stacks(puzzle, puzzle.start()), stacks(puzzle, puzzle.goal()));
    format!(
        "Solve this Tower of Hanoi puzzle in as few moves as possible.\n\
         \n\
         The pegs are {pegs}, in that order. {disks}\n\
         \n\
         Rules:\n\
         - A move takes the top disk off one peg and puts it on top of another peg.\n\
         - A disk may never rest on a smaller disk.\n\
         {roads}\
         \n\
         The start, with each peg's disks listed bottom first:\n\
         {start}\
         \n\
         The goal, listed the same way:\n\
         {goal}\
         \n\
         End your reply with the moves in answer tags, one a line and with nothing else between \
         the tags, in this form:\n\
         <answer>\n\
         Move disk <number> from <peg> to <peg>\n\
         Move disk <number> from <peg> to <peg>\n\
         </answer>"
    )
}

fn roads(puzzle: &Puzzle) -> String {
    let (roads, names) = (puzzle.roads(), puzzle.names());
    if roads.are_complete() {
        return "- A disk may go straight between any two pegs.\n".into();
    }
    let exits = |(from, name)| {
        let allowed = names.iter().filter(|&(to, _)| roads.allows(from, to));
        format!(
            "- When a disk leaves peg {name}, its next peg must be {}.\n",
            list(allowed.map(|(_, name)| name), "or")
        )
    };
    names.iter().map(exits).collect()
}

fn stacks(puzzle: &Puzzle, position: &Position) -> String {
    let line = |((_, name), stack): (_, Vec<Disk>)| match stack[..] {
        [] => format!("- Peg {name} is empty.\n"),
        [disk] => format!("- Peg {name} holds disk {disk}.\n"),
        _ => format!("- Peg {name} holds disks {}.\n", list(stack, "and")),
    };
    puzzle.names().iter().zip(position.stacks()).map(line).collect()
}
