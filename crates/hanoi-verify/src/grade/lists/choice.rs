//! Which of a section's lists is judged. Whether its moves are legal plays no part.
//!
//! Only the best list of each standing is kept, so any number of lists fit in memory.

use super::list::List;
use super::purity::Purity;
use crate::grade::options::ListChoice;
use crate::grade::replay::held::Held;
use crate::grade::replay::naming::distinct_labels;
use crate::grade::setting::Setting;
use crate::read::{Likeness, Meaning, Notation, Quote};

/// How surely a list is meant as the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Ordinary,
    /// Its moves give only a target, as the lines of an explanation often do.
    Targets,
    /// It is learnt, in comments, of positions, or of tuples inside prose.
    LastResort,
    /// It is probably prose, and is judged only if there is nothing else.
    Doubtful,
}

/// Within a standing, the list with the greatest merit is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    rank: Rank,
    by_choice: (u64, u64),
}

/// What puts a list above others whatever their length, the weightiest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default)]
struct Rank {
    is_templated: bool,
    is_named: bool,
    is_learnt: bool,
    is_comment: bool,
}

#[derive(Default)]
pub struct Choice {
    best: [Option<(Merit, Box<List>)>; 4],
    /// The length of the longest list of each standing.
    longest: [u64; 4],
    /// Whether some list is more than a lone move, and does not trail off.
    pub has_whole_list: bool,
    /// The text that looks most like a move.
    pub likest: Option<(Likeness, Quote)>,
    /// What else the section holds, if it is an answer block.
    pub block: Option<Purity>,
}

impl Standing {
    /// Gives `None` for what is prose after all.
    pub fn of(list: &List, setting: Setting) -> Option<Self> {
        let (family, opening) = (list.first().form.family, &list.opening);
        let meanings = |held: &Held| {
            [held.written.from, held.written.to].map(|label| setting.labels.meaning(label))
        };
        let is_mostly = |test: &dyn Fn(&Held) -> bool| {
            2 * opening.iter().filter(|held| test(held)).count() > opening.len()
        };
        let is_bare =
            matches!(family.notation, Notation::Pair | Notation::Triple | Notation::Bracketed);
        // Unknown labels are pegs if a few of them keep coming back.
        let is_prose = family.is_vague
            && (list.moves < 3 || distinct_labels(opening).len() > setting.puzzle.pegs());
        let has_roles =
            meanings(list.first()).iter().all(|meaning| matches!(meaning, Meaning::Role(_)));
        // `A -> 3` line after line is a board.
        let is_board = || {
            is_mostly(&|held| {
                held.labels().count() == 2 && {
                    let [from, to] = meanings(held);
                    from.is_number() != to.is_number()
                }
            })
        };
        Some(match family.notation {
            _ if is_prose && is_bare && !has_roles => return None,
            // One position after some text only restates the goal, as in `Goal: [] [] [1]`.
            Notation::Position if list.moves == 1 && list.first().form.has_prefix => return None,
            _ if is_prose || list.is_aside || is_board() => Self::Doubtful,
            Notation::Learnt | Notation::Position => Self::LastResort,
            _ if family.is_comment => Self::LastResort,
            Notation::Bracketed if is_mostly(&|held| held.form.has_prefix) && !list.is_named => {
                Self::LastResort
            }
            Notation::Target => Self::Targets,
            _ => Self::Ordinary,
        })
    }
}

impl Choice {
    pub fn add(&mut self, list: List, standing: Standing, setting: Setting) {
        let family = list.first().form.family;
        let rank = Rank {
            is_templated: family.notation == Notation::Template,
            is_named: list.is_named,
            is_learnt: family.notation == Notation::Learnt,
            is_comment: family.is_comment,
        };
        let by_choice = match setting.options.list {
            ListChoice::First => (0, u64::MAX - list.order),
            ListChoice::Last => (0, list.order),
            ListChoice::Longest => (list.moves, list.order),
        };
        let is_more_than_a_mention = match standing {
            Standing::Ordinary | Standing::Targets => {
                list.moves >= setting.at_most_needed(2) || list.first().form.names_disk
            }
            Standing::LastResort => list.moves >= setting.at_most_needed(3),
            Standing::Doubtful => !list.is_aside && list.moves >= 2,
        };
        self.has_whole_list |= is_more_than_a_mention && list.after.ellipsis.is_none();
        self.keep(standing as usize, list.moves, Some((Merit { rank, by_choice }, Box::new(list))));
    }

    pub fn add_text(&mut self, likeness: Likeness, quote: impl FnOnce() -> Quote) {
        if self.likest.as_ref().is_none_or(|(likest, _)| likeness > *likest) {
            self.likest = Some((likeness, quote()));
        }
    }

    /// Makes a later section a part of this one.
    pub fn merge(&mut self, later: Self) {
        for (standing, (best, longest)) in later.best.into_iter().zip(later.longest).enumerate() {
            self.keep(standing, longest, best);
        }
        self.has_whole_list |= later.has_whole_list;
        if let Some((likeness, quote)) = later.likest {
            self.add_text(likeness, || quote);
        }
    }

    pub fn take_judged(&mut self, setting: Setting) -> Option<(List, Standing)> {
        use Standing::{Doubtful, LastResort, Ordinary, Targets};
        let merit =
            |standing: Standing| self.best[standing as usize].as_ref().map(|(merit, _)| *merit);
        let longest = |standing: Standing| self.longest[standing as usize];
        let usual = if longest(Ordinary) < setting.needs() && merit(Targets) > merit(Ordinary) {
            Targets
        } else {
            Ordinary
        };
        let usual_length = longest(Ordinary).max(longest(Targets));
        let is_enough = usual_length >= setting.at_most_needed(3)
            || merit(usual).is_some_and(|merit| merit.rank != Rank::default());
        let is_ambiguous = matches!(self.likest, Some((Likeness::Ambiguous, _)));
        let standing = match usual_length {
            _ if !is_enough && longest(LastResort) > usual_length => LastResort,
            0 if is_ambiguous => return None,
            0 => Doubtful,
            _ => usual,
        };
        self.best[standing as usize].take().map(|(_, list)| (*list, standing))
    }

    fn keep(&mut self, standing: usize, length: u64, list: Option<(Merit, Box<List>)>) {
        self.longest[standing] = self.longest[standing].max(length);
        let merit = |list: &Option<(Merit, _)>| list.as_ref().map(|(merit, _)| *merit);
        if merit(&list) > merit(&self.best[standing]) {
            self.best[standing] = list;
        }
    }
}
