//! Danger without death: a hit spills the pail and dims the lantern, and the last washes the player up at a lamp.

use super::visit::{VisitContext, VisitView};
use crate::content::level::Species;
use crate::event::CaveEvent;
use crate::geometry::standing_room;
use crate::movement::{Aid, Body, Stance};
use crate::units::ticks;

/// The speeds, away and up, at which a hit throws the player.
const KNOCK: [f32; 2] = [120.0, 210.0];
/// How near a lamp is lit from.
const LAMP_REACH: (i32, i32) = (22, 44);

impl VisitView<'_> {
    /// The share of the lantern's light that hits have left.
    pub fn light_left(self) -> f32 {
        (1.0 - self.caving.dimming * self.visit.hits as f32).max(0.2)
    }

    /// How many more hits wash the player up.
    pub fn hits_left(self) -> u32 {
        self.caving.hits.saturating_sub(self.visit.hits)
    }
}

impl VisitContext<'_> {
    pub fn run_dangers(&mut self) {
        self.visit.mercy = self.visit.mercy.saturating_sub(1);
        self.light_lamps();
        let (view, feet) = (self.view(), self.body.feet);
        // Steam and live water throw the player out every time, so that neither can be waded through.
        if let Some(area) = self.world.scald(feet) {
            let is_water = self.world.depth(feet) > 0;
            let fall = self.body.velocity[1];
            self.knock(if is_water { feet.x } else { area.middle().x });
            // Or a wall of steam could be climbed.
            if !is_water && self.visit.mercy > 0 {
                self.body.velocity[1] = fall;
            }
            return self.hit(is_water.then_some(Species::Eel));
        }
        let caught = view
            .creatures()
            .find(|(_, species, state)| view.is_caught_by(*species, state));
        if let Some((index, species, state)) = caught.filter(|_| self.visit.mercy == 0) {
            if matches!(species, Species::Bat | Species::Moth) {
                self.stun(index);
            }
            self.knock(state.at.x);
            self.hit(Some(species));
        }
    }

    fn knock(&mut self, from: i32) {
        let away = (self.body.feet.x - from).signum() as f32;
        self.body.velocity = [
            if away == 0.0 {
                self.body.velocity[0]
            } else {
                away * KNOCK[0]
            },
            -KNOCK[1],
        ];
        (self.body.stance, self.body.aid, self.body.rising) = (Stance::Airborne, Aid::None, false);
    }

    fn hit(&mut self, by: Option<Species>) {
        if self.visit.mercy > 0 {
            return;
        }
        if let Some(pail) = self.visit.pail.take() {
            self.tell(CaveEvent::Splashed(self.body.feet, None));
            self.pour(pail.load, None);
        }
        self.visit.hits += 1;
        self.visit.mercy = ticks(self.caving.mercy_seconds);
        self.tell(CaveEvent::Hit(by));
        if self.visit.hits >= self.caving.hits {
            let layout = self.world.layout;
            let lamp = self
                .visit
                .lamp
                .and_then(|it| standing_room(&layout.solids, layout.cavern.lamps[it]));
            (*self.body, self.visit.hits) = (Body::at(lamp.unwrap_or(layout.spawn)), 0);
            self.tell(CaveEvent::WashedUp);
        }
    }

    /// A lamp also relights the lantern.
    fn light_lamps(&mut self) {
        let mut lamps = self.cavern().lamps.iter();
        let near = lamps.position(|lamp| lamp.is_near(self.body.feet, LAMP_REACH.0, LAMP_REACH.1));
        if let Some(lamp) = near {
            if self.visit.lit >> lamp & 1 == 0 || self.visit.hits > 0 {
                self.tell(CaveEvent::LampLit(lamp));
            }
            (self.visit.lamp, self.visit.hits) = (Some(lamp), 0);
            self.visit.lit |= 1 << lamp;
        }
    }
}
