//! A platform that follows a path.

use bailiwick_art::palette::AMBER;
use bailiwick_core::content::level::{self, LIFT_PAUSE, LIFT_SPEED, LIFT_WIDTH};
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Rect;
use godot::classes::node::ProcessMode;
use godot::classes::{IPath2D, Path2D, Texture2D};
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use super::badges::draw_switch_badge;
use crate::drawing::{Between, DrawList, Figure, colour, point, vector};
use crate::events::Listener;
use crate::world::{
    Driven, Driver, Now, Pace, Piece, draw_piece, in_play, path_in_level, tile_starts,
};

/// Carries the player along its path and back. It holds from above, as a `Ledge` does. Draw the path
/// with the tools above the view. Its children ride along.
#[derive(GodotClass)]
#[class(tool, base = Path2D)]
pub struct Lift {
    /// How wide the platform is. Its middle follows the path.
    #[export(range = (16.0, 320.0, 1.0, suffix = "px"))]
    width: i32,
    /// How fast it moves.
    #[export(range = (10.0, 200.0, 1.0, suffix = "px/s"))]
    speed: i32,
    /// How long it waits at each end.
    #[export(range = (0.0, 10.0, 0.1, suffix = "s"))]
    pause: f32,
    /// With a switch it runs only while that is on, and then finishes its trip. With none, always.
    #[export]
    switch: GString,
    /// A picture of your own, repeated along it in place of the planks.
    #[export]
    texture: Option<Gd<Texture2D>>,
    /// The middle of the platform's top, in the level.
    #[var(no_set)]
    platform: Vector2,
    ride: Between<Vector2>,
    /// How far its children have been carried.
    carried: Vector2,
    base: Base<Path2D>,
}

#[godot_api]
impl Lift {
    /// It has come to the far end of its path, or else back to the start.
    #[signal]
    fn arrived(at_far_end: bool);
}

#[godot_api]
impl IPath2D for Lift {
    fn init(base: Base<Path2D>) -> Self {
        // The rules move it whatever its own mode is.
        Driver::add_to(&mut base.to_init_gd(), ProcessMode::PAUSABLE);
        Self {
            width: LIFT_WIDTH,
            speed: LIFT_SPEED,
            pause: LIFT_PAUSE,
            switch: GString::new(),
            texture: None,
            platform: Vector2::ZERO,
            ride: Between::default(),
            carried: Vector2::ZERO,
            base,
        }
    }

    fn draw(&mut self) {
        draw_piece(self);
    }

    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        self.base_mut().queue_redraw();
        false
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        crate::editor::offer_choices(&self.base(), property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings_of(self.base().instance_id())
    }
}

#[godot_dyn]
impl Driven for Lift {
    fn on_tick(&mut self) {
        let place = |game: &Game| {
            let (index, lift) = self.rules(game)?;
            Some((lift.at(0), lift.at(game.surroundings().lifts[index])))
        };
        let Some((start, now)) = in_play(&self.base(), place) else {
            return;
        };
        self.platform = vector(now);
        self.ride.record(self.platform);
        let carried = self.platform - vector(start);
        let step = carried - std::mem::replace(&mut self.carried, carried);
        for child in self.base().get_children().iter_shared() {
            if let Ok(mut child) = child.try_cast::<Node2D>() {
                child.global_translate(step);
            }
        }
    }
}

impl Lift {
    fn rules<'a>(&self, game: &'a Game) -> Option<(usize, &'a level::Lift)> {
        let path = path_in_level(&self.base());
        (game.layout().lifts.iter().enumerate()).find(|(_, lift)| lift.node == path)
    }

    /// Where the platform is drawn, from the node's origin.
    fn local_place(&self) -> Vector2 {
        let curve = self.base().get_curve();
        let start = curve.filter(|curve| curve.get_point_count() > 0);
        match self.ride.shown() {
            Some(shown) => self.base().to_local(shown),
            None => start.map_or(Vector2::ZERO, |curve| curve.get_point_position(0)),
        }
    }
}

#[godot_dyn]
impl Listener for Lift {
    fn hear(&mut self, event: &Event) {
        let &Event::LiftArrived(arrived) = event else {
            return;
        };
        let at_far_end = |game: &Game| {
            let (index, lift) = self.rules(game).filter(|(index, _)| *index == arrived)?;
            Some(lift.at(game.surroundings().lifts[index]) != lift.at(0))
        };
        if let Some(at_far_end) = in_play(&self.base(), at_far_end) {
            self.signals().arrived().emit(at_far_end);
        }
    }
}

#[godot_dyn]
impl Piece for Lift {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let middle = point(vector(now.at) + self.local_place());
        let (plank, left) = (Figure::new("ledge"), middle.offset(-self.width / 2, 0));
        if self.texture.is_some() {
            let own = Figure::own(&self.texture);
            list.tile(own, Rect::at(left, self.width, own.size().y));
        } else {
            tile_starts(self.width, plank.size().x)
                .for_each(|x| list.put(plank, left.offset(x, 0)));
            for x in (0..self.width - 3).step_by(8) {
                list.fill(Rect::at(left.offset(x, 1), 4, 2), colour(AMBER));
            }
        }
        list.glow(middle, 40.0, Color::from_rgba(1.0, 0.85, 0.6, 0.6));
        draw_switch_badge(now, &self.switch, middle.offset(0, 12), list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
