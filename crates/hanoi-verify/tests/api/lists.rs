use std::ops::Range;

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

/// The verdict on the three-disk puzzle.
fn verdict(answer: &str) -> Verdict {
    grade(3, answer).verdict()
}

fn part(moves: Range<usize>, form: &str) -> String {
    written(&THREE_DISKS[moves], form, "A,B,C")
}

#[test]
fn a_piece_goes_the_way_that_stays_legal_longer() {
    assert_eq!(judged(&format!("{}Now the rest.\n{}", sentences(2), part(2..5, SENTENCE))), (5, 1));
    assert_eq!(judged(&format!("{}Once more.\n{}", sentences(2), sentences(3))), (3, 2));
    assert_eq!(judged(&format!("{}```text\n{}```\n", sentences(2), part(2..5, SENTENCE))), (5, 1));
    assert_eq!(judged("[1,0,2], # first\n\n[2,0,1] and [1,2,1]"), (3, 1));
    assert_eq!(judged(&format!("{}\n{}", tuples(3), tuples(2))), (3, 2));
}

#[test]
fn one_move_alone_starts_no_list() {
    for between in ["Finally:\n", "-----\n", "[] [] [3, 2, 1]\n"] {
        assert_eq!(verdict(&format!("{}{between}{}", solution(), sentences(1))), Verdict::Illegal);
    }
    let each_in_a_block = format!("```\n{SENTENCE}```\n");
    assert_eq!(
        verdict(&(part(0..7, &each_in_a_block) + &part(0..1, &each_in_a_block))),
        Verdict::Illegal
    );
}

#[test]
fn a_fence_ends_a_finished_list_and_an_unfinished_one_on_a_tie() {
    assert_eq!(judged(&format!("{}```\nMove disk 1 from C to A\n", solution())), (7, 2));
    assert_eq!(judged(&format!("{}```\nMove disk 3 from B to A\n", sentences(3))), (3, 2));
    assert_eq!(judged(&format!("{}Then:\nMove disk 3 from B to A\n", sentences(3))), (4, 1));
}

#[test]
fn a_table_goes_on_in_another_code_block_but_code_is_no_row() {
    let first = format!("```\nstep,from,to\n{}```\n", part(0..6, "{i},{a},{b}\n"));
    assert_eq!(verdict(&format!("{first}And the last:\n```\n7,A,C\n```")), Verdict::Optimal);
    assert_eq!(verdict(&format!("{first}```\nhanoi(3, A, C, B)\n```")), Verdict::Unfinished);
}

#[test]
fn nothing_continues_a_named_list_or_crosses_a_tag() {
    assert_eq!(judged(&format!("moves = {}\n[3, 0, 2], [1, 1, 0]", tuples(3))), (3, 2));
    assert_eq!(judged(&format!("{}<think></think>{}", sentences(4), part(4..7, SENTENCE))), (4, 2));
}

#[test]
fn a_lone_move_in_other_words_neither_spoils_a_list_nor_mends_it() {
    for form in [SENTENCE, "Move from {a} to {b}\n", "{a} -> {b}\n"] {
        for lone in [
            "Solution from A to C",
            "Done: moved from A to C",
            "**Goal:** A → C",
            "Move from A to C using B:",
            "Tower of Hanoi: A -> C",
            "3 disks: A -> C",
        ] {
            assert_eq!(
                verdict(&format!("{lone}\n{}", part(0..7, form))),
                Verdict::Optimal,
                "{lone}"
            );
            assert!(!grade(3, &format!("{lone}\n{}", part(1..7, form))).is_solved(), "{lone}");
            assert!(!grade(3, &format!("{}{lone}\n", part(0..6, form))).is_solved(), "{lone}");
        }
    }
    assert_eq!(
        verdict(&format!("{}Then move the last disk from A to C", sentences(6))),
        Verdict::Optimal
    );
    assert_eq!(grade(1, "Solution from A to C").verdict(), Verdict::Optimal);
}

#[test]
fn a_title_may_have_the_first_move_on_its_line() {
    for title in ["Result: ", "Solution for 3 disks: ", "Tower of Hanoi: ", "The answer is "] {
        for form in ["{a} -> {b}, ", "{a}->{b} ", "Move {a} to {b}. "] {
            assert_eq!(
                verdict(&format!("{title}{}", part(0..7, form))),
                Verdict::Optimal,
                "{form}"
            );
            assert!(!grade(3, &format!("{title}{}", part(1..7, form))).is_solved(), "{form}");
        }
    }
    assert_eq!(grade(2, "Result: A -> B\nA -> C\nB -> C").verdict(), Verdict::Optimal);
    assert_eq!(grade(2, "Example: A -> B\nA -> B\nA -> C\nB -> C").verdict(), Verdict::Optimal);
    assert_eq!(grade(2, "Goal: A -> C. A -> B, A -> C, B -> C").verdict(), Verdict::Optimal);
}

