//! Unpacking a zip that anyone may have made.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, ensure};
use zip::ZipArchive;

const MOST_ENTRIES: usize = 100_000;

/// Unpacks the files of a zip, of up to `most_mib` in all, into an empty folder. Links are left out.
pub fn unpack(zip: &Path, folder: &Path, most_mib: u64) -> anyhow::Result<()> {
    let mut archive = ZipArchive::new(File::open(zip)?).context("it is not a whole zip file")?;
    ensure!(
        archive.len() <= MOST_ENTRIES,
        "it has over {MOST_ENTRIES} entries: unpack it, and remove what is not needed"
    );
    let (mut paths, mut room) = (Vec::new(), most_mib << 20);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index)?;
        // Many programs write names in UTF-8 without saying so, and some part folders by `\`.
        let name = str::from_utf8(entry.name_raw())
            .map_or_else(|_| entry.name(), |name| Ok(name.into()))?;
        let path = PathBuf::from(name.replace('\\', "/"));
        let is_inside =
            path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        ensure!(is_inside, "its entry {name:?} would leave the folder: ask for a zip without it");
        room = room.checked_sub(entry.size()).with_context(|| {
            format!("it unpacks to over {most_mib} MiB: remove the large files")
        })?;
        if !entry.is_symlink() {
            paths.push((index, folder.join(path), entry.is_dir()));
        }
    }
    for (index, path, is_folder) in paths {
        fs::create_dir_all(path.parent().filter(|_| !is_folder).unwrap_or(&path))?;
        if !is_folder {
            let entry = archive.by_index(index)?;
            // An entry may be longer than it says.
            let size = entry.size();
            let length = io::copy(&mut entry.take(size + 1), &mut File::create(&path)?)?;
            ensure!(length <= size, "it unpacks to more than it says: make the zip again");
        }
    }
    Ok(())
}
