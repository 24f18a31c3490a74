//! What is known from each end of a puzzle: by a [wave](super::wave) from each, or by one wave and
//! its [mirror](super::mirror) image.

use super::doors::Spot;
use super::mirror::Mirror;
use super::wave::Wave;

#[derive(Clone, Copy)]
pub(super) enum End {
    Start,
    Goal,
}

impl End {
    pub fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }
}

pub(super) enum Waves<'a> {
    Two { start: Wave<'a>, goal: Wave<'a> },
    Mirrored { start: Wave<'a>, mirror: Mirror<'a> },
}

impl<'a> Waves<'a> {
    /// How many waves take up memory.
    pub fn count(&self) -> u64 {
        match self {
            Self::Two { .. } => 2,
            Self::Mirrored { .. } => 1,
        }
    }

    /// How many rooms they have entered between them.
    pub fn rooms(&self) -> usize {
        match self {
            Self::Two { start, goal } => start.rooms() + goal.rooms(),
            Self::Mirrored { start, .. } => start.rooms(),
        }
    }

    /// Every solution of fewer moves has been seen. `None` once all solutions have been.
    pub fn fewest_unseen(&self) -> Option<u32> {
        match self {
            Self::Two { start, goal } => Some(start.now()? + goal.now()? + 1),
            Self::Mirrored { start, .. } => Some(2 * start.now()? + 1),
        }
    }

    /// Notes that a solution of this length is known. One wave then has to go only half as far.
    pub fn aim_to_beat(&mut self, length: u32) {
        if let Self::Mirrored { start, .. } = self {
            start.aim_at(length / 2);
        }
    }

    /// The end whose wave spreads next, which is the one that has entered fewer rooms.
    pub fn next_end(&self) -> End {
        match self {
            Self::Two { start, goal } if goal.rooms() < start.rooms() => End::Goal,
            _ => End::Start,
        }
    }

    /// The wave of an end that [`Self::next_end`] has given.
    pub fn wave(&mut self, end: End) -> &mut Wave<'a> {
        match (self, end) {
            (Self::Two { goal, .. }, End::Goal) => goal,
            (Self::Two { start, .. } | Self::Mirrored { start, .. }, _) => start,
        }
    }

    /// The fewest moves between an end and a spot that are known so far.
    pub fn time(&self, end: End, spot: Spot) -> Option<u32> {
        match (self, end) {
            (Self::Two { start, .. } | Self::Mirrored { start, .. }, End::Start) => {
                start.time(spot)
            }
            (Self::Two { goal, .. }, End::Goal) => goal.time(spot),
            (Self::Mirrored { start, mirror }, End::Goal) => start.time(mirror.image(spot)),
        }
    }
}
