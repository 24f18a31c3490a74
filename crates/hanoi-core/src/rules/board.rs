use std::fmt;

use crate::{Disk, IllegalMove, Move, Peg, Position, Roads, Variant};

/// A disk's number, or [`FLOOR`].
type Size = u32;

/// What the lowest disk on a peg rests on: wider than any disk.
const FLOOR: Size = Size::MAX;

/// An array with a slot for every byte needs no bounds check when a peg indexes it.
const SLOTS: usize = 256;

/// A position that changes by legal moves only. A move costs the same at any size.
///
/// ```
/// use hanoi_core::{Peg, Puzzle};
///
/// let mut board = Puzzle::classic(3)?.board();
/// board.play_top(Peg::A, Peg::C)?;
/// let refusal = board.play_top(Peg::A, Peg::C).unwrap_err();
/// assert_eq!(refusal.to_string(), "disk 2 cannot go on disk 1");
/// assert_eq!(board.position().to_string(), "3,2//1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// Each peg's top disk. With `below`, this makes every stack a linked list.
    top: [Size; SLOTS],
    /// What each disk rests on.
    below: Box<[Size]>,
    /// For each peg, a bit for every peg that a disk may go to from there.
    exits: [u32; SLOTS],
    pegs: usize,
    variant: Variant,
}

impl Board {
    /// A board set up in this position. For a puzzle with roads of its own, use
    /// [`Puzzle::board_at`](crate::Puzzle::board_at).
    pub fn new(position: &Position, variant: Variant) -> Self {
        Self::with_roads(position, variant, &variant.roads(position.pegs))
    }

    pub(crate) fn with_roads(position: &Position, variant: Variant, roads: &Roads) -> Self {
        let pegs = position.pegs;
        let mut top = [FLOOR; SLOTS];
        let mut below: Box<[Size]> = vec![FLOOR; position.disks()].into();
        for disk in Disk::first(position.disks()).rev() {
            let peg = position.places[disk.index()];
            below[disk.index()] = std::mem::replace(&mut top[peg.index()], size(disk));
        }
        let mut exits = [0; SLOTS];
        for from in Peg::first(pegs) {
            exits[from.index()] = roads.exits(from);
        }
        Self { top, below, exits, pegs, variant }
    }

    /// Makes the move.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    #[inline]
    pub fn play(&mut self, step: Move) -> Result<(), IllegalMove> {
        if self.try_play(step) { Ok(()) } else { Err(self.diagnose(step, step)) }
    }

    /// Makes the move if it is legal, and says whether it was. This is [`Self::play`] for tight
    /// loops.
    #[inline]
    #[must_use]
    pub fn try_play(&mut self, step: Move) -> bool {
        let is_legal = self.fits(step) && self.has_road(step);
        if is_legal {
            self.shift(step);
        }
        is_legal
    }

