//! What programs print beside their moves. Each is the textbook recursion, with its own print
//! statements and perhaps one slip, and is graded at several sizes as a class would be.

use hanoi_grade::hanoi_core::Puzzle;
use hanoi_grade::program::{Habits, explain, settle};
use hanoi_grade::{CauseKind, FaultKind, Grader, ListChoice, Options, Report, Verdict};

const SENTENCE: &str = "Move disk {n} from {a} to {c}\n";
const ARROW: &str = "{a} -> {c}\n";
const SPANISH: &str = "Mover disco {n} de {a} a {c}\n";
const PAIR: &str = "{a} {c}\n";
const WORDINGS: [&str; 4] = [SENTENCE, ARROW, SPANISH, PAIR];

const SIZES: [usize; 5] = [1, 2, 3, 4, 6];

type Stacks = [Vec<usize>; 3];

/// Draws the stacks of so many disks.
type Board = fn(&Stacks, usize) -> String;

/// In its texts, `{n}` is a call's number of disks, `{a}` its source, `{b}` its spare, `{c}` its
/// target and `{m}` its number of moves.
#[derive(Clone, Copy)]
struct Program {
    pegs: [&'static str; 3],
    /// The size of an example that it solves first, and what it prints after that.
    demonstration: Option<(usize, &'static str)>,
    before: &'static str,
    on_entry: &'static str,
    /// The statement for the larger disks, and the one for the smallest if that is another.
    line: &'static str,
    base_line: Option<&'static str>,
    board: Option<Board>,
    on_exit: &'static str,
    after: &'static str,
    slip: Slip,
}

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    None,
    LosesLastMove,
    SecondCall,
    BaseCaseTwice,
    EarlyBaseCase,
    ReturnsAfterFirstCall,
    AlwaysThreeDisks,
}

const PLAIN: Program = Program {
    pegs: ["A", "B", "C"],
    demonstration: None,
    before: "",
    on_entry: "",
    line: SENTENCE,
    base_line: None,
    board: None,
    on_exit: "",
    after: "",
    slip: Slip::None,
};

/// One tower being solved.
struct Solving {
    program: Program,
    disks: usize,
    stacks: Stacks,
    moves: usize,
    text: String,
}

impl Solving {
    fn new(program: Program, disks: usize) -> Self {
        let stacks = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
        Self { program, disks, stacks, moves: 0, text: String::new() }
    }

    fn print(&mut self, form: &str, n: usize, pegs: [usize; 3]) {
        let [a, b, c] = pegs.map(|peg| self.program.pegs[peg]);
        let line = form.replace("{a}", a).replace("{b}", b).replace("{c}", c);
        self.text += &line.replace("{n}", &n.to_string()).replace("{m}", &needed(n).to_string());
    }

    fn hanoi(&mut self, n: usize, [a, b, c]: [usize; 3]) {
        let slip = self.program.slip;
        if n == usize::from(slip == Slip::EarlyBaseCase) {
            return;
        }
        self.print(self.program.on_entry, n, [a, b, c]);
        self.hanoi(n - 1, [a, c, b]);
        if slip == Slip::ReturnsAfterFirstCall && n > 1 {
            return;
        }
        self.make_move(n, [a, b, c]);
        if slip == Slip::BaseCaseTwice && n == 1 {
            self.print(self.program.line, n, [a, b, c]);
        }
        self.hanoi(n - 1, if slip == Slip::SecondCall { [b, c, a] } else { [b, a, c] });
        self.print(self.program.on_exit, n, [a, b, c]);
    }

    fn make_move(&mut self, n: usize, [a, b, c]: [usize; 3]) {
        self.moves += 1;
        if self.program.slip == Slip::LosesLastMove && self.moves == needed(self.disks) {
            return;
        }
        let base_line = self.program.base_line.filter(|_| n == 1);
        self.print(base_line.unwrap_or(self.program.line), n, [a, b, c]);
        let disk = self.stacks[a].pop();
        self.stacks[c].extend(disk);
        if let Some(board) = self.program.board {
            self.text += &board(&self.stacks, self.disks);
        }
    }
}

impl Program {
    fn output(self, asked: usize) -> String {
        let disks = if self.slip == Slip::AlwaysThreeDisks { 3 } else { asked };
        let mut solving = Solving::new(self, disks);
        if let Some((example, heading)) = self.demonstration {
            let right = Self { demonstration: None, before: "", slip: Slip::None, ..self };
            solving.text = right.output(example) + heading;
        }
        solving.print(self.before, disks, [0, 1, 2]);
        solving.hanoi(disks, [0, 1, 2]);
        solving.print(self.after, disks, [0, 1, 2]);
        solving.text
    }

