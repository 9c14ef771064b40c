//! What comes out of the game: events and refusals. Every layer's rules speak in these.

mod cave;
pub(crate) mod milestone;
mod refusal;
mod surface;
mod underworks;

pub use cave::CaveEvent;
pub use milestone::Milestone;
pub use refusal::Refusal;
pub use surface::SurfaceEvent;
pub use underworks::{CisternEvent, CombatEvent, Obstacle, Outcome, PropKind, UnderworksEvent};

use crate::content::level::Switches;
use crate::movement::Impact;
use crate::phrase::Phrase;
use crate::units::{Money, Water};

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
    /// Thrown water was sold.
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
    /// The player is near enough to watch a cave's mouth open. It opened at `CaveUnlocked`.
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
    /// A switch was turned on or off.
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
    #[doc(hidden)]
    #[deprecated = "only `Game::take_events` gives it; use `InUnderworks`"]
    Underworks(#[allow(deprecated)] crate::compat::Happening),
    #[doc(hidden)]
    #[deprecated = "only `Game::take_events` gives it; use `InUnderworks`"]
    Dwellers(#[allow(deprecated)] crate::compat::Stir),
    /// Something happened below the caves.
    InUnderworks(UnderworksEvent),
    /// One of the level's lifts has come to an end of its path.
    LiftArrived(usize),
    /// The player has entered or left one of the level's triggers.
    TriggerCrossed { trigger: usize, entered: bool },
    /// A trigger or a script has something to say: words, or a text key.
    Message(String),
    /// Something happened among the pools.
    OnSurface(SurfaceEvent),
    /// Something happened in a cave.
    InCave(CaveEvent),
}
