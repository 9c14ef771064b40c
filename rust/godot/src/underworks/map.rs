//! The minimap and the full map: what has been explored, with what is in sight drawn brighter.

use bailiwick_art::Picture;
use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_art::underworks::{landmark_glow, props};
use bailiwick_core::game::Game;
use bailiwick_core::underworks::area::{Area, Hazard, Waterway};
use bailiwick_core::underworks::dwellers::Lurker;
use bailiwick_core::underworks::fixtures::ObjectKind;
use bailiwick_core::underworks::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::portals::Portal;
use bailiwick_core::underworks::rules::Ware;
use bailiwick_core::underworks::tileset::Look;
use godot::classes::TextureRect;
use godot::prelude::*;

use super::world::portal_tint;
use crate::drawing::texture;

/// How far a tile that is only remembered fades towards the background.
const FADE: f32 = 0.42;

/// A map of the area that the player is in.
#[derive(GodotClass)]
#[class(init, base = TextureRect)]
pub struct AreaMap {
    /// The most pixels that a tile takes.
    #[export(range = (2.0, 15.0))]
    #[init(val = 7)]
    largest_tile: i32,
    /// The fewest pixels that a tile takes. An area too large to fit scrolls with the player.
    #[export(range = (2.0, 15.0))]
    #[init(val = 7)]
    smallest_tile: i32,
    base: Base<TextureRect>,
}

impl AreaMap {
    /// Paints the map afresh.
    pub fn show(&mut self, game: &Game, area: &Area) {
        let size = self.base().get_size().to_vector2i();
        let tiles = Vector2i::new(area.squares.width(), area.squares.height());
        let cell = (size.x / tiles.x)
            .min(size.y / tiles.y)
            .min(self.largest_tile)
            .max(self.smallest_tile);
        let player = game.pose().tile;
        let origin = (
            scroll(size.x, tiles.x, player.x, cell),
            scroll(size.y, tiles.y, player.y, cell),
        );
        let mut chart = Chart {
            picture: Picture::new(size.x.max(1) as u32, size.y.max(1) as u32),
            origin,
            cell,
        };
        chart.ground(game, area);
        chart.marks(game, area);
        self.base_mut().set_texture(&texture(&chart.picture));
    }
}

/// The map's symbols in a column, in the order of the text `map.legend`.
pub fn legend() -> Picture {
    const CELL: i32 = 7;
    const PITCH: i32 = 10;
    let symbols: [(Rgb, Shape); 14] = [
        (WHITE, arrow),
        (portal_tint(Portal::Forward), disc),
        (portal_tint(Portal::Back), disc),
        (RUST, wheel),
        (AQUA, wheel),
        (LIME, dot),
        (AMBER, arrow),
        (GOLD, bar),
        (ORANGE, bar),
        (ORANGE, frame),
        (AQUA, ring),
        (RUST, cross),
        (PEACH, disc),
        (ORCHID, disc),
    ];
    let mut chart = Chart {
        picture: Picture::new(CELL as u32, PITCH as u32 * symbols.len() as u32),
        origin: (0, 0),
        cell: CELL,
    };
    for (colour, shape) in symbols {
        chart.spot(Tile::default(), colour, shape);
        chart.origin.1 += PITCH;
    }
    chart.picture
}

/// Whether a point of a tile is drawn. It is given offsets from the middle, up to 1: how far to
/// either side, and how far ahead.
type Shape = fn(f32, f32) -> bool;

/// Where the first tile goes along one axis: the area is centred if it fits, and otherwise the
/// player is, as far as the area's edges allow.
fn scroll(pixels: i32, tiles: i32, player: i32, cell: i32) -> i32 {
    match pixels - tiles * cell {
        spare @ 0.. => spare / 2,
        overflow => ((pixels - cell) / 2 - player * cell).clamp(overflow, 0),
    }
}

struct Chart {
    picture: Picture,
    origin: (i32, i32),
    cell: i32,
}

impl Chart {
    /// Draws a shape on a tile, turned towards `facing`.
    fn mark(&mut self, Pose { tile, facing }: Pose, colour: Rgb, covers: Shape) {
        let (cell, (dx, dy)) = (self.cell, facing.offset());
        let bounds = (
            self.origin.0 + tile.x * cell,
            self.origin.1 + tile.y * cell,
            cell,
            cell,
        );
        self.picture.fill(bounds, |x, y| {
            let [x, y] = [x, y].map(|pixel| (2 * pixel + 1 - cell) as f32 / cell as f32);
            let (across, ahead) = (x * dy as f32 + y * dx as f32, x * dx as f32 + y * dy as f32);
            (cell < 4 || covers(across.abs(), ahead)).then_some(colour)
        });
    }

    fn spot(&mut self, tile: Tile, colour: Rgb, covers: Shape) {
        self.mark(Pose::new(tile, Direction::North), colour, covers);
    }

