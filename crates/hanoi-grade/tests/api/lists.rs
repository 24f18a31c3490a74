//! The manual's eight rules, in its order.

use std::ops::Range;

use hanoi_grade::{FaultKind, ListChoice, Options, Verdict};

use crate::{SENTENCE, THREE_DISKS, grade, grade_with, kind, puzzle, solution, written};

const ARROW: &str = "{a} -> {b}\n";
const NUMBERED: &str = "{i}. Move disk {d} from {a} to {b}\n";
const SPANISH: &str = "Lleva el {d} de {a} a {b}\n";

/// The length of the judged list, and how many lists were found.
fn judged(answer: &str) -> (u64, u64) {
    let report = grade(3, answer);
    (report.moves(), report.lists())
}

fn verdict(answer: &str) -> Verdict {
    grade(3, answer).verdict()
}

fn part(moves: Range<usize>, form: &str) -> String {
    written(&THREE_DISKS[moves], form, "A,B,C")
}

fn sentences(count: usize) -> String {
    part(0..count, SENTENCE)
}

fn tuples(count: usize) -> String {
    format!("[{}]", written(&THREE_DISKS[..count], "[{d}, {a}, {b}], ", "0,1,2"))
}

/// Two legal moves that are no part of the solution.
const OTHER_START: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\n";

#[test]
fn thinking_is_skipped() {
    for (open, close) in [
        ("<think>", "</think>"),
        ("<Thought>", "</THOUGHT>"),
        ("<seed:think>", "</seed:think>"),
        ("[THINK]", "[/THINK]"),
        ("", "</reasoning>"),
        ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ] {
        let answer = format!("{open}<answer>{}</answer>{close}{}", solution(), sentences(2));
        assert_eq!(judged(&answer), (2, 1), "{close}");
    }
    for spaces in 16_360..16_400 {
        let (open, blank) = (format!("{}<think>A -> C", " ".repeat(spaces)), " ".repeat(spaces));
        assert!(
            !grade(1, &open).is_solved()
                && grade(1, &format!("<think>{blank}</think>A -> C")).is_solved()
        );
    }
}

#[test]
fn of_the_answer_blocks_the_last_with_a_move_is_read() {
    let blocks = format!("<answer>{0}</answer><answer>{1}</answer>{0}", sentences(5), sentences(2));
    for after in ["", "<answer> </answer> in <answer> tags", "Between <answer> and </answer>."] {
        assert_eq!(judged(&format!("{blocks}{after}")), (2, 3), "{after}");
    }
    assert_eq!(
        kind(&grade(3, &(solution() + "<answer>No idea</answer>"))),
        Some(FaultKind::NoMoves)
    );
    assert_eq!(judged(&format!("moves = {}\n<answer>{}", tuples(6), sentences(2))), (2, 2));
    assert_eq!(
        kind(&grade(1, "A -> C\n<answer>red -> blue</answer>")),
        Some(FaultKind::UnknownPegs)
    );
}

#[test]
fn a_final_answer_is_read_unless_it_is_a_recap() {
    let after = |text: &str| judged(&format!("moves = {}\n## Final answer\n{text}", tuples(7))).0;
    assert_eq!([after(OTHER_START), after(&sentences(3))], [2, 3]);
    assert_eq!([after(&sentences(1)), after(&(sentences(6) + "..."))], [7, 7]);
    assert_eq!(after("The tower is moved from A to C."), 7);
}

#[test]
fn text_is_never_played() {
    for form in [SENTENCE, ARROW, SPANISH] {
        for remark in [
            "Solution from A to C",
            "This takes the last disk from A to C.",
            "**Goal:** A → C",
            "Move the tower from A to C",
            "We must not move disk 1 from A to C",
            "~~Move disk 1 from A to C~~",
            "For example, A -> C",
            "Each line is a move (e.g. A -> C).",
        ] {
            let with = |before, after| {
                grade(3, &format!("{}{remark}\n{}", part(before, form), part(after, form)))
            };
            for report in [with(0..0, 0..7), with(0..3, 3..7), with(0..7, 7..7)] {
                assert_eq!(report.verdict(), Verdict::Optimal, "{form} {remark}");
                assert!(
                    !report.is_clean() && report.notes().concat().contains("not played"),
                    "{remark}"
                );
            }
            assert!(
                !with(0..0, 1..7).is_solved() && !with(0..6, 7..7).is_solved(),
                "{form} {remark}"
            );
        }
    }
}

