//! What happens in a cave.

use crate::content::level::{Holder, Species};
use crate::geometry::Point;

/// Something to see or hear in a cave. Indices are into the lists of its `Cavern`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaveEvent {
    /// The pail was filled.
    Scooped,
    Thrown,
    /// Thrown water came down here: on something that takes it, or else on rock.
    Splashed(Point, Option<Holder>),
    /// This vessel has had enough water, or has lost it.
    Vessel {
        vessel: usize,
        is_on: bool,
    },
    /// The hook took hold of this float.
    Dragged(usize),
    BankCut(Point),
    /// A creature here has woken, swooped, set off or begun to fall.
    Stirred(Species, Point),
    /// A creature here was splashed.
    Soaked(Species, Point),
    /// The player was hit: by a creature, or else by steam.
    Hit(Option<Species>),
    WashedUp,
    LampLit(usize),
    Solved(usize),
    /// This puzzle's water is back where it began.
    PutBack(usize),
}
