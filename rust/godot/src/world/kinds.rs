//! The node of each of the core's kinds of piece.

use bailiwick_core::content::level::PieceKind;
use godot::meta::ClassId;
use godot::prelude::*;

use super::Piece;
use crate::caves::{
    basins, creature, fittings, lift, mechanisms, puzzle, rock, spots, spout, trigger, vessels,
};
use crate::surface::{entrance, finds, plot, stations, waterworks};
use crate::world::{platforms, scenery};

/// A new kind does not compile until it has a node here, and the node not until it draws a picture.
fn class_of(kind: PieceKind) -> ClassId {
    fn drawn_by<T: GodotClass + Piece>() -> ClassId {
        T::class_id()
    }
    match kind {
        PieceKind::Rock => drawn_by::<rock::Rock>(),
        PieceKind::Ledge => drawn_by::<platforms::Ledge>(),
        PieceKind::Ladder => drawn_by::<platforms::Ladder>(),
        PieceKind::Springboard => drawn_by::<platforms::Springboard>(),
        PieceKind::Lever => drawn_by::<mechanisms::Lever>(),
        PieceKind::Gate => drawn_by::<mechanisms::Gate>(),
        PieceKind::Flood => drawn_by::<mechanisms::Flood>(),
        PieceKind::Current => drawn_by::<mechanisms::Current>(),
        PieceKind::Tube => drawn_by::<mechanisms::Tube>(),
        PieceKind::Lift => drawn_by::<lift::Lift>(),
        PieceKind::Trigger => drawn_by::<trigger::Trigger>(),
        PieceKind::LootNode => drawn_by::<spots::LootNode>(),
        PieceKind::LoreWall => drawn_by::<spots::LoreWall>(),
        PieceKind::CaveExit => drawn_by::<spots::CaveExit>(),
        PieceKind::Stair => drawn_by::<spots::Stair>(),
        PieceKind::Light => drawn_by::<scenery::Light>(),
        PieceKind::Decoration => drawn_by::<scenery::Decoration>(),
        PieceKind::Shop => drawn_by::<stations::Shop>(),
        PieceKind::Tank => drawn_by::<stations::Tank>(),
        PieceKind::Depot => drawn_by::<stations::Depot>(),
        PieceKind::Pump => drawn_by::<stations::Pump>(),
        PieceKind::BedFind => drawn_by::<finds::BedFind>(),
        PieceKind::MudBank => drawn_by::<waterworks::MudBank>(),
        PieceKind::Pipe => drawn_by::<waterworks::Pipe>(),
        PieceKind::Weed => drawn_by::<waterworks::Weed>(),
        PieceKind::Plot => drawn_by::<plot::Plot>(),
        PieceKind::Basin => drawn_by::<basins::Basin>(),
        PieceKind::Wing => drawn_by::<basins::Wing>(),
        PieceKind::Spout => drawn_by::<spout::Spout>(),
        PieceKind::Float => drawn_by::<fittings::Float>(),
        PieceKind::Hoist => drawn_by::<vessels::Hoist>(),
        PieceKind::Wheel => drawn_by::<vessels::Wheel>(),
        PieceKind::Vent => drawn_by::<vessels::Vent>(),
        PieceKind::Ring => drawn_by::<fittings::Ring>(),
        PieceKind::Lamp => drawn_by::<fittings::Lamp>(),
        PieceKind::Creature => drawn_by::<creature::Creature>(),
        PieceKind::Puzzle => drawn_by::<puzzle::Puzzle>(),
        PieceKind::CaveEntrance => drawn_by::<entrance::CaveEntrance>(),
    }
}

/// The kind of piece that a node is, if any.
pub fn kind_of(node: &Node) -> Option<PieceKind> {
    let class = node.get_class();
    PieceKind::ALL
        .iter()
        .copied()
        .find(|&kind| class_of(kind).to_gstring() == class)
}
