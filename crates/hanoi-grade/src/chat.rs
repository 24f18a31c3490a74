//! Grading text that a person or a model wrote, by all the [rules](crate::rules).

use std::io;

use crate::document::{Document, Place};
use crate::grader::Input;
use crate::judge::{Judged, drafts};
use crate::rules::rest;
use crate::rules::{clean, scope};
use crate::text::Window;
use crate::{Grader, Report};

/// Grades the input. A model may have given its `thinking` apart from that.
pub fn grade(grader: &Grader, thinking: Option<&str>, mut input: Input) -> io::Result<Report> {
    let mut document = scope::read_sections(input.head()?, grader);
    rest::open_last_list(&mut document);
    let answer = scope::find_answer(&document);

    let mut judged = Judged::of_chat(&document, answer);
    let length = rest::play_on(&mut document, &mut judged, &mut input)?;

    let mut report = judged.report(&document, thinking.is_some());
    report.is_clean = report.position.is_some() && clean::is_clean(&document, &judged);
    if grader.options.keeps_drafts {
        let thinking = thinking.unwrap_or_default();
        report.drafts = Some(drafts::gather(&read_thinking(thinking, grader)?, &document, length));
    }
    Ok(report)
}

fn read_thinking<'a>(thinking: &str, grader: &'a Grader) -> io::Result<Document<'a>> {
    let window = Window::head(&mut thinking.as_bytes(), Some(thinking.len()))?;
    let mut document = scope::read_sections(window, grader);
    for section in &mut document.sections {
        section.place = Place::Thinking;
    }
    Ok(document)
}
