//! The engine's side of playing: recordings, groups of voices, and loops that fade.
//!
//! Two things are never done once the game is running. Nothing takes the audio server's lock, as
//! loading a sound does: a driver holds it for as long as its sound server stalls. And no player's
//! volume changes, as a positional player's does every tick: the engine frees the old volume two
//! frames later, even if a mix is still reading it. So fades are made on voices and on buses.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bailiwick_art::sound::{Cue, RATE};
use bailiwick_core::movement::approach;
use godot::classes::audio_stream_wav::LoopMode;
use godot::classes::{
    AudioEffect, AudioEffectAmplify, AudioEffectPanner, AudioServer, AudioStreamPlaybackPolyphonic,
    AudioStreamPlayer, AudioStreamWav,
};
use godot::global::linear_to_db;
use godot::prelude::*;

use super::positional::Bearing;

const SILENT_DB: f32 = -80.0;
/// How long a beacon takes to follow its source from silence to full, or from the middle to one ear.
const FOLLOW_SECONDS: f32 = 0.3;
/// A beacon's gain when it is right here, and its pan when it is far to one side.
const BEACON_GAIN: f32 = 0.5;
const WIDEST_PAN: f32 = 0.85;

fn decibels(gain: f32) -> f32 {
    (linear_to_db(gain.into()) as f32).max(SILENT_DB)
}

/// The effect of one class on the bus that a player feeds.
fn effect<T: Inherits<AudioEffect>>(player: &AudioStreamPlayer) -> Option<Gd<T>> {
    let server = AudioServer::singleton();
    let bus = server.get_bus_index(&player.get_bus());
    (0..server.get_bus_effect_count(bus))
        .find_map(|index| server.get_bus_effect(bus, index)?.try_cast().ok())
}

/// Every baked take.
pub struct Library(HashMap<(Cue, usize), Gd<AudioStreamWav>>);

impl Library {
    /// The engine reports any that is missing.
    pub fn load() -> Self {
        let load = |(cue, take): (Cue, usize)| {
            let path = format!("res://generated/{}", cue.file(take));
            let mut stream = try_load::<AudioStreamWav>(&path).ok()?;
            if cue.row().kind.loops() {
                let frames = (stream.get_length() * f64::from(RATE)).round() as i32;
                stream.set_loop_mode(LoopMode::FORWARD);
                stream.set_loop_end(frames - 1);
            }
            Some(((cue, take), stream))
        };
        let takes = |&cue: &Cue| (0..cue.row().takes).map(move |take| (cue, take));
        Self(Cue::ALL.iter().flat_map(takes).filter_map(load).collect())
    }

    pub fn take(&self, cue: Cue, take: usize) -> Option<&Gd<AudioStreamWav>> {
        self.0.get(&(cue, take))
    }
}

/// A player whose stream is an `AudioStreamPolyphonic`.
pub struct Choir {
    player: Gd<AudioStreamPlayer>,
    voices: Option<Gd<AudioStreamPlaybackPolyphonic>>,
    /// The voice that started last.
    latest: Option<i64>,
    /// Only a choir with a bus of its own has one.
    fader: Option<Gd<AudioEffectAmplify>>,
    gain: f32,
}

impl Choir {
    pub fn new(mut player: Gd<AudioStreamPlayer>) -> Self {
        player.play();
        let playback = player.get_stream_playback();
        Self {
            voices: playback.and_then(|playback| playback.try_cast().ok()),
            latest: None,
            fader: effect(&player),
            player,
            gain: 1.0,
        }
    }

    /// Returns the voice that took it, unless all were busy.
    pub fn play(&mut self, stream: &Gd<AudioStreamWav>, db: f32, speed: f32) -> Option<i64> {
        let call = self.voices.as_mut()?.play_stream_ex(stream);
        let voice = Some(call.volume_db(db).pitch_scale(speed).done()).filter(|it| *it >= 0);
        self.latest = voice.or(self.latest);
        voice
    }

    /// Moves the volume of all its voices by at most `step`.
    pub fn ease_to(&mut self, gain: f32, step: f32) {
        if self.gain != gain {
            self.set_gain(approach(self.gain, gain, step));
        }
    }

