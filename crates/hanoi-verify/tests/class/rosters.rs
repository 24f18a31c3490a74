//! Canvas's gradebook and Moodle's worksheet, in the shapes that those export.

use std::process::Output;

use crate::{Desk, SOLVER, refusal, remarks};

/// It passes one of two runs.
const HALF: &str = "echo 'A -> C'";

fn grade(desk: &Desk, roster: impl AsRef<[u8]>, column: &str, more: &[&str]) -> Output {
    desk.write("roster.csv", roster);
    desk.grade(&[&["class", "1-2", "--roster", "roster.csv", "--column", column], more].concat())
}

/// Fills a worksheet of participants 1, 2, … with these cells before the grade. Gives the grades and
/// the remarks.
fn worksheet(entries: &[(&str, &str)], titles: &str, rows: &[&str]) -> (Vec<String>, String) {
    let desk = Desk::with(&[]);
    for (entry, text) in entries {
        desk.write(&format!("class/{entry}_assignsubmission_file/h.sh"), text);
    }
    let mut roster = format!("Identifier,{titles},Grade,Maximum grade\n");
    for (index, cells) in rows.iter().enumerate() {
        roster += &format!("Participant {},{cells},,10.00\n", index + 1);
    }
    let remarks = remarks(grade(&desk, roster, "Grade", &[]));
    let import = desk.read("out/import.csv");
    let grade = |line: &str| line.rsplit(',').nth(1).unwrap().to_owned();
    (import.lines().skip(1).map(grade).collect(), remarks)
}

#[test]
fn canvas_gets_only_who_the_students_are_and_the_filled_column() {
    let desk = Desk::with(&[
        ("doejan_1_901_h.sh", SOLVER),
        ("poeed_3_text.html", ""),
        ("roemax_2_902_h.sh", SOLVER),
        ("team_3_4_904_h.sh", HALF),
        ("zoeli_6_905_2025_h.sh", SOLVER),
    ]);
    let roster = "\u{FEFF}LastName;FirstName;ID;SIS Login ID;Section;Notes;Quiz (54);Hanoi (55);Final Score\r
;;;;;;;Manual Posting;\r
    Points Possible;;;;;;5,00;15,00;(read only)\r
Doe;Jan;1;jd;S;shy;3,50;;70\r
Roe;Max;2;mr;S;;;EX;\r
Poe;Ed;3;ep;S;;;9,00;\r
Loe;Al;4;al;S;;;1,00;\r
Moe;Bo;5;bm;S;;;2,00;\r
Zoe;Li;6;lz;S;;;;\r
";
    let import = "\u{FEFF}LastName;FirstName;ID;SIS Login ID;Section;Hanoi (55)\r
;;;;;Manual Posting\r
    Points Possible;;;;;15,00\r
Doe;Jan;1;jd;S;15\r
Roe;Max;2;mr;S;EX\r
Poe;Ed;3;ep;S;9,00\r
Loe;Al;4;al;S;7,5\r
Moe;Bo;5;bm;S;2,00\r
Zoe;Li;6;lz;S;15\r
";
    let remarks = remarks(grade(&desk, roster, "hanoi", &[]));
    assert_eq!(desk.read("out/import.csv"), import);
    assert!(remarks.contains("no new score for poeed: no program"), "{remarks}");
    assert_eq!(remarks.lines().count(), 1, "{remarks}");
}

#[test]
fn the_members_of_a_canvas_group_may_share_a_file() {
    let desk = Desk::with(&[("al_1_900_h.sh", SOLVER), ("bo_2_900_h.sh", SOLVER)]);
    grade(&desk, "Student,ID,Hanoi\nAl,1,\nBo,2,\n", "Hanoi", &[]);
    assert_eq!(desk.read("out/import.csv"), "Student,ID,Hanoi\nAl,1,100\nBo,2,100\n");
}

#[test]
fn a_worksheet_in_any_language_keeps_all_but_its_grades() {
    let desk = Desk::with(&[("Jörg O Neil_771_assignsubmission_file/h.sh", HALF)]);
    for (roster, column, score) in [
        (
            "ID,Name,Bewertung,Bestwertung\nTeilnehmer/in771,Jörg O'Neil,{},\"15,00\"\n",
            "Bewertung",
            "\"7,5\"",
        ),
        (
            "Identifiant;Nom;Note;Note maximale;Texte\nParticipant 771;Jörg O_Neil;{};15,00;\"a\nb\"\n",
            "note",
            "7,5",
        ),
        (
            "ID,フルネーム,評点,最大評点\n参加者771,Jörg O Neil,{},15.00\n参加者7710,Jörg O Neil,,15.00\n",
            "評点",
            "7.5",
        ),
    ] {
        assert_eq!(remarks(grade(&desk, roster.replace("{}", ""), column, &[])), "");
        assert_eq!(desk.read("out/import.csv"), roster.replace("{}", score));
    }
}

