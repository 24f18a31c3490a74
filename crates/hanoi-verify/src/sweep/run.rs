use std::fmt;
use std::time::Duration;

use hanoi_core::BigUint;

use super::Subject;

/// The outcome for one subject and one number of disks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) disks: usize,
    pub(super) subject: Subject,
    pub(super) moves_checked: u64,
    pub(super) is_complete: bool,
    pub(super) time: Duration,
    pub(super) failure: Option<Failure>,
}

impl Run {
    /// The number of disks.
    pub fn disks(&self) -> usize {
        self.disks
    }

    /// Whose moves were replayed.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// How many moves were replayed and found legal.
    pub fn moves_checked(&self) -> u64 {
        self.moves_checked
    }

    /// Whether that was every move of the solution.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The time that the run took, summed over its threads.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The earliest thing found wrong, if the run failed.
    pub fn failure(&self) -> Option<&Failure> {
        self.failure.as_ref()
    }
}

/// Where and why a run failed. It displays as the move's number and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub(super) move_number: BigUint,
    pub(super) reason: String,
}

impl Failure {
    /// The move at which the run went wrong, from 1.
    pub fn move_number(&self) -> &BigUint {
        &self.move_number
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "move {}: {}", self.move_number, self.reason)
    }
}
