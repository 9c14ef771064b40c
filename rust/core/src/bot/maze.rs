//! A maze player who knows only what is on the map.
//!
//! It fetches whatever it has seen, explores until it has the sluice and everything but shards, and
//! then leaves by the exit. It walks forwards only and stops to look after each turn.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::cistern;
use super::interact::InteractBot;
use crate::content::underworks::area::{Area, Find, Waterway};
use crate::content::underworks::placements::ObjectKind;
use crate::content::underworks::tileset::{Behavior, Look};
use crate::event::Obstacle;
use crate::game::Game;
use crate::geometry::grid::{Direction, Tile};
use crate::input::Input;
use crate::underworks::Button;
use crate::underworks::area::step_rules::{self, Tide};
use crate::underworks::cistern::search::{Deed, State};

/// The ticks spent looking after a turn, as a person would.
const GLANCE_TICKS: u32 = 20;

/// Walks the Underworks with a player's buttons.
#[derive(Clone, Debug, Default)]
pub struct MazeBot {
    pub(super) pause: u32,
    interact: InteractBot,
    /// What it means to do in a cistern, last deed first.
    pub(super) plan: Vec<(State, Deed)>,
}

impl MazeBot {
    /// The buttons that work through this maze, or `None` if the map shows no way to do so.
    pub fn solve(&mut self, game: &Game) -> Option<Input> {
        let area = game.underworks().area()?;
        if game.underworks().rpg().scene.is_some() {
            return Some(self.interact.play(game));
        }
        if self.is_occupied(game) {
            return Some(Input::default());
        }
        if game.underworks().waits_for_rest() {
            return Some(Input::default());
        }
        let mut prizes = self.interact.errands(game);
        // A cistern waits until the maze above it is finished.
        let (stairs, due) = (cistern::stairs(game), cistern::maze_to_return_to(game));
        prizes.retain(|&tile| Some(tile) != stairs);
        prizes.extend(stairs.filter(|_| due.is_some()));
        let ahead = game.underworks().pose().ahead();
        let cache =
            (game.underworks().draught_at(game.underworks().pose().tile)).filter(|&it| it == ahead);
        if (game.underworks().targeted_tile().or(cache)).is_some_and(|tile| prizes.contains(&tile))
        {
            return Some(Button::Use.input());
        }
        if let Some(tank) = game.underworks().tank() {
            return self.work_cistern(game, tank, &prizes);
        }
        if due.is_some() && due != game.underworks().current_maze() {
            return self.go_back(game);
        }
        let sluice = area
            .sluice
            .filter(|_| !game.underworks().mechanisms().sluice_open || wants_to_shop(game));
        if let Some(sluice) = sluice.filter(|sluice| sluice.tile == game.underworks().pose().tile) {
            return Some(
                self.face(game, sluice.facing)
                    .unwrap_or(Button::Use)
                    .input(),
            );
        }
        prizes.extend(game.underworks().pickups_left().map(|pickup| pickup.tile));
        prizes.extend(sluice.map(|sluice| sluice.tile));
        // What is left to find is on show in the stats panel.
        let is_wanting = sluice.is_some()
            || due.is_some()
            || prizes.iter().any(|&tile| is_person(game, tile))
            || game
                .underworks()
                .pickups_left()
                .any(|pickup| pickup.find != Find::MazeShard);
        let Some(exit) = area.exit.map(|exit| exit.tile) else {
            return self.tour(game, &prizes);
        };
        if !is_wanting && game.underworks().pose().tile == exit {
            return Some(
                self.face(game, area.exit?.facing.opposite())
                    .unwrap_or(Button::Use)
                    .input(),
            );
        }
        (self.walk_to(game, |tile| prizes.contains(&tile)))
            .or_else(|| self.walk_to(game, |tile| tile == exit && !is_wanting))
            .or_else(|| self.explore(game))
            .or_else(|| self.walk_to(game, |tile| tile == exit))
    }

    /// The buttons that see an authored area, and then take its stairs.
    fn tour(&mut self, game: &Game, prizes: &[Tile]) -> Option<Input> {
        let is_stairs = |tile| {
            game.underworks()
                .present_object(tile)
                .is_some_and(|it| matches!(it.kind, ObjectKind::Stairs(_)))
        };
        (self.walk_to(game, |tile| prizes.contains(&tile)))
            .or_else(|| self.explore(game))
            .or_else(|| {
                game.underworks()
                    .targeted_tile()
                    .is_some_and(is_stairs)
                    .then(|| Button::Use.input())
            })
            .or_else(|| self.walk_to(game, is_stairs))
    }

