//! Reading by precedent. The grammar decides once what a shape means, and every further item of
//! that shape is only compared with it, 16 bytes at a time, and has its slots copied out.
//!
//! This is sound because the grammar is blind to what a shape leaves open. A rule that needs the
//! value of a number has to ask the cursor for it, and then no shape is kept.

mod shape;

pub use shape::Precedent;
use shape::{Shape, View};

use super::context::{After, Context};
use super::label::Labels;
use super::text::lines;
use super::text::window::SIGHT;
use super::written::{Form, Written};

const MOST_SHAPES: usize = 64;

/// How much of the text in sight one run may take. The rest is there to be quoted.
const LONGEST_RUN: usize = SIGHT / 2;

/// How far some reading has come.
#[derive(Clone, Copy)]
pub struct Progress {
    pub length: usize,
    pub line_breaks: u64,
    pub context: Context,
}

impl Progress {
    pub const LINE_END: Self = Self { length: 1, line_breaks: 1, context: Context::LINE_START };

    pub fn none(context: Context) -> Self {
        Self { length: 0, line_breaks: 0, context }
    }

    fn add(&mut self, length: usize, line_breaks: u64, context: Context) {
        (self.length, self.line_breaks) = (self.length + length, self.line_breaks + line_breaks);
        self.context = context;
    }

    /// The text from here on, unless the run has to end.
    fn view(self, text: &[u8]) -> Option<&View> {
        text[self.length..].first_chunk().filter(|_| self.length < LONGEST_RUN)
    }
}

/// Moves of one form, with nothing but line ends between them.
pub struct Run {
    pub form: Form,
    pub progress: Progress,
    /// How many lines end before the last move starts.
    pub breaks_before_last: u64,
}

#[derive(Default)]
pub struct Shapes {
    shapes: Vec<Shape>,
    /// Which shape the next new one replaces, once there are too many.
    oldest: usize,
}

impl Shapes {
    pub fn add(&mut self, precedent: &Precedent, labels: &Labels) {
        let Some(shape) = Shape::new(precedent, labels) else { return };
        if self.shapes.len() < MOST_SHAPES {
            return self.shapes.push(shape);
        }
        self.shapes[self.oldest] = shape;
        self.oldest = (self.oldest + 1) % MOST_SHAPES;
    }

    /// Adds the moves of known shapes that start the text, which lies at `offset` in its excerpt.
    pub fn read(
        &self,
        text: &[u8],
        offset: usize,
        context: Context,
        moves: &mut Vec<Written>,
    ) -> Option<Run> {
        let mut here = Progress::none(context);
        let mut next = self.find(text, here);
        let mut run = Run { form: next?.form, progress: here, breaks_before_last: 0 };
        while let Some(shape) = next.filter(|shape| shape.form == run.form) {
            let read =
                if shape.after.after == After::AllThatMatters { read_heads } else { read_alike };
            run.breaks_before_last = read(shape, text, offset, &mut here, moves);
            run.progress = here;
            while here.context == Context::LINE_START
                && text.get(here.length) == Some(&b'\n')
                && here.length < LONGEST_RUN
            {
                here.add(1, 1, Context::LINE_START);
            }
            next = self.find(text, here);
        }
        Some(run)
    }

    #[inline]
    fn find(&self, text: &[u8], here: Progress) -> Option<&Shape> {
        let view = here.view(text)?;
        self.shapes.iter().rev().find(|shape| shape.before == here.context && shape.fits(view))
    }
}

/// Reads the item here, which fits the shape, and all like it that follow. Gives the number of
/// line breaks before the last.
fn read_alike(
    shape: &Shape,
    text: &[u8],
    offset: usize,
    here: &mut Progress,
    moves: &mut Vec<Written>,
) -> u64 {
    let rest = &text[here.length..];
    let repeats = shape.after == shape.before;
    let count = if repeats {
        shape.count(rest, (LONGEST_RUN - here.length).div_ceil(shape.length))
    } else {
        1
    };
    match count {
        1 => moves.push(shape.extract_one(rest, offset + here.length)),
        _ => shape.extract(rest, count, offset + here.length, moves),
    }
    let breaks_before_last = here.line_breaks + (count as u64 - 1) * shape.line_breaks;
    here.add(count * shape.length, count as u64 * shape.line_breaks, shape.after);
    breaks_before_last
}

/// The same for items that leave the rest of their line unread, and so differ in length.
fn read_heads(
    shape: &Shape,
    text: &[u8],
    offset: usize,
    here: &mut Progress,
    moves: &mut Vec<Written>,
) -> u64 {
    let repeats = shape.before == Context::LINE_START;
    loop {
        let breaks_before_last = here.line_breaks;
        moves.push(shape.extract_one(&text[here.length..], offset + here.length));
        here.add(shape.length, shape.line_breaks, shape.after);
        let Some(unread) = lines::untagged_length(&text[here.length..]) else {
            return breaks_before_last;
        };
        here.add(unread, 1, Context::LINE_START);
        if !repeats || !here.view(text).is_some_and(|view| shape.fits(view)) {
            return breaks_before_last;
        }
    }
}
