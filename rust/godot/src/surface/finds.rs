//! What lies on a pool's bed.

use bailiwick_art::palette::{RUST, SILVER, WHITE};
use bailiwick_core::content::level::FindKind;
use bailiwick_core::content::level::pieces::FIND_SPRITE;
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::surface::{Burden, Hands, Task};
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour};
use crate::world::{Now, Pace, Piece, piece_node};

/// Something on a pool's bed, to be taken once the water has fallen past it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct BedFind {
    /// Its id among its pool's `finds` in `assets/pools.json`.
    #[export]
    find_id: GString,
    /// The name of its sprite.
    #[export]
    #[init(val = FIND_SPRITE.into())]
    sprite: GString,
    /// Picked up in passing, wrenched out, thrown to deep water, pulled for a whirlpool, or blown out of a vent.
    #[export]
    #[var(hint = ENUM, hint_string = "loose,stuck,fish,plug,gas")]
    #[init(val = "loose".into())]
    kind: GString,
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

fn index_of(game: &Game, id: &str) -> Option<(usize, usize)> {
    let mut pools = game.content().pools.iter().enumerate();
    pools.find_map(|(pool, it)| Some((pool, it.finds.iter().position(|find| find.id == id)?)))
}

#[godot_dyn]
impl Piece for BedFind {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let (at, figure) = (
            now.grounded(),
            Figure::new(&self.sprite.to_string()).replaced_by(&self.texture),
        );
        let Some(game) = now.game else {
            return list.put(figure, at);
        };
        let surface = game.surface();
        let Some((pool, find)) = index_of(game, &self.find_id.to_string()) else {
            return;
        };
        if surface.is_taken(pool, find)
            || surface.hands() == Hands::Holding(Burden::Fish(pool, find))
        {
            return;
        }
        let (is_waiting, depth) = (surface.can_take(pool, find), game.pools().depth_at(at.x));
        let job = surface
            .job()
            .filter(|(offer, _)| offer.task == Task::Find(pool, find));
        let (freed, shake) = job.map_or((0.0, 0), |(_, done)| {
            (done, ((now.clock * 30.0).sin() * 2.0) as i32)
        });
        let sunk = ((1.0 - freed) * figure.size().y as f32 / 5.0) as i32;
        let kind = game.content().surface.finds[pool][find].kind;
        if surface.is_dived_for(pool, kind) && (is_waiting || kind == FindKind::Plug) {
            draw_buoy(at, depth, list);
        }
        match kind {
            FindKind::Fish if is_waiting => {
                let flop = ((now.clock * 7.0).sin().max(0.0) * 7.0) as i32;
                list.put(figure.playing(now.clock), at.offset(0, -flop));
            }
            FindKind::Fish => list.put(
                figure,
                at.offset(((now.clock * 0.8).sin() * 3.0) as i32, -(depth / 3).min(8)),
            ),
            FindKind::Plug => list.put(figure, at.offset(shake, sunk)),
            FindKind::Stuck => list.put(figure.leaning(shake), at.offset(0, sunk + 1)),
            _ => list.put(figure, at.offset(0, 2)),
        }
        // A pump must not hide it.
        self.base_mut().set_z_index(if is_waiting { 2 } else { 0 });
        if is_waiting {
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

    fn pace(&self) -> Pace {
        Pace::Calm(220)
    }
}

/// A chain runs up to a buoy, so that a plug or a wreck can be found from the surface.
fn draw_buoy(plug: Point, depth: i32, list: &mut DrawList) {
    for up in (8..depth).step_by(4) {
        list.dot(plug.offset(0, -up), 2, colour(SILVER));
    }
    if depth > 12 {
        list.blob(plug.offset(1, -depth - 3), 8, colour(RUST));
        list.dot(plug.offset(-1, -depth - 6), 2, colour(WHITE));
    }
}
