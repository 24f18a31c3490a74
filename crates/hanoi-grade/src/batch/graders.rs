//! A grader for each puzzle of a batch. Most batches ask few questions many times, and setting a
//! puzzle up costs as much as grading a short answer.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::fields::Fields;
use crate::{Grader, Options};

/// With so many graders kept, all are dropped to make room.
const MOST_KEPT: usize = 1024;

/// A question that is longer, as a tall position is, is not kept.
const LONGEST_KEPT: usize = 1024;

pub(super) struct Graders {
    options: Options,
    /// The key is the question exactly as it was written.
    kept: Mutex<HashMap<Vec<u8>, Arc<Grader>>>,
}

impl Graders {
    pub fn new(options: Options) -> Self {
        Self { options, kept: Mutex::default() }
    }

    /// The grader for a row's puzzle, or what is wrong with that puzzle.
    pub fn of(&self, row: &Fields) -> Result<Arc<Grader>, String> {
        let question = row.question();
        if let Some(grader) = self.kept().get(&question) {
            return Ok(grader.clone());
        }
        let grader = Arc::new(Grader::new(row.puzzle()?, self.options.clone()));
        let mut kept = self.kept();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        if question.len() <= LONGEST_KEPT {
            kept.insert(question, grader.clone());
        }
        Ok(grader)
    }

    fn kept(&self) -> MutexGuard<'_, HashMap<Vec<u8>, Arc<Grader>>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
