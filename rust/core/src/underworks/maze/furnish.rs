//! Puts stairs, a trader, a chest, a secret and enemies into a generated maze.
//!
//! Everything solid goes in a spare dead end, so the maze's proof still holds.

use crate::content::underworks::area::{Area, AreaId, Find};
use crate::content::underworks::placements::{
    Destination, Object, ObjectKind, ObjectState, Stack, Trigger, Zone,
};
use crate::content::underworks::rules::{MAZES_A_STRATUM, first_maze, stratum_of};
use crate::content::underworks::spawn_tables::{SpawnTables, StratumTable, is_plain, patrol_route};
use crate::content::underworks::tileset::{Behavior, Look};
use crate::geometry::grid::{Pose, Tile};
use crate::random::Stream;

/// Nothing lies in wait this close to a portal.
const SAFE_STEPS: u32 = 4;

impl SpawnTables {
    /// Adds stairs, a trader, a chest and enemies to maze `number`; only the first two if it is `spent`.
    pub fn furnish(&self, area: &mut Area, seed: u32, number: u32, spent: bool) {
        let table = &self.strata[stratum_of(number)];
        let nth = (number - 1) % MAZES_A_STRATUM + 1;
        let stream = |kind| Stream::new(seed, number.into(), kind);
        let mut nooks = area.nooks.clone();
        // Whoever is worth a visit waits near the entry.
        let from_entry = walking_distances(area, area.spawn.tile);
        nooks.sort_by_key(|nook| from_entry(nook.tile));
        let mut put = |area: &mut Area, id: &str, state, kind| {
            // Stairs are stood on. Anything else is used from the tile in front, so that must be firm.
            let suits =
                |nook: &Pose| matches!(kind, ObjectKind::Stairs(_)) || is_plain(area, nook.ahead());
            let nook = nooks.remove(nooks.iter().position(suits)?);
            area.fixtures.objects.push(Object {
                id: id.to_owned(),
                tile: nook.tile,
                state,
                kind,
            });
            Some(nook)
        };
        if let Some(id) = table
            .area
            .clone()
            .filter(|_| number == first_maze(stratum_of(number)) + self.stairs_in - 1)
        {
            let down = Destination {
                area: AreaId::Authored(id),
                tile: None,
                facing: None,
            };
            put(
                area,
                "stairs",
                ObjectState::Active,
                ObjectKind::Stairs(down),
            );
        }
        if nth == self.trader_in {
            put(
                area,
                "trader",
                ObjectState::Active,
                ObjectKind::person(self.trader.clone()),
            );
        }
        if spent {
            return;
        }
        let chest = put(
            area,
            "chest",
            ObjectState::Closed,
            self.chest(table, &mut stream("chest")),
        );
        if number >= self.first_maze_with_enemies {
            let mut garrison = Garrison {
                area,
                table,
                groups: table.encounters.clone(),
                dice: stream("enemies"),
            };
            stream("groups").shuffle(&mut garrison.groups);
            garrison.post_guards(chest);
            garrison.lie_in_wait(self.puddle_chance);
        }
        self.hide_secret(area, table, &mut stream("secret"));
    }

    /// A cache is set in a wall, so it stands in nobody's way. The wall has one bare face.
    fn hide_secret(&self, area: &mut Area, table: &StratumTable, dice: &mut Stream) {
        let is_wall = |tile| area.behavior(tile) == Behavior::Wall;
        let hung = area.landmarks.iter().map(|it| it.pose).chain(area.sluice);
        let hung = Vec::from_iter(hung.map(Pose::ahead));
        let walls = Vec::from_iter(area.squares.tiles().filter(|&wall| {
            let front = area.facing_out(wall).ahead();
            is_wall(wall)
                && wall
                    .neighbours()
                    .into_iter()
                    .filter(|&it| !is_wall(it))
                    .count()
                    == 1
                && is_plain(area, front)
                && !hung.contains(&wall)
                && area.ends().all(|end| end.tile != front)
                && area.fixtures.zones.iter().all(|zone| zone.tile != front)
        }));
        if let (Some(&tile), Some(item)) = (dice.pick(&walls), dice.pick(&self.secret_items)) {
            area.fixtures.objects.push(Object {
                id: "secret".to_owned(),
                tile,
                state: ObjectState::Closed,
                kind: ObjectKind::Chest {
                    key_required: None,
                    trapped: false,
                    gold: table.chest_gold,
                    items: vec![Stack::one(item)],
                },
            });
        }
    }