    fn reports(self) -> Vec<Report> {
        graded(&SIZES, Options::new(), |disks| self.output(disks))
    }

    #[track_caller]
    fn passes(self) {
        for (report, disks) in self.reports().iter().zip(SIZES) {
            assert_eq!(report.verdict(), Verdict::Optimal, "{report}\n{}", self.output(disks));
        }
    }

    /// Checks which sizes pass, and that each is found to have as many moves as were printed.
    #[track_caller]
    fn passes_only(self, sizes: &[usize], moves: fn(usize) -> usize) {
        for (report, disks) in self.reports().iter().zip(SIZES) {
            let found = (report.is_solved(), report.moves() as usize);
            assert_eq!(found, (sizes.contains(&disks), moves(disks)), "{}", self.output(disks));
        }
    }
}

fn needed(disks: usize) -> usize {
    (1 << disks) - 1
}

fn graded(sizes: &[usize], options: Options, output: impl Fn(usize) -> String) -> Vec<Report> {
    let grade = |run: usize, habits: Option<&Habits>| {
        let puzzle = Puzzle::classic(sizes[run]).unwrap();
        let grader = Grader::new(puzzle, options.clone().any_pegs(true));
        grader.grade_output(output(sizes[run]).as_bytes(), habits)
    };
    let mut reports: Vec<_> = (0..sizes.len()).map(|run| grade(run, None).unwrap()).collect();
    settle(&mut reports, |run, habits| grade(run, Some(habits))).unwrap();
    explain(&mut reports.iter_mut().collect::<Vec<_>>());
    reports
}

fn causes(reports: &[Report]) -> Vec<Option<CauseKind>> {
    reports.iter().map(|report| Some(report.cause()?.kind())).collect()
}

fn upright(stacks: &Stacks, disks: usize, gap: &str) -> String {
    let cell = |stack: &Vec<usize>, row: usize| stack.get(row).map_or(gap.into(), usize::to_string);
    let line = |row| stacks.each_ref().map(|stack| cell(stack, row)).join(" ") + "\n";
    (0..disks).rev().map(line).collect()
}

fn sideways(stacks: &Stacks, labels: [&str; 3], joint: &str) -> String {
    let line = |(label, stack): (&str, &Vec<usize>)| {
        let disks: Vec<_> = stack.iter().map(usize::to_string).collect();
        format!("{label}{}\n", disks.join(joint))
    };
    labels.into_iter().zip(stacks).map(line).collect()
}

/// Boards that are not read as positions.
const PICTURES: [Board; 5] = [
    |stacks, disks| upright(stacks, disks, "0"),
    |stacks, disks| upright(stacks, disks, "|") + "-----\nA B C\n",
    |stacks, disks| upright(stacks, disks, " "),
    |stacks, _| sideways(stacks, ["", "", ""], " "),
    |stacks, _| format!("{} {} {}\n", stacks[0].len(), stacks[1].len(), stacks[2].len()),
];

const POSITIONS: [Board; 3] = [
    |stacks, _| format!("{stacks:?}\n"),
    |stacks, _| sideways(stacks, ["p1:", "p2:", "p3:"], " "),
    |stacks, _| sideways(stacks, ["Tower A: ", "Tower B: ", "Tower C: "], ", "),
];

#[test]
fn boards_between_the_moves_are_never_played() {
    for board in PICTURES.into_iter().chain(POSITIONS).map(Some) {
        for line in WORDINGS {
            Program { line, board, ..PLAIN }.passes();
            Program { line, board, slip: Slip::SecondCall, ..PLAIN }.passes_only(&[1], needed);
        }
        Program { line: ARROW, pegs: ["1", "2", "3"], board, ..PLAIN }.passes();
    }
    let with_arrows: Board = |stacks, _| sideways(stacks, ["A: ", "B: ", "C: "], " -> ");
    Program { line: ARROW, board: Some(with_arrows), ..PLAIN }.passes();
}

#[test]
fn positions_alone_are_an_answer() {
    for board in POSITIONS.map(Some) {
        let program = Program { before: "Move all from {a} to {c}\n", line: "", board, ..PLAIN };
        program.passes();
        assert!(program.reports().iter().all(Report::is_of_positions));
    }
}

#[test]
fn no_move_is_made_up_from_pictures_alone() {
    for board in PICTURES.map(Some) {
        for before in ["", "Number of disks: ", "Move all disks from {a} to {c}\n"] {
            Program { before, line: "", board, ..PLAIN }.passes_only(&[], |_| 0);
        }
    }
}

#[test]
fn right_boards_do_not_make_up_for_wrong_moves() {
    for line in ["Move from {a} to {b}\n", "Mover de {a} a {b}\n"] {
        Program { line, board: Some(POSITIONS[0]), ..PLAIN }.passes_only(&[1], needed);
    }
}

#[test]
fn a_sign_off_is_text_at_every_size() {
    let sign_offs = [
        "Moved from {a} to {c}\n",
        "Tower moved: {a} -> {c}\n",
        "{a} -> {c}: {m} moves\n",
        "All {n} disks went from {a} to {c}\nTotal: {m}\n",
    ];
    for after in sign_offs {
        for line in [SENTENCE, ARROW, SPANISH, "Move from {a} to {c}\n"] {
            Program { line, after, ..PLAIN }.passes();
            let lossy = Program { line, after, slip: Slip::LosesLastMove, ..PLAIN };
            lossy.passes_only(&[], |disks| needed(disks) - 1);
        }
    }
}

#[test]
fn so_is_a_title_that_ends_like_a_move() {
    for before in [
        "Goal: {a} -> {c}\n",
        "Result: {a} -> {c}\n",
        "Example: B -> A\n",
        "From {a} to {c}\n",
        "Solving {n} ({a} -> {c}).\n",
    ] {
        for line in WORDINGS {
            Program { before, line, ..PLAIN }.passes();
        }
    }
}

#[test]
fn a_prompt_hides_no_false_move() {
    for line in [SENTENCE, ARROW, SPANISH] {
        let program = Program { line, ..PLAIN };
        let false_move = line.replace("{n}", "1").replace("{a}", "B").replace("{c}", "B");
        let output = |disks| format!("Discos: {false_move}{}", program.output(disks));
        assert!(!graded(&SIZES, Options::new(), output).iter().any(Report::is_solved), "{line}");
    }
}

#[test]
fn a_title_does_not_stand_in_for_a_lost_first_move() {
    let program = Program { line: PAIR, ..PLAIN };
    let output = |disks| format!("From A to C\n{}", &program.output(disks)["A C\n".len()..]);
    assert!(!graded(&SIZES, Options::new(), output).iter().any(Report::is_solved));
}

#[test]
fn any_prompts_may_be_glued_to_the_first_move() {
    let prompts = [
        "Disks: Source peg: Aux: Target: ",
        "Number of disks",
        "Enter n ",
        "Enter a number from 1 to 8: ",
        "From (A, B or C): To (A, B or C): ",
        "1. Solve\n2. Quit\nChoice: 请输入盘子数量：",
    ];
    for before in prompts {
        for line in WORDINGS.into_iter().chain(["move {a} to {c}\n", "{a}->{c}, "]) {
            Program { before, line, ..PLAIN }.passes();
            Program { before, line, slip: Slip::SecondCall, ..PLAIN }.passes_only(&[1], needed);
        }
    }
}

#[test]
fn a_prompt_may_run_into_a_trace_at_some_sizes_and_into_the_move_at_others() {
    let output = |disks| {
        let plan = if disks > 1 { "First the smaller disks.\n" } else { "" };
        format!(
            "Number of disks: {plan}{}Done: A -> C\n",
            Program { line: ARROW, ..PLAIN }.output(disks)
        )
    };
    assert!(graded(&SIZES, Options::new(), output).iter().all(Report::is_solved));
}

#[test]
fn a_prompt_alone_holds_no_move() {
    let program = Program { before: "Enter n ", line: PAIR, slip: Slip::EarlyBaseCase, ..PLAIN };
    program.passes_only(&[], |disks| needed(disks - 1));
}

#[test]
fn a_typo_in_one_of_two_statements_costs_nothing() {
    for (base_line, line) in [
        (SENTENCE, "Move disk {n} frm {a} to {c}\n"),
        (SENTENCE, "Move disk {n} from {a}to {c}\n"),
        ("Mvoe disk 1 from {a} to {c}\n", SENTENCE),
        ("Base case: move disk 1 from {a} to {c}\n", SENTENCE),
        (SPANISH, "Mueve el disco {n} de {a} hacia {c}\n"),
        (ARROW, SENTENCE),
    ] {
        let program = Program { base_line: Some(base_line), line, ..PLAIN };
        program.passes();
        Program { slip: Slip::SecondCall, ..program }.passes_only(&[1], needed);
    }
}

#[test]
fn a_trace_is_no_break_and_no_move() {
    for (on_entry, on_exit) in [
        ("entering\n", ""),
        ("hanoi({n}, {a}, {c}, {b})\n", "return\n"),
        ("move({n}, {a}, {c})\n", ""),
        ("{n} {a} {b} {c}\n", ""),
        ("Moving {n} disks from {a} to {c} using {b}\n", ""),
        ("Shifting from {a} to {c}\n", ""),
        ("", "Finished: {a} -> {c}\n"),
    ] {
        for line in [SENTENCE, ARROW, SPANISH] {
            let program = Program { on_entry, line, on_exit, ..PLAIN };
            program.passes();
            let lossy = Program { slip: Slip::LosesLastMove, ..program };
            lossy.passes_only(&[], |disks| needed(disks) - 1);
        }
    }
}

#[test]
fn a_trace_alone_has_no_moves() {
    for on_entry in ["called with {n} {a} {c} {b}\n", "n={n}, source={a}, target={c}, spare={b}\n"]
    {
        Program { on_entry, line: "", ..PLAIN }.passes_only(&[], |_| 0);
    }
}

#[test]
fn a_move_after_a_prompt_counts_whatever_peg_it_leaves() {
    let line = "Move disk {n} from {c} to {a}\n";
    Program { before: "Enter the number of disks: ", line, ..PLAIN }.passes_only(&[1], needed);
}

#[test]
fn an_example_after_the_answer_does_not_show_that_n_is_ignored() {
    let example = format!("Test:\n{}", PLAIN.output(3));
    let reports = graded(&SIZES, Options::new(), |disks| PLAIN.output(disks) + &example);
    assert_eq!(causes(&reports), [None; 5]);
}

#[test]
fn a_statement_that_says_each_move_again_is_an_echo() {
    Program { line: "Moving disk {n} from {a} to {c}\nMoved disk {n} from {a} to {c}\n", ..PLAIN }
        .passes();
    for line in
        ["Move disk 1 from {a} to {c}\n{a} -> {c}\n", "Check {a} -> {c}\nDisco 1 de {a} a {c}\n"]
    {
        let always_one = Program { line, ..PLAIN };
        assert!(always_one.reports()[1..].iter().all(|report| !report.is_solved()), "{line}");
    }
}

#[test]
fn no_statement_is_left_out_to_make_an_answer_right() {
    let twice = Program { base_line: Some(ARROW), slip: Slip::BaseCaseTwice, ..PLAIN };
    twice.passes_only(&[], |disks| needed(disks) + (1 << (disks - 1)));

    let and_a_wrong_one = Program { line: "{a} -> {c}\nMove from {a} to {b}\n", ..PLAIN };
    and_a_wrong_one.passes_only(&[], |disks| 2 * needed(disks));
}

#[test]
fn the_disk_of_a_learnt_wording_is_checked() {
    for line in ["Mover disco 1 de {a} a {c}\n", "Bewege Scheibe 1: {a} -> {c}\n"] {
        Program { line, ..PLAIN }.passes_only(&[1], needed);
    }
}

#[test]
fn the_list_after_a_demonstration_is_judged() {
    for demonstration in [(3, "Now yours:\n"), (3, "Now yours: "), (7, "-----\n")].map(Some) {
        for line in WORDINGS {
            let program = Program { demonstration, line, after: "Done\n", ..PLAIN };
            program.passes();
            Program { slip: Slip::SecondCall, ..program }.passes_only(&[1], needed);
        }
    }
}

#[test]
fn the_answer_after_a_demonstration_may_have_a_title_that_is_worded_as_a_move() {
    Program { demonstration: Some((3, "")), before: "From {a} to {c}\n", ..PLAIN }.passes();
}

#[test]
fn a_small_demonstration_needs_no_text_after_it() {
    for line in WORDINGS {
        Program { demonstration: Some((3, "")), line, ..PLAIN }.passes();
    }
}

#[test]
fn of_two_solutions_the_last_is_judged_unless_the_first_is_asked_for() {
    let wrong = Program { slip: Slip::LosesLastMove, ..PLAIN };
    let output = |disks| format!("One:\n{}Another:\n{}", PLAIN.output(disks), wrong.output(disks));
    assert!(!graded(&[2, 5], Options::new(), output).iter().any(Report::is_solved));
    let first = Options::new().list(ListChoice::First);
    assert!(graded(&[2, 5], first, output).iter().all(Report::is_solved));
}

#[test]
fn text_in_the_middle_of_a_solution_starts_no_list() {
    let output = |disks| {
        let largest = format!("Move disk {disks} ");
        PLAIN.output(disks).replace(&largest, &format!("Now the largest:\n{largest}"))
    };
    assert!(graded(&SIZES, Options::new(), output).iter().all(Report::is_solved));
}

#[test]
fn a_program_may_have_a_line_of_its_own_for_one_disk() {
    let output = |disks| if disks == 1 { "Disk 1: A -> C\n".into() } else { PLAIN.output(disks) };
    assert!(graded(&SIZES, Options::new(), output).iter().all(Report::is_solved));
}

#[test]
fn a_run_without_moves_sets_no_goal() {
    let picky = |disks| if disks < 3 { "Give 3 to 10: ".into() } else { PLAIN.output(disks) };
    let passed: Vec<_> =
        graded(&SIZES, Options::new(), picky).iter().map(Report::is_solved).collect();
    assert_eq!(passed, [false, false, true, true, true]);
}

#[test]
fn the_smallest_solution_sets_the_goal() {
    let swapped = Program { pegs: ["A", "C", "B"], ..PLAIN };
    let output = |disks| if disks % 2 == 0 { swapped.output(disks) } else { PLAIN.output(disks) };
    let passed: Vec<_> =
        graded(&SIZES, Options::new(), output).iter().map(Report::is_solved).collect();
    assert_eq!(passed, [true, false, true, false, false]);
}

#[test]
fn a_fixed_tower_passes_only_its_own_size_whatever_stands_between_its_moves() {
    for (on_entry, board) in [("entering\n", None), ("", Some(POSITIONS[0]))] {
        for line in WORDINGS {
            let program = Program { on_entry, line, board, slip: Slip::AlwaysThreeDisks, ..PLAIN };
            program.passes_only(&[3], |_| 7);
            assert_eq!(causes(&program.reports())[0], Some(CauseKind::IgnoresN));
        }
    }
}

#[test]
fn a_program_that_returns_early_does_not_ignore_n() {
    for on_entry in ["", "hanoi({n}, {a}, {c}, {b})\n"] {
        let program = Program { on_entry, slip: Slip::ReturnsAfterFirstCall, ..PLAIN };
        program.passes_only(&[1], |_| 1);
        assert_eq!(causes(&program.reports()), [None; 5]);
    }
}

#[test]
fn an_early_base_case_explains_why_one_disk_has_no_move() {
    let reports = Program { slip: Slip::EarlyBaseCase, ..PLAIN }.reports();
    assert_eq!(causes(&reports), [Some(CauseKind::BaseCase); 5]);
}

#[test]
fn moves_that_cannot_be_read_make_no_illegal_answer() {
    let program = Program { base_line: Some(SENTENCE), line: "Move disk {n} over\n", ..PLAIN };
    let report = program.reports().remove(1);
    let fault = report.fault().unwrap();
    assert_eq!((report.verdict(), fault.line()), (Verdict::Unreadable, Some(2)));
}

#[test]
fn a_report_knows_the_lines_of_the_moves() {
    let report = Program { before: "Hello\n", on_entry: "in\n", ..PLAIN }.reports().remove(1);
    assert_eq!(report.move_lines(), [4, 5, 7]);
}

/// With eleven disks, the output is over 4 MiB.
const VERBOSE: Program = Program {
    before: "Disks: ",
    line: "Move from {a} to {c}\n",
    board: Some(|stacks, disks| upright(stacks, disks, "0") + &"=".repeat(2100) + "\n"),
    on_exit: "Finished: {a} -> {c}\n",
    after: "Moved from {a} to {c}\n",
    ..PLAIN
};

#[test]
fn past_4_mib_an_output_is_read_by_the_same_habits() {
    assert!(VERBOSE.output(11).len() > 4 << 20);
    for (slip, moves) in [(Slip::None, 2047), (Slip::LosesLastMove, 2046)] {
        let program = Program { slip, ..VERBOSE };
        for sizes in [&[4, 11][..], &[11]] {
            let report =
                graded(sizes, Options::new(), |disks| program.output(disks)).pop().unwrap();
            assert_eq!((report.is_solved(), report.moves()), (slip == Slip::None, moves));
        }
    }
}

#[test]
fn a_list_that_starts_past_4_mib_is_too_long() {
    let output = |disks| format!("{0}Again\n{0}", VERBOSE.output(disks));
    let reports = graded(&[4, 11], Options::new(), output);
    assert!(reports[0].is_solved());
    assert_eq!(reports[1].fault().unwrap().kind(), FaultKind::TooLong);
}
