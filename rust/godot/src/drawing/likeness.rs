//! How an enemy, a person or a supply looks: a built-in sprite, or a designer's PNG.

use bailiwick_art::Picture;
use godot::classes::image::{Format, Interpolation};
use godot::classes::{ResourceLoader, Texture2D};
use godot::prelude::*;

use super::{ATLAS, Figure, texture, textures};

/// A larger picture is shrunk to this many pixels each way, which is what a tile has room for.
const LARGEST: i32 = 32;
/// Stands in for a picture that is missing, which `check` names.
const STRANGER: &str = "person/stranger";

/// A PNG, as the map and the 3D view need it.
#[derive(Clone)]
pub struct Likeness {
    texture: Gd<Texture2D>,
    picture: Picture,
}

impl Likeness {
    /// Through the resource loader, because an exported pack holds only the imported picture.
    pub fn load(path: &str) -> Option<Self> {
        let loaded = ResourceLoader::singleton()
            .exists(path)
            .then(|| try_load::<Texture2D>(path));
        let Some(Ok(loaded)) = loaded else {
            godot_warn!("{path} is not a picture that Godot has imported");
            return None;
        };
        let mut image = loaded.get_image()?.duplicate_resource();
        image.decompress();
        image.clear_mipmaps();
        image.convert(Format::RGBA8);
        let longest = image.get_width().max(image.get_height());
        if longest > LARGEST {
            let [width, height] = image
                .get_size()
                .to_array()
                .map(|side| (side * LARGEST / longest).max(1));
            (image
                .resize_ex(width, height)
                .interpolation(Interpolation::TRILINEAR))
            .done();
        }
        let mut picture = Picture::new(image.get_width() as u32, image.get_height() as u32);
        picture.rgba = image.get_data().to_vec();
        // A model has a block for each pixel, or none.
        for alpha in picture.rgba.iter_mut().skip(3).step_by(4) {
            *alpha = if *alpha < 128 { 0 } else { 255 };
        }
        let texture = texture(&picture);
        Some(Self { texture, picture })
    }
}

fn own(name: &str) -> Option<Likeness> {
    name.starts_with("res://")
        .then(|| textures::likeness(name))?
}

fn built_in(name: &str) -> &str {
    ATLAS.sprite(name).map_or(STRANGER, |_| name)
}

/// For drawing flat.
pub fn figure_of(name: &str) -> Figure {
    match own(name) {
        Some(own) => Figure::own(&Some(own.texture)),
        None => Figure::new(built_in(name)),
    }
}

/// The first frame, for making solid.
pub fn picture_of(name: &str) -> Option<Picture> {
    let first_frame = || {
        Some(
            ATLAS
                .picture
                .cropped(ATLAS.sprite(built_in(name))?.frames[0]),
        )
    };
    own(name).map(|own| own.picture).or_else(first_frame)
}
