//! The ground of the surface, and everything that follows from its points.

use std::rc::Rc;

use bailiwick_art::ground::GroundStyle;
use bailiwick_core::content::Content;
use bailiwick_core::content::level::outline::Outline;
use bailiwick_core::content::level::{self, Bank, Basin, PoolBounds};
use bailiwick_core::geometry::{Point, Profile, Rect, Solids};
use godot::prelude::*;
use godot::register::property::PhantomVar;

use super::entrance::CaveEntrance;
use super::flora::Flora;
use super::plot::Plot;
use super::plumbing::Plumbing;
use super::pool::PoolView;
use super::vistas::Vistas;
use super::waterworks::MudBank;
use super::weather::Weather;
use crate::data;
use crate::drawing::{back_wall, paint_ground, point, scatter, vector};
use crate::editor;
use crate::world::{CROW, PerchingAnimals, regrow};

const GROUND_Z: i32 = 4;
const FAR_BANK_Z: i32 = -2;
const FAR_BANK_TINT: Color = Color::from_rgb(0.66, 0.68, 0.74);
/// How far the next ridge's far shoulder reaches out behind a pool, to hold its cave.
const SHOULDER: i32 = 90;
const CROWS_ON_A_RIDGE: i32 = 3;
const BOUND_KEYS: [&str; 4] = ["entry_start", "basin_start", "basin_end", "exit_end"];

/// The measured terrain, shared by the nodes that grow on it.
pub struct Land {
    pub ground: Profile,
    pub basins: Vec<Basin>,
    pub content: std::sync::Arc<Content>,
    pub seed: i32,
}

/// The surface's ground. Collision, water, plants and cave mouths all follow from its points.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Terrain {
    /// The line of the ground, from left to right.
    #[export]
    terrain_points: PackedVector2Array,
    /// For each pool, indices into the points: `entry_start`, `basin_start`, `basin_end` and `exit_end`.
    #[export]
    pool_bounds: Array<VarDictionary>,
    /// Varies the plants and the soil, and the points when they are regenerated.
    #[export(range = (0.0, 9999.0, 1.0))]
    seed: i32,
    /// Which pool Regenerate points makes again, counted from 1. At 0 it makes the whole surface.
    #[export(range = (0.0, 20.0, 1.0))]
    #[var(usage_flags = [EDITOR])]
    regenerate_pool: i32,
    /// Makes the points again from the personalities in `assets/terrain.json` and the seed.
    #[export_tool_button(fn = Self::regenerate, name = "Regenerate points", icon = "RandomNumberGenerator")]
    regenerate_button: PhantomVar<Callable>,
    /// Digs one more pool at the right end, and leaves the rest as it is. It needs an entry in `assets/pools.json`.
    #[export_tool_button(fn = Self::add_pool, name = "Add pool", icon = "Add")]
    add_pool_button: PhantomVar<Callable>,
    ground: Option<Profile>,
    pools_grown: usize,
    /// The caves whose mouths were grown here, each with its pool and the percentage that opens it.
    mouths: Vec<(String, usize, u32)>,
    /// The banks that its pockets were measured with.
    banks: Vec<Bank>,
    stale: bool,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for Terrain {
    fn ready(&mut self) {
        self.rebuild();
    }

    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        if self.base().is_node_ready() && !std::mem::replace(&mut self.stale, true) {
            // By name, the call is dropped if the node is freed first, and outlives a reload.
            self.base_mut().call_deferred("rebuild", &[]);
        }
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        editor::warnings_of(self.base().instance_id())
    }
}

/// Reads `pool_bounds`. An index that is missing comes out past the end of any line.
pub fn read_pools(bounds: &Array<VarDictionary>) -> Vec<PoolBounds> {
    let read = |pool: VarDictionary| {
        let index = |key| pool.get(key).and_then(|index| index.try_to::<u16>().ok());
        BOUND_KEYS
            .map(|key| usize::from(index(key).unwrap_or(u16::MAX)))
            .into()
    };
    bounds.iter_shared().map(read).collect()
}

/// The value of `pool_bounds` for these pools.
pub fn describe_pools(pools: &[PoolBounds]) -> Array<VarDictionary> {
    let describe = |pool: &PoolBounds| {
        let entries = BOUND_KEYS.iter().zip(pool.indices());
        (entries.map(|(key, index)| (key.to_variant(), (index as i64).to_variant()))).collect()
    };
    pools.iter().map(describe).collect()
}

