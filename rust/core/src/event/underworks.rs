//! What happens in the Underworks.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::bestiary::{Ability, Quirk};
use crate::content::underworks::guardians::Aim;
use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::ObjectState;
use crate::content::underworks::rules::ShardWare;
use crate::geometry::grid::Tile;

/// Something that happened in the Underworks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum UnderworksEvent {
    /// A step began, into water or not.
    Stepped {
        wet: bool,
    },
    Bumped(Obstacle),
    PlatePressed,
    /// A plate's gate has run out of steps.
    GateShut,
    /// A step began through a door or gate.
    DoorSwung,
    Unlocked,
    PickedUp(Find),
    /// A tool was found for the first time.
    ToolUnlocked(MazeTool),
    HubUnlocked,
    ToolUsed(MazeTool),
    ToolExpired(MazeTool),
    SluiceOpened,
    /// A portal or a whirlpool took the player.
    Whisked,
    Bought(ShardWare),
    /// A door or chest opened or shut, or a switch was thrown.
    ObjectChanged(Tile, ObjectState),
    /// A chest's trap went off.
    Trapped,
    /// Gold or a supply went into the pack.
    Gained,
    /// A supply was used outside a fight.
    Consumed,
    /// The cursor of a menu moved.
    Pointed,
    /// A talk began.
    Greeted,
    /// A choice was made.
    Picked,
    /// A quest began or ended.
    QuestMoved,
    LevelledUp,
    FightBegan,
    Fought(CombatEvent),
    FightEnded(Outcome),
    /// A hunter saw the player, and gave chase.
    Spotted,
    /// A fitting was put on or taken off.
    Refitted,
    InCistern(CisternEvent),
}

/// Something that happened in a cistern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CisternEvent {
    /// The water began to move. `rising` is of the basin at the wheel.
    WheelTurned {
        rising: bool,
    },
    /// A crate was pushed or hauled.
    CrateMoved,
    CrateDrifted,
    /// The water and all that floats on it have come to rest.
    Settled,
    /// The main drain was opened, under this pool if any is still wet.
    DrainOpened {
        pool: Option<usize>,
    },
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Obstacle {
    Wall,
    OneWayDoor,
    Gate,
    /// The locked door with this number.
    Lock(u8),
    Flood,
    Current,
    Tide,
}

impl Obstacle {
    /// The id that text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Something that happened in a fight, for the log and the view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CombatEvent {
    /// The hero swung at a cell.
    Struck(Tile),
    /// The hero used an ability on these cells.
    Cast(Ability, Vec<Tile>),
    /// The hero used a supply.
    Used(String),
    /// An enemy attacked these cells.
    Attacked { id: usize, cells: Vec<Tile> },
    /// An enemy lost health.
    FoeHurt { kind: String, at: Tile, damage: u32 },
    /// An enemy regained health.
    FoeHealed { kind: String, amount: u32 },
    /// A quirk spoiled a blow.
    Foiled { kind: String, quirk: Quirk },
    /// An enemy was beaten, or pushed down a drain.
    FoeGone {
        kind: String,
        at: Tile,
        flushed: bool,
    },
    /// An enemy called another.
    Summoned { kind: String },
    /// The hero lost health to a kind of enemy, or else to sickness.
    HeroHurt { by: Option<String>, damage: u32 },
    /// The hero caught an ailment.
    Caught(StatusEffect),
    /// Which enemy the next [`CombatEvent::FoeGone`] is about.
    FoeFell { id: usize, at: Tile },
    /// Water carried a shock to these cells.
    Shocked(Vec<Tile>),
    /// A prop took a hit.
    PropHit {
        kind: PropKind,
        at: Tile,
        is_broken: bool,
    },
    /// The hero was served at a window, or struck the real guardian.
    AimAdvanced(Aim, Tile),
    /// The hero was hurt at a window, or struck a copy.
    AimMissed(Aim, Tile),
    /// A guardian's fight went on to its next phase.
    PhaseBegan,
}

/// What a prop on the board is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum PropKind {
    /// Stops a drain.
    Clog,
    /// Is there to be charged into.
    Stand,
    /// Must last.
    Pump,
    /// Holds the gold of a common fight, and loses a share with each hit.
    CashBox,
}

impl PropKind {
    /// The id that text keys and sprites use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Every enemy that began the fight is gone.
    Won,
    /// The hero ran out of health.
    Lost,
    /// The hero left.
    Fled,
}
