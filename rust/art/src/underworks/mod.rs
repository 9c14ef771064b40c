//! The look of the Underworks: six tilesets, and the models that are built from their textures.

mod atlas;
pub mod cistern;
pub mod cutaway;
pub mod fixtures;
pub mod furniture;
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

use strum::{EnumCount, VariantArray, VariantNames};

use crate::palette::*;

/// The texels along one side of a tile.
pub const TILE: i32 = 32;

/// One of the six places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, VariantNames)]
pub enum Style {
    /// Mud, boulders and roots.
    #[strum(serialize = "dungeon-cave")]
    Cave,
    /// A vaulted brick sewer.
    #[strum(serialize = "dungeon-brown-brick")]
    Sewer,
    /// A sunken temple.
    #[strum(serialize = "dungeon-grey-stone")]
    Temple,
    /// A timbered mine with rails.
    #[strum(serialize = "dungeon-grey-brick")]
    Mine,
    /// Black rock with living veins.
    #[strum(serialize = "dungeon-dark")]
    Abyss,
    /// The government's marble halls.
    #[strum(serialize = "palace")]
    Palace,
}

impl Style {
    /// Every style, with the id of its tileset.
    pub const ALL: [(&str, Self); Self::COUNT] = crate::variants::named();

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
        match self {
            Self::Cave | Self::Mine => NIGHT,
            Self::Sewer => THICKET,
            Self::Temple => ABYSS,
            Self::Abyss => INK,
            Self::Palace => DUSK,
        }
    }

    /// The colour of the light that is everywhere.
    pub fn ambient(self) -> Rgb {
        match self {
            Self::Cave | Self::Temple => SKY,
            Self::Sewer => SAGE,
            Self::Mine => ASH,
            Self::Abyss => ORCHID,
            Self::Palace => SILVER,
        }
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
