//! Grading a function: a call that stands in for the program's own main part.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, ensure};
use regex::Regex;

use super::work::Source;

/// The argument that makes a script's driver print what the call returns, and not what it prints.
pub const RETURNED: &str = "returned";

/// A call such as `hanoi({n}, "A", "C", "B")`.
#[derive(Clone)]
pub struct Call {
    text: String,
    pub function: String,
}

/// A file to write, which is then built and run in place of the student's.
pub type Driver = (PathBuf, String);

impl FromStr for Call {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let text = text.trim().trim_end_matches(';');
        let name = pattern(r"([\w$]+)\s*\([^(]*\{n\}").captures(text);
        let function = name
            .context("give a function and its arguments, with {n} for the number of disks")?[1]
            .into();
        ensure!(text.ends_with(')') && !text.contains('\n'), "give one call, which ends in `)`");
        Ok(Self { text: text.into(), function })
    }
}

impl Call {
    /// The ways to make the call in this file, to be tried until one compiles. A peg's name may be a
    /// character or a string, and a Java method may need an object.
    pub fn drivers(&self, source: &Source) -> Vec<Driver> {
        let swapped = |mark| match mark {
            '"' => '\'',
            '\'' => '"',
            other => other,
        };
        let mut calls = vec![self.text.clone(), self.text.chars().map(swapped).collect()];
        calls.dedup();
        if source.language.name == "Java" {
            calls
                .extend(calls.clone().iter().map(|call| format!("new {}().{call}", source.stem())));
        }
        calls.iter().map(|call| self.driver(source, call)).collect()
    }

    /// Each driver takes the number of disks as its first argument.
    fn driver(&self, source: &Source, call: &str) -> Driver {
        let (Source { path, text, language }, with) =
            (source, |number| call.replace("{n}", number));
        let without_main =
            || pattern(r"\bmain(\s*\()").replace_all(text, "own_main$1").into_owned();
        let script = |name: &str, driver: &str, call: String| {
            let settings = serde_json::json!({"path": path.to_string_lossy(), "call": call});
            (
                name.into(),
                driver.replacen(
                    "\"{}\"",
                    &serde_json::Value::from(settings.to_string()).to_string(),
                    1,
                ),
            )
        };
        match language.name {
            "Python" => script(".call.py", include_str!("drivers/call.py"), with("disks")),
            "JavaScript" => script(".call.cjs", include_str!("drivers/call.cjs"), with("disks")),
            "shell" => {
                let (file, call) = (
                    path.to_string_lossy().replace('\'', r"'\''"),
                    with("$1").replace(['(', ',', ')'], " "),
                );
                (
                    ".call.sh".into(),
                    format!(
                        "exit() {{ :; }}; . './{file}' 1 <<< 1 &> /dev/null; {call}; builtin exit 0\n"
                    ),
                )
            }
            "Rust" => {
                let call = with("std::env::args().nth(1).unwrap().parse().unwrap()");
                (path.clone(), format!("{}\nfn main() {{ {call}; }}\n", without_main()))
            }
            "Java" => {
                // Beside the method, the call reaches a private one too.
                let main = format!(
                    "public static void main(String[] words) throws Exception {{ {}; }} ",
                    with("Integer.parseInt(words[0])")
                );
                let method = format!(
                    r"(?:(?:public|private|protected|static|final)\s+)*(?:void|int|long|[A-Z][\w.]*(?:<[^(]*>)?)(?:\[\])*\s+{}\s*\(",
                    regex::escape(&self.function)
                );
                let mut text = without_main();
                text.insert_str(
                    pattern(&method)
                        .find(&text)
                        .map(|method| method.start())
                        .or(text.rfind('}'))
                        .unwrap_or(0),
                    &main,
                );
                (path.clone(), text)
            }
            // C would take a string for a character with no more than a warning.
            _ => {
                let strict = "#ifndef __cplusplus\n#pragma GCC diagnostic error \"-Wint-conversion\"\n#endif";
                let main = format!(
                    "int main(int count, char **words) {{ {}; return 0; }}",
                    with("atoi(words[1])")
                );
                (
                    path.clone(),
                    format!("{}\n#include <stdlib.h>\n{strict}\n{main}\n", without_main()),
                )
            }
        }
    }
}

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}
