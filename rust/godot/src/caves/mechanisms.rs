//! Levers and what they work, currents, and tubes.

use bailiwick_art::Rgb;
use bailiwick_art::palette::{AMBER, AQUA, FOAM, LAGOON, LIME, PINK, RUST, SKY, SLATE, WATER};
use bailiwick_core::content::level::pieces::{AREA_SIZE, CURRENT_PUSH, GATE_HEIGHT, GATE_WIDTH};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour, point, scatter, vector};
use crate::world::{Now, Pace, Piece, Water, approach, piece_node, regrow, tile_starts};

const GATE_SECONDS: f32 = 0.3;
const FLOOD_SECONDS: f32 = 0.7;
/// Things that belong together share a colour and a number of pips.
const BADGES: [Rgb; 6] = [RUST, LIME, SKY, AMBER, PINK, AQUA];

fn is_thrown(now: &Now<'_>, switch: &GString) -> bool {
    now.game
        .is_some_and(|game| game.state().switches.contains(&switch.to_string()))
}

/// Whether a gate, flood or current is there. A preview shows them all.
fn is_present(now: &Now<'_>, switch: &GString, inverted: bool) -> bool {
    now.game.is_none() || is_thrown(now, switch) == inverted
}

fn draw_badge(number: usize, at: Point, list: &mut DrawList) {
    let tint = colour(BADGES[number % BADGES.len()]);
    for pip in 0..=number as i32 {
        list.dot(at.offset(pip * 4 - number as i32 * 2 - 1, 0), 3, tint);
    }
    list.glow(at.offset(0, 6), 34.0, tint.lightened(0.5).with_alpha(0.85));
}

pub(super) fn draw_switch_badge(now: &Now<'_>, switch: &GString, at: Point, list: &mut DrawList) {
    let number = now.game.and_then(|game| {
        game.layout()
            .switches
            .iter()
            .position(|name| *switch == name.as_str())
    });
    draw_badge(number.unwrap_or_default(), at, list);
}

/// Throws a switch, and throws it back. Switches return to their first setting on each visit.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Lever {
    /// Any name. Gates, floods and currents with the same one follow it.
    #[export]
    pub(super) switch: GString,
    /// The name of its sprite, whose second frame is the thrown one.
    #[export]
    #[init(val = "lever".into())]
    sprite: GString,
    /// A picture of your own, in place of its sprite. It is mirrored while thrown.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Lever);

#[godot_api]
impl Lever {
    /// Its switch was turned on or off, by whatever means.
    #[signal]
    pub fn toggled(on: bool);
}

#[godot_dyn]
impl Piece for Lever {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let thrown = is_thrown(now, &self.switch);
        let figure = Figure::new(&self.sprite.to_string())
            .replaced_by(&self.texture)
            .frame(thrown.into())
            .flipped(thrown && self.texture.is_some());
        list.put(figure, now.at);
        draw_switch_badge(
            now,
            &self.switch,
            now.at.offset(0, -figure.size().y - 5),
            list,
        );
    }
}

/// Bars that lift when their switch is thrown. Its position is their foot.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Gate {
    /// How tall it is.
    #[export(range = (16.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = GATE_HEIGHT)]
    height: i32,
    /// The name of the switch that works it.
    #[export]
    pub(super) switch: GString,
    /// Starts open, and shuts when the switch is thrown.
    #[export]
    pub(super) inverted: bool,
    shut: Option<f32>,
    /// A picture of your own, repeated down it in place of the bars.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Gate);

#[godot_api]
impl Gate {
    /// It has stopped blocking the way.
    #[signal]
    pub fn opened();

    /// It blocks the way again.
    #[signal]
    pub fn closed();
}

#[godot_dyn]
impl Piece for Gate {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let shut = approach(
            &mut self.shut,
            f32::from(is_present(now, &self.switch, self.inverted)),
            now.delta / GATE_SECONDS,
        );
        let (bars, top) = (
            Figure::new("gate"),
            now.at.offset(-GATE_WIDTH / 2, -self.height),
        );
        let drop = bars.size().y + ((self.height - bars.size().y) as f32 * shut) as i32;
        if self.texture.is_some() {
            let own = bars.replaced_by(&self.texture);
            let width = own.size().x;
            list.tile(
                own,
                Rect::at(now.at.offset(-width / 2, -self.height), width, drop),
            );
        } else {
            tile_starts(drop, bars.size().y).for_each(|y| list.put(bars, top.offset(0, y)));
        }
        draw_switch_badge(
            now,
            &self.switch,
            now.at
                .offset(0, drop - self.height - 14)
                .offset(0, -(shut * 16.0) as i32),
            list,
        );
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.height + 40)
    }
}

/// Standing water. Its position is the left end of its surface; let its other edges lie in rock.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Flood {
    /// Its width and depth.
    #[export]
    #[var(hint = RANGE, hint_string = "8,2000,1,suffix:px")]
    #[init(val = vector(AREA_SIZE))]
    size: Vector2,
    /// The name of the switch that drains it, if any.
    #[export]
    pub(super) switch: GString,
    /// Starts dry, and fills when the switch is thrown.
    #[export]
    pub(super) inverted: bool,
    fullness: Option<f32>,
    water: Option<Gd<Water>>,
    /// A picture of your own, repeated over it in place of the water.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Flood);

#[godot_api]
impl Flood {
    /// Its water has gone.
    #[signal]
    pub fn drained();

    /// Its water has come.
    #[signal]
    pub fn filled();
}

