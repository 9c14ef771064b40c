//! Who and what a generated maze is furnished with: `assets/underworks/haunts.json`.

use serde::Deserialize;

use super::AreaData;
use super::area::{Area, Waterway};
use super::rules::{MAZES_A_STRATUM, STRATA, stratum_of};
use super::tileset::Behavior;
use crate::geometry::grid::Tile;
use crate::parse::{ReadError, counts, known, within};

/// How mazes are furnished.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnTables {
    /// Mazes before this one have no enemies.
    pub(crate) first_maze_with_enemies: u32,
    /// Which maze of each stratum, from 1, has the stairs to its authored area.
    pub(crate) stairs_in: u32,
    /// Which has the stairs to its cistern.
    #[serde(default = "fourth")]
    pub(crate) cistern_in: u32,
    /// Which maze of each stratum has the trader.
    pub(crate) trader_in: u32,
    pub(crate) trader: String,
    /// How long a hunter is shown taking over one step.
    pub patrol_step_ticks: u32,
    #[serde(default)]
    pub(crate) hunters: HunterRules,
    /// What lies behind a maze's loose brick, besides gold. With none, mazes have no secrets.
    #[serde(default)]
    pub(crate) secret_items: Vec<String>,
    /// Damage of a chest's trap in the first stratum.
    pub trap_damage: u32,
    /// The chance, in percent, that a puddle hides enemies each time it is stepped in.
    pub(crate) puddle_chance: u32,
    /// The percentage of chests that hold an item besides gold.
    #[serde(default = "always")]
    pub(crate) chest_item_chance: u32,
    /// What that may be.
    pub(crate) chest_items: Vec<String>,
    pub(crate) strata: [StratumTable; STRATA],
}

/// How roaming enemies behave. By default they see nothing, and only walk their routes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HunterRules {
    pub sight_tiles: u32,
    /// How far off they see a player whose torch is lit.
    pub torch_sight_tiles: u32,
    /// How long they stand at each end of a route.
    pub idle_steps: u8,
    /// How long they follow a player whom they can no longer see.
    pub chase_steps: u8,
    /// The same once they have heard a sluice opened.
    #[serde(default)]
    pub roused_steps: u8,
    /// How long they lie where a current has left them.
    pub dazed_steps: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StratumTable {
    pub(crate) area: Option<String>,
    pub(crate) cistern: Option<String>,
    pub(crate) guardian: Option<String>,
    pub(crate) encounters: Vec<String>,
    pub(crate) roamers: u32,
    pub(crate) puddles: u32,
    /// The percentage of mazes with an ambush.
    pub(crate) ambush_chance: u32,
    /// The percentage of chests that are trapped.
    pub(crate) trap_chance: u32,
    pub(crate) chest_gold: u32,
}

fn always() -> u32 {
    100
}

fn fourth() -> u32 {
    4
}

/// The shortest way over plain floor from `home` to `end`, both included.
pub fn patrol_route(area: &Area, home: Tile, end: Tile) -> Option<Vec<Tile>> {
    let to_end = area.squares.distances(end, |tile, _| is_plain(area, tile));
    let nearer = |tile: &Tile| {
        let steps = (*to_end.get(*tile)?)?.checked_sub(1)?;
        tile.neighbours()
            .into_iter()
            .find(|&next| to_end.get(next) == Some(&Some(steps)))
    };
    let route: Vec<Tile> = std::iter::successors(Some(home), nearer).collect();
    (route.last() == Some(&end) && is_plain(area, end)).then_some(route)
}

/// Whether a tile is floor on which nothing stands and nothing moves the player.
pub(crate) fn is_plain(area: &Area, tile: Tile) -> bool {
    let square = area.square(tile);
    square.terrain.behavior == Behavior::Floor
        && !square.terrain.look.is_sunken()
        && square.hazard.is_none()
        && matches!(square.water, None | Some(Waterway::Rill(_)))
        && area.fixtures.object_at(tile).is_none()
}

