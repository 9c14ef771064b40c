//! Turns the art crate's models into meshes. One world unit is one tile, and eye level is y = 0.

use bailiwick_art::underworks::{Model, TILE, Vertex};
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::classes::{ArrayMesh, MeshInstance3D, ShaderMaterial};
use godot::prelude::*;

/// The size of a texel.
pub const TEXEL: f32 = 1.0 / TILE as f32;
const FLOOR: f32 = -0.5;

/// The middle of a tile's floor.
pub fn floor_of(tile: Tile) -> Vector3 {
    Vector3::new(tile.x as f32, FLOOR, tile.y as f32)
}

/// The angle about the vertical that turns a model's front towards `direction`.
pub fn yaw(direction: Direction) -> f32 {
    -std::f32::consts::FRAC_PI_2 * direction as i32 as f32
}

/// Where a model stands when it is on a tile and faces some way.
pub fn standing(pose: Pose) -> Transform3D {
    Transform3D::new(
        Basis::from_axis_angle(Vector3::UP, yaw(pose.facing)),
        floor_of(pose.tile),
    )
}

/// Adds `part` to a model of a whole area, `rise` texels above the floor.
pub fn lay(whole: &mut Model, part: &Model, pose: Pose, rise: i32) {
    let offset = [pose.tile.x * TILE, rise, pose.tile.y * TILE].map(|texels| texels as f32);
    whole.place(part, pose.facing as usize, offset);
}

/// A mesh of the model, with the colour that `tint` gives each vertex. `None` if it is empty.
pub fn mesh(
    model: &Model,
    material: &Gd<ShaderMaterial>,
    tint: impl Fn(&Vertex) -> Color,
) -> Option<Gd<ArrayMesh>> {
    model.quads.first()?;
    fn packed<T: godot::meta::PackedElement>(
        model: &Model,
        part: impl Fn(&Vertex) -> T,
    ) -> Variant {
        PackedArray::from(Vec::from_iter(model.quads.as_flattened().iter().map(part))).to_variant()
    }
    let triangles = (0..model.quads.len() as i32)
        .flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
    let mut arrays = VarArray::new();
    arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
    for (slot, values) in [
        (
            ArrayType::VERTEX,
            packed(model, |vertex| Vector3::from_array(vertex.position) * TEXEL),
        ),
        (
            ArrayType::NORMAL,
            packed(model, |vertex| Vector3::from_array(vertex.normal)),
        ),
        (
            ArrayType::TEX_UV,
            packed(model, |vertex| Vector2::from_array(vertex.uv)),
        ),
        (ArrayType::COLOR, packed(model, tint)),
        (
            ArrayType::INDEX,
            PackedInt32Array::from(Vec::from_iter(triangles)).to_variant(),
        ),
    ] {
        arrays.set(slot.ord() as usize, &values);
    }
    let mut mesh = ArrayMesh::new_gd();
    mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
    mesh.surface_set_material(0, material);
    Some(mesh)
}

/// Adds a node that shows `mesh` to `parent`.
pub fn add(
    parent: &mut Gd<Node3D>,
    mesh: Option<Gd<ArrayMesh>>,
    transform: Transform3D,
) -> Gd<Node3D> {
    let mut node = MeshInstance3D::new_alloc();
    node.set_mesh(mesh.as_ref());
    node.set_transform(transform);
    parent.add_child(&node);
    node.upcast()
}
