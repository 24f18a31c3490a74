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
        "explain 3 --calls",
        "explain 3 --calls --depth 2",
        "explain 4 --pegs 4 --calls",
        "explain 4 --pegs 4 --variant adjacent --calls --depth 0",
        "explain 4 --pegs 4 --variant adjacent",
    ]));
}

#[test]
fn boards_as_text() {
    assert_snapshot!(transcript(&[
        "show 0",
        "show 2 --pegs 左,middle,右边的柱子",
        "show 64 --skip 2^63 --take 1",
        "show 1 --pegs 4 --variant star --skip 2",
        "at 1 1 --roads A<>B,B>C,C>A",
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
        "3 --pegs 5 --variant star",
        "3 --roads A<>B,B>C,C>A",
    ] {
        for command in [
            "show --take 9 --format svg",
            "show --take 9 --format animation",
            "explain --format svg",
            "explain --calls --depth 3 --format svg",
            "explain --depth 1 --format svg",
        ] {
            let svg = stdout(&format!("{command} {puzzle}"));
            let page = Document::parse(&svg).unwrap();
            assert!(page.root_element().has_tag_name("svg"), "{command} {puzzle}");
            assert!(page.descendants().all(|node| !node.has_attribute("id")));
            assert_eq!(
                svg.contains(": disks move"),
                puzzle.contains("variant") || puzzle.contains("roads"),
                "{command} {puzzle}"
            );
        }
    }
}

#[test]
fn no_style_reaches_beyond_its_picture() {
    let svg = stdout("show 1 --format svg");
    let styles =
        svg.lines().filter_map(|line| line.split_once('{')).map(|(selectors, _)| selectors);
    let selectors: Vec<_> = styles
        .filter(|line| !line.starts_with("@media"))
        .flat_map(|line| line.split(','))
        .collect();
    assert!(
        selectors.len() > 9 && selectors.iter().all(|selector| selector.starts_with(".hanoi "))
    );
}

#[test]
fn every_call_is_shown_for_up_to_ten_disks() {
    for disks in [1, 2, 5, 10] {
        let tree = stdout(&format!("explain {disks} --calls"));
        assert_eq!(
            [tree.matches(" via ").count(), tree.matches("Move").count()],
            [(1 << disks) - 1; 2]
        );
    }
    let output = hanoi("explain 11 --calls").output().unwrap();
    assert_eq!(output.stderr, b"note: cut at depth 9; `--depth 10` shows more\n");
}

#[test]
fn advice_stays_out_of_a_picture() {
    let output = hanoi("explain 6 --format svg").output().unwrap();
    let mentions_depth = |text| String::from_utf8(text).unwrap().contains("--depth");
    assert_eq!([output.stdout, output.stderr].map(mentions_depth), [false, true]);
}

fn sheet_size(args: &str) -> [f64; 2] {
    let svg = stdout(&format!("show {args} --format svg"));
    let svg = Document::parse(&svg).unwrap();
    ["width", "height"].map(|side| svg.root_element().attribute(side).unwrap().parse().unwrap())
}

#[test]
fn a_sheet_is_shaped_like_a_slide_unless_its_columns_are_given() {
    for puzzle in ["2", "3", "4", "5", "6", "7", "8", "8 --pegs 4", "64 --take 20"] {
        let [width, height] = sheet_size(puzzle);
        assert!((1.3..2.4).contains(&(width / height)), "{puzzle}: {width} by {height}");
    }
    let [one, two, three, all] =
        [1, 2, 3, 8].map(|columns| sheet_size(&format!("3 --columns {columns}")));
    assert!(two[0] > one[0] && three[0] - two[0] == two[0] - one[0]);
    assert_eq!(sheet_size("3 --columns 1000"), all);
}

#[test]
fn a_file_named_svg_gets_svg_unless_a_format_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for (args, name, is_svg) in [
        ("show 2", "a.svg", true),
        ("explain 2", "A.SVG", true),
        ("show 2 --format text", "a.svg", false),
        ("explain 2", "svg.txt", false),
    ] {
        let path = folder.path().join(name);
        assert!(hanoi(args).arg("-o").arg(&path).status().unwrap().success());
        assert_eq!(std::fs::read_to_string(path).unwrap().starts_with("<svg"), is_svg, "{args}");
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
