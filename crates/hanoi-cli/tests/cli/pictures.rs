use insta::assert_snapshot;
use roxmltree::Document;

use crate::{hanoi, stdout, transcript};

#[test]
fn trees_as_text() {
    assert_snapshot!(transcript(&[
        "explain 0",
        "explain 3",
        "explain 64 --depth 1",
        "explain 5",
        "explain 4 --pegs 5",
        "explain 2 --variant adjacent",
        "explain 3 --from 3//2,1 --to 2,1//3",
        "explain 2 --pegs 4 --variant cyclic --to B",
    ]));
}

#[test]
fn boards_as_text() {
    assert_snapshot!(transcript(&[
        "show 0",
        "show 2 --pegs 左,middle,右边的柱子",
        "show 64 --skip 2^63 --take 1",
    ]));
}

#[test]
fn a_sheet_as_svg() {
    assert_snapshot!(stdout("show 1 --format svg"));
}

#[test]
fn a_tree_as_svg() {
    assert_snapshot!(stdout("explain 2 --format svg"));
}

#[test]
fn an_animation_as_svg() {
    assert_snapshot!(stdout("show 2 --format animation"));
}

#[test]
fn every_kind_of_puzzle_makes_well_formed_svg() {
    for puzzle in [
        "0",
        "1",
        "10000",
        "30 --pegs 26",
        "3 --variant cyclic",
        "3 --from 3//2,1 --to 2/3/1",
        "2 --pegs 4 --variant adjacent",
    ] {
        for command in [
            "show --take 9 --format svg",
            "show --take 9 --format animation",
            "explain --format svg",
            "explain --depth 1 --format svg",
        ] {
            let svg = stdout(&format!("{command} {puzzle}"));
            assert!(
                Document::parse(&svg).unwrap().root_element().has_tag_name("svg"),
                "{command} {puzzle}"
            );
        }
    }
}

#[test]
fn the_outline_of_a_tall_tower_is_four_boards_of_a_slab_and_a_disk() {
    let svg = stdout("explain 64 --depth 1 --format svg");
    let svg = Document::parse(&svg).unwrap();
    let labels = svg.descendants().filter(|node| node.attribute("class") == Some("ink number"));
    assert_eq!(labels.filter_map(|node| node.text()).collect::<Vec<_>>(), ["64", "1–63"].repeat(4));
}

#[test]
fn the_longest_animation_keeps_its_times_in_order() {
    let svg = stdout("show 10 --format animation");
    let svg = Document::parse(&svg).unwrap();
    let timelines: Vec<_> =
        svg.descendants().filter_map(|node| node.attribute("keyTimes")).collect();
    assert_eq!(timelines.len(), 10 + 1024);
    for timeline in timelines {
        let times: Vec<f64> = timeline.split(';').map(|time| time.parse().unwrap()).collect();
        assert!(times[0] == 0.0 && times.is_sorted_by(|earlier, later| earlier < later));
    }
}

#[test]
fn colour_stays_out_of_pipes_unless_forced_and_no_color_wins() {
    let has_colour = |variables: &[&str]| {
        let output = hanoi("show 1").envs(variables.iter().map(|name| (name, "1"))).output();
        output.unwrap().stdout.contains(&0x1B)
    };
    assert!(!has_colour(&[]) && has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
