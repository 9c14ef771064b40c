//! What happens as water is handled.

use crate::geometry::Point;
use crate::units::{Money, Water};

/// Something to see or hear among the pools. Indices are into the lists of [`crate::content::Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SurfaceEvent {
    /// Water left the player's hands.
    Thrown(Water),
    /// It went down a funnel.
    Caught {
        at: Point,
        amount: Water,
        pay: Money,
    },
    /// It came down on the ground, or in a pocket.
    Missed {
        at: Point,
        amount: Water,
    },
    /// The streak has risen to this step, or been lost.
    Streak(u32),
    PickedUp,
    SetDown(Point),
    /// The player heaved at a job.
    Strained(Point),
    /// A find came out of the mud.
    Wrenched(Point),
    /// A fish, which is this find of this pool, is on its way to deep water.
    FishThrown {
        pool: usize,
        find: usize,
        from: Point,
        to: Point,
    },
    PlugPulled(Point),
    /// The vent at this point of the bed has become a geyser.
    GasLit(Point),
    BankCut(Point),
    /// The float below a fresh cut is set to catch this much.
    Catching(Water),
    /// A rotten bank has given way, and none of its rush can be caught.
    BankBurst(Point),
    BankMended(Point),
    /// The beavers have given this ware.
    Spared(usize),
    /// This find of this pool has gone down the plughole at this point.
    Swallowed {
        pool: usize,
        find: usize,
        hole: Point,
    },
    ValveTurned(Point),
    Clogged(Point),
    Weeded(Point),
    /// The water has fallen past this find of this pool.
    Surfaced {
        pool: usize,
        find: usize,
    },
    /// The last of this pool has begun to run away by itself.
    Gurgling(usize),
    /// This ware has been chosen for a dry bed.
    Built(usize),
    /// A shower has set in over the player.
    RainBegan,
    /// It has got dark around the player.
    NightFell,
}
