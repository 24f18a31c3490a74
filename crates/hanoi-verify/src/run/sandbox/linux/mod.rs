//! Confinement by the kernel. Landlock decides on files, and seccomp on every other system call.
//! Both bind a thread and whatever it starts, so a thread that does nothing else can start a
//! confined program.

mod calls;
mod usage;

use std::error::Error;
use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use super::Reach;
use calls::Signals;
pub use usage::usage_of;

/// The first version of Landlock that keeps a program from emptying a file.
const OLDEST: ABI = ABI::V3;

/// The first version that keeps a program's signals in.
const WITH_SIGNALS: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

/// The first file descriptor after the standard streams.
const FIRST_OTHER_FILE: i32 = 3;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Checks that this system can confine programs, and keeps the grader's open files from them.
pub fn prepare() -> io::Result<()> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let created = ruleset.handle_access(AccessFs::from_all(OLDEST)).and_then(Ruleset::create);
    if created.is_err() {
        return Err(io::Error::other("that takes Linux 6.2 or later, with Landlock turned on"));
    }
    // Landlock has no say over a file or a socket that was open already when the grader started.
    close_fds::set_fds_cloexec_threadsafe(FIRST_OTHER_FILE, &[]);
    Ok(())
}

/// Keeps what this thread starts in the process `group`. Given a `reach`, it also confines them.
pub fn restrict_thread(group: u32, folder: &Path, reach: Option<&Reach>) -> io::Result<()> {
    let Some(reach) = reach else {
        // A system that cannot confine may lack seccomp too, and must still run programs.
        let _ = calls::keep_in(group);
        return Ok(());
    };
    confine(group, folder, reach).map_err(io::Error::other)
}

fn confine(group: u32, folder: &Path, reach: &Reach) -> Fallible<()> {
    let signals = restrict_files(folder, reach)?;
    drop_privileges()?;
    calls::restrict(group, signals)
}

/// Also tells whether this kernel's Landlock has taken charge of signals.
fn restrict_files(folder: &Path, reach: &Reach) -> Fallible<Signals> {
    let all = AccessFs::from_all(WITH_SIGNALS);
    let all_but_devices = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(reach.readable(), AccessFs::from_read(WITH_SIGNALS)))?
        .add_rules(path_beneath_rules(reach.listable(), AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([folder], all_but_devices))?
        .restrict_self()?;
    match status.ruleset {
        RulesetStatus::FullyEnforced => Ok(Signals::KeptIn),
        RulesetStatus::PartiallyEnforced => Ok(Signals::Refused),
        RulesetStatus::NotEnforced => Err("Landlock has not taken effect".into()),
    }
}

/// Root keeps only its right to the files that Landlock allows.
fn drop_privileges() -> io::Result<()> {
    let mut held = capabilities(None)?;
    held.permitted &= CapabilitySet::DAC_OVERRIDE;
    held.effective = held.permitted;
    held.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, held)?)
}
