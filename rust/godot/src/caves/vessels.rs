//! Mechanisms that take water, and turn a switch on while they have enough.

use bailiwick_art::palette::{AQUA, BARK, CLAY, FOAM, MIST, SAND, STEEL, TAN};
use bailiwick_core::content::level::cavern::{
    HOIST_PAILS, HOIST_TRAVEL, HOIST_WIDTH, VENT_HEIGHT, VENT_WIDTH, WET_SECONDS,
};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::gauges::{NEARLY_OUT, Reading};
use super::played::{Entry, GUIDE, Track, WORK_LIGHT, reach, roof_over, unflip};
use crate::drawing::{DrawList, Figure, colour, scatter, vector};
use crate::settings;
use crate::world::{Now, Pace, Piece, approach, piece_node, tile_starts};

/// How far above a hoist's deck its ropes meet, and above the top of its way its pulley hangs.
const BRIDLE: i32 = 46;
const HEADROOM: i32 = 62;
/// A pulley hangs from a roof no farther off than this.
const LONGEST_CHAIN: i32 = 160;
/// Frames a second.
const WHEEL_SPEED: f32 = 26.0;

/// A deck with a tub on it, which moves as the tub fills. Its position is the middle of the deck.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Hoist {
    /// How wide the deck is.
    #[export(range = (16.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = HOIST_WIDTH)]
    width: i32,
    /// Where it has gone when the tub is full, from here.
    #[export]
    #[var(hint = RANGE, hint_string = "-1000,1000,1,suffix:px")]
    #[init(val = vector(HOIST_TRAVEL))]
    travel: Vector2,
    /// How many pails fill the tub.
    #[export(range = (1.0, 20.0, 1.0))]
    #[init(val = HOIST_PAILS)]
    pails: i32,
    /// How long after its last water the tub empties. At 0 it never does.
    #[export(range = (0.0, 600.0, 0.1, suffix = "s"))]
    seconds: f32,
    /// The name of a switch that is on while the tub is full.
    #[export]
    switch: GString,
    pub(super) entry: Entry,
    track: Track,
    /// A picture of your own, in place of the tub.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Hoist);

#[godot_api]
impl Hoist {
    /// Its tub has become full, or has run dry by itself.
    #[signal]
    pub fn toggled(on: bool);
}

#[godot_dyn]
impl Piece for Hoist {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let reading = Reading::take(now, &self.entry, &self.base());
        let far = reach(&self.base(), now.at, self.travel);
        let deck = reading.at.map_or(now.at, |at| self.track.follow(at));
        let highest = Point::new(deck.x, now.at.y.min(far.y));
        let roof = now
            .game
            .and_then(|game| roof_over(game, highest.offset(0, -8)));
        let pulley = Point::new(
            deck.x,
            (highest.y - HEADROOM).max(roof.map_or(i32::MIN, |it| it + 5)),
        );
        // Its way and its stop show where the water will take it.
        let guide = now.game.map_or(GUIDE, |_| colour(SAND).with_alpha(0.45));
        list.dashes(now.at, far, guide);
        list.dashes(
            far.offset(-self.width / 2, 0),
            far.offset(self.width / 2, 0),
            guide,
        );
        if far.x != now.at.x {
            let [from, to] = [now.at.x, far.x].map(|x| Point::new(x, pulley.y - 5));
            list.line(from, to, 2, colour(STEEL));
        } else if let Some(roof) = roof.filter(|roof| pulley.y - roof < LONGEST_CHAIN) {
            list.tile(
                Figure::new("chain"),
                Rect::at(Point::new(deck.x - 1, roof), 3, pulley.y - roof),
            );
        }
        let knot = Point::new(deck.x, (deck.y - BRIDLE).max(pulley.y));
        list.line(pulley, knot, 1, colour(SAND));
        for side in [-1, 1] {
            list.line(
                knot,
                deck.offset(side * (self.width / 2 - 2), 0),
                1,
                colour(TAN),
            );
        }
        list.put(Figure::new("pulley"), pulley);
        let plank = Figure::new("ledge");
        tile_starts(self.width, plank.size().x)
            .for_each(|x| list.put(plank, deck.offset(x - self.width / 2, 0)));
        list.put(Figure::new("tub").replaced_by(&self.texture), deck);
        if reading.had > 0.0 {
            let half = 5 + (6.0 * reading.had / self.pails as f32) as i32;
            list.fill(Rect::at(deck.offset(-half, -12), 2 * half, 2), colour(AQUA));
        }
        if reading.left.is_some() {
            draw_drips(now, deck.offset(0, 4), list);
        }
        list.glow(
            deck.offset(0, -8),
            34.0 + self.width as f32 / 2.0,
            WORK_LIGHT,
        );
        list.glow(pulley, 24.0, WORK_LIGHT.with_alpha(0.5));
        reading.draw(now, self.pails, &self.switch, deck.offset(0, -22), list);
        unflip(&self.base(), now, list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.travel.length() as i32 + self.width + HEADROOM + LONGEST_CHAIN)
    }
}

