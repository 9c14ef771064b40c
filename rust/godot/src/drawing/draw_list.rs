//! A list of things to draw, in level coordinates. Comparing two says whether a redraw is needed.

use bailiwick_art::atlas::Sprite;
use bailiwick_art::palette::INK;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::{CanvasItem, Font, Texture2D, ThemeDb};
use godot::prelude::*;

use super::{ATLAS, atlas_texture, colour, rect2, region, vector};

/// The theme's font and its size. A bitmap font loses strokes at any size but its own.
fn font() -> Option<(Gd<Font>, i32)> {
    let theme = ThemeDb::singleton().get_project_theme()?;
    Some((theme.get_default_font()?, theme.get_default_font_size()))
}

/// Half the width of a [`DrawList::label`].
pub fn half_width(text: &str) -> i32 {
    font().map_or(0.0, |(font, size)| half_in(&font, size, &text.into())) as i32
}

fn half_in(font: &Font, size: i32, text: &GString) -> f32 {
    (font.get_string_size_ex(text).font_size(size).done().x / 2.0).round()
}

/// A designer's picture. Whoever gave it keeps it alive, so that a figure can be copied.
#[derive(Clone, Copy)]
struct OwnPicture {
    texture: InstanceId,
    size: Point,
}

/// One frame of a sprite, and how to draw it. An unknown name draws nothing.
#[derive(Clone, Copy)]
pub struct Figure {
    sprite: Option<&'static Sprite>,
    own: Option<OwnPicture>,
    frame: usize,
    flipped: bool,
    tint: Color,
    lean: i32,
    glows: bool,
}

impl Figure {
    pub fn new(name: &str) -> Self {
        Self {
            sprite: ATLAS.sprite(name),
            own: None,
            frame: 0,
            flipped: false,
            tint: Color::WHITE,
            lean: 0,
            glows: true,
        }
    }

    /// A designer's picture, or nothing.
    pub fn own(texture: &Option<Gd<Texture2D>>) -> Self {
        Self::new("").replaced_by(texture)
    }

    /// Shows a designer's picture instead, if there is one. It is anchored by the same edge or
    /// corner as the sprite, or else stands on its middle; it has one frame and gives no light.
    pub fn replaced_by(self, texture: &Option<Gd<Texture2D>>) -> Self {
        let own = texture.as_ref().map(|texture| OwnPicture {
            texture: texture.instance_id(),
            size: super::point(texture.get_size()),
        });
        Self {
            own: own.or(self.own),
            ..self
        }
    }

    /// Frames past the last wrap round.
    pub fn frame(self, frame: usize) -> Self {
        Self { frame, ..self }
    }

    /// The frame this far through the sprite, from 0 to 1.
    pub fn through(self, share: f32) -> Self {
        let count = self.sprite.map_or(1, |sprite| sprite.frames.len());
        self.frame(((share * count as f32) as usize).min(count - 1))
    }

    /// Moves an animated sprite on by the clock. A still one keeps its frame.
    pub fn playing(self, clock: f32) -> Self {
        self.frame(self.frame + (clock * self.sprite.map_or(0.0, |sprite| sprite.fps)) as usize)
    }

    pub fn flipped(self, flipped: bool) -> Self {
        Self { flipped, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Shifts its upper half sideways, as wind does.
    pub fn leaning(self, lean: i32) -> Self {
        Self { lean, ..self }
    }

    /// Whether it gives off its sprite's light.
    pub fn glowing(self, glows: bool) -> Self {
        Self { glows, ..self }
    }

    pub fn size(self) -> Point {
        self.own.map_or_else(|| self.sprite_size(), |own| own.size)
    }

    fn sprite_size(self) -> Point {
        self.sprite.map_or_else(Point::default, |sprite| {
            Point::new(
                sprite.frames[0].width as i32,
                sprite.frames[0].height as i32,
            )
        })
    }

    /// Its part of its texture, and the pixel of that which is placed.
    fn source(self) -> Option<(Rect2, (i32, i32))> {
        let Some(OwnPicture { size, .. }) = self.own else {
            let Sprite { frames, anchor, .. } = self.sprite?;
            return Some((region(frames[self.frame % frames.len()]), *anchor));
        };
        let anchor = match self.sprite.map(|sprite| sprite.anchor) {
            Some((0, 0)) => (0, 0),
            Some((_, 0)) => (size.x / 2, 0),
            Some((_, y)) if y <= self.sprite_size().y / 2 => (size.x / 2, size.y / 2),
            _ => (size.x / 2, size.y - 1),
        };
        Some((Rect2::new(Vector2::ZERO, vector(size)), anchor))
    }
}

/// A patch of light in the dark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glow {
    pub at: Point,
    pub radius: f32,
    /// Its alpha is its strength.
    pub colour: Color,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    /// None for the atlas.
    texture: Option<InstanceId>,
    source: Rect2,
    target: Rect2,
    tint: Color,
}

#[derive(Default)]
pub struct DrawList {
    stamps: Vec<Stamp>,
    labels: Vec<(String, Point, Color)>,
    pub glows: Vec<Glow>,
}

impl DrawList {
    pub fn looks_like(&self, other: &Self) -> bool {
        self.stamps == other.stamps && self.labels == other.labels
    }

    /// The box round all that it draws.
    pub fn bounds(&self) -> Option<Rect> {
        let targets = self
            .stamps
            .iter()
            .map(|stamp| Rect2::new(stamp.target.position, stamp.target.size.abs()));
        let all = targets.reduce(|all, target| all.merge(target))?;
        Some(Rect::at(
            super::point(all.position),
            all.size.x as i32,
            all.size.y as i32,
        ))
    }