#[godot_api]
impl Terrain {
    /// For the editor: grows again if pools, caves, entrances or banks have changed, and gives the ground.
    pub fn catch_up(&mut self) -> Option<Profile> {
        let is_behind = |content: &Content| {
            content.pools.len() != self.pools_grown
                || self.wanted_mouths(content) != self.mouths
                || (self.ground.as_ref()).is_some_and(|ground| self.banks_on(ground) != self.banks)
        };
        if data::content().is_some_and(|content| is_behind(&content)) {
            self.rebuild();
        }
        self.ground.clone()
    }

    fn regenerate(&mut self) {
        match level::terrain::generate(&data::files(), self.seed as u32) {
            Ok((points, pools)) => {
                let mut outline = Outline { points, pools };
                if let Some(pool) = (self.regenerate_pool as usize).checked_sub(1) {
                    let points = self.terrain_points.as_slice().iter().map(|&at| point(at));
                    let edited = Outline {
                        points: points.collect(),
                        pools: read_pools(&self.pool_bounds),
                    };
                    let Some(mixed) = edited.with_pool_of(&outline, pool) else {
                        return godot_error!(
                            "the terrain and assets/terrain.json do not both have pool {}",
                            pool + 1
                        );
                    };
                    outline = mixed;
                }
                self.reshape("Regenerate terrain", outline.points, &outline.pools);
            }
            Err(error) => godot_error!("{error}"),
        }
    }

    fn add_pool(&mut self) {
        let mut points = Vec::from_iter(self.terrain_points.as_slice().iter().copied().map(point));
        let mut pools = read_pools(&self.pool_bounds);
        pools.push(level::terrain::add_pool(&mut points));
        self.reshape("Add pool", points, &pools);
    }

    fn reshape(&mut self, action: &str, points: Vec<Point>, pools: &[PoolBounds]) {
        let points: PackedVector2Array = points.into_iter().map(vector).collect();
        let changes = [
            ("terrain_points", points.to_variant()),
            ("pool_bounds", describe_pools(pools).to_variant()),
        ];
        editor::commit(&self.base_mut(), action, &changes);
    }

    /// The pieces of a class that the designer has put in this level.
    fn placed<T: Inherits<Node>>(&self) -> Vec<Gd<T>> {
        let (level, class) = (self.base().get_owner(), T::class_id().to_gstring());
        let found = level.map(|level| level.find_children_ex("*").type_(&class).done());
        Vec::from_iter(
            found
                .unwrap_or_default()
                .iter_shared()
                .map(|node| node.cast()),
        )
    }

    fn banks_on(&self, ground: &Profile) -> Vec<Bank> {
        Vec::from_iter(
            self.placed::<MudBank>()
                .iter()
                .map(|it| it.bind().on(ground)),
        )
    }

    /// Every cave needs a mouth, unless the designer has placed one.
    fn wanted_mouths(&self, content: &Content) -> Vec<(String, usize, u32)> {
        let entrances = self.placed::<CaveEntrance>();
        let placed = Vec::from_iter(entrances.iter().map(|it| it.bind().cave.to_string()));
        (content.caves.iter().enumerate())
            .filter(|(_, cave)| !placed.contains(&cave.id))
            .map(|(index, cave)| {
                (
                    cave.id.clone(),
                    content.pool_of(index),
                    cave.opens_at.percent,
                )
            })
            .collect()
    }

    /// With none, the last good shape stays on show and the editor's warnings say why.
    fn measure(&self) -> Option<Land> {
        let origin = self.base().get_global_position();
        let points: Vec<Point> = (self.terrain_points.as_slice().iter())
            .map(|&local| point(local + origin))
            .collect();
        let ground = Profile::new(&points).ok()?;
        let basins: Vec<Basin> = (read_pools(&self.pool_bounds).into_iter())
            .map(|bounds| Basin::new(&points, &ground, bounds).ok())
            .collect::<Option<_>>()?;
        let content = data::content().filter(|content| content.pools.len() == basins.len())?;
        let banks = self.banks_on(&ground);
        let filled = (basins.into_iter().zip(&content.pools))
            .map(|(basin, pool)| basin.filled(&ground, pool.gallons, &banks, &[]));
        let basins = filled.collect();
        Some(Land {
            ground,
            basins,
            content,
            seed: self.seed,
        })
    }

