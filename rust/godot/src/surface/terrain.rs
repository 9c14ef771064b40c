//! The ground of the surface, and everything that follows from its points.

use std::rc::Rc;

use bailiwick_art::ground::{GroundStyle, back_wall};
use bailiwick_core::content::Content;
use bailiwick_core::layout::{self, Basin, Point, PoolBounds, Profile, Rect, Solids};
use godot::prelude::*;
use godot::register::property::PhantomVar;

use super::entrance::CaveEntrance;
use super::flora::Flora;
use super::pool::PoolView;
use super::weather::Weather;
use crate::data;
use crate::drawing::{paint_ground, point, scatter, tiled, vector};
use crate::world::regrow;

const GROUND_Z: i32 = 4;
const FAR_BANK_Z: i32 = -2;
const FAR_BANK_TINT: Color = Color::from_rgb(0.66, 0.68, 0.74);
/// How far the next ridge's far shoulder reaches out behind a pool, to hold its cave.
const SHOULDER: i32 = 90;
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
    /// Makes the points again from the personalities in `assets/terrain.json` and the seed.
    #[export_tool_button(fn = Self::regenerate, name = "Regenerate points", icon = "RandomNumberGenerator")]
    regenerate_button: PhantomVar<Callable>,
    fault: Option<String>,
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
            self.run_deferred(Self::rebuild);
        }
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.fault.iter().map(GString::from).collect()
    }
}

impl Terrain {
    fn regenerate(&mut self) {
        match layout::terrain::generate(&data::files(), self.seed as u32) {
            Ok((points, pools)) => {
                let describe = |pool: &PoolBounds| {
                    let indices = [
                        pool.entry_start,
                        pool.basin_start,
                        pool.basin_end,
                        pool.exit_end,
                    ];
                    BOUND_KEYS
                        .iter()
                        .zip(indices)
                        .map(|(key, index)| (key.to_variant(), (index as i64).to_variant()))
                        .collect()
                };
                self.terrain_points = points.into_iter().map(vector).collect();
                self.pool_bounds = pools.iter().map(describe).collect();
                self.rebuild();
            }
            Err(error) => godot_error!("{error}"),
        }
    }

    fn measure(&self) -> Result<Land, String> {
        let origin = self.base().get_global_position();
        let points: Vec<Point> = self
            .terrain_points
            .as_slice()
            .iter()
            .map(|&local| point(local + origin))
            .collect();
        let ground = Profile::new(&points).map_err(|cause| format!("terrain_points: {cause}"))?;
        let basin = |(index, bounds): (usize, VarDictionary)| {
            let [entry_start, basin_start, basin_end, exit_end] = BOUND_KEYS.map(|key| {
                bounds
                    .get(key)
                    .and_then(|value| value.try_to::<u32>().ok())
                    .unwrap_or(u32::MAX) as usize
            });
            Basin::new(
                &points,
                &ground,
                PoolBounds {
                    entry_start,
                    basin_start,
                    basin_end,
                    exit_end,
                },
            )
            .map_err(|cause| format!("pool_bounds[{index}]: {cause}"))
        };
        let basins = self
            .pool_bounds
            .iter_shared()
            .enumerate()
            .map(basin)
            .collect::<Result<Vec<_>, _>>()?;
        let content =
            data::content().map_or_else(|| data::load().map_err(|error| error.to_string()), Ok)?;
        if basins.len() != content.pools.len() {
            return Err(format!(
                "pool_bounds must have the {} pools of assets/pools.json",
                content.pools.len()
            ));
        }
        Ok(Land {
            ground,
            basins,
            content,
            seed: self.seed,
        })
    }

    fn rebuild(&mut self) {
        self.stale = false;
        let mut holder = regrow(&mut self.base_mut());
        self.fault = self
            .measure()
            .map(|land| grow(&mut holder, &Rc::new(land)))
            .err();
        self.base_mut().update_configuration_warnings();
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
        grow_far_bank(&mut far, land, basin);
        left = columns.end;
    }
    paint_ground(
        &mut near,
        &solids,
        Rect { left, ..bounds },
        GroundStyle::Soil,
        seed,
    );

    holder.add_child(&Flora::new(land.clone()));
    holder.add_child(&Weather::new(land.clone()));
    for pool in 0..land.basins.len() {
        holder.add_child(&PoolView::new(land.clone(), pool));
    }
    for (index, cave) in land.content.caves.iter().enumerate() {
        let mouth =
            land.basins[land.content.pool_of(index)].mouth(&land.ground, cave.opens_at.percent);
        holder.add_child(&CaveEntrance::new(index, mouth));
    }
}

/// The far side of a pool: a grassy lip that rises into the next ridge, over a wall of mud.
fn grow_far_bank(far: &mut Node, land: &Land, basin: &Basin) {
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
    far.add_child(&tiled(&back_wall(GroundStyle::Soil), wall));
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
        land.seed as u32 + 1,
    );
}