    fn set_gain(&mut self, gain: f32) {
        self.gain = gain;
        if let Some(fader) = &mut self.fader {
            fader.set_volume_db(decibels(gain));
        }
    }

    fn release(&mut self, voice: i64) {
        if let Some(voices) = &mut self.voices {
            voices.stop_stream(voice);
        }
    }

    /// Stops for good, leaving a silent voice that the next mix will end.
    pub fn stop(&mut self, library: &Library) {
        if let Some(any) = library.take(Cue::Focus, 0) {
            self.play(any, SILENT_DB, 1.0);
        }
        self.player.stop();
        self.latest.into_iter().for_each(|it| self.release(it));
    }

    /// Whether the audio thread has come round since [`Self::stop`]. Asking the server takes its lock.
    pub fn has_ended(&self) -> bool {
        let last = self.voices.as_ref().zip(self.latest);
        last.is_none_or(|(voices, voice)| !voices.is_stream_playing(voice))
    }
}

/// The loops of places: one fading in, and any others fading out, at constant power.
#[derive(Default)]
pub struct Beds(Vec<Bed>);

struct Bed {
    cue: Cue,
    voice: i64,
    presence: f32,
}

impl Beds {
    /// Goes `step` of the way through a cross-fade.
    pub fn fade_to(&mut self, cue: Cue, step: f32, choir: &mut Choir, library: &Library) {
        if self.0.iter().all(|bed| bed.cue != cue) {
            let voice = library
                .take(cue, 0)
                .and_then(|it| choir.play(it, SILENT_DB, 1.0));
            let presence = 0.0;
            self.0.extend(voice.map(|voice| Bed {
                cue,
                voice,
                presence,
            }));
        }
        let Some(voices) = &mut choir.voices else {
            return;
        };
        self.0.retain_mut(|bed| {
            let wanted = f32::from(bed.cue == cue);
            if bed.presence == 0.0 && bed.cue != cue {
                voices.stop_stream(bed.voice);
                return false;
            }
            if bed.presence != wanted {
                bed.presence = approach(bed.presence, wanted, step);
                voices.set_stream_volume(bed.voice, decibels((bed.presence * FRAC_PI_2).sin()));
            }
            true
        });
    }
}

/// A loop that comes from somewhere. It plays only while it can be heard.
pub struct Beacon {
    pub cue: Cue,
    pub choir: Choir,
    panner: Option<Gd<AudioEffectPanner>>,
    voice: Option<i64>,
    gain: f32,
    pan: f32,
    speed: f32,
}

impl Beacon {
    pub fn new(cue: Cue, choir: Choir) -> Self {
        Self {
            cue,
            panner: effect(&choir.player),
            choir,
            voice: None,
            gain: 0.0,
            pan: 0.0,
            speed: 1.0,
        }
    }

    /// Follows its source for some seconds. Returns whether it has just come into earshot.
    pub fn follow(&mut self, source: Option<Bearing>, seconds: f32, library: &Library) -> bool {
        let (gain, pan) = source.map_or((0.0, self.pan), |source| (source.gain(), source.pan()));
        if let (Some(source), Some(voice), Some(voices)) =
            (source, self.voice, &mut self.choir.voices)
        {
            self.speed = approach(self.speed, source.speed(), seconds);
            voices.set_stream_pitch_scale(voice, self.speed);
        }
        if (gain, pan) == (self.gain, self.pan) {
            return false;
        }
        let starts = self.gain == 0.0;
        let step = seconds / FOLLOW_SECONDS;
        self.gain = approach(self.gain, gain, step);
        self.pan = approach(self.pan, pan, if starts { 2.0 } else { step });
        self.choir.set_gain(self.gain * BEACON_GAIN);
        if let Some(panner) = &mut self.panner {
            panner.set_pan(self.pan * WIDEST_PAN);
        }
        if let Some(voice) = self.voice.take_if(|_| self.gain == 0.0) {
            self.choir.release(voice);
        } else if self.voice.is_none() && self.gain > 0.0 {
            self.speed = source.map_or(self.speed, Bearing::speed);
            self.voice =
                (library.take(self.cue, 0)).and_then(|it| self.choir.play(it, 0.0, self.speed));
        }
        starts
    }
}
