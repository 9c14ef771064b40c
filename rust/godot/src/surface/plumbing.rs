//! The works that stand in the pools: floats, gutters, and the rafts, pipes and spouts of pumps.

use bailiwick_art::palette::{AMBER, AQUA, ASH, BARK, CLAY, CREAM, MUD, SILVER, SLATE, TAN, TEAL};
use bailiwick_core::content::Works;
use bailiwick_core::content::level::Bank;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::surface::{Aim, Burden, CATCH_REACH, Duty, Hands, Placed};
use bailiwick_core::units::Water;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour};
use crate::words::text;
use crate::world::{Now, Pace, Piece, Signboard, piece_node};

/// How far above the player's feet something is carried.
pub const CARRY_HEIGHT: i32 = 21;
/// How far above a full pool the pumps' main runs.
const MAIN_HEIGHT: i32 = 9;
/// Pumps at work are scenery, and are dimmed so that the player stands out among them.
pub const RECEDING: Color = Color::from_rgb(0.58, 0.66, 0.74);
const WORK_LAMP: Color = Color::from_rgba(1.0, 0.92, 0.75, 0.6);

#[derive(GodotClass)]
#[class(init, tool, internal, base = Node2D)]
pub struct Plumbing {
    base: Base<Node2D>,
}

piece_node!(Plumbing);

