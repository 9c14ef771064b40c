//! What goes into the game besides buttons, and what comes out of it.

use crate::layout::Switches;
use crate::milestone::Milestone;
use crate::movement::Impact;
use crate::phrase::Phrase;
use crate::underworks::dwellers::Stir;
use crate::underworks::messages::{Happening, Order};
use crate::units::{Money, Water};

/// A choice made in a menu. Indices are into the lists of [`crate::content::Content`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens the shop by telephone.
    CallShop,
    /// Buys levels of a ware: all of them or none.
    Buy {
        /// Which ware.
        ware: usize,
        /// How many levels.
        count: u32,
    },
    /// Rides from the shop to a pool's depot, or to the camp if the pool has none.
    Ride(usize),
    /// Takes up the next tool owned that can work the nearest pool.
    NextTool,
    /// Goes straight back to the surface from anywhere in a cave.
    LeaveCave,
    /// Closes the open screen.
    Close,
    /// A choice made below the caves.
    Underworks(Order),
}

/// Why something cannot be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It costs this much more than the player has.
    Short(Money),
    /// This percentage of a pool must be drained first.
    NeedsDraining {
        /// Which pool.
        pool: usize,
        /// How much of it.
        percent: u32,
    },
    /// This ware must be owned first.
    NeedsWare(usize),
    /// The ware has no more levels.
    TopLevel,
    /// It cannot be done here, or at all.
    NotHere,
    /// It costs this many more shards than the player has.
    ShortOfShards(u32),
    /// No timed tool has any charge.
    NoCharge,
    /// The game's data cannot make the place, for this reason.
    Broken(String),
}

/// Something that happened. Indices are into the lists of [`crate::content::Content`].
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The player's body did something worth a sound.
    Moved(Impact),
    /// A stroke of a tool took water.
    Scooped {
        /// From which pool.
        pool: usize,
        /// How much.
        amount: Water,
        /// Whether it was played well.
        clean: bool,
    },
    /// The load has just become full.
    LoadFull,
    /// The steam siphon blew its valve.
    Overheated,
    /// Carried water was sold.
    Sold {
        /// How much.
        amount: Water,
        /// For what.
        pay: Money,
    },
    /// A pool has fallen by a thousandth or more.
    WaterLevelChanged(usize),
    /// A pool has passed 25, 50, 75 or 100 percent.
    QuarterDrained {
        /// Which pool.
        pool: usize,
        /// The mark passed.
        percent: u32,
        /// What the county paid.
        bonus: Money,
    },
    /// A cave's mouth has started to crack.
    CaveCracking(usize),
    /// A cave can now be entered.
    CaveUnlocked(usize),
    /// The player is near enough to watch a cave's mouth open.
    CaveOpening(usize),
    /// Loot or a find was taken.
    Found {
        /// The text key of its name; `.text` after it gives its description.
        key: String,
        /// What it gave.
        gain: Phrase,
    },
    /// Levels of a ware were bought.
    Bought(usize),
    /// Another tool is in hand.
    ToolChanged(usize),
    /// A lever was pulled.
    SwitchThrown(Switches),
    /// A tube carried the player across a cave.
    Tubed,
    /// The player is somewhere else, and the scene must change.
    Travelled,
    /// A screen opened or closed.
    ScreenChanged,
    /// Something that the player tried cannot be done.
    Refused(Refusal),
    /// A milestone was reached for the first time.
    Reached(Milestone),
    /// Something happened below the caves.
    Underworks(Happening),
    /// Something stirred among the people, enemies and objects there.
    Dwellers(Stir),
}
