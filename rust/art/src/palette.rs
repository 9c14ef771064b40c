//! The 48 colours that every sprite is drawn in, as hue-shifted ramps from dark to light.

/// An sRGB colour: red, green, blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u8, pub u8, pub u8);

macro_rules! palette {
    ($($(#[$doc:meta])* $ramp:ident { $($letter:literal $name:ident $hex:literal,)+ })+) => {
        $(
            $(
                #[doc = concat!("Written `", $letter, "` in a character grid.")]
                pub const $name: Rgb = Rgb::hex($hex);
            )+
            $(#[$doc])*
            pub const $ramp: &[Rgb] = &[$($name),+];
        )+
        /// Every ramp; together they hold each colour once.
        pub const RAMPS: &[&[Rgb]] = &[$($ramp),+];

        /// The colour that a character of a grid stands for.
        pub fn from_letter(letter: char) -> Option<Rgb> {
            match letter {
                $($($letter => Some($name),)+)+
                _ => None,
            }
        }
    };
}

palette! {
    /// Blue greys: darkness, metal and mist.
    NIGHTS {
        '0' INK 0x0b0a14,
        '1' NIGHT 0x151728,
        '2' DUSK 0x232740,
        '3' SLATE 0x363d5a,
        '4' STEEL 0x525e7b,
        '5' ASH 0x7b89a1,
        '6' SILVER 0xadb9c6,
        '7' MIST 0xd9e2de,
        '8' WHITE 0xffffff,
    }
    /// Browns: soil, wood, paper and bone.
    EARTHS {
        'a' PEAT 0x1f151b,
        'b' UMBER 0x33222a,
        'c' BARK 0x4d3231,
        'd' MUD 0x6d4838,
        'e' CLAY 0x916341,
        'f' TAN 0xb98a57,
        'g' SAND 0xdcb87f,
        'h' CREAM 0xf6e7bd,
    }
    /// Foliage.
    GREENS {
        'i' THICKET 0x12241f,
        'j' PINE 0x1c3a2c,
        'k' FERN 0x2e5636,
        'l' MOSS 0x4c7a3b,
        'm' LEAF 0x7aa044,
        'n' LIME 0xb6c95e,
    }
    /// Water, glass and cold light.
    WATERS {
        'o' ABYSS 0x0f2733,
        'p' LAGOON 0x16444f,
        'q' TEAL 0x1f6c70,
        'r' WATER 0x349c98,
        's' AQUA 0x6bd3bd,
        't' FOAM 0xbdf5dc,
    }
    /// Rust, brass and lamplight.
    FIRES {
        'u' WINE 0x52202f,
        'v' BRICK 0x8a3236,
        'w' RUST 0xc2503a,
        'x' ORANGE 0xe9833d,
        'y' AMBER 0xf9b84a,
        'z' GOLD 0xffe68a,
    }
    /// Flowers and all that is alien.
    VIOLETS {
        'A' PLUM 0x2a1a40,
        'B' VIOLET 0x4b2c6b,
        'C' ORCHID 0x84449c,
        'D' PINK 0xcf6cb0,
        'E' BLUSH 0xf7b0c0,
    }
    /// Faces.
    SKINS {
        'F' ROSE 0xc47c62,
        'G' PEACH 0xeeb089,
    }
    /// Denim and paint.
    BLUES {
        'H' NAVY 0x2b4a80,
        'I' SKY 0x5590c0,
    }
    /// Green greys: limestone and hanging moss.
    STONES {
        'J' SHALE 0x35443f,
        'K' LICHEN 0x56685e,
        'L' SAGE 0x84967f,
        'M' CHALK 0xb7c2a2,
    }
}

impl Rgb {
    /// The colour written `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        Self((value >> 16) as u8, (value >> 8) as u8, value as u8)
    }

    /// The colour that lies `share` (0 to 1) of the way to `other`. It may be off the palette.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let mix = |a: u8, b: u8| (f32::from(a) * (1.0 - share) + f32::from(b) * share + 0.5) as u8;
        Self(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }

    /// The next palette colour toward shadow.
    pub fn darker(self) -> Self {
        match self {
            WINE => UMBER,
            ROSE => MUD,
            NAVY | SHALE => DUSK,
            PLUM | ABYSS => NIGHT,
            _ => self.step(-1).unwrap_or(INK),
        }
    }

    /// The next palette colour toward light.
    pub fn lighter(self) -> Self {
        match self {
            SKY => SILVER,
            WHITE | CREAM | FOAM => WHITE,
            _ => self.step(1).unwrap_or(CREAM),
        }
    }

    /// The dark colour of this hue that outlines it.
    pub fn outline(self) -> Self {
        match self.ramp() {
            Some(FIRES | SKINS) => UMBER,
            Some(NIGHTS | BLUES | STONES) if self != NIGHT => NIGHT,
            Some(ramp) if self != ramp[0] => ramp[0],
            _ => INK,
        }
    }

    /// The ramp that holds this colour, if it is on the palette.
    pub fn ramp(self) -> Option<&'static [Rgb]> {
        RAMPS.iter().copied().find(|ramp| ramp.contains(&self))
    }

    fn step(self, by: isize) -> Option<Self> {
        let ramp = self.ramp()?;
        let index = ramp.iter().position(|&colour| colour == self)?;
        ramp.get(index.checked_add_signed(by)?).copied()
    }
}

/// The colour of `ramp` at `light`, from 0 (its first) to 1 (its last).
pub fn shade(ramp: &[Rgb], light: f32) -> Rgb {
    ramp[((light * ramp.len() as f32) as usize).min(ramp.len() - 1)]
}
