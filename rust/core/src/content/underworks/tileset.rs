//! Tilesets: what each character of a map's grid means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::geometry::grid::Direction;

/// How a tile treats someone who walks into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Behavior {
    /// Blocks.
    Wall,
    /// Can be stood on.
    Floor,
    /// Carries the walker through to the next tile.
    Door,
}

/// Which of a tileset's shapes a tile is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Look {
    Wall,
    Floor,
    Doorway,
    Stairs,
    /// A column that can be seen past but not walked through.
    Pillar,
    /// A floor under a little water.
    Puddle,
    /// The floor of a cistern's basin. This and the rest lie below the walkways.
    Basin,
    BasinSteps,
    Culvert,
    Weir,
    CurrentNorth,
    CurrentEast,
    CurrentSouth,
    CurrentWest,
    /// Seen past, like a pillar. A tileset names the piece itself.
    #[serde(untagged)]
    Furniture(Furniture),
}

/// What a room is furnished with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Furniture {
    Urn,
    Chair,
    /// Several in a row make a long one.
    Table,
    Records,
    Gauge,
    Bunk,
    Sink,
    Orrery,
}

impl Furniture {
    /// The id that text keys and models use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Look {
    /// The way that it carries a floating crate, if it is a current.
    pub fn current(self) -> Option<Direction> {
        match self {
            Self::CurrentNorth => Some(Direction::North),
            Self::CurrentEast => Some(Direction::East),
            Self::CurrentSouth => Some(Direction::South),
            Self::CurrentWest => Some(Direction::West),
            _ => None,
        }
    }

    /// Whether it is part of a basin.
    pub fn is_sunken(self) -> bool {
        use Look::{Doorway, Floor, Pillar, Puddle, Stairs, Wall};
        !matches!(
            self,
            Wall | Floor | Doorway | Stairs | Pillar | Puddle | Self::Furniture(_)
        )
    }
}

/// The ground of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub behavior: Behavior,
    pub look: Look,
}

impl Terrain {
    /// Solid rock, which is also what lies beyond an area's edge.
    pub const WALL: Self = Self {
        behavior: Behavior::Wall,
        look: Look::Wall,
    };
    /// Plain floor.
    pub const FLOOR: Self = Self {
        behavior: Behavior::Floor,
        look: Look::Floor,
    };
    /// A doorway.
    pub const DOOR: Self = Self {
        behavior: Behavior::Door,
        look: Look::Doorway,
    };
    /// A free-standing column.
    pub const PILLAR: Self = Self {
        behavior: Behavior::Wall,
        look: Look::Pillar,
    };
}

/// One entry of `assets/underworks/tilesets.json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tileset {
    pub id: String,
    /// The meaning of each character that a grid may use.
    pub tiles: BTreeMap<char, Terrain>,
}

impl Tileset {
    /// Whether `name` is this tileset's id, however spelt, with or without the `dungeon-` in front.
    pub fn answers_to(&self, name: &str) -> bool {
        let short = |id: &str| {
            id.trim()
                .to_lowercase()
                .replace(['_', ' '], "-")
                .replace("gray", "grey")
                .trim_start_matches("dungeon-")
                .to_owned()
        };
        short(&self.id) == short(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shipped_tilesets_have_walls_floors_and_doors_and_answer_to_short_names() {
        let text = include_str!("../../../../../assets/underworks/tilesets.json");
        let tilesets: Vec<Tileset> = serde_json::from_str(text).unwrap();
        for name in [
            "cave",
            "brown-brick",
            "grey-stone",
            "grey-brick",
            "dark",
            "palace",
        ] {
            let tileset = tilesets
                .iter()
                .find(|tileset| tileset.answers_to(name))
                .unwrap();
            let meanings = ['#', '.', 'D'].map(|symbol| tileset.tiles[&symbol]);
            assert_eq!(meanings, [Terrain::WALL, Terrain::FLOOR, Terrain::DOOR]);
        }
    }
}
