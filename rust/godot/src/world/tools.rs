//! Each tool is its own gauge: what it shows while it is at work. A good stroke changes shape as well as colour.

use bailiwick_art::palette::{AMBER, CREAM, GOLD, INK, LEAF, MUD, RUST, SILVER, SLATE, TAN, WHITE};
use bailiwick_core::content::Technique;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::surface::Aim;
use bailiwick_core::surface::technique::sweet_zone;
use bailiwick_core::units::Water;
use godot::prelude::*;

use super::{Now, Signboard};
use crate::drawing::{DrawList, Figure, colour, girth, point, splash, vector};
use crate::words::text;

/// Half the length of the shadoof's beam, and the radius at which the stirrup pump's rings meet.
const BEAM: i32 = 26;
const RING: f32 = 11.0;

/// The stroke under way, as every tool needs it.
struct Stroke<'a> {
    now: &'a Now<'a>,
    game: &'a Game,
    needle: f32,
    zone: std::ops::RangeInclusive<f32>,
    is_good: bool,
}

pub fn draw_tool(now: &Now<'_>, game: &Game, board: &mut Signboard, list: &mut DrawList) {
    let (surface, needle) = (game.surface(), game.state().stroke.needle);
    let (technique, zone) = (
        surface.tool().technique,
        sweet_zone(surface.tool(), surface.aim_target()),
    );
    let is_good =
        zone.contains(&needle) && (surface.target().is_some() || !technique.traits().aims);
    let stroke = Stroke {
        now,
        game,
        needle,
        zone,
        is_good,
    };
    if let Some(funnel) = surface.target().filter(|_| !technique.traits().cannot_miss) {
        draw_brackets(funnel.mouth, is_good, list);
    }
    if matches!(
        technique,
        Technique::Balance | Technique::Rhythm | Technique::Boil
    ) {
        board.keep_clear(Rect::at(now.feet.offset(-20, -64), 40, 40));
    }
    match technique {
        Technique::Steady => {}
        Technique::Heave => stroke.draw_arc(list),
        Technique::Dive => stroke.draw_sponge(list),
        Technique::Trawl => stroke.draw_bow_wave(list),
        Technique::Balance => stroke.draw_beam(list),
        Technique::Rhythm => stroke.draw_rings(list),
        Technique::Aim => stroke.draw_overshoot(list),
        Technique::Boil => stroke.draw_boiler(board, list),
    }
}

/// Marks a funnel, and closes in on it while the stroke is good. They also mark what would be handled.
pub(super) fn draw_brackets(mouth: Point, is_good: bool, list: &mut DrawList) {
    let (apart, tint) = if is_good { (12, GOLD) } else { (20, CREAM) };
    for (grow, tint) in [(1, INK), (0, tint)] {
        for side in [-1, 1] {
            let post = Rect::at(mouth.offset(side * apart - 1, -8), 2, 12);
            let lips = [post.top, post.bottom - 2]
                .map(|y| Rect::at(Point::new(post.left - (side + 1), y), 4, 2));
            (lips.into_iter().chain([post]))
                .for_each(|part| list.fill(part.grown(grow), colour(tint)));
        }
    }
}

fn draw_ring(centre: Point, radius: f32, size: i32, tint: Color, list: &mut DrawList) {
    let beads = (radius * 3.2) as i32;
    for bead in 0..beads {
        let toward = Vector2::from_angle(bead as f32 / beads as f32 * std::f32::consts::TAU);
        list.blob(point(vector(centre) + toward * radius), size, tint);
    }
}

