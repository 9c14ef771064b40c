//! The pieces that stand on a pool's bed. Each rests on the ground under its position.

use bailiwick_art::palette::{ASH, BARK, CLAY, FERN, LEAF, MOSS, MUD, SLATE, TAN, UMBER};
use bailiwick_core::content::level::pieces::{BANK_HEIGHT, PIPE_RUN};
use bailiwick_core::content::level::{self, Bank};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::surface::{Aim, WEED_REACH};
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::caves::channels::{cave_bank, draw_cave_bank, draw_cave_pipe};
use crate::caves::is_in_a_cave;
use crate::drawing::{DrawList, Figure, colour, point, scatter, vector};
use crate::world::{Now, Pace, Piece, approach, piece_node};

/// A standing bank is in front of the water, as the ground is; what is left of a cut one is behind it.
const BANK_Z: (i32, i32) = (4, 0);
const SLUMP_SECONDS: f32 = 0.5;

/// A wall of mud that parts two pockets until the player cuts it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct MudBank {
    /// How far it rises from the bed. Water spills over its top.
    #[export(range = (8.0, 200.0, 1.0, suffix = "px"))]
    #[init(val = BANK_HEIGHT)]
    height: i32,
    /// Whether a beaver mends it after each cut. There are none in caves.
    #[export]
    beaver: bool,
    /// Whether it bursts once the water stands too high on one side. None does in a cave.
    #[export]
    rotten: bool,
    /// In a cave, the name of a switch that cutting it turns on. Without one its path serves.
    #[export]
    switch: GString,
    /// A picture of your own, in place of the mud.
    #[export]
    texture: Option<Gd<Texture2D>>,
    /// How much of it is drawn standing.
    standing: Option<f32>,
    base: Base<Node2D>,
}

piece_node!(MudBank);

impl MudBank {
    /// The bank that it makes on a piece of ground.
    pub fn on(&self, ground: &bailiwick_core::geometry::Profile) -> Bank {
        let x = point(self.base().get_global_position()).x;
        Bank::new(Point::new(x, ground.y(x)), self.height, 0)
    }

    /// Gives the share of it that still stands.
    fn slump(&mut self, now: &Now<'_>, is_cut: bool) -> f32 {
        let standing = approach(
            &mut self.standing,
            f32::from(!is_cut),
            now.delta / SLUMP_SECONDS,
        );
        if now.game.is_some() {
            self.base_mut()
                .set_z_index(if standing > 0.0 { BANK_Z.0 } else { BANK_Z.1 });
        }
        standing
    }
}

#[godot_dyn]
impl Piece for MudBank {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if is_in_a_cave(&self.base()) {
            let (bank, is_cut) = cave_bank(now, self.height);
            let standing = self.slump(now, is_cut);
            return draw_cave_bank(now, &bank, standing, &self.switch, &self.texture, list);
        }
        let played = now.game.and_then(|game| {
            let bank = game
                .layout()
                .banks
                .iter()
                .find(|it| it.foot.x == now.at.x)?;
            Some((game, *bank))
        });
        let bank = played.map_or_else(|| Bank::new(now.grounded(), self.height, 0), |(_, it)| it);
        let is_cut = played.is_some_and(|(game, _)| game.pools().is_open(bank.opening));
        let standing = self.slump(now, is_cut);
        let mending = played.and_then(|(game, _)| game.surface().mending(&bank));
        let share = standing.max(mending.unwrap_or(0.0)).max(0.14);
        let top = bank.foot.y - ((bank.foot.y - bank.top) as f32 * share) as i32;
        match &self.texture {
            Some(_) if standing > 0.0 => list.put(Figure::own(&self.texture), bank.foot),
            _ => draw_mud(
                &bank,
                top,
                |x| now.ground_at(x).unwrap_or(bank.foot.y),
                list,
            ),
        }
        if !is_cut && played.is_none_or(|(game, _)| game.surface().is_ripe(&bank)) {
            list.put(
                Figure::new("dig_mark").playing(now.clock),
                Point::new(bank.foot.x, top),
            );
            list.glow(
                Point::new(bank.foot.x, top),
                44.0,
                colour(TAN).lightened(0.6).with_alpha(0.7),
            );
        }
        if let Some((game, _)) = played {
            draw_leaks(now, game, &bank, list);
        }
        if self.beaver {
            draw_beaver(now, &bank, top, mending.is_some(), list);
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(self.height + 60)
    }
}

