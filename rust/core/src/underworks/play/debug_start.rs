//! Beginning in a maze, an area or a fight, for trying it by itself.

use crate::content::Content;
use crate::content::underworks::area::{Area, AreaId, Find, MazeTool};
use crate::content::underworks::rules::{
    LAST_MAZE, MAZES_A_STRATUM, STORY_MAZES, STRATA, first_maze, stratum_of,
};
use crate::content::underworks::tileset::Behavior;
use crate::event::Refusal;
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::underworks::hero::Hero;
use crate::underworks::maze::{MazeError, Plan};
use crate::underworks::{Context, Log};

/// Where a game begins, and the maze whose equipment it gets.
pub(crate) struct DebugStart {
    pub maze: u32,
    then: Then,
}

enum Then {
    Stay,
    GoTo(String, Pose),
    Fight(String),
}

impl DebugStart {
    pub fn maze(number: &str) -> Result<Self, String> {
        let maze =
            (number.parse()).map_err(|_| format!("\"{number}\" is not the number of a maze"))?;
        if !(1..=LAST_MAZE).contains(&maze) {
            return Err(MazeError::NoSuchNumber(maze).to_string());
        }
        Ok(Self {
            maze,
            then: Then::Stay,
        })
    }

    /// The spawn of an authored area, or with `ID@X,Y,DIRECTION` another tile of it.
    pub fn area(content: &Content, place: &str) -> Result<Self, String> {
        let (data, rules) = (&content.underworks.almanac, &content.underworks.rules);
        let (id, pose) = match place.rsplit_once('@') {
            Some((id, pose)) => (id, pose_in(data.areas.find(id)?, pose)?),
            None => (place, data.areas.find(place)?.spawn),
        };
        let stratum = rules.stratum_with(&data.areas.find(id)?.tileset);
        Ok(Self {
            maze: data.haunts.maze_above(id).unwrap_or(first_maze(stratum)),
            then: Then::GoTo(id.to_owned(), pose),
        })
    }

    /// An encounter, in the first stratum that has it.
    pub fn fight(content: &Content, id: &str) -> Result<Self, String> {
        let data = &content.underworks.almanac;
        let known = &data.bestiary.encounters;
        if !known.contains_key(id) {
            let ids = Vec::from_iter(known.keys().map(String::as_str)).join(", ");
            return Err(format!("there is no encounter \"{id}\"; choose from {ids}"));
        }
        let has_it = |&stratum: &usize| data.haunts.encounters(stratum).any(|it| it == id);
        let first = first_maze((0..STRATA).find(has_it).unwrap_or_default());
        Ok(Self {
            maze: first + u32::from(known[id].guardian.is_some()) * (MAZES_A_STRATUM - 1),
            then: Then::Fight(id.to_owned()),
        })
    }
}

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

impl Context<'_> {
    pub(crate) fn begin(&mut self, start: DebugStart) -> Result<(), Refusal> {
        self.equip_for(start.maze);
        *self.log = Log::default();
        self.go_to(AreaId::Maze(start.maze), |area| area.spawn)?;
        if !matches!(start.then, Then::Stay) {
            *self.log = Log::default();
        }
        match start.then {
            Then::Stay => {}
            Then::GoTo(id, pose) => self.go_to(AreaId::Authored(id), |_| pose)?,
            Then::Fight(id) => self.begin_fight(&id, None, None),
        }
        Ok(())
    }

    /// Finishes the mazes before one, and gives their tools and the level, purse and fittings of a player there.
    fn equip_for(&mut self, number: u32) {
        for earlier in 1..number.min(STORY_MAZES + 1) {
            for (index, find) in
                Plan::fixed_finds(&self.content.underworks.rules, earlier).enumerate()
            {
                if matches!(find, Find::Tool(_) | Find::WayfinderStone) {
                    self.progress.mazes.entry(earlier).or_default().taken |= 1 << index;
                    self.receive(find);
                }
            }
            self.progress.mazes.entry(earlier).or_default().done = true;
            let data = &self.content.underworks.almanac;
            let below = (data.haunts.cistern_below(earlier)).and_then(|id| data.areas.get(id));
            if let Some(area) = below
                && let Some(drain) = area.cistern.as_ref().and_then(|it| it.drain())
            {
                self.progress.open_drain(&area.id, drain);
            }
        }
        self.progress.equipped =
            Some(MazeTool::BasicTorch).filter(|&torch| self.progress.stock(torch) > 0);
        let stratum = stratum_of(number);
        let depth = ((number - 1) % MAZES_A_STRATUM) as usize;
        let mut hero = Hero::at_level(stratum * 3 / 2 + 1 + depth / 2, &self.view().data().hero);
        hero.earn(20 * (stratum as u32 + 1));
        let data = self.view().data();
        let passed = data.haunts.strata.iter().take(stratum);
        let guardians = passed.filter_map(|it| data.bestiary.encounters.get(it.guardian.as_ref()?));
        for &prize in guardians.filter_map(|it| it.guardian.as_ref()?.prizes.first()) {
            hero.acquire(prize);
        }
        self.rpg_mut().hero = hero;
    }
}
