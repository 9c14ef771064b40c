//! What stands on the surface. Each stands on the ground under its position, except a pump, which has stilts.

use bailiwick_art::palette::{AQUA, ASH, BARK, CLAY, MUD, SILVER, SLATE};
use bailiwick_core::content::level::SpotKind;
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour};
use crate::world::{Now, Pace, Piece, piece_node};

fn pool_of<'a>(now: &Now<'a>, id: &GString) -> Option<(&'a Game, usize)> {
    now.game
        .and_then(|game| Some((game, game.content().pool(&id.to_string())?)))
}

/// A straight pipe. Given the clock, water is seen running up it or to the left.
pub fn draw_pipe(area: Rect, flowing: Option<f32>, list: &mut DrawList) {
    let upright = area.bottom - area.top > area.right - area.left;
    list.fill(area, colour(SLATE));
    list.fill(
        if upright {
            Rect {
                right: area.right - 1,
                ..area
            }
        } else {
            Rect {
                bottom: area.bottom - 1,
                ..area
            }
        },
        colour(ASH),
    );
    let (length, gap) = ((area.bottom - area.top).max(area.right - area.left), 18);
    let (shift, tint) = flowing.map_or((0, SILVER), |clock| ((clock * 40.0) as i32 % gap, AQUA));
    for along in (gap - 1 - shift..length - 2).step_by(gap as usize) {
        let at = if upright {
            Point::new(area.left, area.top + along)
        } else {
            Point::new(area.left + along, area.top)
        };
        list.dot(at, 2, colour(tint));
    }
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

/// The county's tank at the camp, which buys any water carried up to it.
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

/// A pump on stilts, with its pipes.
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
    base: Base<Node2D>,
}

piece_node!(Pump);

#[godot_dyn]
impl Piece for Pump {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some((game, pool)) = pool_of(now, &self.pool) else {
            return list.put(Figure::new("pump").replaced_by(&self.texture), now.at);
        };
        let level = game.stats().pools[pool].pumps;
        if level < self.from_level {
            return;
        }
        let surface = &game.content().surface;
        let clock = (!game.pools().is_dry(pool)).then_some(now.clock * (0.8 + level as f32 * 0.05));
        for x in [now.at.x - 12, now.at.x + 10] {
            list.fill(
                Rect {
                    left: x,
                    right: x + 2,
                    top: now.at.y,
                    bottom: surface.ground.y(x) + 4,
                },
                colour(BARK),
            );
        }
        // The intake drops to the bed and follows it down to the deepest point.
        let intake = now.at.x + 2;
        draw_pipe(
            Rect {
                left: intake,
                right: intake + 3,
                top: now.at.y,
                bottom: surface.ground.y(intake) + 2,
            },
            clock,
            list,
        );
        for x in (intake..surface.basins[pool].deepest().x)
            .step_by(3)
            .filter(|_| self.from_level == 1)
        {
            let gulp = clock.is_some_and(|clock| (x / 3 + (clock * 13.0) as i32) % 6 == 0);
            let (here, next) = (surface.ground.y(x), surface.ground.y(x + 3));
            list.fill(
                Rect {
                    left: x,
                    right: x + 3,
                    top: here.min(next) - 3,
                    bottom: here.max(next),
                },
                colour(if gulp { AQUA } else { ASH }),
            );
        }
        let bank = surface.basins[pool].columns().start - 14;
        draw_pipe(
            Rect {
                left: bank,
                right: now.at.x - 10,
                top: now.at.y - 4,
                bottom: now.at.y - 1,
            },
            clock,
            list,
        );
        list.fill(Rect::at(now.at.offset(-17, 0), 34, 3), colour(MUD));
        list.fill(Rect::at(now.at.offset(-17, 0), 34, 1), colour(CLAY));
        list.put(
            Figure::new("pump")
                .replaced_by(&self.texture)
                .playing(clock.unwrap_or_default()),
            now.at,
        );
    }

    fn pace(&self) -> Pace {
        Pace::Calm(480)
    }
}

/// Something on a pool's bed, to be picked up once the water has fallen past it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct BedFind {
    /// Its id among its pool's `finds` in `assets/pools.json`.
    #[export]
    find_id: GString,
    /// The name of its sprite.
    #[export]
    #[init(val = "find/crate".into())]
    sprite: GString,
    /// A picture of your own, in place of its sprite.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(BedFind);

#[godot_api]
impl BedFind {
    /// The player has picked it up.
    #[signal]
    pub fn taken();
}

#[godot_dyn]
impl crate::events::Listener for BedFind {
    fn hear(&mut self, event: &Event) {
        if matches!(event, Event::Found { key, .. } if *key == format!("find.{}", self.find_id)) {
            self.signals().taken().emit();
        }
    }
}

#[godot_dyn]
impl Piece for BedFind {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let (at, figure, id) = (
            now.grounded(),
            Figure::new(&self.sprite.to_string()).replaced_by(&self.texture),
            self.find_id.to_string(),
        );
        let Some(game) = now.game else {
            return list.put(figure, at);
        };
        for spot in &game.content().surface.layout.spots {
            if let SpotKind::Find(pool, find) = spot.kind
                && game.content().pools[pool].finds[find].id == id
                && !game.pools().state(pool).finds.contains(&id)
            {
                list.put(figure, at.offset(0, 2));
                if game.pools().is_uncovered(pool, find, at) {
                    list.put(
                        Figure::new("sparkle").playing(now.clock),
                        at.offset(3, -figure.size().y),
                    );
                    list.glow(
                        at.offset(0, -6),
                        26.0,
                        Color::from_rgba(1.0, 0.95, 0.7, 0.8),
                    );
                }
            }
        }
    }
}
