//! Plays cues, ambience and music, and decides how loud each is against the others.

use bailiwick_art::dice::Dice;
use bailiwick_art::sound::{Composer, Cue, Kind, Mood, spread};
use godot::prelude::*;

use super::ambience::Ambience;
use super::positional::{BEACONS, Bearing, Sources};
use super::shot::Shot;
use super::voices::{Beacon, Beds, Choir, Library};

const CROSS_FADE_SECONDS: f32 = 1.2;
/// Dusk and dawn take longer.
const TWILIGHT_SECONDS: f32 = 12.0;
const DUCK_SECONDS: f32 = 0.5;
/// The gains of the music and the ambience while the game is paused.
const PAUSED: (f32, f32) = (0.55, 0.3);
/// The music's gain under a fanfare, and for how long.
const UNDER_FANFARE: (f32, f64) = (0.25, 2.8);
/// How far a noise's speed, and its level in dB, stray each time.
const STRAY: (f32, f32) = (0.05, 1.5);

/// When a cue last sounded, and in which take.
#[derive(Clone, Copy)]
struct Last {
    time: f64,
    take: i32,
}

pub struct Mixer {
    library: Library,
    dry: Choir,
    echoing: Choir,
    ambience: Choir,
    band: Choir,
    beds: Beds,
    beacons: [Beacon; BEACONS.len()],
    composer: Composer,
    dice: Dice,
    place: Ambience,
    fade_seconds: f32,
    /// Seconds since the start.
    clock: f64,
    next_call: f64,
    fanfare_ends: f64,
    lasts: Vec<Option<Last>>,
}

impl Mixer {
    /// Takes charge of the players in the autoload's scene.
    pub fn new(scene: &Node, seed: u32) -> Self {
        let choir = |name: &str| Choir::new(scene.get_node_as(name));
        Self {
            library: Library::load(),
            dry: choir("Dry"),
            echoing: choir("Echoing"),
            ambience: choir("Ambience"),
            band: choir("Band"),
            beds: Beds::default(),
            beacons: BEACONS.map(|(cue, _)| Beacon::new(cue, choir(&format!("{cue:?}")))),
            composer: Composer::new(Mood::Title, seed),
            dice: Dice::new(!seed),
            place: Ambience::Title,
            fade_seconds: CROSS_FADE_SECONDS,
            clock: 0.0,
            next_call: 2.0,
            fanfare_ends: 0.0,
            lasts: vec![None; Cue::ALL.len()],
        }
    }

    /// Plays any take but the last one heard. Returns false if the cue sounded too recently.
    pub fn play(&mut self, shot: Shot) -> bool {
        let Shot {
            cue,
            speed,
            db,
            gap,
        } = shot;
        let (row, last) = (cue.row(), &mut self.lasts[cue as usize]);
        if last.is_some_and(|last| self.clock - last.time < gap.into()) {
            return false;
        }
        let takes = row.takes as i32;
        let take = (last.map_or(0, |last| last.take) + self.dice.roll(1, takes - 1)) % takes;
        *last = Some(Last {
            time: self.clock,
            take,
        });
        let mut stray = |most: f32| match row.kind {
            Kind::Foley | Kind::Call => spread(&mut self.dice, -most, most),
            _ => 0.0,
        };
        let (speed, db) = (speed * (1.0 + stray(STRAY.0)), db + stray(STRAY.1));
        if row.kind == Kind::Fanfare {
            self.fanfare_ends = self.clock + UNDER_FANFARE.1;
        }
        let choir = match row.kind {
            Kind::Call => &mut self.ambience,
            Kind::Menu => &mut self.dry,
            _ if self.place.sounds().echoes => &mut self.echoing,
            _ => &mut self.dry,
        };
        if let Some(stream) = self.library.take(cue, take as usize) {
            choir.play(stream, db, speed);
        }
        true
    }

    /// Moves the ambience and the music on.
    pub fn advance(&mut self, seconds: f32, place: Ambience, mood: Mood, paused: bool) {
        self.clock += f64::from(seconds);
        let before = std::mem::replace(&mut self.place, place);
        if before != place {
            self.fade_seconds = match (before, place) {
                (
                    Ambience::Day | Ambience::Night | Ambience::Rain,
                    Ambience::Day | Ambience::Night | Ambience::Rain,
                ) => TWILIGHT_SECONDS,
                _ => CROSS_FADE_SECONDS,
            };
        }
        let (sounds, step) = (place.sounds(), seconds / self.fade_seconds);
        (self.beds).fade_to(sounds.bed, step, &mut self.ambience, &self.library);
        if self.clock >= self.next_call {
            let wait = sounds.call_seconds * spread(&mut self.dice, 0.3, 1.7);
            self.next_call = self.clock + f64::from(wait);
            let call = self.dice.roll(0, sounds.calls.len() as i32 - 1);
            self.play(sounds.calls[call as usize].into());
        }

        self.composer.follow(mood);
        for note in self.composer.advance(seconds) {
            let take = self.dice.roll(0, note.instrument.row().takes as i32 - 1);
            if let Some(stream) = self.library.take(note.instrument, take as usize) {
                self.band.play(stream, note.gain, note.speed());
            }
        }

        let (music, ambience) = match paused {
            true => PAUSED,
            false if self.clock < self.fanfare_ends => (UNDER_FANFARE.0, 1.0),
            false => (1.0, 1.0),
        };
        self.band.ease_to(music, seconds / DUCK_SECONDS);
        self.ambience.ease_to(ambience, seconds / DUCK_SECONDS);
    }

    /// Moves the beacons towards their sources, and returns those that have just come into earshot.
    pub fn place(&mut self, sources: Sources, seconds: f32) -> Vec<(Cue, Bearing)> {
        let arrivals = self
            .beacons
            .iter_mut()
            .zip(sources)
            .filter_map(|(beacon, source)| {
                let arrived = beacon.follow(source, seconds, &self.library);
                Some((beacon.cue, source.filter(|_| arrived)?))
            });
        arrivals.collect()
    }

    /// Ends all sound, and returns the choirs for the audio thread to finish with.
    pub fn stop(self) -> Vec<Choir> {
        let mut choirs = vec![self.dry, self.echoing, self.ambience, self.band];
        choirs.extend(self.beacons.map(|beacon| beacon.choir));
        choirs.iter_mut().for_each(|it| it.stop(&self.library));
        choirs
    }
}
