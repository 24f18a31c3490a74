//! The languages, a row each.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{LazyLock, OnceLock};

use regex::Regex;

use super::call::{self, Driver};
use super::code::{Syntax, depth, java_classes};
use super::pattern;

/// In the commands, `{tool}` is the toolchain's program, `{file}` the student's, `{rest}` the files
/// that go with it, and `{class}` the Java class that has `main`.
pub struct Language {
    pub name: &'static str,
    /// The first is the usual one.
    pub extensions: &'static [&'static str],
    pub syntax: Syntax,
    pub tool: &'static str,
    /// The arguments that make the tool print where it really is. A version manager's stand-in can
    /// take ten times as long to start.
    whereabouts: &'static [&'static str],
    pub compile: &'static str,
    /// Finds a script's syntax errors. It is asked only once every run has crashed.
    pub check: &'static str,
    pub run: &'static str,
    pub driver: Driver,
    /// The name that the toolchain needs a file of this stem and bare code to have, if it needs one.
    required_name: fn(&str, &str) -> Option<String>,
    /// A program that does nothing, to show that the toolchain works.
    pub nothing: &'static str,
}

const C: Language = Language {
    name: "C",
    extensions: &["c"],
    syntax: Syntax::Braces,
    tool: "gcc",
    whereabouts: &[],
    compile: "{tool} -std=gnu17 -Dscanf_s=scanf -idirafter .include -o .program {file} {rest} -lm",
    check: "",
    run: "./.program",
    driver: call::in_c,
    required_name: |_, _| None,
    nothing: "int main() {}",
};

const SHELL: Language = Language {
    name: "shell",
    extensions: &["sh", "bash"],
    syntax: Syntax::Shell,
    tool: "bash",
    whereabouts: &[],
    compile: "",
    check: "{tool} -n {file}",
    run: "{tool} {file}",
    driver: call::in_shell,
    required_name: |_, _| None,
    nothing: "",
};

pub static LANGUAGES: [Language; 7] = [
    Language {
        name: "Python",
        extensions: &["py", "pyw", "ipynb"],
        syntax: Syntax::Python,
        tool: "python3",
        whereabouts: &["-I", "-c", "import sys; print(sys.executable)"],
        check: "{tool} -I -m py_compile {file}",
        run: "{tool} -B {file}",
        driver: call::in_python,
        ..SHELL
    },
    C,
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        tool: "g++",
        compile: "{tool} -std=gnu++20 -Dscanf_s=scanf -idirafter .include -o .program {file} {rest}",
        driver: call::in_cpp,
        ..C
    },
    Language {
        name: "Java",
        extensions: &["java"],
        tool: "javac",
        compile: "{tool} -nowarn -proc:none -encoding UTF-8 -d .classes {file} {rest}",
        run: "java -cp .classes {class}",
        driver: call::in_java,
        required_name: |_, code| Some(format!("{}.java", public_class(code)?)),
        nothing: "class Main { public static void main(String[] words) {} }",
        ..C
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        syntax: Syntax::Braces,
        tool: "node",
        whereabouts: &["-p", "process.execPath"],
        check: "{tool} --check {file}",
        driver: call::in_javascript,
        required_name: |stem, code| MODULE.is_match(code).then(|| format!("{stem}.mjs")),
        ..SHELL
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        syntax: Syntax::Rust,
        tool: "rustc",
        whereabouts: &["--print", "sysroot"],
        compile: "{tool} --edition=2021 --crate-name=program -Awarnings -o .program {file}",
        driver: call::in_rust,
        nothing: "fn main() {}",
        ..C
    },
    SHELL,
];

fn public_class(code: &str) -> Option<&str> {
    let mut outer = java_classes(code).filter(|class| depth(&code[..class.open]) == 0);
    Some(outer.find(|class| class.is_public)?.name)
}

static MODULE: LazyLock<Regex> = LazyLock::new(|| pattern("(?m)^(?:import|export) "));

/// What courses that teach on Windows expect of C and C++, and other systems lack.
pub const WINDOWS_HEADERS: [(&str, &str); 2] = [
    (
        "conio.h",
        "#include <stdio.h>\n#define getch getchar\n#define _getch getchar\n#define clrscr()\n",
    ),
    ("windows.h", "#include <stdlib.h>\n#define Sleep(time)\n#define SetConsoleOutputCP(page)\n"),
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn index(&self) -> usize {
        LANGUAGES.iter().position(|other| other == self).expect("every language is in the table")
    }

    pub fn is_script(&self) -> bool {
        self.compile.is_empty()
    }

    /// The name under which the toolchain takes a file.
    pub fn file_name(&self, path: &Path, code: &str) -> String {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        (self.required_name)(&stem, code).unwrap_or(format!("{stem}.{}", extension.display()))
    }

    /// Where the toolchain's program is, if it is installed.
    pub fn tool_path(&self) -> Option<&'static Path> {
        static FOUND: [OnceLock<Option<PathBuf>>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        let locate = || {
            let tool = which::which(self.tool).ok()?;
            if self.whereabouts.is_empty() {
                return Some(tool);
            }
            let answer = Command::new(tool).args(self.whereabouts).stdin(Stdio::null()).output();
            let place = PathBuf::from(str::from_utf8(&answer.ok()?.stdout).ok()?.trim());
            which::which(if place.is_dir() { place.join("bin").join(self.tool) } else { place })
                .ok()
        };
        FOUND[self.index()].get_or_init(locate).as_deref()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
