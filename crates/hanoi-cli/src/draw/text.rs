//! Boards as lines of text. The lines hold colour codes, which the caller may strip.

use std::io::{self, Write};
use std::iter;
use std::ops::Range;

use anstream::adapter::strip_str;
use anstyle::{Ansi256Color, Style};
use hanoi_core::{Disk, Peg, PegNames, Position, Puzzle};
use unicode_width::UnicodeWidthStr;

use super::palette::terminal_colour;
use super::rule::rule;
use super::scene::{Grouping, Piece, Scene};
use super::still::Still;

/// The black of the colour cube, which themes leave alone.
const BLACK: Ansi256Color = Ansi256Color(16);

/// Writes each board under its caption, and then the puzzle's rule.
pub fn write_stills(
    stills: impl IntoIterator<Item = Still>,
    puzzle: &Puzzle,
    columns: usize,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, Still { caption, position, last_move }) in stills.into_iter().enumerate() {
        let lines = board(&position, last_move.map(|step| step.disk), puzzle.names(), columns);
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{caption}\n{}", lines.join("\n"))?;
    }
    write_rule(puzzle, out)
}

pub fn write_rule(puzzle: &Puzzle, out: &mut dyn Write) -> io::Result<()> {
    rule(puzzle).map_or(Ok(()), |rule| writeln!(out, "{rule}"))
}

/// The position drawn if it fits `columns`, or else as numbers.
pub fn board(
    position: &Position,
    marked: Option<Disk>,
    names: &PegNames,
    columns: usize,
) -> Vec<String> {
    let layout = Columns::new(position.disks(), names, 1);
    if layout.width() <= columns {
        layout.board(&Scene::new(&Grouping::singles(position.disks()), position, marked), 0)
    } else {
        stacks(position, marked, names)
    }
}

/// One equally wide column for each peg.
pub struct Columns<'a> {
    names: &'a PegNames,
    /// How many characters each disk juts out, on each side, beyond the next smaller one.
    scale: usize,
    each: usize,
}

impl<'a> Columns<'a> {
    pub fn new(disks: usize, names: &'a PegNames, scale: usize) -> Self {
        let widest = widest_name(names).max(disk_width(disks, scale));
        // An odd width has a middle for the pole, and the rest keeps the pegs apart.
        Self { names, scale, each: (widest | 1) + 2 * scale - 1 }
    }

    pub fn width(&self) -> usize {
        self.each * self.names.count()
    }

    /// The characters of a line that belong to the peg.
    pub fn span(&self, peg: Peg) -> Range<usize> {
        peg.index() * self.each..peg.number() * self.each
    }

    /// A scene of single disks, with `air` levels above the poles, and the base and names below.
    pub fn board(&self, scene: &Scene, air: usize) -> Vec<String> {
        let thickness = self.scale.div_ceil(2);
        let line = |height: usize| {
            let (level, has_label) = (height / thickness, height % thickness == thickness / 2);
            self.line(|peg| {
                match scene.pieces.iter().find(|piece| (piece.peg, piece.level) == (peg, level)) {
                    Some(piece) => self.disk(piece, has_label),
                    None if level <= scene.rows => "│".into(),
                    None => String::new(),
                }
            })
        };
        let base = self.line(|_| format!("{:─^1$}", "┴", self.each));
        let names = self.line(|peg| self.names.name(peg).into());
        (0..(scene.rows + 1 + air) * thickness).rev().map(line).chain([base, names]).collect()
    }

    /// A line with something centred at each peg.
    pub fn line(&self, cell: impl Fn(Peg) -> String) -> String {
        let centred = self.names.iter().map(|(peg, _)| {
            let text = cell(peg);
            let spare = self.each.saturating_sub(width(&text));
            format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2))
        });
        centred.collect::<String>().trim_end().into()
    }

    /// One line of a disk: `██ 2 ██`, or `▒▒ 2 ▒▒` when marked.
    fn disk(&self, piece: &Piece, has_label: bool) -> String {
        let colour = terminal_colour(*piece.disks.start());
        let (body, face) = (colour.on_default(), BLACK.on(colour));
        let label = if has_label { format!(" {} ", piece.label()) } else { String::new() };
        let fill = if piece.marked { "▒" } else { "█" };
        let spare = disk_width(*piece.sizes.end(), self.scale) - label.len();
        let (left, right) = (fill.repeat(spare / 2), fill.repeat(spare - spare / 2));
        format!("{body}{left}{body:#}{face}{label}{face:#}{body}{right}{body:#}")
    }
}

/// How many columns of a terminal the text takes.
pub fn width(text: &str) -> usize {
    strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// Fills lines with the words, as far as `fits` allows, and with `gap` between two on a line.
pub fn wrap<'a>(
    words: impl IntoIterator<Item = &'a str>,
    gap: &str,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if fits(&format!("{line}{gap}{word}")) => line.extend([gap, word]),
            _ => lines.push(word.into()),
        }
    }
    lines
}

fn widest_name(names: &PegNames) -> usize {
    names.iter().map(|(_, name)| name.width()).max().unwrap_or(0)
}

fn disk_width(size: usize, scale: usize) -> usize {
    2 * size * scale + 3
}

/// A line a peg, from bottom to top, such as `A: 64–3 [1]`. The marked disk is in brackets.
pub fn stacks(position: &Position, marked: Option<Disk>, names: &PegNames) -> Vec<String> {
    let widest = widest_name(names);
    let line = |((_, name), stack): ((Peg, &str), Vec<Disk>)| {
        let runs = stack.chunk_by(|lower, upper| {
            lower.number() == upper.number() + 1 && Some(*upper) != marked
        });
        let runs = runs.map(|run| match run {
            [disk] if Some(*disk) == marked => format!("{0}[{disk}]{0:#}", Style::new().bold()),
            [lowest, _, _, .., highest] => format!("{lowest}–{highest}"),
            few => few.iter().map(Disk::to_string).collect::<Vec<_>>().join(" "),
        });
        let title = format!("{}{name}:", " ".repeat(widest - name.width()));
        iter::once(title).chain(runs).collect::<Vec<_>>().join(" ")
    };
    names.iter().zip(position.stacks()).map(line).collect()
}