fn draw_drips(now: &Now<'_>, from: Point, list: &mut DrawList) {
    for drip in 0..settings::current().particles(5) as i32 {
        let age = (now.clock * 1.8 + scatter(drip, 0)).fract();
        let at = from.offset(
            (scatter(drip, 1) * 16.0) as i32 - 8,
            (age * age * 26.0) as i32,
        );
        list.fill(Rect::at(at, 1, 2), colour(FOAM).with_alpha(1.0 - age * age));
    }
}

/// Turns while it is wet. Its position is its hub.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Wheel {
    /// How many pails set it turning.
    #[export(range = (1.0, 20.0, 1.0))]
    #[init(val = 1)]
    pails: i32,
    /// How long after its last water it stops. At 0 it never does.
    #[export(range = (0.0, 600.0, 0.1, suffix = "s"))]
    #[init(val = WET_SECONDS)]
    seconds: f32,
    /// The name of a switch that is on while it turns.
    #[export]
    switch: GString,
    pub(super) entry: Entry,
    speed: Option<f32>,
    /// In frames.
    turned: f32,
    /// A picture of your own, in place of the wheel.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Wheel);

#[godot_api]
impl Wheel {
    /// It has begun to turn, or has run dry.
    #[signal]
    pub fn toggled(on: bool);
}

#[godot_dyn]
impl Piece for Wheel {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let reading = Reading::take(now, &self.entry, &self.base());
        let wanted = f32::from(reading.is_on) * reading.left.map_or(1.0, |left| 0.35 + 0.65 * left);
        self.turned += approach(&mut self.speed, wanted, now.delta * 3.0) * WHEEL_SPEED * now.delta;
        for side in [-1, 1] {
            list.line(
                now.at.offset(-1, 0),
                now.at.offset(side * 11 - 1, 19),
                3,
                colour(BARK),
            );
        }
        list.fill(Rect::at(now.at.offset(-15, 19), 31, 3), colour(CLAY));
        list.put(
            Figure::new("wheel")
                .replaced_by(&self.texture)
                .frame(self.turned as usize),
            now.at,
        );
        if reading.is_on {
            draw_drips(now, now.at.offset(8, 10), list);
        }
        list.glow(now.at, 48.0, WORK_LIGHT);
        reading.draw(now, self.pails, &self.switch, now.at.offset(0, -18), list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(90)
    }
}

/// Steam that bars the way, and scalds, until it is doused. Its position is its foot.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Vent {
    /// How high the steam goes.
    #[export(range = (16.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = VENT_HEIGHT)]
    height: i32,
    /// How many pails douse it.
    #[export(range = (1.0, 20.0, 1.0))]
    #[init(val = 1)]
    pails: i32,
    /// How long after its last water it steams again. At 0 it never does.
    #[export(range = (0.0, 600.0, 0.1, suffix = "s"))]
    #[init(val = WET_SECONDS)]
    seconds: f32,
    /// The name of a switch that is on while it is out. Without one its path serves.
    #[export]
    switch: GString,
    pub(super) entry: Entry,
    heat: Option<f32>,
    /// A picture of your own, in place of the grate.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Vent);

#[godot_api]
impl Vent {
    /// It has been doused, or has dried out.
    #[signal]
    pub fn toggled(on: bool);
}

#[godot_dyn]
impl Piece for Vent {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let reading = Reading::take(now, &self.entry, &self.base());
        let is_out = reading.is_on || reading.is_switched_on(now);
        let is_warming = reading.left.is_some_and(|left| left < NEARLY_OUT);
        let (frame, wanted) = match (is_out, is_warming) {
            (false, _) if settings::current().reduced_flashing => (0, 1.0),
            (false, _) => ((now.clock * 3.0) as usize % 2 * 2, 1.0),
            (true, true) => (3, 0.2),
            (true, false) => (1, 0.0),
        };
        let height =
            (approach(&mut self.heat, wanted, now.delta * 6.0) * self.height as f32) as i32;
        if !is_out {
            for width in [VENT_WIDTH, VENT_WIDTH / 2] {
                list.fill(
                    Rect::standing_on(now.at, width, height),
                    colour(MIST).with_alpha(0.25),
                );
            }
        }
        for puff in 0..height / 4 {
            let risen = (now.clock * 90.0 / self.height as f32 + scatter(puff, 0)).fract();
            let aside = (scatter(puff, 1) - 0.5) * VENT_WIDTH as f32 * (0.5 + risen * 0.5);
            let steam = Figure::new("steam")
                .through(risen * 0.8)
                .tinted(Color::WHITE.with_alpha(0.8));
            list.put(
                steam,
                now.at
                    .offset(aside as i32, -5 - (risen * (height - 8) as f32) as i32),
            );
        }
        for up in (0..height).step_by(36) {
            list.glow(
                now.at.offset(0, -up - 8),
                42.0,
                Color::from_rgba(1.0, 0.72, 0.55, 0.75),
            );
        }
        list.put(
            Figure::new("steam_vent")
                .replaced_by(&self.texture)
                .frame(frame),
            now.at,
        );
        list.glow(now.at, 30.0, WORK_LIGHT);
        reading.draw(now, self.pails, &self.switch, now.at.offset(0, -26), list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.height + 70)
    }
}
