//! A verifier is only worth something if it can fail.

use hanoi_core::solve::Algorithm;
use hanoi_core::{BigUint, Disk, Move, Peg, Plan, Puzzle};

use super::replay::{self, Referee, Solver};
use super::{Stretches, Subject};

/// The bitwise solver, with each move replaced by what `tamper(skip, number, move)` returns.
struct Broken<F>(F);

impl<F: Fn(u64, u64, Move) -> Vec<Move> + Sync> Solver for Broken<F> {
    fn subject(&self) -> Subject {
        Subject::Solver(Algorithm::Bitwise)
    }

    fn feed(&self, plan: &Plan, skip: &BigUint, referee: &mut Referee) {
        let skip = u64::try_from(skip).unwrap();
        let mut number = skip;
        let _ = Algorithm::Bitwise.visit(plan.puzzle().try_into().unwrap(), skip, |step| {
            number += 1;
            self.0(skip, number, step).into_iter().try_for_each(|step| referee.play(step))
        });
    }
}

fn failure(disks: usize, tamper: impl Fn(u64, u64, Move) -> Vec<Move> + Sync) -> Option<String> {
    let plan = Puzzle::classic(disks).unwrap().solve().unwrap();
    let stretches =
        Stretches::whole(plan.count()).unwrap_or_else(|| Stretches::sample(plan.count()));
    let run = replay::run(&Broken(tamper), &plan, &stretches, &|_| ());
    run.failure().map(ToString::to_string)
}

fn with_move(disks: usize, wrong: u64, replace: impl Fn(Move) -> Vec<Move> + Sync) -> String {
    failure(disks, |_, number, step| if number == wrong { replace(step) } else { vec![step] })
        .unwrap()
}

#[test]
fn an_untouched_solver_passes() {
    assert_eq!(failure(10, |_, _, step| vec![step]), None);
    assert_eq!(failure(64, |_, _, step| vec![step]), None);
}

#[test]
fn a_wrong_peg_is_caught() {
    assert_eq!(
        with_move(3, 2, |step| vec![Move { to: Peg::C, ..step }]),
        "move 2: `Move disk 2 from A to C` is illegal: disk 2 cannot go on disk 1"
    );
}

#[test]
fn a_legal_last_move_to_the_wrong_peg_is_caught() {
    assert_eq!(
        with_move(3, 7, |step| vec![Move { to: Peg::B, ..step }]),
        "move 7: the position is /1/3,2, but must be //3,2,1"
    );
}

#[test]
fn a_dropped_move_is_caught() {
    assert!(with_move(10, 512, |_| vec![]).starts_with("move 1023: the solver stops short"));
    assert!(with_move(10, 500, |_| vec![]).contains("is illegal"));
}

#[test]
fn a_move_past_the_end_is_caught() {
    let extra = Move { disk: Disk::SMALLEST, from: Peg::C, to: Peg::A };
    assert_eq!(
        with_move(3, 7, |step| vec![step, extra]),
        "move 8: the solver goes on past the last move"
    );
}

#[test]
fn a_fault_only_at_a_seam_is_caught() {
    let starts_late =
        |skip, number, step| if skip > 0 && number == skip + 1 { vec![] } else { vec![step] };
    assert!(failure(22, starts_late).unwrap().starts_with("move 2097153: "));

    // Every move of this stretch is legal, but the largest disk is left where it was.
    let stays_home =
        with_move(22, 1 << 21, |_| vec![Move { disk: Disk::SMALLEST, from: Peg::B, to: Peg::C }]);
    assert!(stays_home.starts_with("move 2097152: the position is 22/"), "{stays_home}");
}

#[test]
fn a_sample_catches_a_fault_only_at_move_two_to_the_63() {
    let found = with_move(64, 1 << 63, |step| vec![step.reversed()]);
    assert_eq!(
        found,
        "move 9223372036854775808: `Move disk 64 from C to A` is illegal: peg C is empty"
    );
}

#[test]
fn a_sample_covers_both_ends_and_the_mirror_images() {
    for number in [1, u64::MAX, u64::MAX - (1 << 40) + 1] {
        assert!(
            with_move(64, number, |step| vec![step.reversed()])
                .starts_with(&format!("move {number}:"))
        );
    }
}

#[test]
fn a_subject_reads_back_from_its_name() {
    assert!(Subject::all().all(|subject| subject.to_string().parse() == Ok(subject)));
    assert!("plans".parse::<Subject>().is_err());
}

#[test]
fn a_whole_run_has_at_most_two_to_the_48_moves() {
    let most = BigUint::from(1_u64 << 48);
    assert!(Stretches::whole(&most).is_some() && Stretches::whole(&(most + 1_u8)).is_none());
}
