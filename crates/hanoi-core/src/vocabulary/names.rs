use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::Flaw;
use crate::words::excerpt;
use crate::{Peg, PuzzleError};

const LONGEST_NAME: usize = 32;

/// What the pegs are called, from left to right. The default is `A`, `B`, `C`.
///
/// A name is 1 to 32 letters or digits of any script, with `-` or `_` allowed inside, so no output
/// format has to escape it. Names are matched without regard to case.
///
/// ```
/// use hanoi_core::{Peg, PegNames};
///
/// let names: PegNames = "left,mid,right".parse()?;
/// assert_eq!(names.name(Peg::B), "mid");
/// assert_eq!(names.find("RIGHT"), Some(Peg::C));
/// assert_eq!("4".parse::<PegNames>()?.to_string(), "A,B,C,D");
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PegNames(Vec<Name>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Name {
    shown: Cow<'static, str>,
    folded: Cow<'static, str>,
}

impl PegNames {
    /// These names, from left to right.
    ///
    /// # Errors
    /// If there are not 3 to 26 names, one is not allowed, or two differ only by case.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Result<Self, PuzzleError> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        check_peg_count(names.len())?;
        let mut checked = Self(Vec::new());
        for name in names {
            if !is_name(&name) {
                return Err(Flaw::PegName(excerpt(&name)).into());
            }
            if checked.find(&name).is_some() {
                return Err(Flaw::SameName(name).into());
            }
            checked.0.push(Name { folded: fold(&name).into(), shown: name.into() });
        }
        Ok(checked)
    }

    /// The first `count` letters.
    ///
    /// # Errors
    /// If `count` is not 3 to 26.
    pub fn letters(count: usize) -> Result<Self, PuzzleError> {
        check_peg_count(count)?;
        let name = |peg| Name { shown: letter(peg).into(), folded: small_letter(peg).into() };
        Ok(Self(Peg::first(count).map(name).collect()))
    }

    /// How many pegs there are.
    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// The peg's name, or its letter if it is beyond the named ones.
    pub fn name(&self, peg: Peg) -> &str {
        self.0.get(peg.index()).map_or(letter(peg), |name| &name.shown)
    }

    /// The peg with this name, in any case.
    pub fn find(&self, name: &str) -> Option<Peg> {
        let index = if name.is_ascii() {
            self.0.iter().position(|known| known.folded.eq_ignore_ascii_case(name))
        } else {
            let folded = fold(name);
            self.0.iter().position(|known| known.folded == folded)
        };
        index.and_then(Peg::from_index)
    }

    /// Each peg with its name, from left to right.
    pub fn iter(&self) -> impl Iterator<Item = (Peg, &str)> {
        Peg::first(self.count()).map(|peg| (peg, self.name(peg)))
    }
}

pub(crate) fn check_peg_count(count: usize) -> Result<(), Flaw> {
    match count {
        Peg::MIN_COUNT..=Peg::MAX_COUNT => Ok(()),
        _ => Err(Flaw::PegCount(count)),
    }
}

fn letter(peg: Peg) -> &'static str {
    &"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[peg.index()..=peg.index()]
}

fn small_letter(peg: Peg) -> &'static str {
    &"abcdefghijklmnopqrstuvwxyz"[peg.index()..=peg.index()]
}

fn is_name(name: &str) -> bool {
    // Many scripts write one letter as a base and a combining mark.
    let is_letter = |c: char| c.is_alphanumeric() || is_combining_mark(c);
    name.starts_with(char::is_alphanumeric)
        && name.ends_with(is_letter)
        && name.chars().all(|c| is_letter(c) || c == '-' || c == '_')
        && name.chars().count() <= LONGEST_NAME
}

/// The same text for every case and Unicode spelling of a name.
fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.to_uppercase().to_lowercase().nfc().collect()
}

impl Default for PegNames {
    fn default() -> Self {
        Self::letters(3).expect("three pegs are allowed")
    }
}

/// Reads a count, such as `4`, or names, such as `left,mid,right`.
impl FromStr for PegNames {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        if text.contains(',') {
            Self::new(text.split(',').map(str::trim))
        } else {
            Self::letters(text.trim().parse().map_err(|_| Flaw::PegList(excerpt(text)))?)
        }
    }
}

impl fmt::Display for PegNames {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.iter().map(|(_, name)| name).collect::<Vec<_>>().join(","))
    }
}
