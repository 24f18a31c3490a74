use hanoi_verify::{FaultKind, ListChoice, Options, Verdict};

use crate::{SENTENCE, THREE_DISKS, grade, grade_with, kind, puzzle, solution, written};

/// The length of the judged list, and how many lists were found.
fn judged(answer: &str) -> (u64, u64) {
    let report = grade(3, answer);
    (report.moves(), report.lists())
}

fn sentences(count: usize) -> String {
    written(&THREE_DISKS[..count], SENTENCE, "A,B,C")
}

fn tuples(count: usize) -> String {
    format!("[{}]", written(&THREE_DISKS[..count], "[{d}, {a}, {b}], ", "0,1,2"))
}

#[test]
fn sentences_run_on_past_prose_and_end_at_a_fence() {
    assert_eq!(judged(&format!("{}Now the rest.\n{}", sentences(2), sentences(3))), (5, 1));
    assert_eq!(judged(&format!("{}```text\n{}```\n", sentences(2), sentences(3))), (3, 2));
}

#[test]
fn tuples_end_at_any_text_but_commas_and_comments() {
    assert_eq!(judged("[1,0,2], # first\n\n[2,0,1]"), (2, 1));
    assert_eq!(judged("[1,0,2] and [2,0,1]"), (1, 2));
    assert_eq!(judged(&format!("{}\n{}", tuples(3), tuples(2))), (3, 2));
}

#[test]
fn nothing_inside_think_counts() {
    assert_eq!(
        judged(&format!("<think><answer>{}</answer></think>{}", sentences(5), sentences(2))),
        (2, 1)
    );
    assert_eq!(judged(&format!("{}</THINK>{}", sentences(5), sentences(2))), (2, 1));
}

#[test]
fn only_the_last_answer_block_with_moves_counts() {
    let (long, short) = (sentences(5), sentences(2));
    assert_eq!(
        judged(&format!(
            "<answer>{long}</answer><answer>{short}</answer>{long}<answer>Done</answer>"
        )),
        (2, 3)
    );
    assert_eq!(judged(&format!("moves = {}\n<answer>{short}", tuples(6))), (2, 2));
}

#[test]
fn a_named_list_outranks_the_working() {
    assert_eq!(judged(&format!("{}moves = {}\n{}", sentences(6), tuples(2), tuples(5))), (2, 3));
    assert_eq!(judged(&format!("{{\"moves\": {}}}\n{}", tuples(2), tuples(5))), (2, 2));
    assert_eq!(judged(&format!("{}\nThe first moves: {}", tuples(5), tuples(2))), (5, 2));
    assert_eq!(judged("A -> B, A -> C\nmoves = [\"A -> C\"]\nA -> B, A -> C"), (1, 3));
}

#[test]
fn the_choice_never_depends_on_which_list_grades_best() {
    let wrong = solution().replace("disk 3", "disk 2");
    let answer = format!("{}```\n{wrong}```\nA -> C\n", solution());
    let verdict =
        |choice| grade_with(puzzle(3, "3"), Options::new().list(choice), &answer).verdict();
    assert_eq!(verdict(ListChoice::First), Verdict::Optimal);
    assert_eq!(verdict(ListChoice::Longest), Verdict::Illegal);
    assert_eq!(verdict(ListChoice::Last), Verdict::Unfinished);
}

#[test]
fn notes_name_skipped_lines_and_a_count_that_disagrees() {
    let report = grade(3, "4\nA -> C\n\nhmm\nso A -> B\n[2, 0, 1]\nC -> B\nThe end\n");
    assert_eq!(report.lines(), Some(2..=7));
    assert_eq!(
        report.notes(),
        [
            "2 lists were found; the longest was judged",
            "lines 4, 6 were skipped inside the list",
            "line 1 gives a count of 4, but the list's length is 3",
        ]
    );
}

#[test]
fn notes_are_capped() {
    let report = grade(3, &"A -> B\nwait\nB -> A\n".repeat(5000));
    assert_eq!(
        report.notes(),
        ["lines 2, 5, 8, 11, 14, 17, 20, 23, 26, 29 and 4990 more were skipped inside the list"]
    );
}

#[test]
fn strict_reading_allows_only_moves_and_a_right_count() {
    let strictly =
        |answer: String| grade_with(puzzle(3, "3"), Options::new().strict(true), &answer);
    let numbered = written(&THREE_DISKS, "{i}. Move disk {d} from {a} to {b}.\n\n", "A,B,C");
    assert!(strictly(format!("7\n{numbered}Total moves: 7\n")).is_solved());
    for stray in
        ["Hello", "6", "A -> C", "# note", "...", "[[3,2,1],[],[]]", "Enter no. of disks: "]
    {
        for answer in [format!("{stray}\n{}", solution()), format!("{}{stray}\n", solution())] {
            assert_eq!(kind(&strictly(answer)), Some(FaultKind::StrayText), "{stray}");
        }
    }
}

#[test]
fn floods_of_brackets_lists_and_headers_are_read_to_their_end() {
    for flood in ["[", "{a:", "[1,0,2] x ", "from,to\nA,B\n```\n", "move ", " ", "9", "<answer>"] {
        let report = grade(3, &format!("{}\n<answer>{}", flood.repeat(50_000), solution()));
        assert_eq!(report.verdict(), Verdict::Optimal, "{flood}");
    }
}

#[test]
fn an_answer_block_keeps_its_rank_across_thinking_and_with_foreign_pegs() {
    assert!(
        !grade(1, "<answer>A -> C</answer><answer><think>hm</think>A -> B</answer>").is_solved()
    );
    assert_eq!(
        kind(&grade(1, "A -> C\n<answer>source -> spare</answer>")),
        Some(FaultKind::UnknownPegs)
    );
}

#[test]
fn a_named_list_is_not_right_up_to_a_malformed_item() {
    for item in ["[1, 2, 0, 5]]", "[1.5, 2, 0]]", "[1, 2", "oops]"] {
        let report = grade(1, &format!("moves = [[1, 0, 2], {item}"));
        assert_eq!(kind(&report), Some(FaultKind::StrayText), "{item}");
    }
}

#[test]
fn notes_tell_of_what_could_not_be_checked() {
    assert_eq!(
        grade(1, "Move the small disk from A to C\nMove disk 1 from C to").notes(),
        [
            "line 1 describes its disk in words, which were not checked",
            "line 2 starts like a move, but was not read as one",
        ]
    );
    let json = r#"{"count": "9", "moves": [{"from": "A", "to": "C", "why": {"a": 1}}]}"#;
    assert_eq!(grade(1, json).notes(), ["line 1 gives a count of 9, but the list's length is 1"]);
}

#[test]
fn no_amount_of_space_hides_a_tag() {
    for spaces in 8180..8200 {
        assert!(!grade(1, &format!("{}<think>A -> C", " ".repeat(spaces))).is_solved());
    }
}
