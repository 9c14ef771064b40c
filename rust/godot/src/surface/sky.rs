//! The sky through the day, and the layers of swamp in front of it.

use bailiwick_art::palette::{STEEL, WHITE};
use bailiwick_art::{Picture, backdrop};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Polygon2D;
use godot::prelude::*;

use crate::drawing::{
    DrawList, Figure, colour, cutout_material, opaque_rows, panorama, scatter, vector,
};
use crate::world::{Now, Pace, Piece, draw_piece, piece_node, regrow};

/// For the clouds and each layer: its share of the camera's movement, and how far above the horizon it ends.
const LAYERS: [(f32, i32); 5] = [(0.03, 150), (0.06, 14), (0.2, 8), (0.38, 2), (0.62, 0)];
const CLOUD_DRIFT: f32 = 2.0;
/// The height over the horizon at which the sky reaches its middle colour, and the height of each band.
const GRADIENT: (f32, i32) = (150.0, 8);
const STARS: i32 = 44;
/// Wide enough for any window, and for the whole surface in the editor.
const PANORAMA_WIDTH: i32 = 4480;

struct Layer {
    node: Gd<Polygon2D>,
    share: f32,
    /// How often its picture repeats.
    width: i32,
    /// How far above the horizon it starts.
    top: i32,
}

/// The sky and the distance. Its position's y is the horizon.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct SkyBackdrop {
    layers: Vec<Layer>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for SkyBackdrop {
    fn ready(&mut self) {
        let mut holder = regrow(&mut self.base_mut());
        self.layers.clear();
        let pictures: Vec<Picture> = std::iter::once(backdrop::clouds(1))
            .chain(backdrop::layers(1))
            .collect();
        // From the nearest back, each layer needs drawing only down to where a nearer one turns opaque.
        let mut covered = 0;
        for (picture, (share, lift)) in pictures.iter().zip(LAYERS).rev() {
            let (width, height) = picture.size();
            let node = panorama(picture, PANORAMA_WIDTH, height - (covered - lift).max(0));
            covered = covered.max(lift + opaque_rows(picture));
            holder.add_child(&node);
            holder.move_child(&node, 0);
            self.layers.push(Layer {
                node,
                share,
                width,
                top: lift + height,
            });
        }
        let mut gradient = SkyGradient::new_alloc();
        gradient.set_material(&cutout_material());
        gradient.set_position(self.base().get_global_position());
        gradient.set_z_index(-1);
        holder.add_child(&gradient);
    }

    fn draw(&mut self) {
        draw_piece(self);
    }
}

#[godot_dyn]
impl Piece for SkyBackdrop {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let (horizon, view, time) = (now.at.y, sky_in_view(now), now.time_of_day());
        draw_lights(now, view, time, list);
        let haze = haze(time, now.ambient);
        for layer in &mut self.layers {
            layer.node.set_modulate(haze);
            let drift = if layer.share == LAYERS[0].0 {
                now.clock * CLOUD_DRIFT
            } else {
                0.0
            };
            let scroll = ((view.left as f32 * layer.share + drift) as i32).rem_euclid(layer.width);
            layer
                .node
                .set_position(vector(Point::new(view.left - scroll, horizon - layer.top)));
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// The bands of the sky, apart from the sun and the stars so that they can use a cheaper shader.
#[derive(GodotClass)]
#[class(init, tool, internal, base = Node2D)]
struct SkyGradient {
    base: Base<Node2D>,
}

piece_node!(SkyGradient);

#[godot_dyn]
impl Piece for SkyGradient {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        draw_gradient(now, sky_in_view(now), now.time_of_day(), list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

fn sky_in_view(now: &Now<'_>) -> Rect {
    match now.game {
        Some(_) => now.view,
        None => Rect::at(Point::new(0, now.at.y - 300), PANORAMA_WIDTH, 300),
    }
}

/// Tints the distance with the colour of the low sky, so that it reddens at dusk along with it.
pub(super) fn haze(time: f32, ambient: Color) -> Color {
    let [now, noon] = [time, 0.5].map(|time| colour(backdrop::sky_colours(time)[2]));
    let shift = |now: f32, noon: f32, ambient: f32| (now / noon / ambient).clamp(0.6, 1.0);
    Color::from_rgb(
        shift(now.r, noon.r, ambient.r),
        shift(now.g, noon.g, ambient.g),
        shift(now.b, noon.b, ambient.b),
    )
}

fn draw_gradient(now: &Now<'_>, view: Rect, time: f32, list: &mut DrawList) {
    let (horizon, ambient) = (now.at.y, now.ambient);
    let overcast = now.game.map_or(0.0, |game| {
        game.clock().rain() * (1.0 - game.darkness()) * 0.6
    });
    let [zenith, middle, low] = backdrop::sky_colours(time).map(|sky| sky.mix(STEEL, overcast));
    // The hills hide the lowest of the sky.
    for top in
        (view.top.div_euclid(GRADIENT.1) * GRADIENT.1..horizon - 40).step_by(GRADIENT.1 as usize)
    {
        let height = (horizon - top) as f32;
        let share = (height - GRADIENT.0) / 90.0;
        let sky = colour(if share < 0.0 {
            middle.mix(low, (-share).min(1.0))
        } else {
            middle.mix(zenith, share.min(1.0))
        });
        // The light map darkens the whole screen, so the sky is brightened by as much beforehand.
        let lifted = |sky: f32, ambient: f32| ((sky / ambient).min(1.0) * 255.0).round() / 255.0;
        let band = Color::from_rgb(
            lifted(sky.r, ambient.r),
            lifted(sky.g, ambient.g),
            lifted(sky.b, ambient.b),
        );
        list.fill(
            Rect {
                top,
                bottom: top + GRADIENT.1,
                ..view
            },
            band,
        );
    }
}

fn draw_lights(now: &Now<'_>, view: Rect, time: f32, list: &mut DrawList) {
    let (width, horizon) = ((view.right - view.left) as f32, now.at.y);
    let darkness = now.darkness();
    for star in (0..STARS).filter(|_| darkness > 0.5) {
        let at = Point::new(
            view.left + (scatter(star, 0) * width) as i32,
            horizon - 120 - (scatter(star, 1) * 190.0) as i32,
        );
        let twinkle = if scatter(star, (now.clock * 2.0) as i32) < 0.1 {
            0.4
        } else {
            1.0
        };
        list.dot(
            at,
            1 + i32::from(star % 7 == 0),
            colour(WHITE).with_alpha(twinkle * (darkness * 8.0 - 4.0).round() / 4.0),
        );
    }
    // Each crosses the sky in a little over half a day, so that both are low at dawn and dusk.
    for (name, highest_at) in [("sun", 0.5), ("moon", 0.0)] {
        let along = ((time - highest_at + 0.5).rem_euclid(1.0) - 0.5) / 0.32;
        if along.abs() < 1.0 {
            let at = Point::new(
                view.left + (width * (0.5 + along * 0.46)) as i32,
                horizon - 60 - ((1.0 - along * along) * 108.0) as i32,
            );
            list.put(Figure::new(name).glowing(false), at);
            list.glow(at, 30.0, Color::from_rgba(0.95, 0.95, 1.0, 0.9));
        }
    }
}
