//! Plays a level by the real rules of movement, to find what cannot be reached or left.

use std::sync::Arc;

use crate::bot::{SEED, survey_within};
use crate::content::level::PieceKind;
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{Spot, SpotKind};
use crate::content::{Content, ContentError};
use crate::game::{Game, ScriptCommand};
use crate::geometry::Point;

/// How long each search may play for. A count of ticks gives the same answer on every machine.
const TICKS_EACH: u64 = 2_500_000;

/// The further ticks that the searches of one check share, so that a large level can be proved
/// and yet a mistake that affects them all is answered in seconds.
pub struct SpareTicks(u64);

impl Default for SpareTicks {
    fn default() -> Self {
        Self(10_000_000)
    }
}

/// Surveys the surface with every pool full, and then with every pool dry.
pub fn surface(level: &Level, content: &Arc<Content>, spare: &mut SpareTicks) {
    let mut game = Game::new(content.clone(), SEED);
    let terrain = ("Terrain", "terrain_points");
    if is_sound(level, &game, SpotKind::Shop, terrain, spare) {
        for (index, pool) in content.pools.iter().enumerate() {
            _ = game.apply(ScriptCommand::DrainPool(index, pool.gallons).into());
        }
        is_sound(level, &game, SpotKind::Shop, terrain, spare);
    }
}

pub fn cave(level: &Level, content: &Arc<Content>, cave: usize, spare: &mut SpareTicks) {
    let game = Game::new(content.clone(), SEED).started_in_cave(cave);
    is_sound(
        level,
        &game,
        SpotKind::Exit,
        ("CaveTerrain", "cave_terrain_points"),
        spare,
    );
    for stair in level
        .all(PieceKind::Stair)
        .filter(|_| game.underworks().maze_below(cave).is_none())
    {
        let cause = "leads nowhere: no stratum in assets/underworks/rules.json has this cave";
        level.blame(stair.error("position", cause));
    }
}

fn is_sound(
    level: &Level,
    game: &Game,
    kind: SpotKind,
    (terrain, points): (&'static str, &str),
    spare: &mut SpareTicks,
) -> bool {
    let (Some(at), Ok(terrain)) = (game.layout().find(kind), level.one(terrain)) else {
        return false;
    };
    let mut ticks_left = TICKS_EACH + spare.0;
    let (layout, set) = (game.layout(), super::scripts::switches_set(level));
    let names = layout.switches.iter().enumerate();
    let scripted = names
        .filter(|(_, name)| set.contains(*name))
        .map(|(bit, _)| 1 << bit)
        .sum();
    let found = survey_within(game, Spot { at, kind }, scripted, &mut ticks_left);
    spare.0 = spare.0.min(ticks_left);
    let Some(found) = found else {
        let cause = "could not prove that everything is in reach and that there is always a way back: \
                     there are too many places to try. Each switch doubles them, and lifts near one another or floaty \
                     movement in assets/tuning.json multiply them";
        level.blame(terrain.error(points, cause));
        return false;
    };
    let mut faults: Vec<ContentError> = Vec::new();
    let mut unclimbable = |place @ Point { x, y }, result: &str| {
        let bars = |gate: &&SceneNode| gate.at.is_near(place, 24, 96);
        let cause = format!("a slope or wall near ({x}, {y}) cannot be climbed, so {result}");
        faults.push(match level.all(PieceKind::Gate).find(bars) {
            Some(gate) => gate.error(
                "position",
                format!("cannot be opened from here, so {result}"),
            ),
            None => terrain.error(points, cause),
        });
    };
    let [left, right] = found.ends;
    // Whatever lies past a wall is the wall's fault.
    let end_before = |spot: &Spot| match spot.at.x {
        x if x < left.x => Some(left),
        x if x > right.x => Some(right),
        _ => None,
    };
    if let Some(end) = found.out_of_reach.iter().find_map(end_before) {
        unclimbable(end, "what lies beyond is out of reach");
    }
    if let Some(&trap) = found.traps.iter().min_by_key(|trap| (trap.x - at.x).abs()) {
        unclimbable(trap, "a player there cannot get back");
    }
    for spot in found
        .out_of_reach
        .iter()
        .filter(|spot| end_before(spot).is_none())
    {
        faults.push(match node_at(level, spot) {
            Some(node) => node.error("position", "is out of the player's reach"),
            None => terrain.error(
                points,
                format!("the crack at x {} is out of reach", spot.at.x),
            ),
        });
    }
    let is_sound = faults.is_empty();
    faults.into_iter().for_each(|fault| level.blame(fault));
    is_sound
}

fn node_at<'a>(level: &'a Level, spot: &Spot) -> Option<&'a SceneNode> {
    let in_column = level
        .all(spot.kind.piece())
        .filter(|node| node.at.x == spot.at.x);
    in_column.min_by_key(|node| (node.at.y - spot.at.y).abs())
}