/// Courses of mud from the row `top` down to the bed, with sticks through them.
pub fn draw_mud(bank: &Bank, top: i32, bed: impl Fn(i32) -> i32, list: &mut DrawList) {
    let reach = bank.half_width() + 14;
    // The picture bulges past the straight sides that the player feels.
    let surface = |x: i32| {
        let bulge = ((x - bank.foot.x).abs() - Bank::CROWN).clamp(0, 5) as f32;
        (bank.surface(x) - (bulge * (0.5 + scatter(x.div_euclid(3), 4))) as i32)
            .max(top + i32::from(scatter(x / 2, 5) > 0.6))
    };
    for x in bank.foot.x - reach..=bank.foot.x + reach {
        let (top, bed) = (surface(x), bed(x) + 1);
        let column = Rect {
            left: x,
            right: x + 1,
            top,
            bottom: bed,
        };
        let is_shaded = x > bank.foot.x + 2 + (scatter(x, 6) * 6.0) as i32;
        list.fill(column, colour(if is_shaded { BARK } else { MUD }));
        let skin = Rect {
            bottom: (top + 3).min(bed),
            ..column
        };
        list.fill(
            skin,
            colour(if top < bank.top + 9 {
                MOSS
            } else if is_shaded {
                MUD
            } else {
                CLAY
            }),
        );
    }
    for stick in 0..(bank.foot.y - top) / 2 {
        let y = top + 5 + (scatter(stick, bank.foot.x) * (bank.foot.y - top - 6) as f32) as i32;
        let room = Bank::CROWN + (y - bank.top) / 2;
        let (x, length) = (
            bank.foot.x + ((scatter(stick, 1) * 2.0 - 1.0) * room as f32) as i32,
            3 + (scatter(stick, 2) * 7.0) as i32,
        );
        list.fill(
            Rect::at(Point::new(x - length / 2, y + 1), length, 1),
            colour(UMBER),
        );
        list.fill(
            Rect::at(Point::new(x - length / 2, y), length, 1),
            colour([TAN, CLAY][stick as usize % 2]),
        );
    }
}

/// A rotten bank springs one leak after another on its low side, as the strain grows.
fn draw_leaks(now: &Now<'_>, game: &Game, bank: &Bank, list: &mut DrawList) {
    let (surface, pools) = (game.surface(), game.pools());
    let Some(strain) = surface.strain(bank).filter(|_| surface.is_ripe(bank)) else {
        return;
    };
    let (side, head) = (pools.head_at(bank).signum(), pools.head_at(bank).abs());
    for down in (4..head).step_by(7) {
        let from = Point::new(
            bank.foot.x + side * (Bank::CROWN + down / 2),
            bank.top + down,
        );
        let x = from.x + side * (12 + (strain * (14 + down) as f32) as i32);
        let aim = Aim::new(from, Point::new(x, pools.top_at(x)));
        list.jet(aim, 1.0 + 2.0 * strain, now.clock + down as f32);
    }
}

fn draw_beaver(now: &Now<'_>, bank: &Bank, top: i32, is_mending: bool, list: &mut DrawList) {
    let is_shy = now
        .game
        .is_some_and(|game| game.surface().is_at_bank(bank, game.state().body.feet));
    if is_mending && !is_shy {
        return list.put(
            Figure::new("animal/beaver_building").playing(now.clock),
            Point::new(bank.foot.x, top),
        );
    }
    let x = bank.foot.x + bank.half_width() + 26 + ((now.clock * 0.7).sin() * 14.0) as i32;
    let y = now
        .game
        .map_or(bank.foot.y, |game| game.pools().top_at(x) + 1);
    let beaver = Figure::new("animal/beaver").flipped((now.clock * 0.7).cos() < 0.0);
    list.put(beaver.playing(now.clock), Point::new(x, y));
}

