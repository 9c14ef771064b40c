//! Sprites, boxes and small text for a Control to draw.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{INK, NIGHT};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Control;
use godot::prelude::*;

use crate::drawing::{DrawList, colour, vector};
use crate::game_manager::with_game;

/// Which part of a text is put at its point.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// A [`DrawList`] with text in the Control's own font. All text is drawn over all sprites.
#[derive(Default)]
pub struct PanelDrawList {
    pub list: DrawList,
    texts: Vec<(String, Point, Align, Color)>,
}

impl PanelDrawList {
    /// Writes shadowed text. `at` is on its baseline.
    pub fn write(&mut self, text: impl ToString, at: Point, align: Align, ink: Rgb) {
        self.texts.push((text.to_string(), at, align, colour(ink)));
    }

    /// Draws the outermost pixels of a rectangle.
    pub fn frame(&mut self, area: Rect, tint: Color) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = area;
        let (top_row, bottom_row) = (
            Rect {
                bottom: top + 1,
                ..area
            },
            Rect {
                top: bottom - 1,
                ..area
            },
        );
        let sides = Rect {
            top: top + 1,
            bottom: bottom - 1,
            ..area
        };
        for edge in [
            top_row,
            bottom_row,
            Rect {
                right: left + 1,
                ..sides
            },
            Rect {
                left: right - 1,
                ..sides
            },
        ] {
            self.list.fill(edge, tint);
        }
    }

    /// A bar that is `part` of `whole` full, and never looks empty unless it is.
    pub fn bar(&mut self, area: Rect, (part, whole): (u32, u32), fill: Rgb) {
        let inner = Rect {
            left: area.left + 1,
            top: area.top + 1,
            right: area.right - 1,
            bottom: area.bottom - 1,
        };
        let filled =
            ((inner.right - inner.left).max(0) as u32 * part).div_ceil(whole.max(1)) as i32;
        self.list.fill(area, colour(INK));
        self.list.fill(inner, colour(NIGHT.lighter()));
        self.list.fill(
            Rect {
                right: inner.left + filled,
                ..inner
            },
            colour(fill),
        );
    }

    /// Composes a visible Control's picture afresh, and has it redrawn if that changed anything.
    pub fn follow(&mut self, mut canvas: Gd<Control>, compose: impl FnOnce(&mut Self, &Game)) {
        if canvas.is_visible_in_tree() {
            let old = std::mem::take(self);
            with_game(|game| compose(self, game));
            if !self.list.looks_like(&old.list) || self.texts != old.texts {
                canvas.queue_redraw();
            }
        }
    }

    /// Call it from `draw`.
    pub fn paint(&self, mut canvas: Gd<Control>) {
        self.list.paint(&mut canvas, Vector2::ZERO);
        let Some(font) = canvas.get_theme_default_font() else {
            return;
        };
        let size = canvas.get_theme_default_font_size();
        let measure = canvas.clone();
        let width = |text: &str| text_width(&measure, text);
        let starts = Vec::from_iter(self.texts.iter().map(|(text, at, align, _)| {
            vector(*at) + Vector2::LEFT * (width(text) * *align as i32 as f32 / 2.0).floor()
        }));
        let mut painted = Vec::new();
        for ((text, _, align, ink), &start) in self.texts.iter().zip(&starts) {
            // A long translation stops short of the next text on its line.
            let beside = starts.iter().filter(|it| it.y == start.y && it.x > start.x);
            let end = beside.fold(canvas.get_size().x, |end, it| end.min(it.x));
            let is_words = *align == Align::Left && text.chars().any(char::is_alphabetic);
            let text = &shortened(text, |text| !is_words || start.x + width(text) <= end);
            painted.push(text.clone());
            for (offset, ink) in [(Vector2::ONE, colour(INK)), (Vector2::ZERO, *ink)] {
                canvas
                    .draw_string_ex(&font, start + offset, text)
                    .font_size(size)
                    .modulate(ink)
                    .done();
            }
        }
        canvas.set_accessibility_description(&painted.join("\n"));
    }
}

/// How far below the top of a line its baseline is, in a Control's own font.
pub fn ascent(canvas: &Control) -> i32 {
    let size = canvas.get_theme_default_font_size();
    let font = canvas.get_theme_default_font();
    font.map_or(size, |font| {
        font.get_ascent_ex().font_size(size).done() as i32
    })
}

/// How wide a text is in a Control's own font.
pub fn text_width(canvas: &Control, text: &str) -> f32 {
    let size = canvas.get_theme_default_font_size();
    let font = canvas.get_theme_default_font();
    font.map_or(0.0, |font| {
        font.get_string_size_ex(text).font_size(size).done().x
    })
}

/// As much of a text as fits, with an ellipsis if that is not all.
fn shortened(text: &str, fits: impl Fn(&str) -> bool) -> String {
    if fits(text) {
        return text.to_owned();
    }
    let starts = text
        .char_indices()
        .map(|(end, _)| format!("{}…", &text[..end]));
    starts.take_while(|it| fits(it)).last().unwrap_or_default()
}
