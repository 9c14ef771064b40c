//! The place on a pool's bed where the player builds.

use bailiwick_art::palette::{BARK, CLAY, MUD};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour, scatter};
use crate::world::{Now, Pace, Piece, piece_node};

/// Half the width of the deck that a building stands on.
const DECK: i32 = 58;
const RESIDENTS: i32 = 3;

/// Where the building goes that the player chooses once this pool is dry.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Plot {
    /// The id of its pool in `assets/pools.json`.
    #[export]
    pool: GString,
    /// A picture of your own, in place of the signpost that marks it.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Plot);

impl Plot {
    pub fn new(pool: &str, at: Point) -> Gd<Self> {
        let mut plot = Self::new_alloc();
        plot.bind_mut().pool = pool.into();
        plot.set_position(crate::drawing::vector(at));
        plot
    }

    pub fn pool_id(&self) -> String {
        self.pool.to_string()
    }
}

#[godot_dyn]
impl Piece for Plot {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let sign = Figure::new("signpost").replaced_by(&self.texture);
        let Some((game, pool)) = super::stations::pool_of(now, &self.pool) else {
            return list.put(sign, now.grounded());
        };
        let Some(ware) = game.surface().built(pool) else {
            if game.surface().is_vacant(pool) {
                list.put(sign, now.grounded());
            }
            return;
        };
        let (id, ground) = (
            &game.content().wares[ware].id,
            &game.content().surface.ground,
        );
        let columns = now.at.x - DECK..=now.at.x + DECK;
        // On a slope the uphill end is dug in, and the other stands on piles.
        let deck = (now.at.x - DECK * 3 / 4..=now.at.x + DECK * 3 / 4)
            .map(|x| ground.y(x))
            .fold(i32::MAX, i32::min);
        for x in columns.clone().step_by(DECK as usize / 3) {
            list.fill(
                Rect {
                    left: x - 1,
                    right: x + 2,
                    top: deck,
                    bottom: ground.y(x) + 3,
                },
                colour(BARK),
            );
        }
        list.fill(
            Rect::at(Point::new(*columns.start(), deck), 2 * DECK, 3),
            colour(MUD),
        );
        list.fill(
            Rect::at(Point::new(*columns.start(), deck), 2 * DECK, 1),
            colour(CLAY),
        );
        let growth = game.surface().growth(pool);
        let stage = (growth * 2.0) as usize;
        let building = Figure::new(&format!("build/{id}"))
            .frame(stage)
            .glowing(growth >= 1.0);
        list.put(building, Point::new(now.at.x, deck));
        for nth in 0..(growth * RESIDENTS as f32).ceil() as i32 {
            let stroll = now.clock * (0.12 + scatter(nth, 0) * 0.1) + nth as f32 * 2.1;
            let x = now.at.x + (stroll.sin() * (DECK - 8) as f32) as i32;
            let resident = Figure::new(&format!("resident/{id}")).flipped(stroll.cos() < 0.0);
            list.put(
                resident.playing(now.clock),
                Point::new(x, deck.min(ground.y(x))),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm(DECK + 90)
    }
}
