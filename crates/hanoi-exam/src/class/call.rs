//! Grading a function: a call that stands in for the program's own main part.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde_json::{Value, json};

use super::pattern;

/// The argument that makes a script's driver print what the call returns, and not what it prints.
pub const RETURNED: &str = "returned";

/// A call such as `hanoi({n}, "A", "C", "B")`.
#[derive(Clone)]
pub struct Call {
    text: String,
    pub function: String,
}

/// A file's path and its text.
pub type File = (PathBuf, String);

/// Gives the files that could make a call in a student's file, to be tried until one compiles. Each
/// takes the number of disks as its first argument.
pub type Driver = fn(&Call, &Path, &str) -> Vec<File>;

#[derive(Debug, thiserror::Error)]
pub enum BadCall {
    #[error("give a function and its arguments, with {{n}} for the number of disks")]
    WithoutDisks,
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
        Ok(Self { text: text.into(), function: name[1].into() })
    }
}

impl Call {
    /// What to tell a student whose file lacks the function.
    pub fn lack_in(&self, text: &str) -> Option<String> {
        let (name, call) = (&self.function, self.with("N"));
        let is_defined =
            pattern(&format!(r"(^|[^\w$]){}\s*[(=<{{]", regex::escape(name))).is_match(text);
        (!is_defined).then(|| format!("there is no function `{name}`: it is called as `{call}`"))
    }

    fn with(&self, disks: &str) -> String {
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

pub fn in_python(call: &Call, path: &Path, _: &str) -> Vec<File> {
    vec![(".call.py".into(), filled(include_str!("drivers/call.py"), call, path))]
}

pub fn in_javascript(call: &Call, path: &Path, _: &str) -> Vec<File> {
    vec![(".call.cjs".into(), filled(include_str!("drivers/call.cjs"), call, path))]
}

pub fn in_shell(call: &Call, path: &Path, _: &str) -> Vec<File> {
    let file = path.to_string_lossy().replace('\'', r"'\''");
    let call = call.with("$1").replace(['(', ',', ')'], " ");
    let script =
        format!("exit() {{ :; }}; . './{file}' 1 <<< 1 &> /dev/null; {call}; builtin exit 0");
    vec![(".call.sh".into(), script)]
}

pub fn in_rust(call: &Call, path: &Path, text: &str) -> Vec<File> {
    let calls = call.in_either_quotes("std::env::args().nth(1).unwrap().parse().unwrap()");
    let file = |call| (path.into(), format!("{}\nfn main() {{ {call}; }}\n", without_main(text)));
    calls.iter().map(file).collect()
}

pub fn in_c(call: &Call, path: &Path, text: &str) -> Vec<File> {
    // C would take a string for a character with no more than a warning.
    let strict = "#ifndef __cplusplus\n#pragma GCC diagnostic error \"-Wint-conversion\"\n#endif";
    let file = |call| {
        let main = format!("int main(int count, char **words) {{ {call}; return 0; }}");
        (path.into(), format!("{}\n#include <stdlib.h>\n{strict}\n{main}\n", without_main(text)))
    };
    call.in_either_quotes("atoi(words[1])").iter().map(file).collect()
}

pub fn in_java(call: &Call, path: &Path, text: &str) -> Vec<File> {
    // From just before the method, the call reaches a private one too.
    let modifiers = r"(?:(?:public|private|protected|static|final)\s+)*";
    let result = r"(?:void|int|long|[A-Z][\w.]*(?:<[^(]*>)?)(?:\[\])*";
    let method = pattern(&format!(r"{modifiers}{result}\s+{}\s*\(", regex::escape(&call.function)));
    let text = without_main(text);
    let place = method.find(&text).map(|method| method.start()).or(text.rfind('}'));
    let (before, after) = text.split_at(place.unwrap_or(0));

    let calls = call.in_either_quotes("Integer.parseInt(words[0])");
    let class = path.file_stem().unwrap_or_default().display();
    let on_an_object = calls.iter().map(|call| format!("new {class}().{call}"));
    let file = |call| {
        let main =
            format!("public static void main(String[] words) throws Exception {{ {call}; }}");
        (path.into(), format!("{before}{main} {after}"))
    };
    calls.iter().cloned().chain(on_an_object).map(file).collect()
}

fn without_main(text: &str) -> String {
    pattern(r"\bmain(\s*\()").replace_all(text, "own_main$1").into_owned()
}

/// A script's driver, with its settings in the place of its string `"{}"`.
fn filled(driver: &str, call: &Call, path: &Path) -> String {
    let settings =
        json!({"path": path.to_string_lossy(), "name": call.function, "call": call.with("disks")});
    driver.replacen("\"{}\"", &Value::from(settings.to_string()).to_string(), 1)
}
