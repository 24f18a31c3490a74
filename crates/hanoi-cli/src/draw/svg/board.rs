//! A scene in pixels. The sheet and the animation both draw with this.

use anyhow::ensure;
use hanoi_core::{Move, Peg, PegNames};

use super::element::{group, text, text_width};
use crate::draw::palette::web_colour;
use crate::draw::scene::{Grouping, Piece, Scene};
use crate::draw::still::Still;

/// In taller towers, the disks that stay together are drawn as one slab.
const MOST_SINGLE_DISKS: usize = 16;
const MOST_PIECES: usize = 128;

const ROW: usize = 20;
const CAPTION_BASELINE: usize = 16;
/// Between the caption and the poles is the air that disks and arrows cross.
const POLE_TOP: usize = 58;
const BASE: usize = 6;
const NAMES: usize = 24;

/// The measurements that all the boards of one picture share.
pub struct Stage<'a> {
    names: &'a PegNames,
    grouping: Grouping,
    /// How much wider each size is than the one before.
    growth: usize,
    column: usize,
    /// The top of the base.
    floor: usize,
    pub width: usize,
    pub height: usize,
}

impl<'a> Stage<'a> {
    pub fn new(stills: &[Still], names: &'a PegNames) -> anyhow::Result<Self> {
        let first = &stills[0].position;
        let grouping = match first.disks() {
            disks @ 0..=MOST_SINGLE_DISKS => Grouping::singles(disks),
            disks => Grouping::slabs(disks, stills.iter().map(|still| &still.position)),
        };
        let Scene { rows, pieces } = Scene::new(&grouping, first, None);
        ensure!(
            pieces.len() <= MOST_PIECES,
            "the disks lie in {} separate runs, and a picture holds {MOST_PIECES}: use `--format text`",
            pieces.len(),
        );
        let growth = (160 / rows.max(1)).clamp(8, 24) & !1;
        let widest_name = names.iter().map(|(_, name)| text_width(name)).max().unwrap_or(0);
        let column = piece_width(rows.max(2), growth).max(widest_name) + 14;
        let captions = stills.iter().map(|still| text_width(&still.caption));
        let width = captions.fold(column * names.count(), usize::max);
        let all =
            stills.iter().flat_map(|still| Scene::new(&grouping, &still.position, None).pieces);
        let tallest_stack = all.map(|piece| piece.level + piece.height()).max().unwrap_or(1);
        let floor = POLE_TOP + tallest_stack * ROW + ROW / 2;
        Ok(Self { names, grouping, growth, column, floor, width, height: floor + BASE + NAMES })
    }

    pub fn scene(&self, still: &Still) -> Scene {
        Scene::new(&self.grouping, &still.position, still.last_move.map(|step| step.disk))
    }

    pub fn caption(&self, still: &Still) -> String {
        text("", self.width / 2, CAPTION_BASELINE, &still.caption)
    }

    /// The base, the poles and their names.
    pub fn frame(&self) -> Vec<String> {
        let rect = |x, y, width, height| {
            format!(
                r#"<rect class="frame" x="{x}" y="{y}" width="{width}" height="{height}" rx="3"/>"#
            )
        };
        let mut elements =
            vec![rect(self.left(), self.floor, self.column * self.names.count(), BASE)];
        for (peg, name) in self.names.iter() {
            elements.push(rect(self.x(peg) - 3, POLE_TOP, 6, self.floor + BASE - POLE_TOP));
            elements.push(text("", self.x(peg), self.height - 5, name));
        }
        elements
    }

    /// The middle of the piece's lower edge.
    pub fn anchor(&self, piece: &Piece) -> (usize, usize) {
        (self.x(piece.peg), self.floor - piece.level * ROW)
    }

    /// The height at which a disk's anchor clears the poles.
    pub fn flying_height(&self) -> usize {
        POLE_TOP - 6
    }

    /// The piece in its place. `motion` is any animation of that place.
    pub fn piece(&self, piece: &Piece, motion: Option<String>) -> String {
        let class = if piece.marked { "moved" } else { "disk" };
        let paint = format!(r#"class="{class}" fill="{}""#, web_colour(*piece.disks.start()));
        let [top, bottom] = [piece.sizes.start(), piece.sizes.end()]
            .map(|&size| piece_width(size, self.growth) / 2);
        let height = piece.height() * ROW - 1;
        let shape = match piece.height() {
            1 => format!(
                r#"<rect {paint} x="-{top}" y="-{ROW}" width="{}" height="{height}" rx="8"/>"#,
                2 * top
            ),
            _ => format!(
                r#"<path {paint} d="M-{bottom} -1H{bottom}L{top} -{}H-{top}Z"/>"#,
                height + 1
            ),
        };
        let label =
            format!(r#"<text class="ink number" y="-{}">{}</text>"#, height / 2 - 3, piece.label());
        let (x, y) = self.anchor(piece);
        group(x, y, &[shape, label].into_iter().chain(motion).collect::<Vec<_>>())
    }

    /// An arrow over the poles, the way that the disk went.
    pub fn arrow(&self, step: Move) -> String {
        let (from, to) = (self.x(step.from), self.x(step.to));
        let (low, high) = (POLE_TOP - 6, POLE_TOP - 28);
        let (bend, sweep) = if from < to { (8_isize, 1) } else { (-8, 0) };
        format!(
            r#"<path class="arrow" d="M{from} {low}V{}a8 8 0 0 {sweep} {bend} -8H{}a8 8 0 0 {sweep} {bend} 8V{low}m-5 -6l5 6l5 -6"/>"#,
            high + 8,
            to.saturating_add_signed(-bend),
        )
    }

    fn left(&self) -> usize {
        (self.width - self.column * self.names.count()) / 2
    }

    fn x(&self, peg: Peg) -> usize {
        self.left() + peg.index() * self.column + self.column / 2
    }
}

fn piece_width(size: usize, growth: usize) -> usize {
    20 + size * growth
}
