//! Standing water whose level changes: basins, which are bailed, and wings, which follow the pool.

use bailiwick_art::palette::{AMBER, AQUA, FOAM, GOLD, LAGOON, LIME, TEAL, WATER};
use bailiwick_core::content::level::cavern::BASIN_WATER;
use bailiwick_core::content::level::pieces::AREA_SIZE;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::{RenderingServer, Texture2D};
use godot::prelude::*;

use super::badges::draw_switch_badge;
use super::played::{Entry, GUIDE, area_of, unflip};
use crate::drawing::{DrawList, Figure, colour, scatter, vector};
use crate::editor::preview;
use crate::settings;
use crate::world::{Now, Pace, Piece, Water, piece_node, regrow};

/// How much of the way to its level the water goes in a second, as an exponent.
const EASE: f32 = 12.0;
const LIGHT_SPACING: i32 = 72;
const LIGHT: Color = Color::from_rgba(0.55, 0.85, 0.9, 0.62);
const LIVE_LIGHT: Color = Color::from_rgba(0.95, 0.95, 0.6, 0.75);
/// Marks and sparks are over the water, and under the rock.
const Z_INDEX: i32 = 3;

/// The picture of a node's water.
#[derive(Default)]
struct Pond {
    water: Option<Gd<Water>>,
    level: Option<f32>,
}

impl Pond {
    /// Eases to the top of `wanted`, shows nothing at or below `bed`, and gives the area shown.
    fn show(&mut self, node: &mut Node2D, now: &Now<'_>, wanted: Rect, bed: i32) -> Rect {
        let (top, kept) = (wanted.top as f32, (-EASE * now.delta).exp());
        let before = self.level.filter(|_| now.game.is_some()).unwrap_or(top);
        let top = self.level.insert(top + (before - top) * kept).round() as i32;
        let area = Rect {
            top: if top < bed { top } else { wanted.bottom },
            ..wanted
        };
        let water = self.water.get_or_insert_with(|| {
            let mut water = Water::new(colour(WATER), colour(LAGOON).lerp(colour(TEAL), 0.4));
            let mut holder = regrow(node);
            holder.set_draw_behind_parent(true);
            holder.add_child(&water);
            water.set_z_as_relative(false);
            water
        });
        water.bind_mut().fill(area, now);
        // Set on the server, it is not saved with the scene.
        RenderingServer::singleton().canvas_item_set_z_index(node.get_canvas_item(), Z_INDEX);
        area
    }
}

/// Lights as much of a waterline as is near the screen, and the depths under it more faintly.
fn light(now: &Now<'_>, water: Rect, tint: Color, list: &mut DrawList) {
    let (width, near) = (water.right - water.left, now.view.grown(LIGHT_SPACING));
    let lamps = width / LIGHT_SPACING + 1;
    for (depth, y) in (water.top..water.bottom).step_by(96).enumerate() {
        let tint = tint.with_alpha(tint.a * if depth == 0 { 1.0 } else { 0.55 });
        (0..lamps)
            .map(|nth| Point::new(water.left + width * (2 * nth + 1) / (2 * lamps), y + 8))
            .filter(|&at| near.contains(at))
            .for_each(|at| list.glow(at, 72.0, tint));
    }
}

/// A hollow whose water can be bailed. Its position is the left end of its brim; let its other edges
/// lie in rock. Where two basins touch, water spills from one into the other.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Basin {
    /// Its width and depth.
    #[export]
    #[var(hint = RANGE, hint_string = "8,2000,1,suffix:px")]
    #[init(val = vector(AREA_SIZE))]
    size: Vector2,
    /// How far above its bottom edge the water starts.
    #[export(range = (0.0, 2000.0, 1.0, suffix = "px"))]
    #[init(val = BASIN_WATER)]
    water: i32,
    /// How far above its bottom edge its mark is. It shows only with a switch.
    #[export(range = (0.0, 2000.0, 1.0, suffix = "px"))]
    mark: i32,
    /// The name of a switch that is on while the water is up to the mark.
    #[export]
    switch: GString,
    /// The switch is on while the water is down to the mark, instead.
    #[export]
    inverted: bool,
    entry: Entry,
    pond: Pond,
    /// A picture of your own, repeated over its water.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Basin);

