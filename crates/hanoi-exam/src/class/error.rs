use std::path::{Path, PathBuf};

use hanoi_core::words::list;

use super::gradebook::TELLING_TITLES;
use crate::run::ExamError;

/// Why a class cannot be graded, or its results cannot be kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClassError {
    /// The roster, the download or a file of the results cannot be used.
    #[error("cannot {action} {path:?}: {why}")]
    #[non_exhaustive]
    File {
        /// What was to be done with it.
        action: &'static str,
        /// The file or the folder.
        path: PathBuf,
        /// What is wrong with it.
        why: String,
    },
    /// No points are given, and this roster has text where the column's maximum should be.
    #[error(
        "cannot use the roster {0:?}: it has {1:?} where the maximum should be, so the assignment \
         may not take points"
    )]
    NoMaximum(PathBuf, String),
    /// The results are to go into the folder of the submissions.
    #[error("the results would be taken for students")]
    SameFolder,
    /// This `gradebook.csv` was written by something else.
    #[error(
        "{0:?} is not this program's gradebook, which has the columns {titles}, and so is not \
         overwritten",
        titles = list(TELLING_TITLES, "and")
    )]
    ForeignGradebook(PathBuf),
    /// So was this `import.csv`.
    #[error("{0:?} has no gradebook beside it that it was made from, and so is not overwritten")]
    ForeignImport(PathBuf),
    /// The moves are to be counted, and the optimum for so many disks is not known.
    #[error("the optimum for {0} disks is not known, so no count can be held to it")]
    UnknownCount(usize),
    /// The programs cannot be run.
    #[error(transparent)]
    Exam(#[from] ExamError),
}

impl ClassError {
    pub(super) fn file(action: &'static str, path: &Path, why: impl ToString) -> Self {
        Self::File { action, path: path.into(), why: why.to_string() }
    }
}