#[test]
fn a_gloss_is_never_played_and_a_hedge_is_no_move() {
    for gloss in [" (so C -> A is free)", ": C -> A", " - then C to A", " # C -> A", ". Good."] {
        let report = grade(3, &format!("{}{gloss}", solution().trim_end()));
        assert_eq!((report.verdict(), report.is_clean()), (Verdict::Optimal, false), "{gloss}");
    }
    assert_eq!(verdict(&part(0..7, "{a} -> {b} (fine), ")), Verdict::Optimal);
    for hedge in [" or B", " -> B", ", then to B", " (or B)"] {
        assert_eq!(
            verdict(&format!("{}{hedge}", solution().trim_end())),
            Verdict::Unreadable,
            "{hedge}"
        );
    }
}

#[test]
fn a_prompt_hides_no_move_and_is_not_clean() {
    for prompt in ["Discos: ", "n = ", "n = 3: ", "层数：", "How many rings to move? ", "Enter n "]
    {
        for form in [SENTENCE, ARROW, NUMBERED, SPANISH, "{a}->{b}, ", "{d} {a} {b}\n"] {
            let report = grade(3, &format!("{prompt}{}", part(0..7, form)));
            assert_eq!(
                (report.verdict(), report.is_clean()),
                (Verdict::Optimal, false),
                "{prompt}{form}"
            );
            let with_false_move =
                written(&[&[(1, 1, 0)], &THREE_DISKS[..]].concat(), form, "A,B,C");
            assert_eq!(
                verdict(&format!("{prompt}{with_false_move}")),
                Verdict::Illegal,
                "{prompt}{form}"
            );
        }
    }
    assert_eq!(kind(&grade(1, "Disks: disk,from,to\n9,A,C")), Some(FaultKind::WrongDisk));
}

#[test]
fn a_prompt_that_is_asked_again_is_no_broken_move() {
    let prompt = "How many disks (0 to quit)? ";
    assert_eq!(grade(1, &format!("{prompt}A -> C\n{prompt}")).verdict(), Verdict::Optimal);
}

#[test]
fn words_that_run_into_the_first_move_leave_it_in_doubt() {
    let arrows = part(0..7, ARROW);
    assert_eq!(
        kind(&grade(3, &format!("Anzahl der Scheiben {arrows}"))),
        Some(FaultKind::StrayText)
    );
    assert_eq!(verdict(&format!("Answer: A -> C\n{arrows}")), Verdict::Optimal);
    assert_eq!(verdict(&format!("The answer is {}", part(0..7, "{a} -> {b}, "))), Verdict::Optimal);
}

#[test]
fn three_like_moves_in_a_row_are_a_list_wherever_they_stand() {
    let row = |moves: &[_]| written(moves, "{a}→{b}, ", "A,B,C").trim_end_matches(", ").to_owned();
    let wrong = [&THREE_DISKS[..4], &[(1, 1, 1)], &THREE_DISKS[5..]].concat();
    for sentence in
        ["So the answer is ROW.", "Between A and C we need ROW, which solves it.", "ROW is best"]
    {
        let after = |draft: &[_], moves: &[_]| {
            verdict(&(written(draft, SENTENCE, "A,B,C") + &sentence.replace("ROW", &row(moves))))
        };
        assert_eq!(after(&THREE_DISKS, &wrong), Verdict::Illegal, "{sentence}");
        assert_eq!(after(&wrong, &THREE_DISKS), Verdict::Optimal, "{sentence}");
    }
}

