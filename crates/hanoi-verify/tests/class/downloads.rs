//! Folders and zips, as course systems and students make them.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Desk, SOLVER, refusal};

fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn entries_become_students_however_they_were_saved() {
    let (solver, desk) = (SOLVER.as_bytes(), Desk::with(&[]));
    let windows = format!("\u{FEFF}{}", SOLVER.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let entries: [(_, &[u8]); 8] = [
        ("doejan_LATE_4401_90210_main-1.sh", b". ./solver.sh"),
        ("doejan_LATE_4401_90211_solver-2.sh", solver),
        ("doejan_4402_90212_work.zip", &zip(&[("work/hanoi.sh", solver)])),
        ("Zoe\u{308} Li_771_assignsubmission_file_/Hanoi.SH", &utf16),
        ("=1+1.sh.txt", solver),
        ("broken.zip", b"PK"),
        ("__MACOSX/._x.sh", b""),
        (".DS_Store", b""),
    ];
    desk.write("all.zip", zip(&entries));
    desk.grade(&["all.zip", "2"]);
    let rows = [
        "'=1+1,,1,1,100,",
        "broken,,0,1,0,no-program",
        "doejan,4401,1,1,100,",
        "doejan,4402,1,1,100,",
        "Zoë Li,771,1,1,100,",
    ];
    assert_eq!(desk.rows(), rows);
    assert_eq!(fs::read_dir(desk.path("out/feedback")).unwrap().count(), rows.len());
}

#[test]
fn two_students_of_one_name_get_their_own_feedback() {
    let desk = Desk::with(&[("jan.sh", SOLVER), ("Jan/notes.pdf", "")]);
    desk.grade(&["class", "1"]);
    assert!(desk.read("out/feedback/Jan.txt").contains("notes.pdf"));
    assert!(desk.read("out/feedback/jan-2.txt").contains("1 of 1 passed"));
}

#[test]
fn a_zip_that_leaves_its_folder_is_refused() {
    let desk = Desk::with(&[]);
    for name in ["../a.sh", "a/../../a.sh", r"..\a.sh", "/a.sh"] {
        desk.write("all.zip", zip(&[(name, b"")]));
        assert!(refusal(desk.grade(&["all.zip"])).contains("would leave the folder"), "{name}");
    }
    assert!(!desk.path("out").exists());
}

#[test]
fn a_students_zip_that_is_too_large_spares_the_rest() {
    let desk = Desk::with(&[("a.sh", SOLVER)]);
    desk.write("class/b.zip", zip(&[("b.sh", &vec![b' '; (64 << 20) + 1])]));
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["a,,1,1,100,", "b,,0,1,0,no-program"]);
    assert!(desk.read("out/feedback/b.txt").contains("over 64 MiB"));
}

#[test]
fn plain_names_with_numbers_are_not_one_canvas_student() {
    let desk = Desk::with(&[("hw_3_2025_al.sh", SOLVER), ("hw_3_2025_bo.sh", "")]);
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["hw_3_2025_al,,1,1,100,", "hw_3_2025_bo,,0,1,0,unreadable"]);
}

#[test]
fn a_zip_of_a_folder_is_the_class_in_that_folder() {
    let desk = Desk::with(&[]);
    desk.write(
        "all (1).zip",
        zip(&[("all/a.sh", SOLVER.as_bytes()), ("all/b.sh", SOLVER.as_bytes())]),
    );
    desk.grade(&["all (1).zip", "1"]);
    assert_eq!(desk.rows(), ["a,,1,1,100,", "b,,1,1,100,"]);
}

#[test]
fn what_lies_beside_a_right_program_costs_no_marks() {
    let desk = Desk::with(&[
        ("broken/hanoi.sh", SOLVER),
        ("broken/report.zip", "PK"),
        ("later_4_100001_hanoi-1.sh", SOLVER),
        ("later_4_99999_hanoi.sh", "exit 1"),
        ("parts/hanoi-1.sh", SOLVER),
        ("parts/hanoi-2.sh", "echo Part two"),
        (
            "writer/hanoi.sh",
            &format!("set -e; echo > moves.csv; echo > out/log.txt; set +e\n{SOLVER}"),
        ),
        ("writer/moves.csv", ""),
        ("writer/out/log.txt", ""),
    ]);
    assert!(desk.grade(&["class", "2"]).status.success(), "{:?}", desk.rows());
}

#[test]
fn the_graders_own_trouble_gives_no_score() {
    let desk = Desk::with(&[("a.sh", SOLVER)]);
    let output = desk.command(&["class", "1"]).env("TMPDIR", desk.path("none")).output().unwrap();
    assert!(refusal(output).contains("not graded"));
    assert_eq!(desk.rows(), ["a,,,1,,not-started"]);
}
