//! Wordings that no grammar lists, numbers with no name, and pegs with other names.

use hanoi_grade::{FaultKind, Grader, Options, Verdict};

use crate::notations::assert_reads;
use crate::{SENTENCE, THREE_DISKS, classic, grade, grade_with, kind, puzzle, solution, written};

#[test]
fn a_wording_is_learnt_in_any_language_also_behind_a_prompt() {
    let grader = Grader::new(puzzle(3, "3"), Options::new());
    for prompt in ["", "Combien de disques ? ", "n = 3 > "] {
        for (form, labels) in [
            ("Déplacer l'anneau {d} de {a} à {b}\n", "A,B,C"),
            ("Mova o disco {d} da torre {a} para a torre {b}.\n", "1,2,3"),
            ("Ход {i}: диск {d} со стержня {a} на {b}\n", "0,1,2"),
            ("第{i}步：把{d}号盘从{a}移到{b}\n", "A,B,C"),
            ("円盤{d}を{a}から{b}へ、", "A,B,C"),
            ("Sposta {d} da Torre{a} a Torre{b}\n  | | |\n", "A,B,C"),
            ("{\"Scheibe\": {d}, \"von\": \"{a}\", \"nach\": \"{b}\"}\n", "A,B,C"),
            ("{i};{d};{a};{b}\n", "A,B,C"),
            ("{a}{b} ", "A,B,C"),
            ("dst={b} src={a}\n", "A,B,C"),
            ("{b} receives disk {d} from {a}\n", "A,B,C"),
            ("移动{a}->{b}\n", "A,B,C"),
            ("Move disk {d} from {a} to empty peg {b}\n", "A,B,C"),
            ("Move disk {d}, now on {a}, to {b}\n", "A,B,C"),
            ("{a} ~~> {b}\n", "left,middle,right"),
        ] {
            assert_reads(&grader, prompt, form, labels);
        }
    }
}

#[test]
fn a_learnt_number_that_is_called_the_disk_is_always_checked() {
    let answer = written(&THREE_DISKS, "Shift disk 1 between {a} and {b}\n", "A,B,C");
    assert_eq!(kind(&grade(3, &answer)), Some(FaultKind::WrongDisk));
}

#[test]
fn a_base_case_may_have_a_wording_of_its_own() {
    let line = |step: &(usize, usize, usize)| {
        let form =
            if step.0 == 1 { "Mueve el menor de {a} a {b}\n" } else { "Mueve {d} de {a} a {b}\n" };
        written(&[*step], form, "A,B,C")
    };
    let answer: String = classic(4, 0, 2).iter().map(line).collect();
    assert_eq!(grade(4, &answer).verdict(), Verdict::Optimal);
    assert_eq!(kind(&grade(4, &answer.replace("Mueve 4", "Mueve 3"))), Some(FaultKind::WrongDisk));
}

#[test]
fn the_learnt_wording_is_a_template_that_reads_one_line() {
    let report = grade(3, &written(&THREE_DISKS, "{{i}} Ziehe {d} von {a} nach {b}\n", "A,B,C"));
    let wording = report.wording().unwrap();
    assert_eq!(wording, "{{{step}}} Ziehe {disk} von {from} nach {to}");
    let options = Options::new().template(&wording.parse().unwrap()).unwrap();
    assert!(grade_with(puzzle(1, "3"), options, "{1} Ziehe 1 von A nach C").is_solved());
}

#[test]
fn it_takes_three_lines_close_enough_together_to_learn() {
    let with = |lines: usize, gap: usize| {
        let form = format!("von {{a}} nach {{b}}\n{}", "~\n".repeat(gap));
        grade(2, &written(&classic(2, 0, 2)[..lines], &form, "A,B,C")).moves()
    };
    assert_eq!([with(3, 31), with(3, 32), with(2, 0)], [3, 0, 0]);
}

#[test]
fn the_other_order_is_never_tried_and_a_tie_is_never_broken() {
    assert_eq!(
        grade(3, &written(&THREE_DISKS, "nach {b} von {a}\n", "A,B,C")).verdict(),
        Verdict::Illegal
    );
    let with_spare: Vec<_> =
        THREE_DISKS.iter().map(|&(_, from, to)| (3 - from - to, from, to)).collect();
    let report = grade(3, &written(&with_spare, "von {a} über {d} nach {b}\n", "0,1,2"));
    assert_eq!(kind(&report), Some(FaultKind::AmbiguousPegs));
    assert!(report.to_string().contains("template"), "{report}");
}

