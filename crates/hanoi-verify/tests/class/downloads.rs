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
