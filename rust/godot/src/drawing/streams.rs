//! Water in the air, as thick as the amount that it stands for.

use std::f32::consts::FRAC_PI_2;

use bailiwick_art::palette::{AQUA, FOAM, INK, TEAL};
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::surface::Aim;
use bailiwick_core::units::Water;

use godot::builtin::{Color, Vector2};

use super::{DrawList, Figure, colour, scatter};

/// How many pixels across an amount of water is. It grows by the tenfold, so a cupful shows and a lake fits.
pub fn girth(amount: Water) -> f32 {
    3.5 + 1.7 * amount.gallons().ln_1p() as f32
}

/// The splash of an amount of water.
pub fn splash(amount: Water) -> Figure {
    Figure::new(match girth(amount) as u32 {
        0..6 => "splash/small",
        6..11 => "splash/medium",
        _ => "splash/large",
    })
}

impl DrawList {
    /// A filled circle, of a few boxes laid over one another.
    pub fn blob(&mut self, centre: Point, across: i32, tint: Color) {
        let whole = Rect::at(centre.offset(-across / 2, -across / 2), across, across);
        let boxes = 1 + (across / 4).min(1 + across / 8);
        for nth in 0..boxes {
            let corner = Vector2::from_angle((nth as f32 + 0.5) / boxes as f32 * FRAC_PI_2);
            let inset = |reach: f32| (across as f32 / 2.0 * (1.0 - reach) + 0.4) as i32;
            let (x, y) = if boxes > 1 {
                (inset(corner.x), inset(corner.y))
            } else {
                (0, 0)
            };
            self.fill(
                Rect::at(
                    Point::new(whole.left + x, whole.top + y),
                    across - 2 * x,
                    across - 2 * y,
                ),
                tint,
            );
        }
    }

    /// A rope of water through points, each with its thickness: shade, then body, then glints.
    pub fn rope(&mut self, beads: &[(Point, f32)]) {
        for (tint, share, lift) in [(TEAL, 1.15, 0.0), (AQUA, 0.85, 0.08), (FOAM, 0.35, 0.24)] {
            for &(at, across) in beads {
                let size = (across * share).round() as i32;
                self.blob(at.offset(0, -(across * lift) as i32), size, colour(tint));
            }
        }
    }

    /// The path of a throw that has not been made.
    pub fn dotted(&mut self, aim: Aim, size: i32, tint: Color) {
        let parcel = aim.parcel(Water::ZERO);
        for (size, tint) in [(size + 2, colour(INK).with_alpha(0.6)), (size, tint)] {
            for ticks in (0..=parcel.aimed_for()).rev().step_by(4) {
                self.blob(parcel.after(ticks as f32), size, tint);
            }
        }
    }

    /// A steady jet along a throw, with pulses running down it.
    pub fn jet(&mut self, aim: Aim, across: f32, clock: f32) {
        let parcel = aim.parcel(Water::ZERO);
        let beads = (0..=parcel.aimed_for() * 2).map(|step| {
            let ticks = step as f32 / 2.0;
            let pulse = ((ticks - clock * 60.0) * 0.55).sin();
            (parcel.after(ticks), across * (0.8 + 0.25 * pulse))
        });
        self.rope(&Vec::from_iter(beads));
        self.foam(aim.to, across as i32 * 2, clock);
    }

    /// Boiling foam and leaping drops, this wide.
    pub fn foam(&mut self, at: Point, width: i32, clock: f32) {
        for (nth, across) in (-width / 2..=width / 2).step_by(9).enumerate() {
            self.put(
                Figure::new("foam").frame(nth).playing(clock),
                at.offset(across, 1),
            );
        }
        for drop in 0..crate::settings::current().particles(width as usize / 2) as i32 {
            let life = clock * 2.2 + scatter(drop, 0);
            let (roll, age) = (|salt| scatter(life as i32 + drop * 31, salt), life.fract());
            let across = (roll(1) - 0.5) * width as f32 * (0.6 + age);
            let up = age * (1.0 - age) * (16.0 + roll(2) * width as f32 * 1.6);
            self.dot(
                at.offset(across as i32, -up as i32),
                1 + drop % 2,
                colour(FOAM),
            );
        }
    }
}
