use hanoi_core::Puzzle;
use hanoi_grade::{FaultKind, Grader, Options, Verdict};

use crate::{SENTENCE, THREE_DISKS, grade, grade_with, kind, puzzle, solution, written};

/// The right list is accepted, and one with a move dropped or added is caught at that move.
pub fn assert_reads(grader: &Grader, header: &str, form: &str, labels: &str) {
    let report =
        |moves: &[_]| grader.grade_str(&format!("{header}{}", written(moves, form, labels)));
    let right = report(&THREE_DISKS);
    assert_eq!((right.verdict(), right.moves()), (Verdict::Optimal, 7), "{form:?}: {right}");
    let dropped = report(&[&THREE_DISKS[..2], &THREE_DISKS[3..]].concat());
    assert_eq!(
        (kind(&dropped), dropped.legal_moves()),
        (Some(FaultKind::LargerOnSmaller), 2),
        "{form:?}"
    );
    let added = report(&[&THREE_DISKS[..], &[(1, 0, 1)]].concat());
    assert_eq!((kind(&added), added.legal_moves()), (Some(FaultKind::EmptyPeg), 7), "{form:?}");
    if form.contains("{d}") {
        let misnamed = report(&[&THREE_DISKS[..6], &[(2, 0, 2)]].concat());
        assert_eq!(kind(&misnamed), Some(FaultKind::WrongDisk), "{form:?}");
    }
}

fn assert_all_read(header: &str, forms: &[&str]) {
    let grader = Grader::new(puzzle(3, "3"), Options::new());
    for form in forms {
        for labels in ["A,B,C", "a,b,c", "0,1,2", "1,2,3", "Left,Middle,Right"] {
            assert_reads(&grader, header, form, labels);
        }
    }
}

#[test]
fn sentences() {
    assert_all_read(
        "",
        &[
            SENTENCE,
            "MOVE DISC {d} FROM POST {a} ONTO POST {b}!\n",
            "Take the top disk from the {a} peg to the {b} peg.\n",
            "Moving ring #{d} from “{a}” to “{b}”\n",
            "Disk no. {d} slides from stack_{a} to stack_{b}\n",
            "Disk-{d} is moved from source rod {a} to target rod {b}\n",
            "Move a disk from {a} to {b}\n",
            "Move disk of size {d} from {a} (source) to {b} (destination)\n",
            "Move {d} disk from {a} to {b}\n",
            "Move the smallest free disk (disk {d}) from {a} to {b}, using the other as a spare\n",
            "Move disk [{d}] from [{a}] to [{b}]\n",
            "Move disk <{d}> from <{a}> to <{b}>\n",
            "Move D{d} from peg {a} to peg {b}\n",
            "Move disk {d} {a} to {b}\n",
            "Move from {a} to {b} (disk {d})\n",
            "Move tower {a} to tower {b}\n",
            "{a} to {b}\n",
            "Move disk {d} from stand {a} to stand {b}\n",
            "Move {i} --> {a} to {b}\n",
            "Move {d}th disk from {a} back to {b}\n",
            "Move disk {d} of 3 from peg: {a} to peg: {b}\n",
            "From {a} to {b} move disk {d}\n",
            "### Step {i}: Move disk {d} from {a} to {b}\nGood.\n",
            "Slide from {a} to {b}\n",
            "[{i}] Move disk {d} (the top one) from {a} to {b}\n",
            "disk={d} from={a} to={b}\n",
            "Disk: {d}, From: {a}, To: {b}\n",
            "Move disk {d} from {a} to {b}. ",
            "Move disk {d} from {a} to {b}, then ",
            "Move disk {d} from {a} to {b} ",
        ],
    );
}

#[test]
fn arrows() {
    assert_all_read(
        "",
        &[
            "{a}->{b}\n",
            "{b} <- {a}\n",
            "${b} \\leftarrow {a}$\n",
            "{a} ==> {b}; ",
            "{a}→{b} ",
            "Peg {a} --> Peg {b}\n",
            "{d} {a} -> {b}\n",
            "Move disk {d}: {a} -> {b}\n",
            "Move a disk: {a} -> {b}\n",
            "Disk {d} from {a} -> {b}\n",
            "{a} -> {b} (disk {d})\n",
            "${a} \\to {b}$\n",
            "${a} \\rightarrow {b}$\n",
            "Step {i} -> disk {d} -> {a} -> {b}\n",
        ],
    );
}

