//! A student's text, made safe to show.

use hanoi_grade::shared::shortened;

pub const LONGEST_LINE: usize = 200;

/// A line with its number, from 1.
pub type Line<'a> = (u64, &'a str);

/// The lines that are not blank. They end as they do for the grader.
pub fn numbered(text: &str) -> Vec<Line<'_>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty()).collect()
}

/// A sentence, and under it the lines with their numbers.
pub fn with_lines(sentence: &str, lines: &[Line]) -> String {
    let width = lines.iter().map(|(number, _)| number.to_string().len()).max().unwrap_or(0);
    let quote = |&(number, line): &Line| format!("\n  {number:width$} | {}", shown(line));
    sentence.to_owned() + &lines.iter().map(quote).collect::<String>()
}

/// The lines without numbers. Equal ones in a row, as from an endless recursion, become one.
pub fn quoted(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.trim_end().lines().collect();
    let quote = |same: &[&str]| {
        let times = if same.len() > 1 { format!(" [{} times]", same.len()) } else { String::new() };
        format!("| {}{times}", shown(same[0])).trim_end().to_owned()
    };
    lines.chunk_by(PartialEq::eq).map(quote).collect()
}

fn shown(line: &str) -> String {
    shortened(&line.trim_end().replace('\t', "    "), LONGEST_LINE)
}

/// The text with a capital letter.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}
