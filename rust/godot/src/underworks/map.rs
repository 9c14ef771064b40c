//! The minimap and the full map: what has been explored, with what is in sight drawn brighter.

use bailiwick_art::Picture;
use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_core::content::underworks::area::{Area, Hazard, Waterway};
use bailiwick_core::content::underworks::placements::{ObjectKind, Trigger};
use bailiwick_core::content::underworks::tileset::{Behavior, Look};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::{Direction, Pose, Tile};
use bailiwick_core::underworks::QuestNews;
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
    /// Where the first tile was last painted, and how large.
    placed: ((i32, i32), i32),
    base: Base<TextureRect>,
}

impl AreaMap {
    /// Paints the map afresh, round the cursor if there is one. Returns its symbols, the uppermost last.
    pub fn show(&mut self, game: &Game, area: &Area, cursor: Option<Tile>) -> Vec<(Tile, Symbol)> {
        let size = self.base().get_size().to_vector2i();
        let tiles = Vector2i::new(area.squares.width(), area.squares.height());
        let cell = (size.x / tiles.x)
            .min(size.y / tiles.y)
            .min(self.largest_tile)
            .max(self.smallest_tile);
        // A symbol needs a middle pixel.
        let cell = if cell > 4 { (cell - 1) | 1 } else { cell };
        let player = cursor.unwrap_or(game.underworks().pose().tile);
        let origin = (
            scroll(size.x, tiles.x, player.x, cell),
            scroll(size.y, tiles.y, player.y, cell),
        );
        let mut chart = Chart {
            picture: Picture::new(size.x.max(1) as u32, size.y.max(1) as u32),
            origin,
            cell,
            drawn: Vec::new(),
        };
        chart.graticule(area);
        chart.ground(game, area);
        for (pose, symbol) in super::map_cistern::symbols(game) {
            chart.mark(pose, symbol);
        }
        chart.marks(game, area);
        if let Some(tile) = cursor {
            chart.point_at(tile, WHITE);
            if let Some(Waterway::Whirlpool(twin)) = area.square(tile).water
                && [tile, twin]
                    .iter()
                    .all(|&it| game.underworks().is_explored(it))
            {
                chart.point_at(twin, GOLD);
            }
        }
        self.placed = (origin, cell);
        self.base_mut().set_texture(&texture(&chart.picture));
        chart.drawn
    }

    /// The tile under a point of the map.
    pub fn tile_at(&self, point: Vector2) -> Tile {
        let ((left, top), cell) = self.placed;
        let along = |pixel: f32, start: i32| (pixel as i32 - start).div_euclid(cell.max(1));
        Tile::new(along(point.x, left), along(point.y, top))
    }
}

/// A symbol by itself, as the legend shows it.
pub fn swatch(symbol: Symbol) -> Picture {
    const CELL: i32 = 7;
    let mut chart = Chart {
        picture: Picture::new(CELL as u32, CELL as u32),
        origin: (0, 0),
        cell: CELL,
        drawn: Vec::new(),
    };
    chart.spot(Tile::default(), symbol);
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
    drawn: Vec<(Tile, Symbol)>,
}

impl Chart {
    /// Draws a symbol on a tile, turned towards `facing`.
    fn mark(&mut self, pose: Pose, symbol: Symbol) {
        self.drawn.push((pose.tile, symbol));
        self.shape(pose, symbol.colour, symbol.covers);
    }

    fn flood(&mut self, tile: Tile, colour: Rgb) {
        self.shape(Pose::new(tile, Direction::North), colour, whole);
    }

    /// A frame just outside a tile.
    fn point_at(&mut self, tile: Tile, colour: Rgb) {
        let ((left, top), side) = (self.origin, self.cell + 4);
        let bounds = (
            left + tile.x * self.cell - 2,
            top + tile.y * self.cell - 2,
            side,
            side,
        );
        self.picture.fill(bounds, |x, y| {
            let depth = x.min(y).min(side - 1 - x.max(y));
            [INK, colour].get(depth as usize).copied()
        });
    }

