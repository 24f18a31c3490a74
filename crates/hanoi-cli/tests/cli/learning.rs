//! The lesson and the graph. `.ci/lesson` tries the lesson in a browser.

use std::collections::BTreeSet;
use std::fs;

use insta::assert_snapshot;
use roxmltree::Document;

use crate::{hanoi, stdout, transcript};

type Edges = BTreeSet<(String, String)>;

/// All the edges of a graph, and those that are marked.
fn edges(puzzle: &str) -> (Edges, Edges) {
    let dot = stdout(&format!("graph {puzzle} --format dot"));
    let ends = |line: &str| {
        let parts: Vec<_> = line.split('"').collect();
        (parts[1].to_owned(), parts[3].to_owned())
    };
    let lines = || dot.lines().filter(|line| line.contains(" -> "));
    let all: Edges = lines().map(ends).collect();
    assert_eq!(all.len(), lines().count(), "an edge comes twice");
    (all, lines().filter(|line| line.contains("color")).map(ends).collect())
}

/// Every legal move, found by trying each road on each way to deal out the disks.
fn naive_edges(disks: u32, pegs: usize, roads: &[(usize, usize)]) -> Edges {
    let written = |stacks: &[Vec<u32>]| {
        let list =
            |stack: &Vec<u32>| stack.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        stacks.iter().map(list).collect::<Vec<_>>().join("/")
    };
    let mut edges = Edges::new();
    for deal in 0..pegs.pow(disks) {
        let mut stacks = vec![Vec::new(); pegs];
        for disk in (1..=disks).rev() {
            stacks[deal / pegs.pow(disk - 1) % pegs].push(disk);
        }
        for &(from, to) in roads {
            let mut after = stacks.clone();
            if let Some(disk) = after[from].pop()
                && after[to].last().is_none_or(|&top| top > disk)
            {
                after[to].push(disk);
                edges.insert((written(&stacks), written(&after)));
            }
        }
    }
    edges
}

#[test]
fn a_graph_has_exactly_the_legal_moves() {
    let complete: Vec<_> = (0..16).map(|i| (i / 4, i % 4)).filter(|(a, b)| a != b).collect();
    assert_eq!(edges("3 --pegs 4").0, naive_edges(3, 4, &complete));
    assert_eq!(edges("4 --variant cyclic").0, naive_edges(4, 3, &[(0, 1), (1, 2), (2, 0)]));
    assert_eq!(
        edges("3 --pegs 4 --roads A<>B,B>C,C>D,D>B --from 2/3//1").0,
        naive_edges(3, 4, &[(0, 1), (1, 0), (1, 2), (2, 3), (3, 1)])
    );
}

#[test]
fn the_marked_moves_are_the_solution() {
    let way = [("2,1//", "2/1/"), ("2/1/", "/1/2"), ("/1/2", "//2,1")];
    assert_eq!(edges("2").1, way.map(|(from, to)| (from.to_owned(), to.to_owned())).into());
    assert_eq!(edges("4 --variant adjacent").1.len(), 81 - 1);
}

#[test]
fn a_triangle_has_every_position_and_marks_those_of_the_solution() {
    for disks in 0..=6 {
        let svg = stdout(&format!("graph {disks}"));
        let svg = Document::parse(&svg).unwrap();
        let count = |classes: &[&str]| {
            let found = svg.descendants().filter_map(|node| node.attribute("class"));
            found.filter(|class| classes.contains(class)).count()
        };
        assert_eq!(count(&["stop", "call", "frame"]), 3_usize.pow(disks));
        assert_eq!(count(&["stop"]), 1 << disks);
        assert_eq!(count(&["label"]) > 0, disks <= 4);
    }
}

#[test]
fn a_file_for_graphviz_gets_dot_unless_a_format_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for (args, start) in [("", "digraph"), ("--format svg", "<svg")] {
        hanoi(&format!("graph 2 -o two.dot {args}")).current_dir(&folder).status().unwrap();
        assert!(fs::read_to_string(folder.path().join("two.dot")).unwrap().starts_with(start));
    }
}

#[test]
fn the_largest_graphs_are_drawn() {
    // A graph of p pegs and n disks has p(p − 1)(p^n − (p − 2)^n) / 2 moves.
    assert_eq!(edges("7").0.len(), 3 * (2187 - 1));
    assert_eq!(edges("6 --pegs 4").0.len(), 6 * (4096 - 64));
}

#[test]
fn what_is_too_large_or_of_another_kind_is_refused() {
    assert_snapshot!(transcript(&[
        "graph 7",
        "graph 2 --pegs 4",
        "graph 8 --format dot",
        "graph 7 --pegs 4 --format dot",
        "graph 10000 --pegs 26 --variant cyclic --format dot",
        "lesson 0",
        "lesson 7",
        "lesson 3 --pegs 4",
        "lesson 3 --variant cyclic",
        "lesson 3 --roads A<>B,B<>C",
        "lesson 3 --from 3,2//1",
        "lesson 3 --from B --to B",
        "lesson 3 --pegs </script>,b,c",
    ]));
}

#[test]
fn the_largest_lesson_is_one_small_file() {
    let names = ["𠀀", "𠀁", "𠀂"].map(|letter| letter.repeat(32));
    let page = stdout(&format!("lesson 6 --pegs {}", names.join(",")));
    assert!(page.len() < 400_000, "{} bytes", page.len());
    assert!(page.starts_with("<!doctype html>") && page.contains(&names[2]));
    assert!(!page.contains(" src=") && !page.contains("\nimport "));
}

#[test]
fn the_lesson_in_the_manual_is_what_the_program_makes() {
    let kept = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/lesson.html"));
    assert!(kept.unwrap() == stdout("lesson 3"), "run `hanoi lesson 3 -o docs/lesson.html`");
}
