//! A prover is only worth something if it can fail, so these plans are broken on purpose.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;

use hanoi_core::{BigUint, Disk, Move, Peg, Position, Puzzle, PuzzleSpec, Variant};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::induction::{self, Call, Claim, Step};
use super::{ProveError, prove, prove_all};

/// A copy of a plan that can be changed. The last entry is the root.
#[derive(Clone)]
struct Forgery {
    puzzle: Puzzle,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    disks: RangeInclusive<usize>,
    from: Option<Peg>,
    to: Option<Peg>,
    moves: BigUint,
    steps: Vec<Step<usize>>,
}

impl Forgery {
    fn of(puzzle: Puzzle) -> Self {
        let mut copy = Self { puzzle, entries: Vec::new() };
        copy.add(copy.puzzle.solve().unwrap().root(), &mut HashMap::new());
        copy
    }

    fn add<C: Call>(&mut self, call: C, known: &mut HashMap<C, usize>) -> usize {
        if !known.contains_key(&call) {
            let copy = |step| match step {
                Step::Move(step) => Step::Move(step),
                Step::Call(inner) => Step::Call(self.add(inner, known)),
            };
            let (steps, Claim { disks, from, to, moves }) =
                (call.steps().map(copy).collect(), call.claim());
            self.entries.push(Entry { disks, from, to, moves: moves.clone(), steps });
            known.insert(call, self.entries.len() - 1);
        }
        known[&call]
    }

    fn find(&self, disks: RangeInclusive<usize>, from: Peg, to: Peg) -> usize {
        let is_it = |entry: &Entry| {
            entry.disks == disks && (entry.from, entry.to) == (Some(from), Some(to))
        };
        self.entries.iter().position(is_it).unwrap()
    }

    fn failure(&self) -> Option<String> {
        let root = Forged(self, self.entries.len() - 1);
        induction::check(&self.puzzle, root).1.err().map(|failure| failure.to_string())
    }

    /// Whether every move, played on a board, makes a solution of the stated length.
    fn replays(&self) -> bool {
        let (mut board, mut made) = (self.puzzle.board(), 0_usize);
        let mut to_do = vec![Step::Call(self.entries.len() - 1)];
        while let Some(step) = to_do.pop() {
            match step {
                Step::Call(index) => to_do.extend(self.entries[index].steps.iter().rev()),
                Step::Move(step) if board.try_play(step) => made += 1,
                Step::Move(_) => return false,
            }
        }
        board.position() == *self.puzzle.goal() && self.entries.last().unwrap().moves == made.into()
    }
}

#[derive(Clone, Copy)]
struct Forged<'a>(&'a Forgery, usize);

impl PartialEq for Forged<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

impl Eq for Forged<'_> {}

impl Hash for Forged<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.1.hash(state);
    }
}

impl Call for Forged<'_> {
    fn claim(&self) -> Claim<'_> {
        let Entry { disks, from, to, moves, .. } = &self.0.entries[self.1];
        Claim { disks: disks.clone(), from: *from, to: *to, moves }
    }

    fn steps(self) -> impl Iterator<Item = Step<Self>> {
        self.0.entries[self.1].steps.iter().map(move |&step| match step {
            Step::Move(step) => Step::Move(step),
            Step::Call(index) => Step::Call(Self(self.0, index)),
        })
    }
}

fn step(disk: usize, from: Peg, to: Peg) -> Step<usize> {
    Step::Move(Move { disk: Disk::new(disk).unwrap(), from, to })
}

/// The failure of 64 disks once the call for `disks` of them from B to A has been changed.
fn with_call(disks: usize, change: impl FnOnce(&mut Entry)) -> String {
    let mut plan = Forgery::of(Puzzle::classic(64).unwrap());
    assert_eq!(plan.failure(), None);
    let index = plan.find(1..=disks, Peg::B, Peg::A);
    change(&mut plan.entries[index]);
    plan.failure().unwrap()
}

#[test]
fn a_wrong_peg_is_caught() {
    assert_eq!(
        with_call(30, |call| call.steps[1] = step(30, Peg::B, Peg::C)),
        "the call for disks 1 to 30 from B to A: \
         `Move disk 30 from B to C` is illegal: it needs peg C, where disk 1 lies"
    );
    assert_eq!(
        with_call(2, |call| call.steps[2] = step(1, Peg::C, Peg::B)),
        "the call for disks 1 to 2 from B to A: at its end, the top of peg A is disk 2, not disk 1"
    );
}

#[test]
fn a_missing_move_is_caught() {
    assert_eq!(
        with_call(30, |call| _ = call.steps.remove(1)),
        "the call for disks 1 to 30 from B to A: at its end, disk 30 is not on peg A"
    );
}

#[test]
fn a_false_count_is_caught() {
    assert_eq!(
        with_call(10, |call| call.moves += 1_u8),
        "the call for disks 1 to 10 from B to A: it makes 1023 moves, but says 1024"
    );
}

#[test]
fn a_call_that_moves_a_disk_of_its_caller_is_caught() {
    assert_eq!(
        with_call(10, |call| call.steps.insert(2, step(11, Peg::B, Peg::A))),
        "the call for disks 1 to 10 from B to A: it moves disk 11, which is not its own"
    );
}

