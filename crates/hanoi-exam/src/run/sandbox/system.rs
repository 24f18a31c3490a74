//! What every confined program is given: the system, the toolchains, and a few variables.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::{Paths, Reach, entries};
use crate::run::pattern;

const SYSTEM: &str = "/bin /sbin /usr /lib /lib32 /lib64 /nix/store /gnu/store /snap /proc /sys \
    /etc/ssl/openssl.cnf";

/// The entries of `/etc` that programs need. Others there may hold secrets.
static SETTINGS: LazyLock<Regex> = LazyLock::new(|| {
    any_whole_name(
        r"ld\.so\.(cache|conf|conf\.d|preload) ld-musl-\w+\.path alternatives java[-0-9]*(openjdk)?
        python[.0-9]* perl locale\.(alias|conf) localtime timezone passwd group nsswitch\.conf
        os-release mime\.types terminfo crypto-policies",
    )
});

/// The entries beside a toolchain's `bin` that are part of it. Others there, such as a package
/// manager's credentials, are the user's own.
static TOOLCHAIN: LazyLock<Regex> = LazyLock::new(|| {
    any_whole_name(
        r"bin lib lib32 lib64 libexec include conf jmods release pyvenv\.cfg version versions plugins
        installs shims pyenv\.d toolchains settings\.toml Cellar opt
        (x86_64|aarch64)(-\w+)?-linux-(gnu|musl)",
    )
});

/// The folders in which `pip install --user` keeps each version's packages.
static PYTHON: LazyLock<Regex> = LazyLock::new(|| any_whole_name("python[.0-9]+t?"));

/// What version managers keep in the home folder, apart from their `bin`.
const IN_HOME: &str =
    ".rustup .tool-versions .python-version .config/mise .local/share/mise/installs .volta/tools";

/// The programs whose installations may lie elsewhere than `PATH` shows.
const TOOLS: [&str; 7] = ["python3", "gcc", "g++", "javac", "java", "node", "rustc"];

/// The variables that are passed on.
static VARIABLES: LazyLock<Regex> = LazyLock::new(|| {
    any_whole_name(
        "PATH HOME LANG LANGUAGE LC_[A-Z]+ TZ LD_LIBRARY_PATH JAVA_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN
        PYENV_ROOT PYENV_VERSION PYTHONUSERBASE VIRTUAL_ENV CONDA_PREFIX ASDF_DIR ASDF_DATA_DIR",
    )
});

pub fn variables() -> Vec<(OsString, OsString)> {
    env::vars_os().filter(|(name, _)| VARIABLES.is_match(&name.to_string_lossy())).collect()
}

/// The system and the toolchains, without the `private` paths.
pub fn reach(private: &Paths) -> Reach {
    let system = SYSTEM.split(' ').map(PathBuf::from);
    let settings = entries_named(Path::new("/etc"), &SETTINGS);
    let mut reach = Reach::default();
    for path in system.chain(settings).filter_map(|path| path.canonicalize().ok()) {
        reach.allow_around(path, private);
    }
    allow_installed(&mut reach, installed(), private);
    reach
}

/// Adds the installation that a program is part of, and the one that it links to.
pub fn allow_toolchain(reach: &mut Reach, program: &Path, private: &Paths) {
    allow_installed(reach, toolchain(program), private);
}

/// A part may lie in a private folder, as a virtual environment does, but cannot itself be one.
fn allow_installed(reach: &mut Reach, parts: Vec<PathBuf>, private: &Paths) {
    for part in parts.iter().filter_map(|part| part.canonicalize().ok()) {
        if !private.contains(&part) {
            reach.allow_around(part, private);
        }
    }
}

fn installed() -> Vec<PathBuf> {
    let mut parts = vec![PathBuf::from("/opt")];
    let search_path = env::var_os("PATH").unwrap_or_default();
    for folder in env::split_paths(&search_path).filter(|folder| folder.is_absolute()) {
        parts.extend(installation(&folder));
        parts.push(folder);
    }
    for tool in TOOLS.iter().filter_map(|tool| which::which(tool).ok()) {
        parts.extend(toolchain(&tool));
    }
    if let Some(home) = env::home_dir() {
        parts.extend(IN_HOME.split(' ').map(|entry| home.join(entry)));
    }
    parts.extend(env::var_os("RUSTUP_HOME").map(PathBuf::from));
    parts.extend(user_packages());
    parts
}

fn user_packages() -> Vec<PathBuf> {
    let chosen = env::var_os("PYTHONUSERBASE").map(PathBuf::from);
    let usual = env::home_dir().map(|home| home.join(".local"));
    let Some(base) = chosen.or(usual) else { return Vec::new() };
    ["lib", "lib64"].iter().flat_map(|lib| entries_named(&base.join(lib), &PYTHON)).collect()
}

fn toolchain(program: &Path) -> Vec<PathBuf> {
    let mut places = vec![program.to_owned()];
    places.extend(program.canonicalize().ok());
    places.iter().filter_map(|place| place.parent()).flat_map(installation).collect()
}

/// The parts of the installation, if this is the folder of programs that one has.
fn installation(programs: &Path) -> Vec<PathBuf> {
    if !["bin", "sbin", "shims"].iter().any(|name| programs.ends_with(name)) {
        return Vec::new();
    }
    let mut parts = vec![programs.to_owned()];
    // What lies in the home folder itself is the user's, whatever it is called.
    if let Some(root) = programs.parent().filter(|root| !is_home(root)) {
        parts.extend(entries_named(root, &TOOLCHAIN));
    }
    parts
}

fn is_home(folder: &Path) -> bool {
    let home = env::home_dir().and_then(|home| home.canonicalize().ok());
    folder.canonicalize().ok() == home
}

fn entries_named(folder: &Path, names: &Regex) -> Vec<PathBuf> {
    let is_named = |entry: &PathBuf| {
        let name = entry.file_name().unwrap_or_default();
        names.is_match(&name.to_string_lossy())
    };
    entries(folder).filter(is_named).collect()
}

/// Matches a name that any of these patterns, which spaces part, matches from end to end.
fn any_whole_name(patterns: &str) -> Regex {
    let choices = Vec::from_iter(patterns.split_whitespace()).join("|");
    pattern(&format!("(?-u)^(?:{choices})$"))
}
