//! Distances on a system that is short of memory. A table for 12 disks on four pegs takes 66 MiB.

use std::process::Command;
use std::{env, thread};

use hanoi_core::{Distances, Puzzle, Variant};

use crate::model::{self, one_move};

/// Runs the test in a process of its own, which may take only so many MiB.
fn within(mib: usize, test: impl FnOnce()) {
    if env::var_os("IS_LIMITED").is_some() {
        return test();
    }
    let name = thread::current().name().unwrap().to_owned();
    let script = format!("ulimit -d {}; exec \"$0\" --exact {name}", mib * 1024);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(env::current_exe().unwrap()).env("IS_LIMITED", "yes");
    let output = shell.env("RUST_BACKTRACE", "0").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(" 1 passed"), "{output:?}");
}

#[test]
fn without_memory_for_a_table_only_the_optimum_is_found() {
    within(60, || {
        let distances = Distances::new();
        let row = Puzzle::tower(12, 4).unwrap().with_variant(Variant::Adjacent);
        let refusal = distances.to_goal(&row, row.start()).unwrap_err();
        assert!(refusal.to_string().starts_with("the system would not give"));
        assert_eq!(distances.optimum(&row).unwrap().moves().to_string(), "572", "OEIS A160002");
    });
}

#[test]
fn without_memory_for_the_search_there_is_no_optimum() {
    within(60, || {
        let cycle = Puzzle::tower(30, 4).unwrap().with_variant(Variant::Cyclic);
        let refusal = Distances::new().optimum(&cycle).unwrap_err();
        assert!(refusal.to_string().starts_with("the system would not give"));
    });
}

#[test]
fn an_old_table_makes_way_for_a_new_one() {
    within(130, || {
        let distances = Distances::new();
        for variant in [Variant::Adjacent, Variant::Cyclic, Variant::Classic] {
            let puzzle = one_move(12, 4).with_variant(variant);
            let distance = distances.to_goal(&puzzle, puzzle.start()).unwrap();
            assert_eq!(distance.moves().to_string(), "1");
        }
    });
}

#[test]
fn many_small_tables_do_not_add_up_to_an_abort() {
    within(60, || {
        let distances = Distances::new();
        // Each of these goals has a table of its own, and together those take over 60 MiB.
        for code in 0..2000 {
            let mut places: Vec<usize> = (0..6).map(|disk| code / 5_usize.pow(disk) % 5).collect();
            let goal = model::stacks(&places, 5);
            places[5] = 1;
            let puzzle = model::puzzle(&model::stacks(&places, 5), &goal, Variant::Star);
            assert!(distances.to_goal(&puzzle, puzzle.start()).is_ok());
        }
    });
}
