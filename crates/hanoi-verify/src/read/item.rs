//! What reading gives: moves as they are written, and what stands between them.

use std::sync::Arc;

use super::tokens::labels::Label;
use super::tokens::tag::Tag;
pub use super::wording::Column;
use super::wording::Wording;

/// Each peg's disks, as they are written.
pub type Stacks = Vec<Vec<u32>>;

/// All that is the same for the texts of one shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub kind: Kind,
    pub outline: Outline,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Move(Form),
    /// A whole position, and the form of the step that leads there from the one before.
    Board(Stacks, Option<Form>),
    Text,
    /// It starts a list in which two pairs of columns could be the pegs.
    Ambiguous,
    /// A line that starts with a comment sign.
    Comment,
    /// What follows a move on its line, or leads up to a board.
    Gloss,
    /// A line with no words.
    Drawing,
    /// A number of moves.
    Count(u64),
    /// A table's header, or what a JSON object has before its moves.
    Header,
    /// The bracket that starts a list, which is named if `moves =` comes before it.
    Open {
        is_named: bool,
    },
    Close,
    Fence,
    FinalAnswer,
    Tag(Tag),
    Blank,
}

/// A move as the text gives it. It may be nonsense.
#[derive(Clone, Copy, Debug)]
pub struct Written {
    /// What its form's columns describe. Large numbers saturate.
    pub numbers: [u32; 3],
    /// How far past the first move of its entry it starts.
    pub offset: u16,
    pub from: Label,
    pub to: Label,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub notation: Notation,
    /// Hashes of the classes of its bullet or step number, and of the move itself.
    pub wording: [u32; 2],
    pub columns: [Column; 3],
    pub title: Title,
    /// It is only numbers, bare or in brackets, and so may also be a board.
    pub is_numbers: bool,
    /// It is read only if nothing surer is there.
    pub is_last_resort: bool,
    /// It has words in brackets that are no part of a move.
    pub has_aside: bool,
    /// It has a word for its disk that cannot be checked, such as `smaller`.
    pub describes_disk: bool,
    /// How far past its start it may go on to state a position.
    pub board_offset: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notation {
    Plain,
    /// `(move d1 d2 peg3)`.
    Action,
    /// The step from one position to the next. It names no pegs if it is not a move.
    Position,
    Template,
    Learnt(Arc<Wording>),
}

/// What is glued to the front of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Title {
    None,
    /// Any words, where further moves follow on the line.
    OfRun,
    /// A question: `How many disks?`.
    Prompt,
    /// Words that are set off from the move: `Result:`.
    SetOff,
    /// Words that run on into it, so that it may be part of a remark.
    RunOn,
}

impl Item {
    /// Whether several of these can share an entry.
    pub fn can_repeat(&self) -> bool {
        matches!(&self.kind, Kind::Move(form) if form.title == Title::None)
    }
}

impl Form {
    /// The column that holds a named disk.
    pub const DISK: usize = 2;

    pub fn new(notation: Notation) -> Self {
        Self {
            notation,
            wording: [0; 2],
            columns: [Column::Absent; 3],
            title: Title::None,
            is_numbers: false,
            is_last_resort: false,
            has_aside: false,
            describes_disk: false,
            board_offset: None,
        }
    }

    pub fn names_disk(&self) -> bool {
        self.columns[Self::DISK] == Column::Disk
    }

    /// Whether it is alone on its line with a title, and so can only be a list's first move.
    pub fn is_titled(&self) -> bool {
        !matches!(self.title, Title::None | Title::OfRun)
    }
}

/// What any item looks like from afar. It tells a broken move from a remark.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outline {
    /// The first bytes of its first tokens, after any bullet or step number. A label or a number is
    /// only its class.
    pub opening: [[u8; 8]; 3],
    pub tokens: usize,
    pub labels: usize,
    /// How many numbers are short enough to be pegs.
    pub digits: usize,
    pub is_numbered: bool,
    /// It says to move something.
    pub is_order: bool,
    /// It starts with a word that the grammar does not know.
    pub is_foreign: bool,
    pub trails_off: bool,
    /// It closes a bracket that it has not opened.
    pub closes: bool,
}

impl Outline {
    pub const NOTHING: [u8; 8] = [0; 8];
    pub const LABEL: [u8; 8] = [1; 8];
    pub const NUMBER: [u8; 8] = [2; 8];

    /// The outline of a row or a position, of which only the first few tokens are always alike.
    pub fn of_first(self, tokens: usize) -> Self {
        let mut opening = self.opening;
        opening[tokens..].fill(Self::NOTHING);
        Self { opening, tokens: usize::MAX, labels: 2, ..Self::default() }
    }

    /// Whether it could name two pegs, where those may or may not be numbered.
    pub fn names_pegs(&self, are_numbered: bool) -> bool {
        self.labels >= 2 || are_numbered && self.digits >= 2
    }

    /// Whether it opens as this move does.
    pub fn opens_like(&self, model: &Self) -> bool {
        let [first, second, third] = self.opening;
        let is_cell = |token| token == Self::LABEL || token == Self::NUMBER;
        let goes_on_alike = match model.opening {
            [_, Self::NOTHING, _] => self.digits > 0,
            [_, next, Self::NOTHING] => second == next && !(is_cell(second) && is_cell(third)),
            [_, next, last] => second == next && (third == last || third == Self::NOTHING),
        };
        // In another language, nothing tells a filler from a word that matters.
        first == model.opening[0] && (goes_on_alike || self.is_foreign && self.names_pegs(true))
    }

    /// Whether it could be the start of this move, cut off anywhere.
    pub fn is_start_of(&self, model: &Self) -> bool {
        let starts = |(own, model): (&[u8; 8], &[u8; 8])| {
            *model == Self::NOTHING
                || own.iter().zip(model).all(|(own, byte)| own == byte || *own == 0)
        };
        self.tokens <= model.tokens && self.opening.iter().zip(&model.opening).all(starts)
    }
}