    #[func]
    fn rebuild(&mut self) {
        self.stale = false;
        if !self.base().is_inside_tree() {
            return;
        }
        let Some(land) = self.measure().map(Rc::new) else {
            return;
        };
        let mut holder = regrow(&mut self.base_mut());
        grow(&mut holder, &land);
        self.ground = Some(land.ground.clone());
        self.banks = self.banks_on(&land.ground);
        self.pools_grown = land.basins.len();
        self.mouths = self.wanted_mouths(&land.content);
        for (cave, pool, percent) in &self.mouths {
            let mouth = land.basins[*pool].mouth(&land.ground, *percent);
            holder.add_child(&CaveEntrance::new(cave, mouth));
        }
        let plots = Vec::from_iter(self.placed::<Plot>().iter().map(|it| it.bind().pool_id()));
        for (pool, basin) in land.content.pools.iter().zip(&land.basins) {
            if !pool.builds.is_empty() && !plots.contains(&pool.id) {
                holder.add_child(&Plot::new(&pool.id, basin.deepest()));
            }
        }
    }
}

fn layer(parent: &mut Node, z_index: i32) -> Gd<Node2D> {
    let mut layer = Node2D::new_alloc();
    layer.set_z_index(z_index);
    parent.add_child(&layer);
    layer
}

fn grow(holder: &mut Node, land: &Rc<Land>) {
    let solids = Solids::new(&land.ground, None);
    let (bounds, seed) = (solids.bounds(), land.seed as u32);
    let (mut far, mut near) = (layer(holder, FAR_BANK_Z), layer(holder, GROUND_Z));
    let mut left = bounds.left;
    for basin in &land.basins {
        let columns = basin.columns();
        paint_ground(
            &mut near,
            &solids,
            Rect {
                left,
                right: columns.start,
                ..bounds
            },
            GroundStyle::Soil,
            seed,
        );
        paint_ground(
            &mut near,
            &solids,
            Rect {
                left: columns.start,
                right: columns.end,
                ..bounds
            },
            GroundStyle::PoolBed,
            seed,
        );
        grow_far_bank(&mut far, &solids, land, basin);
        left = columns.end;
    }
    paint_ground(
        &mut near,
        &solids,
        Rect { left, ..bounds },
        GroundStyle::Soil,
        seed,
    );

    holder.add_child(&Vistas::new(land.clone()));
    holder.add_child(&Flora::new(land.clone()));
    holder.add_child(&Weather::new(land.clone()));
    let perches = land.basins.iter().flat_map(|basin| {
        let ridge = basin.columns().end + 30;
        (0..CROWS_ON_A_RIDGE)
            .map(move |crow| ridge + crow * 22 + (scatter(ridge, crow) * 16.0) as i32)
    });
    holder.add_child(&PerchingAnimals::new(
        CROW,
        perches.map(|x| Point::new(x, land.ground.y(x) - 1)),
    ));
    for pool in 0..land.basins.len() {
        holder.add_child(&PoolView::new(land.clone(), pool));
    }
    let mut plumbing = Plumbing::new_alloc();
    // In front of the pumps, so that none hides a float or a label.
    plumbing.set_z_index(2);
    holder.add_child(&plumbing);
}

/// The far side of a pool: a grassy lip that rises into the next ridge, over a wall of mud.
fn grow_far_bank(far: &mut Node, near: &Solids, land: &Land, basin: &Basin) {
    let (columns, brim) = (basin.columns(), basin.brim());
    let span = columns.start - 16..columns.end + 40;
    let lip = |x: i32| {
        let rise = ((x - (columns.end - SHOULDER - 40)) as f32 / SHOULDER as f32).clamp(0.0, 1.0);
        Point::new(
            x,
            brim - 4
                - (rise * rise * (3.0 - 2.0 * rise) * 27.0 + scatter(x, land.seed) * 2.0) as i32,
        )
    };
    let Ok(profile) = Profile::new(&span.clone().step_by(8).map(lip).collect::<Vec<_>>()) else {
        return;
    };
    let wall = Rect {
        left: span.start,
        right: span.end,
        top: brim,
        bottom: basin.deepest().y + 4,
    };
    far.add_child(&back_wall(near, wall, GroundStyle::Soil));
    let mut grassy = layer(far, 0);
    grassy.set_modulate(FAR_BANK_TINT);
    let area = Rect {
        top: brim - 40,
        bottom: brim + 1,
        ..wall
    };
    paint_ground(
        &mut grassy,
        &Solids::new(&profile, None),
        area,
        GroundStyle::Soil,
        (land.seed as u32).wrapping_add(1),
    );
}