#[godot_dyn]
impl Piece for Basin {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let mut node = self.to_gd().upcast::<Node2D>();
        let area = area_of(&node, now.at, self.size);
        let played = (self.entry).find(now.game, &node, |it| &it.basins, |it| &it.node);
        let pocket = played.map(|(game, index, _)| &game.layout().cavern.network.pockets()[index]);
        let bed = pocket.map_or(area.bottom, |it| it.deepest().y);
        let wetted = |row: i32| pocket.map_or(area.left..area.right, |it| it.wetted(row));
        let first = (area.bottom - self.water).max(area.top);
        let top = played.map_or(first, |(game, index, _)| {
            game.surroundings().pools[index].top
        });
        let shown = self.pond.show(&mut node, now, Rect { top, ..area }, bed);
        list.tile(Figure::own(&self.texture), shown);
        let columns = wetted(shown.top.min(bed - 1));
        let wet = Rect {
            left: columns.start,
            right: columns.end,
            bottom: bed,
            ..shown
        };
        let is_live =
            played.is_some_and(|(game, index, _)| game.surroundings().live >> index & 1 == 1);
        light(now, wet, if is_live { LIVE_LIGHT } else { LIGHT }, list);
        if let Some(pocket) = pocket.filter(|_| wet.top >= bed) {
            // A dry one is still somewhere to throw.
            list.glow(
                Point::new(pocket.deepest().x.midpoint(area.middle().x), bed),
                60.0,
                LIGHT,
            );
        }
        if is_live {
            draw_sparks(now, wet, list);
        }
        if !self.switch.is_empty() {
            let row = (area.bottom - self.mark).min(bed - 2);
            let is_met =
                played.is_some_and(|(game, _, it)| game.surroundings().switches & it.switch != 0);
            self.draw_mark(now, wetted(row), row, is_met, list);
        }
        if now.game.is_none() {
            list.frame(area, 1, colour(AQUA).with_alpha(0.4));
            list.fill(
                Rect {
                    bottom: area.top + 1,
                    ..area
                },
                colour(FOAM),
            );
        }
        unflip(&node, now, list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.size.x.max(self.size.y) as i32 + LIGHT_SPACING)
    }
}

impl Basin {
    fn draw_mark(
        &self,
        now: &Now<'_>,
        columns: std::ops::Range<i32>,
        row: i32,
        is_met: bool,
        list: &mut DrawList,
    ) {
        let tint = colour(if is_met { LIME } else { AMBER });
        let [left, right] = [columns.start, columns.end].map(|x| Point::new(x, row));
        match is_met {
            true => list.line(left, right, 1, tint),
            false => list.dashes(left, right, tint),
        }
        let (mark, middle) = (
            Figure::new("level_mark"),
            Point::new(left.x.midpoint(right.x), row),
        );
        list.put(mark, left.offset(6, 0));
        list.put(mark.flipped(true), right.offset(-7, 0));
        for at in [left, middle, right] {
            list.glow(at, 40.0, tint.lightened(0.6).with_alpha(0.7));
        }
        if !is_met {
            // Arrows point from the water to where it should be.
            let (way, bob) = (
                if self.inverted { -1 } else { 1 },
                (now.clock * 3.0) as i32 % 3,
            );
            for (side, step) in [-14, 14]
                .into_iter()
                .flat_map(|side| (0..4).map(move |it| (side, it)))
            {
                let at = middle.offset(side - step, way * (5 - bob + step));
                list.fill(Rect::at(at, 2 * step + 1, 1), tint);
            }
        }
        draw_switch_badge(now, &self.switch, middle.offset(0, -9), list);
    }
}

fn draw_sparks(now: &Now<'_>, water: Rect, list: &mut DrawList) {
    let (width, is_calm) = (
        water.right - water.left,
        settings::current().reduced_flashing,
    );
    let clock = now.clock * if is_calm { 0.12 } else { 1.0 };
    for x in (water.left..water.right - 3)
        .step_by(4)
        .filter(|&x| now.sees(x, 4))
    {
        let lift = (scatter(x, (clock * 12.0) as i32) * 4.0) as i32;
        list.fill(
            Rect::at(Point::new(x, water.top - lift), 4, 1),
            colour(GOLD),
        );
    }
    for spark in 0..2 + width / 28 {
        let life = (clock * 3.0 + scatter(spark, 0)) as i32;
        let roll = |salt, span: i32| (scatter(life * 31 + spark, salt) * span as f32) as i32;
        let depth = if spark % 2 == 0 {
            -2
        } else {
            roll(2, water.bottom - water.top)
        };
        let at = Point::new(water.left + roll(1, width), water.top + depth);
        list.put(
            Figure::new("spark").frame(spark as usize).playing(clock),
            at,
        );
    }
}

/// Water that falls with the pool above: full when the cave opens, and gone when the pool is dry. Its
/// position is its top left corner; let its other edges lie in rock.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Wing {
    /// Its width and depth.
    #[export]
    #[var(hint = RANGE, hint_string = "8,4000,1,suffix:px")]
    #[init(val = vector(AREA_SIZE))]
    size: Vector2,
    /// The name of a switch that is on once it is dry.
    #[export]
    switch: GString,
    entry: Entry,
    pond: Pond,
    /// A picture of your own, repeated over its water.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Wing);

#[godot_dyn]
impl Piece for Wing {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let mut node = self.to_gd().upcast::<Node2D>();
        let area = area_of(&node, now.at, self.size);
        let top = match (self.entry).find(now.game, &node, |it| &it.wings, |it| &it.node) {
            Some((game, index, _)) => {
                game.surroundings().pools[game.layout().cavern.basins.len() + index].top
            }
            None => area.top + self.size.y as i32 * preview().drained as i32 / 100,
        };
        let shown = self
            .pond
            .show(&mut node, now, Rect { top, ..area }, area.bottom);
        list.tile(Figure::own(&self.texture), shown);
        light(now, shown, LIGHT.with_alpha(0.42), list);
        if now.game.is_none() {
            list.frame(area, 1, GUIDE);
        }
        unflip(&node, now, list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.size.x.max(self.size.y) as i32 + LIGHT_SPACING)
    }
}
