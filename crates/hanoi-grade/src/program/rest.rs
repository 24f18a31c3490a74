//! Past the first 4 MiB, the last list only goes on.

use std::{io, mem};

use super::Habits;
use crate::Fault;
use crate::context::Context;
use crate::document::Document;
use crate::grader::Input;
use crate::judge::Judged;
use crate::read::item::{Item, in_runs};
use crate::rules::rest::next_portion;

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

    let mut window = document.window.rest_from(mem::take(&mut document.reader.at));
    let mut items = Vec::new();
    input.slide(&mut window, 0)?;
    while let Some(end) = next_portion(&mut window, &mut document.reader.at, input)? {
        items.clear();
        let tag = document.reader.read_up_to(end, &window, &mut document.glossary, &mut items);
        items.extend(tag);
        let context = Context { window: &window, ..document.context() };
        habits.keep_own_moves(&mut items, context);
        for run in in_runs(&items) {
            if !run[0].is_move() {
                has_ended |= habits.starts.is_heading(&run[0], context);
                judged.pass_over(&run[0], context);
            } else if has_ended {
                judged.doubt = Some(Fault::too_long(context.quote(&run[0])));
                return Ok(());
            } else {
                judged.play(run, context);
            }
        }
    }
    Ok(())
}
