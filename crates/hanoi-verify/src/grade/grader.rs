use std::borrow::Cow;
use std::io::{self, Read};
use std::sync::Arc;

use hanoi_core::{BigUint, Distance, Move, Puzzle};

use super::judge::judge;
use super::lists::Lists;
use super::options::Options;
use super::report::Report;
use super::setting::{Setting, is_classic_tower};
use crate::read::{Content, Excerpt, Form, Labels, Moves, Notation, Reader, Written, decode};

/// How many moves that are already values go to the replay at once.
const BLOCK: usize = 1024;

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
    puzzle: Arc<Puzzle>,
    options: Options,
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
        self.grade_text(&mut decode(answer), None)
    }

    /// Grades text in memory.
    pub fn grade_str(&self, answer: &str) -> Report {
        let text = answer.strip_prefix('\u{FEFF}').unwrap_or(answer);
        self.grade_text(&mut text.as_bytes(), Some(text.len()))
            .expect("reading a slice cannot fail")
    }

    /// Grades moves that are already values. The report has no lines.
    ///
    /// ```
    /// use hanoi_verify::{Grader, Options, hanoi_core::Puzzle};
    ///
    /// let puzzle = Puzzle::classic(10)?;
    /// let plan = puzzle.solve()?;
    /// let report = Grader::new(puzzle, Options::new()).grade_moves(plan.moves().take(1000));
    /// assert_eq!(report.to_string(), "unfinished: 1000 legal moves, 23 to go");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grade_moves(&self, moves: impl IntoIterator<Item = Move>) -> Report {
        let mut labels = Labels::new(self.puzzle.names());
        let pegs = hanoi_core::Peg::ALL.map(|peg| labels.of_peg(peg));
        let written = |Move { disk, from, to }| {
            Written::of_disk(disk.number() as u32, pegs[from.index()], pegs[to.index()])
        };
        let mut report = self.grade_written(moves.into_iter().map(written), true, &labels);
        report.lines = None;
        report.fault.iter_mut().for_each(|fault| fault.quote = None);
        report
    }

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

    /// Grades a list of tuples, each a disk or none and two labels, as if each had a line of its
    /// own. Gives `None` unless all name their disks or none does, and every label looks like a peg.
    pub(crate) fn grade_tuples<'a>(
        &self,
        tuples: impl Iterator<Item = Option<(Option<u32>, [Cow<'a, str>; 2])>>,
    ) -> Option<Report> {
        let (mut labels, mut moves, mut names_disks) =
            (Labels::new(self.puzzle.names()), Vec::new(), None);
        for tuple in tuples {
            let (disk, pegs) = tuple?;
            let [from, to] = pegs.map(|peg| labels.label(peg.as_bytes()));
            let is_like_others = *names_disks.get_or_insert(disk.is_some()) == disk.is_some();
            if !is_like_others || !labels.meaning(from).is_known() || !labels.meaning(to).is_known()
            {
                return None;
            }
            moves.push(Written::of_disk(disk.unwrap_or(0), from, to));
        }
        let mut report = self.grade_written(moves.into_iter(), names_disks?, &labels);
        report.lines = Some((1, report.moves));
        if let Some((number, quote)) =
            report.fault.as_mut().and_then(|fault| fault.move_number().zip(fault.quote.as_mut()))
        {
            quote.line = number;
        }
        Some(report)
    }

    /// Grades one list of moves that have no text.
    fn grade_written(
        &self,
        mut moves: impl Iterator<Item = Written>,
        names_disk: bool,
        labels: &Labels,
    ) -> Report {
        let (mut lists, setting) = (Lists::default(), self.setting(labels));
        let excerpt = Excerpt { text: Default::default(), line: 1, columns_before: 0 };
        let form = Form { names_disk, ..Form::new(Notation::Bracketed) };
        loop {
            let written: Vec<_> = moves.by_ref().take(BLOCK).collect();
            if written.is_empty() {
                return self.report(lists, setting);
            }
            lists.add(
                Content::Moves(Moves { form, written: &written, last_line: 1, learnt: None }),
                &excerpt,
                0,
                setting,
            );
        }
    }

    fn grade_text(&self, text: &mut dyn Read, length: Option<usize>) -> io::Result<Report> {
        let mut reader = Reader::new(text, length, &self.puzzle, &self.options.hints);
        let mut lists = Lists::default();
        while let Some(passage) = reader.next()? {
            lists.add(
                passage.content,
                &passage.excerpt,
                passage.start,
                self.setting(passage.labels),
            );
        }
        let setting = self.setting(reader.labels());
        Ok(self.report(lists, setting))
    }

    fn report(&self, lists: Lists, setting: Setting) -> Report {
        judge(
            Report::unreadable(
                self.puzzle.clone(),
                self.optimum.clone(),
                self.options.searches.clone(),
            ),
            lists.finish(setting),
            setting,
        )
    }

    fn setting<'a>(&'a self, labels: &'a Labels) -> Setting<'a> {
        let Self { puzzle, options, .. } = self;
        Setting { puzzle, options, labels, optimum: self.optimal_moves() }
    }
}