    /// Mirrors its pictures and glows about the left edge of a column.
    pub fn mirror(&mut self, x: i32) {
        for Stamp { target, .. } in &mut self.stamps {
            target.position.x = 2.0 * x as f32 - target.position.x - target.size.x.abs();
            target.size.x = -target.size.x;
        }
        (self.glows.iter_mut()).for_each(|glow| glow.at.x = 2 * x - glow.at.x);
    }

    /// Makes the pictures that it has so far less solid.
    pub fn fade(&mut self, opacity: f32) {
        (self.stamps.iter_mut()).for_each(|stamp| stamp.tint.a *= opacity);
    }

    /// Draws a figure with its anchor at a point.
    pub fn put(&mut self, figure: Figure, at: Point) {
        let Some((source, anchor)) = figure.source() else {
            return;
        };
        let size = figure.size();
        let (anchor_x, facing) = if figure.flipped {
            (size.x - 1 - anchor.0, -1)
        } else {
            (anchor.0, 1)
        };
        let corner = at.offset(-anchor_x, -anchor.1);
        let bend = if figure.lean == 0 { 0 } else { size.y / 2 };
        for (top, height, shift) in [(0, bend, figure.lean), (bend, size.y - bend, 0)] {
            if height > 0 {
                self.stamps.push(Stamp {
                    texture: figure.own.map(|own| own.texture),
                    source: Rect2::new(
                        source.position + vector(Point::new(0, top)),
                        vector(Point::new(size.x, height)),
                    ),
                    // Godot mirrors a rectangle of negative width in place.
                    target: Rect2::new(
                        vector(corner.offset(shift, top)),
                        vector(Point::new(size.x * facing, height)),
                    ),
                    tint: figure.tint,
                });
            }
        }
        let glow = figure.sprite.and_then(|sprite| sprite.glow);
        if let Some(glow) = glow.filter(|_| figure.glows && figure.own.is_none()) {
            self.glow(
                at.offset(glow.offset.0 * facing, glow.offset.1),
                glow.radius,
                colour(glow.colour).lightened(0.4).with_alpha(0.9),
            );
        }
    }

    /// Covers an area with copies of a figure, cutting off those at its right and bottom.
    pub fn tile(&mut self, figure: Figure, area: Rect) {
        let Some((source, _)) = figure.source() else {
            return;
        };
        let size = figure.size();
        for top in (area.top..area.bottom).step_by(size.y.max(1) as usize) {
            for left in (area.left..area.right).step_by(size.x.max(1) as usize) {
                let part = vector(Point::new(
                    size.x.min(area.right - left),
                    size.y.min(area.bottom - top),
                ));
                self.stamps.push(Stamp {
                    texture: figure.own.map(|own| own.texture),
                    source: Rect2::new(source.position, part),
                    target: Rect2::new(vector(Point::new(left, top)), part),
                    tint: figure.tint,
                });
            }
        }
    }

    pub fn fill(&mut self, area: Rect, tint: Color) {
        static PIXEL: std::sync::LazyLock<Rect2> = std::sync::LazyLock::new(|| {
            ATLAS
                .sprite("pixel")
                .map(|pixel| region(pixel.frames[0]))
                .unwrap_or_default()
        });
        if area.left < area.right && area.top < area.bottom {
            self.stamps.push(Stamp {
                texture: None,
                source: *PIXEL,
                target: rect2(area),
                tint,
            });
        }
    }

    pub fn dot(&mut self, at: Point, size: i32, tint: Color) {
        self.fill(Rect::at(at, size, size), tint);
    }

    pub fn glow(&mut self, at: Point, radius: f32, colour: Color) {
        self.glows.push(Glow { at, radius, colour });
    }

    /// Writes outlined text, centred on a point of its baseline.
    pub fn label(&mut self, text: &str, at: Point, tint: Color) {
        self.labels.push((text.to_owned(), at, tint));
    }

    /// Call it from `draw`. `origin` is where the canvas item is in the level.
    pub fn paint(&self, canvas: &mut CanvasItem, origin: Vector2) {
        let atlas = atlas_texture();
        for stamp in &self.stamps {
            let target = Rect2::new(stamp.target.position - origin, stamp.target.size);
            let own = stamp
                .texture
                .and_then(|id| Gd::try_from_instance_id(id).ok());
            if own.is_none() && stamp.texture.is_some() {
                continue;
            }
            canvas
                .draw_texture_rect_region_ex(own.as_ref().unwrap_or(&atlas), target, stamp.source)
                .modulate(stamp.tint)
                .done();
        }
        let Some((font, size)) = self.labels.first().and_then(|_| font()) else {
            return;
        };
        for (text, at, tint) in &self.labels {
            let text = &GString::from(text);
            let half = half_in(&font, size, text);
            let outline = [Vector2::LEFT, Vector2::RIGHT, Vector2::UP, Vector2::DOWN]
                .map(|side| (side, colour(INK).with_alpha(tint.a * tint.a)));
            for (side, ink) in outline.into_iter().chain([(Vector2::ZERO, *tint)]) {
                let start = vector(*at) - origin + side + Vector2::LEFT * half;
                canvas
                    .draw_string_ex(&font, start, text)
                    .font_size(size)
                    .modulate(ink)
                    .done();
            }
        }
    }
}
