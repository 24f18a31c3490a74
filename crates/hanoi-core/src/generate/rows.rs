//! Drawing until a puzzle is new and in range, and knowing when to give up.

use std::collections::HashSet;
use std::iter::FusedIterator;
use std::{fmt, mem};

use super::dice::Dice;
use super::draft::Draft;
use super::in_range::InRange;
use super::row::Row;
use super::settings::{Generator, Random};
use crate::error::unsearchable;
use crate::search::{self, SearchError, SearchTooLarge};
use crate::{Distances, Peg, Position, Puzzle, PuzzleError, PuzzleSpec, Search};

/// The puzzles of a [`Generator`] for one number of disks, made as they are asked for.
///
/// As an iterator, it panics if the system will not give a search its memory. [`Self::try_next`]
/// returns an error instead.
#[must_use = "iterators are lazy"]
pub struct Rows {
    /// A tower from the first peg to the last, with the names and the roads of every puzzle.
    tower: Puzzle,
    random: Random,
    in_range: Option<InRange>,
    count: usize,
    dice: Dice,
    seen: HashSet<Draft>,
    excluded: HashSet<Draft>,
    /// How many rows have been given.
    given: usize,
    /// The row that showed that the range can be met.
    first: Option<Row>,
    distances: Distances,
}

impl Generator {
    /// How many puzzles are asked for at each number of disks: `count`, unless nothing is random.
    pub fn wanted(&self) -> usize {
        if self.random == Random::None { self.count.min(1) } else { self.count }
    }

    /// The puzzles for one number of disks. No start equals its goal and no puzzle comes twice, so
    /// there are fewer than `count` where too few are found. A larger count only adds to the end.
    ///
    /// # Errors
    /// If the settings describe no puzzle, its optimum would take too large a search, or the range
    /// of moves cannot be met.
    pub fn rows(&self, disks: usize) -> Result<Rows, PuzzleError> {
        let (pegs, variant, roads) = (self.pegs.clone(), self.variant, self.roads.clone());
        Rows::new(self, PuzzleSpec { pegs, variant, roads, from: None, to: None }.puzzle(disks)?)
    }
}

impl Rows {
    /// The next row, if there is one.
    ///
    /// ```
    /// let mut rows = hanoi_core::generate::Generator::default().rows(3)?;
    /// while let Some(row) = rows.try_next()? {
    ///     assert_eq!(row.puzzle().disks(), 3);
    /// }
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// If the system will not give a search its memory. No rows follow then.
    pub fn try_next(&mut self) -> Result<Option<Row>, PuzzleError> {
        // The count stays at zero unless a row is found.
        let wanted = mem::take(&mut self.count);
        if wanted == 0 {
            return Ok(None);
        }
        // An excluded puzzle is drawn like any other, so that it changes no later draw.
        loop {
            let row = match self.first.take() {
                None => self.next_row().map_err(unsearchable)?,
                first => first,
            };
            let Some(row) = row else { return Ok(None) };
            if !self.excluded.contains(&Draft::of(&row.puzzle)) {
                self.count = wanted - 1;
                self.given += 1;
                return Ok(Some(row));
            }
        }
    }

    fn new(generator: &Generator, tower: Puzzle) -> Result<Self, PuzzleError> {
        let Generator { seed, random, ref moves, ref exclude, .. } = *generator;
        let is_alike =
            |other: &&Puzzle| other.disks() == tower.disks() && other.roads() == tower.roads();
        let mut rows = Self {
            random,
            in_range: moves
                .as_ref()
                .map(|moves| InRange::new(moves, random, &tower))
                .transpose()?,
            count: generator.wanted(),
            dice: Dice::new(seed, tower.disks()),
            seen: HashSet::new(),
            excluded: exclude.iter().filter(is_alike).map(Draft::of).collect(),
            given: 0,
            first: None,
            distances: Distances::new(),
            tower,
        };
        rows.first = if moves.is_some() { rows.next_row().map_err(unsearchable)? } else { None };
        match &mut rows.in_range {
            None => rows.check_size().map_err(unsearchable)?,
            Some(in_range) if rows.first.is_none() => return Err(in_range.unmet()),
            // A caller may check many sizes before it takes a row of any, so no search is kept.
            Some(in_range) => in_range.forget(),
        }
        Ok(Self { distances: Distances::new(), ..rows })
    }

    /// Refuses at once what would be refused for most draws.
    fn check_size(&self) -> Result<(), SearchTooLarge> {
        let tower = &self.tower;
        let needs_search = match self.random {
            // Even on a star, a tower that starts or ends on the centre takes a search.
            Random::Pegs => tower.pegs() > 3 && !tower.roads().are_complete(),
            Random::None => tower.solve_with(Search::new().limit(0)).is_err(),
            _ => !tower.roads().are_classic_three(),
        };
        if needs_search {
            search::check_table(tower.disks(), tower.pegs())?;
        }
        Ok(())
    }

    fn next_row(&mut self) -> Result<Option<Row>, SearchTooLarge> {
        // Among equally likely puzzles, this overlooks the last one once in 10^13 times. Those in a
        // range are not equally likely.
        let found = self.seen.len();
        let patience = 32 * found + if self.in_range.is_some() { 4096 } else { 64 };
        for failures in 0..patience {
            let draft = match &mut self.in_range {
                Some(in_range) if in_range.is_spent(failures) => break,
                Some(in_range) => in_range.draft(&mut self.dice, failures, found)?,
                None => Some(self.any_draft()),
            };
            let Some(draft) = draft else { continue };
            let row = self.accept(draft)?;
            if row.is_some() {
                return Ok(row);
            }
        }
        Ok(None)
    }

    fn any_draft(&mut self) -> Draft {
        let (disks, pegs, dice) = (self.tower.disks(), self.tower.pegs(), &mut self.dice);
        let (start, goal) = match self.random {
            Random::Both => (dice.places(disks, pegs), dice.places(disks, pegs)),
            Random::Start => (dice.places(disks, pegs), self.tower.goal().places.clone()),
            Random::Pegs => {
                let from = dice.peg(pegs);
                (vec![from; disks], vec![dice.peg_other_than(from, pegs); disks])
            }
            Random::None => return Draft::of(&self.tower),
        };
        Draft { start, goal }
    }

    fn accept(&mut self, draft: Draft) -> Result<Option<Row>, SearchTooLarge> {
        if draft.start == draft.goal || self.seen.contains(&draft) {
            return Ok(None);
        }
        let position =
            |places: &[Peg]| Position { pegs: self.tower.pegs(), places: places.to_vec() };
        let puzzle = self.tower.between(position(&draft.start), position(&draft.goal));
        if self.random == Random::Both {
            // A search for one goal is of no use for the next.
            self.distances = Distances::new();
        }
        let optimum = self.distances.optimum(&puzzle).map_err(SearchError::uninterrupted)?;
        if self.in_range.as_ref().is_some_and(|range| !range.contains(optimum.moves())) {
            return Ok(None);
        }
        self.seen.insert(draft);
        Ok(Some(Row { index: self.given, puzzle, optimum }))
    }
}

impl Iterator for Rows {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        self.try_next().unwrap_or_else(|refusal| panic!("{refusal}"))
    }
}

impl FusedIterator for Rows {}

impl fmt::Debug for Rows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Rows").field("disks", &self.tower.disks()).finish_non_exhaustive()
    }
}
