//! What stands in an area besides its walls: objects, encounter zones and event areas.
//!
//! These serialise in the shape that map files use.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::area::AreaId;
use crate::geometry::grid::{Direction, Tile};
use crate::phrase::Phrase;

/// Everything in an area that can be used, fought or set off.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Placements {
    /// At most one on a tile.
    #[serde(rename = "interactiveObjects")]
    pub objects: Vec<Object>,
    #[serde(rename = "encounterZones")]
    pub zones: Vec<Zone>,
    pub event_areas: Vec<EventArea>,
}

impl Placements {
    /// The object on a tile.
    pub fn object_at(&self, tile: Tile) -> Option<&Object> {
        self.objects.iter().find(|object| object.tile == tile)
    }

    /// Whether a switch works this door.
    pub fn is_wired(&self, door: &Object) -> bool {
        self.objects.iter().any(
            |object| matches!(&object.kind, ObjectKind::Switch { opens, .. } if opens.contains(&door.id)),
        )
    }

    /// The object with an id.
    pub fn object(&self, id: &str) -> Option<&Object> {
        self.objects.iter().find(|object| object.id == id)
    }
}

/// Something to use with the crosshair.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Object {
    pub id: String,
    #[serde(flatten, serialize_with = "x_and_y")]
    pub tile: Tile,
    /// Its state until the player changes it.
    pub state: ObjectState,
    #[serde(flatten)]
    pub kind: ObjectKind,
}

/// Doors and chests are closed, open or locked; everything else is active or inactive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectState {
    Closed,
    Open,
    Locked,
    Active,
    Inactive,
}

/// What an object is, with the data of its kind.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(
    tag = "type",
    content = "data",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
pub enum ObjectKind {
    Door {
        /// The supply that unlocks it. Without one, an Ancient Key does.
        key_required: Option<String>,
        /// Looks like a wall until it is opened.
        secret: bool,
    },
    Chest {
        key_required: Option<String>,
        trapped: bool,
        gold: u32,
        items: Vec<Stack>,
    },
    Npc {
        /// A person's id, or else the one line that this character says.
        dialogue: String,
        /// Supplies for sale, besides the person's own.
        shop_inventory: Vec<String>,
        /// A quest that talking begins.
        quest_id: Option<String>,
    },
    Item(Stack),
    Stairs(Destination),
    Switch {
        /// The doors that it opens if shut and bars if open. No key fits them.
        opens: Vec<String>,
        /// A variable that is true while the switch is active.
        variable_name: Option<String>,
    },
}

impl ObjectKind {
    /// A character with nothing added to what `dialogue` names.
    pub fn person(dialogue: String) -> Self {
        Self::Npc {
            dialogue,
            shop_inventory: Vec::new(),
            quest_id: None,
        }
    }
}

/// Some of one supply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stack {
    #[serde(rename = "itemId")]
    pub item: String,
    #[serde(rename = "quantity")]
    pub count: u32,
}

impl Stack {
    /// Just one.
    pub fn one(item: &str) -> Self {
        Self {
            item: item.to_owned(),
            count: 1,
        }
    }

    /// The supply's name, with the count if there are several.
    pub fn name(&self) -> Phrase {
        let name = Phrase::new(format!("supply.{}", self.item));
        match self.count {
            1 => name,
            count => Phrase::new("pack.several")
                .with_phrase("item", name)
                .with("count", count),
        }
    }
}

/// Where stairs or a teleport lead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub area: AreaId,
    /// Without one, the player arrives on the stairs that lead back, or else at the spawn.
    pub tile: Option<Tile>,
    pub facing: Option<Direction>,
}

/// A place where a fight can begin.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Zone {
    pub id: String,
    #[serde(flatten, serialize_with = "x_and_y")]
    pub tile: Tile,
    #[serde(rename = "encounterId")]
    pub encounter: String,
    #[serde(flatten)]
    pub trigger: Trigger,
    /// Whether it stays won. Otherwise it is back on the next visit.
    pub one_time: bool,
}

