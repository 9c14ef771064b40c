//! A model that has a node only while it shows, so that a large area costs no more than a small one.

use godot::classes::{ArrayMesh, MeshInstance3D, ShaderMaterial};
use godot::prelude::*;

use super::meshes;

pub struct Prop {
    mesh: Option<Gd<ArrayMesh>>,
    parent: Gd<Node3D>,
    shown: Option<Shown>,
}

struct Shown {
    node: Gd<MeshInstance3D>,
    place: Transform3D,
    is_marked: bool,
}

impl Prop {
    pub fn new(parent: Gd<Node3D>, mesh: Option<Gd<ArrayMesh>>) -> Self {
        Self {
            mesh,
            parent,
            shown: None,
        }
    }

    /// Shows it somewhere, or not at all.
    pub fn put(&mut self, place: Option<Transform3D>) {
        let Some(place) = place else {
            return self.shown.take().into_iter().for_each(|it| it.node.free());
        };
        let shown = self.shown.get_or_insert_with(|| Shown {
            node: meshes::add(&mut self.parent, self.mesh.clone(), place).cast(),
            place,
            is_marked: false,
        });
        if std::mem::replace(&mut shown.place, place) != place {
            shown.node.set_transform(place);
        }
    }

    /// Has it wear another material, or its own again.
    pub fn mark(&mut self, material: Option<&Gd<ShaderMaterial>>) {
        if let Some(shown) = (self.shown.as_mut()).filter(|it| it.is_marked != material.is_some()) {
            shown.is_marked = material.is_some();
            shown.node.set_material_override(material);
        }
    }
}
