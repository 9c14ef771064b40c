//! Draws only the parts of an area's scenery that no wall hides. Without a GPU the rest would cost the most.

use std::collections::{BTreeMap, BTreeSet};

use bailiwick_core::content::underworks::area::Area;
use bailiwick_core::content::underworks::tileset::{Behavior, Look};
use bailiwick_core::geometry::grid::{Direction, Tile};
use godot::classes::{ArrayMesh, MeshInstance3D};
use godot::prelude::*;

use super::meshes::{self, standing};

/// The side of the squares that are drawn or left out as one, in tiles.
const SIDE: i32 = 4;
/// A cistern is seen whole, so small squares would only add draw calls.
const SIDE_IN_A_CISTERN: i32 = 9;

/// A square's column and row.
pub type Chunk = (i32, i32);

pub fn chunk_of(area: &Area, tile: Tile) -> Chunk {
    let side = area.cistern.as_ref().map_or(SIDE, |_| SIDE_IN_A_CISTERN);
    (tile.x / side, tile.y / side)
}

#[derive(Default)]
pub struct Chunks {
    meshes: BTreeMap<Chunk, Gd<ArrayMesh>>,
    /// As many as have been in sight at once.
    nodes: Vec<Gd<MeshInstance3D>>,
    seen_from: Vec<Tile>,
    in_sight: BTreeSet<Tile>,
}

impl Chunks {
    pub fn new(meshes: BTreeMap<Chunk, Gd<ArrayMesh>>) -> Self {
        Self {
            meshes,
            ..Self::default()
        }
    }

    /// Whether what stands on a tile may show. It may reach into the next, as a lever in a wall does.
    pub fn may_show(&self, tile: Tile) -> bool {
        let beside = Direction::ALL.map(|way| tile.step(way));
        (beside.iter().chain([&tile])).any(|it| self.in_sight.contains(it))
    }

    pub fn follow(&mut self, area: &Area, eye: Vector3, parent: &mut Gd<Node3D>) {
        let around = |it: f32| [it.floor() as i32, it.ceil() as i32];
        let tiles = around(eye.x).map(|x| around(eye.z).map(|y| Tile::new(x, y)));
        if self.seen_from == tiles.as_flattened() {
            return;
        }
        self.seen_from = tiles.concat();
        let in_sight = (self.seen_from.iter()).flat_map(|&from| in_sight(area, from));
        self.in_sight = in_sight.collect();
        let chunks = BTreeSet::from_iter(self.in_sight.iter().map(|&tile| chunk_of(area, tile)));
        let wanted = Vec::from_iter(chunks.iter().filter_map(|it| self.meshes.get(it)));
        while self.nodes.len() < wanted.len() {
            let node = meshes::add(parent, None, standing(Default::default()));
            self.nodes.push(node.cast());
        }
        for (index, node) in self.nodes.iter_mut().enumerate() {
            node.set_mesh(wanted.get(index).copied());
        }
    }
}

fn in_sight(area: &Area, from: Tile) -> Vec<Tile> {
    // A cistern's walls have culverts under them.
    let is_open = |tile| area.cistern.is_some() || area.square(tile).terrain.look != Look::Wall;
    if !is_open(from) && area.behavior(from) == Behavior::Wall {
        return Vec::new();
    }
    area.squares.maybe_in_sight(from, |tile, _| is_open(tile))
}
