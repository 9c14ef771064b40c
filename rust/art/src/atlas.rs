//! Every sprite, packed into one picture so that the engine can draw them in one batch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::palette::Rgb;
pub use crate::picture::Area;
use crate::picture::Picture;
use crate::sprites;

const WIDTH: u32 = 2048;
/// Empty pixels around each frame, so that none bleeds into another.
const GUTTER: u32 = 1;

/// The light that a sprite gives off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    /// The light's colour.
    pub colour: Rgb,
    /// How far it reaches, in pixels.
    pub radius: f32,
    /// Where it comes from, counted from the anchor.
    pub offset: (i32, i32),
}

/// One named sprite. It faces right.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// Where its frames are in the atlas; all are the same size.
    pub frames: Vec<Area>,
    /// The pixel of a frame that is placed at the node's position.
    pub anchor: (i32, i32),
    /// Frames a second, or 0 if the frames are variants or states.
    pub fps: f32,
    /// Its light, if it gives any.
    pub glow: Option<Glow>,
}

/// The packed picture, and where each sprite is in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Atlas {
    /// Every frame of every sprite.
    pub picture: Picture,
    sprites: BTreeMap<String, Sprite>,
}

impl Atlas {
    /// Draws every sprite and packs the frames on shelves, tallest first.
    pub fn build() -> Self {
        let mut drawings = sprites::draw_all();
        drawings.sort_by_key(|drawing| Reverse(drawing.frames[0].height));
        let (mut x, mut y, mut bottom) = (GUTTER, GUTTER, GUTTER);
        let mut place = |&Picture { width, height, .. }: &Picture| {
            if x + width + GUTTER > WIDTH {
                (x, y) = (GUTTER, bottom);
            }
            let area = Area {
                x: x as i32,
                y: y as i32,
                width,
                height,
            };
            x += width + GUTTER;
            bottom = bottom.max(y + height + GUTTER);
            area
        };
        let places: Vec<Vec<Area>> = drawings
            .iter()
            .map(|drawing| drawing.frames.iter().map(&mut place).collect())
            .collect();

        let mut atlas = Self {
            picture: Picture::new(WIDTH, bottom),
            sprites: BTreeMap::new(),
        };
        for (drawing, frames) in drawings.into_iter().zip(places) {
            for (frame, area) in drawing.frames.iter().zip(&frames) {
                let row_bytes = frame.width as usize * 4;
                for (y, row) in (area.y as usize..).zip(frame.rgba.chunks_exact(row_bytes)) {
                    let start = (y * WIDTH as usize + area.x as usize) * 4;
                    atlas.picture.rgba[start..][..row_bytes].copy_from_slice(row);
                }
            }
            let sprite = Sprite {
                frames,
                anchor: drawing.anchor,
                fps: drawing.fps,
                glow: drawing.glow,
            };
            let earlier = atlas.sprites.insert(drawing.name, sprite);
            debug_assert!(earlier.is_none(), "two sprites share a name");
        }
        atlas
    }

    /// The sprite with this name.
    pub fn sprite(&self, name: &str) -> Option<&Sprite> {
        self.sprites.get(name)
    }

    /// The name of every sprite, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sprites.keys().map(String::as_str)
    }

    /// Every sprite's name, and whether it gives light.
    pub fn lights(&self) -> std::collections::BTreeMap<String, bool> {
        let sprites = self.sprites.iter();
        sprites
            .map(|(name, sprite)| (name.clone(), sprite.glow.is_some()))
            .collect()
    }
}
