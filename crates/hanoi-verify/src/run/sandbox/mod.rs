//! Starting a program apart from everything else: in a folder of its own, confined, capped, and in a
//! group of processes that ends with the run and with the grader.

mod folder;
#[cfg(target_os = "linux")]
mod linux;
mod reach;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

pub(crate) use folder::Folder;
#[cfg(target_os = "linux")]
use linux as kernel;
#[cfg(unix)]
pub(super) use unix::Group;
#[cfg(windows)]
pub(super) use windows::Group;

/// Java says this on standard error when it is told its cap.
pub(super) const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS";

#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    /// What every program may read, or `None` if they are not confined.
    readable: Option<Vec<PathBuf>>,
    pub memory_mib: u64,
}

/// A command, and what it is given to work with.
pub(crate) struct Launch<'a> {
    /// The program's path, and its arguments.
    pub words: Vec<OsString>,
    /// The only place that it may write to.
    pub folder: &'a Path,
    /// What it may read besides the system and the toolchains.
    pub readable: Vec<PathBuf>,
    pub input: String,
}

impl Sandbox {
    /// A sandbox that keeps these `private` paths from programs, even inside the system's folders.
    ///
    /// # Errors
    /// If it is to confine programs, and this system cannot.
    pub fn new(is_confined: bool, memory_mib: u64, private: &[PathBuf]) -> io::Result<Self> {
        is_confined.then(kernel::check).transpose()?;
        Ok(Self { readable: is_confined.then(|| reach::readable(private)), memory_mib })
    }

    pub(super) fn start(&self, launch: &Launch) -> io::Result<Group> {
        let mut command = Group::command(&launch.words, self.memory_mib);
        if self.readable.is_some() {
            command.env_clear().envs(reach::variables());
        }
        // Java sizes its heap from the whole machine, unless it is told the cap.
        let java = format!(
            "-XX:MaxRAM={}m -XX:MaxRAMPercentage=50 -XX:-UsePerfData -Djava.io.tmpdir=. \
             -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8",
            self.memory_mib
        );
        command.env("JAVA_TOOL_OPTIONS", java).env("PYTHONUTF8", "1");
        command.envs(["TMPDIR", "XDG_CACHE_HOME"].map(|name| (name, launch.folder)));
        command.current_dir(launch.folder);
        let readable = self.readable.as_ref().map(|common| {
            let toolchain = reach::toolchain(Path::new(&launch.words[0]));
            let own = toolchain
                .into_iter()
                .filter(|path| !common.iter().any(|common| path.starts_with(common)));
            [&common[..], &launch.readable, &Vec::from_iter(own)].concat()
        });
        Group::start(command, &launch.input, |group| {
            kernel::restrict_thread(group, launch.folder, readable)
        })
    }
}

#[cfg(not(target_os = "linux"))]
mod kernel {
    use super::{Path, PathBuf, io};

    pub fn check() -> io::Result<()> {
        Err(io::Error::other("that takes Linux"))
    }

    pub fn restrict_thread(_: u32, _: &Path, _: Option<Vec<PathBuf>>) -> io::Result<()> {
        Ok(())
    }

    #[cfg(unix)]
    pub fn memory_of(_: u32) -> u64 {
        0
    }
}