#[test]
fn one_list_takes_every_notation_and_plays_an_echo_once() {
    let mixed = part(0..2, SENTENCE)
        + &part(2..4, ARROW)
        + &part(4..5, "({a}, {b})\n")
        + &part(5..7, "Disk {d} to {b}\n");
    assert_eq!((verdict(&mixed), judged(&mixed)), (Verdict::Optimal, (7, 1)));
    assert_eq!(verdict(&(sentences(3) + "B -> B\n" + &part(3..7, SENTENCE))), Verdict::Illegal);
    assert_eq!(verdict(&part(0..7, &format!("{SENTENCE}{ARROW}"))), Verdict::Optimal);
    assert_eq!(verdict(&part(0..7, &SENTENCE.repeat(2))), Verdict::Illegal);
    assert_eq!(verdict(&(solution() + "Disk 2: A -> C")), Verdict::Unreadable, "no echo");
    assert_eq!(
        verdict(&written(&THREE_DISKS, &format!("{SENTENCE}3 2 1\n"), "1,2,3")),
        Verdict::Optimal
    );
}

#[test]
fn a_new_list_must_stay_legal_longer_and_for_two_moves() {
    assert_eq!(judged(&format!("{}Now the rest.\n{}", sentences(2), part(2..5, SENTENCE))), (5, 1));
    assert_eq!(judged(&format!("{}```text\n{}```\n", sentences(2), part(2..5, SENTENCE))), (5, 1));
    assert_eq!(judged(&format!("{}Once more.\n{}", sentences(2), sentences(3))), (3, 2));
    assert_eq!(judged(&format!("{}{}", sentences(2), part(0..3, ARROW))), (3, 2));
    for between in ["Finally:\n", "-----\n", "[] [] [3, 2, 1]\n", "```\n"] {
        let answer = format!("{}{between}Move disk 1 from C to A", solution());
        assert_eq!(verdict(&answer), Verdict::Unfinished);
    }
    assert_eq!(verdict(&format!("{}In short,\nthe key is\nC -> A", solution())), Verdict::Optimal);
    assert_eq!(judged(&format!("{}<think></think>{}", sentences(4), part(4..7, SENTENCE))).1, 2);
}

#[test]
fn step_numbers_and_what_stands_between_all_moves_hold_a_list_together() {
    let false_start = [&[(1, 1, 0)], &THREE_DISKS[..]].concat();
    assert_eq!(
        verdict(&written(&false_start, NUMBERED, "A,B,C").replace("2.", "Well:\n2.")),
        Verdict::Illegal
    );
    assert_eq!(
        verdict(&written(&false_start, "{a} -> {b}\nLooks good.\n", "A,B,C")),
        Verdict::Illegal
    );
}

#[test]
fn with_any_pegs_the_end_of_a_wrong_list_is_no_solution() {
    let answer = "x -> y\nx -> z\ny -> z\nx -> y\nHm.\nz -> x\nz -> y\nx -> y\n";
    assert!(!grade_with(puzzle(2, "3"), Options::new().any_pegs(true), answer).is_solved());
}

#[test]
fn a_table_goes_on_in_another_code_block_but_code_is_no_row() {
    let first = format!("```\nstep,from,to\n{}```\n", part(0..6, "{i},{a},{b}\n"));
    assert_eq!(verdict(&format!("{first}And the last:\n```\n7,A,C\n```")), Verdict::Optimal);
    assert_eq!(verdict(&format!("{first}```\nhanoi(3, A, C, B)\n```")), Verdict::Unfinished);
}

