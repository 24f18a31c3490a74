//! Finding a program, and the interpreter that its first line asks for.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The words that start the program of this name: its path, after its interpreter's if it is a script
/// that the system could not start.
pub(super) fn starter(name: &OsStr, origin: &Path) -> io::Result<Vec<OsString>> {
    let refusal = |why: &str| io::Error::other(format!("cannot start {name:?}: {why}"));
    let find = |name: &OsStr| which::which_in(name, env::var_os("PATH"), origin).ok();
    let path = find(name).ok_or_else(|| match name.to_string_lossy() {
        _ if origin.join(name).exists() => {
            refusal("put its interpreter or `./` before it, or make it executable")
        }
        name if name.contains(' ') => {
            refusal("give the command and its arguments without quotes around them")
        }
        _ => refusal("there is no such program"),
    })?;
    let mut start = Vec::new();
    // A program may be executable without being readable.
    let _ = File::open(&path).and_then(|file| file.take(256).read_to_end(&mut start));
    let start = String::from_utf8_lossy(&start);
    let Some(line) = start
        .trim_start_matches('\u{FEFF}')
        .strip_prefix("#!")
        .and_then(|rest| rest.split('\n').next())
    else {
        return Ok(vec![path.into()]);
    };
    let mut words: Vec<_> = line
        .split_whitespace()
        .skip_while(|word| word.ends_with("/env") || *word == "-S")
        .map(OsString::from)
        .collect();
    let interpreter = words.first().and_then(|word| find(word));
    let interpreter = interpreter
        .ok_or_else(|| refusal(&format!("its interpreter {:?} is not installed", line.trim())))?;
    if !line.ends_with('\r') && start.starts_with('#') {
        return Ok(vec![path.into()]);
    } else if line.ends_with('\r') && interpreter.to_string_lossy().ends_with("sh") {
        return Err(refusal("a shell cannot read its CRLF line ends, so save it with LF"));
    }
    words[0] = interpreter.into();
    words.push(path.into());
    Ok(words)
}
