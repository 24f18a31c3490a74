//! What the tests of the library and those of the command line share.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, fs, thread};

pub static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let name = format!("student{}", env::consts::EXE_SUFFIX);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = Command::new("rustc")
        .args(["--edition", "2024", "../hanoi-exam/tests/run/student.rs", "--out-dir"])
        .arg(folder.path())
        .status();
    assert!(built.unwrap().success());
    // Another process of these tests may be running its own copy from there.
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    fs::rename(folder.path().join(name), &program).unwrap();
    program
});

/// Whether the process that was told to `pulse` this file has stopped.
pub fn has_stopped(pulse: &Path) -> bool {
    thread::sleep(Duration::from_millis(100));
    fs::remove_file(pulse).expect("it had started");
    thread::sleep(Duration::from_millis(300));
    !pulse.exists()
}
