//! What the player wears and holds for the caves' moves, and the pail.

use bailiwick_art::palette::{AQUA, CLAY, FOAM, SILVER, STEEL, TAN};
use bailiwick_core::caves::Mood;
use bailiwick_core::content::Move;
use bailiwick_core::content::level::Species;
use bailiwick_core::event::{CaveEvent, Event};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::movement::{Aid, BODY_HEIGHT, FLOAT_DEPTH, Impact};

use super::{Now, approach};
use crate::drawing::{DrawList, Figure, along, colour, point, scatter, vector};
use crate::settings;

/// How far above the feet the top of the umbrella is.
pub const UMBRELLA_HEIGHT: i32 = 35;
const POLE_LENGTH: usize = 16;
const JET_SECONDS: f32 = 0.35;
const STROKE_SECONDS: f32 = 0.18;
/// A moth begins to drink the lantern from this far, and at the closest takes this share.
const MOTH_REACH: f32 = 90.0;
const MOTH_THIRST: f32 = 0.45;

#[derive(Default)]
pub(super) struct Gear {
    /// Seconds left of the jet's burst.
    jetting: f32,
    /// The frame of the scoop that the pail is held in, and the seconds left of that.
    stroke: (usize, f32),
    /// The float that the hook has hold of.
    hooked: Option<usize>,
    light: Option<f32>,
}

impl Gear {
    pub fn hear(&mut self, event: &Event) {
        match event {
            Event::Moved(Impact::Jetted) => self.jetting = JET_SECONDS,
            Event::InCave(CaveEvent::Scooped) => self.stroke = (1, STROKE_SECONDS),
            Event::InCave(CaveEvent::Thrown) => self.stroke = (3, STROKE_SECONDS),
            Event::InCave(CaveEvent::Dragged(float)) => self.hooked = Some(*float),
            _ => {}
        }
    }

    /// The name and frame of the pose that a move or the pail calls for.
    pub fn pose(&self, game: &Game) -> Option<(&'static str, usize)> {
        match game.state().body.aid {
            Aid::Swinging(_) => Some(("jump", 0)),
            _ => (self.stroke.1 > 0.0).then_some(("scoop", self.stroke.0)),
        }
    }

    /// What goes behind the body. Call it first in a frame.
    pub fn draw_behind(&mut self, now: &Now<'_>, game: &Game, left: bool, list: &mut DrawList) {
        self.jetting -= now.delta;
        self.stroke.1 -= now.delta;
        let has_jet = game.surroundings().moves.has(Move::Jet);
        if self.jetting > 0.0 || (has_jet && game.caves().current().is_some()) {
            list.put(Figure::new("gear/jet").flipped(left), now.feet);
        }
        if self.jetting > 0.0 {
            let (nozzle, strength) = (
                now.feet.offset(if left { 7 } else { -7 }, -2),
                self.jetting / JET_SECONDS,
            );
            let bead = |nth: i32| {
                let aside = (scatter(nth, (now.clock * 30.0) as i32) - 0.5) * nth as f32 * 0.7;
                (
                    nozzle.offset(aside as i32, nth * 3),
                    (3.0 + nth as f32 * 0.5) * strength.sqrt(),
                )
            };
            list.rope(&Vec::from_iter((0..12).map(bead)));
            list.glow(
                nozzle.offset(0, 16),
                40.0,
                colour(FOAM).with_alpha(0.7 * strength),
            );
        }
        if game.state().body.aid == Aid::Gliding {
            list.put(Figure::new("gear/umbrella").flipped(left), now.feet);
        }
    }

    pub fn draw_in_front(&mut self, now: &Now<'_>, game: &Game, left: bool, list: &mut DrawList) {
        let (world, body, visit) = (game.surroundings(), game.state().body, game.visit());
        let facing = if left { -1 } else { 1 };
        if game.caves().current().is_some() {
            let pail = Figure::new("gear/pail").frame(visit.state().pail.is_some().into());
            let (across, down) = match self.stroke {
                (1, 0.0..) => (3, 3),
                (_, 0.0..) => (3, -8),
                _ => (0, 0),
            };
            list.put(pail.flipped(left), now.feet.offset(across * facing, down));
        }
        let depth = world.depth(body.feet);
        if world.moves.has(Move::Helmet) && (body.aid == Aid::Plodding || depth > FLOAT_DEPTH + 4) {
            list.put(Figure::new("gear/helmet").flipped(left), now.feet);
            for bubble in 0..settings::current().particles(3) as i32 {
                let risen = (now.clock * 0.7 + bubble as f32 / 3.0).fract();
                let up = 27 + (risen * 30.0) as i32;
                if up < depth {
                    list.dot(
                        now.feet.offset(((risen * 9.0).sin() * 2.0) as i32, -up),
                        2,
                        colour(AQUA),
                    );
                }
            }
        }
        let float = self
            .hooked
            .and_then(|it| Some((it, *visit.state().floats.get(it)?)));
        let float = float.filter(|(_, it)| it.bound_for != it.at.x);
        self.hooked = float.map(|(index, _)| index);
        let hands = now.feet.offset(3 * facing, -11);
        match (body.aid, float) {
            (Aid::Swinging(ring), _) => {
                draw_hook(now.feet.offset(0, 4 - BODY_HEIGHT), ring.offset(0, 3), list)
            }
            (_, Some((index, state))) if visit.float_aboard() == Some(index) => {
                let astern = (state.at.x - state.bound_for).signum();
                list.line(
                    hands.offset(-8 * astern, -12),
                    hands.offset(22 * astern, 30),
                    2,
                    colour(TAN),
                );
            }
            (_, Some((index, state))) => {
                let size = visit.cavern().floats[index].size;
                let side = (hands.x - state.at.x).signum();
                draw_hook(hands, state.at.offset(side * size.x / 2, 2 - size.y), list);
            }
            _ => {}
        }
    }

    /// The share of the lantern's light that hits and moths have left.
    pub fn light(&mut self, now: &Now<'_>, game: &Game) -> f32 {
        let moths = (game.visit().creatures())
            .filter(|(_, species, state)| *species == Species::Moth && state.mood != Mood::Stunned)
            .map(|(_, _, state)| vector(state.at).distance_to(vector(now.feet)));
        let nearness = 1.0 - moths.fold(MOTH_REACH, f32::min) / MOTH_REACH;
        let wanted = game.visit().light_left() * (1.0 - MOTH_THIRST * nearness);
        approach(&mut self.light, wanted, now.delta * 1.5)
    }
}

/// A pole from the hands, and a chain from that to the hook.
fn draw_hook(hands: Point, hook: Point, list: &mut DrawList) {
    let butt = vector(hands) - (vector(hook) - vector(hands)).normalized_or_zero() * 4.0;
    for (nth, at) in along(point(butt), hook).enumerate() {
        match nth {
            0..POLE_LENGTH => list.dot(at, 2, colour(if nth % 6 == 0 { CLAY } else { TAN })),
            _ if nth % 3 == 0 => list.dot(at, 2, colour(SILVER)),
            _ => list.dot(at, 1, colour(STEEL)),
        }
    }
    list.put(Figure::new("gear/hook").flipped(hook.x < hands.x), hook);
}

/// How solid the player looks. One who cannot be hit blinks, or is steadily faint.
pub(super) fn opacity(game: &Game) -> f32 {
    match game.visit().state().mercy {
        0 => 1.0,
        _ if settings::current().reduced_flashing => 0.55,
        ticks if ticks / 5 % 2 == 0 => 1.0,
        _ => 0.25,
    }
}
