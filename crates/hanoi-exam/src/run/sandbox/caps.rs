//! The caps on a run as a whole. The system only caps single processes and files, so the grader
//! adds these up while the run goes on.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const MOST_PROCESSES: usize = 64;
const FOLDER_MIB: u64 = 256;

/// Even an empty file takes room on a disk. Counting it also bounds the time that weighing takes.
const LIGHTEST_ENTRY: u64 = 4 << 10;

/// What a run's processes hold together.
#[derive(Default)]
pub(crate) struct Usage {
    pub processes: usize,
    pub memory_bytes: u64,
    /// The files that are open but have no name, as temporary ones often are.
    pub removed_file_bytes: u64,
}

/// A cap that a run has gone over. It displays as what the run did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cap {
    Memory { mib: u64 },
    Processes,
    Folder,
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory { mib } => write!(f, "it took over {mib} MiB of memory"),
            Self::Processes => write!(f, "it had over {MOST_PROCESSES} processes at once"),
            Self::Folder => write!(f, "it wrote over {FOLDER_MIB} MiB to its folder"),
        }
    }
}

pub(crate) struct Caps {
    memory_mib: u64,
    folder: PathBuf,
    /// What the folder held at the start is not the run's doing, and comes on top of its cap.
    folder_bytes: u64,
}

impl Caps {
    /// The caps for a run that is about to start in this folder.
    pub(super) fn new(memory_mib: u64, folder: &Path) -> Self {
        let given = weight(folder, u64::MAX).unwrap_or(0);
        Self { memory_mib, folder: folder.into(), folder_bytes: given + (FOLDER_MIB << 20) }
    }

    pub fn exceeded_by(&self, usage: &Usage) -> Option<Cap> {
        if usage.processes > MOST_PROCESSES {
            return Some(Cap::Processes);
        }
        if usage.memory_bytes > self.memory_mib << 20 {
            return Some(Cap::Memory { mib: self.memory_mib });
        }
        let room = self.folder_bytes.checked_sub(usage.removed_file_bytes);
        match room.and_then(|room| weight(&self.folder, room)) {
            Some(_) => None,
            None => Some(Cap::Folder),
        }
    }
}

/// The bytes in a folder, or `None` if there are over `most`, or they lie too deep to be counted.
fn weight(folder: &Path, most: u64) -> Option<u64> {
    let mut bytes = 0;
    for entry in WalkDir::new(folder).min_depth(1) {
        match entry.and_then(|entry| entry.metadata()) {
            Ok(entry) => bytes += entry.len().max(LIGHTEST_ENTRY),
            Err(error) if is_too_deep(&error) => return None,
            // The run may remove a file at any moment.
            Err(_) => {}
        }
        if bytes > most {
            return None;
        }
    }
    Some(bytes)
}

fn is_too_deep(error: &walkdir::Error) -> bool {
    error.io_error().is_some_and(|error| error.kind() == ErrorKind::InvalidFilename)
}
