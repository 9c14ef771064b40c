//! From the art crate's buffers to the screen.

mod between;
mod cutout;
mod draw_list;
mod ground;
mod likeness;
mod panorama;
mod streams;
mod strokes;
mod textures;

use std::sync::LazyLock;

use bailiwick_art::atlas::Atlas;
use bailiwick_art::{Area, Picture, Rgb};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::image::Format;
use godot::classes::{AtlasTexture, CanvasItem, Image, ImageTexture, ShaderMaterial, Texture2D};
use godot::prelude::*;

pub use between::Between;
pub use draw_list::{DrawList, Figure, Glow, half_width};
pub use ground::{back_wall, paint_ground, paint_patch};
pub use likeness::{figure_of, picture_of};
pub use panorama::{opaque_rows, panorama};
pub use streams::{girth, splash};
pub use strokes::along;
use textures::atlas_texture;
pub use textures::{allow_for_lights, cutout_material};

/// Every sprite. They share one texture, so a whole level's sprites take a few draw calls.
pub static ATLAS: LazyLock<Atlas> = LazyLock::new(Atlas::build);

pub fn texture(picture: &Picture) -> Gd<Texture2D> {
    let (width, height) = picture.size();
    let image = Image::create_from_data(
        width,
        height,
        false,
        Format::RGBA8,
        &PackedByteArray::from(picture.rgba.as_slice()),
    );
    image
        .and_then(|image| ImageTexture::create_from_image(&image))
        .unwrap_or_else(ImageTexture::new_gd)
        .upcast()
}

/// The first frame of a sprite, for a menu.
pub fn icon(name: &str) -> Option<Gd<Texture2D>> {
    let mut icon = AtlasTexture::new_gd();
    icon.set_atlas(&atlas_texture());
    icon.set_region(region(*ATLAS.sprite(name)?.frames.first()?));
    Some(icon.upcast())
}

/// Sets a uniform of an item's shader.
pub fn set_uniform(item: &CanvasItem, name: &str, value: impl ToGodot) {
    if let Some(mut material) = item
        .get_material()
        .and_then(|material| material.try_cast::<ShaderMaterial>().ok())
    {
        material.set_shader_parameter(name, &value.to_variant());
    }
}

fn region(area: Area) -> Rect2 {
    rect2(Rect::at(
        Point::new(area.x, area.y),
        area.width as i32,
        area.height as i32,
    ))
}

pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

pub fn vector(point: Point) -> Vector2 {
    Vector2::new(point.x as f32, point.y as f32)
}

pub fn point(vector: Vector2) -> Point {
    Point::nearest(vector.x, vector.y)
}

pub fn rect2(rect: Rect) -> Rect2 {
    Rect2::from_position_end(
        vector(Point::new(rect.left, rect.top)),
        vector(Point::new(rect.right, rect.bottom)),
    )
}

/// A number from 0 to 1 that depends only on its arguments. For looks, never for rules.
pub fn scatter(index: i32, salt: i32) -> f32 {
    (bailiwick_art::dice::hash(index, salt, 0) >> 8) as f32 / (1 << 24) as f32
}
