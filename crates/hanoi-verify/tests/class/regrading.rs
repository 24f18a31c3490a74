//! Grading into a folder that has results already.

use std::fs;
use std::process::Output;

use crate::{Desk, SOLVER, refusal, remarks};

const ROSTER: &str =
    "Student,ID,Section,Hanoi (55)\n Points Possible,,,10\nAda,1,S,\nBo,2,S,\nCy,3,S,\n";
const WITH_ROSTER: [&str; 4] = ["--roster", "roster.csv", "--column", "Hanoi"];

/// It passes one of four runs.
const QUARTER: &str = "echo 'A -> C'";

/// Ada has passed and Bo has not, under these flags.
fn graded(flags: &[&str]) -> Desk {
    let desk = Desk::with(&[("ada_1_11_h.sh", SOLVER), ("bo_2_12_h.sh", QUARTER)]);
    desk.write("roster.csv", ROSTER);
    desk.grade(&[&["class", "1-4"], flags].concat());
    desk
}

fn hand_in(desk: &Desk, name: &str, text: &str, flags: &[&str]) -> Output {
    desk.write(name, text);
    desk.grade(&[&[name, "1-4"], flags].concat())
}

fn imported(desk: &Desk) -> Vec<String> {
    let score = |line: &str| line.rsplit(',').next().unwrap().to_owned();
    desk.read("out/import.csv").lines().skip(2).map(score).collect()
}

fn edit(desk: &Desk, old: &str, new: &str) {
    let text = desk.read("out/gradebook.csv");
    assert!(text.contains(old), "{text}");
    desk.write("out/gradebook.csv", text.replace(old, new));
}

