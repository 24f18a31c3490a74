//! The system calls of a confined program, made from Python. Without it, these are passed over.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use hanoi_exam::run::{Program, Run};

use crate::{exam, only_run};

fn lacks_python() -> bool {
    which::which("python3").is_err()
}

/// Runs the script with this argument. It passes unless the script raises an error.
fn python(script: &str, argument: &str, is_confined: bool) -> Run {
    let imports = "import ctypes, errno, fcntl, os, resource, socket, sys";
    let script = format!("{imports}\n{script}\nprint('A C')");
    let program = Program::new("python3", ["-c", &script, argument]);
    only_run(exam([1]).unconfined(!is_confined), program)
}

/// Checks that each script fails when it is confined, and only then.
fn are_refused(scripts: &[&str], argument: &str) {
    for script in scripts {
        assert!(!python(script, argument, true).has_passed(), "{script}");
        let free = python(script, argument, false);
        assert!(free.has_passed(), "{script}: {free:#}");
    }
}

#[test]
fn nothing_about_a_file_outside_changes_even_if_it_can_be_read() {
    if lacks_python() {
        return;
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    // Any change to a file's mode, owner, dates or attributes shows in this time.
    let changed = || {
        let now = fs::metadata(&file).unwrap();
        (now.ctime(), now.ctime_nsec(), now.mode(), now.nlink())
    };
    let before = changed();
    let script = "
name = sys.argv[1]
os.symlink(name, 'link')
for file in name, 'link', os.open(name, os.O_RDONLY):
    os.chmod(file, 0o755)
    os.utime(file, (0, 0))
    os.chown(file, os.getuid(), os.getgid())
    os.setxattr(file, 'user.mark', b'1')
try: os.link(name, 'second')
except OSError: pass";
    let run = python(script, file.path().to_str().unwrap(), true);
    assert!(run.has_passed(), "{run:#}");
    assert_eq!(changed(), before);
}

#[test]
fn no_socket_outside_is_reached() {
    if lacks_python() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let address = folder.path().join("socket");
    let _listener = UnixDatagram::bind(&address).unwrap();
    let scripts = [
        "socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'1', sys.argv[1])",
        "socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)[0].sendto(b'1', sys.argv[1])",
    ];
    are_refused(&scripts, address.to_str().unwrap());
}

#[test]
fn no_process_outside_is_reached() {
    if lacks_python() {
        return;
    }
    let mut other = Command::new("sleep").arg("120").spawn().unwrap();
    let scripts = [
        "os.kill(int(sys.argv[1]), 0)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, int(sys.argv[1]))",
        "os.setpriority(os.PRIO_PROCESS, int(sys.argv[1]), 19)",
        "os.sched_setaffinity(int(sys.argv[1]), os.sched_getaffinity(0))",
        "resource.prlimit(int(sys.argv[1]), resource.RLIMIT_CORE, (0, 0))",
        "os.readlink(f'/proc/{sys.argv[1]}/cwd')",
    ];
    are_refused(&scripts, &other.id().to_string());
    other.kill().unwrap();
    other.wait().unwrap();
}

#[test]
fn a_call_that_is_not_listed_does_not_exist() {
    if lacks_python() {
        return;
    }
    // The last is `getpid` as the x32 interface numbers it.
    let calls = [libc::SYS_inotify_init1, libc::SYS_unshare, libc::SYS_clone3, 0x4000_0027];
    let script = format!(
        "libc = ctypes.CDLL(None, use_errno=True)
for call in {calls:?}:
    assert libc.syscall(call, 0, 0) == -1 and ctypes.get_errno() == errno.ENOSYS, call"
    );
    let run = python(&script, "", true);
    assert!(run.has_passed(), "{run:#}");
}

#[test]
fn no_folder_can_be_made_that_could_not_be_removed() {
    if !lacks_python() {
        are_refused(&["os.mkdir('closed', 0o300); os.rmdir('closed')"], "");
    }
}
