//! A shortest solution, by [waves](super::waves) from both ends of the puzzle.
//!
//! Whenever one wave enters a room that the other knows, their two times at that door add up to a
//! solution. In any solution that is no longer than the waves' clocks add up to, one wave or the
//! other has made each move of a large disk, so they have met on it. The search therefore ends once
//! the best solution so far is only one move longer than that.

use super::budget::Budget;
use super::doors::Doors;
use super::floor::Floor;
use super::mirror::Mirror;
use super::refusal::SearchError;
use super::trail::{Meeting, Trail};
use super::watch::Watch;
use super::wave::Wave;
use super::waves::Waves;
use crate::{Puzzle, Search};

/// Searches within so many MiB, and shows the outcome to `read`. The puzzle's start must differ
/// from its goal.
pub(super) fn meet<T>(
    puzzle: &Puzzle,
    mib: u32,
    watch: &mut Watch,
    read: impl FnOnce(Trail) -> T,
) -> Result<T, SearchError> {
    let roads = *puzzle.roads();
    let disks = puzzle.start().disks_apart_from(puzzle.goal());
    let mut budget = Budget::new(roads, disks, mib)?;
    let ends = [puzzle.start(), puzzle.goal()].map(|end| &end.places[..disks]);
    let doors = Doors::new(&roads, disks, &ends);
    let origins = ends.map(|end| doors.spot(end));

    let forwards = &Floor::new(roads, &doors);
    let reversed = (roads.reversed() != roads).then(|| Floor::new(roads.reversed(), &doors));
    let backwards = reversed.as_ref().unwrap_or(forwards);

    // Of equally short solutions a mirror picks another, and the default's pick is to stay.
    let may_mirror = mib > Search::DEFAULT_MEMORY;
    let mirror = if may_mirror { Mirror::find(&roads, ends, &doors) } else { None };
    let start = Wave::new(forwards, origins[0]);
    let mut waves = match mirror {
        Some(mirror) => Waves::Mirrored { start, mirror },
        None => Waves::Two { start, goal: Wave::new(backwards, origins[1]) },
    };
    let meeting = spread(&mut waves, &doors, &mut budget, watch)?;
    Ok(read(Trail { waves: &waves, meeting, origins, floors: [forwards, backwards] }))
}

/// Spreads the waves, a round of one at a time, until they have met on a shortest solution.
fn spread(
    waves: &mut Waves,
    doors: &Doors,
    budget: &mut Budget,
    watch: &mut Watch,
) -> Result<Meeting, SearchError> {
    let mut best: Option<Meeting> = None;
    let mut entered = Vec::new();
    while let Some(fewest) = waves.fewest_unseen() {
        let end = waves.next_end();
        loop {
            if let Some(shortest) = best.filter(|best| best.length <= fewest) {
                return Ok(shortest);
            }
            budget.allow(doors, waves.count(), waves.rooms(), fewest, watch)?;
            let wave = waves.wave(end);
            let Some(room) = wave.next_room() else { break };
            wave.visit(room, &mut entered)?;
            for (spot, time) in entered.drain(..) {
                let Some(rest) = waves.time(end.other(), spot) else { continue };
                let length = time + rest;
                if best.is_none_or(|best| length < best.length) {
                    best = Some(Meeting { spot, length });
                    waves.aim_to_beat(length);
                }
            }
        }
    }
    Ok(best.expect("every position leads to every other"))
}
