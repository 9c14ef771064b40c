//! Drags, adds and removes the points of the selected terrain.

use bailiwick_core::content::level::outline::Outline;
use bailiwick_core::geometry::Point;
use godot::classes::{Control, InputEvent, InputEventMouse, InputEventMouseButton};
use godot::global::MouseButton;
use godot::prelude::*;

use super::{pointed_at, to_view};
use crate::drawing::{point, vector};
use crate::editor::{commit, complain};
use crate::surface::{describe_pools, read_pools};

/// How near the mouse must be, in pixels of the view.
const REACH: f32 = 9.0;
const LINE: Color = Color::from_rgb(1.0, 0.95, 0.8);
/// For the top of a bank, and for its foot.
const BOUNDS: [Color; 2] = [
    Color::from_rgb(0.3, 0.75, 1.0),
    Color::from_rgb(0.45, 0.95, 0.5),
];
const HELP: &str =
    "Drag a point. Click the line to add one, right-click to remove one. Esc cancels.";

/// What the mouse is over: a line, by its property, and a point of it or the gap before that point.
#[derive(Clone, Copy)]
struct Target {
    line: &'static str,
    index: usize,
    is_new: bool,
    at: Point,
}

pub struct Handles {
    terrain: Gd<Node2D>,
    lines: &'static [&'static str],
    hover: Option<Target>,
    /// Repainting takes many frames, so the terrain changes only when the point is let go.
    drag: Option<(Target, Outline)>,
}

impl Handles {
    pub fn of(terrain: Gd<Node2D>) -> Option<Self> {
        let lines: &[&str] = match terrain.get_class().to_string().as_str() {
            "Terrain" => &["terrain_points"],
            "CaveTerrain" => &["cave_terrain_points", "cave_ceiling_points"],
            _ => return None,
        };
        Some(Self {
            terrain,
            lines,
            hover: None,
            drag: None,
        })
    }

    fn is_shown(&self) -> bool {
        self.terrain.is_instance_valid() && self.terrain.is_inside_tree()
    }

    fn outline(&self, line: &str) -> Outline {
        let origin = self.terrain.get_global_position();
        let points: PackedVector2Array = self.terrain.get(line).try_to().unwrap_or_default();
        let bounds = self.terrain.get("pool_bounds").try_to();
        Outline {
            points: points
                .as_slice()
                .iter()
                .map(|&at| point(at + origin))
                .collect(),
            pools: bounds.map_or_else(|_| Vec::new(), |bounds| read_pools(&bounds)),
        }
    }

    fn commit(&self, action: &str, line: &str, outline: &Outline) {
        let origin = self.terrain.get_global_position();
        let points: PackedVector2Array = outline
            .points
            .iter()
            .map(|&at| vector(at) - origin)
            .collect();
        let mut changes = vec![(line, points.to_variant())];
        if !outline.pools.is_empty() {
            changes.push(("pool_bounds", describe_pools(&outline.pools).to_variant()));
        }
        commit(&self.terrain, action, &changes);
    }

    /// The nearest point in reach, or else the nearest place on a line.
    fn target(&self, mouse: Vector2) -> Option<Target> {
        let view = to_view();
        let mut candidates = Vec::new();
        for &line in self.lines {
            let points = self.outline(line).points;
            for (index, &at) in points.iter().enumerate() {
                let target = |is_new, at| Target {
                    line,
                    index,
                    is_new,
                    at,
                };
                candidates.push(target(false, at));
                if let Some(&before) = points
                    .get(index.wrapping_sub(1))
                    .filter(|&&before| before != at)
                {
                    let (from, along) = (vector(before), vector(at) - vector(before));
                    let share =
                        (view.affine_inverse() * mouse - from).dot(along) / along.length_squared();
                    candidates.push(target(true, point(from + along * share.clamp(0.0, 1.0))));
                }
            }
        }
        let distance = |target: &Target| (view * vector(target.at)).distance_to(mouse);
        (candidates.into_iter())
            .filter(|target| distance(target) <= REACH)
            .min_by_key(|target| (target.is_new, (distance(target) * 10.0) as i32))
    }

    /// Says whether the event was for the handles.
    pub fn take(&mut self, event: &Gd<InputEvent>) -> bool {
        if !self.is_shown() {
            return false;
        }
        let Ok(mouse) = event.clone().try_cast::<InputEventMouse>() else {
            return event.is_action_pressed("ui_cancel") && self.drag.take().is_some();
        };
        let button = event.clone().try_cast::<InputEventMouseButton>().ok();
        let button = button.map(|button| (button.get_button_index(), button.is_pressed()));
        if let Some((target, mut outline)) = self.drag.take() {
            match button {
                Some((MouseButton::LEFT, false)) => {
                    let action = if target.is_new {
                        "Add terrain point"
                    } else {
                        "Move terrain point"
                    };
                    self.commit(action, target.line, &outline);
                }
                Some((MouseButton::RIGHT, true)) => {}
                _ => {
                    outline.drag(target.index, pointed_at(&mouse));
                    self.drag = Some((target, outline));
                }
            }
            self.hover = None;
            return true;
        }
        self.hover = self.target(mouse.get_position());
        let Some(target) = self.hover else {
            return false;
        };
        let mut outline = self.outline(target.line);
        match button {
            Some((MouseButton::LEFT, true)) => {
                if target.is_new {
                    outline.insert(target.index, target.at);
                }
                self.drag = Some((target, outline));
            }
            Some((MouseButton::RIGHT, true)) if !target.is_new => {
                self.hover = None;
                match outline.remove(target.index) {
                    Ok(()) => self.commit("Remove terrain point", target.line, &outline),
                    Err(cause) => complain(cause),
                }
            }
            _ => return false,
        }
        true
    }

    pub fn draw(&self, view: &mut Control) {
        if !self.is_shown() {
            return;
        }
        let to_view = to_view();
        let dot = |view: &mut Control, at: Point, size: f32, colour| {
            for (size, colour) in [(size + 2.0, Color::BLACK), (size, colour)] {
                let size = Vector2::splat(size);
                view.draw_rect(Rect2::new(to_view * vector(at) - size / 2.0, size), colour);
            }
        };
        for &line in self.lines {
            let outline = match &self.drag {
                Some((target, outline)) if target.line == line => outline.clone(),
                _ => self.outline(line),
            };
            for pair in outline.points.windows(2) {
                view.draw_line(to_view * vector(pair[0]), to_view * vector(pair[1]), LINE);
            }
            outline
                .points
                .iter()
                .for_each(|&at| dot(view, at, 6.0, LINE));
            for pool in &outline.pools {
                for (index, kind) in pool.indices().into_iter().zip([0, 1, 1, 0]) {
                    (outline.points.get(index)).inspect(|&&at| dot(view, at, 8.0, BOUNDS[kind]));
                }
            }
        }
        if let Some(target) = self.hover.filter(|_| self.drag.is_none()) {
            dot(
                view,
                target.at,
                if target.is_new { 5.0 } else { 11.0 },
                Color::ORANGE,
            );
        }
        if let Some(font) = view.get_theme_default_font() {
            let corner = Vector2::new(28.0, view.get_size().y - 24.0);
            view.draw_string_outline_ex(&font, corner, HELP)
                .size(6)
                .modulate(Color::BLACK)
                .done();
            view.draw_string(&font, corner, HELP);
        }
    }
}
