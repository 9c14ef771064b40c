//! Builds the layouts of the surface and the caves, and checks them against `assets/`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::document::{Documents, file_of};
use super::pieces::{self, FIND_SPRITE, standing_place};
use super::scene::{Scene, SceneNode};
use super::scene_text::Section;
use super::{Basin, BedFind, FindKind, Layout, PieceKind, PoolBounds, Spot, SpotKind, Surface};
use crate::content::{Cave, ContentError, Files, POOLS, Pool, SURFACE_SCENE, Ware};
use crate::geometry::{Point, Profile, Solids};

/// The nodes of one scene. Reading carries on past a fault, so that the editor can show them all.
pub(crate) struct Level<'f> {
    pub file: String,
    pub scene: Scene,
    pub documents: Documents<'f>,
    /// These stop the game from loading.
    pub faults: RefCell<Vec<ContentError>>,
    /// These are only for the designer.
    pub warnings: RefCell<Vec<ContentError>>,
}

pub(crate) fn read_surface(
    files: &Files,
    pools: &[Pool],
    caves: &[Cave],
) -> Result<Surface, ContentError> {
    let level = Level::read(files, SURFACE_SCENE)?;
    level.unless_faulty(level.surface(pools, caves))
}

/// Also adds to the cave, and to the English `words`, what was written in the inspector.
pub(crate) fn read_cave(
    files: &Files,
    cave: &mut Cave,
    wares: &[Ware],
    words: &mut BTreeMap<String, String>,
) -> Result<Layout, ContentError> {
    let mut level = Level::read(files, &cave.scene)?;
    level.describe(cave, wares, words);
    level.unless_faulty(level.cave(cave))
}

impl<'f> Level<'f> {
    pub fn read(files: &'f Files, resource: &str) -> Result<Self, ContentError> {
        let documents = Documents::new(files);
        Ok(Self {
            file: file_of(resource),
            scene: Scene::read(&documents, resource)?,
            documents,
            faults: RefCell::default(),
            warnings: RefCell::default(),
        })
    }

    /// The resource in one of a node's properties.
    pub fn resource(&self, node: &SceneNode, property: &str) -> Result<Rc<Section>, ContentError> {
        let reference = node.properties.get(property).unwrap_or_default();
        (self.documents.resource(reference)).map_err(|cause| node.error(property, cause))
    }

    pub fn warn_of(&self, result: Result<(), ContentError>) {
        self.warnings.borrow_mut().extend(result.err());
    }

    /// Keeps a fault for later.
    pub fn note<T>(&self, result: Result<T, ContentError>) -> Option<T> {
        result.map_err(|fault| self.blame(fault)).ok()
    }

    pub fn blame(&self, fault: ContentError) {
        self.faults.borrow_mut().push(fault);
    }

    /// Blames whichever of a node and the groups that hold it is turned or scaled.
    pub fn require_upright(&self, node: &SceneNode) {
        let cause = "this piece cannot be turned or scaled, only flipped left to right; \
                     use its own size properties";
        if node.transform.facing().is_none() {
            let mut culprits = self
                .scene
                .lineage(node)
                .filter_map(|it| it.distortion(cause));
            self.blame(
                culprits
                    .next()
                    .unwrap_or_else(|| node.error("scale", cause)),
            );
        }
    }

    fn unless_faulty<T>(&self, read: Result<T, ContentError>) -> Result<T, ContentError> {
        self.faults.take().into_iter().next().map_or(read, Err)
    }

    pub fn all(&self, class: impl Into<&'static str>) -> impl Iterator<Item = &SceneNode> {
        let class = class.into();
        self.scene
            .nodes
            .iter()
            .filter(move |node| node.class == class)
    }

    pub fn one(&self, class: impl Into<&'static str>) -> Result<&SceneNode, ContentError> {
        let class = class.into();
        self.all(class)
            .next()
            .ok_or_else(|| ContentError::new(&self.file, "", format!("has no {class} node")))
    }

