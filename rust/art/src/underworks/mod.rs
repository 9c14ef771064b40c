//! The look of the Underworks: six tilesets, and the models that are built from their textures.

mod atlas;
pub mod fixtures;
mod icons;
mod landmarks;
mod model;
pub mod props;
mod surfaces;
pub mod trim;
pub mod water;

pub use atlas::{Atlas, Patch};
pub use icons::icon;
pub use landmarks::landmark_glow;
pub use model::{Model, Vertex};

use crate::palette::*;

/// The texels along one side of a tile.
pub const TILE: i32 = 32;

/// One of the six places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Mud, boulders and roots.
    Cave,
    /// A vaulted brick sewer.
    Sewer,
    /// A sunken temple.
    Temple,
    /// A timbered mine with rails.
    Mine,
    /// Black rock with living veins.
    Abyss,
    /// The government's marble halls.
    Palace,
}

impl Style {
    /// Every style, with the id of its tileset.
    pub const ALL: [(&str, Self); 6] = [
        ("dungeon-cave", Self::Cave),
        ("dungeon-brown-brick", Self::Sewer),
        ("dungeon-grey-stone", Self::Temple),
        ("dungeon-grey-brick", Self::Mine),
        ("dungeon-dark", Self::Abyss),
        ("palace", Self::Palace),
    ];

    /// The style of a tileset. One that a designer has added looks like the one that its id begins
    /// with, or else like the cave.
    pub fn of(tileset: &str) -> Self {
        let known = Self::ALL
            .into_iter()
            .find(|(id, _)| tileset.starts_with(id));
        known.map_or(Self::Cave, |(_, style)| style)
    }

    /// The colour of the distance.
    pub fn fog(self) -> Rgb {
        [NIGHT, THICKET, ABYSS, NIGHT, INK, DUSK][self as usize]
    }

    /// The colour of the light that is everywhere.
    pub fn ambient(self) -> Rgb {
        [SKY, SAGE, SKY, ASH, ORCHID, SILVER][self as usize]
    }

    /// The water's deep colour and its foam.
    pub fn water(self) -> (Rgb, Rgb) {
        match self {
            Self::Sewer => (FERN, LIME),
            Self::Mine | Self::Palace => (NAVY, SILVER),
            Self::Abyss => (VIOLET, AQUA),
            Self::Cave | Self::Temple => (TEAL, FOAM),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_styles_share_a_wall_or_a_floor_colour_scheme() {
        let colours = |style, patch: Patch| {
            let picture = patch.paint(style);
            let pixels = picture.positions().filter_map(|(x, y)| picture.get(x, y));
            pixels.collect::<std::collections::HashSet<_>>()
        };
        for (index, (_, first)) in Style::ALL.into_iter().enumerate() {
            for (_, second) in Style::ALL.into_iter().skip(index + 1) {
                assert_ne!(
                    colours(first, Patch::Wall(0)),
                    colours(second, Patch::Wall(0))
                );
                assert_ne!(
                    colours(first, Patch::Floor(0)),
                    colours(second, Patch::Floor(0))
                );
            }
        }
    }
}
