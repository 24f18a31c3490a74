//! Grading a function: a call that stands in for the program's own main part.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use super::code::java_classes;
use super::pattern;
use super::source::Source;
use crate::run::function::Task;

/// A call that is graded in place of a program's main part. `{n}` is the number of disks.
///
/// ```
/// use hanoi_exam::class::{Call, Returns};
///
/// let call: Call = r#"hanoi({n}, "A", "C", "B")"#.parse()?;
/// let counting = call.returning(Returns::Count);
/// assert!("hanoi(3)".parse::<Call>().is_err());
/// # Ok::<(), hanoi_exam::class::BadCall>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Call {
    pub(super) text: String,
    pub(super) function: String,
    pub(super) task: Task,
}

/// What a function has to return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returns {
    /// A flat list of moves, or a string of them. What it prints does not count.
    Moves,
    /// The optimal number of moves. Any moves that it prints must be right too.
    Count,
}

/// A file's path and its text.
pub type File = (PathBuf, String);

/// Gives the files that could make a call in a student's file, to be tried until one compiles. Each
/// takes the number of disks as its first argument.
pub type Driver = fn(&Call, &Source) -> Vec<File>;

/// Why a text is no [`Call`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadCall {
    /// It has no function with `{n}` among its arguments.
    #[error("give a function and its arguments, with {{n}} for the number of disks")]
    WithoutDisks,
    /// Something follows the call.
    #[error("give one call, which ends in `)`")]
    NotOneCall,
}

impl FromStr for Call {
    type Err = BadCall;

    fn from_str(text: &str) -> Result<Self, BadCall> {
        let text = text.trim().trim_end_matches(';');
        let name = pattern(r"([\w$]+)\s*\([^(]*\{n\}").captures(text);
        let name = name.ok_or(BadCall::WithoutDisks)?;
        if !text.ends_with(')') || text.contains('\n') {
            return Err(BadCall::NotOneCall);
        }
        Ok(Self { text: text.into(), function: name[1].into(), task: Task::Print })
    }
}

impl Call {
    /// Makes the returned value the task. Without that, a function is graded on the moves that it
    /// prints or, if there are none, on those that it returns.
    pub fn returning(self, returns: Returns) -> Self {
        self.for_task(match returns {
            Returns::Moves => Task::ReturnMoves,
            Returns::Count => Task::ReturnCount,
        })
    }

    pub(super) fn for_task(&self, task: Task) -> Self {
        Self { task, ..self.clone() }
    }

    /// What to tell a student whose file lacks the function.
    pub(super) fn lack_in(&self, source: &Source) -> Option<String> {
        let name = &self.function;
        let named = pattern(&format!(r"(^|[^\w$]){}\s*[(=<{{]", regex::escape(name)));
        let call = self.with("N");
        (!named.is_match(&source.code))
            .then(|| format!("there is no function `{name}`: it is called as `{call}`"))
    }

    fn shows_value(&self) -> bool {
        self.task != Task::Print
    }

    /// The helper that writes the returned value, if that is needed, and the call between the two
    /// halves of a call of that helper.
    fn shown_by(
        &self,
        helper: &'static str,
        halves: [&str; 2],
        call: &str,
    ) -> (&'static str, String) {
        if self.shows_value() { (helper, halves.join(call)) } else { ("", call.into()) }
    }

    pub(super) fn with(&self, disks: &str) -> String {
        self.text.replace("{n}", disks)
    }

    /// The call as it is and with the other quotes, since a peg may be a character or a string.
    fn in_either_quotes(&self, disks: &str) -> Vec<String> {
        let swapped = |mark| match mark {
            '"' => '\'',
            '\'' => '"',
            other => other,
        };
        let mut calls = vec![self.with(disks), self.with(disks).chars().map(swapped).collect()];
        calls.dedup();
        calls
    }
}

pub fn in_python(call: &Call, source: &Source) -> Vec<File> {
    vec![(".call.py".into(), filled(include_str!("drivers/call.py"), call, source))]
}

pub fn in_javascript(call: &Call, source: &Source) -> Vec<File> {
    vec![(".call.cjs".into(), filled(include_str!("drivers/call.cjs"), call, source))]
}

