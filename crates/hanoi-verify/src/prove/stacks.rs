//! The rules, for a whole tower at a time.

use std::ops::{BitOrAssign, RangeInclusive};

use hanoi_core::{Move, Peg, Position, Puzzle};

/// Disks of consecutive sizes that lie on each other.
type Tower = RangeInclusive<usize>;

/// Each peg's disks from the bottom, in towers that are as tall as they can be.
pub(super) struct Stacks<'a> {
    puzzle: &'a Puzzle,
    pegs: [Vec<Tower>; Peg::MAX_COUNT],
}

impl<'a> Stacks<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::in_position(puzzle, puzzle.start())
    }

    pub fn are_on_the_goal(&self) -> bool {
        self.pegs == Self::in_position(self.puzzle, self.puzzle.goal()).pegs
    }

    /// Makes one move, if it is legal.
    pub fn play(&mut self, step: Move) -> Result<(), String> {
        let Move { disk, from, to } = step;
        let outcome = match self.puzzle.roads().allows(from, to) {
            true => self.carry(disk.number()..=disk.number(), from, to, [from, to].into()),
            false => Err("no road leads there".into()),
        };
        outcome
            .map_err(|flaw| format!("`{}` is illegal: {flaw}", step.describe(self.puzzle.names())))
    }

    /// Moves a tower, if it is on top of `from` and no smaller disk lies on the `touched` pegs.
    pub fn carry(
        &mut self,
        tower: Tower,
        from: Peg,
        to: Peg,
        touched: PegSet,
    ) -> Result<(), String> {
        self.expect_on_top(&tower, Some(from))?;
        for peg in touched.pegs() {
            if let Some(top) =
                self.pegs[peg.index()].last().filter(|top| top.start() < tower.start())
            {
                return Err(format!(
                    "it needs peg {}, where disk {} lies",
                    self.name(peg),
                    top.start()
                ));
            }
        }
        let stack = &mut self.pegs[from.index()];
        let beneath = stack.pop().map(|top| tower.end() + 1..=*top.end());
        stack.extend(beneath.filter(|beneath| !beneath.is_empty()));
        self.put(tower, to);
        Ok(())
    }

    /// Checks that these disks are the top ones of the peg, if there is one.
    pub fn expect_on_top(&self, tower: &Tower, peg: Option<Peg>) -> Result<(), String> {
        let Some(peg) = peg else { return Ok(()) };
        let name = || self.name(peg);
        match self.pegs[peg.index()].last() {
            None => Err(format!("peg {} is empty", name())),
            Some(top) if top.start() != tower.start() => Err(format!(
                "the top of peg {} is disk {}, not disk {}",
                name(),
                top.start(),
                tower.start()
            )),
            Some(top) if top.end() < tower.end() => {
                Err(format!("disk {} is not on peg {}", top.end() + 1, name()))
            }
            Some(_) => Ok(()),
        }
    }

    fn in_position(puzzle: &'a Puzzle, position: &Position) -> Self {
        let mut stacks = Self { puzzle, pegs: Default::default() };
        for (peg, stack) in Peg::ALL.into_iter().zip(position.stacks()) {
            stack.iter().for_each(|disk| stacks.put(disk.number()..=disk.number(), peg));
        }
        stacks
    }

    fn put(&mut self, tower: Tower, peg: Peg) {
        let stack = &mut self.pegs[peg.index()];
        let joined = stack.pop_if(|top| *top.start() == tower.end() + 1);
        stack.push(*tower.start()..=*joined.as_ref().unwrap_or(&tower).end());
    }

    fn name(&self, peg: Peg) -> &str {
        self.puzzle.names().name(peg)
    }
}

/// A bit for each peg.
#[derive(Clone, Copy, Default)]
pub(super) struct PegSet(u32);

impl PegSet {
    fn pegs(self) -> impl Iterator<Item = Peg> {
        let up_to_the_last = Peg::ALL.into_iter().take_while(move |peg| self.0 >> peg.index() != 0);
        up_to_the_last.filter(move |peg| self.0 >> peg.index() & 1 == 1)
    }
}

impl From<[Peg; 2]> for PegSet {
    fn from([first, second]: [Peg; 2]) -> Self {
        Self(1 << first.index() | 1 << second.index())
    }
}

impl BitOrAssign for PegSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
