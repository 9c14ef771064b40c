//! The textures that every scene draws from.

use std::collections::HashMap;

use godot::classes::Texture2D;
use godot::prelude::*;

use super::likeness::Likeness;
use super::{ATLAS, texture};

/// Keeps them for as long as the engine is there to take them back.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickTextures)]
struct Textures {
    atlas: Option<Gd<Texture2D>>,
    /// By path. One that failed to load is not tried again.
    likenesses: HashMap<String, Option<Likeness>>,
    base: Base<Object>,
}

pub fn atlas_texture() -> Gd<Texture2D> {
    let mut textures = Textures::singleton();
    let atlas = &mut textures.bind_mut().atlas;
    atlas.get_or_insert_with(|| texture(&ATLAS.picture)).clone()
}

pub fn likeness(path: &str) -> Option<Likeness> {
    let mut textures = Textures::singleton();
    let all = &mut textures.bind_mut().likenesses;
    (all.entry(path.to_owned())
        .or_insert_with(|| Likeness::load(path)))
    .clone()
}
