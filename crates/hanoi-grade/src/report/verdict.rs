use crate::names::named_variants;

/// What an answer comes to. It displays and parses as its name in JSON, such as `optimal`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// Legal, ends on the goal, and is as short as can be, or as the best known.
    Optimal,
    /// Legal and ends on the goal, but is longer, or the optimum is not known.
    Solved,
    /// Legal, and ends elsewhere.
    Unfinished,
    /// Breaks a rule.
    Illegal,
    /// Has no moves that can be read without guessing.
    Unreadable,
}

named_variants!(Verdict);
