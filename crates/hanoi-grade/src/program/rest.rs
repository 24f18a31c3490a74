//! Past the first 4 MiB, the last list only goes on.

use std::io;

use super::Habits;
use crate::document::Document;
use crate::grader::Input;
use crate::judge::Judged;
use crate::read::item::{Item, in_runs};
use crate::rules::rest::read_on;

/// Plays the program's further moves, unless a heading makes them a list of their own.
pub fn play_on(
    document: &mut Document,
    judged: &mut Judged,
    habits: &Habits,
    input: &mut Input,
) -> io::Result<()> {
    let Some(list) = judged.list.as_ref().filter(|_| !document.window.is_last) else {
        return Ok(());
    };
    let is_heading = |item: &Item| habits.starts.is_heading(item, document.context());
    let mut has_ended = document.items[list.span.end..].iter().any(is_heading);

    read_on(document, judged, input, |items, judged, context| {
        habits.keep_own_moves(items, context);
        for run in in_runs(items) {
            if !run[0].is_move() {
                has_ended |= habits.starts.is_heading(&run[0], context);
                judged.pass_over(&run[0], context);
            } else if has_ended {
                return Some(run[0]);
            } else {
                judged.play(run, context);
            }
        }
        None
    })?;
    Ok(())
}
