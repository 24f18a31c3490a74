use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hanoi_core::words;
use rayon::prelude::*;

use super::exam::Terms;
use super::output::{self, Output};
use super::{Status, interrupt};
use crate::class::Call;
use crate::class::download::Download;
use crate::class::gradebook::Gradebook;
use crate::class::marking::Marker;
use crate::class::roster::Roster;
use crate::printable::printable;

// clap turns `{n}` in a help text into a line break, so a code that resets the style parts it.
pub const EXAMPLES: &str = "\
Examples:
  hanoi-verify class submissions.zip -o graded
  hanoi-verify class submissions.zip -o graded --roster grades.csv --column Hanoi --points 10
  hanoi-verify class functions 1-6 -o graded --call 'hanoi({\x1b[0mn}, \"A\", \"C\", \"B\")'";

#[derive(clap::Args)]
pub struct Args {
    /// A folder or a zip, with a file or a folder for each student
    submissions: PathBuf,
    /// The folder for the gradebook and the feedback
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Grade this call of a function, and not the program's main part
    #[arg(long)]
    call: Option<Call>,
    /// The score for passing every run
    #[arg(long, default_value = "100", value_parser = parse_points, allow_negative_numbers = true)]
    points: f64,
    /// Canvas's exported gradebook or Moodle's grading worksheet, to fill in as import.csv
    #[arg(long, value_name = "FILE", requires = "column")]
    roster: Option<PathBuf>,
    /// The roster's column for the scores
    #[arg(long, value_name = "NAME", requires = "roster")]
    column: Option<String>,
    #[command(flatten)]
    terms: Terms,
}

fn parse_points(text: &str) -> anyhow::Result<f64> {
    text.parse()
        .ok()
        .filter(|points| (0.0..1e9).contains(points))
        .context("give a number of points, such as 10 or 2.5")
}

pub fn run(mut args: Args, out: &mut Output) -> anyhow::Result<Status> {
    let spec = &args.terms.spec;
    let is_classic = spec.roads.is_none()
        && spec.variant.is_none_or(|variant| variant == hanoi_core::Variant::Classic);
    args.terms.judging.any_pegs |=
        is_classic && spec.pegs.is_none() && spec.from.is_none() && spec.to.is_none();
    let Args { submissions, output, roster, .. } = &args;
    let exam = args.terms.exam()?;
    let open = |(path, column): (&PathBuf, &String)| {
        Roster::open(path, column).with_context(|| format!("cannot use the roster {path:?}"))
    };
    let filled = roster.as_ref().zip(args.column.as_ref()).map(open).transpose()?;
    if let Some(most) =
        filled.as_ref().and_then(|it| it.maximum).filter(|&most| most != args.points)
    {
        output::remark(format_args!(
            "warning: the scores are out of {}, and the roster's column out of {most}: give `--points {most}`",
            args.points
        ));
    }
    let own: Vec<_> = [output].into_iter().chain(roster).map(PathBuf::as_path).collect();
    let is_same = output
        .canonicalize()
        .is_ok_and(|output| submissions.canonicalize().is_ok_and(|other| other == output));
    ensure!(!is_same, "the results would be taken for students: give `-o` a folder of its own");

    interrupt::deferred(|stop| {
        let download = Download::open(submissions, &own)
            .with_context(|| format!("cannot read the class in {submissions:?}"))?;
        fs::create_dir_all(output).with_context(|| format!("cannot make the folder {output:?}"))?;
        let private: Vec<_> = own.iter().map(PathBuf::from).chain([submissions.clone()]).collect();
        let exam = exam.stop_on(stop);
        let marker = Marker::new(exam.sit(&private)?, args.call.clone());
        let bar = output::progress_bar("{wide_bar} {pos} of {len} students, {eta} left");
        bar.set_length(download.students.len() as u64);
        bar.tick();
        let mark =
            |student| marker.mark(student).map(|mark| (student, mark)).inspect(|_| bar.inc(1));
        let marks = download.students.par_iter().with_max_len(1).filter_map(mark).collect();
        bar.finish_and_clear();

        let book = Gradebook { marks, runs: args.terms.disks.len(), points: args.points };
        let (left, mut output) = (download.students.len() - book.marks.len(), output.clone());
        // Part of a class must not replace the whole of it.
        if left > 0 && output.join("gradebook.csv").exists() {
            output.push("stopped");
        }
        book.write(&output).with_context(|| format!("cannot write to {output:?}"))?;
        if let Some(roster) = &filled {
            write_import(&book, roster, &output.join("import.csv"))?;
        }
        out.write(book.summary().as_bytes())?;
        if left > 0 {
            let left = words::counted(left, "student");
            output::remark(format_args!(
                "error: it was stopped with {left} still to grade. The others are in {output:?}"
            ));
        }
        Ok(status(&book))
    })?
}

fn write_import(book: &Gradebook, roster: &Roster, path: &Path) -> anyhow::Result<()> {
    let scores = book
        .marks
        .iter()
        .filter_map(|(student, mark)| Some((student.id.as_deref()?, book.score(mark)?)));
    let mut left = scores.collect();
    fs::write(path, roster.filled(&mut left)?).with_context(|| format!("cannot write {path:?}"))?;
    let students = book.marks.iter().map(|(student, _)| student);
    let lost: Vec<_> = students
        .filter(|student| student.id.as_deref().is_none_or(|id| left.contains_key(id)))
        .collect();
    if !lost.is_empty() {
        let names = words::list(lost.iter().map(|student| printable(&student.name)), "and");
        output::remark(format_args!(
            "warning: the roster has no row with the id of {names}: enter those scores by hand"
        ));
    }
    Ok(())
}

/// Says once why students were left ungraded.
fn status(book: &Gradebook) -> Status {
    let marks = || book.marks.iter().map(|(_, mark)| mark);
    let ungraded =
        marks().filter(|mark| mark.passed.is_none()).filter_map(|mark| mark.problem.as_ref());
    let reasons: BTreeSet<_> = ungraded.map(|problem| &problem.reason).collect();
    reasons.iter().for_each(|reason| {
        output::remark(format_args!("error: some students were not graded: {reason}"));
    });
    if reasons.is_empty() {
        Status::of(marks().all(|mark| mark.problem.is_none()))
    } else {
        Status::NotDone
    }
}
