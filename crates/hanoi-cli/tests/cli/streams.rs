use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
#[cfg(unix)]
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use crate::{hanoi, stdout};

fn naive(disks: u32, [from, spare, to]: [char; 3]) -> String {
    let Some(smaller) = disks.checked_sub(1) else { return String::new() };
    let largest = format!("Move disk {disks} from {from} to {to}\n");
    naive(smaller, [from, to, spare]) + &largest + &naive(smaller, [spare, from, to])
}

#[test]
fn a_slow_reader_gets_every_byte_even_after_the_program_has_ended() {
    let mut child = hanoi("17").stdout(Stdio::piped()).spawn().unwrap();
    let (mut pipe, mut text) = (child.stdout.take().unwrap(), String::new());
    while (&mut pipe).take(50_001).read_to_string(&mut text).unwrap() > 0 {
        sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success() && text == naive(17, ['A', 'B', 'C']));
}

/// Runs the program on a stream that is non-blocking and already full, and reads it late.
#[cfg(unix)]
fn assert_waits_for_its_reader(args: &str, ends: (impl Read, impl Into<OwnedFd>)) {
    let (mut reader, mut writer) = (ends.0, fs::File::from(ends.1.into()));
    rustix::io::ioctl_fionbio(&writer, true).unwrap();
    let filling: usize = std::iter::from_fn(|| writer.write(&[0; 4096]).ok()).sum();
    let mut child = hanoi(args).stderr(writer.try_clone().unwrap()).stdout(writer).spawn().unwrap();
    sleep(Duration::from_millis(100));
    let mut text = Vec::new();
    reader.read_to_end(&mut text).unwrap();
    let usual = hanoi(args).output().unwrap();
    assert_eq!(child.wait().unwrap(), usual.status, "{args}");
    assert!(text[filling..] == [usual.stdout, usual.stderr].concat(), "{args}");
}

#[cfg(unix)]
#[test]
fn a_non_blocking_pipe_or_socket_gets_every_byte() {
    for args in [
        "18",
        "18 --algorithm bitwise",
        "show 10",
        "explain 9",
        "generate 3",
        "count 3",
        "lesson 6",
        "--help",
        "count three",
        "3 --to D",
    ] {
        assert_waits_for_its_reader(args, std::io::pipe().unwrap());
        assert_waits_for_its_reader(args, UnixStream::pair().unwrap());
    }
}

#[cfg(unix)]
#[test]
fn the_number_of_disks_may_come_late_through_a_non_blocking_pipe() {
    let (reader, mut writer) = std::io::pipe().unwrap();
    rustix::io::ioctl_fionbio(&reader, true).unwrap();
    let child = hanoi("").stdin(reader).stdout(Stdio::piped()).spawn().unwrap();
    sleep(Duration::from_millis(100));
    writer.write_all(b"2\n").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, stdout("2").as_bytes());
}

#[test]
fn a_file_gets_the_same_bytes_whether_named_or_appended_to() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(hanoi("16 -o").arg(file.path()).status().unwrap().success());
    let appending = fs::File::options().append(true).open(&file).unwrap();
    assert!(hanoi("16").stdout(appending).status().unwrap().success());
    assert!(fs::read_to_string(&file).unwrap() == naive(16, ['A', 'B', 'C']).repeat(2));
}

#[test]
fn a_closed_pipe_ends_any_command_quietly() {
    for args in [
        "64",
        "64 --algorithm recursive",
        "10000 --pegs 6",
        "show 64",
        "explain 64 --depth 64",
        "generate 30 --count 1000000",
    ] {
        let mut child = hanoi(args).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for args in [
        "1",
        "20",
        "3 --format triples",
        "count 3",
        "at 3 1",
        "show 1",
        "explain 1",
        "generate 3",
        "graph 1",
        "lesson 1",
        "completions bash",
    ] {
        let output = hanoi(args).stdout(fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"), "{args}");
    }
}

#[cfg(unix)]
#[test]
fn a_judges_limits_on_files_do_not_touch_a_pipe() {
    for limit in ["-f 0", "-f 100", "-f 1024", "-f 2048", "-n 4", "-n 5", "-n 6"] {
        let script = format!("ulimit {limit}; exec \"$0\" 17");
        let output = std::process::Command::new("sh").args(["-c", &script, crate::HANOI]).output();
        assert!(output.unwrap().stdout == naive(17, ['A', 'B', 'C']).as_bytes(), "{limit}");
    }
}

#[test]
fn the_number_of_disks_may_come_from_standard_input() {
    for input in ["2", " 2 \r\n", "\n\n2\n3\n", "\u{FEFF}2\r\n"] {
        let mut child = hanoi("").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, stdout("2").as_bytes());
    }
}
