//! The doors, chests, levers, stairs, people and enemies of an area, in 3D.

use bailiwick_art::underworks::props::{self, HINGE};
use bailiwick_art::underworks::{Model, fixtures};
use bailiwick_core::content::underworks::area::Area;
use bailiwick_core::content::underworks::placements::{Object, ObjectKind, ObjectState};
use bailiwick_core::content::underworks::tileset::{Behavior, Look};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::VisibleEnemy;
use godot::classes::ShaderMaterial;
use godot::prelude::*;

use super::chunks::Chunks;
use super::meshes::{TEXEL, floor_of, standing};
use super::prop::Prop;
use crate::drawing::{Between, picture_of};

/// The texels to a pixel of a figure's sprite.
const PIXEL: f32 = 1.0;
/// A guardian is shrunk to this many texels, to clear the ceiling.
const TALLEST: f32 = 30.0;
const SIGN_HEIGHT: f32 = 21.0;
/// How much of its way a moving part goes in a second.
const SPEED: f32 = 4.0;
/// The share of its time on a tile that a roaming enemy spends getting there.
const STRIDE: f32 = 0.6;
/// Figures glow a little, so that they are seen from beyond the lantern's reach.
pub const FIGURE_GLOW: f32 = 0.3;

/// What a part is, and so how it moves.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Still,
    Leaf,
    Gate,
    /// The wall that hides a door.
    Disguise,
    /// The loose brick before a cache, which drops to the floor.
    Brick,
    Lid,
    Hoard,
    Padlock,
    Lever,
    Person,
    Item,
}

impl Role {
    fn is_figure(self) -> bool {
        matches!(self, Self::Person | Self::Item)
    }
}

/// One model of an object. It eases between its two places as the object's state says.
struct Part {
    role: Role,
    object: usize,
    prop: Prop,
    rest: Transform3D,
    travel: Option<f32>,
}

/// The models of an area's fixtures.
#[derive(Default)]
pub struct Objects {
    parts: Vec<Part>,
    enemies: Vec<Enemy>,
}

/// An enemy in plain sight.
struct Enemy {
    zone: String,
    body: Prop,
    hunter: Option<Hunter>,
    place: Between<Vector3>,
}

/// What an enemy that roams has besides.
struct Hunter {
    /// Over its head: for giving chase, and for being dazed.
    signs: [Prop; 2],
    /// The light that it throws on the floor ahead of it.
    gaze: Prop,
}

impl Objects {
    /// Builds them with `prop`, which is told the model, its tile and whether it is a figure.
    pub fn new(game: &Game, area: &Area, prop: impl Fn(&Model, Tile, bool) -> Prop) -> Self {
        let mut all = Self::default();
        for (index, object) in area.fixtures.objects.iter().enumerate() {
            for (role, model, rest) in parts(game, area, object) {
                all.parts.push(Part {
                    role,
                    object: index,
                    prop: prop(&model, object.tile, role.is_figure()),
                    rest,
                    travel: None,
                });
            }
        }
        for enemy in game.underworks().enemies() {
            let prop = |model: Model| prop(&model, enemy.tile, true);
            let sprite = game.underworks().data().bestiary.sprite(enemy.kind);
            all.enemies.push(Enemy {
                zone: enemy.zone.id.clone(),
                body: prop(figure(&sprite)),
                hunter: (enemy.zone.tiles().len() > 1).then(|| Hunter {
                    signs: ["fight/alert", "fight/dazed"].map(figure).map(prop),
                    gaze: prop(fixtures::gaze()),
                }),
                place: Between::default(),
            });
        }
        all
    }

    /// Notes where the enemies are after a tick.
    pub fn tick(&mut self, game: &Game) {
        for Enemy { zone, place, .. } in &mut self.enemies {
            if let Some(enemy) = game
                .underworks()
                .enemies()
                .find(|enemy| enemy.zone.id == *zone)
            {
                place.record(place_of(enemy));
            }
        }
    }

