use std::fmt;

use crate::names::named_variants;

/// The one slip in the textbook recursion that writes exactly a failed answer. It displays as its
/// message.
///
/// ```
/// use hanoi_grade::{CauseKind, Grader, Options, hanoi_core::Puzzle};
///
/// let report = Grader::new(Puzzle::classic(2)?, Options::new()).grade_str("A B\nA C\nB A");
/// let cause = report.cause().unwrap();
/// assert_eq!(cause.kind(), CauseKind::SecondCall);
/// assert!(cause.to_string().contains("the target and the source the wrong way round"));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Cause {
    pub(crate) kind: CauseKind,
    pub(crate) message: String,
}

/// The line of the recursion that a [`Cause`] lies in. It displays and parses as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CauseKind {
    /// The call that clears the way passes its pegs in another order.
    FirstCall,
    /// The call that brings the smaller disks back passes its pegs in another order.
    SecondCall,
    /// The call that starts the recursion passes its pegs in another order.
    OuterCall,
    /// The line prints another two of the three pegs.
    PrintedPegs,
    /// The recursion stops a level early or late, or writes the smallest disk's move twice.
    BaseCase,
    /// The pegs are right, and the number is not the disk's.
    DiskNumber,
    /// One recursive call is left out.
    MissingCall,
    /// The move is printed before both recursive calls, or after both.
    PrintOrder,
    /// A program prints the same solution for every number of disks.
    IgnoresN,
}

named_variants!(CauseKind);

impl Cause {
    /// For a program whose only solution is for so many disks.
    pub(crate) fn ignores_n(disks: usize) -> Self {
        let disks = hanoi_core::words::counted(disks, "disk");
        let message = format!(
            "your program always solves {disks}, whatever it is asked: use the number of disks that it is given, on standard input or as a parameter"
        );
        Self { kind: CauseKind::IgnoresN, message }
    }

    /// What kind of slip this is.
    pub fn kind(&self) -> CauseKind {
        self.kind
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.message)
    }
}
