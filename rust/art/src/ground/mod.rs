//! Terrain, painted in world coordinates so that areas painted apart join without a seam.

mod depths;
mod rock;
mod soil;
mod stones;
mod turf;
mod wall;

use strum::{EnumCount, EnumString, VariantArray, VariantNames};

pub use crate::picture::Area;
use crate::picture::Picture;
use depths::Depths;

/// What the ground is made of.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumString, VariantArray, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum GroundStyle {
    /// The surface, under grass.
    Soil,
    /// The same soil under mud.
    PoolBed,
    /// Warm clods and moss.
    Mud,
    /// Dark red earth full of bones.
    Den,
    /// Pale slabs.
    Limestone,
    /// Slate with ore in it.
    Mine,
    /// Violet cells with glowing seams.
    Alien,
    /// Riveted plates.
    Facility,
}

impl GroundStyle {
    /// Every style, with its name.
    pub const ALL: [(&'static str, Self); Self::COUNT] = crate::variants::named();

    /// The style with this snake_case name.
    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// Paints the terrain inside `area`. Air stays transparent, but for a fringe of up to 3 pixels.
///
/// `solid` gives the sorted spans `top..bottom` of a world column. It is also asked about 64
/// columns on either side of the area. Edges are lit wherever a span ends, so to hide the border
/// of a world, let its spans run on beyond it.
pub fn paint(
    area: Area,
    solid: &dyn Fn(i32) -> Vec<(i32, i32)>,
    style: GroundStyle,
    seed: u32,
) -> Picture {
    let depths = Depths::measure(area, solid);
    let mut picture = match rock::Rock::of(style) {
        Some(rock) => rock.paint(&depths, seed),
        None => soil::paint(&depths, seed),
    };
    turf::lay(&mut picture, &depths, style, seed);
    picture
}

/// A seamless 256×256 tile: the far wall of a cave, or the far bank of a drained pool.
pub fn back_wall(style: GroundStyle) -> Picture {
    wall::tile(style)
}