    /// Makes the moves up to the first illegal one, and says how many. This is the fastest way.
    ///
    /// ```
    /// let plan = hanoi_core::Puzzle::classic(20)?.solve()?;
    /// let (mut board, mut moves) = (plan.puzzle().board(), plan.moves());
    /// while let Some(block) = moves.next_block() {
    ///     assert_eq!(board.play_all(block), block.len());
    /// }
    /// assert_eq!(board.position(), *plan.puzzle().goal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn play_all(&mut self, moves: &[Move]) -> usize {
        let mut first_illegal =
            |moves: &[Move]| moves.iter().position(|&step| !self.try_play(step));
        // A move takes so few instructions that the loop's own would count, so it goes by eights.
        let (eights, rest) = moves.as_chunks::<8>();
        for (index, eight) in eights.iter().enumerate() {
            if let Some(played) = first_illegal(eight) {
                return 8 * index + played;
            }
        }
        8 * eights.len() + first_illegal(rest).unwrap_or(rest.len())
    }

    /// Moves whichever disk is on top of `from`, and returns that move.
    ///
    /// # Errors
    /// If the move is illegal. The board is then unchanged.
    #[inline]
    pub fn play_top(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        // On an empty peg, any disk gets the same refusal.
        let step = Move { disk: self.top(from).unwrap_or(Disk::SMALLEST), from, to };
        self.play(step).map(|()| step)
    }

    /// Takes a move back, also along a road that runs one way only.
    ///
    /// ```
    /// use hanoi_core::{Peg, Puzzle, Variant};
    ///
    /// let puzzle = Puzzle::classic(3)?.with_variant(Variant::Cyclic);
    /// let mut board = puzzle.board();
    /// let step = board.play_top(Peg::A, Peg::B)?;
    /// assert!(board.play(step.reversed()).is_err());
    /// board.undo(step)?;
    /// assert_eq!(board, puzzle.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the move cannot have led to this position. The board is then unchanged.
    pub fn undo(&mut self, step: Move) -> Result<(), IllegalMove> {
        let back = step.reversed();
        if !self.fits(back) || !self.has_road(step) {
            return Err(self.diagnose(back, step));
        }
        self.shift(back);
        Ok(())
    }

    /// Every move that the rules allow now, in order of the peg that it leaves and lands on.
    ///
    /// ```
    /// let board = hanoi_core::Puzzle::classic(3)?.board();
    /// let moves: Vec<_> = board.legal_moves().map(|step| step.to_string()).collect();
    /// assert_eq!(moves, ["Move disk 1 from A to B", "Move disk 1 from A to C"]);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Peg::first(self.pegs)
            .filter_map(|from| Some((self.top(from)?, from)))
            .flat_map(|(disk, from)| Peg::first(self.pegs).map(move |to| Move { disk, from, to }))
            .filter(|&step| self.fits(step) && self.has_road(step))
    }

    /// The top disk of the peg, if it has any.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        Disk::new(self.top[peg.index()] as usize)
    }

    /// Where the disks stand now.
    pub fn position(&self) -> Position {
        let mut places = vec![Peg::A; self.below.len()];
        for peg in Peg::first(self.pegs) {
            let beneath = |disk: &Disk| Disk::new(self.below[disk.index()] as usize);
            for disk in std::iter::successors(self.top(peg), beneath) {
                places[disk.index()] = peg;
            }
        }
        Position { pegs: self.pegs, places }
    }

    /// Whether the disk is on top of its peg, and would cover no smaller one.
    #[inline]
    fn fits(&self, Move { disk, from, to }: Move) -> bool {
        self.top[from.index()] == size(disk) && self.top[to.index()] >= size(disk)
    }

    #[inline]
    fn has_road(&self, Move { from, to, .. }: Move) -> bool {
        self.exits[from.index()] & to.bit() != 0
    }

    #[inline]
    fn shift(&mut self, Move { disk, from, to }: Move) {
        let covered = self.top[to.index()];
        self.top[from.index()] = std::mem::replace(&mut self.below[disk.index()], covered);
        self.top[to.index()] = size(disk);
    }

    /// Names the first rule that is broken by a move that needs the road of `along`.
    #[cold]
    fn diagnose(&self, Move { disk, from, to }: Move, along: Move) -> IllegalMove {
        if let Some(peg) = [from, to].into_iter().find(|peg| peg.index() >= self.pegs) {
            return IllegalMove::NoSuchPeg { peg };
        }
        match (self.top(from), self.top(to)) {
            _ if from == to => IllegalMove::SamePeg { peg: from },
            (None, _) => IllegalMove::EmptyPeg { peg: from },
            (Some(top), _) if top != disk => IllegalMove::WrongDisk { disk, peg: from, top },
            (_, Some(below)) if below < disk && self.has_road(along) => {
                IllegalMove::LargerOnSmaller { disk, below }
            }
            _ => IllegalMove::Forbidden { from: along.from, to: along.to, variant: self.variant },
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Board")
            .field("position", &self.position())
            .field("variant", &self.variant)
            .finish()
    }
}

#[inline]
fn size(disk: Disk) -> Size {
    disk.number() as Size
}
