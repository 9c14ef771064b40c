//! The bot in a cistern. It works from the plan that every visitor is given, with a player's buttons.

use super::maze::MazeBot;
use crate::content::underworks::area::AreaId;
use crate::content::underworks::placements::{Object, ObjectKind};
use crate::content::underworks::rules::stratum_of;
use crate::game::Game;
use crate::geometry::grid::Tile;
use crate::input::Input;
use crate::underworks::Button;
use crate::underworks::cistern::Tank;
use crate::underworks::cistern::proof::is_exit;
use crate::underworks::cistern::search::{Deed, Search, State, reach};

/// The ticks spent over the plan before setting out for something.
const STUDY_TICKS: u32 = 240;

/// The maze above this stratum's cistern, once it is time to go there.
pub(super) fn maze_to_return_to(game: &Game) -> Option<u32> {
    let here = game.underworks().current_maze()?;
    (game.underworks().cistern_left_in(stratum_of(here))).filter(|&maze| maze <= here)
}

/// The stairs from this maze to its cistern.
pub(super) fn stairs(game: &Game) -> Option<Tile> {
    let view = game.underworks();
    let below = view.data().haunts.cistern_below(view.current_maze()?)?;
    let leads_there = |it: &&Object| matches!(&it.kind, ObjectKind::Stairs(to) if matches!(&to.area, AreaId::Authored(id) if id == below));
    (view.placements().objects.iter().find(leads_there)).map(|it| it.tile)
}

impl MazeBot {
    /// The buttons that fetch the `prizes`, open the main drain and leave.
    pub(super) fn work_cistern(
        &mut self,
        game: &Game,
        tank: Tank,
        prizes: &[Tile],
    ) -> Option<Input> {
        let (view, tile) = (game.underworks(), game.underworks().pose().tile);
        if view.is_water_moving() {
            return Some(Input::default());
        }
        let prize_from = |tank: Tank, tile| prizes.iter().find_map(|&it| reach(tank, tile, it));
        if let Some(way) = prize_from(tank, tile) {
            return Some(self.face(game, way).unwrap_or(Button::Use).input());
        }
        let now = State::new(tile, tank.works);
        while self.plan.pop_if(|(state, _)| *state != now).is_some() {}
        let (way, button) = match self.plan.last() {
            Some(&(_, Deed::Walk(way))) => (way, Button::Forward),
            Some(&(_, Deed::Haul(way))) => (way, Button::Use),
            Some((_, Deed::TurnWheel)) => (tank.cistern.control_at(tile)?.pose.facing, Button::Use),
            None => {
                let drain = tank.cistern.drain().filter(|_| !view.is_drain_open());
                let is_end = |_: Tank, tile| match drain {
                    Some(drain) => drain.pose.tile == tile,
                    None => is_exit(tank.area, tile),
                };
                let to_prize = (!prizes.is_empty())
                    .then(|| plan(tank, tile, |tank, tile| prize_from(tank, tile).is_some()));
                self.plan = to_prize.flatten().or_else(|| plan(tank, tile, is_end))?;
                if self.plan.iter().any(|(_, it)| *it == Deed::TurnWheel) {
                    self.pause = STUDY_TICKS;
                }
                if !self.plan.is_empty() {
                    return Some(Input::default());
                }
                let way = drain.map_or(view.pose().facing, |it| it.pose.facing);
                (way, Button::Use)
            }
        };
        Some(self.face(game, way).unwrap_or(button).input())
    }

    /// The buttons that go back through this maze's entry.
    pub(super) fn go_back(&mut self, game: &Game) -> Option<Input> {
        let entry = game.underworks().area()?.spawn;
        if game.underworks().pose().tile == entry.tile {
            let turn = self.face(game, entry.facing.opposite());
            return Some(turn.unwrap_or(Button::Use).input());
        }
        (self.walk_to(game, |tile| tile == entry.tile)).or_else(|| self.explore(game))
    }
}

fn plan(
    tank: Tank,
    from: Tile,
    is_goal: impl Fn(Tank, Tile) -> bool,
) -> Option<Vec<(State, Deed)>> {
    let mut search = Search::from(tank, from);
    let goal = search.run(is_goal)?;
    Some(search.way_back_from(goal))
}
