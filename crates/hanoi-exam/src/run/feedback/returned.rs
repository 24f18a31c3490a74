//! What is wrong with what a function has returned.

use hanoi_core::words::counted;
use hanoi_grade::shared::shortened;

use crate::run::Run;
use crate::run::function::{Returned, Task};

const LONGEST_VALUE: usize = 60;

impl Run {
    /// Why the returned value fails the run, as the end of a sentence. Wrong moves come first.
    pub(crate) fn wrong_return(&self) -> Option<String> {
        match self.task {
            Task::Print => None,
            Task::ReturnCount => self.wrong_count().filter(|_| self.has_right_moves()),
            Task::ReturnInstead | Task::ReturnMoves => self.wrong_moves_value(),
        }
    }

    fn wrong_count(&self) -> Option<String> {
        let fewest = self.report.optimal_moves()?;
        let is_right = self.returned.as_ref().is_some_and(|returned| returned.is_number(fewest));
        (!is_right).then(|| {
            format!("{}, and the puzzle takes {}", self.what_came_back(), counted(fewest, "move"))
        })
    }

    fn wrong_moves_value(&self) -> Option<String> {
        let moves = self.report.moves();
        let must_be_pure = self.task == Task::ReturnMoves && self.has_right_moves();
        match self.returned {
            Some(Returned::List { items }) if must_be_pure && items != moves => Some(format!(
                "your function returned {} for {}, and each item has to be one move",
                counted(items, "item"),
                counted(moves, "move")
            )),
            Some(Returned::Text) if must_be_pure && self.report.lists() > 1 => {
                Some("your function returned more than one solution".into())
            }
            Some(Returned::List { .. } | Returned::Text) => None,
            Some(Returned::Nested) => Some(format!(
                "{}, and it has to be flat, with one move in each item",
                self.what_came_back()
            )),
            _ => Some(format!("{}, and it has to return its moves", self.what_came_back())),
        }
    }

    /// `your function returned 7`
    fn what_came_back(&self) -> String {
        let value = match &self.returned {
            None => "no value that can be read".into(),
            Some(Returned::List { .. }) => "a list".into(),
            Some(Returned::Nested) => "a nested list".into(),
            Some(Returned::Text) => "a string".into(),
            Some(Returned::Value(value)) => shortened(value, LONGEST_VALUE),
        };
        format!("your function returned {value}")
    }
}
