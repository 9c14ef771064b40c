//! One button of the touch controls.

use godot::classes::{ILabel, Label, RectangleShape2D, TouchScreenButton};
use godot::prelude::*;

const HELD: Color = Color::from_rgb(1.6, 1.45, 0.9);

/// Holds an input action for as long as a finger is on it. Several can be held at once.
#[derive(GodotClass)]
#[class(init, base = Label)]
pub struct TouchButton {
    /// The input action that it holds.
    #[export]
    action: StringName,
    /// Whether a finger that slides onto it presses it, as on a d-pad.
    #[export]
    takes_slides: bool,
    /// How far beyond each edge it still feels a finger. Where two overlap, both are held.
    #[export]
    #[init(val = Vector2::ONE)]
    reach: Vector2,
    base: Base<Label>,
}

#[godot_api]
impl ILabel for TouchButton {
    fn ready(&mut self) {
        let size = self.base().get_size();
        let mut shape = RectangleShape2D::new_gd();
        shape.set_size(size + self.reach * 2.0);
        let mut sensor = TouchScreenButton::new_alloc();
        sensor.set_shape(&shape);
        sensor.set_position(size / 2.0);
        sensor.set_action(&GString::from(&self.action));
        sensor.set_passby_press(self.takes_slides);
        let tint = self.base().callable("set_self_modulate");
        sensor.connect("pressed", &tint.bind(vslice![HELD]));
        sensor.connect("released", &tint.bind(vslice![Color::WHITE]));
        self.base_mut().add_child(&sensor);
    }
}
