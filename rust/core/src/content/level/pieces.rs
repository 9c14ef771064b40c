//! Turns the pieces that a designer places into parts of a layout.
//!
//! A scene leaves out properties that are at their default, so the nodes take their defaults from here.

use std::collections::BTreeMap;

use super::reader::Level;
use super::scene::SceneNode;
use super::{
    Layout, Ledge, Lift, MOST_LIFTS, PieceKind, Spot, SpotKind, Switched, Switches, Trigger, bodies,
};
use crate::content::ContentError;
use crate::geometry::standing_room;
use crate::geometry::{Point, Rect};

/// The default width of a ledge.
pub const LEDGE_WIDTH: i32 = 48;
/// The default height of a ladder.
pub const LADDER_HEIGHT: i32 = 64;
/// The width of every ladder.
pub const LADDER_WIDTH: i32 = 12;
/// The default height of a gate.
pub const GATE_HEIGHT: i32 = 48;
/// The default width of a gate.
pub const GATE_WIDTH: i32 = 8;
/// The default height to which a springboard throws.
pub const BOUNCE_HEIGHT: i32 = 110;
/// The width and height of every springboard.
pub const SPRINGBOARD_SIZE: Point = Point::new(36, 10);
/// The default size of a flood or a current.
pub const AREA_SIZE: Point = Point::new(96, 64);
/// The default push of a current, in pixels a second.
pub const CURRENT_PUSH: Point = Point::new(0, -120);
/// The default height of a mud bank.
pub const BANK_HEIGHT: i32 = 30;
/// The default way from one end of a pipe to the other.
pub const PIPE_RUN: Point = Point::new(96, 0);
/// The default sprite of a find.
pub const FIND_SPRITE: &str = "find/crate";
/// The default sprite of a decoration.
pub const DECORATION_SPRITE: &str = "decor/mushroom";

/// Adds the pieces that any level may hold.
pub(crate) fn add(layout: &mut Layout, level: &Level) {
    bodies::add(layout, level);
    for node in &level.scene.nodes {
        if level.note(add_piece(layout, level, node)) == Some(true) {
            level.require_upright(node);
        }
    }
    let mut channels: BTreeMap<String, Vec<&SceneNode>> = BTreeMap::new();
    let mut tubes = Vec::new();
    for tube in level.all(PieceKind::Tube) {
        level.require_upright(tube);
        if let Some(channel) = level.note(tube.get("channel", String::new())) {
            let ends = channels.entry(channel.clone()).or_default();
            if ends.is_empty() {
                layout.channels.push(channel.clone());
            }
            ends.push(tube);
            tubes.push((tube, channel));
        }
    }
    for (tube, channel) in tubes {
        level.note(add_tube(layout, tube, &channel, &channels[&channel]));
    }
}

fn add_tube(
    layout: &mut Layout,
    tube: &SceneNode,
    channel: &str,
    ends: &[&SceneNode],
) -> Result<(), ContentError> {
    let &[one, other] = ends else {
        let cause = format!("exactly two tubes must share the channel \"{channel}\"");
        return Err(tube.error("channel", cause));
    };
    let to = standing_place(layout, if one.path == tube.path { other } else { one })?;
    layout.spots.push(Spot {
        at: tube.at,
        kind: SpotKind::Tube(to),
    });
    Ok(())
}

