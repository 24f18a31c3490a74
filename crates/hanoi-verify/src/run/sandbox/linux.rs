//! Confinement by the kernel. Landlock and seccomp bind a thread and whatever it starts, so a thread
//! that does nothing else can start a confined program.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io, process};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The first version of Landlock that keeps a program from emptying a file, and the first that keeps
/// its signals in.
const OLDEST: ABI = ABI::V3;
const WITH_SIGNALS: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// System calls, each with the rules on its arguments of which any must hold. With none, all do.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

pub fn check() -> io::Result<()> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let outcome = ruleset.handle_access(AccessFs::from_all(OLDEST)).and_then(Ruleset::create);
    outcome
        .map(drop)
        .map_err(|_| io::Error::other("that takes Linux 6.2 or later, with Landlock turned on"))
}

/// Keeps what this thread starts in the process `group` and, if it is given what they may read,
/// confines them.
pub fn restrict_thread(
    group: u32,
    folder: &Path,
    readable: Option<Vec<PathBuf>>,
) -> io::Result<()> {
    let Some(readable) = readable else {
        // A system that cannot confine may lack this too, and must still run programs.
        return keep_in(group).or(Ok(()));
    };
    keep_in(group).and_then(|()| confine(group, folder, &readable)).map_err(io::Error::other)
}

/// The resident bytes of all the processes in a group.
pub fn memory_of(group: u32) -> u64 {
    let pages = |process: fs::DirEntry| -> Option<u64> {
        let status = fs::read(process.path().join("stat")).ok()?;
        // The name, which comes in brackets before the numbers, may hold anything.
        let fields = str::from_utf8(status.rsplit(|&byte| byte == b')').next()?).ok()?;
        let mut fields = fields.split_whitespace();
        (fields.nth(2)?.parse() == Ok(group)).then(|| fields.nth(18)?.parse().ok())?
    };
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes.filter_map(pages).sum::<u64>() * rustix::param::page_size() as u64
}

/// A process that asks to leave the group is told that it has, so that it goes on working.
fn keep_in(group: u32) -> Outcome<()> {
    let elsewhere = rule(1, SeccompCmpOp::Ne, group)?;
    answer([(libc::SYS_setsid, vec![]), (libc::SYS_setpgid, vec![elsewhere])].into(), 0)
}

fn confine(group: u32, folder: &Path, readable: &[PathBuf]) -> Outcome<()> {
    let (read, all) = (AccessFs::from_read(WITH_SIGNALS), AccessFs::from_all(WITH_SIGNALS));
    let ruleset = Ruleset::default().handle_access(all)?.scope(Scope::Signal)?.create()?;
    let ruleset = ruleset.add_rules(path_beneath_rules(readable, read))?;
    let ruleset =
        ruleset.add_rules(path_beneath_rules(DEVICES, AccessFs::ReadFile | AccessFs::WriteFile))?;
    let own = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let status = ruleset.add_rules(path_beneath_rules([folder], own))?.restrict_self()?;

    // Root keeps only its right to the files that Landlock allows.
    let mut held = capabilities(None)?;
    held.permitted &= CapabilitySet::DAC_OVERRIDE;
    (held.effective, held.inheritable) = (held.permitted, CapabilitySet::empty());
    set_capabilities(None, held)?;

    let mut refused = beyond_landlock()?;
    if status.ruleset != landlock::RulesetStatus::FullyEnforced {
        refused.extend(signals([process::id(), group])?);
    }
    answer(refused, libc::EPERM)
}

/// Sockets of every kind, other processes' memory and limits, and the owner and the mode of a file.
fn beyond_landlock() -> Outcome<Calls> {
    use libc::*;
    // A linker has to make its output executable, but nothing may lock the owner out of a file, or
    // let others write to it.
    let bad_mode = |argument| {
        let lacks = [0o400, 0o200, 0o100].map(|bit| rule(argument, SeccompCmpOp::MaskedEq(bit), 0));
        let has = [0o020, 0o002, 0o2000, 0o4000]
            .map(|bit| rule(argument, SeccompCmpOp::MaskedEq(bit.into()), bit));
        lacks.into_iter().chain(has).collect::<Outcome<Vec<_>>>()
    };
    // The number of `fchmodat2` is the same on every processor.
    let mut calls = Calls::from([
        (SYS_fchmod, bad_mode(1)?),
        (SYS_fchmodat, bad_mode(2)?),
        (452, bad_mode(2)?),
    ]);
    calls.insert(SYS_prlimit64, vec![rule(0, SeccompCmpOp::Ne, 0)?]);
    let always = [
        SYS_socket,
        SYS_io_uring_setup,
        SYS_ptrace,
        SYS_process_vm_readv,
        SYS_process_vm_writev,
        SYS_keyctl,
        SYS_shmget,
        SYS_fchown,
        SYS_fchownat,
        SYS_setxattr,
        SYS_lsetxattr,
        SYS_fsetxattr,
    ];
    calls.extend(always.map(|call| (call, vec![])));
    #[cfg(target_arch = "x86_64")]
    calls.extend([(SYS_chmod, bad_mode(1)?), (SYS_chown, vec![]), (SYS_lchown, vec![])]);
    Ok(calls)
}

/// Where Landlock cannot keep signals in, a program may send none but by `raise` and `abort`.
fn signals(spared: [u32; 2]) -> Outcome<Calls> {
    use libc::*;
    let always =
        [SYS_kill, SYS_tkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_pidfd_send_signal];
    let to_spared = spared.into_iter().map(|process| rule(0, SeccompCmpOp::Eq, process));
    let mut calls = Calls::from(always.map(|call| (call, vec![])));
    calls.insert(SYS_tgkill, to_spared.collect::<Outcome<_>>()?);
    Ok(calls)
}

fn rule(argument: u8, comparison: SeccompCmpOp, value: u32) -> Outcome<SeccompRule> {
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())?;
    Ok(SeccompRule::new(vec![condition])?)
}

/// Makes these calls do nothing, and give this error number.
fn answer(calls: Calls, error: i32) -> Outcome<()> {
    let (action, processor) =
        (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into()?);
    let filter: BpfProgram =
        SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()?;
    Ok(seccompiler::apply_filter(&filter)?)
}
