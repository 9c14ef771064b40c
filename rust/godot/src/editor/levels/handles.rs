//! Drags, adds and removes the points of the selected terrain.

use std::time::{Duration, Instant};

use bailiwick_core::content::level::outline::{self, Outline};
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
const REST: Duration = Duration::from_millis(150);
const LINE: Color = Color::from_rgb(1.0, 0.95, 0.8);
/// For the top of a bank, and for its foot.
const BOUNDS: [Color; 2] = [
    Color::from_rgb(0.3, 0.75, 1.0),
    Color::from_rgb(0.45, 0.95, 0.5),
];
const HELP: &str =
    "Drag a point. Click the line to add one, right-click to remove one. Esc cancels.";

/// What the mouse is over: a line, by its place in `lines`, and a point of it or the gap before that point.
#[derive(Clone, Copy)]
struct Target {
    line: usize,
    index: usize,
    is_new: bool,
    at: Point,
}

/// A point that is held, with each line as it was and as it would be if the point were let go.
struct Drag {
    target: Target,
    before: Vec<Outline>,
    after: Vec<Outline>,
    /// Repainting takes many frames, so it waits until the mouse has rested since this.
    moved_at: Option<Instant>,
}

pub struct Handles {
    terrain: Gd<Node2D>,
    lines: &'static [&'static str],
    hover: Option<Target>,
    drag: Option<Drag>,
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

    fn outlines(&self) -> Vec<Outline> {
        self.lines.iter().map(|line| self.outline(line)).collect()
    }

    fn properties(&self, outlines: &[Outline]) -> Vec<(&'static str, Variant)> {
        let origin = self.terrain.get_global_position();
        let mut changes = Vec::new();
        for (&line, outline) in self.lines.iter().zip(outlines) {
            let points = outline.points.iter().map(|&at| vector(at) - origin);
            changes.push((line, PackedVector2Array::from_iter(points).to_variant()));
            if !outline.pools.is_empty() {
                changes.push(("pool_bounds", describe_pools(&outline.pools).to_variant()));
            }
        }
        changes
    }

    /// Gives the terrain a shape, outside its history.
    fn show(&self, outlines: &[Outline]) {
        let mut terrain = self.terrain.clone();
        for (property, value) in self.properties(outlines) {
            terrain.set(property, &value);
        }
    }

    /// Call it every frame.
    pub fn show_when_still(&mut self) {
        let has_rested =
            |drag: &mut Drag| drag.moved_at.take_if(|at| at.elapsed() > REST).is_some();
        if self.is_shown() && self.drag.as_mut().is_some_and(has_rested) {
            self.drag.iter().for_each(|drag| self.show(&drag.after));
        }
    }

    /// The nearest point in reach, or else the nearest place on a line.
    fn target(&self, mouse: Vector2) -> Option<Target> {
        let view = to_view();
        let mut candidates = Vec::new();
        for (line, Outline { points, .. }) in self.outlines().into_iter().enumerate() {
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
            let cancelled = self.drag.take_if(|_| event.is_action_pressed("ui_cancel"));
            return cancelled.inspect(|drag| self.show(&drag.before)).is_some();
        };
        let button = event.clone().try_cast::<InputEventMouseButton>().ok();
        let button = button.map(|button| (button.get_button_index(), button.is_pressed()));
        if let Some(mut drag) = self.drag.take() {
            let Target {
                line,
                index,
                is_new,
                ..
            } = drag.target;
            match button {
                Some((MouseButton::LEFT, false)) => {
                    let action = if is_new {
                        "Add terrain point"
                    } else {
                        "Move terrain point"
                    };
                    self.show(&drag.before);
                    commit(&self.terrain, action, &self.properties(&drag.after));
                }
                Some((MouseButton::RIGHT, true)) => self.show(&drag.before),
                _ => {
                    outline::drag_among(&mut drag.after, line, index, pointed_at(&mouse));
                    drag.moved_at = Some(Instant::now());
                    self.drag = Some(drag);
                }
            }
            self.hover = None;
            return true;
        }
        self.hover = self.target(mouse.get_position());
        let Some(target) = self.hover else {
            return false;
        };
        let mut after = self.outlines();
        match button {
            Some((MouseButton::LEFT, true)) => {
                let before = after.clone();
                if target.is_new {
                    after[target.line].insert(target.index, target.at);
                }
                self.drag = Some(Drag {
                    target,
                    before,
                    after,
                    moved_at: None,
                });
            }
            Some((MouseButton::RIGHT, true)) if !target.is_new => {
                self.hover = None;
                match after[target.line].remove(target.index) {
                    Ok(()) => commit(
                        &self.terrain,
                        "Remove terrain point",
                        &self.properties(&after),
                    ),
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
        let outlines =
            (self.drag.as_ref()).map_or_else(|| self.outlines(), |drag| drag.after.clone());
        for outline in outlines {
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
