//! A student's source without its comments and strings, in which a name or a bracket means what it
//! seems to.

use std::sync::LazyLock;

use regex::Regex;

use super::pattern;

/// So many of a file's classes are looked at. The end of each may be far to seek.
const MOST_CLASSES: usize = 100;

/// How a language writes its comments, its strings and its functions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    Python,
    /// C, C++, Java and JavaScript.
    Braces,
    Rust,
    Shell,
}

/// The text with a blank for each byte of a comment or a string, so that all else stays in its place.
pub fn bare(text: &str, syntax: Syntax) -> String {
    let mut code = text.as_bytes().to_vec();
    for found in comments_and_strings(syntax).find_iter(text) {
        code[found.range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8(code).expect("only whole characters are replaced")
}

fn comments_and_strings(syntax: Syntax) -> &'static Regex {
    const SLASHES: &str = r"//.*|/\*(?s:.*?)\*/";
    const LONG: &str = r#""""(?s:.*?)"""|'''(?s:.*?)'''"#;
    const DOUBLE: &str = r#""(?:\\(?s:.)|[^"\\\n])*""#;
    const SINGLE: &str = r"'(?:\\.|[^'\\\n])*'";
    // A lifetime in Rust has an apostrophe too.
    const CHARACTER: &str = r"'(?:\\.|[^'\\])'";
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| any_of(&["#.*", LONG, DOUBLE, SINGLE]));
    static BRACES: LazyLock<Regex> =
        LazyLock::new(|| any_of(&[SLASHES, LONG, DOUBLE, SINGLE, "`[^`]*`"]));
    static RUST: LazyLock<Regex> = LazyLock::new(|| any_of(&[SLASHES, DOUBLE, CHARACTER]));
    static SHELL: LazyLock<Regex> = LazyLock::new(|| any_of(&[r"(?m)(?:^|\s)#.*", DOUBLE, SINGLE]));
    match syntax {
        Syntax::Python => &PYTHON,
        Syntax::Braces => &BRACES,
        Syntax::Rust => &RUST,
        Syntax::Shell => &SHELL,
    }
}

fn any_of(patterns: &[&str]) -> Regex {
    pattern(&patterns.join("|"))
}

/// The place of the bracket that closes the one at this place.
pub fn closing(code: &str, open: usize) -> Option<usize> {
    let mut depth = 0;
    for (place, byte) in code.bytes().enumerate().skip(open) {
        depth += nesting(byte);
        if depth == 0 {
            return Some(place);
        }
    }
    None
}

/// How many brackets the code leaves open.
pub fn depth(code: &str) -> isize {
    code.bytes().map(nesting).sum()
}

fn nesting(byte: u8) -> isize {
    match byte {
        b'(' | b'[' | b'{' => 1,
        b')' | b']' | b'}' => -1,
        _ => 0,
    }
}

/// A class of a Java file.
pub struct JavaClass<'a> {
    pub name: &'a str,
    pub is_public: bool,
    /// The places of its braces.
    pub open: usize,
    pub close: usize,
}

/// Each class in bare code, an outer one before those inside it.
pub fn java_classes(code: &str) -> impl Iterator<Item = JavaClass<'_>> {
    static CLASS: LazyLock<Regex> = LazyLock::new(|| {
        let modifiers = r"(?:(?:final|abstract|static|sealed|strictfp)\s+)*";
        let kind = "(?:class|enum|record|interface)";
        pattern(&format!(r"(\bpublic\s+)?{modifiers}\b{kind}\s+([\w$]+)[^{{}};]*\{{"))
    });
    CLASS.captures_iter(code).take(MOST_CLASSES).filter_map(|found| {
        let open = found.get(0)?.end() - 1;
        // The compiler is to say that a brace is missing, and not that the file has the wrong name.
        let close = closing(code, open).unwrap_or(code.len());
        Some(JavaClass {
            name: found.get(2)?.as_str(),
            is_public: found.get(1).is_some(),
            open,
            close,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_become_blanks() {
        for (syntax, text, left) in [
            (Syntax::Python, "a('#', \"é\") # it's\n'''b\nc''' d", "a( , ) d"),
            (Syntax::Braces, "a(\"\\\"//\", '\"'); /* b\n*/ c // d", "a( , ); c"),
            (Syntax::Rust, "fn a<'b>(c: &'b str) { '{' }", "fn a<'b>(c: &'b str) { }"),
            (Syntax::Shell, "a $# 'b' # c", "a $#"),
        ] {
            let code = bare(text, syntax);
            assert_eq!((code.len(), code.lines().count()), (text.len(), text.split('\n').count()));
            assert_eq!(code.split_whitespace().collect::<Vec<_>>().join(" "), left);
        }
    }
}