#[test]
fn a_sign_off_reaches_past_its_stop() {
    let arrows = |moves| part(moves, "{a} -> {b}\n");
    assert_eq!(verdict(&(arrows(0..6) + "Done! (A -> C)")), Verdict::Unfinished);
    assert_eq!(verdict(&(arrows(0..7) + "Done! (A -> C)")), Verdict::Optimal);
    assert_eq!(verdict(&(arrows(0..7) + "C -> A Done.")), Verdict::Unfinished);
    assert_eq!(verdict(&(arrows(0..6) + "A -> C complete")), Verdict::Unfinished);
    assert_eq!(verdict(&(arrows(0..6) + "Finally! A -> C")), Verdict::Optimal);
    assert_eq!(verdict(&format!("Solved. 1. {}", arrows(0..7))), Verdict::Optimal);
}

#[test]
fn an_order_is_played_whatever_leads_up_to_it() {
    for lead in
        ["Finally, move", "Then, move it from", "To finish: move", "Final move: from", "Finally,"]
    {
        let with =
            |moves, last| verdict(&format!("{}{lead} {last}", part(moves, "Move {a} to {b}\n")));
        assert_eq!(
            (with(0..6, "A to C"), with(0..7, "C to A")),
            (Verdict::Optimal, Verdict::Unfinished),
            "{lead}"
        );
    }
}

#[test]
fn step_numbers_that_go_on_hold_a_list_together() {
    let numbered =
        written(&[&THREE_DISKS[..1], &THREE_DISKS].concat(), "{i}. {a} -> {b}\n", "A,B,C");
    assert_eq!(verdict(&numbered.replace("2.", "Well:\n2.")), Verdict::Illegal);
}

#[test]
fn a_prefix_may_lead_up_to_the_first_move_or_make_a_title_of_it() {
    let arrows = part(0..7, "{a} -> {b}\n");
    assert_eq!(verdict(&format!("Answer: {arrows}")), Verdict::Optimal);
    assert_eq!(verdict(&format!("Answer: A -> C\n{arrows}")), Verdict::Optimal);
    assert_eq!(verdict(&format!("Answer: A -> B\n{arrows}")), Verdict::Illegal);
}

#[test]
fn a_copy_between_two_steps_is_a_gloss_and_any_other_move_is_played() {
    let numbered = part(0..7, "{i}. Move disk {d} from {a} to {b}\n");
    let with = |line: &str| verdict(&numbered.replace("4. ", &format!("{line}\n4. ")));
    assert_eq!(with("**Phase 2: Move disk 3 from A to C**"), Verdict::Optimal);
    assert_eq!(with("That takes disk 1 from C to B."), Verdict::Optimal);
    assert_eq!(with("4. ~~Move disk 3 from A to B~~"), Verdict::Optimal);
    assert_eq!(with("Then move disk 3 from A to B"), Verdict::Illegal);
    let glossed = "{i}. Move disk {d} from {a} to {b}\n   Disk {d} goes from {a} to {b}.\n";
    assert_eq!(verdict(&part(0..7, glossed)), Verdict::Optimal);
}