#[test]
fn plans_and_denials_are_never_learnt() {
    for form in [
        "Move {d} disks from {a} to {b}\n",
        "Do not ever move disk {d} from {a} to {b}\n",
        "What leaves {a} can't land on {b}\n",
    ] {
        assert_eq!(
            kind(&grade(3, &written(&THREE_DISKS, form, "A,B,C"))),
            Some(FaultKind::NoMoves),
            "{form}"
        );
    }
}

#[test]
fn a_generated_prompt_that_is_only_echoed_has_no_moves() {
    let mut generator = hanoi_core::generate::Generator::default();
    for variant in ["classic", "cyclic", "adjacent", "star"] {
        generator.variant = Some(variant.parse().unwrap());
        for row in generator.rows(4).unwrap() {
            let report = grade_with(row.puzzle().clone(), Options::new(), &row.prompt());
            assert_eq!(report.verdict(), Verdict::Unreadable, "{report}");
        }
    }
}

#[test]
fn with_no_moves_the_report_quotes_the_line_most_like_one() {
    for (answer, line, advice) in [
        ("Hello\nvon A nach C\nBye", Some(2), "three lines alike"),
        ("Hello\nMove 3 disks from A to C", Some(2), "not one disk's move"),
        ("1\n2\n1\n3\n1\n2\n1\n", Some(1), "write each as"),
        ("A\0 \0C\0", Some(1), "UTF-16"),
        (" \n", None, "empty"),
        ("<reasoning>A -> C", None, "thinking"),
    ] {
        let report = grade(3, answer);
        assert_eq!(
            (kind(&report), report.fault().unwrap().line()),
            (Some(FaultKind::NoMoves), line),
            "{answer}"
        );
        assert!(
            report.to_string().contains(advice) && !report.to_string().contains("--"),
            "{report}"
        );
    }
}

#[test]
fn a_number_with_no_name_is_checked_if_it_is_the_disk() {
    let grader = Grader::new(puzzle(3, "3"), Options::new());
    for (header, form) in [
        ("", "{d}: {a} -> {b}\n"),
        ("", "{i}. {a} -> {b} ({d})\n"),
        ("", "{d}:{a}→{b} "),
        ("", "Disco {d}: {a} -> {b}\n"),
        ("", "{d}号盘:{a}->{b}\n"),
        ("", "{a} -> {b} (disco {d})\n"),
        ("", "Move {d}, from {a} to {b}\n"),
        ("", "{d}) {a} {b}\n"),
        ("", "{\"which\": {d}, \"from\": \"{a}\", \"to\": \"{b}\"}\n"),
        ("", "{\"tool\": \"move\", \"input\": {\"d\": {d}, \"from\": \"{a}\", \"to\": \"{b}\"}}\n"),
        ("size,from,to\n", "{d},{a},{b}\n"),
        ("#,from,to,weight\n", "{i},{a},{b},{d}\n"),
    ] {
        assert_reads(&grader, header, form, "A,B,C");
        assert_reads(&grader, header, form, "1,2,3");
    }
}

#[test]
fn other_numbers_are_steps_or_are_passed_over_with_a_note() {
    let notes = |numbers: [usize; 7]| {
        let moves: Vec<_> = numbers
            .iter()
            .zip(THREE_DISKS)
            .map(|(&number, (_, from, to))| (number, from, to))
            .collect();
        let report = grade(3, &written(&moves, "{d}. {a} -> {b}\n", "A,B,C"));
        assert_eq!(report.verdict(), Verdict::Optimal, "{numbers:?}");
        report.notes().len()
    };
    assert_eq!([notes([7, 6, 5, 4, 3, 2, 1]), notes([1, 2, 3, 1, 1, 2, 3])], [0, 0]);
    assert_eq!([notes([1; 7]), notes([10, 20, 30, 40, 50, 60, 70])], [1, 1]);
}

#[test]
fn disks_may_count_from_zero_but_not_strictly() {
    let answer =
        written(&THREE_DISKS.map(|(disk, from, to)| (disk - 1, from, to)), SENTENCE, "A,B,C");
    assert_eq!(grade(3, &answer).notes(), ["the disks were read as counting from 0"]);
    assert_eq!(grade(3, &answer).verdict(), Verdict::Optimal);
    let strictly = grade_with(puzzle(3, "3"), Options::new().strict(true), &answer);
    assert_eq!(kind(&strictly), Some(FaultKind::WrongDisk));
}

#[test]
fn textbook_words_stand_for_the_start_the_goal_and_the_third_peg() {
    let grader = Grader::new(puzzle(3, "3"), Options::new());
    for form in [SENTENCE, "{a} -> {b}\n", "{a} {b}\n", "{d},{a},{b}\n", "von {a} nach {b}\n"] {
        assert_reads(&grader, "", form, "source,auxiliary,destination");
        assert_reads(&grader, "", form, "SRC,TEMP,DST");
    }
    let from_b = puzzle(1, "3").with_start("/1/".parse().unwrap()).unwrap();
    assert!(grade_with(from_b, Options::new(), "start -> end").is_solved());
}

