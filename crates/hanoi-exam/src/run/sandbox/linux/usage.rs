//! What a group of processes holds, as `/proc` tells it.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::run::sandbox::{Usage, entries};

/// The places of these numbers in a process's `stat`, counted from after its name.
const GROUP: usize = 2;
const RESIDENT_PAGES: usize = 21;

/// The usage of all the processes in a group, apart from the warden that leads it.
pub fn usage_of(group: u32) -> Usage {
    let warden = Path::new("/proc").join(group.to_string());
    let mut usage = Usage::default();
    // Several processes may hold one file.
    let mut removed_files = BTreeMap::new();
    for process in entries(Path::new("/proc")).filter(|process| *process != warden) {
        if let Some(bytes) = memory_in_group(&process, group) {
            usage.processes += 1;
            usage.memory_bytes += bytes;
            removed_files.extend(removed_files_of(&process).map(|file| (file.ino(), file.len())));
        }
    }
    usage.removed_file_bytes = removed_files.values().sum();
    usage
}

/// The bytes that a process holds in memory, if it is in this group.
fn memory_in_group(process: &Path, group: u32) -> Option<u64> {
    let stat = fs::read(process.join("stat")).ok()?;
    // The name, which comes in brackets before the numbers, may hold anything.
    let after_name = stat.rsplit(|&byte| byte == b')').next()?;
    let fields: Vec<_> = str::from_utf8(after_name).ok()?.split_whitespace().collect();
    if fields.get(GROUP)?.parse() != Ok(group) {
        return None;
    }
    let pages: u64 = fields.get(RESIDENT_PAGES)?.parse().ok()?;
    Some(pages * rustix::param::page_size() as u64)
}

fn removed_files_of(process: &Path) -> impl Iterator<Item = fs::Metadata> {
    let open_files = entries(&process.join("fd")).filter_map(|link| link.metadata().ok());
    open_files.filter(|file| file.is_file() && file.nlink() == 0)
}
