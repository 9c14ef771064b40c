//! Refuses a saved state that no game could have produced, whatever its levels and assets were.

use super::State;
use crate::content::range::{MOST_GALLONS, MOST_LEVELS};
use crate::economy::CHANGE_PER_CENT;
use crate::geometry::{Point, WORLD_LIMIT};
use crate::movement::{Aid, Body, MOST_SPEED};
use crate::parse::{ReadError, within};
use crate::surface::technique::{FULL_STREAK, Stroke};
use crate::units::Water;
use crate::water::Parcel;

/// Far more than the fastest tool keeps in the air.
const MOST_PARCELS: usize = 2_000;

/// Millions of years: far past any game, and far short of overflowing a deadline added to it.
pub(super) const MOST_TICKS: u64 = 1 << 53;

pub(super) fn check(state: &State) -> Result<(), ReadError> {
    // In full, so that a new field must be given its limits here, or be said to have none.
    let State {
        ticks,
        change,
        levels,
        pools,
        body,
        stroke,
        return_position,
        flags,
        surface,
        // Fitted to the content afterwards.
        tool: _,
        caves: _,
        visit: _,
        place: _,
        switches: _,
        lifts: _,
        screen: _,
        underworks: _,
        // Any value will do.
        seed_text: _,
        seed: _,
        money: _,
        purchases: _,
        ended: _,
        held: _,
        character: _,
    } = state;
    within("ticks", *ticks, 0..=MOST_TICKS)?;
    check_point("body.feet", body.feet)?;
    if let Aid::Swinging(ring) | Aid::Flung(ring) = body.aid {
        check_point("body.aid", ring)?;
    }
    check_point("return_position", *return_position)?;
    check_motion(body, stroke)?;
    if *change >= CHANGE_PER_CENT {
        return Err(ReadError::new("change", "must be less than a cent"));
    }
    for (name, value) in flags {
        super::script::check_flag(name, value, flags.len())
            .map_err(|cause| ReadError::new("flags", cause))?;
    }
    for (id, level) in levels {
        within(format!("levels.{id}"), *level, 1..=MOST_LEVELS)?;
    }
    for (id, pool) in pools {
        let fault = |field, cause| Err(ReadError::new(format!("pools.{id}.{field}"), cause));
        if pool.drained > Water::from_gallons(MOST_GALLONS) {
            return fault("drained", "is more than the pool holds");
        }
        if pool.returned > pool.drained {
            return fault("returned", "is more than was drained");
        }
        if pool.carried > pool.drained - pool.returned {
            return fault("carried", "is more than was drained");
        }
        let flying: Water = pool.parcels.iter().map(Parcel::amount).sum();
        if flying + pool.carried > pool.drained - pool.returned
            || pool.parcels.len() > MOST_PARCELS
            || !pool.parcels.iter().all(Parcel::is_possible)
        {
            return fault("parcels", "could not have been thrown");
        }
        if pool.whirlpools.len() > MOST_PARCELS {
            return fault("whirlpools", "are more than there are plugs");
        }
        for whirlpool in &pool.whirlpools {
            check_point(
                &format!("pools.{id}.whirlpools"),
                Point::new(whirlpool.x, 0),
            )?;
        }
    }
    for (id, &x) in &surface.places {
        check_point(&format!("surface.places.{id}"), Point::new(x, 0))?;
    }
    Ok(())
}

fn check_motion(body: &Body, stroke: &Stroke) -> Result<(), ReadError> {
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

/// A place in the world but inside rock is not refused: `Game::resume` moves the player clear.
fn check_point(field: &str, point: Point) -> Result<(), ReadError> {
    // Twice the size of a level leaves room for a leap from its highest point.
    let reach = -2 * WORLD_LIMIT..=2 * WORLD_LIMIT;
    within(format!("{field}.x"), point.x, reach.clone())?;
    within(format!("{field}.y"), point.y, reach)
}
