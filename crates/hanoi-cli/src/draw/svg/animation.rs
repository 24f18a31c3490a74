//! One board on which the disks lift, cross and drop. It is SMIL, so it plays inside an `<img>`.
//!
//! Time is counted in ticks: a pause on the first board, the moves, and a pause on the last.

use hanoi_core::PegNames;

use super::board::Stage;
use super::picture::Picture;
use crate::draw::scene::Scene;
use crate::draw::still::Still;

/// All of ten disks.
pub const MOST_MOVES_IN_AN_ANIMATION: usize = 1023;

const LIFTED: usize = 2;
const CROSSED: usize = 6;
const DROPPED: usize = 8;
const MOVE: usize = 10;
const PAUSE: usize = 15;

pub fn animation(stills: &[Still], names: &PegNames) -> anyhow::Result<Picture> {
    let stage = Stage::new(stills, names)?;
    let clock = Clock { moves: stills.len() - 1 };
    let scenes: Vec<Scene> = stills.iter().map(|still| stage.scene(still)).collect();
    let mut elements = stage.frame();
    for (index, piece) in scenes[0].pieces.iter().enumerate().rev() {
        let anchors: Vec<_> =
            scenes.iter().map(|scene| stage.anchor(&scene.pieces[index])).collect();
        elements.push(stage.piece(piece, flight(&anchors, stage.flying_height(), &clock)));
    }
    for (index, still) in stills.iter().enumerate() {
        elements.push(shown_in_its_turn(&stage.caption(still), index, &clock));
    }
    let title = "Tower of Hanoi, animated".into();
    Ok(Picture { title, width: stage.width, height: stage.height, elements })
}

/// The animation of a piece that stands at these anchors, board by board, if it ever moves.
fn flight(anchors: &[(usize, usize)], air: usize, clock: &Clock) -> Option<String> {
    let mut keys = vec![(0, anchors[0])];
    for (made, pair) in anchors.windows(2).enumerate().filter(|(_, pair)| pair[0] != pair[1]) {
        let (from, to) = (pair[0], pair[1]);
        let path = [(0, from), (LIFTED, (from.0, air)), (CROSSED, (to.0, air)), (DROPPED, to)];
        keys.extend(path.map(|(tick, point)| (clock.start_of(made + 1) + tick, point)));
    }
    let &(_, last) = keys[1..].last()?;
    keys.push((clock.end(), last));
    let keys = keys.into_iter().map(|(tick, (x, y))| (tick, format!("{x} {y}")));
    Some(format!(
        r#"<animateTransform attributeName="transform" type="translate" {}/>"#,
        clock.timing(keys)
    ))
}

fn shown_in_its_turn(caption: &str, index: usize, clock: &Clock) -> String {
    // Viewers that do not animate show the first caption. Inkscape would ignore `visibility`.
    let at_first = if index == 0 { "1" } else { "0" };
    let mut keys = vec![(0, at_first)];
    keys.extend((index > 0).then(|| (clock.start_of(index), "1")));
    keys.extend((index < clock.moves).then(|| (clock.start_of(index + 1), "0")));
    let timing = clock.timing(keys.into_iter().map(|(tick, value)| (tick, value.into())));
    format!(
        r#"<g opacity="{at_first}">{caption}<animate attributeName="opacity" calcMode="discrete" {timing}/></g>"#
    )
}

struct Clock {
    moves: usize,
}

impl Clock {
    fn start_of(&self, move_number: usize) -> usize {
        PAUSE + (move_number - 1) * MOVE
    }

    fn end(&self) -> usize {
        self.start_of(self.moves + 1) + PAUSE
    }

    /// The attributes that give each value at its tick, for ever. Long solutions play faster.
    fn timing(&self, keys: impl Iterator<Item = (usize, String)>) -> String {
        let milliseconds = self.end() * (3000 / self.moves.max(1)).clamp(40, 100);
        let (times, values): (Vec<_>, Vec<_>) = keys
            .map(|(tick, value)| (format!("{:.6}", tick as f64 / self.end() as f64), value))
            .unzip();
        let (times, values) = (times.join(";"), values.join(";"));
        format!(
            r#"dur="{milliseconds}ms" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    }
}
