use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// A program with all that it starts. Dropping this ends them.
pub(super) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        // In a session of its own, a program also has no terminal to write to or to wait for.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // Linux can end the program even when the grader is killed outright.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::default());

        let mut child = command.spawn()?;
        let streams = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((stdin, stdout), stderr) = streams.expect("all three are piped");
        Ok((Self(child), stdin, stdout, stderr))
    }

    /// How the program itself has exited, if it has. What it started may still be running.
    pub fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Killing fails if nothing is left, or nothing that may be killed: then there is no end to
        // wait for.
        if self.0.start_kill().is_ok() {
            let _ = self.0.inner_mut().wait();
        }
    }
}
