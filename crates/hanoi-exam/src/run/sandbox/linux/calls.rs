//! The system calls that a confined program may make. Any other fails with `ENOSYS`, as it would on
//! an old kernel, and libraries then do without it.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

use super::Fallible;

/// Landlock checks the paths that these open or change.
#[rustfmt::skip]
const ON_PATHS: &[c_long] = &[
    SYS_openat, SYS_openat2, SYS_mknodat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat,
    SYS_truncate, SYS_execve, SYS_execveat, SYS_readlinkat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_faccessat, SYS_faccessat2, SYS_chdir, SYS_getcwd,
];

#[rustfmt::skip]
const ON_OPEN_FILES: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_getdents64, SYS_write,
    SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_pwritev2, SYS_ftruncate, SYS_lseek, SYS_sendfile,
    SYS_copy_file_range, SYS_splice, SYS_vmsplice, SYS_tee, SYS_fstat, SYS_fstatfs, SYS_fchdir,
    SYS_flock, SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_pipe2, SYS_dup, SYS_dup3, SYS_close,
    SYS_close_range,
];

/// The only sockets are pairs whose two ends are both the run's.
#[rustfmt::skip]
const ON_SOCKETS: &[c_long] = &[
    SYS_sendto, SYS_sendmsg, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockopt,
    SYS_setsockopt, SYS_getsockname, SYS_getpeername,
];

#[rustfmt::skip]
const ON_MEMORY: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise, SYS_mincore, SYS_msync,
    SYS_membarrier,
];

#[rustfmt::skip]
const WAITING: &[c_long] = &[
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_ppoll, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2, SYS_wait4,
    SYS_waitid, SYS_restart_syscall, SYS_getitimer, SYS_setitimer, SYS_timer_create,
    SYS_timer_settime, SYS_timer_gettime, SYS_timer_getoverrun, SYS_timer_delete,
    SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
];

/// Without privileges, a process can take no user and no group but those that it has.
#[rustfmt::skip]
const ON_ITSELF: &[c_long] = &[
    SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_setpgid,
    SYS_setsid, SYS_setuid, SYS_setgid, SYS_setresuid, SYS_setresgid, SYS_rt_sigaction,
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
];

#[rustfmt::skip]
const ASKING: &[c_long] = &[
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget,
    SYS_getrusage, SYS_getpriority, SYS_times, SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_getrandom,
    SYS_gettimeofday, SYS_clock_gettime, SYS_clock_getres, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
];

const SIGNALLING: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo];

/// Landlock has no say over a file's mode, owner, dates and attributes. These calls succeed and do
/// nothing, since copying a file makes them too.
#[rustfmt::skip]
const PRETENDED: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr,
    SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
];

/// Its number is the same on every processor.
const FCHMODAT2: c_long = 452;

/// The older forms of the calls above, which newer processors have dropped.
#[cfg(target_arch = "x86_64")]
mod older {
    use libc::*;

    #[rustfmt::skip]
    pub const ALLOWED: &[c_long] = &[
        SYS_open, SYS_creat, SYS_mknod, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat, SYS_link,
        SYS_symlink, SYS_readlink, SYS_stat, SYS_lstat, SYS_access, SYS_getdents, SYS_pipe,
        SYS_dup2, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_pause,
        SYS_alarm, SYS_time, SYS_fork, SYS_vfork, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
        SYS_arch_prctl,
    ];
    pub const PRETENDED: &[c_long] =
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
}

#[cfg(not(target_arch = "x86_64"))]
mod older {
    use libc::c_long;

    // The crate libc has no names for these on aarch64.
    const RENAMEAT: c_long = 38;
    const GETRLIMIT: c_long = 163;
    const SETRLIMIT: c_long = 164;

    pub const ALLOWED: &[c_long] = &[RENAMEAT, GETRLIMIT, SETRLIMIT];
    pub const PRETENDED: &[c_long] = &[];
}

/// What becomes of the signals that a program sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signals {
    /// Landlock lets them reach only the run's own processes.
    KeptIn,
    /// This kernel's Landlock cannot do that, so none is sent.
    Refused,
}

/// System calls, each with rules on its arguments, of which one must hold. Without rules, it is
/// meant whatever its arguments are.
type Calls = BTreeMap<c_long, Vec<SeccompRule>>;

const SUCCEED: SeccompAction = SeccompAction::Errno(0);

/// A process that asks to leave the group is told that it has, so that it goes on working.
pub fn keep_in(group: u32) -> Fallible<()> {
    let elsewhere = rule(1, SeccompCmpOp::Ne, group);
    let leaving = Calls::from([(SYS_setsid, vec![]), (SYS_setpgid, vec![elsewhere])]);
    add_filter(leaving, SUCCEED, SeccompAction::Allow)
}