#[test]
fn bare_fields() {
    assert_all_read(
        "",
        &[
            "{a} {b}\n",
            "{a},{b}\n",
            "move {d} {a} {b}\n",
            "[{i}] {a} {b}\n",
            "{a}-{b}\n",
            "{a} > {b}\n",
            "{a} {b}, ",
            "{d}\t{a}\t{b}\n",
            "\"{d}\";\"{a}\";\"{b}\";;\n;;;;\n",
            ",{d},{a},{b}\n",
            "| {d} | {a} | {b} |\n",
        ],
    );
}

#[test]
fn brackets() {
    assert_all_read(
        "[",
        &[
            "[{d},{a},{b}],",
            "[{d}.0, \"{a}\", \"{b}\"], ",
            "('{a}', '{b}'),\n",
            "{{a}, {b}} ",
            "[{d}, {a}, {b}], // from {b} to {a}\n",
            "[{d}, {a}, {b}], /* {b} -> {a} */\n",
            "[\n  {d},\n  \"{a}\",\n  \"{b}\"\n],\n",
            "move({a}, {b}).\n",
            "{'to': '{b}', 'from': '{a}'}, ",
            "{\n  \"step\": {i},\n  \"diskId\": {d},\n  \"state\": [[3, 2], [], [1]],\n  \"from_peg\": \"{a}\",\n  \"to_peg\": \"{b}\"\n},\n",
        ],
    );
}

#[test]
fn tables() {
    assert_all_read("to;from;disk\n", &["{b};{a};{d}\n"]);
    assert_all_read("> disk,from,to\n", &["> {d},{a},{b}\n"]);
    assert_all_read(
        "My moves,,\n\n\"step\",\"source_peg\",\"target_peg\"\n",
        &["{i},{a},{b}\n,,\n"],
    );
    assert_all_read("state,disk,from,to\n", &["\"3,2,1\",{d},{a},{b},7 8 9\n"]);
    assert_all_read("#\tDisk moved\tFrom peg\tTo peg\n", &["{i}\tDisk {d}\tPeg {a}\tPeg {b}\n"]);
    assert_all_read("Step  Disk  From  To\n", &["  {i}    {d}     {a}     {b}\n"]);
    assert_all_read("#  Disk  From  To\n", &["{i}    {d}     {a}     {b}\n"]);
    assert_all_read(
        "| Move | Disk | From | To | After |\n|--:|---|---|---|---|\n",
        &["| {i} | {d} | **{a}** | {b} | [3, 2] [] [1] |\n"],
    );
    assert_all_read(
        "| Step | Action |\n|---|---|\n",
        &["| {i} | Move disk {d} from {a} to {b} |\n", "| {i} | {a} → {b} |\n"],
    );
}

#[test]
fn tables_with_both_pegs_in_one_cell() {
    assert_all_read("| Step | Disk | From → To |\n|-|-|-|\n", &["| {i} | {d} | {a} → {b} |\n"]);
    assert_all_read("| Move | Disk |\n|-|-|\n", &["| {a} to {b} | {d} |\n"]);
}

#[test]
fn step_numbers_and_bullets_before_every_notation() {
    for lead in [
        "{i}. ",
        "{i}) ",
        "({i}) ",
        "#{i}: ",
        "- ",
        "* ",
        "• ",
        "> ",
        "Step {i}: ",
        "Step {i} - ",
        "**Move {i}:** ",
    ] {
        for form in [SENTENCE, "{a} -> {b}\n", "{a} {b}\n", "{d},{a},{b}\n", "[{d}, {a}, {b}]\n"] {
            assert_all_read("", &[&format!("{lead}{form}")]);
        }
    }
}

#[test]
fn prompts_and_titles_before_every_notation() {
    for header in [
        "Enter no. of disks: ",
        "How many rings to move? ",
        "# Tower of Hanoi\n\nPart 2\nThank you\n",
        "n = 3\n7\n",
        "Disks: 3 2 1\n",
    ] {
        assert_all_read(header, &[SENTENCE, "{a} -> {b}\n", "{a} {b}\n", "({a}, {b})\n"]);
    }
}

#[test]
fn any_prompt_may_be_glued_to_a_bare_move() {
    for form in ["{a} {b}\n", "{d} {a} {b}\n"] {
        let list = written(&THREE_DISKS, form, "1,2,3");
        assert_eq!(grade(3, &format!("Anzahl der Scheiben: {list}")).verdict(), Verdict::Optimal);
    }
}

