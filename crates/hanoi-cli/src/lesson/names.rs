//! Short forms of the pegs' names that still tell them apart.

use std::array;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The names in at most so many columns each: their beginnings, their last words or their ends,
/// whichever first differ. If none do, each begins with its peg's number.
pub fn shortened(names: [&str; 3], columns: usize) -> [String; 3] {
    let ways: [fn(&str, usize) -> String; 3] = [beginning, last_word, end];
    let mut choices = ways.into_iter().map(|way| names.map(|name| way(name, columns)));
    choices.find(are_distinct).unwrap_or_else(|| {
        array::from_fn(|peg| beginning(&format!("{}:{}", peg + 1, names[peg]), columns))
    })
}

fn are_distinct(names: &[String; 3]) -> bool {
    let [a, b, c] = names.each_ref().map(|name| name.trim_matches('…').to_lowercase());
    a != b && b != c && a != c
}

fn beginning(name: &str, columns: usize) -> String {
    if name.width() <= columns {
        return name.into();
    }
    let mut cuts = name.char_indices().rev().map(|(at, _)| &name[..at]);
    format!("{}…", cuts.find(|kept| kept.width() < columns).unwrap_or_default())
}

fn last_word(name: &str, columns: usize) -> String {
    beginning(name.rsplit(['_', '-']).next().unwrap_or(name), columns)
}

fn end(name: &str, columns: usize) -> String {
    if name.width() <= columns {
        return name.into();
    }
    // A combining mark has no width, and must stay with its letter.
    let letters = name.char_indices().filter(|(_, letter)| letter.width() != Some(0));
    let mut cuts = letters.map(|(at, _)| &name[at..]);
    format!("…{}", cuts.find(|kept| kept.width() < columns).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::shortened;

    #[test]
    fn names_keep_the_part_that_tells_them_apart() {
        for (names, short) in [
            (["left", "middle", "right"], ["left", "middle", "right"]),
            (["source", "auxiliary", "destination"], ["source", "auxil…", "desti…"]),
            (["左の柱", "真ん中の柱", "右の柱"], ["左の柱", "真ん…", "右の柱"]),
            (["Tower_One", "Tower_Two", "Tower_Three"], ["One", "Two", "Three"]),
            (["Tower1", "Tower10", "tower100"], ["Tower1", "…wer10", "…er100"]),
            (["Station1East", "Station2East", "c"], ["…1East", "…2East", "c"]),
            (["Station1North", "Station2North", "c"], ["1:Sta…", "2:Sta…", "3:c"]),
            (
                ["cabine\u{301}e\u{301}", "cabine\u{301}1234a", "cabine\u{301}1234bc"],
                ["…bine\u{301}e\u{301}", "…1234a", "…234bc"],
            ),
        ] {
            assert_eq!(shortened(names, 6), short);
        }
    }
}
