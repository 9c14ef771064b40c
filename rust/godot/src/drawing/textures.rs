//! The textures that every scene draws from.

use std::collections::HashMap;

use bailiwick_art::ground::{self, GroundStyle};
use godot::classes::{Shader, ShaderMaterial, Texture2D};
use godot::prelude::*;

use super::likeness::Likeness;
use super::{ATLAS, texture};

/// Keeps them for as long as the engine is there to take them back.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickTextures)]
struct Textures {
    atlas: Option<Gd<Texture2D>>,
    cutout: Option<Gd<ShaderMaterial>>,
    /// The latest far wall, which every pool of a level shares.
    wall: Option<(GroundStyle, Gd<Texture2D>)>,
    /// By path. One that failed to load is not tried again.
    likenesses: HashMap<String, Option<Likeness>>,
    base: Base<Object>,
}

pub fn atlas_texture() -> Gd<Texture2D> {
    let mut textures = Textures::singleton();
    let atlas = &mut textures.bind_mut().atlas;
    atlas.get_or_insert_with(|| texture(&ATLAS.picture)).clone()
}

pub fn wall_texture(style: GroundStyle) -> Gd<Texture2D> {
    let mut textures = Textures::singleton();
    let wall = &mut textures.bind_mut().wall;
    wall.take_if(|(latest, _)| *latest != style);
    let paint = || (style, texture(&ground::back_wall(style)));
    wall.get_or_insert_with(paint).1.clone()
}

/// For large pictures with no half-clear pixels.
pub fn cutout_material() -> Gd<ShaderMaterial> {
    let make = || {
        let mut material = ShaderMaterial::new_gd();
        material.set_shader(&load::<Shader>("res://shaders/cutout.gdshader"));
        material
    };
    let mut textures = Textures::singleton();
    textures.bind_mut().cutout.get_or_insert_with(make).clone()
}

/// That shader ignores the engine's own lights, so a designer who adds one gets the default shader.
pub fn allow_for_lights(node: &Gd<Node>) {
    if node.is_class("Light2D") {
        cutout_material().set_shader(Gd::null_arg());
    }
}

pub fn likeness(path: &str) -> Option<Likeness> {
    let mut textures = Textures::singleton();
    let all = &mut textures.bind_mut().likenesses;
    (all.entry(path.to_owned())
        .or_insert_with(|| Likeness::load(path)))
    .clone()
}
