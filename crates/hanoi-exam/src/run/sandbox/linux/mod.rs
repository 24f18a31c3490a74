//! Confinement by the kernel. Landlock decides on files, and seccomp on every other system call.
//! Both bind a thread and whatever it starts, so a thread that does nothing else can start a
//! confined program.

mod calls;
mod parent;
mod usage;

use std::error::Error;
use std::path::Path;
use std::process::{Child, Command};
use std::{io, thread};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::Reach;
use calls::Signals;
use parent::ParentThread;
pub use usage::usage_of;

/// The first version of Landlock that keeps a program from emptying a file.
const OLDEST: ABI = ABI::V3;

/// The first version that keeps a program's signals in.
const WITH_SIGNALS: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

/// The first file descriptor after the standard streams.
const FIRST_OTHER_FILE: i32 = 3;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Starts programs confined.
#[derive(Debug)]
pub struct Confiner(ParentThread);

impl Confiner {
    /// Fails if this system cannot confine programs.
    pub fn new() -> io::Result<Self> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        if strict().handle_access(AccessFs::from_all(OLDEST)).and_then(Ruleset::create).is_err() {
            return Err(io::Error::other("that takes Linux 6.2 or later, with Landlock turned on"));
        }
        let signals = match strict().scope(Scope::Signal).and_then(Ruleset::create) {
            Ok(_) => Signals::KeptIn,
            Err(_) => Signals::Refused,
        };
        // Landlock has no say over a file or a socket that was open already.
        close_fds::set_fds_cloexec_threadsafe(FIRST_OTHER_FILE, &[]);
        // The kernel takes over a millisecond to compile the allowed calls, so all runs share that.
        let parent = ParentThread::bound_by(move || {
            drop_privileges()?;
            calls::restrict(signals).map_err(io::Error::other)
        });
        parent.map(Self)
    }

    /// Starts the command in the process `group`, to write only in the `folder`.
    pub fn spawn(
        &self,
        mut command: Command,
        group: u32,
        folder: &Path,
        reach: &Reach,
    ) -> io::Result<Child> {
        let rules = rules(folder, reach).map_err(io::Error::other)?;
        self.0.run(move || {
            enforce(rules, group).map_err(io::Error::other)?;
            command.spawn()
        })?
    }
}

/// Starts the command so that it cannot leave the process `group`.
pub fn spawn_unconfined(mut command: Command, group: u32) -> io::Result<Child> {
    let spawn = move || {
        // A system that cannot confine may lack seccomp too, and must still run programs.
        let _ = calls::keep_in(group);
        command.spawn()
    };
    thread::Builder::new().spawn(spawn)?.join().expect("starting does not panic")
}

fn rules(folder: &Path, reach: &Reach) -> Result<RulesetCreated, RulesetError> {
    let all = AccessFs::from_all(WITH_SIGNALS);
    let all_but_devices = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(reach.readable(), AccessFs::from_read(WITH_SIGNALS)))?
        .add_rules(path_beneath_rules(reach.listable(), AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([folder], all_but_devices))
}

fn enforce(rules: RulesetCreated, group: u32) -> Fallible<()> {
    let status = rules.restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("Landlock has not taken effect".into());
    }
    calls::keep_in(group)
}

/// Root keeps only its right to the files that Landlock allows.
fn drop_privileges() -> io::Result<()> {
    let mut held = capabilities(None)?;
    held.permitted &= CapabilitySet::DAC_OVERRIDE;
    held.effective = held.permitted;
    held.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, held)?)
}