/// All that a shell's function returns is its status.
pub fn in_shell(call: &Call, source: &Source) -> Vec<File> {
    let file = source.path.to_string_lossy().replace('\'', r"'\''");
    let show = if call.shows_value() { r"printf '\036value %s\n' $?;" } else { "" };
    let call = call.with("$1").replace(['(', ',', ')'], " ");
    let script = format!(
        "exit() {{ :; }}; . './{file}' 1 <<< 1 &> /dev/null; {call}; {show} builtin exit 0"
    );
    vec![(".call.sh".into(), script)]
}

pub fn in_rust(call: &Call, source: &Source) -> Vec<File> {
    let file = |text: &String| {
        let helper = include_str!("drivers/returned.rs");
        let (helper, text) = call.shown_by(helper, ["", ".hanoi_verify_show()"], text);
        let own = without_main(source);
        (source.path.clone(), format!("{own}\nfn main() {{ {text}; }}\n{helper}"))
    };
    let disks = "std::env::args().nth(1).unwrap().parse().unwrap()";
    call.in_either_quotes(disks).iter().map(file).collect()
}

pub fn in_c(call: &Call, source: &Source) -> Vec<File> {
    // C would take a string for a character with no more than a warning.
    let strict = "#pragma GCC diagnostic error \"-Wint-conversion\"";
    in_c_or_cpp(call, source, include_str!("drivers/returned.c"), strict)
}

pub fn in_cpp(call: &Call, source: &Source) -> Vec<File> {
    in_c_or_cpp(call, source, include_str!("drivers/returned.cpp"), "")
}

fn in_c_or_cpp(call: &Call, source: &Source, helper: &'static str, pragma: &str) -> Vec<File> {
    let file = |text: &String| {
        let (helper, text) = call.shown_by(helper, ["hanoi_verify_show(", ")"], text);
        let own = without_main(source);
        let main = format!("int main(int count_, char **words) {{ {text}; return 0; }}");
        (source.path.clone(), format!("{own}\n#include <stdlib.h>\n{pragma}\n{helper}{main}\n"))
    };
    call.in_either_quotes("atoi(words[1])").iter().map(file).collect()
}

pub fn in_java(call: &Call, source: &Source) -> Vec<File> {
    // From the end of the method's own class, the call reaches a private one too.
    let name = regex::escape(&call.function);
    let method = pattern(&format!(r"[\w>\]]\s+{name}\s*\([^(){{}};]*\)[^(){{}};]*\{{"));
    let place = method.find(&source.code).map(|method| method.start());
    let holds_method = |open, close| place.is_none_or(|place| (open..close).contains(&place));
    let class = java_classes(&source.code).filter(|it| holds_method(it.open, it.close)).last();
    let (class, end) = class.map_or(("", source.text.len()), |class| (class.name, class.close));
    let own = without_main(source);
    let (before, after) = own.split_at(end);

    let calls = call.in_either_quotes("Integer.parseInt(words[0])");
    let on_an_object = calls.iter().map(|text| format!("new {class}().{text}"));
    let file = |text: String| {
        let helper = include_str!("drivers/Returned.java");
        let (helper, text) = call.shown_by(helper, ["HanoiVerifyReturned.show(", ")"], &text);
        let main =
            format!("public static void main(String[] words) throws Exception {{ {text}; }}");
        (source.path.clone(), format!("{before}{main} {after}\n{helper}"))
    };
    calls.iter().cloned().chain(on_an_object).map(file).collect()
}

/// The source with another name for its `main`. That is as long, so that all else stays in its place.
fn without_main(source: &Source) -> String {
    static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\bmain\s*\("));
    let mut text = source.text.clone();
    for found in MAIN.find_iter(&source.code) {
        text.replace_range(found.start()..found.start() + "main".len(), "mAin");
    }
    text
}

/// A script's driver, with its settings in the place of its string `"{}"`.
fn filled(driver: &str, call: &Call, source: &Source) -> String {
    let settings = json!({
        "path": source.path.to_string_lossy(),
        "name": call.function,
        "call": call.with("disks"),
        "shows_value": call.shows_value(),
    });
    driver.replacen("\"{}\"", &Value::from(settings.to_string()).to_string(), 1)
}
