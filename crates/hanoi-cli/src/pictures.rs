//! The pictures that the library offers. Their look may change in any release.

use anstream::adapter::strip_str;
use hanoi_core::{BigUint, PegNames, Plan, Position};

use crate::draw::{Detail, Still, Tree, svg, text};

/// The position as lines of plain text, with no final line end.
///
/// A board that would be over 80 columns wide is given as each stack's numbers.
///
/// ```
/// let text = hanoi_cli::position_text(&"2//1".parse()?, &Default::default());
/// assert_eq!(text.lines().nth(2), Some("██ 2 ██    │     █ 1 █"));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
///
/// # Panics
/// If there is not one name for each of the position's pegs.
pub fn position_text(position: &Position, names: &PegNames) -> String {
    assert_eq!(position.pegs(), names.count(), "one name a peg");
    strip_str(&text::board(position, None, names, 80).join("\n")).to_string()
}

/// The position as an SVG, unless its disks lie in over 128 separate runs.
///
/// The SVG has no ids and its styles reach nothing outside it, so a page can hold many.
///
/// ```
/// let svg = hanoi_cli::position_svg(&"3,2//1".parse()?, &Default::default());
/// assert!(svg.unwrap().starts_with("<svg"));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
///
/// # Panics
/// If there is not one name for each of the position's pegs.
pub fn position_svg(position: &Position, names: &PegNames) -> Option<String> {
    assert_eq!(position.pegs(), names.count(), "one name a peg");
    let still = Still { caption: String::new(), position: position.clone(), last_move: None };
    Some(svg::sheet(&[still], names, None).ok()?.to_string())
}

/// The plan as an SVG: an animation of up to 1,023 moves, or else the top of its tree of calls.
///
/// As with [`position_svg`], a page can hold many.
///
/// ```
/// use hanoi_core::Puzzle;
///
/// assert!(hanoi_cli::plan_svg(&Puzzle::classic(10)?.solve()?).contains("<animate"));
/// assert!(hanoi_cli::plan_svg(&Puzzle::classic(11)?.solve()?).contains("2047 moves"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn plan_svg(plan: &Plan) -> String {
    let animation = || {
        let moves = usize::try_from(plan.count()).ok()?;
        let stills = (moves <= svg::MOST_MOVES_IN_AN_ANIMATION)
            .then(|| Still::each_move(plan, BigUint::ZERO, moves).collect::<Vec<_>>())?;
        svg::animation(&stills, plan.puzzle().names()).ok()
    };
    let picture = animation().unwrap_or_else(|| svg::tree(&Tree::new(plan, Detail::default())));
    picture.with_rule(plan.puzzle()).to_string()
}
