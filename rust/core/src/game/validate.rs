//! Refuses a saved state that no game could have produced, whatever its levels and assets were.

use super::State;
use super::pools::CHANGE_PER_CENT;
use super::technique::FULL_STREAK;
use crate::content::range::{MOST_GALLONS, MOST_LEVELS};
use crate::layout::{Point, WORLD_LIMIT};
use crate::movement::MOST_SPEED;
use crate::reading::{ReadError, within};
use crate::units::Water;

/// Millions of years: far past any game, and far short of overflowing a deadline added to it.
pub(super) const MOST_TICKS: u64 = 1 << 53;

pub(super) fn check(state: &State) -> Result<(), ReadError> {
    within("ticks", state.ticks, 0..=MOST_TICKS)?;
    check_motion(state)?;
    if state.change >= CHANGE_PER_CENT {
        return Err(ReadError::new("change", "must be less than a cent"));
    }
    for (id, level) in &state.levels {
        within(format!("levels.{id}"), *level, 1..=MOST_LEVELS)?;
    }
    for (id, pool) in &state.pools {
        let fault = |field, cause| Err(ReadError::new(format!("pools.{id}.{field}"), cause));
        if pool.drained > Water::from_gallons(MOST_GALLONS) {
            return fault("drained", "is more than the pool holds");
        }
        if pool.carried > pool.drained {
            return fault("carried", "is more than was drained");
        }
    }
    Ok(())
}

/// A place in the world but inside rock is not refused: `Game::resume` moves the player clear.
fn check_motion(state: &State) -> Result<(), ReadError> {
    let (body, stroke) = (&state.body, &state.stroke);
    check_point("body.feet", body.feet)?;
    check_point("return_position", state.return_position)?;
    for axis in 0..2 {
        let (speed, remainder) = (body.velocity[axis], body.remainder[axis]);
        within(
            format!("body.velocity[{axis}]"),
            speed,
            -MOST_SPEED..=MOST_SPEED,
        )?;
        // A step walks off its remainder a pixel at a time, so a huge one would never end.
        within(format!("body.remainder[{axis}]"), remainder, -2.0..=2.0)?;
    }
    within("stroke.needle", stroke.needle, 0.0..=1.0)?;
    within("stroke.gathered", stroke.gathered, 0.0..=1.0)?;
    within("stroke.streak", stroke.streak, 0..=FULL_STREAK)
}

fn check_point(field: &str, point: Point) -> Result<(), ReadError> {
    // Twice the size of a level leaves room for a leap from its highest point.
    let reach = -2 * WORLD_LIMIT..=2 * WORLD_LIMIT;
    within(format!("{field}.x"), point.x, reach.clone())?;
    within(format!("{field}.y"), point.y, reach)
}