    /// Moves everything on. Figures turn with `view`, and what the crosshair is on wears `highlight`.
    pub fn animate(
        &mut self,
        game: &Game,
        chunks: &Chunks,
        view: Basis,
        highlight: &Gd<ShaderMaterial>,
        delta: f32,
    ) {
        let target = game
            .underworks()
            .targeted_tile()
            .filter(|_| game.underworks().rpg().scene.is_none());
        let mark = |tile| Some(highlight).filter(|_| target == Some(tile));
        let breath = ((game.state().ticks % 36_000) as f32 / 20.0).sin();
        let figure_at = |place| {
            Transform3D::new(
                view.scaled(Vector3::new(1.0, 1.0 + 0.02 * breath, 1.0)),
                place,
            )
        };
        for part in &mut self.parts {
            let Some(object) = game.underworks().placements().objects.get(part.object) else {
                continue;
            };
            if !chunks.may_show(object.tile) {
                part.travel = None;
                part.prop.put(None);
                continue;
            }
            let place = part.animate(game, object, delta);
            part.prop.put(match part.role.is_figure() {
                true => place.map(|_| figure_at(floor_of(object.tile))),
                false => place,
            });
            part.prop.mark(mark(object.tile));
        }
        for shown in &mut self.enemies {
            let enemy = (game.underworks().enemies()).find(|enemy| enemy.zone.id == shown.zone);
            let seen = enemy.map(|it| (it, shown.place.shown().unwrap_or_else(|| place_of(it))));
            let near = seen.filter(|(it, _)| {
                [it.previous, it.tile]
                    .map(|at| chunks.may_show(at))
                    .contains(&true)
            });
            shown.body.put(near.map(|(_, place)| figure_at(place)));
            shown.body.mark(enemy.and_then(|it| mark(it.tile)));
            let Some(Hunter { signs, gaze }) = &mut shown.hunter else {
                continue;
            };
            let moods = enemy.map_or([false; 2], |it| [it.is_chasing, it.is_dazed]);
            let felt = moods.iter().position(|&it| it);
            for (mood, sign) in signs.iter_mut().enumerate() {
                let over = near.filter(|_| felt == Some(mood));
                sign.put(
                    over.map(|(_, place)| figure_at(place + Vector3::UP * SIGN_HEIGHT * TEXEL)),
                );
            }
            gaze.put(near.filter(|(it, _)| !it.is_dazed).map(|(it, place)| {
                Transform3D::new(standing(Pose::new(it.tile, it.facing)).basis, place)
            }));
        }
    }
}

fn place_of(enemy: VisibleEnemy<'_>) -> Vector3 {
    floor_of(enemy.previous).lerp(floor_of(enemy.tile), (enemy.stay / STRIDE).min(1.0))
}

impl Part {
    /// Returns its place, if it shows.
    fn animate(&mut self, game: &Game, object: &Object, delta: f32) -> Option<Transform3D> {
        let state = game.underworks().state_of(object);
        let is_worked = matches!(state, ObjectState::Open | ObjectState::Active);
        let step = if is_worked {
            SPEED * delta
        } else {
            -SPEED * delta
        };
        let travel = self.travel.map_or(f32::from(is_worked), |travel| {
            (travel + step).clamp(0.0, 1.0)
        });
        self.travel = Some(travel);
        let turned = |axis, angle| Transform3D::IDENTITY.rotated(axis, angle);
        let moved = match self.role {
            Role::Leaf => turned(Vector3::UP, 1.55 * travel),
            Role::Gate | Role::Disguise => {
                Transform3D::IDENTITY.translated(Vector3::UP * 25.0 * TEXEL * travel)
            }
            Role::Brick => {
                let fall = Vector3::new(0.0, -12.0 * travel * travel, 5.0 * travel);
                Transform3D::IDENTITY.translated(fall * TEXEL)
            }
            Role::Lid => turned(Vector3::RIGHT, 1.7 * travel),
            Role::Lever => turned(Vector3::RIGHT, 1.8 * travel - 0.9),
            _ => Transform3D::IDENTITY,
        };
        let is_shown = match self.role {
            Role::Disguise => travel < 1.0,
            Role::Hoard => travel > 0.0 && game.underworks().has_loot(object),
            Role::Padlock => state == ObjectState::Locked,
            Role::Item => is_worked,
            _ => true,
        };
        is_shown.then_some(self.rest * moved)
    }
}

