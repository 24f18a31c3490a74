//! What people type before they have read the manual.

use insta::assert_snapshot;

use crate::{stdout, transcript};

#[test]
fn the_commands_that_draw_take_three_disks() {
    for command in ["show", "explain", "graph", "lesson", "show --pegs 4 --to B"] {
        assert!(stdout(command) == stdout(&format!("{command} 3")), "{command}");
    }
}

#[test]
fn a_position_gives_the_number_of_disks() {
    for ends in ["--from 4,1/3,2/", "--to [[4],[3,2,1],[]]", "--from 4/3/2/1 --to 1/2/3/4"] {
        for command in ["", "solve", "count", "show", "explain", "graph --format dot"] {
            let spelt_out = stdout(&format!("{command} 4 {ends}"));
            assert!(stdout(&format!("{command} {ends}")) == spelt_out, "{command} {ends}");
        }
        assert_eq!(stdout(&format!("at 2 {ends}")), stdout(&format!("at 4 {ends} 2")));
    }
    assert!(stdout("lesson --from 2,1//") == stdout("lesson 2"));
}

#[test]
fn sizes_that_disagree_or_are_missing_are_refused() {
    assert_snapshot!(transcript(&[
        "4 --from 3,1/2/",
        "show 2 --to 3,1/2/",
        "count 3-4 --from 3,1/2/",
        "at 4 1 --from 3,1/2/",
        "--from 3,1/2/ --to /2,1/",
        "--from 3,1//",
        "--from 99999//",
        "count",
        "count 5-3",
        "count 10,000",
        "count 1-40 --pegs 4 --variant cyclic",
        "at",
        "at 3",
        "at three 1",
        "at x --from 3,1/2/",
    ]));
}

#[test]
fn several_sizes_get_a_line_each() {
    assert_eq!(stdout("count 8,3-5 --pegs 4"), "3 5\n4 9\n5 13\n8 33\n", "OEIS A007664");
    assert_eq!(stdout("count 3-3"), "3 7\n");
    assert_snapshot!(stdout("count 0,10 --pegs 5 --format json"), @r#"
    {"disks":0,"count":"0","proven_optimal":true}
    {"disks":10,"count":"31","proven_optimal":false}
    "#);
}