    fn ground(&mut self, game: &Game, area: &Area) {
        let (in_sight, mechanisms) = (game.tiles_in_sight(), game.mechanisms());
        for (tile, square) in area
            .squares
            .iter()
            .filter(|&(tile, _)| game.is_explored(tile))
        {
            let shade = |colour: Rgb| {
                if in_sight.contains(&tile) {
                    colour
                } else {
                    colour.mix(INK, FADE)
                }
            };
            let fill = match (square.terrain.look, square.water) {
                (Look::Wall, _) => SILVER,
                (_, Some(Waterway::Flood)) if !mechanisms.sluice_open => SKY,
                (_, Some(Waterway::Current(_) | Waterway::Tide(_))) | (Look::Puddle, _) => TEAL,
                _ => SLATE,
            };
            self.spot(tile, shade(fill), whole);
            let across = area.facing_out(tile);
            match (square.hazard, square.water, square.terrain.look) {
                (Some(Hazard::OneWayDoor(way)), ..) => {
                    self.mark(Pose::new(tile, way), AMBER, arrow)
                }
                (Some(Hazard::Plate { gate }), ..) => {
                    self.spot(tile, props::GATE_COLOURS[usize::from(gate)], frame)
                }
                (Some(Hazard::Gate { gate, .. }), ..) => {
                    self.mark(across, props::GATE_COLOURS[usize::from(gate)], bar)
                }
                (Some(Hazard::LockedDoor { lock }), ..)
                    if !mechanisms.unlocked[usize::from(lock)] =>
                {
                    self.mark(across, GOLD, bar)
                }
                (.., Look::Doorway) => self.mark(across, CLAY, bar),
                (_, Some(Waterway::Current(way)), _) => {
                    self.mark(Pose::new(tile, way), shade(WATER), arrow)
                }
                (_, Some(Waterway::Rill(way)), _) => {
                    self.mark(Pose::new(tile, way), shade(WATER), trickle)
                }
                (_, Some(Waterway::Whirlpool(_)), _) => self.spot(tile, AQUA, ring),
                (.., Look::Pillar) => self.spot(tile, shade(SILVER), disc),
                (.., Look::Stairs) => self.spot(tile, ORCHID, disc),
                _ => {}
            }
        }
    }

    fn dwellers(&mut self, game: &Game) {
        for object in game
            .fixtures()
            .objects
            .iter()
            .filter(|object| game.is_explored(object.tile))
        {
            let tile = object.tile;
            match object.kind {
                _ if game.is_hidden(object) => self.spot(tile, SILVER, whole),
                ObjectKind::Stairs(_) => self.spot(tile, ORCHID, disc),
                ObjectKind::Npc { .. } => self.spot(tile, PEACH, disc),
                ObjectKind::Switch { .. } => self.spot(tile, ORANGE, dot),
                ObjectKind::Chest { .. } if game.has_loot(object) => self.spot(tile, LIME, dot),
                ObjectKind::Item(_) if game.present_object(tile).is_some() => {
                    self.spot(tile, LIME, dot)
                }
                _ => {}
            }
        }
        let in_sight = game.tiles_in_sight();
        let is_known = |lurker: &Lurker| {
            in_sight.contains(&lurker.tile)
                || (lurker.zone.tiles().len() == 1 && game.is_explored(lurker.tile))
        };
        for lurker in game.lurkers().filter(is_known) {
            self.spot(lurker.tile, RUST, cross);
        }
    }

    fn marks(&mut self, game: &Game, area: &Area) {
        for landmark in area
            .landmarks
            .iter()
            .filter(|landmark| game.is_explored(landmark.pose.tile))
        {
            let on_wall = Pose::new(landmark.pose.ahead(), landmark.pose.facing.opposite());
            self.mark(on_wall, landmark_glow(landmark.design), |across, ahead| {
                across < 0.6 && ahead > 0.4
            });
        }
        if let Some(sluice) = area
            .sluice
            .filter(|sluice| game.is_explored(sluice.tile) || game.perk(Ware::DowsingRod) > 0)
        {
            self.spot(sluice.ahead(), ABYSS, whole);
            self.spot(
                sluice.ahead(),
                if game.mechanisms().sluice_open {
                    AQUA
                } else {
                    RUST
                },
                wheel,
            );
        }
        for pose in area
            .exit
            .iter()
            .chain([&area.spawn])
            .filter(|pose| game.is_explored(pose.tile))
        {
            if let Some(portal) = game.portal_at(pose.tile) {
                self.spot(pose.tile, portal_tint(portal), disc);
            }
        }
        for pickup in game
            .pickups_left()
            .filter(|pickup| game.is_explored(pickup.tile))
        {
            self.spot(pickup.tile, LIME, dot);
        }
        self.dwellers(game);
        self.spot(game.pose().tile, INK, whole);
        self.mark(game.pose(), WHITE, arrow);
    }
}

fn whole(_: f32, _: f32) -> bool {
    true
}

fn arrow(across: f32, ahead: f32) -> bool {
    ahead > -0.45 - across && across <= (1.0 - ahead) * 0.54
}

fn bar(_: f32, ahead: f32) -> bool {
    ahead.abs() < 0.4
}

fn trickle(across: f32, ahead: f32) -> bool {
    across < 0.25 && ahead > -0.25
}

fn disc(x: f32, y: f32) -> bool {
    x.hypot(y) < 0.95
}

fn dot(x: f32, y: f32) -> bool {
    x.hypot(y) < 0.6
}

fn cross(x: f32, y: f32) -> bool {
    (x - y.abs()).abs() < 0.35 && x < 0.8
}

fn ring(x: f32, y: f32) -> bool {
    disc(x, y) && !dot(x, y)
}

fn wheel(x: f32, y: f32) -> bool {
    ring(x, y) || x.min(y.abs()) < 0.15
}

fn frame(x: f32, y: f32) -> bool {
    (0.4..0.75).contains(&x.max(y.abs()))
}
