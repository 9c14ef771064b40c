//! Levers and what they work, currents, and tubes.

use bailiwick_art::palette::{AMBER, ASH, CREAM, FOAM, INK, LAGOON, SLATE, STEEL, TAN, WATER};
use bailiwick_core::content::level::pieces::{AREA_SIZE, CURRENT_PUSH, GATE_HEIGHT, GATE_WIDTH};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::badges::{draw_channel_badge, draw_switch_badge};
use super::played::WORK_LIGHT;
use super::terrain::ROCK_Z;
use crate::drawing::{DrawList, Figure, colour, point, scatter, vector};
use crate::world::{Now, Pace, Piece, Water, approach, piece_node, regrow, tile_starts};

const GATE_SECONDS: f32 = 0.3;
const FLOOD_SECONDS: f32 = 0.7;

fn is_thrown(now: &Now<'_>, switch: &GString) -> bool {
    now.game
        .is_some_and(|game| game.state().switches.contains(&switch.to_string()))
}

/// Whether a gate, flood or current is there. A preview shows them all.
fn is_present(now: &Now<'_>, switch: &GString, inverted: bool) -> bool {
    now.game.is_none() || is_thrown(now, switch) == inverted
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
        list.glow(now.at.offset(0, -8), 36.0, WORK_LIGHT);
        // A basin's water would all but hide it.
        if (now.game).is_some_and(|game| game.surroundings().is_in_a_basin(now.at)) {
            self.base_mut().set_z_index(ROCK_Z);
        }
        draw_switch_badge(
            now,
            &self.switch,
            now.at.offset(0, -figure.size().y - 8),
            list,
        );
    }
}

/// Bars that lift when their switch is thrown. Its position is their foot.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Gate {
    /// How tall it is.
    #[export(range = (4.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = GATE_HEIGHT)]
    height: i32,
    /// How wide it is. One that is wider than it is tall is a hatch, which slides aside.
    #[export(range = (4.0, 320.0, 1.0, suffix = "px"))]
    #[init(val = GATE_WIDTH)]
    width: i32,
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
        if self.width > self.height {
            return self.draw_hatch(now, shut, list);
        }
        let (bars, top) = (
            Figure::new("gate"),
            now.at.offset(-self.width / 2, -self.height),
        );
        let drop = bars.size().y + ((self.height - bars.size().y) as f32 * shut) as i32;
        if self.texture.is_some() {
            let own = bars.replaced_by(&self.texture);
            let width = if self.width > GATE_WIDTH {
                self.width
            } else {
                own.size().x
            };
            list.tile(
                own,
                Rect::at(now.at.offset(-width / 2, -self.height), width, drop),
            );
        } else {
            for y in tile_starts(drop, bars.size().y) {
                list.tile(bars, Rect::at(top.offset(0, y), self.width, bars.size().y));
            }
        }
        list.glow(
            top.offset(0, drop / 2),
            20.0 + drop as f32 / 2.0,
            WORK_LIGHT.with_alpha(0.55),
        );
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
        Pace::Lively(self.height.max(self.width) + 40)
    }
}

impl Gate {
    /// Two leaves, which part in the middle.
    fn draw_hatch(&self, now: &Now<'_>, shut: f32, list: &mut DrawList) {
        let whole = Rect::standing_on(now.at, self.width, self.height);
        let length = 3 + (((self.width + 1) / 2 - 3) as f32 * shut) as i32;
        for left in [whole.left, whole.right - length] {
            let leaf = Rect {
                left,
                right: left + length,
                ..whole
            };
            if self.texture.is_some() {
                list.tile(Figure::own(&self.texture), leaf);
                continue;
            }
            list.fill(leaf, colour(INK));
            list.fill(leaf.grown(-1), colour(STEEL));
            list.fill(
                Rect {
                    bottom: leaf.top + 1,
                    ..leaf
                },
                colour(ASH),
            );
            for x in (leaf.left + 2..leaf.right - 4).step_by(8) {
                list.fill(Rect::at(Point::new(x, leaf.top + 2), 4, 2), colour(AMBER));
            }
        }
        let light = WORK_LIGHT.with_alpha(0.55);
        list.glow(whole.middle(), 20.0 + self.width as f32 * 0.6, light);
        let badge = Point::new(whole.left + (length - 8).max(6), whole.top - 8);
        draw_switch_badge(now, &self.switch, badge, list);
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
        let afloat = Point::new(area.middle().x, area.top - 8);
        draw_switch_badge(now, &self.switch, afloat, list);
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
    /// A draught, too gentle to move anything but an open umbrella.
    #[export]
    gentle: bool,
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
        let foot = now
            .at
            .offset(self.size.x as i32 / 2, self.size.y as i32 - 12);
        draw_switch_badge(now, &self.switch, foot, list);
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
        for mote in 0..((self.size.x * self.size.y
            / if self.belt || self.gentle {
                900.0
            } else {
                200.0
            }) as i32)
            .min(90)
        {
            let start = Vector2::new(scatter(mote, 0), scatter(mote, 1)) * self.size;
            let mut moved = start + self.push * now.clock * (0.7 + scatter(mote, 2) * 0.5);
            if self.gentle {
                let sway = (now.clock * 1.7 + mote as f32).sin() * 5.0;
                moved = start.lerp(moved, 0.4) + Vector2::RIGHT * sway;
            }
            let at = now.at.offset(
                moved.x.rem_euclid(self.size.x) as i32,
                moved.y.rem_euclid(self.size.y) as i32,
            );
            match self.gentle {
                true => draw_seed(at, list),
                false => list.fill(
                    Rect::at(at, streak.x, streak.y),
                    colour(FOAM).with_alpha(0.7),
                ),
            }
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

/// A tuft on a stalk, like the umbrella that it hints at.
fn draw_seed(at: Point, list: &mut DrawList) {
    list.fill(Rect::at(at.offset(-1, 0), 3, 1), colour(CREAM));
    list.fill(
        Rect::at(at.offset(-2, 1), 5, 1),
        colour(CREAM).with_alpha(0.6),
    );
    list.fill(Rect::at(at.offset(0, 2), 1, 3), colour(TAN));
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
        draw_channel_badge(
            number.unwrap_or_default(),
            now.at.offset(0, -figure.size().y - 8),
            list,
        );
    }
}
