//! What is heard in a cave: its events, and the mechanisms and creatures near the player.

use bailiwick_art::sound::Cue;
use bailiwick_core::caves::Mood;
use bailiwick_core::content::level::cavern::VesselKind;
use bailiwick_core::content::level::{Holder, Species};
use bailiwick_core::event::CaveEvent;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;

use super::shot::Shot;
use crate::drawing::vector;

/// Things are heard in full up to the first distance, and not at all beyond the second.
const EARSHOT: (f32, f32) = (90.0, 340.0);
const FARTHEST_DB: f32 = -18.0;
/// The ticks between the sounds of something that goes on.
const CART_TICKS: u64 = 27;
const WORKS_TICKS: u64 = 32;
const HAZARD_TICKS: u64 = 140;
/// What only stands there is quieter than what has just happened.
const IDLE_DB: f32 = -7.0;
/// The speed of a mechanism's sound as it runs dry.
const RUNNING_DOWN: f32 = 0.75;

pub fn shots_for(game: &Game, event: CaveEvent) -> Vec<Shot> {
    let (visit, here) = (game.visit(), game.state().body.feet);
    let of_vessel = |index: usize| {
        let (vessel, state) = (
            visit.cavern().vessels.get(index)?,
            visit.state().vessels.get(index)?,
        );
        Some((cue_of_vessel(vessel.kind), vessel.place(state.gone)))
    };
    let heard = |cues: &[Cue], at| {
        Vec::from_iter(
            cues.iter()
                .filter_map(|&it| heard_from(game, it.into(), at)),
        )
    };
    match event {
        CaveEvent::Scooped => heard(&[Cue::PailScoop], here),
        CaveEvent::Thrown => heard(&[Cue::PailThrow], here),
        CaveEvent::Splashed(at, _) => heard(&[Cue::PailSplash], at),
        CaveEvent::Vessel { vessel, is_on } => {
            let speed = if is_on { 1.0 } else { RUNNING_DOWN };
            let shot = |(cue, at)| heard_from(game, Shot::from(cue).at_speed(speed), at);
            Vec::from_iter(of_vessel(vessel).and_then(shot))
        }
        CaveEvent::Dragged(_) => heard(&[Cue::HookCatch, Cue::Swim], here),
        CaveEvent::BankCut(at) => heard(&[Cue::BankCut], at),
        CaveEvent::Stirred(species, at) | CaveEvent::Soaked(species, at) => {
            heard(&[voice(species)], at)
        }
        CaveEvent::Hit(Some(species @ (Species::Eel | Species::Searchlight))) => {
            heard(&[Cue::Hit, voice(species)], here)
        }
        CaveEvent::Hit(Some(_)) => heard(&[Cue::Hit], here),
        CaveEvent::Hit(None) => heard(&[Cue::Hit, Cue::VentHiss], here),
        CaveEvent::WashedUp => heard(&[Cue::WashUp], here),
        CaveEvent::LampLit(_) => heard(&[Cue::LampLit], here),
        CaveEvent::Solved(_) => heard(&[Cue::PuzzleSolved], here),
        CaveEvent::PutBack(_) => heard(&[Cue::Gurgle], here),
        _ => Vec::new(),
    }
}

fn cue_of_vessel(kind: VesselKind) -> Cue {
    match kind {
        VesselKind::Hoist { .. } => Cue::HoistCreak,
        VesselKind::Vent { .. } => Cue::VentHiss,
        _ => Cue::WheelTurn,
    }
}

fn voice(species: Species) -> Cue {
    match species {
        Species::Gator => Cue::GatorWake,
        Species::Eel => Cue::EelZap,
        Species::Cart => Cue::CartRumble,
        Species::Prop => Cue::HoistCreak,
        Species::Moth => Cue::MothFlutter,
        Species::Staff => Cue::StaffSlip,
        Species::Searchlight => Cue::Alarm,
        _ => Cue::BatSqueak,
    }
}

/// Remembers enough of the last tick to hear a hoist move and a prop land.
#[derive(Default)]
pub struct CaveNoises {
    gone: Vec<i32>,
    moods: Vec<Mood>,
}

impl CaveNoises {
    /// Call it once a tick.
    pub fn notice(&mut self, game: &Game) -> Vec<Shot> {
        let (visit, switches) = (game.visit(), game.surroundings().switches);
        let (state, is_due) = (visit.state(), |every| {
            game.state().ticks.is_multiple_of(every)
        });
        let mut noises = Vec::new();
        for (index, (vessel, now)) in visit
            .cavern()
            .vessels
            .iter()
            .zip(&state.vessels)
            .enumerate()
        {
            let is_on = visit.is_full(Holder::Vessel(index)) || vessel.switch & switches != 0;
            let (sounds, db) = match vessel.kind {
                VesselKind::Hoist { .. } => (
                    is_due(WORKS_TICKS) && self.gone.get(index).is_some_and(|&it| it != now.gone),
                    0.0,
                ),
                VesselKind::Vent { .. } => (is_due(HAZARD_TICKS) && !is_on, IDLE_DB),
                _ => (is_due(WORKS_TICKS) && is_on, IDLE_DB),
            };
            noises.extend(sounds.then(|| (cue_of_vessel(vessel.kind), db, vessel.place(now.gone))));
        }
        for (index, species, now) in visit.creatures() {
            let (cue, db) = match (species, now.mood) {
                (Species::Cart, Mood::Going) if is_due(CART_TICKS) => (Cue::CartRumble, 0.0),
                (Species::Prop, Mood::Stunned) if self.moods.get(index) == Some(&Mood::Going) => {
                    (Cue::PropCrash, 0.0)
                }
                (Species::Eel, Mood::Going | Mood::Resting) if is_due(HAZARD_TICKS) => {
                    (Cue::EelZap, IDLE_DB)
                }
                _ => continue,
            };
            noises.push((cue, db, now.at));
        }
        self.gone = Vec::from_iter(state.vessels.iter().map(|it| it.gone));
        self.moods = Vec::from_iter(state.creatures.iter().map(|it| it.mood));
        // A cue's own gap is as long as a cart's beat, and would swallow every other one.
        let shot = |cue: Cue, db| Shot {
            db,
            gap: cue.row().gap * 0.8,
            ..cue.into()
        };
        let heard = noises
            .into_iter()
            .filter_map(|(cue, db, at)| heard_from(game, shot(cue, db), at));
        let mut shots = Vec::from_iter(heard);
        // Of two with one cue, only the first is played.
        shots.sort_by(|a, b| b.db.total_cmp(&a.db));
        shots
    }
}

fn heard_from(game: &Game, mut shot: Shot, at: Point) -> Option<Shot> {
    let distance = vector(at).distance_to(vector(game.state().body.feet));
    shot.db += FARTHEST_DB * (distance - EARSHOT.0).max(0.0) / (EARSHOT.1 - EARSHOT.0);
    (distance <= EARSHOT.1).then_some(shot)
}
