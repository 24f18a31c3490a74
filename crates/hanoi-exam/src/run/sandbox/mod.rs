//! Starting a program apart from everything else: in a folder of its own, confined, capped, and in a
//! group of processes that ends with the run and with the grader.

mod caps;
mod folder;
#[cfg(target_os = "linux")]
mod linux;
mod reach;
mod system;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, io};

pub(crate) use caps::{Cap, Caps, Usage};
pub(crate) use folder::{Folder, entries, is_hidden};
#[cfg(target_os = "linux")]
use linux as kernel;
pub(crate) use reach::{Paths, Reach};
#[cfg(unix)]
pub(super) use unix::Group;
#[cfg(windows)]
pub(super) use windows::Group;

/// Java says this on standard error when it is told its cap.
pub(super) const JAVA_NOTICE: &str = "Picked up JAVA_TOOL_OPTIONS";

#[derive(Clone, Debug)]
pub(crate) struct Sandbox {
    /// `None` if programs are not confined.
    confinement: Option<Confinement>,
    pub memory_mib: u64,
}

#[derive(Clone, Debug)]
struct Confinement {
    confiner: Arc<kernel::Confiner>,
    reach: Reach,
    /// What stays out of reach, even inside the system's folders and the toolchains.
    private: Arc<Paths>,
    variables: Vec<(OsString, OsString)>,
    /// The folder in which compilers find `ld.sh` as their linker.
    linker: Option<Arc<Folder>>,
}

/// A command, and what it is given to work with.
pub(crate) struct Launch<'a> {
    /// The program's path, and its arguments.
    pub words: Vec<OsString>,
    /// The only place that it may write to.
    pub folder: &'a Path,
    pub input: String,
}

impl Sandbox {
    pub fn unconfined(memory_mib: u64) -> Self {
        Self { confinement: None, memory_mib }
    }

    /// A sandbox in which programs read only the system and the toolchains. Even there, they read
    /// nothing of these `private` paths, the caller's folder, the home folder or the other runs.
    ///
    /// # Errors
    /// If this system cannot confine programs.
    pub fn confined(memory_mib: u64, private: &[PathBuf]) -> io::Result<Self> {
        let confiner = Arc::new(kernel::Confiner::new()?);
        let mut private = private.to_vec();
        private.extend(env::current_dir().ok());
        private.extend(env::home_dir());
        private.push(env::temp_dir());
        let private = private.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let confinement = Confinement {
            confiner,
            reach: system::reach(&private),
            private: Arc::new(private),
            variables: system::variables(),
            linker: None,
        };
        Ok(Self { confinement: Some(confinement), memory_mib })
    }

    /// What programs may read, or `None` if they are not confined.
    pub fn reach(&self) -> Option<&Reach> {
        self.confinement.as_ref().map(|confinement| &confinement.reach)
    }

    pub fn reach_mut(&mut self) -> Option<&mut Reach> {
        self.confinement.as_mut().map(|confinement| &mut confinement.reach)
    }

    /// Lets programs start this one, and read the installation that it is part of.
    pub fn allow_toolchain(&mut self, program: &Path) {
        if let Some(Confinement { reach, private, .. }) = &mut self.confinement {
            system::allow_toolchain(reach, program, private);
        }
    }

    /// Lets a command start a program that it has just compiled.
    pub fn allow_linking(&mut self) -> io::Result<()> {
        let Some(confinement) = &mut self.confinement else { return Ok(()) };
        let folder = Folder::empty()?;
        fs::write(folder.path().join("ld"), include_str!("ld.sh"))?;
        folder.make_executable()?;
        confinement.reach.allow(folder.path().into());
        confinement.linker = Some(Arc::new(folder));
        Ok(())
    }

    pub(super) fn start(&self, launch: &Launch) -> io::Result<(Group, Caps)> {
        let caps = Caps::new(self.memory_mib, launch.folder);
        let mut command = Group::command(&launch.words, self.memory_mib);
        command.current_dir(launch.folder);
        self.set_variables(&mut command, launch.folder);
        let spawn = |command, group| match &self.confinement {
            Some(own) => own.confiner.spawn(command, group, launch.folder, &own.reach),
            None => kernel::spawn_unconfined(command, group),
        };
        Ok((Group::start(command, &launch.input, spawn)?, caps))
    }

    fn set_variables(&self, command: &mut Command, folder: &Path) {
        if let Some(confinement) = &self.confinement {
            command.env_clear();
            command.envs(confinement.variables.iter().cloned());
            if let Some(linker) = &confinement.linker {
                command.env("COMPILER_PATH", linker.path());
            }
        }
        // Java sizes its heap from the whole machine, unless it is told the cap.
        let java = format!(
            "-XX:MaxRAM={}m -XX:MaxRAMPercentage=50 -XX:-UsePerfData -Djava.io.tmpdir=. \
             -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8",
            self.memory_mib
        );
        command.env("JAVA_TOOL_OPTIONS", java);
        command.env("PYTHONUTF8", "1");
        command.env("TMPDIR", folder);
        command.env("XDG_CACHE_HOME", folder);
    }
}

#[cfg(not(target_os = "linux"))]
mod kernel {
    use std::process::{Child, Command};

    use super::{Path, Reach, io};

    /// There is none.
    #[derive(Debug)]
    pub enum Confiner {}

    impl Confiner {
        pub fn new() -> io::Result<Self> {
            Err(io::Error::other("that takes Linux"))
        }

        pub fn spawn(&self, _: Command, _: u32, _: &Path, _: &Reach) -> io::Result<Child> {
            match *self {}
        }
    }

    pub fn spawn_unconfined(mut command: Command, _: u32) -> io::Result<Child> {
        command.spawn()
    }

    #[cfg(unix)]
    pub fn usage_of(_: u32) -> super::Usage {
        super::Usage::default()
    }
}