#[test]
fn a_move_off_the_roads_and_a_wrong_goal_are_caught() {
    let classic = Forgery::of(Puzzle::classic(64).unwrap());
    let failure = |puzzle| Forgery { puzzle, ..classic.clone() }.failure().unwrap();
    assert!(
        failure(classic.puzzle.clone().with_variant(Variant::Adjacent))
            .ends_with("no road leads there")
    );
    let elsewhere =
        Puzzle::new(classic.puzzle.start().clone(), Position::tower(64, 3, Peg::B).unwrap());
    assert!(failure(elsewhere.unwrap()).ends_with("from A to C: it does not end on the goal"));
}

/// The call is sound, and is proven while its spare peg is free. Later a smaller disk is parked
/// there.
#[test]
fn a_proven_call_is_refused_where_a_smaller_disk_is_parked_in_its_way() {
    use Peg::{A, B, C, D};

    let entry = |disks, from, to, moves: u8, steps| Entry {
        disks,
        from: Some(from),
        to: Some(to),
        moves: moves.into(),
        steps,
    };
    let pair = |from, to| {
        entry(2..=3, from, to, 3, vec![step(2, from, B), step(3, from, to), step(2, B, to)])
    };
    let [there, back] = [Step::Call(0), Step::Call(1)];
    let failure = |parking| {
        let steps = vec![
            step(1, A, C),
            there,
            back,
            step(1, C, A),
            step(1, A, parking),
            there,
            step(1, parking, D),
        ];
        let entries = vec![pair(A, D), pair(D, A), entry(1..=3, A, D, 13, steps)];
        Forgery { puzzle: Puzzle::tower(3, 4).unwrap(), entries }.failure()
    };
    assert_eq!(failure(C), None);
    assert_eq!(
        failure(B).unwrap(),
        "the call for disks 2 to 3 from A to D: it needs peg B, where disk 1 lies"
    );
}

struct Random(Pcg32);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }
}

fn random_puzzle(random: &mut Random) -> Puzzle {
    let (disks, pegs) = (1 + random.below(6), 3 + random.below(3));
    let mut position = || {
        let (mut stacks, tower) = (vec![Vec::new(); pegs], random.below(pegs));
        let is_tower = random.below(4) > 0;
        for disk in (1..=disks).rev() {
            stacks[if is_tower { tower } else { random.below(pegs) }].push(disk);
        }
        Position::from_stacks(&stacks).unwrap()
    };
    let puzzle = Puzzle::new(position(), position()).unwrap();
    puzzle.with_variant(
        [Variant::Classic, Variant::Classic, Variant::Cyclic, Variant::Star][random.below(4)],
    )
}

#[test]
fn plans_broken_at_random_are_judged_as_a_replay_judges_them() {
    let (mut random, mut verdicts) = (Random(Pcg32::new(1883, 0)), [0, 0]);
    for _ in 0..300 {
        let sound = Forgery::of(random_puzzle(&mut random));
        for _ in 0..20 {
            let mut plan = sound.clone();
            let index = random.below(plan.entries.len());
            let steps = &mut plan.entries[index].steps;
            if steps.is_empty() {
                continue;
            }
            let at = random.below(steps.len());
            let (peg, other) =
                (Peg::ALL[random.below(plan.puzzle.pegs())], random.below(steps.len()));
            match (random.below(4), &mut steps[at]) {
                (0, Step::Move(step)) => step.to = peg,
                (1, Step::Move(step)) => step.from = peg,
                (0 | 1, Step::Call(inner)) => *inner = random.below(index),
                (2, _) => steps.swap(at, other),
                _ => _ = steps.remove(at),
            }
            assert_eq!(plan.failure().is_none(), plan.replays(), "{:?}", plan.puzzle);
            verdicts[usize::from(plan.replays())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

#[test]
fn the_tallest_plans_of_every_kind_are_proven() {
    let classic = || Puzzle::classic(10_000).unwrap();
    let scattered =
        classic().solve().unwrap().position_after(BigUint::from(3_u8).pow(6000)).unwrap();
    for puzzle in [
        classic(),
        classic().with_roads("A>B,B<>C,C>A").unwrap(),
        classic().with_start(scattered.clone()).unwrap(),
        Puzzle::new(classic().goal().clone(), scattered).unwrap(),
        Puzzle::tower(10_000, 4).unwrap(),
        Puzzle::tower(10_000, 26).unwrap(),
    ] {
        assert_eq!(prove(&puzzle.solve().unwrap()).failure(), None);
    }
}

#[test]
fn many_sizes_come_in_order_unless_a_position_fixes_the_size() {
    let mut spec = PuzzleSpec::default();
    let proofs = prove_all(&spec, [5, 0, 64, 5, 1], |_| ()).unwrap();
    let moves: Vec<u64> = proofs.iter().map(|proof| proof.moves().try_into().unwrap()).collect();
    assert_eq!(moves, [0, 1, 31, u64::MAX]);

    spec.from = Some("3,2//1".parse().unwrap());
    assert_eq!(prove_all(&spec, [3], |_| ()).unwrap()[0].failure(), None);
    assert_eq!(prove_all(&spec, [2, 3], |_| ()), Err(ProveError::Position));
}
