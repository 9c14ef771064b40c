//! The moving water of a pool: what is thrown, what pours and rushes between pockets, and whirlpools.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AQUA, FOAM};
use bailiwick_core::content::level::{Bank, ChannelKind, FINE};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::surface::GURGLE_THOUSANDTHS;
use bailiwick_core::surface::technique::GULP_TICKS;
use bailiwick_core::water::{Flow, Parcel, Whirlpool};
use godot::classes::Engine;
use godot::prelude::*;

use super::gas::{draw_geyser, draw_vents};
use super::sluices::{draw_eddies, draw_eddy};
use crate::drawing::{DrawList, Figure, colour, girth, scatter};
use crate::world::{Now, Pace, Piece, piece_node};

/// In front of the ground, over which it runs.
const Z_INDEX: i32 = 5;
/// The farthest that a flow is followed from its sill.
const LONGEST_RUN: i32 = 150;
/// Even a trickle curves down as if it fell this far.
const LEAST_FALL: i32 = 16;
/// How far above the water a tail begins, so that it does not hide the thrower.
const HAND_HEIGHT: i32 = 16;

#[derive(GodotClass)]
#[class(no_init, tool, internal, base = Node2D)]
pub struct Currents {
    pool: usize,
    reach: i32,
    base: Base<Node2D>,
}

piece_node!(Currents);

impl Currents {
    pub fn new(pool: usize, reach: i32) -> Gd<Self> {
        let mut currents = Gd::from_init_fn(|base| Self { pool, reach, base });
        currents.set_z_index(Z_INDEX);
        currents
    }
}

#[godot_dyn]
impl Piece for Currents {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game else { return };
        let (pools, pool) = (game.pools(), self.pool);
        if pools.first_wet() == Some(pool) {
            draw_eddies(now, game, pool, list);
        }
        for flow in pools.flows(pool) {
            match flow.channel.kind {
                ChannelKind::Pipe => draw_gush(now, game, &flow, list),
                _ => draw_tongue(now, game, pool, &flow, list),
            }
        }
        let is_gurgling = pools.drained_percent(pool) * 10 >= GURGLE_THOUSANDTHS;
        let dregs = pools
            .network(pool)
            .pockets()
            .iter()
            .map(|it| it.deepest().x);
        let (geysers, holes): (Vec<Whirlpool>, Vec<_>) = (pools.state(pool).whirlpools.iter())
            .partition(|it| game.surface().is_geyser(pool, **it));
        for geyser in geysers {
            draw_geyser(now, game, geyser, list);
        }
        draw_vents(now, game, pool, list);
        let holes = holes.iter().map(|it| it.x);
        for x in holes
            .chain(dregs.filter(|_| is_gurgling))
            .filter(|&x| pools.depth_at(x) > 0)
        {
            let (top, depth) = (pools.top_at(x), pools.depth_at(x));
            draw_eddy(now.clock * 2.0, Point::new(x, top + depth), top, list);
            if depth > 16 {
                list.put(
                    Figure::new("whirlpool").playing(now.clock),
                    Point::new(x, top),
                );
            }
            list.foam(Point::new(x, top), 24, now.clock);
        }
        let in_view = pools
            .state(pool)
            .parcels
            .iter()
            .filter(|it| now.sees(it.at().x, 60));
        list.rope(&Vec::from_iter(
            in_view.clone().flat_map(|parcel| beads(game, parcel)),
        ));
        in_view.for_each(|parcel| draw_drops(parcel, list));
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.reach)
    }
}

/// A head of water with a tail. The tails of a stream's gulps join up into one jet.
fn beads<'a>(game: &'a Game, parcel: &'a Parcel) -> impl Iterator<Item = (Point, f32)> + 'a {
    let (across, ground) = (girth(parcel.amount()), &game.content().surface.ground);
    let late = Engine::singleton().get_physics_interpolation_fraction() as f32 - 1.0;
    let streams = game.surface().tool().technique.traits().streams;
    let (length, taper) = if streams {
        (GULP_TICKS as f32, 0.25)
    } else {
        (3.0 + across * 0.6, 0.8)
    };
    let steps = (length * 2.0) as i32;
    (0..=steps).filter_map(move |step| {
        let behind = step as f32 / steps as f32;
        let (ticks, size) = (late - behind * length, across * (1.0 - taper * behind));
        let at = parcel.after(ticks);
        // A tail that is still on its way up starts at the hands.
        let clearance = if parcel.after(ticks + 1.0).y < at.y {
            HAND_HEIGHT
        } else {
            0
        };
        match parcel.is_running() {
            true => Some((Point::new(at.x, ground.y(at.x) - 1), size * 0.7)),
            false => (at.y < game.pools().top_at(at.x) - clearance).then_some((at, size)),
        }
    })
}