    fn shape(&mut self, Pose { tile, facing }: Pose, colour: Rgb, covers: fn(f32, f32) -> bool) {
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
                (_, Some(Waterway::Current(_) | Waterway::Tide(_))) => LAGOON,
                _ => SLATE,
            };
            self.flood(tile, shade(fill));
            let faded = |symbol: Symbol| symbol.tinted(shade(symbol.colour));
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
                (.., Look::Doorway) => self.mark(across, DOOR),
                (_, Some(Waterway::Current(way)), _) => {
                    self.mark(Pose::new(tile, way), faded(CURRENT))
                }
                (_, Some(Waterway::Rill(way)), _) => self.mark(Pose::new(tile, way), faded(RILL)),
                (_, Some(Waterway::Tide(way)), _) => self.mark(Pose::new(tile, way), faded(TIDE)),
                (_, Some(Waterway::Flood), _) if !mechanisms.sluice_open => {
                    self.spot(tile, faded(FLOOD))
                }
                (_, Some(Waterway::Whirlpool(_)), _) => {
                    self.spot(tile, whirlpool(area.whirlpool_pair(tile).unwrap_or(0)))
                }
                (.., Look::Puddle) => self.spot(tile, faded(PUDDLE)),
                (.., Look::Furniture(_)) => self.spot(tile, faded(FURNITURE)),
                (.., Look::Pillar) => self.spot(tile, faded(PILLAR)),
                (.., Look::Stairs) => self.spot(tile, STAIRS),
                _ => {}
            }
        }
    }

    /// Makes a secret door look like any other wall, to the legend too.
    fn disguise(&mut self, game: &Game, tile: Tile) {
        let is_seen = game.underworks().tiles_in_sight().contains(&tile);
        self.flood(tile, SILVER.mix(INK, if is_seen { 0.0 } else { FADE }));
        self.drawn.retain(|(other, _)| *other != tile);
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
                _ if game.underworks().is_hidden(object) => self.disguise(game, tile),
                ObjectKind::Stairs(_) => self.spot(tile, STAIRS),
                ObjectKind::Npc { .. } => match game.underworks().quest_news(object) {
                    Some(QuestNews::Offered | QuestNews::Ready) => self.spot(tile, QUEST),
                    _ => self.spot(tile, PERSON),
                },
                ObjectKind::Switch { .. } => self.spot(tile, SWITCH),
                ObjectKind::Chest { .. } if game.underworks().has_loot(object) => {
                    self.spot(tile, CHEST)
                }
                ObjectKind::Item(_) if game.underworks().present_object(tile).is_some() => {
                    self.spot(tile, FIND)
                }
                _ => {}
            }
        }

        let view = game.underworks();
        let watched = view.known_enemies().flat_map(|it| view.watched_by(it));
        let is_floor = |it| {
            view.area()
                .is_some_and(|area| area.behavior(it) != Behavior::Wall)
        };
        for tile in watched.filter(|&it| view.is_explored(it) && is_floor(it)) {
            self.spot(tile, WATCHED);
        }
        for enemy in game.underworks().known_enemies() {
            let pose = Pose::new(enemy.tile, enemy.facing);
            self.flood(enemy.tile, INK);
            match enemy.zone.trigger {
                Trigger::Enter => self.spot(enemy.tile, ENEMY),
                _ if enemy.is_chasing => self.mark(pose, CHASER),
                _ if enemy.is_dazed => self.mark(pose, PATROL.tinted(ASH)),
                _ => self.mark(pose, PATROL),
            }
        }
    }

    fn marks(&mut self, game: &Game, area: &Area) {
        for decoration in area
            .landmarks
            .iter()
            .filter(|landmark| game.underworks().is_explored(landmark.pose.tile))
        {
            let on_wall = Pose::new(decoration.pose.ahead(), decoration.pose.facing.opposite());
            self.mark(on_wall, landmark(decoration.design));
        }
        if let Some(sluice) = game.underworks().known_sluice() {
            self.flood(sluice.ahead(), ABYSS);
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
        for written in game.underworks().notes() {
            self.flood(written.tile, UMBER);
            self.spot(written.tile, note(written.mark));
        }
        self.occupants(game);
        self.flood(game.underworks().pose().tile, INK);
        self.mark(game.underworks().pose(), YOU);
    }
}