#[godot_dyn]
impl Piece for Flood {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let full = is_present(now, &self.switch, self.inverted);
        let fullness = approach(
            &mut self.fullness,
            f32::from(full),
            now.delta / FLOOD_SECONDS,
        );
        let whole = Rect::at(now.at, self.size.x as i32, self.size.y as i32);
        let area = Rect {
            top: whole.bottom - (self.size.y * fullness) as i32,
            ..whole
        };
        if self.water.is_none() {
            let water = Water::new(colour(WATER), colour(LAGOON));
            regrow(&mut self.base_mut()).add_child(&water);
            self.water = Some(water);
        }
        let wet = if self.texture.is_some() {
            Rect {
                top: area.bottom,
                ..area
            }
        } else {
            area
        };
        // The water is placed in the level, and so is not mirrored with the node.
        let is_flipped = self.base().get_global_transform().a.x < 0.0;
        let shift = if is_flipped { -self.size.x as i32 } else { 0 };
        let wet = Rect {
            left: wet.left + shift,
            right: wet.right + shift,
            ..wet
        };
        self.water
            .iter_mut()
            .for_each(|water| water.bind_mut().fill(wet, now));
        list.tile(Figure::own(&self.texture), area);
        for x in (area.left + 40..area.right)
            .step_by(80)
            .filter(|_| fullness > 0.0)
        {
            list.glow(
                Point::new(x, area.top + 16),
                80.0,
                Color::from_rgba(0.4, 0.7, 0.8, 0.3),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively((self.size.x + self.size.y) as i32)
    }
}

/// An area that pushes: an updraft, a stream or a conveyor. Its position is its top left corner.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Current {
    /// Its width and height.
    #[export]
    #[var(hint = RANGE, hint_string = "8,2000,1,suffix:px")]
    #[init(val = vector(AREA_SIZE))]
    size: Vector2,
    /// Which way it pushes, in pixels a second.
    #[export]
    #[var(hint = RANGE, hint_string = "-600,600,1,suffix:px/s")]
    #[init(val = vector(CURRENT_PUSH))]
    push: Vector2,
    /// Draws a conveyor belt along its bottom edge.
    #[export]
    belt: bool,
    /// The name of the switch that stops it, if any.
    #[export]
    pub(super) switch: GString,
    /// Starts still, and runs when the switch is thrown.
    #[export]
    pub(super) inverted: bool,
    /// A picture of your own, repeated over it while it runs.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Current);

#[godot_api]
impl Current {
    /// It has stopped pushing.
    #[signal]
    pub fn stopped();

    /// It has begun to push.
    #[signal]
    pub fn started();
}

#[godot_dyn]
impl Piece for Current {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let is_still = !is_present(now, &self.switch, self.inverted);
        if is_still || self.size.x < 1.0 || self.size.y < 1.0 {
            return;
        }
        list.tile(
            Figure::own(&self.texture),
            Rect::at(now.at, self.size.x as i32, self.size.y as i32),
        );
        if self.belt {
            draw_belt(
                Rect::at(
                    now.at.offset(0, self.size.y as i32 - 3),
                    self.size.x as i32,
                    3,
                ),
                self.push.x * now.clock,
                list,
            );
        }
        let streak = point(self.push.abs().normalized_or_zero() * 4.0).offset(1, 1);
        for mote in
            0..((self.size.x * self.size.y / if self.belt { 900.0 } else { 200.0 }) as i32).min(90)
        {
            let start = Vector2::new(scatter(mote, 0), scatter(mote, 1)) * self.size;
            let moved = start + self.push * now.clock * (0.7 + scatter(mote, 2) * 0.5);
            let at = now.at.offset(
                moved.x.rem_euclid(self.size.x) as i32,
                moved.y.rem_euclid(self.size.y) as i32,
            );
            list.fill(
                Rect::at(at, streak.x, streak.y),
                colour(FOAM).with_alpha(0.7),
            );
        }
        let lamps = (self.size.x.max(self.size.y) / 44.0).ceil();
        for lamp in 0..lamps as i32 {
            let along = (lamp as f32 + 0.5) / lamps;
            let share = if self.size.x > self.size.y {
                Vector2::new(along, 0.5)
            } else {
                Vector2::new(0.5, along)
            };
            list.glow(
                point(vector(now.at) + self.size * share),
                48.0,
                Color::from_rgba(0.55, 0.9, 0.85, 0.45),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively((self.size.x + self.size.y) as i32)
    }
}

fn draw_belt(area: Rect, travelled: f32, list: &mut DrawList) {
    const CLEAT_SPACING: i32 = 12;
    list.fill(area, colour(SLATE));
    let first = area.left + (travelled as i32).rem_euclid(CLEAT_SPACING);
    for x in (first..area.right - 3).step_by(CLEAT_SPACING as usize) {
        list.fill(
            Rect {
                left: x,
                right: x + 4,
                ..area
            },
            colour(AMBER),
        );
    }
}

/// One end of a pneumatic tube.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Tube {
    /// Any name, shared with the other end and no more.
    #[export]
    channel: GString,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Tube);

#[godot_api]
impl Tube {
    /// The player went in at this end.
    #[signal]
    pub fn used();
}

#[godot_dyn]
impl Piece for Tube {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let figure = Figure::new("tube")
            .replaced_by(&self.texture)
            .playing(now.clock);
        list.put(figure, now.at);
        let number = now.game.and_then(|game| {
            game.layout()
                .channels
                .iter()
                .position(|name| self.channel == name.as_str())
        });
        draw_badge(
            number.unwrap_or_default(),
            now.at.offset(0, -figure.size().y - 5),
            list,
        );
    }
}
