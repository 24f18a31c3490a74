use std::io;
use std::path::PathBuf;

use hanoi_core::words::list;

use super::download::BadDownload;
use super::gradebook::TELLING_TITLES;
use super::roster::BadRoster;
use crate::run::ExamError;

/// Why a class cannot be graded, or its results cannot be kept.
#[derive(Debug, thiserror::Error)]
pub enum ClassError {
    #[error("cannot use the roster {path:?}: {why}")]
    Roster { path: PathBuf, why: BadRoster },
    #[error("cannot read the class in {path:?}: {why}")]
    Download { path: PathBuf, why: BadDownload },
    #[error("the results would be taken for students")]
    SameFolder,
    #[error(
        "{0:?} is not this program's gradebook, which has the columns {titles}, and so is not \
         overwritten",
        titles = list(TELLING_TITLES, "and")
    )]
    ForeignGradebook(PathBuf),
    #[error("{0:?} has no gradebook beside it that it was made from, and so is not overwritten")]
    ForeignImport(PathBuf),
    #[error("cannot {action} {path:?}: {why}")]
    Results { action: &'static str, path: PathBuf, why: io::Error },
    #[error(transparent)]
    Exam(#[from] ExamError),
}
