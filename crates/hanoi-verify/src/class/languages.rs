//! The languages, a row each.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, OnceLock};

use regex::Regex;

/// In the commands, `{tool}` is the toolchain's program, `{file}` the student's, `{rest}` the files
/// that go with it, and `{class}` the Java class that has `main`.
pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    /// The toolchain's program, and the arguments that make it print where it really is. A version
    /// manager's stand-in can take ten times as long to start.
    pub tool: &'static [&'static str],
    pub compile: &'static [&'static str],
    /// Finds a script's syntax errors. It is asked only once every run has crashed.
    pub check: &'static [&'static str],
    pub run: &'static [&'static str],
    /// A program that does nothing, to show that the toolchain works.
    pub nothing: &'static str,
}

pub const LANGUAGES: [Language; 7] = [
    Language {
        name: "Python",
        extensions: &["py", "pyw"],
        tool: &["python3", "-I", "-c", "import sys; print(sys.executable)"],
        compile: &[],
        check: &["{tool}", "-I", "-m", "py_compile", "{file}"],
        run: &["{tool}", "-B", "{file}"],
        nothing: "",
    },
    Language {
        name: "C",
        extensions: &["c"],
        tool: &["gcc"],
        compile: &[
            "{tool}",
            "-std=gnu17",
            "-idirafter",
            ".include",
            "-o",
            ".program",
            "{file}",
            "{rest}",
            "-lm",
        ],
        check: &[],
        run: &["./.program"],
        nothing: "int main() {}",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tool: &["g++"],
        compile: &[
            "{tool}",
            "-std=gnu++20",
            "-idirafter",
            ".include",
            "-o",
            ".program",
            "{file}",
            "{rest}",
        ],
        check: &[],
        run: &["./.program"],
        nothing: "int main() {}",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tool: &["javac"],
        compile: &[
            "{tool}",
            "-nowarn",
            "-proc:none",
            "-encoding",
            "UTF-8",
            "-d",
            ".classes",
            "{file}",
            "{rest}",
        ],
        check: &[],
        run: &["java", "-cp", ".classes", "{class}"],
        nothing: "class Main { public static void main(String[] words) {} }",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        tool: &["node", "-p", "process.execPath"],
        compile: &[],
        check: &["{tool}", "--check", "{file}"],
        run: &["{tool}", "{file}"],
        nothing: "",
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        tool: &["rustc", "--print", "sysroot"],
        compile: &[
            "{tool}",
            "--edition=2021",
            "--crate-name=program",
            "-Awarnings",
            "-o",
            ".program",
            "{file}",
        ],
        check: &[],
        run: &["./.program"],
        nothing: "fn main() {}",
    },
    Language {
        name: "shell",
        extensions: &["sh", "bash"],
        tool: &["bash"],
        compile: &[],
        check: &["{tool}", "-n", "{file}"],
        run: &["{tool}", "{file}"],
        nothing: "",
    },
];

/// What courses that teach on Windows expect of C and C++, and other systems lack.
pub const CONSOLE_HEADER: [&str; 2] = [
    ".include/conio.h",
    "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n#define clrscr()\n",
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        static ALL: &[Language] = &LANGUAGES;
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        ALL.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn index(&self) -> usize {
        LANGUAGES
            .iter()
            .position(|other| other.name == self.name)
            .expect("every language is in the table")
    }

    /// The name under which the toolchain takes a file. Java's must be that of its public class, and
    /// a JavaScript module's must say that it is one.
    pub fn file_name(&self, path: &Path, text: &str) -> String {
        static PUBLIC: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?m)^[ \t]?public +(?:final +|abstract +)?(?:class|enum|record|interface) +([\w$]+)").expect("a valid pattern")
        });
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_module =
            || text.lines().any(|line| line.starts_with("import ") || line.starts_with("export "));
        match self.name {
            "Java" => format!(
                "{}.java",
                PUBLIC.captures(text).map_or(stem, |public| public[1].to_owned().into())
            ),
            "JavaScript" if is_module() => format!("{stem}.mjs"),
            _ => format!(
                "{stem}.{}",
                path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
            ),
        }
    }

    /// The toolchain's program, if it is installed.
    pub fn tool(&self) -> Option<&'static Path> {
        static FOUND: [OnceLock<Option<PathBuf>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
        let locate = || {
            let (name, question) = self.tool.split_first()?;
            let tool = which::which(name).ok()?;
            if question.is_empty() {
                return Some(tool);
            }
            let answer = Command::new(&tool).args(question).stdin(Stdio::null()).output().ok()?;
            let place = PathBuf::from(str::from_utf8(&answer.stdout).ok()?.trim());
            which::which(if place.is_dir() { place.join("bin").join(name) } else { place }).ok()
        };
        FOUND[self.index()].get_or_init(locate).as_deref()
    }
}
