use super::prompt;
use crate::{Distance, Puzzle};

/// One generated puzzle.
///
/// With the `serde` feature it serializes as `id`, the fields of its [`Puzzle`], `optimal_moves` as
/// a string, `proven_optimal` and `prompt`. Adding `answer` makes that a row for the grader.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    pub(super) index: usize,
    pub(super) puzzle: Puzzle,
    pub(super) optimum: Distance,
}

impl Row {
    /// The number of disks, and the row's place among those with as many: `3-0`, `3-1` and so on.
    pub fn id(&self) -> String {
        format!("{}-{}", self.puzzle.disks(), self.index)
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The fewest moves that solve it.
    pub fn optimum(&self) -> &Distance {
        &self.optimum
    }

    /// The puzzle in words, with its rules and the form that an answer must take.
    pub fn prompt(&self) -> String {
        prompt::write(&self.puzzle)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Fields<'a> {
            id: String,
            #[serde(flatten)]
            puzzle: &'a Puzzle,
            optimal_moves: String,
            proven_optimal: bool,
            prompt: String,
        }

        let fields = Fields {
            id: self.id(),
            puzzle: &self.puzzle,
            optimal_moves: self.optimum.moves().to_string(),
            proven_optimal: self.optimum.is_proven(),
            prompt: self.prompt(),
        };
        fields.serialize(serializer)
    }
}