#[test]
fn the_last_list_is_judged_unless_it_is_a_recap_or_outranked() {
    assert_eq!(judged(&format!("{}No, rather:\n{}", solution(), sentences(4))), (4, 2));
    let with_rival = grade(3, &format!("{}No, rather:\n{OTHER_START}", solution()));
    assert_eq!(kind(&with_rival), Some(FaultKind::AmbiguousLists));
    assert!(with_rival.notes().iter().all(|note| !note.contains("was judged")));
    assert_eq!(judged(&format!("{}It starts with\n{}", solution(), sentences(3))), (7, 2));
    assert_eq!(judged(&format!("{}And ends with\n{}", solution(), part(4..7, ARROW))), (7, 2));
    assert_eq!(
        verdict(&format!("{0}Move disk 1 from C to A\nOops:\n{0}", solution())),
        Verdict::Optimal
    );
    assert_eq!(judged(&format!("moves = {}\n{}", tuples(2), solution())), (2, 2));
    assert_eq!(judged(&format!("{{\"moves\": {}}}\n{}", tuples(2), tuples(5))), (2, 2));
    assert_eq!(judged(&format!("Like moves = [[1, 0, 1], ...]\n{}", solution())), (7, 2));
}

#[test]
fn the_choice_never_depends_on_which_list_grades_best() {
    let too_long = solution() + "Move disk 2 from C to A\n";
    let answer = format!("{}Or:\n{too_long}Or else:\n{OTHER_START}", solution());
    let verdict =
        |choice| grade_with(puzzle(3, "3"), Options::new().list(choice), &answer).verdict();
    assert_eq!(
        [ListChoice::First, ListChoice::Longest, ListChoice::Last].map(verdict),
        [Verdict::Optimal, Verdict::Illegal, Verdict::Unfinished]
    );
}

#[test]
fn a_last_resort_is_judged_only_without_another_list_of_three() {
    for resort in ["call {d} {a} {b}\n", "# {a} -> {b}\n", "then comes [{d}, {a}, {b}]\n"] {
        let with = |moves| judged(&(sentences(moves) + "Or:\n" + &part(0..7, resort))).0;
        assert_eq!((with(2), with(3)), (7, 3), "{resort}");
    }
    let traced = part(0..7, &format!("call {{d}} {{a}} {{b}}\n{SENTENCE}"));
    assert_eq!(verdict(traced.strip_suffix(&sentences(1)).unwrap()), Verdict::Unfinished);
}

#[test]
fn legal_moves_may_not_run_on_into_a_broken_one() {
    let (numbered, spanish) = (part(0..7, NUMBERED), part(0..7, SPANISH));
    let unclosed = tuples(7).replace(", ]", "");
    for answer in [
        format!("{numbered}8. Move disks 1 and 2 from C to A"),
        format!("{}Move disk 2 fr", solution()),
        solution().replace("Move disk 3", "Move disk 2 fro mB to A\nMove disk 3"),
        format!("{}C ->", part(0..7, ARROW)),
        format!("{}1,C,A ✓", part(0..7, "{d},{a},{b}\n")),
        format!("{}C A Done", part(0..7, "{a} {b}\n")),
        format!("{unclosed}, [2, 2, 0, 0]]"),
        format!("{unclosed}, [1, 2"),
        format!("moves = {unclosed}, oops]"),
        tuples(7).replace("[3,", "oops, [3,"),
        tuples(7).replace("[3,", "[2, 0, 2, 1],\n[3,"),
        tuples(7).replace("[[", "[\nnull,\n["),
        spanish.replace("Lleva el 3", "Lleva 3 de A a B\nLleva el 3"),
        format!("|Step|From|To|\n{}|8|C|?|", part(0..7, "|{i}|{a}|{b}|\n")),
        format!("disk,from,to\n{}1,,A", part(0..7, "{d},{a},{b}\n")),
    ] {
        assert_eq!(kind(&grade(3, &answer)), Some(FaultKind::StrayText), "{answer}");
    }
    for answer in [
        format!("{numbered}8. Done!"),
        format!("{numbered}8. Verify that each move is legal"),
        numbered.replace("5.", "Move 2 disks from B to C:\n5."),
        format!("moves = [{}]", part(0..7, "\"Paso {i}: {a} -> {b}\", ")),
        format!("{}Move count: 7", part(0..7, "Move {a} to {b}\n")),
        format!("{unclosed}\nThat solves it."),
        format!("{}3 2 1 on the last peg", written(&THREE_DISKS, "{a} {b}\n", "1,2,3")),
        format!(
            "1. Move 2 disks:\n{}2. {}3. Move 2 disks:\n{}",
            part(0..3, "- {a} -> {b}\n"),
            part(3..4, SENTENCE),
            part(4..7, "- {a} -> {b}\n")
        ),
    ] {
        assert_eq!(verdict(&answer), Verdict::Optimal, "{answer}");
    }
}

