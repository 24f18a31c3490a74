//! One student's files, copied to a folder of their own, and which of them is the program.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, ensure};
use regex::Regex;
use walkdir::WalkDir;

use super::archive;
use super::download::{Student, is_litter};
use super::languages::Language;
use crate::read::decode;
use crate::run::sandbox::Folder;

/// A larger file is no part of a program, and is left out.
const LARGEST_FILE: u64 = 1 << 20;
const MOST_FILES: usize = 1000;
const LARGEST_ZIP_MIB: u64 = 64;

pub struct Work {
    pub folder: Folder,
    pub sources: Vec<Source>,
    /// The names of the files that are in no known language.
    pub others: Vec<String>,
}

#[derive(Clone)]
pub struct Source {
    /// Its path in the folder.
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
}

impl Work {
    pub fn empty() -> io::Result<Self> {
        Ok(Self { folder: Folder::empty()?, sources: Vec::new(), others: Vec::new() })
    }

    pub fn of(student: &Student) -> anyhow::Result<Self> {
        let mut work = Self::empty()?;
        for (entry, name) in &student.entries {
            work.add(entry, name, true)?;
        }
        Ok(work)
    }

    /// Adds a file in a known language, or gives false.
    pub fn add_source(&mut self, path: &Path, text: String) -> io::Result<bool> {
        let Some(language) = Language::of(path) else { return Ok(false) };
        let path = path.with_file_name(language.file_name(path, &text));
        self.write(&path, text.as_bytes())?;
        self.sources.retain(|earlier| earlier.path != path);
        self.sources.push(Source { path, language, text });
        Ok(true)
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    }

    /// The file to run or, given the name of a `function`, the one that defines it.
    pub fn program(&self, function: Option<&str>) -> Option<&Source> {
        let rank = |source: &&Source| {
            let name = source.stem().to_lowercase();
            let is_helper = ["setup", "__init__", "build", "run"].contains(&&*name);
            let is_used = self.sources.iter().any(|other| !other.is_test() && other.uses(source));
            // Each of these counts only where those before it are equal.
            (
                !source.is_test() && !is_helper,
                source.language.name != "shell",
                function.map_or(source.has_main().into(), |name| source.text.matches(name).count()),
                !is_used,
                ["main", "hanoi", "tower"].iter().any(|word| name.contains(word)),
                source.text.len(),
                Reverse(source.path.clone()),
            )
        };
        self.sources.iter().max_by_key(rank)
    }

    /// The other files that are compiled with the program.
    pub fn companions<'a>(&'a self, program: &'a Source) -> impl Iterator<Item = &'a Source> {
        self.sources.iter().filter(move |source| {
            let quoted = format!("{}\"", source.path.file_name().unwrap_or_default().display());
            source.language == program.language
                && source.path != program.path
                && !source.has_main()
                && !source.is_test()
                && !self.sources.iter().any(|other| other.text.contains(&quoted))
        })
    }

    /// Adds a file, or all that a folder or a zip holds. No link inside is followed.
    fn add(&mut self, entry: &Path, name: &str, may_unpack: bool) -> anyhow::Result<()> {
        let walk = WalkDir::new(entry).sort_by_file_name().into_iter();
        for file in walk.filter_entry(|file| file.depth() == 0 || !is_litter(file.file_name())) {
            let file = file?;
            let path =
                if file.depth() == 0 { name.as_ref() } else { file.path().strip_prefix(entry)? };
            let is_zip =
                path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            if !(file.file_type().is_file() || file.depth() == 0 && entry.is_file()) {
                continue;
            } else if is_zip && may_unpack {
                let folder = Folder::empty()?;
                archive::unpack(file.path(), folder.path(), LARGEST_ZIP_MIB)
                    .with_context(|| format!("{path:?} cannot be unpacked"))?;
                self.add(folder.path(), "", false)?;
            } else {
                ensure!(
                    self.sources.len() + self.others.len() < MOST_FILES,
                    "there are over {MOST_FILES} files"
                );
                self.add_file(file.path(), &own_name(path))
                    .with_context(|| format!("{path:?} cannot be read"))?;
            }
        }
        Ok(())
    }

    fn add_file(&mut self, file: &Path, path: &Path) -> io::Result<()> {
        if fs::metadata(file)?.len() <= LARGEST_FILE {
            // No compiler takes every encoding and line end that an editor may save.
            let mut bytes = Vec::new();
            decode(File::open(file)?).read_to_end(&mut bytes)?;
            if self.add_source(path, String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))? {
                return Ok(());
            }
            self.write(path, &bytes)?;
        }
        self.others.push(path.to_string_lossy().into());
        Ok(())
    }
}

impl Source {
    pub fn stem(&self) -> &str {
        self.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    fn has_main(&self) -> bool {
        static MAIN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?m-u)(^|\s)main\s*\(").expect("a valid pattern"));
        self.language.is_script() || MAIN.is_match(&self.text)
    }

    fn is_test(&self) -> bool {
        let name = self.stem().to_lowercase();
        let is_named =
            name.starts_with("test") || name.ends_with("test") || name.ends_with("tests");
        is_named
            && ["unittest", "pytest", "junit", "assert"].iter().any(|word| self.text.contains(word))
    }

    /// Whether this imports the other file.
    fn uses(&self, other: &Self) -> bool {
        let imports = |line: &&str| {
            ["import", "require", "source", ". "].iter().any(|word| line.contains(word))
        };
        let names = |line: &str| {
            line.split(|mark: char| !mark.is_alphanumeric() && mark != '_')
                .any(|word| word == other.stem())
        };
        self.path != other.path
            && self.language == other.language
            && self.text.lines().filter(imports).any(names)
    }
}

/// The name without what a browser, a course system or an editor has added: `towers-1.py`,
/// `towers (2).py` and `towers.py.txt` are all `towers.py`, which other files may import.
fn own_name(path: &Path) -> PathBuf {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+?)(?:-[0-9]+| ?\([0-9]+\))*(\.[A-Za-z+]+)(?:\.txt)??$")
            .expect("a valid pattern")
    });
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    path.with_file_name(&*ADDED.replace(&name, "$1$2"))
}
