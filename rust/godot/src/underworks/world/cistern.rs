//! What moves in a cistern: the water, the crates that ride on it, wheels, plates and gates.

use bailiwick_art::underworks::cistern::{self as models, CRATE_HEIGHT, DEPTH, WATERLINES};
use bailiwick_art::underworks::{Model, props, water};
use bailiwick_core::content::underworks::area::MazeTool;
use bailiwick_core::content::underworks::cistern::{Bed, Part, PartKind, WaterLevel};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::cistern::{FILL_TICKS, SHIFT_TICKS, Tank};
use bailiwick_core::units::TICKS_PER_SECOND;
use godot::classes::ShaderMaterial;
use godot::prelude::*;

use super::glow::Glow;
use super::meshes::{self, TEXEL, floor_of, lay, mesh, standing};
use crate::settings;

const GATE_SECONDS: f32 = 0.25;
const DRAIN_SECONDS: f32 = 1.5;
/// How many times a wheel goes round while the water changes.
const TURNS: f32 = 2.0;
/// How brightly the water mirrors the light that is always carried, where the torch is 1.
const BARE_FLAME: f32 = 0.6;

/// Where something stands on a tile's solid ground, which in a basin is its floor.
pub fn grounded(tank: Tank, pose: Pose) -> Transform3D {
    let sunk = tank.cistern.hollow(pose.tile).map_or(0.0, |_| DEPTH);
    standing(pose).translated(Vector3::DOWN * sunk * TEXEL)
}

/// What a moving piece is.
#[derive(Clone, Copy)]
enum Role {
    /// All the water that began at one level.
    Water(WaterLevel),
    Wheel,
    DrainWheel,
    /// What pours from the open drain.
    Spout,
    Plate(Tile),
    /// By its index among the parts.
    Gate(usize),
}

struct Piece {
    role: Role,
    node: Gd<Node3D>,
    rest: Transform3D,
    /// From 0 at rest to 1 when worked.
    travel: Option<f32>,
}

struct Crate {
    node: Gd<Node3D>,
    from: Vector3,
    to: Tile,
    /// How much of the way between the two it has gone.
    share: f32,
}

/// The moving pieces of the cistern on show.
pub struct CisternView {
    pieces: Vec<Piece>,
    crates: Vec<Crate>,
    water: Gd<ShaderMaterial>,
    /// From 0 as the water began to 1 when it is swapped.
    swap: Option<f32>,
}

impl CisternView {
    /// Builds them under `parent`, from the materials of stonework, flowing water and still water.
    pub fn new(
        tank: Tank,
        parent: &mut Gd<Node3D>,
        [solid, flowing, still]: [&Gd<ShaderMaterial>; 3],
        glow: &Glow,
    ) -> Self {
        let mut view = Self {
            pieces: Vec::new(),
            crates: Vec::new(),
            water: still.clone(),
            swap: None,
        };
        for level in [WaterLevel::Low, WaterLevel::High] {
            let mesh = water_mesh(tank, level, still);
            let node = meshes::add(parent, mesh, standing(Pose::default()));
            view.add(Role::Water(level), node);
        }
        for (index, part) in tank.cistern.parts.iter().enumerate() {
            let light = glow.on(part.pose.tile);
            for (role, model, place) in pieces_of(tank, index, part) {
                let mesh = match role {
                    Some(Role::Spout) => mesh(&model, flowing, |_| Color::RED),
                    _ => mesh(&model, solid, |_| light),
                };
                let node = meshes::add(parent, mesh, place);
                role.into_iter().for_each(|it| view.add(it, node.clone()));
            }
        }
        let shape = mesh(&models::crate_box(), solid, |_| Color::WHITE * 0.45);
        view.crates.extend(tank.crates().map(|to| Crate {
            node: meshes::add(parent, shape.clone(), Transform3D::IDENTITY),
            from: floor_of(to),
            to,
            share: 1.0,
        }));
        view
    }

    fn add(&mut self, role: Role, node: Gd<Node3D>) {
        let (rest, travel) = (node.get_transform(), None);
        self.pieces.push(Piece {
            role,
            node,
            rest,
            travel,
        });
    }

    /// Moves everything on by `delta` seconds.
    pub fn animate(&mut self, game: &Game, delta: f32) {
        let Some(tank) = game.underworks().tank() else {
            return;
        };
        let ticks = delta * TICKS_PER_SECOND as f32;
        let swap = ease(&mut self.swap, tank.is_swapped(), ticks / FILL_TICKS as f32);
        let swap = swap * swap * (3.0 - 2.0 * swap);
        for piece in &mut self.pieces {
            piece.animate(game, tank, swap, delta);
        }
        let time = game.state().ticks as f32 % 36_000.0 / 60.0;
        let is_calm = settings::current().reduced_motion;
        for (index, (shown, tile)) in self.crates.iter_mut().zip(tank.crates()).enumerate() {
            if shown.to != tile {
                (shown.from, shown.to, shown.share) = (shown.place(), tile, 0.0);
            }
            shown.share = (shown.share + ticks / SHIFT_TICKS as f32).min(1.0);
            let level = tank.cistern.hollow(tile).map(|it| it.level);
            let line = waterline(level.unwrap_or(WaterLevel::Low), swap);
            // It lifts off the floor only once the water is as deep as it draws.
            let base = (line - WATERLINES[1] - CRATE_HEIGHT).max(-DEPTH);
            let bob = match base > -DEPTH && !is_calm {
                true => 0.4 * (time * 1.9 + index as f32 * 2.0).sin() - 0.5,
                false => 0.0,
            };
            let place = shown.place() + Vector3::UP * (base + bob) * TEXEL;
            shown.node.set_position(place);
        }
        let is_burning = game.state().underworks.equipped == Some(MazeTool::BasicTorch);
        let flame = if is_burning { 1.0 } else { BARE_FLAME };
        let stir = if settings::current().reduced_flashing {
            0.25
        } else {
            1.0
        };
        for (name, value) in [("flame", flame), ("stir", stir)] {
            self.water.set_shader_parameter(name, &value.to_variant());
        }
    }
}

