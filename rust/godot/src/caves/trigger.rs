//! A zone that notices the player.

use bailiwick_art::palette::PINK;
use bailiwick_core::content::level::pieces::AREA_SIZE;
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Rect;
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::drawing::{DrawList, Figure, colour, vector};
use crate::events::Listener;
use crate::world::{Now, Pace, Piece, in_play, path_in_level, piece_node};

/// Sets a switch or shows a message when the player comes in. Its position is its top left corner,
/// and its tint shows only in the editor.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Trigger {
    /// Its width and height.
    #[export]
    #[var(hint = RANGE, hint_string = "8,2000,1,suffix:px")]
    #[init(val = vector(AREA_SIZE))]
    size: Vector2,
    /// The name of the switch that it works, if any.
    #[export]
    switch: GString,
    /// What it does to that switch.
    #[export]
    #[var(hint = ENUM, hint_string = "Turn on,Turn off,On while inside")]
    effect: i32,
    /// Words, or a key in `assets/text`, shown each time that the player comes in.
    #[export(multiline)]
    message: GString,
    /// A picture of your own, repeated over it.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(Trigger);

#[godot_api]
impl Trigger {
    /// The player has come in.
    #[signal]
    fn entered();

    /// The player has left.
    #[signal]
    fn exited();
}

#[godot_dyn]
impl Listener for Trigger {
    fn hear(&mut self, event: &Event) {
        let &Event::TriggerCrossed { trigger, entered } = event else {
            return;
        };
        let node = |game: &Game| Some(game.layout().triggers.get(trigger)?.node.clone());
        if in_play(&self.base(), node) == Some(path_in_level(&self.base())) {
            match entered {
                true => self.signals().entered().emit(),
                false => self.signals().exited().emit(),
            }
        }
    }
}

#[godot_dyn]
impl Piece for Trigger {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let area = Rect::at(now.at, self.size.x as i32, self.size.y as i32);
        list.tile(Figure::own(&self.texture), area);
        if now.game.is_none() {
            list.fill(area, colour(PINK).with_alpha(0.25));
        }
    }

    fn pace(&self) -> Pace {
        Pace::Calm((self.size.x + self.size.y) as i32)
    }
}