#[test]
fn right_moves_may_not_run_on_into_one_that_cannot_be_read() {
    let numbered = part(0..7, "{i}. Move disk {d} from {a} to {b}\n");
    let spanish = part(0..7, "Lleva el {d} de {a} a {b}\n");
    let unclosed = tuples(7).replace(", ]", "");
    for answer in [
        format!("{numbered}8. Move disks 1 and 2 from C to A"),
        format!("{}Move disk 2 fr", solution()),
        format!("{}Move disk 1 to A", solution()),
        format!("{}Move something between C and A", solution()),
        format!("{}C ->", part(0..7, "{a} -> {b}\n")),
        format!("{}C A. Done!", part(0..7, "{a} {b}\n")),
        format!("{}1,C,A ✓", part(0..7, "{d},{a},{b}\n")),
        format!("{}C A Done", part(0..7, "{a} {b}, then ")),
        format!("{unclosed}, [2, 2, 0, 0]]"),
        format!("{unclosed}, [1, 2"),
        tuples(7).replace("[3,", "oops, [3,"),
        tuples(7).replace("[3,", "[2, 0, 2, 1], [3,"),
        tuples(7).replace("[[", "[[2, 0, 2, 1], ["),
        tuples(7).replace("[[", "[\nnull,\n["),
        tuples(7).replace("[[", "[[1, \"C\"], ["),
        tuples(7).replace("[[", "[{\"disk\": 2, \"from\": 0}, ["),
        format!("{numbered}8. C -> A"),
        numbered.replace("7.", "7. Move disk 3 from A to\n8."),
        format!("{spanish}Move disk 1 from C to A"),
        spanish.replace("Lleva el 3", "Lleva el 3 de A a None\nLleva el 3"),
        format!("|Step|From|To|\n{}|8|C|?|", part(0..7, "|{i}|{a}|{b}|\n")),
        format!("disk,from,to\n{}1,C", part(0..7, "{d},{a},{b}\n")),
    ] {
        assert_eq!(kind(&grade(3, &answer)), Some(FaultKind::StrayText), "{answer}");
    }
    for answer in [
        format!("{numbered}8. Done!"),
        format!("{numbered}8. Verify that each move is legal"),
        numbered.replace("5.", "Move 2 disks from B to C:\n5."),
        part(0..7, "{a} -> {b}  A:\n"),
        format!("moves = [{}]", part(0..7, "\"Paso {i}: {a} -> {b}\", ")),
        format!("{}Move count: 7", part(0..7, "Move {a} to {b}\n")),
        format!("{unclosed}\nThat solves it."),
        format!("{}3 2 1 on the last peg", written(&THREE_DISKS, "{a} {b}\n", "1,2,3")),
        part(0..6, "{a} -> {b}\n") + "A -> C, done",
        format!("n = 3: {}", solution()),
        spanish.replace("Lleva el 3", "Step 2: Move the largest disk\nLleva el 3"),
    ] {
        assert_eq!(verdict(&answer), Verdict::Optimal, "{answer}");
    }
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
fn the_last_closed_answer_block_that_is_not_empty_is_the_answer() {
    let (long, short) = (sentences(5), sentences(2));
    let blocks = format!("<answer>{long}</answer><answer>{short}</answer>{long}");
    assert_eq!(judged(&format!("{blocks}<answer> </answer> in <answer> tags")), (2, 3));
    assert_eq!(
        kind(&grade(3, &format!("{blocks}<answer>Done</answer>"))),
        Some(FaultKind::NoMoves)
    );
    assert_eq!(judged(&format!("moves = {}\n<answer>{short}", tuples(6))), (2, 2));
}

#[test]
fn a_final_answer_outranks_all_before_it_if_it_holds_a_whole_list() {
    let after = |text: &str| judged(&format!("{}\n## Final answer\n{text}", solution())).0;
    assert_eq!(after(&sentences(2)), 2);
    assert_eq!(after(&format!("{}...", sentences(2))), 7);
    assert_eq!(after("The tower is moved from A to C."), 7);
    assert_eq!(judged(&format!("{}My final answer is:\n{}", solution(), sentences(2))).0, 7);
}

#[test]
fn a_last_resort_is_judged_only_without_another_list_of_three() {
    for resort in ["call {d} {a} {b}\n", "# {a} -> {b}\n", "then comes [{d}, {a}, {b}]\n"] {
        let with = |moves| judged(&(part(0..7, resort) + &sentences(moves))).0;
        assert_eq!((with(2), with(3)), (7, 3), "{resort}");
    }
}

#[test]
fn an_answer_is_clean_if_its_block_holds_only_moves() {
    let is_clean = |answer: &str| grade(3, &answer.replace("MOVES", &sentences(4))).is_clean();
    for answer in
        ["MOVES", "4\n```text\nMOVES```", "Hm.</think>MOVES", "So:<answer>MOVES</answer>Bye"]
    {
        assert!(is_clean(answer), "{answer}");
    }
    for answer in [
        "",
        "Look: MOVES",
        "5\nMOVES",
        "MOVES<think></think>",
        "<answer>MOVES-----\nMOVES</answer>",
    ] {
        assert!(!is_clean(answer), "{answer}");
    }
    assert!(is_clean("MOVESMove disk 3 from A to B"), "an illegal answer can be clean");
}

#[test]
fn an_unfinished_list_may_be_truncated() {
    let is_truncated = |answer: String| grade(3, &answer).is_truncated();
    for end in ["...", "\n… and so on", "Move disk 1 fr", "Mo"] {
        assert!(is_truncated(sentences(4) + end), "{end}");
    }
    assert!(is_truncated(tuples(4).replace(" ]", " [1, 1")));
    assert!(is_truncated("1. A -> C\n2. A".into()) && is_truncated("1. A -> C\n2.".into()));
    assert!(!is_truncated(sentences(4) + "I give up."));
    assert!(!is_truncated(solution() + "..."));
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
            "what looks like moves on line 6 was not played",
            "other text on lines 4, 6 was skipped inside the list",
            "line 1 gives a count of 4, but the list's length is 3",
        ]
    );
}

#[test]
fn notes_are_capped() {
    let report = grade(3, &"A -> B\nwait\nB -> A\n".repeat(5000));
    assert_eq!(
        report.notes(),
        [
            "other text on lines 2, 5, 8, 11, 14, 17, 20, 23, 26, 29 and 4990 more was skipped inside the list"
        ]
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
        kind(&grade(1, "A -> C\n<answer>red -> blue</answer>")),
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
        grade(2, "Move the small disk from A to C\nMove disk 1 from C to").notes(),
        [
            "what looks like moves on line 2 was not played",
            "line 1 describes its disk in words, which were not checked",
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