impl Crate {
    fn place(&self) -> Vector3 {
        self.from.lerp(floor_of(self.to), self.share)
    }
}

impl Piece {
    fn animate(&mut self, game: &Game, tank: Tank, swap: f32, delta: f32) {
        let lifted = |texels: f32| Transform3D::IDENTITY.translated(Vector3::UP * texels * TEXEL);
        let turned = |share: f32| {
            Transform3D::IDENTITY.rotated(Vector3::FORWARD, std::f32::consts::TAU * TURNS * share)
        };
        let mut travel = |is_worked, seconds| ease(&mut self.travel, is_worked, delta / seconds);
        let moved = match self.role {
            Role::Water(level) => lifted(waterline(level, swap)),
            Role::Wheel => turned(swap),
            Role::DrainWheel => turned(travel(game.underworks().is_drain_open(), DRAIN_SECONDS)),
            Role::Spout => {
                self.node.set_visible(game.underworks().is_drain_open());
                lifted(-7.0)
            }
            Role::Plate(tile) => lifted(-1.4 * travel(tank.is_weighted(tile), GATE_SECONDS)),
            Role::Gate(index) => {
                let walker = game.state().underworks.walker;
                let is_up = tank.cistern.parts.get(index).is_some_and(|gate| {
                    let tiles = [walker.pose.tile, walker.destination().tile];
                    tank.is_open(gate) || tiles.contains(&gate.pose.tile)
                });
                lifted(25.0 * travel(is_up, GATE_SECONDS))
            }
        };
        self.node.set_transform(self.rest * moved);
    }
}

/// Moves `travel` by `step` towards 1 or 0. At first it is there already.
fn ease(travel: &mut Option<f32>, is_worked: bool, step: f32) -> f32 {
    let step = if is_worked { step } else { -step };
    *travel.insert(travel.map_or(f32::from(is_worked), |it| (it + step).clamp(0.0, 1.0)))
}

fn waterline(began: WaterLevel, swap: f32) -> f32 {
    let share = match began {
        WaterLevel::Low => swap,
        WaterLevel::High => 1.0 - swap,
    };
    WATERLINES[0] + (WATERLINES[1] - WATERLINES[0]) * share
}

/// One level sheet over every tile that began at `level`. The shader reads its flow from the `uv`.
fn water_mesh(
    tank: Tank,
    level: WaterLevel,
    material: &Gd<ShaderMaterial>,
) -> Option<Gd<godot::classes::ArrayMesh>> {
    let mut sheet = Model::default();
    for (tile, hollow) in tank.cistern.hollows().filter(|(_, it)| it.level == level) {
        let mut part = water::surface(0.0);
        let (x, y) = match hollow.bed {
            Bed::Current(way) => way.offset(),
            _ => (0, 0),
        };
        for vertex in part.quads.as_flattened_mut() {
            vertex.uv = [x as f32, y as f32];
        }
        lay(&mut sheet, &part, Pose::new(tile, Direction::North), 0);
    }
    mesh(&sheet, material, |_| Color::WHITE)
}

/// The models of a part, each with how it moves, if it does, and where it rests.
fn pieces_of(tank: Tank, index: usize, part: &Part) -> Vec<(Option<Role>, Model, Transform3D)> {
    let (here, pair) = (grounded(tank, part.pose), tank.cistern.pair_of(part));
    let at = |texels| here.translated_local(Vector3::from_array(texels) * TEXEL);
    match part.kind {
        PartKind::Wheel => vec![
            (None, models::standpipe(), here),
            (Some(Role::Wheel), models::wheel(), at(models::WHEEL_HUB)),
        ],
        PartKind::Drain => vec![
            (None, models::drain(), here),
            (Some(Role::Spout), water::fall(), here),
            (
                Some(Role::DrainWheel),
                models::drain_wheel(),
                at(models::DRAIN_HUB),
            ),
        ],
        PartKind::Plate { .. } => {
            vec![(Some(Role::Plate(part.pose.tile)), props::plate(pair), here)]
        }
        PartKind::Gate { .. } => vec![
            (None, props::doorway(), here),
            (Some(Role::Gate(index)), props::gate(pair), here),
        ],
        PartKind::Crate | PartKind::Water(_) => Vec::new(),
    }
}
