//! The picture of a cave's map: as much of its rock and water as has been seen.

use bailiwick_art::palette::{BARK, CLAY, CREAM, RUST, SAND, TAN, WATER};
use bailiwick_art::{Picture, Rgb};
use bailiwick_core::content::level::Layout;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};

/// The fewest pixels of a cave to one of its map.
const FINEST: i32 = 4;
/// What has been seen is looked for this far apart.
const PROBE: i32 = 32;
/// Room at the edges for marks, in the map's pixels.
const MARGIN: i32 = 6;

pub struct CaveMap {
    pub picture: Picture,
    /// The point of the cave at its top left corner.
    corner: Point,
    scale: i32,
}

impl CaveMap {
    /// As large as fits a size, so it shrinks as more is seen.
    pub fn draw(game: &Game, cave: usize, (widest, tallest): (i32, i32)) -> Self {
        let (layout, seen) = (
            &game.content().cave_layouts[cave],
            &game.caves().state(cave).seen,
        );
        let bounds = layout.solids.bounds();
        let is_seen = |at: Point| bounds.contains(at) && seen.holds(layout, at);
        let probes = (bounds.left..bounds.right)
            .step_by(PROBE as usize)
            .flat_map(|x| {
                (bounds.top..bounds.bottom)
                    .step_by(PROBE as usize)
                    .map(move |y| Point::new(x, y))
            });
        let known = Vec::from_iter(probes.filter(|&at| is_seen(at)).chain([layout.spawn]));
        let area = Rect::around(&known).grown(PROBE);
        let (width, height) = (area.right - area.left, area.bottom - area.top);
        let scale = FINEST
            .max(width / (widest - 2 * MARGIN) + 1)
            .max(height / (tallest - 2 * MARGIN) + 1);
        let rows = height / scale + 2 * MARGIN;
        let corner = area.middle().offset(-widest * scale / 2, -rows * scale / 2);
        let (waters, lines) = (waters(game, cave), lines(game, cave));
        let cell = |x, y| Rect::at(corner.offset(x * scale, y * scale), scale, scale);
        let is_rock = |cell: Rect| {
            layout.solids.block(cell.grown(-scale / 4))
                || layout
                    .false_walls
                    .iter()
                    .any(|it| it.contains(cell.middle()))
        };
        let picture = Picture::sampled(widest as u32, rows as u32, |x, y| {
            let here = cell(x, y);
            if !is_seen(here.middle()) {
                return ((x + y) % 2 == 0).then_some(SAND);
            }
            if is_rock(here) {
                let mut beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter();
                return Some(if beside.all(|(a, b)| is_rock(cell(x + a, y + b))) {
                    TAN
                } else {
                    BARK
                });
            }
            let line = lines.iter().find(|(area, _)| area.overlaps(here));
            let is_wet = || waters.iter().any(|it| it.contains(here.middle()));
            Some(line.map_or_else(|| if is_wet() { WATER } else { CREAM }, |it| it.1))
        });
        Self {
            picture,
            corner,
            scale,
        }
    }

    /// Where a point of the cave is in the picture.
    pub fn place(&self, at: Point) -> Point {
        Point::new(
            (at.x - self.corner.x) / self.scale,
            (at.y - self.corner.y) / self.scale,
        )
    }
}

/// As they are now, or for another cave as they would be on going in.
fn waters(game: &Game, cave: usize) -> Vec<Rect> {
    let layout: &Layout = &game.content().cave_layouts[cave];
    let floods = |switches| {
        layout
            .floods
            .iter()
            .filter(move |it| it.is_present(switches))
            .map(|it| it.area)
    };
    if game.caves().current() == Some(cave) {
        let world = game.surroundings();
        return world
            .pools
            .iter()
            .copied()
            .chain(floods(world.switches))
            .collect();
    }
    let basins = (layout.cavern.basins.iter()).map(|it| Rect {
        top: it.first_level,
        ..it.area
    });
    let wings = layout.cavern.wings.iter().map(|it| {
        let fall = (it.area.bottom - it.area.top) as f32 * game.caves().wings_fallen(cave);
        Rect {
            top: it.area.top + fall as i32,
            ..it.area
        }
    });
    basins.chain(wings).chain(floods(0)).collect()
}

/// Ledges and ladders, and the gates that are shut where the player is.
fn lines(game: &Game, cave: usize) -> Vec<(Rect, Rgb)> {
    let layout = &game.content().cave_layouts[cave];
    let thin = |area: Rect| match area.right - area.left > area.bottom - area.top {
        true => Rect {
            bottom: area.top + 1,
            ..area
        },
        false => Rect {
            left: area.middle().x,
            right: area.middle().x + 1,
            ..area
        },
    };
    let is_here = game.caves().current() == Some(cave);
    let gates =
        (layout.gates.iter()).filter(|it| is_here && it.is_present(game.surroundings().switches));
    let ways = layout.ledges.iter().map(|it| (thin(it.area), CLAY));
    gates.map(|it| (thin(it.area), RUST)).chain(ways).collect()
}
