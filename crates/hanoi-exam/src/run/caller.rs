//! Which of its caller's files a program may read.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::Program;
use super::sandbox::{Folder, Paths, Reach, Sandbox, is_hidden};

/// Hidden files are sought among so many entries of a folder, the shallowest first. The folders
/// that are left over cannot be read.
const MOST_ENTRIES: usize = 200_000;

/// The folder that an exam is called from, and the files that it is given.
pub(super) struct Caller {
    folder: PathBuf,
    home: PathBuf,
    /// Where the runs' folders are made.
    temporary: PathBuf,
    /// The programs' files.
    files: Paths,
    /// For each of those, what is its student's own.
    shares: Paths,
}

impl Caller {
    pub fn of(programs: &[Program]) -> Self {
        let mut caller = Self {
            folder: real(Path::new(".")),
            home: real(&env::home_dir().unwrap_or_default()),
            temporary: real(&env::temp_dir()),
            files: Paths::default(),
            shares: Paths::default(),
        };
        let files = || programs.iter().filter_map(Program::file);
        caller.files = files().map(|file| caller.place_of(file)).collect();
        caller.shares = files().map(|file| caller.share_of(file)).collect();
        caller
    }

    /// What each student's program alone may read.
    pub fn shares(&self) -> Vec<PathBuf> {
        self.shares.iter().cloned().collect()
    }

    /// The sandbox, widened by what this program may read.
    pub fn sandbox_for(&self, program: &Program, sizes: &[usize], common: &Sandbox) -> Sandbox {
        let mut sandbox = common.clone();
        let Some(reach) = sandbox.reach_mut() else { return sandbox };
        let mut named = program.named_paths(sizes, &self.folder);
        if let Some(file) = program.file() {
            let share = self.share_of(file);
            self.allow_visible(reach, &share);
            named.retain(|path| !self.is_stray_link(path, &share));
        } else if !self.home.starts_with(&self.folder) {
            self.allow_visible(reach, &self.folder);
        }
        for path in &named {
            self.allow_named(reach, path);
        }
        for tool in named.iter().filter(|path| self.is_tool(path)) {
            sandbox.allow_toolchain(tool);
        }
        sandbox
    }

    fn is_tool(&self, path: &Path) -> bool {
        which::which(path).is_ok() && !self.files.contains(&self.place_of(path))
    }

    /// The largest folder that holds this file and no other program's, or else only the file.
    fn share_of(&self, file: &Path) -> PathBuf {
        let place = self.place_of(file);
        // Nothing else would bound the folder of a lone file that lies elsewhere.
        let is_lone = self.files.iter().all(|other| *other == place);
        let levels = if is_lone && !place.starts_with(&self.folder) { 1 } else { usize::MAX };
        let folders = place.ancestors().skip(1).take(levels);
        let own = folders.take_while(|folder| self.can_be_share(folder, &place));
        own.last().unwrap_or(&place).into()
    }

    fn can_be_share(&self, folder: &Path, own: &Path) -> bool {
        if self.home.starts_with(folder) || self.temporary.starts_with(folder) {
            return false;
        }
        if self.folder.starts_with(folder) && self.folder != folder {
            return false;
        }
        self.files.within(folder).all(|file| file == own)
    }

    /// Where a file lies, even if it is a link to elsewhere.
    fn place_of(&self, file: &Path) -> PathBuf {
        let path = self.folder.join(file);
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if !path.is_dir() => real(folder).join(name),
            _ => real(&path),
        }
    }

    fn allow_named(&self, reach: &mut Reach, path: &Path) {
        let target = real(path);
        if target.is_dir() {
            self.allow_visible(reach, &target);
        } else {
            reach.allow(target);
            // The run's folder must also show the way to it.
            reach.allow(path.into());
        }
    }

    /// Whether a path into this student's share ends at a hidden file outside it, or a classmate's.
    fn is_stray_link(&self, path: &Path, share: &Path) -> bool {
        if !path.ancestors().any(|outer| self.place_of(outer) == share) {
            return false;
        }
        let target = real(path);
        if target.starts_with(share) {
            return false;
        }
        let mut way_there = target.ancestors().take_while(|outer| !share.starts_with(outer));
        way_there.any(|step| is_hidden(step) || self.shares.contains(step))
    }

    /// Adds a file or a folder, apart from the hidden files and the students' shares inside it.
    fn allow_visible(&self, reach: &mut Reach, path: &Path) {
        if path.is_symlink() {
            return;
        }
        let mut private = hidden_in(path);
        private.extend(self.shares.within(path).cloned());
        // This stands for the folders of the runs that are still to come.
        private.push(self.temporary.join(Folder::PREFIX));
        reach.allow_around(path.into(), &private.into_iter().collect());
        if path.is_dir() {
            // Python finds a module by listing its folder.
            reach.allow_listing(path.into());
        }
    }
}

/// The hidden files and folders at any depth, and the folders that there was no time to search.
fn hidden_in(folder: &Path) -> Vec<PathBuf> {
    let mut hidden = Vec::new();
    let mut unsearched = VecDeque::from([folder.to_owned()]);
    let mut seen = 0;
    while seen < MOST_ENTRIES {
        let Some(folder) = unsearched.pop_front() else { break };
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            seen += 1;
            let path = entry.path();
            if is_hidden(&path) {
                hidden.push(path);
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                unsearched.push_back(path);
            }
        }
    }
    hidden.extend(unsearched);
    hidden
}

/// The path without links, as far as it exists.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