#[test]
fn an_unfinished_list_may_be_truncated() {
    let is_truncated = |answer: String| {
        let report = grade(3, &answer);
        report.is_truncated() && report.verdict() == Verdict::Unfinished
    };
    for end in ["...", "\n… and so on", "Move disk 1 fr", "Mo", "...\nMove disk 1 from A to C"] {
        assert!(is_truncated(sentences(4) + end), "{end}");
    }
    assert!(
        is_truncated(tuples(4).replace(" ]", " [1, 1"))
            && is_truncated(tuples(4).replace(" ]", ""))
    );
    assert!(is_truncated("1. A -> C\n2. A".into()) && is_truncated("1. A -> C\n2.".into()));
    for end in ["I give up.", "Press Enter to exit..."] {
        assert!(!grade(3, &(sentences(4) + end)).is_truncated(), "{end}");
    }
    assert!(!grade(3, &(solution() + "...")).is_truncated());
    assert!(grade(3, "<think>First the small disk").is_truncated());
}

#[test]
fn an_answer_is_clean_if_its_block_holds_only_moves() {
    let is_clean = |answer: &str| grade(3, &answer.replace("MOVES", &sentences(4))).is_clean();
    for answer in
        ["MOVES", "4\n```text\nMOVES```", "Hm.</think>MOVES", "So:<answer>MOVES</answer>\n"]
    {
        assert!(is_clean(answer), "{answer}");
    }
    for answer in [
        "",
        "Look: MOVES",
        "5\nMOVES",
        "MOVESNext",
        "<answer>MOVES</answer>Bye",
        "MOVES<think></think>",
        "<answer>MOVES-----\nMOVES</answer>",
    ] {
        assert!(!is_clean(answer), "{answer}");
    }
    assert!(is_clean("MOVESMove disk 3 from A to B"), "an illegal answer can be clean");
}

#[test]
fn strict_reading_allows_only_moves_and_a_right_count() {
    let strictly =
        |answer: String| grade_with(puzzle(3, "3"), Options::new().strict(true), &answer);
    assert!(
        strictly(format!("7\n{}Total moves: 7\n", part(0..7, "{i}. {a} -> {b}.\n\n"))).is_solved()
    );
    for stray in
        ["Hello", "6", "A -> C", "# note", "...", "[[3,2,1],[],[]]", "```", "Enter no. of disks: "]
    {
        for answer in [format!("{stray}\n{}", solution()), format!("{}{stray}\n", solution())] {
            assert_eq!(kind(&strictly(answer)), Some(FaultKind::StrayText), "{stray}");
        }
    }
}

#[test]
fn notes_name_what_was_passed_over() {
    let report = grade(
        3,
        "My way from A to C\nA -> C\nhmm\nnot A -> B\n\nnor B -> C\nnor C -> A\nA -> B\n4\n",
    );
    assert!(report.notes().concat().contains("4 and 6 to 7"), "{report}");
    assert!(
        report.notes().contains(&"line 9 gives a count of 4, but the list's length is 2".into())
    );
    assert_eq!(
        grade(3, &"A -> B\nwait, from B to A\nB -> A\n".repeat(5000)).notes(),
        [
            "lines 2, 5, 8, 11, 14, 17, 20, 23, 26, 29 and 4990 more name two pegs, but were not played"
        ]
    );
    assert_eq!(
        grade(4, "Move the small disk from A to C").notes(),
        ["line 1 describes its disk in words, which were not checked"]
    );
    let json = r#"{"count": "9", "moves": [{"from": "A", "to": "C", "why": {"a": 1}}]}"#;
    assert_eq!(grade(1, json).notes(), ["line 1 gives a count of 9, but the list's length is 1"]);
}

