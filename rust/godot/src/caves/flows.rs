//! A cave's moving water: what is thrown, and what runs over lips, through cuts and out of pipes.

use bailiwick_art::palette::{FOAM, WATER};
use bailiwick_core::content::level::{Bank, ChannelKind, FINE};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::water::{Flow, Parcel};
use godot::classes::Engine;
use godot::prelude::*;

use super::spout::draw_fall;
use crate::drawing::{DrawList, colour, scatter};
use crate::world::{Now, Pace, Piece, piece_node};

/// In front of the rock, over which it runs.
const Z_INDEX: i32 = 5;
/// A stream thins away over this long, since a pailful passes in a few ticks.
const LINGER_SECONDS: f32 = 0.45;
const MOST_BEADS: usize = 220;

#[derive(GodotClass)]
#[class(init, tool, internal, base = Node2D)]
pub struct CaveFlows {
    /// Each with the seconds since it last ran.
    streams: Vec<(Flow, f32)>,
    base: Base<Node2D>,
}

piece_node!(CaveFlows);

impl CaveFlows {
    pub fn new() -> Gd<Self> {
        let mut flows = Self::new_alloc();
        flows.set_z_index(Z_INDEX);
        flows
    }
}

#[godot_dyn]
impl Piece for CaveFlows {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game else { return };
        self.streams.retain_mut(|(_, age)| {
            *age += now.delta;
            *age < LINGER_SECONDS
        });
        for flow in game.visit().flows() {
            self.streams.retain(|(it, _)| it.channel != flow.channel);
            self.streams.push((flow, 0.0));
        }
        for (flow, age) in &self.streams {
            let outlet = flow.channel.ends[1 - flow.from];
            let low = game.surroundings().pools[flow.target()].top;
            let across =
                (3 + flow.head() / FINE / 2).min(9) as f32 * (1.0 - age / LINGER_SECONDS).sqrt();
            match flow.channel.kind {
                _ if !now.sees(outlet.x, 200) => {}
                ChannelKind::Pipe if outlet.y < low => {
                    draw_fall(now, outlet, low, across as i32 + 1, list)
                }
                ChannelKind::Pipe => draw_boil(now, outlet, low, list),
                _ => draw_spill(now, game, flow, low, across, list),
            }
        }
        for splash in &game.visit().state().splashes {
            let share =
                splash.parcel.amount().0 as f32 / game.content().tuning.caving.pail.0 as f32;
            draw_thrown(&splash.parcel, 3.0 + 5.0 * share, list);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

fn draw_thrown(parcel: &Parcel, across: f32, list: &mut DrawList) {
    let late = Engine::singleton().get_physics_interpolation_fraction() as f32 - 1.0;
    let bead = |nth: u8| {
        (
            parcel.after(late - f32::from(nth) / 2.0),
            across * (1.0 - f32::from(nth) / 11.0),
        )
    };
    list.rope(&Vec::from_iter((0..8).map(bead)));
    for drop in 0..3 {
        let aside = |salt| (scatter(drop, salt) * 8.0) as i32 - 4;
        list.dot(
            parcel
                .after(late - 4.0 - drop as f32 * 1.5)
                .offset(aside(0), aside(1)),
            1,
            colour(FOAM),
        );
    }
    list.glow(parcel.at(), 30.0, colour(FOAM).with_alpha(0.8));
}

/// Water that leaves a sill, falls where it can and else runs over the rock, down to the row `low`.
fn draw_spill(now: &Now<'_>, game: &Game, flow: &Flow, low: i32, across: f32, list: &mut DrawList) {
    let (world, sill) = (game.surroundings(), flow.channel.ends[0]);
    let floor = |at: Point| {
        let is_here = |it: &&Bank| {
            world.stands(it)
                && (it.foot.x - at.x).abs() <= it.half_width()
                && (it.top - 8..it.bottom).contains(&at.y)
        };
        let banks = world
            .layout
            .banks
            .iter()
            .filter(is_here)
            .map(|it| it.surface(at.x));
        banks.fold(world.layout.solids.floor_below(at), i32::min)
    };
    let side = if flow.from == 0 { 1 } else { -1 };
    let high = (flow.levels[0].div_euclid(FINE) + across as i32 / 2).min(sill.y - 1);
    let (mut at, mut fall, mut beads) = (Point::new(sill.x - side * 4, high), 0.0_f32, Vec::new());
    while beads.len() < MOST_BEADS && (at.y < low || beads.len() < 4) {
        let pulse = (beads.len() as f32 * 0.7 - now.clock * 22.0).sin();
        beads.push((at, across * (0.9 + 0.2 * pulse)));
        // The faster it falls, the less far it goes across in a bead.
        let step = if fall < 2.0 {
            2
        } else {
            i32::from(beads.len().is_multiple_of(fall as usize))
        };
        let ahead = at.offset(side * step, 0);
        let ground = floor(ahead) - 1;
        if ground < at.y {
            if floor(at) - 1 <= at.y {
                break;
            }
            at.y += 2;
            continue;
        }
        fall = if ground == at.y { 0.0 } else { fall + 0.3 };
        at = Point::new(ahead.x, (at.y + (fall.ceil() as i32).min(2)).min(ground));
    }
    // A deep cut has a body of water under its crest, and not a sheer wall behind it.
    for pair in beads.windows(2).filter(|it| it[0].0.x != it[1].0.x) {
        let (at, left) = (pair[0].0, pair[0].0.x.min(pair[1].0.x));
        if (at.x - sill.x) * side >= 0 {
            let body = Rect::at(
                Point::new(left, at.y),
                (pair[1].0.x - at.x).abs(),
                sill.y - at.y,
            );
            list.fill(body, colour(WATER).with_alpha(0.7));
        }
    }
    list.rope(&beads);
    list.foam(
        Point::new(at.x, at.y.min(low)),
        across as i32 * 2,
        now.clock,
    );
    for &(at, _) in beads.iter().step_by(18) {
        list.glow(at, 38.0, colour(FOAM).with_alpha(0.65));
    }
}

/// What comes out of a drowned pipe boils up at the surface over it.
fn draw_boil(now: &Now<'_>, outlet: Point, top: i32, list: &mut DrawList) {
    for bubble in 0..10 {
        let risen = (now.clock * 1.6 + scatter(bubble, 0)).fract();
        let aside = ((scatter(bubble, 1) - 0.5) * 22.0 * risen) as i32;
        list.dot(
            outlet.offset(aside, -(risen * (outlet.y - top) as f32) as i32),
            2,
            colour(FOAM),
        );
    }
    list.foam(Point::new(outlet.x, top), 12, now.clock);
}
