//! Sounds that follow from the game's state, for which the core has no event.

use bailiwick_art::sound::{Cue, pentatonic};
use bailiwick_core::content::underworks::area::Waterway;
use bailiwick_core::game::Game;
use bailiwick_core::movement::{Aid, Stance};
use bailiwick_core::underworks::area::step_rules::Tide;
use bailiwick_core::units::TICK;

use super::ambience::Ambience;

/// The pixels covered between one sound and the next.
const STRIDE: f32 = 34.0;
const SWIMMING_STROKE: f32 = 52.0;
const RUNG: f32 = 21.0;
/// The steps of the scale that a run of clean strokes plays: it climbs, then stays up and turns over.
const CLIMB: [i32; 4] = [-3, -2, -1, 0];
const TURN: [i32; 13] = [1, 2, 3, 2, 0, 1, -1, 0, 2, 1, 0, -2, 0];

/// Remembers enough of the last tick to notice a change.
#[derive(Default)]
pub struct Motion {
    /// The share of a stride left before a foot falls.
    to_footfall: f32,
    /// Whether the tool has been still, so that its next stroke starts with a dip.
    rested: bool,
    turning: bool,
    tide: Option<Tide>,
    clean_strokes: usize,
}

impl Motion {
    /// Call it once a tick.
    pub fn notice(&mut self, game: &Game, ambience: Ambience) -> [Option<Cue>; 2] {
        match game.underworks().area() {
            Some(_) => [self.turn(game), self.tide(game)],
            None => [self.footfall(game, ambience), self.dip(game)],
        }
    }

    /// Notes a stroke, and returns the speed at which to play its chime if it has earned one.
    pub fn chime(&mut self, game: &Game, clean: bool) -> Option<f32> {
        // At a funnel the streak has the tune.
        let surface = game.surface();
        if !clean || surface.tool().technique.traits().cannot_miss || surface.target().is_some() {
            self.clean_strokes = 0;
            return None;
        }
        let step = match self.clean_strokes.checked_sub(CLIMB.len()) {
            Some(beyond) => TURN[beyond % TURN.len()],
            None => CLIMB[self.clean_strokes],
        };
        Some(((pentatonic(step) - pentatonic(0)) as f32 / 12.0).exp2())
    }

    /// The chime was heard, so the next is another note.
    pub fn chimed(&mut self) {
        self.clean_strokes += 1;
    }

    fn footfall(&mut self, game: &Game, ambience: Ambience) -> Option<Cue> {
        let body = &game.state().body;
        let [across, down] = body.velocity.map(f32::abs);
        let strides = match body.stance {
            Stance::Standing => across / STRIDE,
            Stance::Swimming => across / SWIMMING_STROKE,
            Stance::Climbing => down / RUNG,
            Stance::Airborne => return None,
        };
        if strides == 0.0 {
            self.to_footfall = 0.1;
        }
        self.to_footfall -= strides * TICK;
        (self.to_footfall < 0.0).then(|| {
            self.to_footfall = 1.0;
            match body.stance {
                Stance::Swimming => Cue::Swim,
                Stance::Climbing => Cue::Rung,
                _ if body.aid == Aid::Plodding => Cue::HelmetClank,
                _ if game.surroundings().depth(body.feet) > 0 => Cue::StepWater,
                _ => ambience.sounds().step,
            }
        })
    }

    fn dip(&mut self, game: &Game) -> Option<Cue> {
        let stroke = &game.state().stroke;
        let rested = std::mem::replace(&mut self.rested, !stroke.active && stroke.idle > 1);
        (rested && stroke.active).then_some(Cue::Dip)
    }

    fn turn(&mut self, game: &Game) -> Option<Cue> {
        let walker = &game.state().underworks.walker;
        let turning = (walker.motion).is_some_and(|motion| motion.to.tile == walker.pose.tile);
        (!std::mem::replace(&mut self.turning, turning) && turning).then_some(Cue::Scuff)
    }

    fn tide(&mut self, game: &Game) -> Option<Cue> {
        let tide = game.underworks().tide();
        self.tide.replace(tide).filter(|before| *before != tide)?;
        let mut squares = game.underworks().area()?.squares.iter();
        squares.find(|(_, square)| matches!(square.water, Some(Waterway::Tide(_))))?;
        Some(match tide {
            Tide::High => Cue::TideIn,
            Tide::Low => Cue::TideOut,
        })
    }
}
