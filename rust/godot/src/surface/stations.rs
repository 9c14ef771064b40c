//! What stands on the surface. Each stands on the ground under its position, except a pump, which floats.

use bailiwick_core::content::Works;
use bailiwick_core::game::Game;
use bailiwick_core::surface::{Burden, Hands, Task};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::plumbing::{CARRY_HEIGHT, RECEDING};
use crate::drawing::{DrawList, Figure, vector};
use crate::world::{Now, Pace, Piece, piece_node};

pub(super) fn pool_of<'a>(now: &Now<'a>, id: &GString) -> Option<(&'a Game, usize)> {
    now.game
        .and_then(|game| Some((game, game.content().pool(&id.to_string())?)))
}

/// The shop at the camp.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Shop {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Shop);

#[godot_dyn]
impl Piece for Shop {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        list.put(
            Figure::new("shop")
                .replaced_by(&self.texture)
                .playing(now.clock),
            now.grounded(),
        );
    }
}

/// The county's tank at the camp, which buys any water thrown into it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Tank {
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Tank);

#[godot_dyn]
impl Piece for Tank {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        list.put(
            Figure::new("lamp_post").playing(now.clock),
            now.grounded().offset(-30, 0),
        );
        list.put(
            Figure::new("tank").replaced_by(&self.texture),
            now.grounded(),
        );
    }
}

/// The site of a pool's depot. It is a signpost until the depot is bought.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Depot {
    /// The id of its pool in `assets/pools.json`.
    #[export]
    pool: GString,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Depot);

#[godot_dyn]
impl Piece for Depot {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let built =
            pool_of(now, &self.pool).is_none_or(|(game, pool)| game.stats().pools[pool].depot);
        let figure = if built {
            Figure::new("depot").replaced_by(&self.texture)
        } else {
            Figure::new("signpost")
        };
        list.put(figure.playing(now.clock), now.grounded());
    }
}

/// A pump. It is delivered to this column, and in play goes wherever the player sets it down.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Pump {
    /// The id of its pool in `assets/pools.json`.
    #[export]
    pool: GString,
    /// It appears once the pool's pumps have reached this level.
    #[export(range = (1.0, 60.0, 1.0))]
    #[init(val = 1)]
    from_level: u32,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    /// Which of the surface's portables it is.
    portable: Option<usize>,
    base: Base<Node2D>,
}

piece_node!(Pump);

#[godot_dyn]
impl Piece for Pump {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some((game, pool)) = pool_of(now, &self.pool) else {
            return list.put(Figure::new("pump").replaced_by(&self.texture), now.at);
        };
        let its_own = (game.content().surface.portables.iter().enumerate()).filter(|(_, it)| {
            it.has_node && it.pool == pool && it.from_level == self.from_level.max(1)
        });
        let nearest = || {
            its_own
                .min_by_key(|(_, it)| (it.home - now.at.x).abs())
                .map(|(index, _)| index)
        };
        self.portable = self.portable.or_else(nearest);
        let surface = game.surface();
        let placed = surface
            .placed(Works::Pump)
            .find(|it| Some(it.portable) == self.portable);
        let is_held = self
            .portable
            .is_some_and(|it| surface.hands() == Hands::Holding(Burden::Portable(it)));
        let (at, is_running) = match placed {
            Some(pump) => (pump.at.offset(0, -1), surface.duty(pump).is_running()),
            None if is_held => (now.feet.offset(0, -CARRY_HEIGHT), false),
            None => return,
        };
        // In front of the landmarks.
        self.base_mut().set_z_index(1);
        if at != now.at {
            self.base_mut().set_global_position(vector(at));
        }
        let is_offered = || {
            at.is_near(now.feet, 30, 60)
                && !game.is_in_rhythm()
                && surface
                    .offer()
                    .is_some_and(|it| Some(it.task) == self.portable.map(Task::Lift))
        };
        let tint = if is_held || is_offered() {
            Color::WHITE
        } else {
            RECEDING
        };
        let pump = Figure::new("pump").replaced_by(&self.texture).tinted(tint);
        list.put(pump.playing(if is_running { now.clock } else { 0.0 }), at);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
