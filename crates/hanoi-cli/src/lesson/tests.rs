use hanoi_core::{Disk, Puzzle, PuzzleSpec};

use super::place::Outcome;
use super::trace::Event;
use super::{HTML, Lesson, MOST_DISKS};

/// Each size of tower, between two different pairs of pegs.
fn lessons() -> impl Iterator<Item = (Puzzle, Lesson)> {
    (1..=MOST_DISKS).flat_map(|disks| {
        [("A", "C"), ("B", "A")].map(|(from, to)| {
            let mut spec = PuzzleSpec::default();
            (spec.from, spec.to) = (from.parse().ok(), to.parse().ok());
            let puzzle = spec.puzzle(disks).unwrap();
            let lesson = Lesson::new(&puzzle).unwrap();
            (puzzle, lesson)
        })
    })
}

#[test]
fn the_trace_passes_through_the_positions_of_the_solution() {
    for (puzzle, Lesson { places, trace, .. }) in lessons() {
        let plan = puzzle.solve().unwrap();
        for step in &trace.steps {
            assert_eq!(
                places[step.place].stacks,
                plan.position_after(step.moves).unwrap().stacks()
            );
        }
        assert_eq!(places[trace.steps.last().unwrap().place].stacks, puzzle.goal().stacks());
    }
}

#[test]
fn every_call_takes_its_tower_from_its_source_to_its_target() {
    for (puzzle, Lesson { places, trace, .. }) in lessons() {
        assert_eq!(trace.calls.len(), (1 << puzzle.disks()) - 1);
        for call in &trace.calls {
            let tower: Vec<_> = (1..=call.n).rev().filter_map(Disk::new).collect();
            let (begin, end) = (&trace.steps[call.begin], &trace.steps[call.end]);
            assert!(places[begin.place].stacks[call.source].ends_with(&tower));
            assert!(places[end.place].stacks[call.target].ends_with(&tower));
            assert_eq!(end.moves - begin.moves, (1 << call.n) - 1);
            assert_eq!((end.call, end.line), (call.caller, call.line));
        }
    }
}

#[test]
fn every_step_marks_a_line_that_does_what_the_step_says() {
    let listing = HTML.split_once(r#"<ol id="code">"#).unwrap().1;
    let lines: Vec<_> = listing.split("<li>").collect();
    for step in Lesson::new(&Puzzle::classic(2).unwrap()).unwrap().trace.steps {
        let word = match step.event {
            Event::Enter => ">def<",
            Event::Test => ">if<",
            Event::Move => "move(",
            Event::Call { .. } | Event::Resume { .. } => "hanoi(",
        };
        assert!(lines[usize::from(step.line)].contains(word), "line {}", step.line);
    }
}

#[test]
fn from_every_position_the_hint_ends_in_a_move_that_comes_one_nearer() {
    for (_, Lesson { places, .. }) in lessons() {
        for place in &places {
            let Some(&(disk, to)) = place.hint.last() else {
                assert_eq!(place.to_go, 0);
                continue;
            };
            let is_on_top = |stack: &Vec<Disk>| stack.last().copied() == Disk::new(disk);
            let from = place.stacks.iter().position(is_on_top).unwrap();
            let Outcome::Reaches(next) = place.tries[from][to] else { panic!("an illegal hint") };
            assert_eq!(places[next].to_go + 1, place.to_go);
        }
    }
}

#[test]
fn an_illegal_move_has_its_reason() {
    let Lesson { places, .. } = Lesson::new(&Puzzle::classic(2).unwrap()).unwrap();
    let Outcome::Reaches(next) = places[0].tries[0][1] else { panic!("A to B is legal") };
    assert_eq!(places[next].tries[0][0], Outcome::Nothing);
    assert_eq!(places[next].tries[0][1], Outcome::Refused("disk 2 cannot go on disk 1".into()));
    assert_eq!(places[next].tries[2][0], Outcome::Refused("peg C is empty".into()));
}