    fn chest(&self, table: &StratumTable, dice: &mut Stream) -> ObjectKind {
        let item = (dice.pick(&self.chest_items)).filter(|_| dice.chance(self.chest_item_chance));
        ObjectKind::Chest {
            key_required: None,
            trapped: dice.chance(table.trap_chance),
            gold: dice.within(table.chest_gold / 2..=table.chest_gold),
            items: Vec::from_iter(item.map(|item| Stack::one(item))),
        }
    }
}

fn walking_distances(area: &Area, from: Tile) -> impl Fn(Tile) -> u32 + use<> {
    let distances = area
        .squares
        .distances(from, |tile, _| area.behavior(tile) != Behavior::Wall);
    move |tile| {
        distances
            .get(tile)
            .copied()
            .flatten()
            .unwrap_or(u32::MAX / 2)
    }
}

/// Places a maze's enemies.
struct Garrison<'a> {
    area: &'a mut Area,
    table: &'a StratumTable,
    /// The encounters not yet placed. No group comes twice in a maze.
    groups: Vec<String>,
    dice: Stream,
}

impl Garrison<'_> {
    fn add(&mut self, id: String, tile: Tile, trigger: Trigger, encounter: Option<&String>) {
        if let Some(encounter) = encounter.cloned().or_else(|| self.groups.pop()) {
            self.area.fixtures.zones.push(Zone {
                id,
                tile,
                encounter,
                trigger,
                one_time: true,
            });
        }
    }

    /// A guardian stands on the artifact piece, and a guard before a chest at a passage's end.
    fn post_guards(&mut self, chest: Option<Pose>) {
        let piece = self
            .area
            .pickups
            .iter()
            .find(|pickup| pickup.find == Find::ArtifactPiece);
        if let (Some(piece), Some(guardian)) = (piece, &self.table.guardian) {
            self.add(
                "guardian".into(),
                piece.tile,
                Trigger::Enter,
                Some(guardian),
            );
        }
        if let Some(post) = chest.map(Pose::ahead) {
            let ways = post
                .neighbours()
                .into_iter()
                .filter(|&t| self.area.behavior(t) != Behavior::Wall);
            if ways.count() == 2 && self.is_vacant(post) {
                self.add("guard".into(), post, Trigger::Enter, None);
            }
        }
    }

    fn is_vacant(&self, tile: Tile) -> bool {
        let area = &*self.area;
        let mut poses = area.exit.iter().chain(&area.sluice).chain([&area.spawn]);
        is_plain(area, tile)
            && poses.all(|pose| pose.tile != tile)
            && area.pickups.iter().all(|pickup| pickup.tile != tile)
            && area
                .fixtures
                .zones
                .iter()
                .all(|zone| !zone.tiles().contains(&tile))
    }

    /// Hunters pace from a side passage to the shortest way through, so there is always a moment
    /// to slip past. An ambush lies on that way, and puddles anywhere.
    fn lie_in_wait(&mut self, trigger_chance: u32) {
        let Some(exit) = self.area.exit else { return };
        let from_entry = walking_distances(self.area, self.area.spawn.tile);
        let from_exit = walking_distances(self.area, exit.tile);
        let on_the_way = |tile: Tile| from_entry(tile) + from_exit(tile) == from_entry(exit.tile);
        let mut spots: Vec<Tile> = self.area.squares.tiles().collect();
        spots.retain(|&tile| {
            self.is_vacant(tile) && from_entry(tile).min(from_exit(tile)) >= SAFE_STEPS
        });
        self.dice.shuffle(&mut spots);
        let (way, sides): (Vec<Tile>, Vec<Tile>) =
            spots.iter().partition(|&&tile| on_the_way(tile));

        for index in 0..self.table.roamers {
            let mut pairs = sides
                .iter()
                .flat_map(|&home| way.iter().map(move |&end| (home, end)));
            let route = pairs.find_map(|(home, end)| {
                let route =
                    (home.distance(end) == 3).then(|| patrol_route(self.area, home, end))??;
                let crossings = route.iter().filter(|&&tile| on_the_way(tile)).count();
                let fits = route
                    .iter()
                    .all(|&tile| self.is_vacant(tile) && spots.contains(&tile));
                (fits && crossings == 1 && route.len() <= 6).then_some(route)
            });
            // Where no side passage suits, any stretch of plain floor does.
            let route = route.or_else(|| {
                let mut pairs =
                    (spots.iter()).flat_map(|&home| spots.iter().map(move |&end| (home, end)));
                pairs.find_map(|(home, end)| {
                    let route =
                        (home.distance(end) == 3).then(|| patrol_route(self.area, home, end))??;
                    let is_free = |&tile: &Tile| self.is_vacant(tile) && spots.contains(&tile);
                    (route.len() == 4 && route.iter().all(is_free)).then_some(route)
                })
            });
            if let Some(route) = route {
                self.add(
                    format!("roamer{index}"),
                    route[0],
                    Trigger::Roaming { route },
                    None,
                );
            }
        }
        if self.dice.chance(self.table.ambush_chance)
            && let Some(&tile) = way.iter().find(|&&tile| self.is_vacant(tile))
        {
            self.add("ambush".into(), tile, Trigger::Ambush, None);
        }
        for index in 0..self.table.puddles {
            let is_dry = |tile: Tile| self.area.square(tile).water.is_none();
            if let Some(&tile) = spots
                .iter()
                .find(|&&tile| self.is_vacant(tile) && is_dry(tile))
                .filter(|_| !self.groups.is_empty())
            {
                self.area.squares[tile].terrain.look = Look::Puddle;
                self.add(
                    format!("puddle{index}"),
                    tile,
                    Trigger::Random { trigger_chance },
                    None,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::underworks::rules::STORY_MAZES;

    use crate::underworks::maze;
    use crate::underworks::tests::{CONTENT, shipped};

    #[test]
    fn every_story_maze_gets_its_occupants_and_only_dead_ends_are_blocked() {
        let rules = &CONTENT.underworks.rules;
        let mut chests = 0;
        for (seed, number) in (0..8).flat_map(|seed| (1..=STORY_MAZES).map(move |n| (seed, n))) {
            let mut area = maze::generate(rules, seed, number).unwrap().area;
            shipped().haunts.furnish(&mut area, seed, number, false);
            let fixtures = &area.fixtures;
            let guardian = fixtures.zones.iter().find(|zone| zone.id == "guardian");
            let has = ["stairs", "trader"].map(|id| fixtures.object(id).is_some());
            assert_eq!(
                has,
                [number % 5 == 2, number % 5 == 4],
                "seed {seed}, maze {number}"
            );
            assert_eq!(guardian.is_some(), number % 5 == 0);

            let blocked = |tile| {
                let guards = |zone: &Zone| zone.trigger == Trigger::Enter && zone.tile == tile;
                fixtures.object_at(tile).is_some() || fixtures.zones.iter().any(guards)
            };
            let open = |tile, _: &_| area.behavior(tile) != Behavior::Wall && !blocked(tile);
            let distances = area.squares.distances(area.spawn.tile, open);
            let exit = area.exit.unwrap().tile;
            assert_eq!(
                distances[exit],
                Some(walking_distances(&area, area.spawn.tile)(exit))
            );
            assert!(
                area.pickups
                    .iter()
                    .all(|p| distances[p.tile].is_some() || blocked(p.tile))
            );
            chests += usize::from(fixtures.object("chest").is_some());
            let zones = &fixtures.zones;
            let groups =
                std::collections::BTreeSet::from_iter(zones.iter().map(|it| &it.encounter));
            let has_hunter = zones.iter().any(|zone| zone.tiles().len() > 1);
            let secret = fixtures.object("secret").map(|it| area.behavior(it.tile));
            assert_eq!(
                (groups.len(), has_hunter, secret),
                (zones.len(), true, Some(Behavior::Wall)),
                "seed {seed}, maze {number}"
            );
        }
        assert!(chests > 180, "{chests} chests in 200 mazes");
    }
}