impl SpawnTables {
    /// The maze whose stairs lead to an authored area.
    pub fn maze_above(&self, area: &str) -> Option<u32> {
        let stratum = (self.strata.iter()).position(|haunt| haunt.area.as_deref() == Some(area));
        let mut cisterns = (0..STRATA).filter_map(|it| self.cistern_of(it));
        (stratum.map(|it| it as u32 * MAZES_A_STRATUM + self.stairs_in))
            .or_else(|| cisterns.find_map(|(id, maze)| (id == area).then_some(maze)))
    }

    /// The id of a stratum's cistern, and the maze whose stairs lead to it.
    pub fn cistern_of(&self, stratum: usize) -> Option<(&str, u32)> {
        let id = self.strata.get(stratum)?.cistern.as_deref()?;
        Some((id, stratum as u32 * MAZES_A_STRATUM + self.cistern_in))
    }

    /// The id of the cistern that a maze has stairs to.
    pub(crate) fn cistern_below(&self, maze: u32) -> Option<&str> {
        let (id, above) = self.cistern_of(stratum_of(maze))?;
        (above == maze).then_some(id)
    }

    /// The encounters that a stratum's mazes can hold, its guardian last.
    pub fn encounters(&self, stratum: usize) -> impl Iterator<Item = &str> {
        let haunt = &self.strata[stratum];
        haunt
            .encounters
            .iter()
            .chain(&haunt.guardian)
            .map(String::as_str)
    }

    pub(crate) fn check(&self, almanac: &AreaData) -> Result<(), ReadError> {
        within("stairs_in", self.stairs_in, 1..=MAZES_A_STRATUM)?;
        within("chest_item_chance", self.chest_item_chance, 0..=100)?;
        within("cistern_in", self.cistern_in, 1..=MAZES_A_STRATUM)?;
        within("trader_in", self.trader_in, 1..=MAZES_A_STRATUM)?;
        known("trader", &self.trader, &almanac.cast.people)?;
        within("patrol_step_ticks", self.patrol_step_ticks, 10..=600)?;
        within("trap_damage", self.trap_damage, 0..=99)?;
        within("puddle_chance", self.puddle_chance, 0..=100)?;
        for item in &self.chest_items {
            known("chest_items", item, &almanac.hero.supplies)?;
        }
        for item in &self.secret_items {
            known("secret_items", item, &almanac.hero.supplies)?;
        }
        within("hunters.sight_tiles", self.hunters.sight_tiles, 0..=12)?;
        within(
            "hunters.torch_sight_tiles",
            self.hunters.torch_sight_tiles,
            0..=12,
        )?;
        for (index, haunt) in self.strata.iter().enumerate() {
            let field = |name| format!("strata[{index}].{name}");
            counts(field("encounters"), &haunt.encounters, 1..=99)?;
            within(field("roamers"), haunt.roamers, 0..=9)?;
            within(field("puddles"), haunt.puddles, 0..=9)?;
            within(field("ambush_chance"), haunt.ambush_chance, 0..=100)?;
            within(field("trap_chance"), haunt.trap_chance, 0..=100)?;
            within(field("chest_gold"), haunt.chest_gold, 0..=9999)?;
            for encounter in self.encounters(index) {
                known(field("encounters"), encounter, &almanac.bestiary.encounters)?;
            }
            if let Some(id) = &haunt.cistern {
                let blame = |cause| ReadError::new(field("cistern"), cause);
                let area = almanac.areas.get(id);
                let area = area.ok_or_else(|| blame(format!("there is no `{id}`")))?;
                (area.cistern.as_ref().and_then(|it| it.drain()))
                    .ok_or_else(|| blame(format!("`{id}` has no main drain")))?;
            }
            if let Some(id) = haunt
                .area
                .as_ref()
                .filter(|id| almanac.areas.get(id).is_none())
            {
                return Err(ReadError::new(field("area"), format!("there is no `{id}`")));
            }
        }
        Ok(())
    }
}
