use std::io::{self, Read};
use std::sync::Arc;

use hanoi_core::{BigUint, Distance, Puzzle};

use super::judge::judge;
use super::lists::Ahead;
use super::lists::scope::{Answer, Scope};
use super::options::Options;
use super::report::Report;
use super::setting::{Setting, is_classic_tower};
use crate::read::{Labels, Reader, decode};

/// Grades answers to one puzzle. It streams, so an answer may be any size.
///
/// ```
/// use hanoi_verify::{FaultKind, Grader, Options, hanoi_core::Puzzle};
///
/// let grader = Grader::new(Puzzle::classic(3)?, Options::new());
/// let report = grader.grade_str("moves = [[1, 0, 2], [2, 0, 2]]");
/// assert_eq!(report.legal_moves(), 1);
/// assert_eq!(report.fault().unwrap().kind(), FaultKind::LargerOnSmaller);
/// assert_eq!(report.best_move().unwrap().to_string(), "Move disk 2 from A to B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) options: Options,
    optimum: Option<Distance>,
}

impl Grader {
    /// A grader for this puzzle.
    pub fn new(puzzle: Puzzle, options: Options) -> Self {
        let takes_any_pegs = options.takes_any_pegs() && is_classic_tower(&puzzle);
        Self {
            optimum: options.searches.optimum(&puzzle).ok(),
            puzzle: puzzle.into(),
            options: options.any_pegs(takes_any_pegs),
        }
    }

    /// The length of the shortest solution, or of the best known one. `None` if finding it would
    /// take a search that [`Puzzle::solve`] refuses.
    pub fn optimal_moves(&self) -> Option<&BigUint> {
        self.optimum.as_ref().map(Distance::moves)
    }

    /// Grades a file or a stream, in UTF-8 or, with a byte order mark, UTF-16.
    ///
    /// # Errors
    /// If reading fails. Text that makes no sense is a verdict, not an error.
    pub fn grade(&self, answer: impl Read) -> io::Result<Report> {
        self.grade_text(None, &mut decode(answer), None, &|| false)
    }

    /// Grades text in memory.
    pub fn grade_str(&self, answer: &str) -> Report {
        self.grade_reply(None, answer, &|| false).expect("nothing interrupts it")
    }

    /// Grades text that a model gave apart from its thinking, unless that is interrupted.
    pub(crate) fn grade_reply(
        &self,
        thinking: Option<&str>,
        text: &str,
        is_interrupted: &dyn Fn() -> bool,
    ) -> Option<Report> {
        let text = text.strip_prefix('\u{FEFF}').unwrap_or(text);
        self.grade_text(thinking, &mut text.as_bytes(), Some(text.len()), is_interrupted).ok()
    }

    #[cfg(feature = "run")]
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// This grader, reading strictly.
    pub(crate) fn strict(&self) -> Self {
        Self { options: self.options.clone().strict(true), ..self.clone() }
    }

    /// This grader, told what other answers by the same writer have shown.
    #[cfg(feature = "run")]
    pub(crate) fn knowing(
        &self,
        learnt: &[Arc<crate::read::Wording>],
        goal_label: Option<String>,
    ) -> Self {
        let mut grader = self.clone();
        (grader.options.hints.learnt, grader.options.goal_label) = (learnt.to_vec(), goal_label);
        grader
    }

    /// A grader for a tower of another size, which may call and choose its pegs as it likes.
    #[cfg(feature = "run")]
    pub(crate) fn resized(&self, disks: usize) -> Option<Self> {
        let puzzle = Puzzle::tower(disks, self.puzzle.pegs())
            .ok()
            .filter(|_| is_classic_tower(&self.puzzle))?;
        Some(Self::new(puzzle, self.options.clone().any_pegs(true)))
    }

    fn grade_text(
        &self,
        thinking: Option<&str>,
        text: &mut dyn Read,
        length: Option<usize>,
        is_interrupted: &dyn Fn() -> bool,
    ) -> io::Result<Report> {
        if let Some(format) = self.options.exact {
            return self.grade_exactly(format, text, length);
        }
        let mut reader = Reader::new(length, &self.puzzle, &self.options.hints);
        let mut answer = self.read(&mut reader, text, is_interrupted)?;
        answer.has_thinking |= thinking.is_some();
        answer.ends_in_thinking |= thinking.is_some() && answer.findings.nearest.is_none();
        let mut report = self.unreadable();
        judge(&mut report, &answer, self.setting(&reader.labels));
        if self.options.hints.reads_thinking {
            let mut thinking = thinking.unwrap_or_default().as_bytes();
            let before = thinking.len() as u64;
            let mut thoughts = Reader::new(Some(thinking.len()), &self.puzzle, &self.options.hints);
            let mut drafts =
                self.read(&mut thoughts, &mut thinking, is_interrupted)?.drafts.in_thinking();
            drafts.merge(answer.drafts.after(before));
            report.drafts = Some(drafts.finish(before + reader.text.end()));
        }
        Ok(report)
    }

    fn read(
        &self,
        reader: &mut Reader,
        text: &mut dyn Read,
        is_interrupted: &dyn Fn() -> bool,
    ) -> io::Result<Answer> {
        let (mut scope, mut taken) = (Scope::new(), 0);
        while let Some(ready) = reader.read_on(text, taken)? {
            // A short answer is read at one go, and is spared the question.
            if !reader.text.is_last && is_interrupted() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let setting = self.setting(&reader.labels);
            (0..ready).for_each(|index| scope.add(Ahead { reader, index }, setting));
            taken = ready;
        }
        Ok(scope.finish(self.setting(&reader.labels)))
    }

    pub(super) fn unreadable(&self) -> Report {
        Report::unreadable(self.puzzle.clone(), self.optimum.clone(), self.options.searches.clone())
    }

    pub(super) fn setting<'a>(&'a self, labels: &'a Labels) -> Setting<'a> {
        let Self { puzzle, options, .. } = self;
        Setting { puzzle, options, labels, optimum: self.optimal_moves() }
    }
}