/// Keeps this thread, and all that it starts, to the allowed calls.
pub fn restrict(signals: Signals) -> Fallible<()> {
    add_filter(always(&[PRETENDED, older::PRETENDED]), SUCCEED, SeccompAction::Allow)?;
    if signals == Signals::Refused {
        add_filter(aborting(), SeccompAction::KillProcess, SeccompAction::Allow)?;
    }
    add_filter(allowed(signals), SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

fn allowed(signals: Signals) -> Calls {
    let mut calls =
        always(&[ON_PATHS, ON_OPEN_FILES, ON_SOCKETS, ON_MEMORY, WAITING, ON_ITSELF, ASKING]);
    calls.extend(always(&[older::ALLOWED]));
    // These get past this filter, and the one that answers them then keeps them from the kernel.
    calls.extend(always(&[PRETENDED, older::PRETENDED]));
    calls.extend(with_some_arguments());
    if signals == Signals::KeptIn {
        calls.extend(always(&[SIGNALLING]));
    }
    calls
}

/// The calls that are harmless with some arguments only.
fn with_some_arguments() -> Calls {
    let mut calls = Calls::new();

    // A new process gets no namespace of its own, and no parent but the one that starts it.
    let namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    calls.insert(SYS_clone, vec![has_bits(0, namespaces | CLONE_PARENT, 0)]);

    // Process 0 is the caller.
    for call in [SYS_prlimit64, SYS_sched_setaffinity] {
        calls.insert(call, one_of(0, &[0]));
    }
    let settings = [PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG, PR_SET_NO_NEW_PRIVS];
    calls.insert(SYS_prctl, one_of(0, &settings));

    // Each run's own rules are added with these, which without flags can only take rights away.
    for call in [SYS_landlock_restrict_self, SYS_seccomp] {
        calls.insert(call, one_of(1, &[0]));
    }

    // One of a pair of datagram sockets could still send to any address.
    let kind = !(SOCK_CLOEXEC | SOCK_NONBLOCK);
    let connected = [SOCK_STREAM, SOCK_SEQPACKET].map(|wanted| has_bits(1, kind, wanted));
    calls.insert(SYS_socketpair, connected.into());

    // Among the other commands are those that signal a process, and that change a file's flags.
    let on_files = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let on_locks = [F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW];
    let on_pipes = [F_GETPIPE_SZ, F_SETPIPE_SZ];
    calls.insert(SYS_fcntl, one_of(1, &[&on_files[..], &on_locks, &on_pipes].concat()));
    let requests = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    calls.insert(SYS_ioctl, one_of(1, &requests.map(|request| request as c_int)));

    // With any flag, this could take room on the disk that no file's length shows.
    calls.insert(SYS_fallocate, one_of(1, &[0]));

    // A folder that shuts its owner out could be neither weighed nor removed.
    let owner = S_IRWXU as c_int;
    calls.insert(SYS_umask, vec![has_bits(0, owner, 0)]);
    calls.insert(SYS_mkdirat, vec![has_bits(2, owner, owner)]);
    #[cfg(target_arch = "x86_64")]
    calls.insert(SYS_mkdir, vec![has_bits(1, owner, owner)]);
    calls
}

/// The signal that `abort` sends. If it were only refused, `abort` would go on to a segmentation
/// fault, and send the student looking for the wrong mistake.
fn aborting() -> Calls {
    Calls::from([(SYS_tkill, one_of(1, &[SIGABRT])), (SYS_tgkill, one_of(2, &[SIGABRT]))])
}

fn always(lists: &[&[c_long]]) -> Calls {
    lists.concat().into_iter().map(|call| (call, vec![])).collect()
}

fn one_of(argument: u8, values: &[c_int]) -> Vec<SeccompRule> {
    values.iter().map(|&value| rule(argument, SeccompCmpOp::Eq, value as u32)).collect()
}

/// Of the bits in the `mask`, the argument has just the `wanted` ones.
fn has_bits(argument: u8, mask: c_int, wanted: c_int) -> SeccompRule {
    rule(argument, SeccompCmpOp::MaskedEq(u64::from(mask as u32)), wanted as u32)
}

fn rule(argument: u8, comparison: SeccompCmpOp, value: u32) -> SeccompRule {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())
        .and_then(|condition| SeccompRule::new(vec![condition]))
        .expect("a call has six arguments")
}

/// Of all the filters that a call passes through, the strictest decides.
fn add_filter(calls: Calls, listed: SeccompAction, others: SeccompAction) -> Fallible<()> {
    let processor = std::env::consts::ARCH.try_into()?;
    let filter: BpfProgram = SeccompFilter::new(calls, others, listed, processor)?.try_into()?;
    Ok(apply_filter(&filter)?)
}

#[cfg(test)]
mod tests {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, ExitStatus};
    use std::thread;

    use super::{Signals, restrict};

    /// Runs Python under the filters alone, as on a kernel whose Landlock knows nothing of signals.
    fn without_signals(script: &str) -> ExitStatus {
        let mut python = Command::new("sh");
        python.args(["-c", r#"ulimit -c 0; exec python3 -c "$0""#, script]);
        let run = move || {
            restrict(Signals::Refused).unwrap();
            python.status().unwrap()
        };
        thread::spawn(run).join().unwrap()
    }

    #[test]
    fn where_signals_cannot_be_kept_in_none_is_sent() {
        if which::which("python3").is_err() {
            return;
        }
        let calls = [libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_pidfd_open];
        // Each asks whether the program could signal itself.
        let script = format!(
            "import ctypes, errno, os
libc = ctypes.CDLL(None, use_errno=True)
for call in {calls:?}:
    assert libc.syscall(call, os.getpid(), os.getpid(), 0) == -1
    assert ctypes.get_errno() == errno.ENOSYS"
        );
        assert!(without_signals(&script).success());
        assert_eq!(without_signals("import os; os.abort()").signal(), Some(libc::SIGSYS));
    }
}
