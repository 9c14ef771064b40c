//! The minimap and the full map: what has been explored, with what is in sight drawn brighter.

use bailiwick_art::Picture;
use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_art::underworks::landmark_glow;
use bailiwick_core::content::underworks::area::{Area, Hazard, Waterway};
use bailiwick_core::content::underworks::placements::ObjectKind;
use bailiwick_core::content::underworks::tileset::Look;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::Portal;
use godot::classes::TextureRect;
use godot::prelude::*;

use super::map_symbols::*;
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
        let player = game.underworks().pose().tile;
        let origin = (
            scroll(size.x, tiles.x, player.x, cell),
            scroll(size.y, tiles.y, player.y, cell),
        );
        let mut chart = Chart {
            picture: Picture::new(size.x.max(1) as u32, size.y.max(1) as u32),
            origin,
            cell,
        };
        chart.graticule(area);
        chart.ground(game, area);
        for (pose, symbol) in super::map_cistern::symbols(game) {
            chart.mark(pose, symbol);
        }
        chart.marks(game, area);
        self.base_mut().set_texture(&texture(&chart.picture));
    }
}

/// The map's symbols in a column, in the order of the text `map.legend`.
pub fn legend() -> Picture {
    const CELL: i32 = 7;
    const PITCH: i32 = 10;
    let symbols = [
        YOU,
        portal(Portal::Forward),
        portal(Portal::Back),
        SHUT_SLUICE,
        OPEN_SLUICE,
        FIND,
        ONE_WAY_DOOR,
        LOCKED_DOOR,
        gate(0),
        plate(0),
        WHIRLPOOL,
        ENEMY,
        PERSON,
        STAIRS,
    ];
    let mut chart = Chart {
        picture: Picture::new(CELL as u32, PITCH as u32 * symbols.len() as u32),
        origin: (0, 0),
        cell: CELL,
    };
    for symbol in symbols {
        chart.spot(Tile::default(), symbol);
        chart.origin.1 += PITCH;
    }
    chart.picture
}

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
    fn mark(&mut self, Pose { tile, facing }: Pose, (colour, covers): Symbol) {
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

    fn spot(&mut self, tile: Tile, symbol: Symbol) {
        self.mark(Pose::new(tile, Direction::North), symbol);
    }

    /// Squared paper, which shows how far the area reaches before any of it is explored.
    fn graticule(&mut self, area: &Area) {
        let (cell, (left, top)) = (self.cell, self.origin);
        let (width, height) = (area.squares.width() * cell, area.squares.height() * cell);
        let pitch = if cell < 4 { 4 * cell } else { cell };
        self.picture.fill((left, top, width, height), |x, y| {
            let is_ruled = x % pitch == 0 || y % pitch == 0 || x == width - 1 || y == height - 1;
            Some(INK.mix(SLATE, if is_ruled { 0.4 } else { 0.1 }))
        });
    }

    fn ground(&mut self, game: &Game, area: &Area) {
        let (in_sight, mechanisms) = (
            game.underworks().tiles_in_sight(),
            game.underworks().mechanisms(),
        );
        for (tile, square) in area
            .squares
            .iter()
            .filter(|&(tile, _)| game.underworks().is_explored(tile))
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
            self.spot(tile, (shade(fill), whole));
            let across = area.facing_out(tile);
            match (square.hazard, square.water, square.terrain.look) {
                (Some(Hazard::OneWayDoor(way)), ..) => {
                    self.mark(Pose::new(tile, way), ONE_WAY_DOOR)
                }
                (Some(Hazard::Plate { gate: pair }), ..) => self.spot(tile, plate(pair)),
                (Some(Hazard::Gate { gate: pair, .. }), ..) => self.mark(across, gate(pair)),
                (Some(Hazard::LockedDoor { lock }), ..)
                    if !mechanisms.unlocked[usize::from(lock)] =>
                {
                    self.mark(across, LOCKED_DOOR)
                }
                (.., Look::Doorway) => self.mark(across, (CLAY, bar)),
                (_, Some(Waterway::Current(way)), _) => {
                    self.mark(Pose::new(tile, way), (shade(WATER), arrow))
                }
                (_, Some(Waterway::Rill(way)), _) => {
                    self.mark(Pose::new(tile, way), (shade(WATER), trickle))
                }
                (_, Some(Waterway::Whirlpool(_)), _) => self.spot(tile, WHIRLPOOL),
                (.., Look::Pillar) => self.spot(tile, (shade(SILVER), post)),
                (.., Look::Stairs) => self.spot(tile, STAIRS),
                _ => {}
            }
        }
    }

    fn occupants(&mut self, game: &Game) {
        for object in game
            .underworks()
            .placements()
            .objects
            .iter()
            .filter(|object| game.underworks().is_explored(object.tile))
        {
            let tile = object.tile;
            match object.kind {
                _ if game.underworks().is_hidden(object) => self.spot(tile, (SILVER, whole)),
                ObjectKind::Stairs(_) => self.spot(tile, STAIRS),
                ObjectKind::Npc { .. } => self.spot(tile, PERSON),
                ObjectKind::Switch { .. } => self.spot(tile, SWITCH),
                ObjectKind::Chest { .. } if game.underworks().has_loot(object) => {
                    self.spot(tile, FIND)
                }
                ObjectKind::Item(_) if game.underworks().present_object(tile).is_some() => {
                    self.spot(tile, FIND)
                }
                _ => {}
            }
        }

        for enemy in game.underworks().known_enemies() {
            self.spot(enemy.tile, ENEMY);
        }
    }

    fn marks(&mut self, game: &Game, area: &Area) {
        for landmark in area
            .landmarks
            .iter()
            .filter(|landmark| game.underworks().is_explored(landmark.pose.tile))
        {
            let on_wall = Pose::new(landmark.pose.ahead(), landmark.pose.facing.opposite());
            self.mark(on_wall, (landmark_glow(landmark.design), plaque));
        }
        if let Some(sluice) = game.underworks().known_sluice() {
            self.spot(sluice.ahead(), (ABYSS, whole));
            self.spot(
                sluice.ahead(),
                if game.underworks().mechanisms().sluice_open {
                    OPEN_SLUICE
                } else {
                    SHUT_SLUICE
                },
            );
        }
        for pose in area
            .ends()
            .filter(|pose| game.underworks().is_explored(pose.tile))
        {
            if let Some(kind) = game.underworks().portal_at(pose.tile) {
                self.spot(pose.tile, portal(kind));
            }
        }
        for pickup in game
            .underworks()
            .pickups_left()
            .filter(|pickup| game.underworks().is_explored(pickup.tile))
        {
            self.spot(pickup.tile, FIND);
        }
        self.occupants(game);
        self.spot(game.underworks().pose().tile, (INK, whole));
        self.mark(game.underworks().pose(), YOU);
    }
}
