//! What the left mouse button does on the map.

use bailiwick_core::content::underworks::tileset::{Look, Terrain};
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::underworks::area::editing::{Edit, Workshop};
use godot::classes::image::Format;
use godot::classes::{Image, ImageTexture, Texture2D};
use godot::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Select,
    Spawn,
    Paint(char, Terrain),
    Place(&'static str),
}

/// The colour of a tile on the map.
pub fn tint(look: Look) -> Color {
    let [red, green, blue] = match look {
        Look::Wall => [58, 62, 82],
        Look::Floor => [176, 168, 150],
        Look::Doorway => [176, 116, 60],
        Look::Stairs => [206, 186, 104],
        Look::Pillar => [112, 114, 132],
        Look::Furniture(_) => [150, 104, 96],
        Look::Puddle => [92, 150, 184],
        Look::Basin => [36, 96, 140],
        Look::BasinSteps => [150, 196, 206],
        Look::Culvert => [30, 58, 96],
        Look::Weir => [84, 124, 110],
        Look::CurrentNorth | Look::CurrentEast | Look::CurrentSouth | Look::CurrentWest => {
            [44, 136, 160]
        }
    };
    Color::from_rgba8(red, green, blue, 255)
}

/// The picture of something that can be placed.
pub fn badge(kind: &str) -> Option<Gd<Texture2D>> {
    super::icon(match kind {
        "door" => "Lock",
        "chest" => "BoxMesh",
        "item" => "Favorites",
        "stairs" => "MoveUp",
        "switch" => "CheckButton",
        "npc" | "person" => "CharacterBody2D",
        "wheel" => "Reload",
        "crate" => "CSGBox3D",
        "water" => "FogVolume",
        "drain" => "MoveDown",
        "plate" => "PlaneMesh",
        "gate" => "Grid",
        "encounter" => "StatusError",
        _ => "Signals",
    })
}

impl Tool {
    /// Every tool for the open map.
    pub fn all(workshop: &Workshop) -> Vec<Self> {
        let tiles = workshop
            .tileset()
            .into_iter()
            .flat_map(|tileset| &tileset.tiles);
        let brushes = tiles.filter(|(symbol, _)| **symbol != ' ');
        ([Self::Select, Self::Spawn].into_iter())
            .chain(brushes.map(|(&symbol, &terrain)| Self::Paint(symbol, terrain)))
            .chain(Workshop::placeable().map(Self::Place))
            .collect()
    }

    pub fn label(self) -> String {
        match self {
            Self::Select => "select, move".to_owned(),
            Self::Spawn => "spawn".to_owned(),
            Self::Paint(symbol, terrain) => match terrain.look {
                Look::Furniture(piece) => format!("{}  {symbol}", piece.id()),
                look => format!("{}  {symbol}", format!("{look:?}").to_lowercase()),
            },
            Self::Place(kind) => kind.to_owned(),
        }
    }

    pub fn icon(self) -> Option<Gd<Texture2D>> {
        match self {
            Self::Select => super::icon("ToolSelect"),
            Self::Spawn => super::icon("Play"),
            Self::Place(kind) => badge(kind),
            Self::Paint(_, terrain) => {
                let mut swatch = Image::create_empty(16, 16, false, Format::RGB8)?;
                swatch.fill(tint(terrain.look));
                ImageTexture::create_from_image(&swatch).map(Gd::upcast)
            }
        }
    }

    /// The edit for a press on a tile, or for a drag onto it from another.
    pub fn edit(self, workshop: &mut Workshop, tile: Tile, from: Option<Tile>) -> Option<Edit> {
        Some(match (self, from) {
            (Self::Paint(symbol, _), _) => Edit::Paint(tile, symbol),
            (Self::Spawn, _) => Edit::Spawn(tile),
            (Self::Place(kind), None) => Edit::Place(kind, tile),
            (Self::Place("event"), Some(_)) => Edit::Stretch(tile),
            (Self::Place(_), Some(_)) => return None,
            (Self::Select, None) => {
                workshop.select(tile);
                return None;
            }
            (Self::Select, Some(from)) => {
                let corner = workshop.selection()?.tile;
                Edit::Move(Tile::new(
                    (corner.x + tile.x - from.x).max(0),
                    (corner.y + tile.y - from.y).max(0),
                ))
            }
        })
    }
}
