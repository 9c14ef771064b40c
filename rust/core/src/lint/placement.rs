//! Pieces that name what does not exist or stand where they are of no use, and light that would be slow to draw.

use std::collections::BTreeSet;

use super::Sprites;
use crate::content::level::pieces::{DECORATION_SPRITE, PIPE_RUN};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{PieceKind, Surface, Wiring};
use crate::content::{ContentError, POOLS, Pool};
use crate::geometry::{Point, Rect};

/// The size of the side view.
pub const SCREEN: Point = Point::new(640, 360);
/// How many pieces on one screen may give light.
pub const MOST_LIGHTS: usize = 40;

/// Whether a piece has a property. A designer's own script may use the same name for anything.
fn has(kind: PieceKind, property: &str) -> bool {
    match property {
        "sprite" => !kind.traits().sprites.is_empty(),
        "switch" => kind.traits().wiring.is_some(),
        "pool" => kind == PieceKind::Pump,
        _ => kind == PieceKind::Decoration,
    }
}

/// The sprites that a pool's `look` names and that do not exist.
pub fn looks(sprites: &Sprites, pools: &[Pool]) -> Vec<ContentError> {
    let mut faults = Vec::new();
    for (index, Pool { look, .. }) in pools.iter().enumerate() {
        let named = [&look.tree, &look.fish, &look.wader]
            .into_iter()
            .chain(&look.plants);
        for name in named.filter(|name| !sprites.contains_key(*name)) {
            let cause = format!("there is no sprite \"{name}\"");
            faults.push(ContentError::new(POOLS, format!("[{index}].look"), cause));
        }
    }
    faults
}

/// Pieces that would load, and then do nothing or stand somewhere else.
pub fn in_pools(level: &Level, surface: &Surface, pools: &[Pool]) {
    let pool_at = |x| (surface.basins.iter()).position(|basin| basin.columns().contains(&x));
    for weed in level.all(PieceKind::Weed) {
        if pool_at(weed.at.x).is_none() {
            level.blame(weed.error("position", "is in no pool, so it fouls nothing"));
        }
    }
    for node in level.all(PieceKind::Pump).chain(level.all(PieceKind::Plot)) {
        let id = node.get("pool", String::new()).unwrap_or_default();
        let own = pools.iter().position(|pool| pool.id == id);
        if own.is_some() && own != pool_at(node.at.x) {
            level.blame(node.error("position", format!("is outside its pool, \"{id}\"")));
        }
    }
    for pipe in level.all(PieceKind::Pipe) {
        let far_end = pipe.at.x + pipe.vector("to", PIPE_RUN).unwrap_or(PIPE_RUN).x * pipe.facing();
        let pocket_at = |x| pool_at(x).map(|it| (it, surface.basins[it].network().pocket_at(x)));
        if pocket_at(far_end).is_some_and(|far| Some(far) == pocket_at(pipe.at.x)) {
            level.blame(pipe.error("to", "both ends are in one pocket, so nothing runs through"));
        }
    }
}

pub fn check(level: &Level, sprites: &Sprites, pools: &[Pool]) {
    let text = |node: &SceneNode, property| {
        let text = has(node.kind()?, property).then(|| node.get(property, String::new()))?;
        level.note(text).filter(|text| !text.is_empty())
    };
    let traits = |node: &SceneNode| node.kind().map(PieceKind::traits).unwrap_or_default();
    let levers: BTreeSet<String> = (level.scene.nodes.iter())
        .filter(|node| traits(node).wiring == Some(Wiring::Sets))
        .filter_map(|lever| text(lever, "switch"))
        .chain(super::scripts::switches_set(level))
        .collect();
    let mut lights = Vec::new();
    for node in &level.scene.nodes {
        let sprite = text(node, "sprite");
        for property in [
            "sprite",
            "sprite_after_ending",
            "sprite_after_fuller_ending",
        ] {
            if let Some(name) = text(node, property).filter(|name| !sprites.contains_key(name)) {
                level.blame(node.error(property, format!("there is no sprite \"{name}\"")));
            }
        }
        if let Some(name) = text(node, "switch").filter(|name| !levers.contains(name)) {
            level.blame(node.error(
                "switch",
                format!("no Lever throws \"{name}\", and no Trigger or script sets it"),
            ));
        }
        let is_stuck = text(node, "switch").is_none() && node.get("inverted", false) == Ok(false);
        if node.kind() == Some(PieceKind::Gate) && is_stuck {
            level.blame(node.error("switch", "is empty, so this gate can never open"));
        }
        let pool = text(node, "pool").unwrap_or_default();
        if node.kind() == Some(PieceKind::Pump) && !pools.iter().any(|known| known.id == pool) {
            level.blame(node.error("pool", format!("there is no pool \"{pool}\"")));
        }
        if matches!(node.class.as_str(), "PointLight2D" | "DirectionalLight2D") {
            let cause = "a Light2D costs the whole area of all that it touches; use a Light piece";
            level.blame(node.error("type", cause));
        }
        let glows = sprites.get(sprite.as_deref().unwrap_or(DECORATION_SPRITE)) == Some(&true);
        if traits(node).glows || (node.kind() == Some(PieceKind::Decoration) && glows) {
            lights.push(node);
        }
    }
    if let Some(screen) = overlit_screen(lights.iter().map(|light| light.at).collect()) {
        lights.retain(|light| screen.contains(light.at));
        let count = lights.len();
        for light in &lights[MOST_LIGHTS..] {
            let cause =
                format!("too many lights: {count} on one screen, and {MOST_LIGHTS} is the most");
            level.blame(light.error("position", cause));
        }
    }
}

/// The leftmost screen with too many lights.
fn overlit_screen(mut lights: Vec<Point>) -> Option<Rect> {
    lights.sort_unstable();
    // Any screen can be slid until a light lies on its left edge and one on its top.
    let lefts = BTreeSet::from_iter(lights.iter().map(|light| light.x));
    lefts.into_iter().find_map(|left| {
        let [from, to] = [left, left + SCREEN.x].map(|x| lights.partition_point(|at| at.x < x));
        let mut rows = Vec::from_iter(lights[from..to].iter().map(|light| light.y));
        rows.sort_unstable();
        let mut crowds = rows.windows(MOST_LIGHTS + 1);
        let crowd = crowds.find(|crowd| crowd[MOST_LIGHTS] - crowd[0] < SCREEN.y)?;
        Some(Rect::at(Point::new(left, crowd[0]), SCREEN.x, SCREEN.y))
    })
}
