//! What every confined program is given: the system, the toolchains, and a few variables.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SYSTEM: &str =
    "/bin /sbin /usr /lib /lib32 /lib64 /opt /nix/store /gnu/store /snap /proc /sys";

/// How the entries of `/etc` start that programs need. Others there may hold secrets.
const SETTINGS: &str = "ld. alternatives java python perl locale localtime timezone passwd group \
    nsswitch os-release mime.types terminfo crypto-policies";

/// How the entries beside a toolchain's `bin` start. Others there, such as a package manager's
/// credentials, are the user's own.
const TOOLCHAIN: &str = "bin lib include conf jmods release pyvenv.cfg version plugins installs shims \
    pyenv.d toolchains settings.toml x86_64- aarch64- Cellar opt";

/// What version managers keep in the home folder, apart from their `bin`.
const IN_HOME: &str =
    ".rustup .tool-versions .python-version .config/mise .local/share/mise/installs .volta/tools";

/// The programs whose installations may lie elsewhere than `PATH` shows.
const TOOLS: [&str; 7] = ["python3", "gcc", "g++", "javac", "java", "node", "rustc"];

/// The variables that are passed on, or how their names start.
const VARIABLES: &str = "PATH HOME LANG LANGUAGE LC_ TZ LD_LIBRARY_PATH JAVA_HOME RUSTUP_HOME \
    RUSTUP_TOOLCHAIN PYENV_ROOT PYENV_VERSION VIRTUAL_ENV CONDA_PREFIX ASDF_DIR ASDF_DATA_DIR";

pub fn variables() -> impl Iterator<Item = (OsString, OsString)> {
    let is_passed = |name: &str| {
        VARIABLES.split(' ').any(|own| own == name || own.ends_with('_') && name.starts_with(own))
    };
    env::vars_os().filter(move |(name, _)| name.to_str().is_some_and(is_passed))
}

/// The system and the toolchains, without these `private` paths, the caller's folder, the home folder
/// and the other runs.
pub fn readable(private: &[PathBuf]) -> Vec<PathBuf> {
    let own =
        [env::current_dir().ok(), env::home_dir(), Some(env::temp_dir())].into_iter().flatten();
    let private: Vec<_> =
        private.iter().cloned().chain(own).filter_map(|path| path.canonicalize().ok()).collect();
    let search_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .filter(|folder| folder.is_absolute())
        .collect();
    let in_home = IN_HOME.split(' ').filter_map(|entry| Some(env::home_dir()?.join(entry)));
    let tools =
        TOOLS.iter().filter_map(|tool| which::which(tool).ok()).flat_map(|tool| toolchain(&tool));
    let installed = (search_path.iter().flat_map(|folder| installation(folder)))
        .chain(tools)
        .chain(in_home.chain(env::var_os("RUSTUP_HOME").map(PathBuf::from)))
        .filter_map(|path| path.canonicalize().ok().filter(|path| !private.contains(path)));
    let system = SYSTEM.split(' ').map(PathBuf::from).chain(entries("/etc".as_ref(), SETTINGS));
    let system =
        system.chain(["/etc/ssl/openssl.cnf".into()]).filter_map(|path| path.canonicalize().ok());
    let mut all: Vec<_> = system.chain(installed).collect();
    all.sort();
    all.dedup_by(|inner, outer| inner.starts_with(outer));
    all.into_iter().flat_map(|path| without(path, &private)).collect()
}

/// The installation that a program is part of, and the one that it links to.
pub fn toolchain(program: &Path) -> Vec<PathBuf> {
    let places = [Some(program.to_owned()), program.canonicalize().ok()];
    let folders = places.iter().flatten().filter_map(|place| place.parent());
    folders
        .filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"))
        .flat_map(installation)
        .collect()
}

/// A folder of programs, and the parts of an installation that lie beside it.
fn installation(programs: &Path) -> Vec<PathBuf> {
    // Names in the home folder itself are the user's, whatever they start with.
    let root = programs.parent().filter(|root| Some(*root) != env::home_dir().as_deref());
    root.into_iter()
        .flat_map(|root| entries(root, TOOLCHAIN))
        .chain([programs.to_owned()])
        .collect()
}

/// The entries of a folder whose names start with any of these words.
fn entries(folder: &Path, starts: &'static str) -> impl Iterator<Item = PathBuf> + use<> {
    let is_wanted = move |name: &str| starts.split(' ').any(|start| name.starts_with(start));
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(move |entry| entry.file_name().to_str().is_some_and(is_wanted))
        .map(|entry| entry.path())
}

/// The path, or if it holds a private one, all that is in it besides.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if !private.iter().any(|inner| inner.starts_with(&path) && *inner != path) {
        return vec![path];
    }
    let rest = entries(&path, "").filter(|entry| !private.contains(entry) && !entry.is_symlink());
    rest.flat_map(|entry| without(entry, private)).collect()
}
