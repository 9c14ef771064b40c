//! The kinds of piece that a designer can place. Each is declared here and nowhere else.
//!
//! Add one, and the compiler names the rest: how it is read, and the node that draws it.

use strum::{IntoStaticStr, VariantArray};

/// A kind of piece. Its name is that of its Godot class.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray, strum::EnumString,
)]
pub enum PieceKind {
    Rock,
    Ledge,
    Ladder,
    Springboard,
    Lever,
    Gate,
    Flood,
    Current,
    Tube,
    Lift,
    Trigger,
    LootNode,
    LoreWall,
    CaveExit,
    Stair,
    Light,
    Decoration,
    Shop,
    Tank,
    Depot,
    Pump,
    BedFind,
    CaveEntrance,
    MudBank,
    Pipe,
    Weed,
    Plot,
    Basin,
    Wing,
    Spout,
    Float,
    Hoist,
    Wheel,
    Vent,
    Ring,
    Lamp,
    Creature,
    Puzzle,
}

/// What the checks and the editor need to know about a kind of piece.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct PieceTraits {
    /// How the names of the sprites that suit it begin. Empty if it has no `sprite` property.
    pub sprites: &'static [&'static str],
    /// Whether it always gives light.
    pub glows: bool,
    /// Whether it has a `switch` property, and what for.
    pub wiring: Option<Wiring>,
    /// Whether a level has just the one that it came with, so that the palette offers none.
    pub is_unique: bool,
    /// Whether no rule reads it, so that it may be turned, scaled, hidden and animated.
    pub is_scenery: bool,
}

/// What a piece does with its switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wiring {
    Sets,
    Follows,
}

impl PieceKind {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The name of its Godot class.
    pub fn class(self) -> &'static str {
        self.into()
    }

    pub fn traits(self) -> PieceTraits {
        let plain = PieceTraits::default();
        let lit = PieceTraits {
            glows: true,
            ..plain
        };
        match self {
            Self::Lift => lit.wired(Wiring::Follows),
            Self::Trigger => plain.wired(Wiring::Sets),
            Self::Light => lit.scenery(),
            Self::Pump => plain.scenery(),
            Self::Weed | Self::Plot | Self::Float => plain,
            Self::MudBank | Self::Basin | Self::Wing => plain.wired(Wiring::Sets),
            Self::Hoist | Self::Wheel | Self::Vent | Self::Puzzle => lit.wired(Wiring::Sets),
            Self::Pipe | Self::Spout | Self::Creature => plain.wired(Wiring::Follows),
            Self::Ring | Self::Lamp => lit,
            Self::Rock | Self::Ledge | Self::Ladder => plain,
            Self::Depot | Self::CaveEntrance => plain,
            Self::Shop | Self::Tank => PieceTraits {
                is_unique: true,
                ..plain
            },
            Self::Tube | Self::CaveExit | Self::Stair => lit,
            Self::Gate | Self::Flood | Self::Current => lit.wired(Wiring::Follows),
            Self::Lever => lit.wired(Wiring::Sets).showing(&["lever", "valve"]),
            Self::Springboard => lit.showing(&["gator", "puffball", "vent"]),
            Self::LootNode => lit.showing(&["loot/", "big_plug"]),
            Self::LoreWall => lit.showing(&["lore/"]),
            Self::BedFind => plain.showing(&["find/"]),
            Self::Decoration => plain.scenery().showing(&[
                "decor/",
                "landmark/",
                "plant/",
                "tree/",
                "lamp_post",
                "signpost",
                "vent",
            ]),
        }
    }
}

impl PieceTraits {
    fn showing(self, sprites: &'static [&'static str]) -> Self {
        Self { sprites, ..self }
    }

    fn scenery(self) -> Self {
        Self {
            is_scenery: true,
            ..self
        }
    }

    fn wired(self, wiring: Wiring) -> Self {
        Self {
            wiring: Some(wiring),
            ..self
        }
    }
}