#[test]
fn a_worksheet_that_excel_has_saved_keeps_its_encoding() {
    let desk = Desk::with(&[("Jörg_7_assignsubmission_file/h.sh", SOLVER)]);
    grade(&desk, b"ID;Name;Note;Max\r\nTeilnehmer/in7;J\xF6rg;;20\r\n", "Note", &[]);
    let import = std::fs::read(desk.path("out/import.csv")).unwrap();
    assert_eq!(import, b"ID;Name;Note;Max\r\nTeilnehmer/in7;J\xF6rg;20;20\r\n");
}

#[test]
fn a_moodle_score_needs_both_the_id_and_the_name() {
    let entries = [("Eve_1", SOLVER), ("Bo\u{200C} Li_2", SOLVER), ("Cy_9", SOLVER)];
    let (grades, remarks) = worksheet(&entries, "Full name", &["Al", "Bo\u{200C}\u{A0}Li", "Cy"]);
    assert_eq!(grades, ["", "10", ""]);
    assert!(remarks.contains("no new score for Cy and Eve: no row"), "{remarks}");
}

#[test]
fn a_teams_score_goes_to_each_member() {
    let rows = [
        "Al,Late,1.1,Ed",
        "Bo,Late,11,Ed",
        "Cy,Late,R&D: one,Ed",
        "Di,Late,1.1,Ed",
        "Fe,Late,Default group,Ed",
    ];
    let entries = [("1.1_2", SOLVER), ("Ramp;D one_1", HALF), ("Default group", SOLVER)];
    let (grades, remarks) = worksheet(&entries, "Full name,Status,Group,Marker", &rows);
    assert_eq!(grades, ["10", "", "5", "10", "10"]);
    assert_eq!(remarks, "");

    // Older versions give each member a folder.
    let (grades, _) = worksheet(&[("11-Bo_2", SOLVER)], "Full name,Status,Group,Marker", &rows);
    assert_eq!(grades, ["", "10", "", "", ""]);
}

#[test]
fn anonymous_marking_works_with_and_without_teams() {
    let (grades, _) = worksheet(&[("Participant_2", SOLVER)], "Status", &["Late", "Late"]);
    assert_eq!(grades, ["", "10"]);
    let (grades, _) = worksheet(&[("A_2", SOLVER)], "Status,Group", &["Late,A", "Late,B"]);
    assert_eq!(grades, ["10", ""]);
}

#[test]
fn of_two_scores_for_one_row_a_students_own_wins_and_no_other() {
    let titles = "Full name,Status,Group";
    let rows = ["Al,Late,A", "Bo,Late,A"];
    assert_eq!(worksheet(&[("A_7", HALF), ("Bo_2", SOLVER)], titles, &rows).0, ["5", "10"]);
    let (grades, remarks) = worksheet(&[("A_7", HALF), ("A_8", SOLVER)], titles, &rows);
    assert_eq!(grades, ["", ""]);
    assert!(remarks.contains("different scores fit the same row"), "{remarks}");
}

#[test]
fn a_roster_that_cannot_be_filled_is_refused_before_any_grading() {
    let desk = Desk::with(&[("a.sh", SOLVER)]);
    let canvas = "Student,ID,Section,Total\n Points Possible,,,(read only)\nAl,1,S,\n";
    let moodle = "Identifier,Status,Grade,Scale\nParticipant 1,Late,,\"Poor\nGood\"\n";
    for (roster, column, cause) in [
        ("", "Grade", "no column `ID`"),
        ("Name,Grade\nAl,\n", "Grade", "no column `ID`"),
        ("ID,Mark\n", "Grade", "\"Mark\""),
        ("Student,ID,A (1),A (2)\n", "A", "no one column"),
        (canvas, "Section", "not for scores"),
        (canvas, "Total", "(read only)"),
        (moodle, "Status", "not for scores"),
        (moodle, "Grade", "may not take points"),
    ] {
        let refusal = refusal(grade(&desk, roster, column, &[]));
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn points_other_than_the_maximum_get_a_warning() {
    let desk = Desk::with(&[("al_7_1_h.sh", SOLVER)]);
    for roster in [
        "Student,ID,Grade\n Points Possible,,10.00\n",
        "Identifier,Grade,Maximum Grade\nParticipant 7,,\"10,00\"\n",
    ] {
        let remarks = remarks(grade(&desk, roster, "Grade", &["--points", "2.5"]));
        assert!(remarks.contains("give `--points 10`"), "{remarks}");
        assert_eq!(desk.rows(), ["al,7,2,2,2.5,"]);
    }
}
