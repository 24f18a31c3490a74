//! The notations, each a pattern over a line's [classes](crate::read::tokens).
//!
//! A pattern marks its pegs as `from` and `to`. A number is the `disk` where it is marked so or
//! follows the word, and otherwise has no name. Small letters also match their capitals, so that a
//! peg may be named like a word of the grammar.

use std::ops::Range;

use once_cell::race::OnceBox;
use regex::bytes::{Captures, Regex, RegexSet};

use super::found::{Found, Joint, NO_DISK, Number};
use crate::lazy::Lazy;
use crate::read::item::{Column, Notation};
use crate::read::tokens::Tokens;
use crate::read::tokens::labels::Labels;

/// The parts that patterns share. Each may use those after it.
const PARTS: [(&str, &str); 9] = [
    ("HEAD", r"(?:n[:,|-]?){0,2} (?:v+ (?:n[,>:-]?)?)? (?:(?:SURE|a?d+(?::n)?|nd) [:,|>-]?)? v*"),
    ("ROUTE", r"(?:[fk]:?)? FROM [,|]? v* (?:>?[tk]:?|>) TO"),
    ("SURE", r"(?: a? (?: z?d+[\#-]?(?:n|\(n\)) | zd | (?-i:z) | d ASIDE ) (?:ASIDE)? )"),
    ("ASIDE", r"\([zdnw]*\)"),
    ("FROM", r"(?<from>PEG)"),
    ("TO", r"(?<to>PEG)"),
    ("PEG", r"(?:[og]?r[:\#-]?|[og])? (?:ANY|\(ANY\)) r? (?:\([ogy]r?\))?"),
    ("ANY", r"(?-i:[A-Znw])"),
    ("BARE", r"r?(?-i:[A-Zn])"),
];

/// Each notation with an example, in which the smallest disk goes from A to C. The first that fits
/// a whole item is used.
const NOTATIONS: [(&str, Joint, &str); 17] = {
    use Joint::{Blank, Comma, Line};
    [
        ("(move d1 d2 peg3)", Blank, r"\(? v d (?<action>n) (?<from>dn|BARE) (?<to>dn|BARE) \)?"),
        (
            "Put disk 1 on C",
            Blank,
            r"(?:n[:,|-]?)? (?: v+ SURE :?[tk>] | SURE [:,]? v*[t>] | d:n,?t ) :? TO",
        ),
        ("Move disk 1 from A to C", Blank, r"HEAD ROUTE (?:\((?:(?:[dw]:?)?n|zd?)\))?"),
        ("From A to C move disk 1", Blank, r"v* ROUTE [,:]? v? dn"),
        ("Move disk 1 from A onto disk 2 on C", Blank, r"v* dn v* f FROM v* [tk] z?dn? k TO"),
        ("Move disk 1 from A to C on top of disk 2", Blank, r"v* dn v* ROUTE ,? k z?dn?"),
        ("Move disk 1 to C from A", Blank, r"HEAD (?:[tk]:?|g:) TO ,? v* (?:f:?|o:) FROM"),
        ("source: A, target: C", Blank, r"HEAD o: FROM ,? g: TO"),
        ("C <- A", Blank, r"HEAD TO < FROM"),
        ("Move disk {n} from A to C", Blank, r"v* d :? (?<junk>%?[wm%]|\{[wm]\}) [:,]? ROUTE"),
        ("[1, A, C]", Blank, r"v? [({] d?(?<disk>n) ,? (?<from>BARE) [,>]? (?<to>BARE) [)}]"),
        ("(A, C)", Blank, r"v? [({] (?<from>BARE) [,>]? (?<to>BARE) [)}]"),
        ("1 A C", Comma, r"v? (?<disk>n) (?<from>BARE) -? (?<to>BARE)"),
        ("A C", Comma, r"v? (?<from>BARE) -? (?<to>BARE)"),
        ("1;A;C", Line, r"(?<disk>n) [,|] (?<from>BARE) [,|] (?<to>BARE)"),
        ("A,C", Line, r"(?<from>BARE) [,|] (?<to>BARE)"),
        ("1 -> C", Comma, r"v? (?<disk>n) [,t>]? (?<to>r?(?-i:[A-Z]))"),
    ]
};

