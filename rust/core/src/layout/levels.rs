//! Builds the layouts of the surface and the caves, and checks them against `assets/`.

use super::pieces::{self, standing_place};
use super::scene::{self, SceneNode};
use super::{Basin, Layout, Point, PoolBounds, Profile, Solids, Spot, SpotKind, Surface};
use crate::content::{Cave, ContentError, Files, Pool, SURFACE_SCENE};

/// The nodes of one scene.
struct Level {
    file: String,
    nodes: Vec<SceneNode>,
}

impl Level {
    fn read(files: &Files, resource: &str) -> Result<Self, ContentError> {
        Ok(Self {
            file: scene::file_of(resource),
            nodes: scene::read(files, resource)?,
        })
    }

    fn all<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a SceneNode> {
        self.nodes.iter().filter(move |node| node.class == class)
    }

    fn one<'a>(&'a self, class: &'a str) -> Result<&'a SceneNode, ContentError> {
        self.all(class)
            .next()
            .ok_or_else(|| ContentError::new(&self.file, "", format!("has no {class} node")))
    }

    /// The node of a class for each id, in the order of the ids. Each must be placed exactly once.
    fn named<'a>(
        &'a self,
        class: &'a str,
        property: &str,
        ids: &[&str],
    ) -> Result<Vec<&'a SceneNode>, ContentError> {
        let mut placed = vec![None; ids.len()];
        for node in self.all(class) {
            let id: String = node.get(property, String::new())?;
            let Some(index) = ids.iter().position(|known| *known == id) else {
                return Err(node.error(
                    property,
                    format!("\"{id}\" is not in assets/; expected one of {ids:?}"),
                ));
            };
            if placed[index].replace(node).is_some() {
                return Err(node.error(property, format!("\"{id}\" is placed twice")));
            }
        }
        let missing = |id| {
            ContentError::new(
                &self.file,
                "",
                format!("has no {class} with the {property} \"{id}\""),
            )
        };
        placed
            .into_iter()
            .zip(ids)
            .map(|(node, id)| node.ok_or_else(|| missing(id)))
            .collect()
    }
}

fn profile(node: &SceneNode, property: &str) -> Result<Profile, ContentError> {
    node.require_upright()?;
    Profile::new(&node.points(property)?).map_err(|cause| node.error(property, cause))
}

pub(crate) fn read_surface(
    files: &Files,
    pools: &[Pool],
    caves: &[Cave],
) -> Result<Surface, ContentError> {
    let level = Level::read(files, SURFACE_SCENE)?;
    let terrain = level.one("Terrain")?;
    let ground = profile(terrain, "terrain_points")?;
    let basins = read_basins(terrain, &ground, pools.len())?;

    let mut layout = Layout::new(Solids::new(&ground, None));
    pieces::add(&mut layout, &level.nodes)?;
    let grounded = |node: &SceneNode| Point::new(node.at.x, ground.y(node.at.x));
    let start = level.one("Player")?;
    layout.spawn = crate::movement::standing_room(&layout.solids, grounded(start))
        .ok_or_else(|| start.error("position", "is off the terrain"))?;

    let mut place = |node: &SceneNode, kind| {
        layout.spots.push(Spot {
            at: grounded(node),
            kind,
        })
    };
    place(level.one("Shop")?, SpotKind::Shop);
    place(level.one("Tank")?, SpotKind::Tank);
    let (indices, ids): (Vec<usize>, Vec<&str>) = pools
        .iter()
        .enumerate()
        .filter(|(_, pool)| pool.depot.is_some())
        .map(|(index, pool)| (index, pool.id.as_str()))
        .unzip();
    for (node, pool) in level.named("Depot", "pool", &ids)?.into_iter().zip(indices) {
        place(node, SpotKind::Depot(pool));
    }
    let (kinds, ids): (Vec<SpotKind>, Vec<&str>) = (pools.iter().enumerate())
        .flat_map(|(index, pool)| {
            pool.finds
                .iter()
                .enumerate()
                .map(move |(nth, find)| (SpotKind::Find(index, nth), find.id.as_str()))
        })
        .unzip();
    for (node, kind) in level
        .named("BedFind", "find_id", &ids)?
        .into_iter()
        .zip(kinds)
    {
        place(node, kind);
    }
    for (index, cave) in caves.iter().enumerate() {
        let pool = pools
            .iter()
            .position(|pool| pool.id == cave.opens_at.pool)
            .unwrap_or_default();
        layout.spots.push(Spot {
            at: basins[pool].mouth(&ground, cave.opens_at.percent),
            kind: SpotKind::Mouth(index),
        });
    }
    Ok(Surface {
        layout,
        ground,
        basins,
    })
}

fn read_basins(
    terrain: &SceneNode,
    ground: &Profile,
    count: usize,
) -> Result<Vec<Basin>, ContentError> {
    let points = terrain.points("terrain_points")?;
    let bounds: Vec<PoolBounds> = terrain.get("pool_bounds", Vec::new())?;
    if bounds.len() != count {
        return Err(terrain.error(
            "pool_bounds",
            format!(
                "has {} pools, but assets/pools.json has {count}",
                bounds.len()
            ),
        ));
    }
    (bounds.into_iter().enumerate())
        .map(|(index, bounds)| {
            Basin::new(&points, ground, bounds)
                .map_err(|cause| terrain.error(&format!("pool_bounds[{index}]"), cause))
        })
        .collect()
}

pub(crate) fn read_cave(files: &Files, cave: &Cave) -> Result<Layout, ContentError> {
    let level = Level::read(files, &cave.scene)?;
    let terrain = level.one("CaveTerrain")?;
    let ceiling = profile(terrain, "cave_ceiling_points")?;
    let mut layout = Layout::new(Solids::new(
        &profile(terrain, "cave_terrain_points")?,
        Some(&ceiling),
    ));
    pieces::add(&mut layout, &level.nodes)?;
    layout.spawn = standing_place(&layout, level.one("Player")?)?;

    let loot_ids: Vec<&str> = cave.loot.iter().map(|loot| loot.id.as_str()).collect();
    let lore_ids: Vec<&str> = cave.lore.iter().map(String::as_str).collect();
    let loot = level
        .named("LootNode", "loot_id", &loot_ids)?
        .into_iter()
        .zip((0..).map(SpotKind::Loot));
    let lore = level
        .named("LoreWall", "lore_id", &lore_ids)?
        .into_iter()
        .zip((0..).map(SpotKind::Lore));
    let stairs = level.all("Stair").map(|node| (node, SpotKind::Stair));
    for (node, kind) in loot
        .chain(lore)
        .chain(stairs)
        .chain([(level.one("CaveExit")?, SpotKind::Exit)])
    {
        layout.spots.push(Spot {
            at: standing_place(&layout, node)?,
            kind,
        });
    }
    Ok(layout)
}
