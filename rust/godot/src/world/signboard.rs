//! Hangs the words of one frame in the level, so that none covers another or the HUD.

use std::cell::LazyCell;

use bailiwick_art::palette::{INK, SLATE};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Control;
use godot::prelude::*;

use crate::drawing::{DrawList, colour, half_width, point};
use crate::settings;

/// The group of the HUD's controls that words keep clear of.
const KEPT_CLEAR: &str = "kept_clear";
const PADDING: i32 = 3;
const GAUGE_HEIGHT: i32 = 5;
/// How far a sign, and a label, is moved up or down to find room.
const LEEWAY: (i32, i32) = (120, 24);

/// What is hung first has its choice of place.
pub struct Signboard {
    view: Rect,
    /// Looked up for the first words, since many frames have none.
    hud: LazyCell<Vec<Rect>, Box<dyn FnOnce() -> Vec<Rect>>>,
    taken: Vec<Rect>,
    line_height: i32,
}

impl Signboard {
    pub fn new(node: Gd<Node2D>, view: Rect) -> Self {
        Self {
            view,
            hud: LazyCell::new(Box::new(move || hud_areas(&node))),
            taken: Vec::new(),
            line_height: if settings::current().large_text {
                14
            } else {
                11
            },
        }
    }

    /// Keeps words off something.
    pub fn keep_clear(&mut self, area: Rect) {
        self.taken.push(area);
    }

    fn is_free(&self, area: Rect) -> bool {
        !(self.hud.iter().chain(&self.taken)).any(|other| other.overlaps(area))
    }

    fn take(&mut self, wanted: Rect, leeway: i32) -> Option<Rect> {
        let (width, height) = (wanted.right - wanted.left, wanted.bottom - wanted.top);
        let shifts = (0..=leeway).flat_map(|shift| [shift, -shift]);
        let free = shifts
            .map(|down| Rect::at(Point::new(wanted.left, wanted.top + down), width, height))
            .filter(|it| it.top >= self.view.top && it.bottom <= self.view.bottom)
            .find(|&it| self.is_free(it))?;
        self.taken.push(free.grown(1));
        Some(free)
    }

    fn room_for(&self, words: &str, at: Point) -> Rect {
        let half = half_width(words);
        Rect::at(
            at.offset(-half, 2 - self.line_height),
            2 * half,
            self.line_height,
        )
    }

    /// Writes a label at or near a point of its baseline, if there is room.
    pub fn label(&mut self, words: &str, at: Point, tint: Color, list: &mut DrawList) {
        if let Some(place) = self.take(self.room_for(words, at), LEEWAY.1) {
            list.label(words, Point::new(at.x, place.bottom - 2), tint);
        }
    }

    /// The same for words on the move, which would jump about if they stepped aside.
    pub fn passing_label(&self, words: &str, at: Point, tint: Color, list: &mut DrawList) {
        if self.is_free(self.room_for(words, at)) {
            list.label(words, at, tint);
        }
    }

    /// Hangs lines on a dark plate from a point, with a gauge under them. Off the screen, it waits at the edge.
    pub fn sign(
        &mut self,
        lines: &[(String, Color)],
        gauge: Option<(f32, Color)>,
        at: Point,
        list: &mut DrawList,
    ) -> Option<Rect> {
        let half = lines.iter().map(|(words, _)| half_width(words)).max()? + PADDING;
        let height =
            lines.len() as i32 * self.line_height + PADDING + gauge.map_or(0, |_| GAUGE_HEIGHT);
        let x = at.x.min(self.view.right - half).max(self.view.left + half);
        let y = at.y.min(self.view.bottom - height).max(self.view.top);
        let plate = self.take(
            Rect::at(Point::new(x - half, y), 2 * half, height),
            LEEWAY.0,
        )?;
        list.fill(plate, colour(INK).with_alpha(0.8));
        for (row, (words, tint)) in (1..).zip(lines) {
            list.label(
                words,
                Point::new(x, plate.top + row * self.line_height - 1),
                *tint,
            );
        }
        if let Some((share, tint)) = gauge {
            let corner = Point::new(plate.left + PADDING, plate.bottom - GAUGE_HEIGHT);
            let length = 2 * (half - PADDING);
            list.fill(Rect::at(corner, length, 3), colour(SLATE));
            list.fill(Rect::at(corner, (share * length as f32) as i32, 3), tint);
        }
        Some(plate)
    }
}

/// The parts of the level that the HUD covers.
fn hud_areas(node: &Node2D) -> Vec<Rect> {
    let to_level = node.get_canvas_transform().affine_inverse();
    let controls = node.get_tree().get_nodes_in_group(KEPT_CLEAR);
    let shown = (controls.iter_shared())
        .filter_map(|it| it.try_cast::<Control>().ok())
        .filter(|it| it.is_visible_in_tree());
    Vec::from_iter(shown.map(|it| {
        let area = it.get_global_rect();
        let size = point(area.size);
        Rect::at(point(to_level * area.position), size.x, size.y)
    }))
}
