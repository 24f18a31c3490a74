//! What stands round a move on its line: a bullet or step number, a title, and what follows.

use regex::bytes::Regex;

use super::notations::compile;
use crate::lazy::Lazy;
use crate::read::item::{Outline, Title};
use crate::read::tokens::labels::Labels;
use crate::read::tokens::{Tokens, nesting};

/// The places at which a move may start: after any bullets, and after one or two step numbers.
pub fn starts(tokens: &Tokens, start: usize) -> impl Iterator<Item = usize> {
    static STEP: Lazy<Regex> = Lazy::new(|| {
        compile(
            r"(?-i: s\#?n(?:\.n)*[.:)>]* | v\#?n[.:)]+ | \#n[.:)]* | \(n\) | n(?:\.n)*[.:)]+
            | \{?n?[sv]: | t[sO], | ka | [AW][.)] )",
        )
    });
    let after_bullets = |index| tokens.skip(index, b"-,|.:");
    let after_step = move |&index: &usize| {
        let classes = &tokens.classes[index..];
        let step = (!matches!(classes, [b'w' | b'm', ..] | [b'v', b'a'..=b'm', ..]))
            .then(|| STEP.find(classes))??;
        Some(after_bullets(index + step.end()))
    };
    std::iter::successors(Some(after_bullets(start)), after_step).take(3)
}

/// Whether a move that ends before this token goes on to another peg, as with `or A` or `-> B`.
pub fn hedges(tokens: &Tokens, end: usize) -> bool {
    static HEDGE: Lazy<Regex> = Lazy::new(|| {
        compile(
            r"[.,:(-]* v* (?: (?:u[tk]?|[tk>]) BARE r? [>t] | (?:u[tk]?|[tk>-]) BARE r? (?:[.,()\#-]|$) )",
        )
    });
    HEDGE.is_match(&tokens.classes[end..])
}

/// Whether the line gives a number of moves, and nothing else.
pub fn is_count(tokens: &Tokens) -> bool {
    static COUNT: Lazy<Regex> = Lazy::new(|| {
        compile(r"(?-i: ,* (?: n | [cv]*:?n[cv]+\.? | [cv]*c[cv]*:?n\.? | v:n ) ,* $)")
    });
    COUNT.is_match(&tokens.classes)
}

/// What the tokens before this one are to a move that starts there, unless they name pegs.
pub fn title(tokens: &Tokens, start: usize) -> Option<Title> {
    let classes = &tokens.classes[..start];
    if classes.contains(&b'q') {
        return Some(Title::Prompt);
    }
    // In many languages a small letter on its own is a word.
    let is_peg = |index: usize| {
        tokens.list[index].is_label() && !matches!(tokens.text(index), [b'a'..=b'z'])
            || index > 0 && classes[index - 1..=index] == *b"rn"
    };
    let last_word = classes.iter().rposition(u8::is_ascii_alphabetic)?;
    if is_peg(last_word) || (0..start).filter(|&index| is_peg(index)).count() > 1 {
        return None;
    }
    let [before, first] = [start - 1, start].map(|index| tokens.list[index]);
    let is_set_off = matches!(before.class, b':' | b'.' | b'-')
        || first.class == b'-'
        || before.end == first.start && before.class.is_ascii_alphanumeric()
        || first.class == b'v' && tokens.text(start)[0].is_ascii_uppercase()
        || first.class == b'@'
            && !tokens.text(start)[0].is_ascii_lowercase()
            && tokens
                .text(start)
                .get(1)
                .is_some_and(|next| !next.is_ascii() || next.is_ascii_lowercase());
    let is_open =
        classes.iter().filter(|&&class| class != b'{').map(|&class| nesting(class)).sum::<i32>()
            > 0;
    Some(if is_set_off && !is_open && !classes.contains(&b'x') && classes[0] != b'v' {
        Title::SetOff
    } else {
        Title::RunOn
    })
}