fn feedback_files(desk: &Desk) -> Vec<String> {
    let files = fs::read_dir(desk.path("out/feedback")).unwrap().flatten();
    let mut names: Vec<_> = files.map(|file| file.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn late_students_join_the_others_whose_edits_stay() {
    let desk = graded(&WITH_ROSTER);
    edit(&desk, "ada,1,4,4,10,", "ada,1,4,4,9.5,");
    desk.write("out/feedback/ada_1.txt", "Well done, but late.");
    hand_in(&desk, "cy_3_13_h.sh", QUARTER, &WITH_ROSTER);
    let output = hand_in(&desk, "boroe_LATE_2_14_h.sh", SOLVER, &WITH_ROSTER);
    assert!(output.status.success());
    assert_eq!(desk.rows(), ["ada,1,4,4,9.5,", "boroe,2,4,4,10,", "cy,3,1,4,2.5,unfinished"]);
    assert_eq!(imported(&desk), ["9.5", "10", "2.5"]);
    assert_eq!(feedback_files(&desk), ["ada_1.txt", "boroe_2.txt", "cy_3.txt"]);
    assert_eq!(desk.read("out/feedback/ada_1.txt"), "Well done, but late.");
}

#[test]
fn in_moodle_a_student_does_not_take_the_row_of_a_group_with_their_id() {
    let desk = Desk::with(&[("Team A_3_assignsubmission_file_h.sh", SOLVER)]);
    desk.grade(&["class", "1-4"]);
    hand_in(&desk, "Cy A_3_assignsubmission_file_h.sh", SOLVER, &[]);
    hand_in(&desk, "Cy Roe_3_assignsubmission_file_h.sh", QUARTER, &[]);
    assert_eq!(desk.rows(), ["Team A,3,4,4,100,", "Cy Roe,3,1,4,25,unfinished"]);
    assert_eq!(feedback_files(&desk), ["Cy Roe_3.txt", "Team A_3.txt"]);
}

#[test]
fn a_student_without_an_id_is_matched_by_name() {
    let desk = graded(&WITH_ROSTER);
    hand_in(&desk, "bo.sh", SOLVER, &WITH_ROSTER);
    assert_eq!(imported(&desk), ["10", "10", ""]);
    for text in ["", SOLVER] {
        hand_in(&desk, "=Ann; -x.sh", text, &WITH_ROSTER);
    }
    assert_eq!(desk.rows(), ["ada,1,4,4,10,", "bo,2,4,4,10,", "'=Ann;' -x,,4,4,10,"]);
    assert_eq!(feedback_files(&desk), ["=Ann; -x.txt", "ada_1.txt", "bo_2.txt"]);
}

#[test]
fn the_roster_outranks_a_row_whose_id_was_misread() {
    let desk = graded(&WITH_ROSTER);
    edit(&desk, "bo,2,", "team,7,");
    let remarks = remarks(hand_in(&desk, "team_7_3_13_h.sh", SOLVER, &WITH_ROSTER));
    assert_eq!(imported(&desk), ["10", "", "10"]);
    assert!(remarks.contains("no new score for team: no row"), "{remarks}");
}

#[test]
fn a_namesake_takes_nobodys_row_or_feedback() {
    let desk = graded(&[]);
    for name in ["ada_5_15_h.sh", "ada.sh", "ADA.sh", "ADA.sh"] {
        hand_in(&desk, name, "", &[]);
    }
    let rows = desk.rows();
    assert_eq!(rows[0], "ada,1,4,4,100,");
    assert_eq!(rows.len(), 5, "{rows:?}");
    let files = ["ADA-2.txt", "ada.txt", "ada_1.txt", "ada_5.txt", "bo_2.txt"];
    assert_eq!(feedback_files(&desk), files);
}

#[test]
fn a_gradebook_opens_however_a_spreadsheet_has_saved_it() {
    let edited = "Marks;;;\r\nid;Student;passed;of;score;problem;remark\r\n\
                  3;Cyrène;0;4;7,5;no-program;-2 late\r\n2;bo;1;4;10;;asked\r\n;;;;;;\r\n";
    let western: Vec<_> = edited.chars().map(|letter| letter as u8).collect();
    let with_tabs = format!("\u{FEFF}{}", edited.replace(';', "\t"));
    let utf16: Vec<_> = with_tabs.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let semicolons = "\u{FEFF}Marks;;;\r\nid;Student;passed;of;score;problem;remark;reason\r\n\
                      3;Cyrène;0;4;7,5;no-program;-2 late;\r\n2;bo;1;4;2,5;unfinished;asked;";
    let commas = "\u{FEFF}Marks,,,\r\nid,Student,passed,of,score,problem,remark,reason\r\n\
                  3,Cyrène,0,4,\"7,5\",no-program,-2 late,\r\n2,bo,1,4,\"2,5\",unfinished,asked,";
    for (saved, start) in [(edited.into(), semicolons), (western, semicolons), (utf16, commas)] {
        let desk = Desk::with(&[]);
        desk.write("roster.csv", ROSTER);
        desk.write("out/gradebook.csv", saved);
        assert_eq!(remarks(hand_in(&desk, "bo_2_14_h.sh", QUARTER, &WITH_ROSTER)), "");
        let book = desk.read("out/gradebook.csv");
        assert!(book.starts_with(start), "{book}");
        assert_eq!(imported(&desk), ["", "2.5", "7.5"]);
    }
}

#[test]
fn what_a_spreadsheet_makes_of_numbers_adds_no_row() {
    let names = ["007.sh", "al_123450000000006_1_h.sh", "bo_44_2_h.sh"];
    let desk = Desk::with(&names.map(|name| (name, SOLVER)));
    desk.grade(&["class", "1"]);
    edit(&desk, "bo,44,", "Bo Roe,44.00,");
    edit(&desk, "007", "7");
    edit(&desk, "123450000000006", "1.2345E+14");
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["007,,1,1,100,", "al,123450000000006,1,1,100,", "bo,44,1,1,100,"]);
}

#[test]
fn a_score_that_is_no_number_is_named_unless_it_excuses() {
    let desk = graded(&WITH_ROSTER);
    edit(&desk, "ada,1,4,4,10,", "ada,1,4,4,ex,");
    edit(&desk, "bo,2,1,4,2.5,", "bo,2,1,4,ask him,");
    let remarks = remarks(hand_in(&desk, "cy_3_13_h.sh", SOLVER, &WITH_ROSTER));
    assert_eq!(imported(&desk), ["EX", "", "10"]);
    assert!(remarks.contains("no new score for bo"), "{remarks}");
}

#[test]
fn earlier_scores_out_of_other_points_are_not_imported_as_they_are() {
    let desk = graded(&[]);
    edit(&desk, "ada,1,4,4,100,", "ada,1,4,4,9,");
    let remarks = remarks(hand_in(&desk, "cy_3_13_h.sh", SOLVER, &WITH_ROSTER));
    assert_eq!(imported(&desk), ["", "2.5", "10"]);
    assert!(remarks.contains("scores for ada and bo are not out of 10"), "{remarks}");
    assert!(remarks.contains("no new score for ada: it was edited"), "{remarks}");
}

#[test]
fn an_import_that_cannot_be_brought_up_to_date_is_removed() {
    let desk = graded(&WITH_ROSTER);
    let remarks = remarks(hand_in(&desk, "bo_2_14_h.sh", SOLVER, &["--points", "10"]));
    assert!(remarks.contains("has been removed"), "{remarks}");
    assert!(!desk.path("out/import.csv").exists());
}

#[test]
fn the_graders_own_trouble_costs_no_earlier_score() {
    let desk = graded(&[]);
    let before = [desk.read("out/gradebook.csv"), desk.read("out/feedback/ada_1.txt")];
    let output = desk.command(&["class"]).env("PATH", desk.path("nothing")).output().unwrap();
    assert!(refusal(output).contains("`bash` is not installed"));
    assert_eq!([desk.read("out/gradebook.csv"), desk.read("out/feedback/ada_1.txt")], before);
}

#[test]
fn a_file_that_is_not_the_programs_own_is_never_overwritten() {
    for (name, text, cause) in [
        ("out/gradebook.csv", ROSTER, "not this program's gradebook"),
        ("out/gradebook.csv", "student,id,score\nada,1,7\n", "not this program's gradebook"),
        ("out/import.csv", ROSTER, "no gradebook beside it"),
        ("out/feedback", "notes", "cannot make the folder"),
    ] {
        let desk = Desk::with(&[("a.sh", SOLVER)]);
        desk.write(name, text);
        let output = desk.grade(&["class", "1"]);
        assert!(output.stdout.is_empty());
        assert!(refusal(output).contains(cause), "{name}");
        assert_eq!(desk.read(name), text);
        assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
    }
}

#[test]
fn feedback_has_the_rosters_name_even_if_that_is_another_students() {
    let desk = graded(&WITH_ROSTER);
    hand_in(&desk, "Bo.sh", "", &WITH_ROSTER);
    hand_in(&desk, "bo_2_13_h.sh", SOLVER, &WITH_ROSTER);
    assert_eq!(feedback_files(&desk), ["Bo.txt", "ada_1.txt", "bo_2.txt"]);
    assert!(
        desk.read("out/feedback/bo_2.txt").starts_with("Bo\nProgram: h.sh\nRuns: 4 of 4 passed")
    );
}