/// The models of an object, each with where it rests.
fn parts(game: &Game, area: &Area, object: &Object) -> Vec<(Role, Model, Transform3D)> {
    let front = front(area, object.tile);
    let tank = game.underworks().tank();
    let (here, backed) = (
        tank.map_or(standing(front), |tank| {
            super::cistern::grounded(tank, front)
        }),
        Pose::new(front.tile, front.facing.opposite()),
    );
    let shifted =
        |place: Transform3D, texels| place.translated_local(Vector3::from_array(texels) * TEXEL);
    match &object.kind {
        ObjectKind::Door { secret: true, .. } => {
            vec![(Role::Disguise, fixtures::secret_door(), here)]
        }
        ObjectKind::Door { .. } => {
            let here = standing(area.facing_out(object.tile));
            let hinge = shifted(here, [-HINGE, 0.0, 0.0]);
            vec![match object.state {
                _ if game.underworks().is_wired(object) => (Role::Gate, props::gate(0), here),
                ObjectState::Locked => (Role::Leaf, props::locked_door(), hinge),
                _ => (Role::Leaf, fixtures::door(), hinge),
            }]
        }
        ObjectKind::Chest { .. } if game.underworks().is_cache(object) => {
            let wall = standing(Pose {
                tile: front.ahead(),
                ..backed
            });
            vec![
                (Role::Still, fixtures::cache(), wall),
                (Role::Brick, fixtures::loose_brick(), wall),
                (Role::Hoard, fixtures::savings(), wall),
            ]
        }
        ObjectKind::Chest { .. } => vec![
            (Role::Still, fixtures::chest(), here),
            (
                Role::Lid,
                fixtures::lid(),
                shifted(here, fixtures::LID_HINGE),
            ),
            (Role::Hoard, fixtures::hoard(), here),
            (Role::Padlock, fixtures::padlock(), here),
        ],
        ObjectKind::Switch { .. } => {
            let is_in_wall = area.behavior(object.tile) == Behavior::Wall;
            let wall = standing(Pose {
                tile: if is_in_wall {
                    front.ahead()
                } else {
                    front.tile
                },
                ..backed
            });
            vec![
                (Role::Still, fixtures::lever_box(), wall),
                (
                    Role::Lever,
                    fixtures::lever(),
                    shifted(wall, fixtures::LEVER_PIVOT),
                ),
            ]
        }
        ObjectKind::Stairs(_) if area.square(object.tile).terrain.look == Look::Stairs => {
            Vec::new()
        }
        ObjectKind::Stairs(_) => vec![(Role::Still, fixtures::stairwell(), standing(backed))],
        ObjectKind::Npc { .. } => {
            let id = game
                .underworks()
                .person_of(object)
                .map_or("stranger", |(id, _)| id);
            vec![(
                Role::Person,
                figure(&game.underworks().data().cast.sprite(id)),
                here,
            )]
        }
        ObjectKind::Item(stack) => {
            vec![(Role::Item, figure(&format!("supply/{}", stack.item)), here)]
        }
    }
}

/// Which way a thing on a tile faces: towards open ground, with its back to a wall if it can.
fn front(area: &Area, tile: Tile) -> Pose {
    let is_wall = |way| area.behavior(tile.step(way)) == Behavior::Wall;
    let awkwardness = |&way: &Direction| {
        (
            is_wall(way),
            !is_wall(way.opposite()),
            tile.step(way).distance(area.spawn.tile),
        )
    };
    Pose::new(
        tile,
        Direction::ALL
            .into_iter()
            .min_by_key(awkwardness)
            .unwrap_or_default(),
    )
}

/// A sprite made solid.
fn figure(name: &str) -> Model {
    picture_of(name).map_or_else(Model::default, |picture| {
        let longest = picture.height.max(picture.width);
        fixtures::figure(&picture, PIXEL.min(TALLEST / longest as f32))
    })
}
