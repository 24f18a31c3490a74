//! What the rules' tests share.

use hanoi_core::Puzzle;

use super::find_lists;
use super::list::List;
use crate::context::Context;
use crate::read::glossary::Glossary;
use crate::read::item::Item;
use crate::read::reader::{Dialect, Reader};
use crate::text::Window;
use crate::{Grader, Options, Report};

/// The shortest solution for three disks.
pub const SOLUTION: &str = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";

fn grader() -> Grader {
    Grader::new(Puzzle::classic(3).unwrap(), Options::new())
}

/// The report on an answer for three disks.
pub fn grade(answer: &str) -> Report {
    grader().grade_str(answer)
}

/// Gives the test the items of an answer for three disks.
pub fn with_items<T>(answer: &str, test: impl FnOnce(&mut [Item], Context) -> T) -> T {
    let grader = grader();
    let window = Window::head(&mut answer.as_bytes(), None).unwrap();
    let mut glossary = Glossary::default();
    let mut items = Vec::new();
    Reader::new(0, grader.pegs(), Dialect::default()).read(&window, &mut glossary, &mut items);
    test(&mut items, Context { grader: &grader, window: &window, glossary: &glossary })
}

/// Gives the test the answer's last list as well.
pub fn with_last_list<T>(answer: &str, test: impl FnOnce(&List, &[Item], Context) -> T) -> T {
    with_items(answer, |items, context| {
        let list = find_lists(items, context).pop().unwrap();
        test(&list, items, context)
    })
}

/// The line of the item that the rule finds for the last list.
pub fn line_found(answer: &str, rule: fn(&List, &[Item], Context) -> Option<usize>) -> Option<u64> {
    with_last_list(answer, |list, items, context| {
        let index = rule(list, items, context)?;
        Some(context.line(&items[index]))
    })
}

/// The lines of the moves among these items.
pub fn lines(items: &[Item], context: Context) -> Vec<u64> {
    let moves = items.iter().filter(|item| item.is_move());
    moves.map(|item| context.line(item)).collect()
}

/// The lines whose moves are still played after the rule.
pub fn played(answer: &str, rule: fn(&mut [Item], Context)) -> Vec<u64> {
    with_items(answer, |items, context| {
        rule(items, context);
        lines(items, context)
    })
}
