//! Moves as they are written, and the marks between them.

use super::label::Label;
use super::tokens::tag::Tag;

/// How many numbers a move can have beside its disk's.
pub const COLUMNS: usize = 3;

/// A move as the text gives it. It may be nonsense.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    /// Where the move starts in its excerpt.
    pub at: u32,
    /// The numbers that its form's columns describe, and then the disk's. Large ones saturate.
    pub numbers: [u32; COLUMNS + 1],
    pub from: Label,
    pub to: Label,
}

impl Written {
    /// The place of a named disk among the numbers.
    pub const DISK: usize = COLUMNS;
    /// The places of the disks that a planner's action takes its disk from, and puts it on.
    pub const SUPPORTS: [usize; 2] = [1, 2];

    /// A move at the start of its excerpt, with no number but its disk's.
    pub fn of_disk(disk: u32, from: Label, to: Label) -> Self {
        Self { at: 0, numbers: [0, 0, 0, disk], from, to }
    }
}

/// All that is the same for the moves of one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub family: Family,
    /// Tells the wordings of a notation apart. It is a hash of their words, or a learnt one's number.
    pub wording: u32,
    pub columns: [Column; COLUMNS],
    pub names_disk: bool,
    /// It has words for its disk, such as `the small disk`, which cannot be checked.
    pub describes_disk: bool,
    /// It says to make a move, where `Solution from A to C` only speaks of one.
    pub is_order: bool,
    /// Other text leads up to it, as in `Answer: A -> C`.
    pub has_prefix: bool,
    /// Other text follows it, as in `A -> C (the smallest)`.
    pub has_remark: bool,
    /// The text around it is that of a title or a sign-off: `Goal: A -> C`, `A -> C complete`.
    pub is_titled: bool,
    pub ends_in_comma: bool,
}

/// Families interleave, so each makes lists of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Family {
    pub notation: Notation,
    /// It may well be prose: a heading, or labels that hardly look like pegs, as in `Thank you`.
    pub is_vague: bool,
    pub is_comment: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `Move disk 1 from A to C`.
    Sentence,
    /// `A -> C`.
    Arrow,
    /// `A C`.
    Pair,
    /// `1 A C`.
    Triple,
    /// `[1, 0, 2]` or `{"from": "A", "to": "C"}`.
    Bracketed,
    /// A row under a header.
    Row,
    /// `Move disk 1 to C`.
    Target,
    /// `(move d1 d2 peg3)`.
    Action,
    /// The step from one position to the next. It names no pegs if it is not a move.
    Position,
    /// The user's template.
    Template,
    /// A wording that was learnt from the answer itself.
    Learnt,
}

/// What is known of one of a move's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Absent,
    /// It could be a step number, the disk or neither. The whole list must show which.
    Unnamed,
    /// It has a name such as `Step`, so it is no disk.
    Counter,
    /// It is the disk under the one that moves.
    Support,
}

impl Form {
    pub fn new(notation: Notation) -> Self {
        Self {
            family: Family { notation, is_vague: false, is_comment: false },
            wording: 0,
            columns: [Column::Absent; COLUMNS],
            names_disk: false,
            describes_disk: false,
            is_order: true,
            has_prefix: false,
            has_remark: false,
            is_titled: false,
            ends_in_comma: false,
        }
    }

    pub fn notation(&self) -> Notation {
        self.family.notation
    }

    /// Whether both are one wording. Learnt ones all are, since a base case may differ.
    pub fn is_worded_like(&self, other: &Self) -> bool {
        self.family == other.family
            && (self.notation() == Notation::Learnt
                || self.wording == other.wording && self.is_numbered() == other.is_numbered())
    }

    /// Whether a later move reads as more of the same. A new prefix shows that it may not be.
    pub fn is_followed_by(&self, later: &Self) -> bool {
        self.is_worded_like(later)
            && self.is_titled == later.is_titled
            && (self.has_prefix || !later.has_prefix)
    }

    pub fn is_numbered(&self) -> bool {
        self.columns[0] != Column::Absent
    }
}

/// Anything but a move that bears on where lists start and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Text(Likeness),
    Comment {
        /// It starts with `...`.
        trails_off: bool,
    },
    /// Disks on pegs, where they show no step.
    Board,
    /// A line that gives a number of moves.
    Count(u64),
    /// A table's header.
    Header,
    /// A line of dashes, or a brace that starts no move.
    Break,
    /// `moves =`, before its bracket.
    NamedList {
        /// The `count` that its object gave first.
        count: Option<u64>,
    },
    /// A bracket that opens a list of items.
    Open,
    /// A bracket that closes something other than a move.
    Close,
    Ellipsis,
    Fence,
    /// The words `Final answer` at the start of a line.
    FinalAnswer,
    Tag(Tag),
}

/// How much text that is no move looks like one, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Prose,
    /// Its line has two letters or numbers that could be pegs.
    NamesPegs,
    /// `Move 3 disks from A to B`, or what not to do.
    Plan,
    /// `~~Move disk 1 from A to C~~`.
    StruckOut,
    /// `Move disk 1 from A`.
    BrokenMove,
    /// It starts a list in which two pairs of columns could be the pegs.
    Ambiguous,
}
