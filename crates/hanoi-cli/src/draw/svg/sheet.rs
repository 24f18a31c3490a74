use hanoi_core::PegNames;

use super::board::Stage;
use super::{Picture, group};
use crate::draw::Still;

/// All of eight disks.
pub const MOST_MOVES_IN_A_SHEET: usize = 255;

const WIDEST_SHEET: usize = 1800;
const GAP: usize = 36;

/// The boards in a grid, in reading order.
pub fn sheet(stills: &[Still], names: &PegNames) -> anyhow::Result<Picture> {
    let stage = Stage::new(stills, names)?;
    let (cell_width, cell_height) = (stage.width + GAP, stage.height + GAP);
    let square = (stills.len() - 1).isqrt() + 1;
    let columns = square.min(WIDEST_SHEET / cell_width).max(1);
    let board = |(index, still): (usize, &Still)| {
        let mut elements = vec![stage.caption(still)];
        elements.extend(stage.frame());
        elements.extend(still.last_move.map(|step| stage.arrow(step)));
        elements
            .extend(stage.scene(still).pieces.iter().rev().map(|piece| stage.piece(piece, None)));
        group(index % columns * cell_width, index / columns * cell_height, &elements)
    };
    Ok(Picture {
        title: "Tower of Hanoi, board by board".into(),
        width: columns * cell_width - GAP,
        height: stills.len().div_ceil(columns) * cell_height - GAP,
        elements: stills.iter().enumerate().map(board).collect(),
    })
}
