//! Everything that a save holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::caves::{CaveState, Visit};
use crate::content::{Character, Content};
use crate::geometry::Point;
use crate::input::Input;
use crate::movement::Body;
use crate::place::{Place, Screen};
use crate::random::seed_from_text;
use crate::surface::SurfaceState;
use crate::surface::technique::Stroke;
use crate::underworks::state::Progress;
use crate::units::Money;
use crate::water::PoolState;

/// One game in progress. A [`super::Game`] lends it out for reading, and only the rules change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// The seed as the player gave it.
    pub seed_text: String,
    /// The seed as the rules use it.
    pub seed: u32,
    /// The game clock.
    pub ticks: u64,
    /// The player's balance.
    pub money: Money,
    /// What the county owes below a cent, in hundred-thousandths of one.
    pub change: u32,
    /// How many things have been bought.
    pub purchases: u32,
    /// The level of each ware owned.
    pub levels: BTreeMap<String, u32>,
    /// The tool in hand.
    pub tool: String,
    /// Each pool, by id.
    pub pools: BTreeMap<String, PoolState>,
    /// Each cave, by id.
    pub caves: BTreeMap<String, CaveState>,
    /// Whether the ending has been reached.
    pub ended: bool,
    /// Where the player is.
    pub place: Place,
    /// Where on the surface the player last went underground.
    pub return_position: Point,
    /// The player's position and velocity.
    pub body: Body,
    /// The switches thrown since arriving here.
    pub switches: BTreeSet<String>,
    /// The stroke under way.
    pub stroke: Stroke,
    /// The buttons held in the last tick.
    pub held: Input,
    /// What is open over the world.
    pub screen: Option<Screen>,
    /// Who the player is.
    pub character: Character,
    /// What has happened below the caves.
    pub underworks: Progress,
    /// How many ticks into its round trip each of this level's lifts is.
    pub lifts: Vec<u16>,
    /// What a designer's scripts have saved.
    pub flags: BTreeMap<String, serde_json::Value>,
    /// Where the works stand, and what the player's hands are about.
    pub surface: SurfaceState,
    /// The water and the creatures of the cave that the player is in.
    pub visit: Visit,
}

impl State {
    /// A new game, at the camp on the first morning.
    pub(super) fn new(content: &Content, seed_text: &str) -> Self {
        let first_tool = content.tools[0].id.clone();
        let spawn = content.surface.layout.spawn;
        Self {
            seed_text: seed_text.to_owned(),
            seed: seed_from_text(seed_text),
            ticks: 0,
            money: Money::ZERO,
            change: 0,
            purchases: 0,
            levels: [(first_tool.clone(), 1)].into(),
            tool: first_tool,
            pools: Default::default(),
            caves: Default::default(),
            ended: false,
            place: Place::Surface,
            return_position: spawn,
            body: Body::at(spawn),
            switches: Default::default(),
            stroke: Default::default(),
            held: Input::default(),
            screen: None,
            character: Character::default(),
            underworks: Default::default(),
            lifts: Vec::new(),
            flags: BTreeMap::new(),
            surface: SurfaceState::default(),
            visit: Visit::default(),
        }
    }
}