impl Stroke<'_> {
    fn tint(&self) -> Color {
        colour(if self.is_good { GOLD } else { WHITE })
    }

    fn draw_arc(&self, list: &mut DrawList) {
        let surface = self.game.surface();
        if let Some(funnel) = surface.target() {
            let aim = if self.is_good {
                surface.aim_at(funnel.mouth)
            } else {
                surface.aim_astray()
            };
            list.dotted(aim, 2 + i32::from(self.is_good), self.tint());
        }
    }

    fn draw_sponge(&self, list: &mut DrawList) {
        let sponge = Figure::new("sponge/swollen").through(self.needle);
        let (radius, is_sodden) = (5.0 + self.needle * 17.0, self.needle >= 1.0);
        let at = self.now.feet.offset(0, -19 - radius as i32);
        list.put(sponge, at);
        if self.is_good && !is_sodden {
            draw_ring(at, radius + 4.0, 3, colour(GOLD), list);
        }
    }

    fn draw_bow_wave(&self, list: &mut DrawList) {
        let (feet, pools) = (self.now.feet, self.game.pools());
        let ahead = if self.game.state().body.faces_left {
            -1
        } else {
            1
        };
        let bow = Point::new(feet.x + ahead * 22, pools.top_at(feet.x));
        if pools.depth_at(feet.x) > 0 && self.needle > 0.1 {
            let crest = bow.offset(
                ahead * (self.needle * 14.0) as i32,
                -(self.needle * 22.0) as i32,
            );
            let beads = (0..=10).map(|step| {
                let along = step as f32 / 10.0;
                let curl = (along * 2.6).sin() * self.needle * 6.0 * -ahead as f32;
                (
                    point(vector(bow).lerp(vector(crest), along)).offset(curl as i32, 0),
                    3.0 + self.needle * 11.0 * (1.0 - along * 0.7),
                )
            });
            list.rope(&Vec::from_iter(beads));
            list.foam(bow, (self.needle * 26.0) as i32, self.now.clock);
        }
    }

    fn draw_beam(&self, list: &mut DrawList) {
        let (pivot, tilt) = (self.now.feet.offset(0, -44), (self.needle - 0.5) * 1.3);
        let along = |across: i32| pivot.offset(across, (across as f32 * tilt) as i32);
        list.fill(Rect::at(pivot.offset(-1, 0), 3, 22), colour(MUD));
        for side in [-1, 1] {
            list.fill(
                Rect::at(pivot.offset(side * (BEAM + 7) - 2, -1), 5, 2),
                self.tint(),
            );
        }
        for (size, tint) in [(5, INK), (3, if self.is_good { GOLD } else { TAN })] {
            (-BEAM..=BEAM).for_each(|across| list.blob(along(across), size, colour(tint)));
        }
        for side in [-1, 1] {
            list.put(Figure::new("icon/bucket"), along(side * BEAM).offset(0, 9));
        }
        if !self.is_good {
            let low = along(tilt.signum() as i32 * BEAM).offset(0, 6);
            let x = low.x + tilt.signum() as i32 * 16;
            list.jet(
                Aim::new(low, Point::new(x, self.game.pools().top_at(x))),
                4.0,
                self.now.clock,
            );
        }
    }

    fn draw_rings(&self, list: &mut DrawList) {
        let (centre, beat) = (
            self.now.feet.offset(0, -40),
            self.zone.start().midpoint(*self.zone.end()),
        );
        draw_ring(centre, RING, 4, colour(INK), list);
        draw_ring(centre, RING, 2 + i32::from(self.is_good), self.tint(), list);
        if !self.game.state().stroke.spent {
            draw_ring(
                centre,
                (RING + (beat - self.needle) * 30.0).max(1.0),
                2,
                colour(WHITE),
                list,
            );
        }
        list.blob(
            centre,
            self.game.state().stroke.streak as i32 * 4,
            colour(GOLD),
        );
    }

    /// Off its mark, most of the jet is seen to fall short or long.
    fn draw_overshoot(&self, list: &mut DrawList) {
        let surface = self.game.surface();
        if !self.is_good && surface.target().is_some() && surface.is_bailing() {
            let (aim, gulp) = (surface.aim_astray(), Water(self.game.stats().flow.0 / 12));
            list.jet(aim, girth(gulp), self.now.clock);
            list.put(splash(gulp).frame((self.now.clock * 14.0) as usize), aim.to);
        }
    }

    fn draw_boiler(&self, board: &mut Signboard, list: &mut DrawList) {
        let is_hot = self.needle > *self.zone.end() - 0.08;
        let jolt = i32::from(is_hot && !crate::settings::current().reduced_motion)
            * ((self.now.clock * 40.0).sin() * 2.0) as i32;
        let (centre, across) = (
            self.now.feet.offset(jolt, -48),
            24 + (self.needle * 10.0) as i32,
        );
        let metal = if is_hot {
            RUST
        } else if self.is_good {
            GOLD
        } else {
            SILVER
        };
        list.fill(Rect::at(centre.offset(-1, 0), 3, 28), colour(SLATE));
        for (size, tint) in [(across + 2, INK), (across, metal), (20, CREAM)] {
            list.blob(centre, size, colour(tint));
        }
        let on_dial = |share: f32| Vector2::from_angle(2.4 + share * 4.6);
        for share in (0..=20)
            .map(|step| step as f32 / 20.0)
            .filter(|it| it >= self.zone.start())
        {
            let tint = if self.zone.contains(&share) {
                LEAF
            } else {
                RUST
            };
            list.blob(
                point(vector(centre) + on_dial(share) * 7.0),
                4,
                colour(tint),
            );
        }
        let hand = on_dial(self.needle);
        (0..10).for_each(|along| {
            list.dot(point(vector(centre) + hand * along as f32), 2, colour(INK))
        });
        for side in [-1, 1].into_iter().filter(|_| is_hot) {
            let puff = (self.now.clock * 4.0).fract();
            let at = centre.offset(side * (across / 2 + (puff * 14.0) as i32), -6);
            list.put(Figure::new("steam").through(puff), at);
        }
        let (key, tint) = match (is_hot, self.is_good) {
            (true, _) => ("guide.boiler.hot", AMBER),
            (_, true) => ("guide.boiler.good", GOLD),
            _ => ("guide.boiler.cold", WHITE),
        };
        board.label(&text(key), self.now.feet.offset(0, -70), colour(tint), list);
    }
}