/// The outline of the item that ends before this token.
pub fn of(tokens: &Tokens, end: usize, labels: &Labels) -> Outline {
    let first = starts(tokens, 0).take_while(|&first| first <= end).last().unwrap_or(end);
    let classes = &tokens.classes[first..end];
    let longest_number = labels.longest_number();
    let mut opening = [Outline::NOTHING; 3];
    for (bytes, index) in opening.iter_mut().zip(first..end) {
        match tokens.list[index] {
            token if token.class == b'n' => *bytes = Outline::NUMBER,
            token if token.is_label() || token.class == b'h' || token.class == b'j' => {
                *bytes = Outline::LABEL;
            }
            _ => bytes
                .iter_mut()
                .zip(tokens.text(index))
                .for_each(|(to, byte)| *to = byte.to_ascii_lowercase()),
        }
    }
    let is_peg = |&&class: &&u8| class.is_ascii_uppercase() || class == b'h' || class == b'j';
    let is_article = |pair: &&[u8]| pair[0] == b'A' && b"wdmzrvs".contains(&pair[1]);
    let labels =
        classes.iter().filter(is_peg).count() - classes.windows(2).filter(is_article).count();
    let is_short =
        |&index: &usize| tokens.class(index) == b'n' && tokens.text(index).len() <= longest_number;
    let digits = (first..end).filter(is_short).count();
    let says_move =
        classes.first() == Some(&b'v') || classes.contains(&b'v') && labels + digits > 1;
    let mut depths = classes.iter().filter(|&&class| class != b'}').scan(0, |depth, &class| {
        *depth += nesting(class);
        Some(*depth)
    });
    Outline {
        opening,
        tokens: classes.len(),
        labels,
        digits,
        is_numbered: tokens.classes[..first].contains(&b'n'),
        is_order: says_move && !classes.contains(&b'x'),
        is_foreign: classes.first() == Some(&b'w'),
        trails_off: classes.iter().find(|class| !b"#(k".contains(class)) == Some(&b'~'),
        closes: classes.first() != Some(&b'#') && depths.any(|depth| depth < 0),
    }
}

/// A quick test that spares most prose being cut into cells.
pub fn may_be_header(tokens: &Tokens, start: usize) -> bool {
    let classes = &tokens.classes[start..];
    let count = |wanted: &[u8]| classes.iter().filter(|class| wanted.contains(class)).count();
    let numbered_pegs = || classes.windows(2).filter(|pair| pair == b"rn").count();
    tokens.line_end.is_some()
        && !matches!(classes, [b'(', ..] | [.., b'.' | b')'])
        && count(b"fFoOd") > 0
        && count(b"w") <= 1 + count(b",|") * 2
        && count(b"n") == numbered_pegs()
        && count(b"(") == count(b")")
}

/// Whether a move could start with this token and be a whole item. This spares most prose the search
/// for one: its known words run straight into another, or hold no two pegs.
pub fn may_follow_title(tokens: &Tokens, start: usize, takes_any: bool) -> bool {
    let rest = &tokens.classes[start..];
    let is_known = |class: &&u8| !b"mxcq".contains(class) && (takes_any || **class != b'w');
    let known = &rest[..rest.iter().take_while(is_known).count()];
    let item = match known.iter().rposition(|class| !class.is_ascii_alphabetic() && *class != b'>')
    {
        _ if known.len() == rest.len() => known,
        last_mark => &known[..last_mark.map_or(0, |mark| mark + 1)],
    };
    let is_cell = |class: &&u8| class.is_ascii_uppercase() || b"nzw".contains(class);
    // In `Disks (1-10):`, the last number only looks like a step's.
    let ends_aside = || {
        tokens.class(tokens.skip(start, b"n.-")) == b')'
            && tokens.classes[..start].iter().map(|&class| nesting(class)).sum::<i32>() > 0
    };
    !matches!(rest, [b':' | b'.' | b',', ..])
        && (item.iter().filter(is_cell).count() >= 2 || item.contains(&b'@'))
        && !ends_aside()
}