impl Zone {
    /// Every tile on which it can be met.
    pub fn tiles(&self) -> &[Tile] {
        match &self.trigger {
            Trigger::Roaming { route } => route,
            _ => std::slice::from_ref(&self.tile),
        }
    }
}

/// What begins a zone's fight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(
    tag = "triggerType",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
pub enum Trigger {
    /// Walking into, or using, the enemy who stands there in plain sight.
    Enter,
    /// Stepping on the tile. The hero starts mired.
    Ambush,
    /// Stepping on the tile, this many times in a hundred.
    Random {
        #[serde(serialize_with = "percentage")]
        trigger_chance: u32,
    },
    /// Meeting the enemy who paces these tiles to and fro.
    Roaming {
        #[serde(rename = "patrolTo", serialize_with = "last_x_and_y")]
        route: Vec<Tile>,
    },
}

/// A rectangle that runs events as the player comes and goes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EventArea {
    pub id: String,
    #[serde(flatten, serialize_with = "x_and_y")]
    pub corner: Tile,
    pub width: i32,
    pub height: i32,
    pub events: Vec<TileEvent>,
}

impl EventArea {
    /// Whether a tile is in the rectangle.
    pub fn contains(&self, tile: Tile) -> bool {
        (0..self.width).contains(&(tile.x - self.corner.x))
            && (0..self.height).contains(&(tile.y - self.corner.y))
    }
}

/// Actions that run at a moment if their preconditions hold.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TileEvent {
    pub id: String,
    pub trigger: Moment,
    pub one_time: bool,
    pub preconditions: Vec<Precondition>,
    pub actions: Vec<EventAction>,
}

/// Which steps run an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Moment {
    /// From outside to inside.
    #[serde(rename = "on-enter")]
    Enter,
    /// From inside to inside.
    #[serde(rename = "on-step")]
    Step,
    /// From inside to outside.
    #[serde(rename = "on-exit")]
    Exit,
}

/// A test on a global variable. One that was never set is false.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename = "GlobalVariableIs", rename_all = "camelCase")]
pub struct Precondition {
    pub variable_name: String,
    pub expected_value: Setting,
}

/// The value of a global variable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Setting {
    Flag(bool),
    Number(i32),
    Text(String),
}

/// One thing that an event does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
pub enum EventAction {
    ShowMessage {
        message: String,
    },
    SetGlobalVariable {
        variable_name: String,
        value: Setting,
    },
    #[serde(serialize_with = "teleport")]
    Teleport(Destination),
    StartEncounter {
        encounter_id: String,
    },
}

/// The keys of a destination's area, column, row and direction on stairs.
pub(crate) const STAIRS_KEYS: [&str; 4] = [
    "destinationLevel",
    "destinationX",
    "destinationY",
    "destinationDirection",
];
/// The same keys in a teleport.
pub(crate) const TELEPORT_KEYS: [&str; 4] =
    ["targetMapId", "targetX", "targetY", "targetDirection"];

impl Destination {
    fn write<S: Serializer>(&self, keys: [&str; 4], out: S) -> Result<S::Ok, S::Error> {
        let (x, y) = self.tile.map(|tile| (tile.x, tile.y)).unzip();
        let values = [json!(self.area), json!(x), json!(y), json!(self.facing)];
        out.collect_map(
            keys.into_iter()
                .zip(values)
                .filter(|(_, value)| !value.is_null()),
        )
    }
}

impl Serialize for Destination {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.write(STAIRS_KEYS, out)
    }
}

fn teleport<S: Serializer>(to: &Destination, out: S) -> Result<S::Ok, S::Error> {
    to.write(TELEPORT_KEYS, out)
}

fn x_and_y<S: Serializer>(tile: &Tile, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map([("x", tile.x), ("y", tile.y)])
}

fn last_x_and_y<S: Serializer>(route: &[Tile], out: S) -> Result<S::Ok, S::Error> {
    x_and_y(&route.last().copied().unwrap_or_default(), out)
}

fn percentage<S: Serializer>(percent: &u32, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&format_args!("{percent}%"))
}