    /// Whether to keep still this tick: in mid-move, looking round, or letting go of a key.
    pub fn is_occupied(&mut self, game: &Game) -> bool {
        if game.state().underworks.walker.motion.is_some() || game.state().held != Input::default()
        {
            return true;
        }
        let is_pausing = self.pause > 0;
        self.pause = self.pause.saturating_sub(1);
        is_pausing
    }

    /// The buttons that lead to the nearest edge of the map.
    pub fn explore(&mut self, game: &Game) -> Option<Input> {
        let area = game.underworks().area()?;
        let is_unmapped =
            |tile: Tile| area.squares.get(tile).is_some() && !game.underworks().is_explored(tile);
        // Nobody stands in a doorway, so what lies past one is looked at from in front of it.
        let shows_more = |tile: Tile, way: Direction| {
            let next = tile.step(way);
            is_unmapped(next)
                || (area.behavior(next) == Behavior::Door
                    && area.square(next).hazard.is_some()
                    && is_unmapped(next.step(way)))
        };
        self.walk_to(game, |tile| {
            game.underworks().portal_at(tile).is_none()
                && !game.underworks().is_obstructed(tile)
                && Direction::ALL.into_iter().any(|way| shows_more(tile, way))
        })
    }

    /// The buttons that lead over mapped ground to the nearest other tile for which `is_goal` holds.
    pub fn walk_to(&mut self, game: &Game, is_goal: impl Fn(Tile) -> bool) -> Option<Input> {
        let area = game.underworks().area()?;
        let way = first_step(game, area, is_goal)?;
        let obstacle = step_rules::step(
            area,
            &game.underworks().mechanisms(),
            game.underworks().pose().tile,
            way,
            game.underworks().tide(),
        )
        .err();
        Some(match self.face(game, way) {
            Some(turn) => turn.input(),
            None if obstacle == Some(Obstacle::Tide) => Input::default(),
            None => Button::Forward.input(),
        })
    }

    /// The turn towards `way`, unless the player faces it already.
    pub fn face(&mut self, game: &Game, way: Direction) -> Option<Button> {
        let pose = game.underworks().pose();
        let turn = if way == pose.facing.left() {
            Button::TurnLeft
        } else {
            Button::TurnRight
        };
        let is_on_tidal_ground = matches!(
            game.underworks().area()?.square(pose.tile).water,
            Some(Waterway::Tide(_))
        );
        if way != pose.facing && way != pose.facing.opposite() && !is_on_tidal_ground {
            self.pause = GLANCE_TICKS;
        }
        (way != pose.facing).then_some(turn)
    }
}

fn is_person(game: &Game, tile: Tile) -> bool {
    (game.underworks().present_object(tile))
        .is_some_and(|it| matches!(it.kind, ObjectKind::Npc { .. }))
}

/// Whether there is a perk that it wants and can afford.
pub fn wants_to_shop(game: &Game) -> bool {
    super::outfit::next_perk(game).is_some()
}

fn first_step(game: &Game, area: &Area, is_goal: impl Fn(Tile) -> bool) -> Option<Direction> {
    let mut mechanisms = game.underworks().mechanisms();
    if game.state().underworks.has_key() {
        mechanisms.unlocked.fill(true);
    }
    let start = (game.underworks().pose().tile, mechanisms);
    let mut seen = FxHashSet::from_iter([start]);
    let mut queue = VecDeque::from([(start, None)]);
    while let Some(((tile, mechanisms), first)) = queue.pop_front() {
        for &way in step_rules::choices(area, tile) {
            let next = tile.step(way);
            if game.underworks().is_obstructed(next) && is_goal(next) {
                return first.or(Some(way));
            }
            // In a room that someone designed, a puddle is there for a reason.
            let is_suspect = area.exit.is_none() && area.square(next).terrain.look == Look::Puddle;
            if game.underworks().is_obstructed(next) || is_suspect {
                continue;
            }
            let Ok(stride) = step_rules::step(area, &mechanisms, tile, way, Tide::Low) else {
                continue;
            };
            // Where a whirlpool comes out is not on the map.
            if !stride
                .tiles()
                .all(|tile| game.underworks().is_explored(tile))
                || step_rules::landing(area, stride.to) != stride.to
            {
                continue;
            }
            let first = first.or(Some(way));
            if stride.to != start.0 && is_goal(stride.to) {
                return first;
            }
            let mut after = mechanisms;
            after.count_step(
                area,
                stride.to,
                game.underworks().rules().walking.gate_steps,
            );
            if game.underworks().portal_at(stride.to).is_none() && seen.insert((stride.to, after)) {
                queue.push_back(((stride.to, after), first));
            }
        }
    }
    None
}
