//! The textures that every scene draws from.

use godot::classes::Texture2D;
use godot::prelude::*;

use super::{ATLAS, texture};

/// Keeps them for as long as the engine is there to take them back.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickTextures)]
struct Textures {
    atlas: Option<Gd<Texture2D>>,
    base: Base<Object>,
}

pub fn atlas_texture() -> Gd<Texture2D> {
    let mut textures = Textures::singleton();
    let atlas = &mut textures.bind_mut().atlas;
    atlas.get_or_insert_with(|| texture(&ATLAS.picture)).clone()
}
