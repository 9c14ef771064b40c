//! `--screenshot`: saves the screen once it has settled, and exits.

use std::path::PathBuf;

use godot::classes::image::Interpolation;
use godot::global::Error;
use godot::prelude::*;

use crate::screen;
use crate::transition_manager::transitions;

/// Long enough after a fade for the camera to stop and for a cave to finish opening.
const SETTLE_SECONDS: f64 = 2.2;

/// Takes one picture.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
pub struct Photographer {
    file: PathBuf,
    settled_for: f64,
    base: Base<Node>,
}

#[godot_api]
impl INode for Photographer {
    fn process(&mut self, delta: f64) {
        self.settled_for = if transitions().bind().is_transitioning() {
            0.0
        } else {
            self.settled_for + delta
        };
        if self.settled_for >= SETTLE_SECONDS {
            let saved = self.save().is_some();
            if !saved {
                eprintln!("error: cannot write {}", self.file.display());
            }
            self.base_mut().set_process(false);
            super::exit(&self.base(), (!saved).into());
        }
    }
}

impl Photographer {
    pub fn new(file: PathBuf) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            file,
            settled_for: 0.0,
            base,
        })
    }

    fn save(&self) -> Option<()> {
        let window = self.base().get_window()?;
        let mut image = window.get_texture()?.get_image()?;
        let scale = screen::scale(&window, image.get_size());
        let size = (image.get_size().to_vector2() * scale)
            .round()
            .to_vector2i();
        image
            .resize_ex(size.x, size.y)
            .interpolation(Interpolation::NEAREST)
            .done();
        (image.save_png(self.file.to_str()?) == Error::OK).then_some(())
    }
}
