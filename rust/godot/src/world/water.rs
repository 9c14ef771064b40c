//! A body of water: it tints what is in it, mirrors what is above it, and ripples where it is touched.

use bailiwick_core::geometry::Rect;
use godot::classes::{Shader, ShaderMaterial};
use godot::prelude::*;

use super::Now;
use crate::drawing::{rect2, set_uniform};

/// In front of the player and behind the ground, which trims it to the shape of its basin.
const Z_INDEX: i32 = 3;
/// Room above the waterline for the crests of waves.
const CREST: i32 = 3;
/// As many as the shader has room for.
const RIPPLES: usize = 3;
const RIPPLE_SECONDS: f32 = 0.45;

#[derive(GodotClass)]
#[class(init, tool, internal, base = Node2D)]
pub struct Water {
    area: Rect,
    /// Each is an x and the time at which it started.
    #[init(val = [Vector2::new(0.0, -100.0); RIPPLES])]
    ripples: [Vector2; RIPPLES],
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Water {
    fn draw(&mut self) {
        let area = rect2(Rect {
            top: self.area.top - CREST,
            ..self.area
        });
        let origin = self.base().get_global_position().round();
        if self.area.top < self.area.bottom {
            self.base_mut()
                .draw_rect(Rect2::new(area.position - origin, area.size), Color::WHITE);
        }
    }
}

impl Water {
    pub fn new(shallow: Color, deep: Color) -> Gd<Self> {
        let mut material = ShaderMaterial::new_gd();
        material.set_shader(&load::<Shader>("res://shaders/water.gdshader"));
        material.set_shader_parameter("shallow", &shallow.to_variant());
        material.set_shader_parameter("deep", &deep.to_variant());
        let mut water = Self::new_alloc();
        water.set_material(&material);
        water.set_z_index(Z_INDEX);
        water
    }

    /// Fills an area of the level.
    pub fn fill(&mut self, area: Rect, now: &Now<'_>) {
        if std::mem::replace(&mut self.area, area) != area {
            set_uniform(&self.base(), "waterline", area.top as f32);
            self.base_mut().queue_redraw();
        }
        set_uniform(&self.base(), "clock", now.clock);
        let Some(game) = now.game else { return };
        let body = game.state().body;
        let touches = (area.left..area.right).contains(&body.feet.x)
            && (-8..24).contains(&(body.feet.y - area.top));
        let stirs =
            body.velocity[0].abs() + body.velocity[1].abs() > 30.0 || game.surface().is_bailing();
        if touches && stirs && now.clock - self.ripples[0].y > RIPPLE_SECONDS {
            self.ripples.rotate_right(1);
            self.ripples[0] = Vector2::new(body.feet.x as f32, now.clock);
            set_uniform(
                &self.base(),
                "ripples",
                PackedVector2Array::from(self.ripples),
            );
        }
    }
}
