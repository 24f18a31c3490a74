//! The few words that the grammar knows, by what they do in a move.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    From,
    To,
    On,
    /// Gives an order: `move`.
    Verb,
    /// Only tells of a move: `moving`.
    Participle,
    Disk,
    Peg,
    /// Speaks of several disks, so the sentence is a plan and not a move.
    Plural,
    /// Is plural unless one disk follows: `the remaining disk`.
    Remaining,
    Negation,
    Source,
    Target,
    Spare,
    /// Comes before a number that is surely no disk.
    Step,
    /// Comes with the number of moves.
    Total,
    /// Starts a program's question.
    Prompt,
    /// Belongs in a title or a sign-off.
    Title,
    /// Adds nothing to a move.
    Filler,
    Other,
}

impl Word {
    pub fn of(text: &[u8]) -> Self {
        let mut buffer = [0; 12];
        let Some(lowercase) = buffer.get_mut(..text.len()) else { return Self::Other };
        lowercase.iter_mut().zip(text).for_each(|(to, byte)| *to = byte.to_ascii_lowercase());
        match &*lowercase {
            b"from" | b"off" => Self::From,
            b"to" | b"onto" | b"into" => Self::To,
            b"on" | b"upon" => Self::On,
            b"move" | b"mv" | b"take" | b"transfer" | b"shift" | b"put" | b"place" | b"lift" => {
                Self::Verb
            }
            b"moving" | b"moved" => Self::Participle,
            b"disk" | b"disc" | b"ring" | b"plate" | b"block" | b"piece" => Self::Disk,
            b"peg" | b"rod" | b"tower" | b"pole" | b"post" | b"stack" | b"pin" | b"pillar"
            | b"needle" | b"spindle" | b"stick" | b"column" | b"pile" => Self::Peg,
            b"disks" | b"discs" | b"rings" | b"plates" | b"blocks" | b"pieces" | b"pegs"
            | b"rods" | b"towers" | b"all" | b"them" | b"everything" | b"rest" | b"subtower"
            | b"sub-tower" | b"n" | b"n-1" | b"nth" => Self::Plural,
            b"remaining" => Self::Remaining,
            // The `t` is what is left of `can't`.
            b"not" | b"cannot" | b"never" | b"t" => Self::Negation,
            b"source" | b"src" | b"origin" | b"start" => Self::Source,
            b"target" | b"destination" | b"dest" | b"dst" | b"end" => Self::Target,
            b"spare" | b"auxiliary" | b"aux" | b"helper" | b"via" | b"temp" => Self::Spare,
            b"step" | b"turn" | b"phase" | b"stage" | b"part" | b"round" | b"iteration"
            | b"depth" | b"level" | b"time" | b"height" | b"cost" | b"thread" => Self::Step,
            b"total" | b"moves" | b"steps" | b"count" => Self::Total,
            b"enter" | b"input" | b"how" | b"please" => Self::Prompt,
            b"goal" | b"task" | b"objective" | b"problem" | b"hanoi" | b"example" | b"done"
            | b"finished" | b"complete" | b"completed" | b"solved" | b"success"
            | b"successfully" | b"result" | b"summary" | b"overall" => Self::Title,
            b"the" | b"top" | b"topmost" | b"one" | b"number" | b"num" | b"no" | b"id" | b"of"
            | b"size" | b"is" | b"it" | b"then" | b"and" | b"now" | b"next" | b"back" | b"over"
            | b"so" | b"first" | b"last" | b"finally" | b"lastly" => Self::Filler,
            _ => Self::Other,
        }
    }

    /// Whether a verb after this word gives no order, as in `the transfer` and `steps to move`.
    pub fn mutes_verb(text: &[u8]) -> bool {
        let muting = ["the", "a", "to", "no", "each", "every", "any", "this"];
        muting.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()))
    }

    /// The words that make up a compound, such as `from_peg_id`.
    pub fn parts(text: &[u8]) -> impl Iterator<Item = Self> {
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let text = rest?;
            let split = Self::split(text);
            rest = split.map(|(_, tail)| tail);
            Some(split.map_or_else(|| Self::of(text), |(head, _)| head))
        })
    }

    /// Splits a word that is glued to what follows: `disk1`, `Tower-A`, `from_peg`, `toPeg`.
    pub fn split(text: &[u8]) -> Option<(Self, &[u8])> {
        let is_seam = |pair: &[u8]| {
            !pair[1].is_ascii_alphabetic()
                || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
        };
        let (head, tail) = text.split_at(text.windows(2).position(is_seam)? + 1);
        Some((Self::of(head), tail.strip_prefix(b"-").or(tail.strip_prefix(b"_")).unwrap_or(tail)))
    }
}
