//! A process group, led by a warden: a shell that ends the whole group when the grader's end of its
//! pipe closes. That happens however the grader ends.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

use super::Usage;

const WARDEN: &str = "trap '' HUP INT TERM; read -r _; kill -9 0";

/// The largest file, in the shell's blocks of 512 bytes.
const FILE_BLOCKS: u64 = (64 << 20) / 512;

/// A program with all that it starts. Dropping this ends them.
pub(crate) struct Group {
    warden: Child,
    program: Option<Child>,
}

impl Group {
    /// A command that sets the caps, and becomes the program once a first line of input lets it.
    pub(super) fn command(words: &[OsString], memory_mib: u64) -> Command {
        // A cap that is already lower cannot be raised, and need not be.
        let script = format!(
            "{{ ulimit -d {}; ulimit -f {FILE_BLOCKS}; ulimit -c 0; }} 2>&-; read -r _ && exec \"$@\"",
            memory_mib << 10
        );
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script, "sh"]).args(words);
        command
    }

    /// Starts the command by `spawn`, which is also given the group's number. The program runs only
    /// once that has returned, so it never meets the thread that has confined it.
    pub(super) fn start(
        mut command: Command,
        input: &str,
        spawn: impl FnOnce(Command, u32) -> io::Result<Child>,
    ) -> io::Result<Self> {
        let mut warden = Command::new("/bin/sh");
        warden.args(["-c", WARDEN]).env_clear().process_group(0);
        let warden =
            warden.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let id = warden.id();
        let mut group = Self { warden, program: None };

        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.process_group(id as i32);
        let program = spawn(command, id)?;
        let stdin = group.program.insert(program).stdin.take();
        // So short an input never fills the pipe, and a program is free to exit without reading it.
        let _ = stdin.expect("it is piped").write_all(format!("\n{input}").as_bytes());
        Ok(group)
    }

    pub fn take_output(&mut self) -> Option<(ChildStdout, ChildStderr)> {
        let program = self.program.as_mut()?;
        program.stdout.take().zip(program.stderr.take())
    }

    /// How the program itself has exited, if it has. What it started may still be running.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.program.as_mut().map_or(Ok(None), Child::try_wait)
    }

    pub fn usage(&self) -> Usage {
        super::kernel::usage_of(self.warden.id())
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Killing and waiting fail only if nothing is left.
        let _ = kill_process_group(Pid::from_child(&self.warden), Signal::KILL);
        for child in self.program.iter_mut().chain([&mut self.warden]) {
            let _ = child.kill().and_then(|()| child.wait());
        }
    }
}