#[test]
fn with_any_pegs_a_list_names_its_pegs_and_chooses_its_goal() {
    let any = |disks, pegs, answer: &str| {
        grade_with(puzzle(disks, pegs), Options::new().any_pegs(true), answer)
    };
    for labels in ["C,A,B", "2,1,3", "10,20,30", "red,green,blue", "甲,乙,丙"] {
        for form in
            [SENTENCE, "{a} -> {b}\n", "Lleva {d} de {a} hasta {b}\n", "Move disk {d} to {b}\n"]
        {
            let verdict = |moves| any(3, "3", &written(moves, form, labels)).verdict();
            assert_eq!(
                (verdict(&THREE_DISKS), verdict(&THREE_DISKS[..6])),
                (Verdict::Optimal, Verdict::Unfinished),
                "{labels} {form}"
            );
        }
    }
    let longer = any(1, "3", "X -> Y\nY -> Z");
    assert_eq!((longer.verdict(), longer.first_detour()), (Verdict::Solved, Some(1)));
    assert_eq!(any(1, "3", "X -> Y\nY -> X").verdict(), Verdict::Unfinished);
    assert_eq!(kind(&any(3, "3", "P Q\nP R\nP S")), Some(FaultKind::NoSuchPeg));
    assert_eq!(any(3, "4", "P Q\nP R\nP S\nR S\nQ S").verdict(), Verdict::Optimal);
    assert_eq!(
        any(2, "3", "x y\nx y").to_string().split(';').next(),
        Some("illegal: move 2 on line 2: disk 2 cannot go on disk 1")
    );
}

#[test]
fn only_so_many_strange_labels_are_told_apart() {
    let after = |strangers: usize| {
        let prose: String = (0..strangers / 2)
            .map(|word| format!("x{0} -> y{0}\n", "z".repeat(word + 1)))
            .collect();
        grade_with(
            puzzle(1, "3"),
            Options::new().any_pegs(true),
            &format!("{prose}<answer>Move disk 1 from red to blue"),
        )
    };
    assert_eq!((kind(&after(62)), kind(&after(64))), (None, Some(FaultKind::NoSuchPeg)));
}

#[test]
fn the_next_smallest_disk_is_not_the_smallest_in_any_case() {
    for name in ["next smallest", "Next Smallest", "NEXT SMALLEST"] {
        let answer = solution().replace("disk 2", &format!("the {name} disk"));
        assert_eq!(grade(3, &answer).verdict(), Verdict::Optimal, "{name}");
    }
}

#[test]
fn a_peg_that_is_named_twice_is_read_by_its_label() {
    let labels = "the left stick (A),the middle stick (B),the right stick (C)";
    assert_eq!(grade(3, &written(&THREE_DISKS, SENTENCE, labels)).verdict(), Verdict::Optimal);
}

#[test]
fn a_count_before_the_moves_on_their_line_is_no_disk() {
    let answer = format!("7 moves: {}", written(&THREE_DISKS, "{a}->{b} ", "A,B,C"));
    assert_eq!(grade(3, &answer).verdict(), Verdict::Optimal);
}

#[test]
fn a_disk_that_is_never_the_right_one_fails_in_any_language() {
    for form in [
        "Move disk <number> from {a} to {b}\n",
        "Mover disco 1 de {a} a {b}\n",
        "Bewege Scheibe 1 von {a} nach {b}\n",
        "Переместить диск 1 с {a} на {b}\n",
    ] {
        let report = grade(3, &written(&THREE_DISKS, form, "A,B,C"));
        assert_eq!(kind(&report), Some(FaultKind::WrongDisk), "{form}");
    }
}

#[test]
fn a_number_before_the_word_disk_is_a_count_or_the_disk() {
    let verdict = |moves: &[_], form| grade(3, &written(moves, form, "A,B,C")).verdict();
    assert_eq!(verdict(&THREE_DISKS, "Move 1 disk from {a} to {b}\n"), Verdict::Optimal);
    let mut wrong = THREE_DISKS;
    wrong[5].0 = 3;
    for form in ["Move {d} disk from {a} to {b}\n", "Move the {d}th disk to {b}\n"] {
        assert_eq!(verdict(&THREE_DISKS, form), Verdict::Optimal, "{form}");
        assert_eq!(verdict(&wrong, form), Verdict::Illegal, "{form}");
    }
}