#[godot_dyn]
impl Piece for Plumbing {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game else { return };
        let (surface, portables) = (game.surface(), &game.content().surface.portables);
        (0..game.content().pools.len()).for_each(|pool| draw_gutter(now, game, pool, list));
        for pump in surface
            .placed(Works::Pump)
            .filter(|it| now.sees(it.at.x, 700))
        {
            draw_pump(now, game, pump, list);
        }
        for float in surface.placed(Works::Float) {
            let at = surface.funnel_of(float).foot;
            let bob = game.pools().depth_at(at.x) > 2 && (now.clock * 2.0).sin() > 0.3;
            list.put(Figure::new("float"), at.offset(0, i32::from(bob) - 1));
            list.glow(at.offset(0, -12), 64.0, WORK_LAMP);
        }
        super::chances::draw_barge(game, list);
        if let Hands::Holding(Burden::Portable(held)) = surface.hands() {
            let it = &portables[held];
            if !it.has_node {
                list.put(
                    Figure::new(it.works.id()),
                    now.feet.offset(0, -CARRY_HEIGHT),
                );
            }
            if let Some(place) = surface.preview() {
                draw_preview(now, game, it.works, place, list);
            }
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// A straight pipe. Given the clock, water is seen running up it or to the left.
fn draw_pipe(area: Rect, flowing: Option<f32>, list: &mut DrawList) {
    let upright = area.bottom - area.top > area.right - area.left;
    list.fill(area, colour(SLATE));
    let lit = match upright {
        true => Rect {
            right: area.right - 1,
            ..area
        },
        false => Rect {
            bottom: area.bottom - 1,
            ..area
        },
    };
    list.fill(lit, colour(ASH));
    let (length, gap) = ((area.bottom - area.top).max(area.right - area.left), 18);
    let (shift, tint) = flowing.map_or((0, SILVER), |clock| ((clock * 40.0) as i32 % gap, AQUA));
    for along in (gap - 1 - shift..length - 2).step_by(gap as usize) {
        let (right, down) = if upright { (0, along) } else { (along, 0) };
        list.dot(
            Point::new(area.left + right, area.top + down),
            2,
            colour(tint),
        );
    }
}

fn draw_gutter(now: &Now<'_>, game: &Game, pool: usize, list: &mut DrawList) {
    let Some(top) = game
        .surface()
        .gutter(pool)
        .filter(|_| !game.pools().is_dry(pool))
    else {
        return;
    };
    let (columns, ground) = (
        game.content().surface.basins[pool].columns(),
        &game.content().surface.ground,
    );
    let trough = Rect {
        left: columns.start - 20,
        right: columns.end,
        top,
        bottom: top + 4,
    };
    if trough.overlaps(now.view) {
        for x in [trough.left + 10, trough.right - 3] {
            list.fill(
                Rect {
                    left: x,
                    right: x + 2,
                    top,
                    bottom: ground.y(x) + 2,
                },
                colour(BARK),
            );
        }
        list.fill(trough, colour(MUD));
        for x in (trough.left..trough.right).step_by(24) {
            list.fill(Rect::at(Point::new(x, top), 2, 6), colour(BARK));
            let glint = x + 22 - (now.clock * 20.0) as i32 % 24;
            list.fill(
                Rect::at(Point::new(glint.min(trough.right - 8), top - 1), 8, 1),
                colour(AQUA),
            );
        }
        list.fill(
            Rect {
                bottom: top + 1,
                ..trough
            },
            colour(TAN),
        );
    }
}

fn spout(game: &Game, pump: Placed, ledge: usize) -> Aim {
    let x = game.pools().network(pump.pool).pockets()[ledge].deepest().x;
    Aim::new(
        pump.at.offset(0, -22),
        Point::new(x, game.pools().top_at(x)),
    )
}

/// A string of dull drops, so that it is not taken for the player's own jet.
fn draw_spout(now: &Now<'_>, aim: Aim, list: &mut DrawList) {
    let (parcel, gap) = (aim.parcel(Water::ZERO), 3);
    let ahead = (now.clock * 60.0).rem_euclid(gap as f32);
    for ticks in (0..parcel.aimed_for().saturating_sub(gap - 1)).step_by(gap as usize) {
        let at = parcel.after(ticks as f32 + ahead);
        list.blob(at, 5, colour(TEAL));
        list.dot(at.offset(-1, -2), 2, colour(AQUA));
    }
    list.foam(aim.to, 10, now.clock);
}

fn draw_pump(now: &Now<'_>, game: &Game, pump: Placed, list: &mut DrawList) {
    let (surface, at, duty) = (game.surface(), pump.at, game.surface().duty(pump));
    let basin = &game.content().surface.basins[pump.pool];
    let flowing = duty.is_running().then_some(now.clock);
    let pipe = |left, top, right, bottom| Rect {
        left,
        right,
        top,
        bottom,
    };
    draw_pipe(
        pipe(at.x - 1, at.y, at.x + 2, at.y + game.pools().depth_at(at.x)),
        flowing,
        list,
    );
    let main = (basin.brim() - MAIN_HEIGHT).min(surface.outfall(pump.pool));
    match duty {
        Duty::Selling => {
            draw_pipe(pipe(at.x - 14, main, at.x - 11, at.y - 2), flowing, list);
            draw_pipe(
                pipe(basin.columns().start - 14, main, at.x - 11, main + 3),
                flowing,
                list,
            );
            let x = basin.columns().start - 14;
            draw_pipe(pipe(x, main, x + 3, basin.brim()), None, list);
        }
        Duty::Spouting(ledge) => draw_spout(now, spout(game, pump, ledge), list),
        Duty::TooDeep => draw_pipe(
            pipe(
                at.x - 14,
                at.y - surface.lift(pump.pool),
                at.x - 11,
                at.y - 2,
            ),
            None,
            list,
        ),
        _ => {}
    }
    list.fill(Rect::at(at.offset(-15, -1), 30, 3), colour(MUD));
    list.fill(Rect::at(at.offset(-15, -1), 30, 1), colour(CLAY));
    if !game.content().surface.portables[pump.portable].has_node {
        list.put(
            Figure::new("pump")
                .tinted(RECEDING)
                .playing(flowing.unwrap_or_default()),
            at.offset(0, -1),
        );
    }
    list.glow(at.offset(0, -10), 44.0, WORK_LAMP);
    if has_beavers(game) && duty.is_running() {
        let beaver = Figure::new("animal/beaver_building").playing(now.clock);
        list.put(beaver, at.offset(-2, -20));
    }
    let fouling = surface.fouling(pump.portable);
    if fouling > 0.3 {
        list.put(Figure::new("weed").through(fouling * 0.7), at.offset(12, 2));
    }
    if trouble(game, pump).is_some() {
        let puff = (now.clock * 0.8 + at.x as f32 * 0.1).fract();
        let smoke = Figure::new("steam").through(puff).tinted(colour(ASH));
        list.put(smoke, at.offset(4, -26 - (puff * 14.0) as i32));
    }
}

/// Whether the beavers of any pool have been spared, and so tread the pumps.
fn has_beavers(game: &Game) -> bool {
    let content = game.content();
    (content.pools.iter())
        .filter_map(|pool| content.ware(pool.spared.as_ref()?))
        .any(|ware| game.stats().levels[ware] > 0)
}

/// The text key of what is wrong with a pump.
fn trouble(game: &Game, pump: Placed) -> Option<&'static str> {
    match game.surface().duty(pump) {
        _ if game.pools().is_dry(pump.pool) => None,
        Duty::Dry => Some("guide.dry"),
        Duty::TooDeep => Some("guide.too_deep"),
        _ => (game.surface().fouling(pump.portable) >= 1.0).then_some("guide.clogged"),
    }
}

/// The words and lines that go with the works. They are drawn apart, over the ground, the water and the dark.
pub fn label_works(game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let (surface, pool) = (game.surface(), game.surface().nearest_pool());
    let held = (surface.preview()).map(|it| game.content().surface.portables[it.portable].works);
    for bank in game.layout().banks.iter().filter(|it| surface.is_ripe(it)) {
        let is_in_mind = surface.is_groaning(bank) || surface.is_at_bank(bank, surface.position());
        if held == Some(Works::Float) || (is_in_mind && !surface.has_catcher(bank)) {
            draw_catch_zone(game, bank, board, list);
        }
    }
    super::gas::label_vents(game, board, list);
    for pump in surface.placed(Works::Pump) {
        if let Some(key) = trouble(game, pump) {
            board.label(&text(key), pump.at.offset(0, -28), colour(AMBER), list);
        }
    }
    // The line is news until the water has passed it, and after that only to whoever holds a pump.
    let deepest = game.content().surface.basins[pool].deepest().x;
    let is_wanted = |&line: &i32| held == Some(Works::Pump) || game.pools().top_at(deepest) <= line;
    if let Some(line) = surface.lift_line(pool).filter(is_wanted) {
        let (columns, ground) = (
            game.content().surface.basins[pool].columns(),
            &game.content().surface.ground,
        );
        draw_dashes(
            columns.filter(|&x| ground.y(x) > line),
            |_| line,
            colour(AMBER),
            list,
        );
    }
}

fn draw_dashes(
    columns: impl Iterator<Item = i32>,
    row: impl Fn(i32) -> i32,
    tint: Color,
    list: &mut DrawList,
) {
    for x in columns.filter(|x| x.rem_euclid(8) == 0) {
        list.fill(Rect::at(Point::new(x, row(x)), 4, 1), tint);
    }
}

/// Where a float would catch the rush through a bank. It lights up for one that stands or is held there.
fn draw_catch_zone(game: &Game, bank: &Bank, board: &mut Signboard, list: &mut DrawList) {
    let (surface, pools) = (game.surface(), game.pools());
    let middle = bank.foot.x + pools.head_at(bank).signum() * CATCH_REACH / 2;
    let zone = middle - CATCH_REACH / 2..middle + CATCH_REACH / 2;
    let is_covered =
        surface.has_catcher(bank) || surface.preview().is_some_and(|it| zone.contains(&it.at.x));
    let tint = colour(if is_covered { AMBER } else { CREAM });
    for lift in [6, 7] {
        draw_dashes(zone.clone(), |x| pools.top_at(x) - lift, tint, list);
    }
    let at = Point::new(middle, pools.top_at(middle) + 10);
    board.label(&text("guide.catch"), at, tint, list);
}

/// What the thing in hand would reach from here.
fn draw_preview(now: &Now<'_>, game: &Game, works: Works, place: Placed, list: &mut DrawList) {
    let (surface, pools, at) = (game.surface(), game.pools(), place.at);
    let (over, pale) = (|x| pools.top_at(x) - 3, colour(CREAM));
    if works != Works::Pump {
        let range = surface.throw_range();
        draw_dashes(at.x - range..at.x + range, over, pale, list);
        for x in [at.x - range, at.x + range] {
            list.fill(Rect::at(Point::new(x, over(x) - 6), 1, 8), pale);
        }
        return;
    }
    // The pump reaches the water of its pocket down to the floor under it.
    let (water, intake) = (
        pools.areas(place.pool)[place.pocket],
        at.y + pools.depth_at(at.x),
    );
    let pulse = 0.22 + 0.08 * (now.clock * 4.0).sin();
    list.fill(
        Rect {
            bottom: intake,
            ..water
        },
        pale.with_alpha(pulse),
    );
    list.fill(
        Rect {
            left: at.x,
            right: at.x + 1,
            top: at.y,
            bottom: intake,
        },
        pale,
    );
    if let Duty::Spouting(ledge) = surface.duty(place) {
        list.dotted(spout(game, place, ledge), 2, pale);
    }
}