fn draw_drops(parcel: &Parcel, list: &mut DrawList) {
    let across = girth(parcel.amount());
    list.glow(parcel.at(), 20.0 + across, colour(FOAM).with_alpha(0.5));
    for drop in (0..across as i32 / 2).filter(|_| !parcel.is_running()) {
        let roll = |salt| scatter(parcel.amount().0 as i32 ^ drop, salt);
        let aside = |salt| ((roll(salt) - 0.5) * across * 2.2) as i32;
        list.dot(
            parcel.after(-roll(0) * across).offset(aside(1), aside(2)),
            1 + drop % 2,
            colour(FOAM),
        );
    }
}

/// Water curving down from the higher level, and running on over the floor until it meets the lower.
fn draw_tongue(now: &Now<'_>, game: &Game, pool: usize, flow: &Flow, list: &mut DrawList) {
    let (sill, [high, low]) = (
        flow.channel.ends[0],
        flow.levels.map(|it| it.div_euclid(FINE)),
    );
    if low - high < 2 || flow.head() < FINE / 4 || !now.sees(sill.x, LONGEST_RUN) {
        return;
    }
    let floor = |x: i32| {
        let standing = game
            .layout()
            .banks
            .iter()
            .filter(|it| !game.pools().is_open(it.opening));
        standing
            .map(|it: &Bank| it.surface(x))
            .fold(game.content().surface.ground.y(x), i32::min)
    };
    let [red, green, blue] = game.content().pools[pool].look.shallow;
    let body = colour(Rgb(red, green, blue).mix(AQUA, 0.7));
    let (side, head) = (if flow.from == 0 { 1 } else { -1 }, flow.head() / FINE);
    let (sheet, throw) = (2 + head / 6, 12.0 + head as f32 * 2.0);
    let mut end = sill;
    // It fades in from the still water behind the sill.
    for along in (-2 * head..LONGEST_RUN).step_by(2) {
        let strength = (1.0 + along as f32 / (2 * head).max(1) as f32).min(1.0);
        let x = sill.x + side * along - i32::from(side < 0) * 2;
        let curve =
            high + ((along.max(0) as f32 / throw).powi(2) * head.max(LEAST_FALL) as f32) as i32;
        let (top, bottom) = (
            curve.min(floor(x) - sheet).max(high),
            (floor(x) + 1)
                .min(low + 1)
                .min(if along < 0 { sill.y } else { i32::MAX }),
        );
        end = Point::new(x, top.min(low));
        if top >= low || (floor(x + 2 * side) < floor(x) && along > head) {
            break;
        }
        // A thin fall is a sheet in the air, and not a wedge down to the floor.
        let bottom = bottom.min(top + head + sheet + along.max(0));
        let column = Rect {
            left: x,
            right: x + 2,
            top,
            bottom,
        };
        list.fill(column, body.with_alpha(0.88 * strength));
        list.fill(
            Rect {
                bottom: top + 1,
                ..column
            },
            colour(FOAM),
        );
        // Streaks slide down the flow, each at its own share of the depth.
        for lane in 0..1 + (bottom - top).min(head + 2) / 4 {
            let phase =
                (along as f32 - now.clock * (70.0 + head as f32 * 3.0)) / 22.0 + scatter(lane, 0);
            if phase.rem_euclid(1.0) < 0.4 {
                let y = (top + 1 + lane * 4).min(bottom - 1);
                list.fill(
                    Rect {
                        top: y,
                        bottom: y + 1,
                        ..column
                    },
                    colour(FOAM).with_alpha(0.75 * strength),
                );
            }
        }
    }
    list.foam(end, 4 + head * 3 / 2, now.clock);
    list.glow(
        end,
        30.0 + head.min(40) as f32,
        colour(FOAM).with_alpha(0.6),
    );
    if head > 6 {
        let plume = Figure::new(if head > 13 {
            "splash/large"
        } else {
            "splash/medium"
        });
        for nth in 0..2 {
            list.put(
                plume.frame((now.clock * 11.0) as usize + 2 * nth),
                end.offset(side * 10 * nth as i32, 1),
            );
        }
    }
}

/// What comes out of a pipe boils up at the surface over it.
fn draw_gush(now: &Now<'_>, game: &Game, flow: &Flow, list: &mut DrawList) {
    let (inlet, outlet) = (
        flow.channel.ends[flow.from],
        flow.channel.ends[1 - flow.from],
    );
    draw_eddy(now.clock, inlet, game.pools().top_at(inlet.x), list);
    let top = game.pools().top_at(outlet.x);
    for bubble in 0..14 {
        let risen = (now.clock * 1.4 + scatter(bubble, 0)).fract();
        let across = ((scatter(bubble, 1) - 0.5) * 30.0 * risen) as i32;
        list.dot(
            outlet.offset(across, -(risen * (outlet.y - top) as f32) as i32),
            2,
            colour(FOAM),
        );
    }
    list.foam(
        Point::new(outlet.x, top),
        10 + flow.head() / FINE / 2,
        now.clock,
    );
}
