use crate::{Desk, SOLVER, refusal};

fn class() -> Desk {
    Desk::with(&[("ann_7_1_a.sh", SOLVER), ("Bo_8_assignsubmission_file_/b.sh", "")])
}

fn grade(desk: &Desk, roster: &str, column: &str) -> std::process::Output {
    desk.write("roster.csv", roster);
    desk.grade(&["class", "1", "--points", "2.5", "--roster", "roster.csv", "--column", column])
}

#[test]
fn only_the_scores_change() {
    let canvas = "Student,ID,Hanoi (55),Quiz (56)\r\n    Points Possible,,2.5,1\r\n\
                  \"A, Ann\",7,{ann},1\r\nBo,8,{bo},\r\n\"Absent\",78,,1\r\n";
    let moodle = "\u{FEFF}Identifier;Name;Grade;Comment\nParticipant 7;Ann;{ann};\"a\nb\"\nParticipant 8;Bo;{bo};";
    for (roster, column) in [(canvas, "Hanoi (55)"), (canvas, "hanoi"), (moodle, "Grade")] {
        let (desk, with) = (class(), |ann, bo| roster.replace("{ann}", ann).replace("{bo}", bo));
        assert!(grade(&desk, &with("", "1"), column).stderr.is_empty());
        assert_eq!(desk.read("out/import.csv"), with("2.5", "0"));
    }
}

#[test]
fn a_student_without_a_row_is_named() {
    let output = grade(&class(), "ID,Grade\n7,\n", "Grade");
    assert!(String::from_utf8(output.stderr).unwrap().contains("no row with the id of Bo"));
}

#[test]
fn a_roster_that_cannot_be_filled_is_refused_before_any_grading() {
    let desk = class();
    assert!(refusal(grade(&desk, "Name,Grade\n", "Grade")).contains("no column `ID`"));
    assert!(refusal(grade(&desk, "ID,Mark\n", "Grade")).contains("\"Mark\""));
    assert!(!desk.path("out").exists());
}

#[test]
fn another_maximum_gets_a_warning() {
    for roster in [
        "Student,ID,Grade\n Points Possible,,10.00\n",
        "Identifier,Grade,Maximum Grade\n7,,10.00\n",
    ] {
        let output = grade(&class(), roster, "Grade");
        assert!(String::from_utf8(output.stderr).unwrap().contains("give `--points 10`"));
    }
}
