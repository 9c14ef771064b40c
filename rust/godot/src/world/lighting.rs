//! Darkness and light.
//!
//! A `Light2D` costs the whole area of everything it touches. Instead, the `CanvasModulate` and each
//! glow are drawn into a light map at a quarter of the resolution, which then multiplies the screen once.

use bailiwick_art::Picture;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::sub_viewport::UpdateMode;
use godot::classes::{CanvasModulate, Sprite2D, SubViewport, Texture2D};
use godot::prelude::*;

use crate::drawing::{Glow, set_uniform, texture, vector};
use crate::settings;

/// Screen pixels to each pixel of the light map.
const CELL: i32 = 4;
const FALLOFF_SIZE: u32 = 64;
const DUSK: Color = Color::from_rgb(0.93, 0.68, 0.6);

/// Lights a level. The colour of its `Darkness` node is the level's tint where no light falls.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Lighting {
    #[init(node = "LightMap")]
    map: OnReady<Gd<SubViewport>>,
    #[init(node = "LightMap/Darkness")]
    darkness: OnReady<Gd<CanvasModulate>>,
    #[init(node = "LightMap/Glows")]
    glows: OnReady<Gd<Glows>>,
    #[init(node = "Shade")]
    shade: OnReady<Gd<Sprite2D>>,
    night: Color,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Lighting {
    fn ready(&mut self) {
        // The editor lights a generated copy, and leaves the one that it saves alone.
        if crate::editor::is_open() && self.base().get_owner().is_some() {
            return;
        }
        self.night = self.darkness.get_color();
        let map = self.map.get_texture();
        self.shade.set_texture(map.as_ref());
    }
}

impl Lighting {
    /// The tint where no light falls: white by day, then dusk, then the level's own darkness.
    pub fn ambient(&self, game: &Game) -> Color {
        let share = f64::from(game.darkness()) * 2.0;
        if share < 1.0 {
            Color::WHITE.lerp(DUSK, share)
        } else {
            let gain = settings::current().light_gain();
            let night = (self.night * gain).clamp(Color::BLACK, Color::WHITE);
            DUSK.lerp(night, share - 1.0)
        }
    }

    pub fn light(&mut self, game: &Game, view: Rect, mut glows: Vec<Glow>) {
        let darkness = game.darkness();
        self.shade.set_visible(darkness > 0.0);
        if darkness == 0.0 {
            return self.map.set_update_mode(UpdateMode::DISABLED);
        }
        self.map.set_update_mode(UpdateMode::ALWAYS);
        let tint = self.ambient(game);
        self.darkness.set_color(tint);
        set_uniform(&self.shade, "ambient", Vector3::new(tint.r, tint.g, tint.b));
        // The map's pixels stay put in the level, so that light does not crawl as the camera moves.
        let corner = vector(Point::new(
            view.left.div_euclid(CELL) * CELL,
            view.top.div_euclid(CELL) * CELL,
        ));
        self.shade.set_position(corner);
        self.map.set_size(
            Vector2i::new(view.right - view.left, view.bottom - view.top) / CELL
                + Vector2i::splat(2),
        );
        // Each glow covers those before it, so the strongest, which is the lantern, goes last.
        glows.sort_by(|a, b| a.colour.a.total_cmp(&b.colour.a));
        glows.iter_mut().for_each(|glow| glow.colour.a *= darkness);
        self.glows.bind_mut().show(corner, glows);
    }
}

/// Draws the glows into the light map.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Glows {
    falloff: Option<Gd<Texture2D>>,
    corner: Vector2,
    glows: Vec<Glow>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Glows {
    fn draw(&mut self) {
        let mut canvas = self.to_gd().upcast::<Node2D>();
        let falloff = self.falloff.get_or_insert_with(falloff);
        for glow in &self.glows {
            let reach = Vector2::splat(glow.radius);
            let area = Rect2::new(
                (vector(glow.at) - reach - self.corner) / CELL as f32,
                reach * 2.0 / CELL as f32,
            );
            canvas
                .draw_texture_rect_ex(&*falloff, area, false)
                .modulate(glow.colour)
                .done();
        }
    }
}

impl Glows {
    fn show(&mut self, corner: Vector2, glows: Vec<Glow>) {
        if (corner, &glows) != (self.corner, &self.glows) {
            (self.corner, self.glows) = (corner, glows);
            self.base_mut().queue_redraw();
        }
    }
}

/// White, solid in the middle and fading smoothly to nothing at the rim.
fn falloff() -> Gd<Texture2D> {
    let half = FALLOFF_SIZE as f32 / 2.0;
    let pixel = |index: u32| {
        let distance = ((index % FALLOFF_SIZE) as f32 + 0.5 - half)
            .hypot((index / FALLOFF_SIZE) as f32 + 0.5 - half)
            / half;
        let strength = ((1.0 - distance) / 0.7).clamp(0.0, 1.0);
        [
            255,
            255,
            255,
            (strength * strength * (3.0 - 2.0 * strength) * 255.0) as u8,
        ]
    };
    texture(&Picture {
        width: FALLOFF_SIZE,
        height: FALLOFF_SIZE,
        rgba: (0..FALLOFF_SIZE * FALLOFF_SIZE).flat_map(pixel).collect(),
    })
}
