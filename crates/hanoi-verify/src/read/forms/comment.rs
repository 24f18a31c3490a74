//! Comments, and other text in which only the end of the line or a tag matters.

use crate::read::context::Context;
use crate::read::found::Said;
use crate::read::text::lines;
use crate::read::tokens::cursor::Cursor;
use crate::read::tokens::tag::Tag;
use crate::read::tokens::token::Kind;
use crate::read::written::Mark;

/// `#` or `//`.
pub fn sign(cursor: &mut Cursor) -> Option<()> {
    cursor.take(&[Kind::Comment]).filter(|sign| sign.text != b"/*").map(drop)
}

/// The sign of a comment on the move before it. One that trails off is about the whole list.
pub fn on_move(cursor: &mut Cursor) -> Option<()> {
    sign(cursor)?;
    // Comments differ from line to line, so their shape should not cover a whole first word.
    let rest = &cursor.text()[cursor.at()..];
    let blanks = rest.iter().take(8).take_while(|&&byte| byte == b' ').count();
    cursor.look_to(cursor.at() + blanks + 1);
    let may_trail_off = rest.get(blanks).is_some_and(|&byte| byte == b'.' || !byte.is_ascii());
    (!may_trail_off || !cursor.sees(&[Kind::Ellipsis])).then_some(())
}

/// Takes the rest of a `/* comment */` whose sign has just been taken, if it ends on its line.
pub fn close(cursor: &mut Cursor) -> Option<()> {
    cursor.text()[..cursor.at()].ends_with(b"/*").then(|| cursor.take_up_to(Kind::CommentEnd))?
}

/// Takes the rest of the line, or as much of it as comes before a tag.
pub fn pass_over(cursor: &mut Cursor, context: Context) -> (Said, Context) {
    if let Some(length) = lines::untagged_length(cursor.text()) {
        cursor.jump_to(length);
        return (Said::Nothing, Context::LINE_START);
    }
    let text = cursor.text();
    if let Some((tag, length)) = Tag::starting(text) {
        cursor.jump_to(length);
        return (Said::Mark(Mark::Tag(tag)), Context::LINE_START);
    }
    cursor.jump_to(
        memchr::memchr3(b'\n', b'\r', b'<', &text[1..]).map_or(text.len(), |next| next + 1),
    );
    (Said::Nothing, context)
}
