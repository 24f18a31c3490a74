//! The ways to get a program's answer: from its main part, or from a call of its function.

use super::build::{Build, Setback};
use super::call::Call;
use crate::run::function::{Returned, Task};
use crate::run::{Grades, Outcome, Run};

const DISKS: &[&str] = &["{n}"];

pub fn grade(build: &Build, call: Option<&Call>) -> Result<Grades, Setback> {
    let grades = match call {
        None => grade_main_part(build)?,
        Some(call) if call.task == Task::Print => grade_any_answer(build, call)?,
        Some(call) => grade_call(build, call)?,
    };
    if have_all(&grades, Outcome::Crashed) && !has_answer(&grades) {
        build.check_syntax()?;
    }
    Ok(grades)
}

/// The number of disks is also an argument. A program that prints no moves is tried without that.
fn grade_main_part(build: &Build) -> Result<Grades, Setback> {
    let file = build.compile(None)?;
    let grades = build.sit(&file, DISKS, None)?;
    if has_answer(&grades) || have_all(&grades, Outcome::Timeout) {
        return Ok(grades);
    }
    let again = build.sit(&file, &[], None)?;
    Ok(if has_answer(&again) { again } else { grades })
}

/// A function that prints no moves is graded on those that it returns.
fn grade_any_answer(build: &Build, call: &Call) -> Result<Grades, Setback> {
    let printed = grade_call(build, call)?;
    if has_answer(&printed) || have_all(&printed, Outcome::Timeout) {
        return Ok(printed);
    }
    let returned = grade_call(build, &call.for_task(Task::ReturnInstead))?;
    let may_be_moves = |run: &Run| !matches!(run.returned, None | Some(Returned::Value(_)));
    Ok(if returned.runs().iter().any(may_be_moves) { returned } else { printed })
}

fn grade_call(build: &Build, call: &Call) -> Result<Grades, Setback> {
    let file = match build.compile(Some(call)) {
        // The function may be `void`, or have a type that cannot be written. Then it runs, and is
        // found to return nothing.
        Err(Setback::Refused(_)) if call.task != Task::Print => {
            build.compile(Some(&call.for_task(Task::Print)))?
        }
        compiled => compiled?,
    };
    build.sit(&file, DISKS, Some(call))
}

/// Whether any run has printed a move or returned something.
pub fn has_answer(grades: &Grades) -> bool {
    grades.runs().iter().any(|run| run.report().moves() > 0 || run.returned.is_some())
}

fn have_all(grades: &Grades, outcome: Outcome) -> bool {
    grades.runs().iter().all(|run| run.outcome() == outcome)
}
