//! One entry with those that follow it, as a track sees them.

use crate::read::{
    AHEAD_BYTES, AHEAD_MOVES, Entry, Form, Item, Kind, Quote, Reader, Written, number,
};

/// Which moves are read. The others are text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Plain,
    /// Those of last resort too.
    Learnt,
    Positions,
}

/// What parts two moves, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    None,
    Board,
    Text,
    /// No list goes on across it.
    Wall,
}

/// A hash of what stands between two moves: how many items, and each text's first word.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Between(u64);

#[derive(Clone, Copy)]
pub struct Ahead<'a> {
    pub reader: &'a Reader<'a>,
    pub index: usize,
}

/// Moves of one form, with nothing between them.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub entry: &'a Entry,
    pub form: &'a Form,
    pub moves: &'a [Written],
    /// What parts it from the move before.
    pub gap: Gap,
    /// Whether it is one move, and text follows it.
    pub is_lone: bool,
}

impl Sight {
    #[inline]
    pub fn form(self, item: &Item) -> Option<&Form> {
        match (&item.kind, self) {
            (Kind::Move(form), Self::Plain) if !form.is_last_resort => Some(form),
            (Kind::Move(form), Self::Learnt) | (Kind::Board(_, Some(form)), Self::Positions) => {
                Some(form)
            }
            _ => None,
        }
    }
}

impl Gap {
    /// The gap that an item makes when it is not played.
    #[inline]
    pub fn of(item: &Item) -> Self {
        match item.kind {
            Kind::Gloss => Self::None,
            Kind::Board(..) | Kind::Drawing | Kind::Move(Form { is_numbers: true, .. }) => {
                Self::Board
            }
            Kind::Tag(_) | Kind::FinalAnswer | Kind::Open { is_named: true } => Self::Wall,
            _ => Self::Text,
        }
    }
}

impl Between {
    #[inline]
    pub fn and(self, item: &Item) -> Self {
        let word = match Gap::of(item) {
            Gap::None => return self,
            Gap::Board => 0,
            _ => u64::from_le_bytes(item.outline.opening[0]),
        };
        Self(self.0.rotate_left(7).wrapping_add(word | 1 << 63))
    }
}

impl<'a> Ahead<'a> {
    #[inline]
    pub fn entry(self) -> &'a Entry {
        &self.reader.entries[self.index]
    }

    pub fn quote(self, offset: usize) -> Quote {
        self.reader.text.quote(self.entry().at, self.entry().line, offset)
    }

    pub fn first_number(self) -> Option<u64> {
        let text = self.reader.text.sight(self.entry().at);
        text.split(|byte| !byte.is_ascii_digit()).find_map(number)
    }

    /// This entry's moves, if it has any in sight.
    #[inline]
    pub fn piece(self, sight: Sight, gap: Gap) -> Option<Piece<'a>> {
        let (entry, reader) = (self.entry(), self.reader);
        let form = sight.form(&entry.item)?;
        let moves = &reader.moves[entry.moves.start - reader.moves_taken..][..entry.moves.len()];
        let is_followed = || {
            let is_move = |item: &Item| sight.form(item).is_some_and(|form| !form.is_titled());
            let mut later = reader.entries[self.index + 1..].iter().map(|later| &later.item);
            later
                .find(|item| is_move(item) || Gap::of(item) >= Gap::Text)
                .is_some_and(|item| is_move(item))
        };
        Some(Piece { entry, form, moves, gap, is_lone: moves.len() == 1 && !is_followed() })
    }

    /// What stands between this entry and the next move.
    #[inline]
    pub fn between_next(self, sight: Sight, own: &Form) -> Between {
        let later = self.reader.entries[self.index + 1..].iter().map(|later| &*later.item);
        let is_text = |item: &&Item| {
            sight.form(item).is_none_or(|form| {
                form.is_titled() || form.is_numbers && form.wording[1] != own.wording[1]
            })
        };
        later.take(AHEAD_MOVES).take_while(is_text).fold(Between::default(), Between::and)
    }

    /// The pieces from this entry on that have been read, up to any wall.
    pub fn pieces(self, sight: Sight, mut gap: Gap) -> impl Iterator<Item = Piece<'a>> + Clone {
        let later =
            (self.index..self.reader.entries.len()).map(move |index| Self { index, ..self });
        let piece = move |here: Self| {
            let piece = here.piece(sight, gap);
            gap = if piece.is_some() { Gap::None } else { gap.max(Gap::of(&here.entry().item)) };
            (gap < Gap::Wall).then_some(piece)
        };
        later.map_while(piece).flatten()
    }

    /// The same, as far as they have always been read by now. Only these may decide anything.
    pub fn near(self, sight: Sight, gap: Gap) -> impl Iterator<Item = Piece<'a>> + Clone {
        let (last_move, last_byte) =
            (self.entry().moves.start + AHEAD_MOVES, self.entry().at + AHEAD_BYTES);
        self.pieces(sight, gap).map_while(move |piece| {
            let count = last_move.saturating_sub(piece.entry.moves.start).min(piece.moves.len());
            (count > 0 && piece.entry.at < last_byte)
                .then(|| Piece { moves: &piece.moves[..count], ..piece })
        })
    }
}
