//! Folders and zips, as course systems and students make them.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Desk, SOLVER, refusal, remarks};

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
    let solver = SOLVER.as_bytes();
    let desk = Desk::with(&[]);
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
    let names: Vec<_> = (0..65).map(|number| format!("{number}.sh")).collect();
    let spaces = vec![b' '; 1 << 20];
    let entries: Vec<_> = names.iter().map(|name| (name.as_str(), &spaces[..])).collect();
    desk.write("class/b.zip", zip(&entries));
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["a,,1,1,100,", "b,,0,1,0,no-program"]);
    assert!(desk.read("out/feedback/b.txt").contains("over 64 MiB"));
}

#[test]
fn an_entry_that_cannot_be_unpacked_costs_only_its_student_and_is_named() {
    let desk = Desk::with(&[]);
    let solver = SOLVER.as_bytes();
    let mut download = zip(&[
        ("damaged/hanoi.sh", solver),
        (&format!("long/{}.sh", "x".repeat(300)), solver),
        ("notes/hanoi.sh", solver),
        (&format!("notes/{}.pdf", "é".repeat(200)), b""),
        (&format!("prefixed_4401_90210_{}.sh", "x".repeat(250)), solver),
        ("twice/hanoi.sh", solver),
        ("twice/hanoi.sh/more.txt", b""),
    ]);
    // The first entry's packed bytes start after a header of 30 bytes and its name.
    download[60] ^= 0xFF;
    desk.write("all.zip", download);
    let remarks = remarks(desk.grade(&["all.zip", "1"]));
    let rows = [
        "damaged,,0,1,0,no-program",
        "long,,0,1,0,no-program",
        "notes,,1,1,100,",
        "prefixed,4401,1,1,100,",
        "twice,,1,1,100,",
    ];
    assert_eq!(desk.rows(), rows);
    for student in ["damaged", "long", "notes", "twice"] {
        assert!(remarks.contains(&format!("a file of {student} cannot be unpacked")), "{remarks}");
    }
}

#[test]
fn plain_names_with_numbers_are_not_one_canvas_student() {
    let desk = Desk::with(&[
        ("doe_44_901_a.sh", SOLVER),
        ("hw_3_2024_di.sh", SOLVER),
        ("hw_3_2025_al.sh", SOLVER),
        ("hw_3_2025_bo.sh", ""),
        ("hw_4_2025_cy.sh", SOLVER),
    ]);
    desk.grade(&["class", "1"]);
    let rows = [
        "doe,44,1,1,100,",
        "hw_3_2024_di,,1,1,100,",
        "hw_3_2025_al,,1,1,100,",
        "hw_3_2025_bo,,0,1,0,unreadable",
        "hw_4_2025_cy,,1,1,100,",
    ];
    assert_eq!(desk.rows(), rows);
    // The gradebook remembers how such a name was read.
    desk.grade(&["class/hw_3_2025_bo.sh", "1"]);
    assert_eq!(desk.rows(), rows);
}

#[test]
fn a_lone_student_with_several_entries_is_named() {
    let desk = Desk::with(&[("hw_3_1_al.sh", SOLVER), ("hw_3_2_bo.sh", ""), ("cy.sh", SOLVER)]);
    let warning = "2 entries are graded as the work of one student, hw";
    assert!(remarks(desk.grade(&["class", "1"])).contains(warning));

    let desk = Desk::with(&[("al_3_1_a.sh", SOLVER), ("al_3_2_b.sh", ""), ("bo_4_3_a.sh", SOLVER)]);
    assert!(!remarks(desk.grade(&["class", "1"])).contains("entries"));
}

#[test]
fn no_two_plain_entries_become_one_student() {
    use std::os::unix::ffi::OsStrExt;

    let desk = Desk::with(&[("jan.pdf", ""), ("jan.sh", SOLVER)]);
    for name in [b"m\xF6ller.sh", b"m\xFCller.sh"] {
        fs::write(desk.path("class").join(std::ffi::OsStr::from_bytes(name)), SOLVER).unwrap();
    }
    desk.grade(&["class", "1"]);
    desk.grade(&["class/jan.sh", "1"]);
    let rows = [
        "jan.pdf,,0,1,0,no-program",
        "jan.sh,,1,1,100,",
        r"m\xf6ller,,1,1,100,",
        r"m\xfcller,,1,1,100,",
    ];
    assert_eq!(desk.rows(), rows);
}

#[test]
fn a_virtual_environment_of_any_name_is_no_part_of_a_submission() {
    let desk = Desk::with(&[]);
    let mut files = vec![("hanoi.sh".to_owned(), SOLVER), ("tools/pyvenv.cfg".into(), "")];
    files.extend((0..1001).map(|number| (format!("tools/lib/main{number}.py"), "")));
    for (name, text) in &files {
        desk.write(&format!("class/folder/{name}"), text);
    }
    let entries: Vec<_> = files.iter().map(|(name, text)| (&**name, text.as_bytes())).collect();
    desk.write("class/zipped.zip", zip(&entries));
    // One student has made an environment of their whole folder, and one is the teacher's.
    desk.write("class/whole/hanoi.sh", SOLVER);
    for name in ["whole/pyvenv.cfg", "whole/lib/main.py", "env/pyvenv.cfg", "env/lib/main.py"] {
        desk.write(&format!("class/{name}"), "");
    }
    desk.grade(&["class", "1"]);
    assert_eq!(desk.rows(), ["folder,,1,1,100,", "whole,,1,1,100,", "zipped,,1,1,100,"]);
}

#[test]
fn the_submissions_may_be_one_students_entry() {
    let desk = Desk::with(&[("ada.sh.txt", SOLVER), ("bo_2_text.html", "")]);
    let pair = zip(&[("main.sh", b". ./solver.sh"), ("solver.sh", SOLVER.as_bytes())]);
    desk.write("class/cy_3_901_work.zip", pair);
    desk.write("class/Di_4_assignsubmission_file/hw_3_1_hanoi.sh", SOLVER);
    for name in ["ada.sh.txt", "bo_2_text.html", "cy_3_901_work.zip", "Di_4_assignsubmission_file"]
    {
        desk.grade(&[&format!("class/{name}"), "1"]);
    }
    let rows = ["ada,,1,1,100,", "bo,2,0,1,0,no-program", "cy,3,1,1,100,", "Di,4,1,1,100,"];
    assert_eq!(desk.rows(), rows);
}

#[test]
fn a_download_whose_name_has_numbers_is_still_a_class() {
    for (name, entries) in
        [("hw_3_2025_all.zip", ["a.sh", "b.sh"]), ("cs_1_2_x.zip", ["a_1_7_x.sh", "b_2_8_x.sh"])]
    {
        let desk = Desk::with(&[]);
        desk.write(name, zip(&entries.map(|entry| (entry, SOLVER.as_bytes()))));
        desk.grade(&[name, "1"]);
        assert_eq!(desk.rows().len(), 2, "{name}");
    }
}

#[test]
fn what_is_no_download_is_refused_before_anything_is_written() {
    let desk = Desk::with(&[(".DS_Store", "")]);
    desk.write("grades.csv", "ID,Grade");
    desk.write("half.zip", "PK");
    for (path, cause) in [
        ("class", "it is empty"),
        ("grades.csv", "neither a folder"),
        ("half.zip", "not a whole zip"),
        ("lost", "No such file"),
    ] {
        assert!(refusal(desk.grade(&[path])).contains(cause), "{path}");
    }
    assert!(!desk.path("out").exists());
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
