//! What a confined program may read.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::entries;

/// Files and folders, each of which stands for all that is in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paths(BTreeSet<PathBuf>);

impl Paths {
    pub fn iter(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter()
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.0.contains(path)
    }

    /// Whether the path is one of these, or lies in one.
    fn covers(&self, path: &Path) -> bool {
        path.ancestors().any(|outer| self.contains(outer))
    }

    /// Those of these that are this path, or lie in it.
    pub fn within(&self, path: &Path) -> impl Iterator<Item = &PathBuf> {
        // In the order of paths, what a folder holds comes right after it.
        self.0.range(path.to_owned()..).take_while(move |inner| inner.starts_with(path))
    }
}

impl FromIterator<PathBuf> for Paths {
    fn from_iter<I: IntoIterator<Item = PathBuf>>(paths: I) -> Self {
        Self(paths.into_iter().collect())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reach {
    readable: Paths,
    /// The folders in which it may see every name, even of what it may not read.
    listable: Paths,
}

impl Reach {
    /// Adds a file, or a folder with all that it holds.
    pub fn allow(&mut self, path: PathBuf) {
        if !self.can_read(&path) {
            self.readable.0.insert(path);
        }
    }

    /// Adds a file or a folder, apart from the `private` paths inside it. The kernel can only allow,
    /// so a folder that holds one is taken apart into its entries.
    pub fn allow_around(&mut self, path: PathBuf, private: &Paths) {
        if private.within(&path).all(|inner| *inner == path) {
            return self.allow(path);
        }
        for entry in entries(&path) {
            // A link could lead anywhere.
            if !private.contains(&entry) && !entry.is_symlink() {
                self.allow_around(entry, private);
            }
        }
    }

    pub fn allow_listing(&mut self, folder: PathBuf) {
        self.listable.0.insert(folder);
    }

    pub fn can_read(&self, path: &Path) -> bool {
        self.readable.covers(path)
    }

    /// Whether it may read this path, or anything in it.
    pub fn can_read_any_of(&self, path: &Path) -> bool {
        self.can_read(path) || self.readable.within(path).next().is_some()
    }

    #[cfg(target_os = "linux")]
    pub(super) fn readable(&self) -> impl Iterator<Item = &PathBuf> {
        self.readable.iter()
    }

    #[cfg(target_os = "linux")]
    pub(super) fn listable(&self) -> impl Iterator<Item = &PathBuf> {
        self.listable.iter()
    }
}
