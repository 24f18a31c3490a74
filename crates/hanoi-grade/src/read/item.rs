//! What reading gives: moves as they are written, and what stands between them.

use std::ops::Range;

use super::labels::Label;
use super::tokens::Tag;
use super::wording::WordingId;

/// A line, or a part of one. It is small, since a text may have millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    start: u32,
    pub kind: ItemKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Move(Written),
    /// A move that a rule has turned into text.
    Unplayed(Why, Written),
    /// The words before a lone move on its line. That move is the next item.
    Title(Title),
    Text(Outline),
    /// What follows a move on its line, or leads up to a board.
    Gloss(Outline),
    /// A line that starts with a comment sign.
    Comment(Outline),
    /// A whole position: `[3, 2] [] [1]`.
    Board,
    /// A number of moves, whose digits start so many bytes into the item.
    Count {
        offset: u16,
    },
    /// A table's header, or what a JSON object has before its moves.
    Header,
    /// The bracket that starts a list. It is named if `moves =` comes before it.
    Open {
        is_named: bool,
    },
    Close,
    Fence,
    FinalAnswer,
    Tag(Tag),
}

/// A move as the text gives it. It may be nonsense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub wording: WordingId,
    /// `Move disk 1 to C` has no label for its first peg.
    pub from: Option<Label>,
    pub to: Option<Label>,
    /// What its wording's columns describe.
    pub numbers: [u16; 3],
}

/// Like moves in a row. Most rules only concern where one run ends and another starts.
#[derive(Clone, Copy)]
pub struct Run {
    /// The place of its first item, and the place after its last.
    pub start: usize,
    pub end: usize,
    pub first: Written,
    pub last: Written,
}

/// The rule that has turned a move into text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    LastResort,
    Titled,
    Echo,
    Numbers,
    Stray,
    Redone,
    AfterEllipsis,
    /// A program prints it, but its moves are worded otherwise.
    NotItsWording,
}

/// How words stand to the move that follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    /// A question: `How many disks?`.
    Prompt,
    /// They are set off from the move: `Result:`.
    SetOff,
    /// They run on into it, so that it may be part of a remark.
    RunOn,
}

/// What text looks like from afar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// How many of its tokens could be a peg's label, and how many a peg's number.
    pub labels: u8,
    pub digits: u8,
    /// A drawing has none.
    pub has_words: bool,
    /// It starts with an ellipsis.
    pub trails_off: bool,
}

impl Item {
    pub fn new(at: usize, kind: ItemKind) -> Self {
        Self { start: at as u32, kind }
    }

    /// Where in its window it starts.
    pub fn at(&self) -> usize {
        self.start as usize
    }

    /// Its move, if it is one that is played.
    #[inline]
    pub fn written(&self) -> Option<Written> {
        if let ItemKind::Move(written) = self.kind { Some(written) } else { None }
    }

    #[inline]
    pub fn is_move(&self) -> bool {
        matches!(self.kind, ItemKind::Move(_))
    }

    pub fn is_title(&self) -> bool {
        matches!(self.kind, ItemKind::Title(_))
    }

    /// Whether it is a gloss or a board.
    pub fn goes_with_move(&self) -> bool {
        matches!(self.kind, ItemKind::Gloss(_) | ItemKind::Board)
    }

    /// Whether it is the bracket that starts a list.
    pub fn opens(&self) -> bool {
        matches!(self.kind, ItemKind::Open { .. })
    }

    /// Whether it is a list's bracket or a fence.
    pub fn is_edge(&self) -> bool {
        matches!(self.kind, ItemKind::Open { .. } | ItemKind::Close | ItemKind::Fence)
    }

    /// Whether both are moves, of one wording.
    #[inline]
    pub fn has_same_wording(&self, other: &Self) -> bool {
        match (self.kind, other.kind) {
            (ItemKind::Move(one), ItemKind::Move(other)) => one.wording == other.wording,
            _ => false,
        }
    }

