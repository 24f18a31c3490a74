use std::num::NonZeroUsize;

use hanoi_core::PegNames;

use super::board::Stage;
use super::element::group;
use super::picture::Picture;
use crate::draw::still::Still;

/// All of eight disks.
pub const MOST_MOVES_IN_A_SHEET: usize = 255;

/// The width of a slide over its height.
const SLIDE: f64 = 16.0 / 9.0;
const GAP: usize = 36;

/// The boards in a grid, in reading order. Without `columns`, the grid is shaped like a slide.
pub fn sheet(
    stills: &[Still],
    names: &PegNames,
    columns: Option<NonZeroUsize>,
) -> anyhow::Result<Picture> {
    let stage = Stage::new(stills, names)?;
    let (cell_width, cell_height) = (stage.width + GAP, stage.height + GAP);
    let size = |columns: usize| {
        (columns * cell_width - GAP, stills.len().div_ceil(columns) * cell_height - GAP)
    };
    let misfit = |&columns: &usize| {
        let (width, height) = size(columns);
        (width as f64 / height as f64 / SLIDE).ln().abs()
    };
    let columns = match columns {
        Some(columns) => columns.get().min(stills.len()),
        None => (2..=stills.len()).min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(1),
    };
    let board = |(index, still): (usize, &Still)| {
        let mut elements = vec![stage.caption(still)];
        elements.extend(stage.frame());
        elements.extend(still.last_move.map(|step| stage.arrow(step)));
        elements
            .extend(stage.scene(still).pieces.iter().rev().map(|piece| stage.piece(piece, None)));
        group(index % columns * cell_width, index / columns * cell_height, &elements)
    };
    let (width, height) = size(columns);
    let elements = stills.iter().enumerate().map(board).collect();
    Ok(Picture { title: "Tower of Hanoi, board by board".into(), width, height, elements })
}
