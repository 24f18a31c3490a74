//! A job object, which ends all its processes when the grader's handle on it closes.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::Usage;

/// A program with all that it starts. Dropping this ends them.
pub(crate) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub(super) fn command(words: &[OsString], _memory_mib: u64) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        command
    }

    pub(super) fn start(
        mut command: Command,
        input: &str,
        _spawn: impl FnOnce(Command, u32) -> io::Result<Child>,
    ) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut program = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        // So short an input never fills the pipe, and a program is free to exit without reading it.
        let _ = program.stdin().take().expect("it is piped").write_all(input.as_bytes());
        Ok(Self(program))
    }

    pub fn take_output(&mut self) -> Option<(ChildStdout, ChildStderr)> {
        self.0.stdout().take().zip(self.0.stderr().take())
    }

    /// How the program itself has exited, if it has. What it started may still be running.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    pub fn usage(&self) -> Usage {
        Usage::default()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // The folder cannot be removed until they have ended. Killing fails if nothing is left.
        if self.0.start_kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}
