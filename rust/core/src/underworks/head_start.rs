//! Games that begin in a maze, an area or a fight, for trying it by itself.

use super::area::{Area, AreaId, Find, MazeTool};
use super::grid::{Direction, Pose, Tile};
use super::maze::{MazeError, Plan};
use super::rules::{LAST_MAZE, STORY_MAZES, STRATA, first_maze, stratum_of};
use super::tileset::Behavior;
use crate::game::Game;

/// Reads `X,Y,DIRECTION`.
fn pose_in(area: &Area, text: &str) -> Result<Pose, String> {
    let read = || {
        let [x, y, facing] = Vec::from_iter(text.split(',')).try_into().ok()?;
        let facing = Direction::ALL.into_iter().find(|way| way.id() == facing)?;
        Some(Pose::new(
            Tile::new(x.parse().ok()?, y.parse().ok()?),
            facing,
        ))
    };
    let pose = read().filter(|pose| area.behavior(pose.tile) == Behavior::Floor);
    pose.ok_or_else(|| format!("\"{text}\" must be a floor tile and a direction, like 3,5,north"))
}

impl Game {
    /// Goes to the spawn of an authored area, equipped as for the maze above it.
    /// `ID@X,Y,DIRECTION` goes to another tile of it.
    pub(crate) fn start_in_area(&mut self, place: &str) -> Result<(), String> {
        let almanac = self.almanac();
        let (id, pose) = match place.rsplit_once('@') {
            Some((id, pose)) => (id, pose_in(almanac.areas.find(id)?, pose)?),
            None => (place, almanac.areas.find(place)?.spawn),
        };
        let stratum = self.rules().stratum_with(&almanac.areas.find(id)?.tileset);
        self.start_in_maze(almanac.haunts.maze_above(id).unwrap_or(first_maze(stratum)))?;
        self.log = Default::default();
        self.go_to(AreaId::Authored(id.to_owned()), |_| pose)
            .map_err(|refusal| self.content.say(&self.explain(&refusal)))
    }

    /// Goes to the entry of a maze, with the one before it finished and the tools of all before it.
    pub(crate) fn start_in_maze(&mut self, number: u32) -> Result<(), String> {
        if !(1..=LAST_MAZE).contains(&number) {
            return Err(MazeError::NoSuchNumber(number).to_string());
        }
        self.start_in_cave(self.cave_above(number));
        let content = self.content.clone();
        let rules = &content.underworks.rules;
        for earlier in 1..number.min(STORY_MAZES + 1) {
            for (index, find) in Plan::fixed_finds(rules, earlier).enumerate() {
                if matches!(find, Find::Tool(_) | Find::WayfinderStone) {
                    self.state
                        .underworks
                        .mazes
                        .entry(earlier)
                        .or_default()
                        .taken |= 1 << index;
                    self.receive(find);
                }
            }
            self.state.underworks.mazes.entry(earlier).or_default().done = true;
        }
        self.state.underworks.equipped =
            Some(MazeTool::BasicTorch).filter(|&torch| self.state.underworks.stock(torch) > 0);
        self.season_hero(stratum_of(number));
        self.log = Default::default();
        self.go_to(AreaId::Maze(number), |area| area.spawn)
            .map_err(|refusal| self.content.say(&self.explain(&refusal)))
    }

    /// Begins an encounter, in the first stratum that has it.
    pub(crate) fn start_in_fight(&mut self, id: &str) -> Result<(), String> {
        let almanac = self.almanac();
        let known = &almanac.bestiary.encounters;
        if !known.contains_key(id) {
            let ids = Vec::from_iter(known.keys().map(String::as_str)).join(", ");
            return Err(format!("there is no encounter \"{id}\"; choose from {ids}"));
        }
        let has_it = |&stratum: &usize| almanac.haunts.encounters(stratum).any(|it| it == id);
        self.start_in_maze(first_maze((0..STRATA).find(has_it).unwrap_or_default()))?;
        self.log = Default::default();
        self.begin_fight(id, None, None);
        Ok(())
    }
}
