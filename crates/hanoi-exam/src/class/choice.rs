//! Which of a student's files is the program, and which go with it.

use std::cmp::Reverse;
use std::sync::LazyLock;

use regex::Regex;

use super::pattern;
use super::source::Source;
use super::work::Work;

impl Work {
    /// The file to run or, given the name of a `function`, the one that defines it.
    pub fn program(&self, function: Option<&str>) -> Option<&Source> {
        let rank = |source: &&Source| {
            let name = source.stem().to_lowercase();
            let is_helper = ["setup", "__init__", "build"].contains(&&*name);
            let is_used = self.sources.iter().any(|other| !other.is_test() && other.uses(source));
            // Each of these counts only where those before it are equal.
            (
                !source.is_test() && !is_helper,
                source.language.name != "shell",
                function.map_or(source.has_main().into(), |name| source.code.matches(name).count()),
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
}

impl Source {
    fn has_main(&self) -> bool {
        static MAIN: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?m-u)(^|\b(int\w*|void|fn|auto|signed)\s)\s*main\s*\("));
        self.language.is_script() || MAIN.is_match(&self.code)
    }

    pub fn is_test(&self) -> bool {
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
