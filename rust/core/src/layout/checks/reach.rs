//! Plays a level by the real rules of movement, to find what cannot be reached or left.

use std::sync::Arc;

use crate::bot::{SEED, survey};
use crate::content::{Content, ContentError};
use crate::game::Game;
use crate::layout::levels::Level;
use crate::layout::scene::SceneNode;
use crate::layout::{Point, Spot, SpotKind};

/// Surveys the surface with every pool full, and then with every pool dry.
pub fn surface(level: &Level, content: &Arc<Content>) {
    let mut game = Game::new(content.clone(), SEED);
    let terrain = ("Terrain", "terrain_points");
    if is_sound(level, &game, SpotKind::Shop, terrain) {
        for (index, pool) in content.pools.iter().enumerate() {
            game.drain_and_sell(index, pool.gallons);
        }
        is_sound(level, &game, SpotKind::Shop, terrain);
    }
}

pub fn cave(level: &Level, content: &Arc<Content>, cave: usize) {
    let mut game = Game::new(content.clone(), SEED);
    game.start_in_cave(cave);
    is_sound(
        level,
        &game,
        SpotKind::Exit,
        ("CaveTerrain", "cave_terrain_points"),
    );
    for stair in level
        .all("Stair")
        .filter(|_| game.maze_below(cave).is_none())
    {
        let cause = "leads nowhere: no stratum in assets/underworks/rules.json has this cave";
        level.blame(stair.error("position", cause));
    }
}

fn is_sound(level: &Level, game: &Game, kind: SpotKind, (terrain, points): (&str, &str)) -> bool {
    let (Some(at), Ok(terrain)) = (game.layout().find(kind), level.one(terrain)) else {
        return false;
    };
    let found = survey(game, Spot { at, kind });
    let mut faults: Vec<ContentError> = Vec::new();
    let mut unclimbable = |Point { x, y }, result: &str| {
        let cause = format!("a slope or wall near ({x}, {y}) cannot be climbed, so {result}");
        faults.push(terrain.error(points, cause));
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
    let class = match spot.kind {
        SpotKind::Shop => "Shop",
        SpotKind::Tank => "Tank",
        SpotKind::Depot(_) => "Depot",
        SpotKind::Find(..) => "BedFind",
        SpotKind::Mouth(_) => "CaveEntrance",
        SpotKind::Exit => "CaveExit",
        SpotKind::Stair => "Stair",
        SpotKind::Loot(_) => "LootNode",
        SpotKind::Lore(_) => "LoreWall",
        SpotKind::Lever(_) => "Lever",
        SpotKind::Tube(_) => "Tube",
    };
    let in_column = level.all(class).filter(|node| node.at.x == spot.at.x);
    in_column.min_by_key(|node| (node.at.y - spot.at.y).abs())
}