/// A pattern over classes as a regular expression that matches at the start of some.
fn expanded(pattern: &str) -> String {
    let whole = format!("(?xi-u)^(?:{pattern})");
    PARTS.iter().fold(whole, |whole, (name, part)| whole.replace(name, part))
}

pub fn compile(pattern: &str) -> Regex {
    Regex::new(&expanded(pattern)).expect("a valid pattern")
}

/// The first reading that passes the test, of the tokens in this range as a move and what follows it.
pub fn find<T>(
    tokens: &Tokens,
    place: Range<usize>,
    labels: &Labels,
    test: impl Fn(Found) -> Option<T>,
) -> Option<T> {
    static ALL: Lazy<RegexSet> = Lazy::new(|| {
        RegexSet::new(NOTATIONS.map(|(.., pattern)| expanded(pattern))).expect("valid patterns")
    });
    // Few answers need more than one or two of these.
    static EACH: [OnceBox<Regex>; NOTATIONS.len()] = [const { OnceBox::new() }; NOTATIONS.len()];

    let classes = &tokens.classes[place.clone()];
    if matches!(classes, [] | [b'm' | b'x' | b'c', ..] | [b'w', b'w' | b'm', ..])
        || !ALL.is_match(classes)
    {
        return None;
    }
    ALL.matches(classes).iter().find_map(|rule| {
        let (_, joint, pattern) = NOTATIONS[rule];
        let marks = EACH[rule].get_or_init(|| compile(pattern).into()).captures(classes)?;
        let found = Found { rule, joint, ..interpret(tokens, place.start, &marks, labels)? };
        // With nothing round them, long numbers such as `16,383` are no pegs.
        let is_long = |peg: &Range<usize>| {
            peg.len() > labels.longest_number() && tokens.text[peg.start].is_ascii_digit()
        };
        (joint == Joint::Blank || !found.pegs.iter().flatten().any(is_long)).then(|| test(found))?
    })
}

/// The label in these tokens, if they are a peg and nothing else.
pub fn whole_peg(tokens: &Tokens, place: Range<usize>) -> Option<usize> {
    static PEG: Lazy<Regex> = Lazy::new(|| compile("-* PEG $"));
    PEG.is_match(&tokens.classes[place.clone()]).then(|| label_in(tokens, place))?
}

/// In `source rod A`, the label is `A`, although `source` could be one too.
fn label_in(tokens: &Tokens, place: Range<usize>) -> Option<usize> {
    let plain = place
        .clone()
        .find(|&index| matches!(tokens.class(index), b'W' | b'A' | b'Z' | b'n' | b'w'));
    let words = place.take_while(|&index| tokens.class(index) != b')');
    plain.or(words.filter(|&index| tokens.list[index].is_label()).last())
}