#[test]
fn boards_between_moves() {
    for board in [
        "[[3, 2], [], [1]]",
        "[3,2] [1] []",
        "A: [3, 2, 1]\nB: [2, 1]\nC: [3, 1]",
        "A: 3 2 1 | B: | C:",
        "  A -> [3, 2]",
        "A 3\nB 2\nC 1",
    ] {
        assert_all_read(
            "",
            &[&format!("{SENTENCE}{board}\n"), &format!("{{a}} -> {{b}}\n{board}\n")],
        );
    }
}

#[test]
fn a_move_may_be_spread_over_8_kib_and_no_more() {
    let with =
        |blanks| grade(1, &format!("Move disk 1 from A{}to C", " ".repeat(blanks))).is_solved();
    assert_eq!((with((8 << 10) - "Move disk 1 from Ato C".len()), with(16 << 10)), (true, false));
}

#[test]
fn colour_codes() {
    assert_all_read("", &["\x1b[1;32mMove disk {d}\x1b[0m from \x1b[31m{a}\x1b[0m to {b}\n"]);
}

#[test]
fn templates() {
    for (template, form) in [
        ("{step}ª: disco {disk} de {from} a {to}", "{i}ª: DISCO  {d} de {a} a {b}.\n"),
        ("{to} <- {from}", "{i}. **{b} <- {a}**\n"),
        ("{from}{to}", "{a}{b}\n"),
        ("把{disk}从{from}移到{to}", "把{d}从{a}移到{b}\n"),
        ("{to} {from}", "{b} {a}\n"),
    ] {
        let options = Options::new().template(&template.parse().unwrap()).unwrap();
        assert_reads(&Grader::new(puzzle(3, "3"), options), "<answer>", form, "A,B,C");
    }
    assert!(Options::new().template(&"{disk} to {to}".parse().unwrap()).is_err());
}

#[test]
fn line_ends_and_encodings() {
    let text = format!("Lösung\n{}", solution());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 6] = [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        format!("\u{FEFF}{}", text.trim_end()).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        text.chars().map(|latin_1| latin_1 as u8).collect(),
    ];
    let grader = Grader::new(Puzzle::classic(3).unwrap(), Options::new());
    for file in files {
        assert_eq!(grader.grade(&file[..]).unwrap(), grader.grade_str(&text));
    }
}

#[test]
fn plans_and_prose_are_not_moves() {
    for prose in [
        "Move 2 disks from A to B.",
        "Move the top 2 disks (disk 1 and disk 2) from A to B",
        "Move disk 1 and disk 2 from A to B",
        "Move n-1 from A to B, then move the nth disk from A to C.",
        "We are moving them from peg A to peg C.",
        "The goal is to move the tower from A to C.",
        "They are stacked from largest to smallest, and numbered 1 to 3.",
        "The disks are numbered from 1 to 3.",
        "Move 2 disks: A -> B",
        "The smallest goes A -> C -> B.",
        "Total -> 7",
        "We can't move disk 3 from A to C yet.",
        "Solution from A to C:",
        "We have to get from A to C somehow.",
        "# Move disk 3 from A to C",
    ] {
        for form in [SENTENCE, "{a} -> {b}\n"] {
            let report = grade(
                3,
                &format!(
                    "{prose}\n{}That is all.\n{prose}\n",
                    written(&THREE_DISKS, form, "A,B,C")
                ),
            );
            assert_eq!((report.verdict(), report.lists()), (Verdict::Optimal, 1), "{prose}");
        }
    }
}

#[test]
fn pegs_may_be_named_like_the_grammars_own_words() {
    for names in [
        "from,via,to",
        "source,spare,target",
        "tower,rod,peg",
        "Peg1,Peg2,Peg3",
        "disk,move,the",
        "C,B,A",
        "3,1,2",
    ] {
        for form in
            [SENTENCE, "Move disk from {a} to {b}\n", "{a} -> {b}\n", "{a} {b}\n", "{d},{a},{b}\n"]
        {
            let report =
                grade_with(puzzle(3, names), Options::new(), &written(&THREE_DISKS, form, names));
            assert_eq!(report.verdict(), Verdict::Optimal, "{names} {form}: {report}");
        }
    }
}
