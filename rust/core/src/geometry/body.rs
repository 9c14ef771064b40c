//! The room that the player takes up.

use super::{Point, Rect, Solids};

/// The width of the player's collision box.
pub const BODY_WIDTH: i32 = 6;
/// The height of the player's collision box.
pub const BODY_HEIGHT: i32 = 20;
/// How far above its mark an arrival may be moved to get clear of the ground.
const MOST_LIFT: i32 = 24;

#[inline]
pub(crate) fn body_at(feet: Point) -> Rect {
    Rect::standing_on(feet, BODY_WIDTH, BODY_HEIGHT)
}

/// The nearest place at or a little above a point where the player fits.
pub fn standing_room(solids: &Solids, feet: Point) -> Option<Point> {
    (0..=MOST_LIFT)
        .map(|lift| feet.offset(0, -lift))
        .find(|&feet| !solids.block(body_at(feet)))
}