#[test]
fn floods_of_brackets_lists_and_headers_are_read_to_their_end() {
    for flood in
        ["[", "[\n", "{a:", "[1,0,2] x ", "from,to\nA,B\n```\n", "move ", " ", "9", "<answer>"]
    {
        let report = grade(3, &format!("{}\n<answer>{}", flood.repeat(20_000), solution()));
        assert_eq!(report.verdict(), Verdict::Optimal, "{flood}");
    }
}

#[test]
fn a_range_in_a_prompt_or_a_summary_is_no_move() {
    for prompt in
        ["Disks (1-10): ", "Enter a number from 1 to 8: ", "Size [1-20]? ", "Discos (1 a 9): "]
    {
        assert_eq!(verdict(&format!("{prompt}{}", solution())), Verdict::Optimal, "{prompt}");
        assert_eq!(
            verdict(&format!("{prompt}Move disk 1 from B to A\n{}", solution())),
            Verdict::Illegal,
            "{prompt}"
        );
    }
    let summary = "Summary:\n- Moves 1-3: A -> B\n- Move 4: A -> C\n- Moves 5-7: B -> C";
    assert_eq!(verdict(&(solution() + summary)), Verdict::Optimal);
}

#[test]
fn an_explanation_may_quote_a_finished_list_under_other_numbers() {
    let list = part(0..7, "{i}. Move disk {d} from {a} to {b}\n");
    let explained = |step| format!("{list}Why:\n1. Move two disks from A to B.\n2. {step}.\n");
    assert_eq!(verdict(&explained("Move disk 3 from A to C")), Verdict::Optimal);
    assert_eq!(verdict(&explained("Move disk 3 from C to B")), Verdict::Unreadable);
}

#[test]
fn the_lines_of_a_tree_are_bullets() {
    assert_eq!(
        verdict("├─ A -> C\n│  ├─ A -> B\n│  └─ C -> B\n├─ A -> C\n└─ B -> A\nB -> C\nA -> C"),
        Verdict::Optimal
    );
}

#[test]
fn a_look_back_at_earlier_positions_is_no_false_board() {
    let looking_back =
        |end| format!("{}We began at [[3, 2, 1], [], []]\nand end at {end}", solution());
    assert_eq!(grade(3, &looking_back("[[], [], [3, 2, 1]]")).first_false_board(), None);
    assert_eq!(grade(3, &looking_back("[[], [1], [3, 2]]")).first_false_board(), Some(7));
}

#[test]
fn a_correction_is_judged_although_the_draft_was_right() {
    assert_eq!(
        verdict(&format!("{}Corrected:\n{}", solution(), sentences(6))),
        Verdict::Unfinished
    );
    let wrong_row = "A→B, A→C, B→C, A→B, C→A.";
    assert_eq!(judged(&format!("{}So the answer is {wrong_row}", solution())), (5, 2));
}

#[test]
fn a_step_may_be_done_again() {
    let wrong_step = "5. Move disk 1 from B to C\nLet me redo step 5.\n";
    let all = part(0..7, NUMBERED);
    let (first, last) = all.split_at(all.find("5.").unwrap());
    let report = grade(3, &format!("{first}{wrong_step}{last}"));
    assert_eq!(report.verdict(), Verdict::Optimal);
    assert_eq!(report.notes(), ["line 5 names two pegs, but was not played"]);
}

#[test]
fn a_solution_may_be_followed_by_its_key_move() {
    let answer = format!("{}The key move is this one:\nMove disk 3 from A to C\n", solution());
    assert_eq!(verdict(&answer), Verdict::Optimal);
}

#[test]
fn a_few_other_moves_after_a_solution_leave_it_in_doubt() {
    let report = grade(3, &format!("{}Or start like this:\n{OTHER_START}", solution()));
    assert_eq!(kind(&report), Some(FaultKind::AmbiguousLists));
}