/// Says whether the node was a piece that must be upright.
fn add_piece(layout: &mut Layout, level: &Level, node: &SceneNode) -> Result<bool, ContentError> {
    let sized = || {
        node.vector("size", AREA_SIZE)
            .map(|size| node.area(size.x, size.y))
    };
    let Some(kind) = node.kind() else {
        return Ok(false);
    };
    match kind {
        PieceKind::Rock => {
            let corners = node.points("polygon")?;
            match node.get("false_wall", false)? {
                true => layout.false_walls.push(Rect::around(&corners)),
                false => layout.solids.add_polygon(&corners),
            }
            return Ok(false);
        }
        PieceKind::Lift if layout.lifts.len() == MOST_LIFTS => {
            return Err(node.error(
                "type",
                format!("a level can have at most {MOST_LIFTS} lifts"),
            ));
        }
        PieceKind::Lift => {
            let lift = Lift::read(level, node, switch_of(layout, node)?)?;
            layout.lifts.push(lift);
        }
        PieceKind::Trigger => {
            let trigger = Trigger::read(node, sized()?, switch_of(layout, node)?)?;
            layout.triggers.push(trigger);
        }
        PieceKind::Ledge => {
            let area = node.area(node.length("width", LEDGE_WIDTH)?, 1);
            layout.ledges.push(Ledge { area, bounce: 0 });
        }
        PieceKind::Springboard => {
            let area = Rect::standing_on(node.at, SPRINGBOARD_SIZE.x, SPRINGBOARD_SIZE.y);
            layout.ledges.push(Ledge {
                area,
                bounce: node.length("bounce_height", BOUNCE_HEIGHT)?,
            });
        }
        PieceKind::Ladder => {
            let area =
                Rect::standing_on(node.at, LADDER_WIDTH, node.length("height", LADDER_HEIGHT)?);
            layout.ladders.push(area);
            layout.ledges.push(Ledge { area, bounce: 0 });
        }
        PieceKind::Gate => {
            let gate = switched(
                layout,
                node,
                Rect::standing_on(
                    node.at,
                    node.length("width", GATE_WIDTH)?,
                    node.length("height", GATE_HEIGHT)?,
                ),
            )?;
            layout.gates.push(gate);
        }
        PieceKind::Flood => {
            let flood = switched(layout, node, sized()?)?;
            layout.floods.push(flood);
        }
        PieceKind::Current => {
            let current = switched(layout, node, sized()?)?;
            let push = node.vector("push", CURRENT_PUSH)?;
            let list = match node.get("gentle", false)? {
                true => &mut layout.cavern.draughts,
                false => &mut layout.currents,
            };
            list.push((current, Point::new(push.x * node.facing(), push.y)));
        }
        PieceKind::Lever => match switch_of(layout, node)? {
            0 => return Err(node.error("switch", "a lever needs the name of a switch")),
            bit => layout.spots.push(Spot {
                at: node.at,
                kind: SpotKind::Lever(bit),
            }),
        },
        // These are paired with one another or with entries of `assets/`, once the rock is known.
        PieceKind::Tube
        | PieceKind::LootNode
        | PieceKind::LoreWall
        | PieceKind::CaveExit
        | PieceKind::Stair
        | PieceKind::Shop
        | PieceKind::Tank
        | PieceKind::Depot
        | PieceKind::BedFind
        | PieceKind::CaveEntrance => return Ok(false),
        PieceKind::Ring => layout.cavern.rings.push(node.at),
        // These are read with the pools, or with the basins.
        PieceKind::MudBank | PieceKind::Pipe => return Ok(false),
        PieceKind::Weed | PieceKind::Plot => {
            if level.one("Terrain").is_err() {
                return Err(node.error("type", "only a pool on the surface can hold this piece"));
            }
            return Ok(false);
        }
        PieceKind::Basin
        | PieceKind::Wing
        | PieceKind::Spout
        | PieceKind::Float
        | PieceKind::Hoist
        | PieceKind::Wheel
        | PieceKind::Vent
        | PieceKind::Lamp
        | PieceKind::Creature
        | PieceKind::Puzzle => {
            if level.one("CaveTerrain").is_err() {
                return Err(node.error("type", "only a cave can hold this piece"));
            }
            return Ok(false);
        }
        PieceKind::Pump => return Ok(false),
        // No rule touches these.
        PieceKind::Light | PieceKind::Decoration => return Ok(false),
    }
    Ok(true)
}

pub(super) fn switched(
    layout: &mut Layout,
    node: &SceneNode,
    area: Rect,
) -> Result<Switched, ContentError> {
    Ok(Switched {
        area,
        switch: switch_of(layout, node)?,
        inverted: node.get("inverted", false)?,
    })
}

pub(super) fn switch_of(layout: &mut Layout, node: &SceneNode) -> Result<Switches, ContentError> {
    switch_named(layout, node, node.get("switch", String::new())?)
}

/// The switch of a piece that cannot work without one. If it names none, its path serves.
pub(super) fn own_switch(layout: &mut Layout, node: &SceneNode) -> Result<Switches, ContentError> {
    match switch_of(layout, node)? {
        0 => switch_named(layout, node, node.path.clone()),
        bit => Ok(bit),
    }
}

fn switch_named(
    layout: &mut Layout,
    node: &SceneNode,
    name: String,
) -> Result<Switches, ContentError> {
    if name.is_empty() {
        return Ok(0);
    }
    let known = layout.switches.iter().position(|known| *known == name);
    let index = known.unwrap_or(layout.switches.len());
    let bit = Switches::checked_shl(1, index as u32)
        .ok_or_else(|| node.error("switch", "a level can have at most 32 switches"))?;
    layout.switches.extend(known.is_none().then_some(name));
    Ok(bit)
}

/// Where the player stands on arriving at a node.
pub(crate) fn standing_place(layout: &Layout, node: &SceneNode) -> Result<Point, ContentError> {
    standing_room(&layout.solids, node.at).ok_or_else(|| node.error("position", "is inside rock"))
}