fn interpret(tokens: &Tokens, start: usize, marks: &Captures, labels: &Labels) -> Option<Found> {
    let mark = |name| marks.name(name).map(|mark| start + mark.start()..start + mark.end());
    let (whole, pegs) = (start..start + marks.get(0)?.end(), [mark("from"), mark("to")]);
    let (classes, is_action, has_junk, disk) = (
        &tokens.classes[whole.clone()],
        mark("action").is_some(),
        mark("junk").is_some(),
        mark("disk"),
    );
    let digits = |index: usize| Number::Digits(tokens.list[index].span());
    let mut found = Found::new(Notation::Plain, whole.end);

    for (which, place) in pegs.iter().enumerate().filter_map(|(i, place)| Some((i, place.clone()?)))
    {
        let is_support = tokens.class(place.start) == b'd';
        if !is_support {
            found.set_peg(which, tokens, label_in(tokens, place.clone())?);
        }
        if is_action {
            let column = if is_support { Column::Support } else { Column::Absent };
            found.numbers.push((column, if is_support { digits(place.end - 1) } else { NO_DISK }));
            found.form.notation = Notation::Action;
        }
    }

    let is_free = |index: &usize| !pegs.iter().flatten().any(|peg| peg.contains(index));
    for index in whole.clone().filter(is_free).filter(|&index| tokens.class(index) == b'n') {
        let word = tokens.classes[start..index].iter().rfind(|class| !b":#-(".contains(class));
        let is_disk = disk.as_ref().is_some_and(|disk| disk.start == index)
            || word.is_some_and(|word| word.eq_ignore_ascii_case(&b'd'))
            || word == Some(&b'v') && tokens.class(index + 1) == b'f';
        found.numbers.push((if is_disk { Column::Disk } else { Column::Unnamed }, digits(index)));
    }
    if has_junk {
        found.numbers.push((Column::Disk, NO_DISK));
        found.form.is_last_resort = true;
    } else if found.numbers.iter().all(|(column, _)| *column != Column::Disk) {
        let size = whole.clone().filter(is_free).find(|&index| tokens.list[index].is(b'z'));
        size.map(|size| found.add_disk(tokens, size..size + 1, labels.puzzle.disks()));
    }
    let is_aside = |index: usize| tokens.class(index) == b'w' && tokens.class(index + 1) != b'n';
    found.form.has_aside = whole.filter(is_free).any(is_aside);

    found.form.is_numbers = classes.iter().all(|class| b"n(){},|-".contains(class));
    let has_from = classes.iter().any(|class| b"fFo".contains(class));
    found.form.is_last_resort &= !(labels.takes_any && has_from && !has_junk);
    let has_disk = found.numbers.iter().any(|(column, _)| *column == Column::Disk);
    let is_plural = tokens.class(start) == b'v' && tokens.text(start).ends_with(b"s");
    let is_sure = match pegs.map(|peg| label_in(tokens, peg?).map(|index| tokens.class(index))) {
        _ if is_action => true,
        // A target alone needs a disk to go with it.
        [None, to] => has_disk && !(labels.has_numeric_names && to != Some(b'n')),
        _ if has_from => true,
        // `Moves 1-3` are three moves.
        [Some(b'n'), Some(b'n')] if is_plural && !classes.contains(&b'>') => false,
        // `Welcome to Hanoi` is no move, and `A -> 3` is part of a board.
        [Some(from), Some(to)] => {
            (from != b'w' && to != b'w' || classes.contains(&b'>'))
                && ((from == b'n') == (to == b'n') || labels.has_numeric_names && from != b'w')
                && (!classes.contains(&b'k') || classes.contains(&b't'))
        }
        _ => false,
    };
    is_sure.then_some(found)
}

#[cfg(test)]
mod tests {
    use hanoi_core::Puzzle;

    use super::*;
    use crate::read::tokens::Scanner;

    #[test]
    fn each_example_is_read_whole_by_its_own_row() {
        let puzzle = Puzzle::classic(3).unwrap();
        let labels = Labels::new(&puzzle, false);
        for (rule, (example, ..)) in NOTATIONS.iter().enumerate() {
            let text = example.as_bytes();
            let tokens = Tokens::of_line(Scanner { text, labels: &labels, at: 0 }, 48);
            let whole = |found: Found| (found.end == tokens.len()).then_some(found);
            let found = find(&tokens, 0..tokens.len(), &labels, whole).expect(example);
            let [from, to] = found.pegs.map(|peg| peg.map(|peg| &example[peg]));
            assert_eq!(found.rule, rule, "{example}");
            assert!(matches!((from, to), (None | Some("A"), Some("C" | "3"))), "{example}");
        }
    }
}
