//! What the reader finds.

use super::label::Label;
use super::token::Tag;

/// A move as the text gives it. It may be nonsense.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    pub form: Form,
    /// Large numbers saturate.
    pub disk: Option<u16>,
    /// It has words for its disk, such as `the small disk`, which cannot be checked.
    pub describes_disk: bool,
    pub from: Label,
    pub to: Label,
    /// Where the move starts in its line's text.
    pub start: u16,
}

/// Moves of one form make one list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub notation: Notation,
    /// It may well be prose: a heading, or labels that hardly look like pegs, as in `Thank you`.
    pub is_vague: bool,
}

/// Notations interleave, so each makes a list of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    Sentence,
    Arrow,
    Pair,
    Triple,
    Bracketed,
    Row,
    Template,
}

impl Written {
    /// One peg is a number and the other is not, as in the board `A -> 3` or in `Move 1 to C`.
    pub fn is_mixed(&self) -> bool {
        self.from.is_number() != self.to.is_number()
    }

    pub(super) fn new(
        notation: Notation,
        start: usize,
        disk: Option<u64>,
        from: Label,
        to: Label,
    ) -> Self {
        let is_vague = match (notation, from.is_known(), to.is_known()) {
            (_, true, true) => false,
            (Notation::Sentence | Notation::Arrow | Notation::Template, ..) if disk.is_some() => {
                false
            }
            (_, false, false) | (Notation::Pair, ..) => true,
            // One label is a peg. A number beside a word is more likely `Total -> 15`.
            _ => disk.is_none() && (from.is_number() || to.is_number()),
        };
        let disk = disk.map(|disk| disk.try_into().unwrap_or(u16::MAX));
        Self {
            form: Form { notation, is_vague },
            disk,
            describes_disk: false,
            from,
            to,
            start: start as u16,
        }
    }
}

/// Anything but a move that bears on where lists start and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Prose,
    /// Prose that starts like a move: `Move disk 1 to C`.
    BrokenMove,
    Comment {
        /// It starts with `...`.
        trails_off: bool,
    },
    /// Disks on pegs, such as `[[3, 2], [], [1]]`.
    Board,
    /// A line that gives a number of moves.
    Count(u64),
    /// A table's header.
    Header,
    /// `moves = [`.
    NamedList {
        /// The `count` that its object gave first.
        count: Option<u64>,
    },
    /// A bracket that closes something other than a move.
    Close,
    Ellipsis,
    Fence,
    Tag(Tag),
}

impl Mark {
    /// Whether the same line may read differently after this.
    pub(super) fn changes_table(self) -> bool {
        matches!(self, Self::Header | Self::Fence | Self::Tag(_))
    }
}