    pub fn outline(&self) -> Option<Outline> {
        match self.kind {
            ItemKind::Text(outline) => Some(outline),
            ItemKind::Gloss(outline) | ItemKind::Comment(outline) => Some(outline),
            _ => None,
        }
    }

    pub fn is_ellipsis(&self) -> bool {
        self.outline().is_some_and(|outline| outline.trails_off)
    }

    /// Whether it could name two pegs, where those may or may not be numbered.
    pub fn names_pegs(&self, are_numbered: bool) -> bool {
        if let Some(outline) = self.outline() {
            return outline.labels >= 2 || (are_numbered && outline.digits >= 2);
        }
        match self.kind {
            // Beside letters, `numbered from 1 to 3` names none.
            ItemKind::Unplayed(Why::Titled, written) => are_numbered || !written.has_numbers(),
            ItemKind::Move(_) | ItemKind::Unplayed(..) => true,
            _ => false,
        }
    }

    /// Turns a move into text.
    pub fn unplay(&mut self, why: Why) {
        if let ItemKind::Move(written) = self.kind {
            self.kind = ItemKind::Unplayed(why, written);
        }
    }
}

impl Run {
    pub fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn len(&self) -> usize {
        self.end - self.start
    }
}

impl Written {
    /// Stands for any number that is too large or negative, and for a disk's place with no number.
    pub const NO_NUMBER: u16 = u16::MAX;

    /// A number as a move holds it.
    #[inline]
    pub fn number(value: u64) -> u16 {
        value.try_into().unwrap_or(Self::NO_NUMBER)
    }

    /// Whether it calls its target by a digit.
    pub fn has_numbers(&self) -> bool {
        self.to.is_some_and(|label| label.code().is_ascii_digit())
    }
}

/// The next moves from this place on that have one wording, and nothing between them.
#[inline]
pub fn next_run(items: &[Item], from: usize) -> Option<Run> {
    let start = from + items[from..].iter().position(Item::is_move)?;
    let first = items[start].written()?;
    let end = start + run_length(&items[start..]);
    Some(Run { start, end, first, last: items[end - 1].written()? })
}

/// How many items at the start are moves of one wording. Any other item is a run of one.
#[inline]
pub fn run_length(items: &[Item]) -> usize {
    let Some((first, later)) = items.split_first() else { return 0 };
    let is_like = |item: &Item| item.has_same_wording(first);
    // Most of a long run is tested eight items at a time, which takes a third of the time.
    let blocks = later.as_chunks::<8>().0.iter().take_while(|block| block.iter().all(is_like));
    let sure = 8 * blocks.count();
    1 + sure + later[sure..].iter().take_while(|item| is_like(item)).count()
}

/// The items in runs, each as long as [`run_length`] says.
pub fn in_runs(mut items: &[Item]) -> impl Iterator<Item = &[Item]> {
    std::iter::from_fn(move || items.split_off(..run_length(items).max(1)))
}

/// Turns the moves among these items into text.
pub fn unplay_all(items: &mut [Item], why: Why) {
    for item in items {
        item.unplay(why);
    }
}

/// How many items there are from the first, which opens a bracket, to the one that closes it. A fence
/// ends the brackets too.
pub fn length_of_brackets(items: &[Item]) -> usize {
    let mut depth = 0;
    for (index, item) in items.iter().enumerate() {
        match item.kind {
            ItemKind::Fence => return index,
            ItemKind::Open { .. } => depth += 1,
            ItemKind::Close if depth == 1 => return index + 1,
            ItemKind::Close => depth -= 1,
            _ => {}
        }
    }
    items.len()
}

/// All the runs of like moves.
pub fn runs(items: &[Item]) -> impl Iterator<Item = Run> {
    std::iter::successors(next_run(items, 0), |run| next_run(items, run.end))
}

/// The moves among some items.
pub fn moves(items: &[Item]) -> impl DoubleEndedIterator<Item = Written> + Clone {
    items.iter().filter_map(Item::written)
}
