use std::collections::HashSet;
use std::fmt::Write;

use hanoi_core::generate::{Generator, Random, Row};
use hanoi_core::{BigUint, Disk, Peg, Position, PuzzleErrorKind, Variant};

use crate::model::{self, Stacks, VARIANTS};

/// Settings as `name=value` words.
fn generator(settings: &str) -> Generator {
    let mut generator = Generator::default();
    for setting in settings.split_whitespace() {
        match setting.split_once('=').unwrap() {
            ("count", value) => generator.count = value.parse().unwrap(),
            ("seed", value) => generator.seed = value.parse().unwrap(),
            ("random", value) => generator.random = value.parse().unwrap(),
            ("moves", value) => generator.moves = Some(value.parse().unwrap()),
            ("pegs", value) => generator.pegs = Some(value.parse().unwrap()),
            ("variant", value) => generator.variant = Some(value.parse().unwrap()),
            (_, value) => generator.roads = Some(value.into()),
        }
    }
    generator
}

fn rows(disks: usize, settings: &str) -> Vec<Row> {
    generator(settings).rows(disks).unwrap().collect()
}

fn stacks(position: &Position) -> Stacks {
    let numbers = |stack: Vec<Disk>| stack.into_iter().map(Disk::number).collect();
    position.stacks().into_iter().map(numbers).collect()
}