    /// The node of a class for each id, in the order of the ids. None may be placed twice.
    pub fn named<'a>(
        &'a self,
        piece: PieceKind,
        property: &str,
        ids: &[&str],
    ) -> Vec<Option<&'a SceneNode>> {
        let mut placed = vec![None; ids.len()];
        for node in self.all(piece) {
            let Some(id) = self.note(node.get(property, String::new())) else {
                continue;
            };
            let cause = match ids.iter().position(|known| *known == id) {
                None => format!("\"{id}\" is not in assets/; expected one of {ids:?}"),
                Some(index) if placed[index].replace(node).is_some() => {
                    format!("\"{id}\" is placed twice")
                }
                Some(_) => continue,
            };
            self.blame(node.error(property, cause));
        }
        placed
    }

    /// Pairs the node of each id with the kind of spot that it is. Each must be placed exactly once.
    fn each_placed<'a, 'i>(
        &'a self,
        piece: PieceKind,
        property: &str,
        wanted: impl Iterator<Item = (&'i String, SpotKind)>,
    ) -> Vec<(&'a SceneNode, SpotKind)> {
        let (ids, kinds): (Vec<&str>, Vec<_>) =
            wanted.map(|(id, kind)| (id.as_str(), kind)).unzip();
        let require = |((node, id), kind): ((Option<&'a SceneNode>, _), _)| {
            let cause = format!("has no {} with the {property} \"{id}\"", piece.class());
            let node = node.ok_or_else(|| ContentError::new(&self.file, "", cause));
            Some((self.note(node)?, kind))
        };
        let placed = self.named(piece, property, &ids).into_iter().zip(&ids);
        placed.zip(kinds).filter_map(require).collect()
    }

    fn one_placed(&self, kind: SpotKind) -> Vec<(&SceneNode, SpotKind)> {
        Vec::from_iter(self.note(self.one(kind.piece())).map(|node| (node, kind)))
    }

    pub fn surface(&self, pools: &[Pool], caves: &[Cave]) -> Result<Surface, ContentError> {
        let terrain = self.one("Terrain")?;
        let ground = profile(terrain, "terrain_points")?;
        let basins = read_basins(terrain, &ground, pools.len())?;

        let mut layout = Layout::new(Solids::new(&ground, None));
        pieces::add(&mut layout, self);
        (layout.banks, layout.pipes) = self.banks_and_pipes(&ground, &basins);
        let basins = Vec::from_iter(basins.into_iter().zip(pools).map(|(basin, pool)| {
            basin.filled(&ground, pool.gallons, &layout.banks, &layout.pipes)
        }));
        let grounded = |node: &SceneNode| Point::new(node.at.x, ground.y(node.at.x));
        let start = self.one("Player")?;
        let room = crate::geometry::standing_room(&layout.solids, grounded(start))
            .ok_or_else(|| start.error("position", "is off the terrain"));
        layout.spawn = self.note(room).unwrap_or_default();

        let depots = (pools.iter().enumerate())
            .filter(|(_, pool)| pool.depot.is_some())
            .map(|(index, pool)| (&pool.id, SpotKind::Depot(index)));
        let finds = pools.iter().enumerate().flat_map(|(index, pool)| {
            (pool.finds.iter().enumerate())
                .map(move |(nth, find)| (&find.id, SpotKind::Find(index, nth)))
        });
        let placed = [
            self.one_placed(SpotKind::Shop),
            self.one_placed(SpotKind::Tank),
            self.each_placed(PieceKind::Depot, "pool", depots),
            self.each_placed(PieceKind::BedFind, "find_id", finds),
        ];
        let unplaced = |pool: &Pool| vec![BedFind::default(); pool.finds.len()];
        let mut finds = Vec::from_iter(pools.iter().map(unplaced));
        for (node, kind) in placed.concat() {
            self.require_upright(node);
            let at = grounded(node);
            layout.spots.push(Spot { at, kind });
            if let SpotKind::Find(pool, find) = kind {
                finds[pool][find] = BedFind {
                    at,
                    kind: (self.note(node.get("kind", FindKind::Loose))).unwrap_or_default(),
                    sprite: (node.get("sprite", FIND_SPRITE.to_owned())).unwrap_or_default(),
                };
            }
        }
        let ids: Vec<&str> = pools.iter().map(|pool| pool.id.as_str()).collect();
        let plots = self.named(PieceKind::Plot, "pool", &ids).into_iter();
        for (index, plot) in plots
            .enumerate()
            .filter(|(it, _)| !pools[*it].builds.is_empty())
        {
            layout.spots.push(Spot {
                at: plot.map_or(basins[index].deepest(), grounded),
                kind: SpotKind::Plot(index),
            });
        }
        let ids: Vec<&str> = caves.iter().map(|cave| cave.id.as_str()).collect();
        let entrances = self.named(PieceKind::CaveEntrance, "cave", &ids);
        for (index, (cave, entrance)) in caves.iter().zip(entrances).enumerate() {
            let on_the_bank = || basins[cave.pool_in(pools)].mouth(&ground, cave.opens_at.percent);
            layout.spots.push(Spot {
                at: entrance.map_or_else(on_the_bank, grounded),
                kind: SpotKind::Mouth(index),
            });
        }
        let mut surface = Surface {
            berths: Vec::new(),
            portables: self.portables(pools, &basins),
            weeds: self.all(PieceKind::Weed).map(|weed| weed.at.x).collect(),
            finds,
            layout,
            ground,
            basins,
        };
        surface.choose_berths();
        Ok(surface)
    }

    pub fn cave(&self, cave: &Cave) -> Result<Layout, ContentError> {
        let terrain = self.one("CaveTerrain")?;
        let ceiling = profile(terrain, "cave_ceiling_points")?;
        let floor = profile(terrain, "cave_terrain_points")?;
        let mut layout = Layout::new(Solids::new(&floor, Some(&ceiling)));
        pieces::add(&mut layout, self);
        self.add_cavern(&mut layout);
        let spawn = standing_place(&layout, self.one("Player")?);
        layout.spawn = self.note(spawn).unwrap_or_default();

        let loot = (cave.loot.iter().map(|loot| &loot.id)).zip((0..).map(SpotKind::Loot));
        let prizes = (cave.prizes.iter().map(|prize| &prize.id)).zip((0..).map(SpotKind::Prize));
        let lore = cave.lore.iter().zip((0..).map(SpotKind::Lore));
        let placed = [
            self.each_placed(PieceKind::LootNode, "loot_id", loot.chain(prizes)),
            self.each_placed(PieceKind::LoreWall, "lore_id", lore),
            Vec::from_iter(
                self.all(PieceKind::Stair)
                    .map(|node| (node, SpotKind::Stair)),
            ),
            self.one_placed(SpotKind::Exit),
        ];
        for (node, kind) in placed.concat() {
            self.require_upright(node);
            let at = self.note(standing_place(&layout, node));
            layout.spots.extend(at.map(|at| Spot { at, kind }));
        }
        Ok(layout)
    }
}

pub(crate) fn profile(node: &SceneNode, property: &str) -> Result<Profile, ContentError> {
    if node.transform.facing() != Some(1) {
        let cause = "the terrain cannot be turned, scaled or flipped; drag its points";
        return Err(node
            .distortion(cause)
            .unwrap_or_else(|| node.error("parent", cause)));
    }
    Profile::new(&node.points(property)?).map_err(|cause| node.error(property, cause))
}

fn read_basins(
    terrain: &SceneNode,
    ground: &Profile,
    count: usize,
) -> Result<Vec<Basin>, ContentError> {
    let points = terrain.points("terrain_points")?;
    let bounds: Vec<PoolBounds> = terrain.get("pool_bounds", Vec::new())?;
    if count == 0 {
        return Err(ContentError::new(
            POOLS,
            "",
            "there must be at least one pool",
        ));
    }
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
