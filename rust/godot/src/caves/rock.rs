//! Rock of any shape, and the false walls that hide secrets.

use bailiwick_art::ground::GroundStyle;
use bailiwick_core::geometry::{Point, Rect, Solids};
use godot::classes::notify::CanvasItemNotification;
use godot::classes::rendering_server::CanvasItemTextureRepeat;
use godot::classes::{Engine, IPolygon2D, Polygon2D, RenderingServer};
use godot::prelude::*;

use super::terrain::{CaveTerrain, ROCK_Z};
use crate::drawing::{DrawList, paint_patch, point, scatter};
use crate::world::{Now, Pace, Piece, approach, root_of_level};

/// Rock is shaded this far in from its edges, so a false wall changes how that much around it looks.
const SHADING: i32 = 48;
const REVEAL_SECONDS: f32 = 0.25;

/// A lump of rock. Put it anywhere in a cave, and shape it with the polygon tools.
#[derive(GodotClass)]
#[class(init, tool, base = Polygon2D)]
pub struct Rock {
    /// A false wall looks solid but can be walked through, and fades while the player is inside it.
    #[export]
    pub false_wall: bool,
    cover: Option<(Gd<Polygon2D>, Rect)>,
    opacity: Option<f32>,
    base: Base<Polygon2D>,
}

#[godot_api]
impl IPolygon2D for Rock {
    fn ready(&mut self) {
        self.show_texture();
        self.base_mut()
            .set_notify_transform(Engine::singleton().is_editor_hint());
    }

    fn on_notification(&mut self, what: CanvasItemNotification) {
        use CanvasItemNotification::{DRAW, EXIT_TREE, TRANSFORM_CHANGED};
        if what == DRAW {
            self.show_texture();
        }
        if matches!(what, DRAW | EXIT_TREE | TRANSFORM_CHANGED)
            && Engine::singleton().is_editor_hint()
            && let Some(mut terrain) = self.terrain()
        {
            terrain.call_deferred("rebuild_soon", &[]);
        }
    }

    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        self.base_mut().queue_redraw();
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings_of(self.base().instance_id())
    }
}

impl Rock {
    /// The terrain paints it, and the polygon itself shows over that only if it has a texture. Set
    /// on the server, this is not saved with the scene.
    fn show_texture(&self) {
        let (mut server, item) = (RenderingServer::singleton(), self.base().get_canvas_item());
        let shown = self
            .base()
            .get_texture()
            .map_or(f32::from(self.terrain().is_none()), |_| {
                self.opacity.unwrap_or(1.0)
            });
        server
            .canvas_item_set_self_modulate(item, self.base().get_self_modulate().with_alpha(shown));
        if shown > 0.0 {
            server.canvas_item_set_z_index(item, ROCK_Z + 1);
            server.canvas_item_set_default_texture_repeat(item, CanvasItemTextureRepeat::ENABLED);
        }
    }

    /// What paints it. In a scene of its own there is none.
    fn terrain(&self) -> Option<Gd<CaveTerrain>> {
        let level = root_of_level(&self.base())?;
        level
            .get_children()
            .iter_shared()
            .find_map(|it| it.try_cast().ok())
    }

    /// Its outline in the level.
    pub fn corners(&self) -> Vec<Point> {
        let placing = self
            .base()
            .get_global_transform()
            .translated_local(self.base().get_offset());
        let corners = self.base().get_polygon();
        Vec::from_iter(
            corners
                .as_slice()
                .iter()
                .map(|&corner| point(placing * corner)),
        )
    }

    /// A picture of the rock around here as it would be if this false wall were solid.
    pub fn disguise(&mut self, solids: &Solids, style: GroundStyle) -> Gd<Polygon2D> {
        let corners = self.corners();
        let hidden = Rect::around(&corners);
        let mut filled = solids.clone();
        filled.add_polygon(&corners);
        let mut cover = paint_patch(&filled, hidden.grown(SHADING), style, 0);
        // It fades, which a cutout cannot.
        cover.set_material(Gd::null_arg());
        if Engine::singleton().is_editor_hint() {
            cover.set_modulate(Color::WHITE.with_alpha(0.5));
        }
        self.cover = Some((cover.clone(), hidden));
        cover
    }
}

#[godot_dyn]
impl Piece for Rock {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some((cover, hidden)) = &mut self.cover else {
            return;
        };
        let inside = now
            .player()
            .is_some_and(|feet| hidden.grown(4).contains(feet.offset(0, -8)));
        let opacity = approach(
            &mut self.opacity,
            f32::from(!inside),
            now.delta / REVEAL_SECONDS,
        );
        cover.set_modulate(Color::WHITE.with_alpha(opacity));
        // A faint, uneven glimmer is the only hint.
        let glimmer = 0.25 + scatter((now.clock * 5.0) as i32, 0) * 0.1;
        list.glow(
            Point::new(hidden.left.midpoint(hidden.right), hidden.bottom - 14),
            60.0,
            Color::from_rgba(1.0, 0.85, 0.5, glimmer),
        );
        self.show_texture();
    }

    fn pace(&self) -> Pace {
        if self.false_wall {
            Pace::Lively(240)
        } else {
            Pace::Calm(0)
        }
    }
}