/// These puzzles are a promise: a change to this snapshot breaks every stored result.
#[test]
fn a_seed_gives_the_same_puzzles_for_ever() {
    let mut text = String::new();
    for (disks, settings) in [
        (3, ""),
        (8, "seed=18446744073709551615"),
        (6, "pegs=4 seed=7"),
        (5, "random=start variant=cyclic"),
        (4, "random=pegs pegs=5"),
        (12, "moves=10-40"),
        (2, "moves=3"),
        (70, "moves=100000000000000000000-900000000000000000000 count=1"),
        (12, "moves=10-40 random=start"),
        (14, "moves=10-30 pegs=4"),
        (6, "moves=16-17 pegs=4"),
        (9, "moves=20-60 random=start roads=A<>B,B>C,C>A"),
    ] {
        writeln!(text, "disks={disks} {settings}").unwrap();
        for row in rows(disks, &format!("count=5 {settings}")) {
            let (start, goal) = (row.puzzle().start(), row.puzzle().goal());
            writeln!(text, "  {}: {start} to {goal} in {}", row.id(), row.optimum().moves())
                .unwrap();
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn a_small_set_is_every_puzzle_that_the_naive_search_finds() {
    for (variant, (disks, pegs)) in
        VARIANTS.into_iter().flat_map(|variant| [(variant, (3, 3)), (variant, (2, 4))])
    {
        let last = model::tower(disks, pegs, pegs - 1);
        let mut every = Vec::new();
        for start in model::distances(&last, variant).into_keys() {
            let goals = model::distances(&start, variant).into_iter();
            every.extend(goals.map(|(goal, moves)| (start.clone(), goal, BigUint::from(moves))));
        }
        let longest: usize =
            every.iter().map(|(.., moves)| moves.try_into().unwrap()).max().unwrap();
        for (random, moves) in [
            (Random::Both, None),
            (Random::Both, Some(2..=3)),
            (Random::Both, Some(longest..=1000)),
            (Random::Start, None),
            (Random::Start, Some(0..=3)),
            (Random::Pegs, None),
        ] {
            let is_tower = |stacks: &Stacks| stacks.iter().any(|stack| stack.len() == disks);
            let expected = every.iter().filter(|(start, goal, fewest)| {
                let is_in_range =
                    moves.as_ref().is_none_or(|moves| moves.contains(&fewest.try_into().unwrap()));
                let is_drawn = match random {
                    Random::Start => *goal == last,
                    Random::Pegs => is_tower(start) && is_tower(goal),
                    _ => true,
                };
                start != goal && is_in_range && is_drawn
            });
            let range =
                moves.as_ref().map(|moves| format!("moves={}-{}", moves.start(), moves.end()));
            let settings = format!(
                "count=1000 pegs={pegs} variant={variant} random={random} {}",
                range.unwrap_or_default()
            );
            let rows = rows(disks, &settings);
            let facts = |row: &Row| {
                (
                    stacks(row.puzzle().start()),
                    stacks(row.puzzle().goal()),
                    row.optimum().moves().clone(),
                )
            };
            let found: HashSet<_> = rows.iter().map(facts).collect();
            assert_eq!(rows.len(), found.len(), "{settings}");
            let expected: HashSet<_> = expected.cloned().collect();
            assert_eq!(found.symmetric_difference(&expected).next(), None, "{settings}");
        }
    }
}

#[test]
fn any_range_is_met_at_any_size() {
    let longest = u64::MAX >> 4;
    for (settings, least, most) in [
        ("", 10, 40),
        ("", 1_000_000_007, 1_000_000_007),
        ("", longest, u64::MAX),
        ("random=start", longest, longest),
        ("pegs=4", 10, 30),
        ("pegs=5 random=start", 12, 12),
        ("variant=adjacent", 5000, 6000),
    ] {
        let rows = rows(60, &format!("{settings} moves={least}-{most}"));
        assert_eq!(rows.len(), 10);
        for row in rows {
            let plan = row.puzzle().solve().unwrap();
            assert_eq!(plan.count(), row.optimum().moves());
            assert!((least..=most).contains(&plan.count().try_into().unwrap()), "{row:?}");
        }
    }
}

#[test]
fn a_larger_count_adds_to_the_end_and_another_seed_starts_afresh() {
    assert_eq!(rows(6, "count=30")[..10], rows(6, ""));
    assert!(
        rows(6, "seed=1")
            .iter()
            .all(|row| rows(6, "").iter().all(|other| other.puzzle() != row.puzzle()))
    );
    assert_eq!((rows(0, "").len(), rows(6, "count=0 moves=5").len()), (0, 0));
}

#[test]
fn every_disk_is_as_likely_on_one_peg_as_on_another() {
    let firsts: Vec<_> =
        (0..3000).flat_map(|seed| rows(8, &format!("count=1 seed={seed}"))).collect();
    for disk in (1..=8).filter_map(Disk::new) {
        let on_a = firsts.iter().filter(|row| row.puzzle().start().peg_of(disk) == Some(Peg::A));
        assert!((900..1100).contains(&on_a.count()));
    }
}

#[test]
fn what_cannot_be_made_is_refused_before_any_row() {
    use PuzzleErrorKind::{Range, TooLarge};

    for (disks, settings, refusal) in [
        (12, "pegs=4", None),
        (13, "pegs=4", Some(TooLarge)),
        (15, "variant=cyclic random=start", None),
        (16, "variant=cyclic random=start", Some(TooLarge)),
        (10_000, "pegs=4 random=pegs", None),
        (13, "pegs=4 random=pegs variant=star", Some(TooLarge)),
        (3, "random=pegs moves=7", Some(Range)),
        (3, "moves=7-9", None),
        (3, "moves=8-9", Some(Range)),
        (3, "moves=0", Some(Range)),
        (0, "moves=1 pegs=4", Some(Range)),
        (8, "moves=33 pegs=4", None),
        (4, "moves=10 pegs=4", Some(Range)),
    ] {
        let outcome = generator(settings).rows(disks);
        assert_eq!(outcome.err().map(|error| error.kind()), refusal, "{disks} {settings}");
    }
}

#[test]
fn a_prompt_states_the_whole_puzzle() {
    let prompt = |disks, settings| rows(disks, settings)[0].prompt();
    assert_eq!(rows(1, "variant=star")[0].puzzle().variant(), Variant::Star);
    insta::assert_snapshot!(
        [prompt(4, ""), prompt(1, "pegs=w,x,y,z variant=star")].join("\n\n---\n\n")
    );
}

#[cfg(feature = "serde")]
#[test]
fn a_row_holds_its_puzzle_as_a_batch_reads_it() {
    let row = &rows(2, "random=pegs roads=A<>B,B<>C")[0];
    let json = serde_json::to_string(row).unwrap();
    assert_eq!(serde_json::from_str::<hanoi_core::Puzzle>(&json).unwrap(), *row.puzzle());
    insta::assert_snapshot!(json.split_inclusive("Solve").next().unwrap(), @r#"{"id":"2-0","disks":2,"pegs":["A","B","C"],"from":[[],[2,1],[]],"to":[[],[],[2,1]],"variant":null,"roads":"A<>B,B<>C","optimal_moves":"4","proven_optimal":true,"prompt":"Solve"#);
}