/// A pipe under the bed, from here to another pocket of the same pool. In a cave it joins two basins.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Pipe {
    /// Where it comes out, from here. On the surface only x counts, since both ends lie on the bed.
    #[export]
    #[init(val = vector(PIPE_RUN))]
    to: Vector2,
    /// Whether it is shut until the player opens a valve at this end.
    #[export]
    #[init(val = true)]
    valve: bool,
    /// In a cave, the name of the switch that opens it. Without one it is always open there.
    #[export]
    switch: GString,
    /// A picture of your own, in place of the valve.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Pipe);

#[godot_dyn]
impl Piece for Pipe {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if now.game.is_some() {
            self.base_mut().set_z_index(BANK_Z.0);
        }
        if is_in_a_cave(&self.base()) {
            return draw_cave_pipe(
                now,
                &self.base(),
                self.to,
                &self.switch,
                &self.texture,
                list,
            );
        }
        // A flipped node mirrors its picture, so the far end is drawn where it would be unflipped.
        let facing = self.base().get_global_transform().a.x.signum() as i32;
        let (near, run) = (now.grounded(), self.to.x as i32);
        let far = Point::new(
            near.x + run,
            now.ground_at(near.x + run * facing).unwrap_or(near.y),
        );
        let is_open = |game: &Game| {
            let is_this = |it: &&level::Pipe| it.ends[0].x == near.x;
            game.layout()
                .pipes
                .iter()
                .find(is_this)
                .is_some_and(|it| game.pools().is_open(it.opening))
        };
        let low = near.y.max(far.y) + 8;
        let legs = [near, far].map(|end| Rect::at(end.offset(-2, 0), 5, low - end.y + 5));
        let main = Rect::at(Point::new(near.x.min(far.x), low), run.abs(), 5);
        for part in legs.into_iter().chain([main]) {
            list.fill(part, colour(SLATE));
            list.fill(part.grown(-1), colour(ASH));
        }
        list.put(Figure::new("pipe_mouth"), far);
        let wheel = Figure::new(if self.valve {
            "pipe_valve"
        } else {
            "pipe_mouth"
        });
        list.put(
            wheel
                .replaced_by(&self.texture)
                .frame(2 * usize::from(now.game.is_some_and(is_open))),
            near,
        );
    }

    fn pace(&self) -> Pace {
        let reach = self.to.length() as i32 + 120;
        match is_in_a_cave(&self.base()) {
            true => Pace::Lively(reach),
            false => Pace::Calm(reach),
        }
    }
}

/// A bed of weed, which in time clogs any pump that stands over it, until it is pulled up.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Weed {
    /// A picture of your own, in place of the fronds.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Weed);

#[godot_dyn]
impl Piece for Weed {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if now.game.is_some_and(|it| !it.surface().has_weed(now.at.x)) {
            return;
        }
        if self.texture.is_some() {
            return list.put(Figure::own(&self.texture), now.grounded());
        }
        for x in (now.at.x - WEED_REACH..=now.at.x + WEED_REACH).step_by(9) {
            let bed = now.ground_at(x).unwrap_or(now.at.y);
            let top = now.game.map_or(bed - 30, |game| game.pools().top_at(x));
            for y in (top..bed).step_by(4) {
                let sway = ((y as f32 * 0.12 + now.clock * 1.3 + x as f32).sin() * 2.0) as i32;
                let tint = [FERN, MOSS, LEAF][(scatter(x, y) * 3.0) as usize];
                list.fill(
                    Rect::at(Point::new(x + sway, y), 1 + i32::from(y % 12 < 4), 4),
                    colour(tint),
                );
            }
            list.put(Figure::new("weed").frame(0), Point::new(x, top + 1));
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm(260)
    }
}
