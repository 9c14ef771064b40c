//! The engine's side of playing: recordings, groups of voices, and loops that fade.

use std::collections::HashMap;
use std::f32::consts::FRAC_PI_2;

use bailiwick_art::sound::{Cue, RATE};
use bailiwick_core::movement::approach;
use godot::classes::audio_stream_wav::LoopMode;
use godot::classes::{
    AudioStreamPlaybackPolyphonic, AudioStreamPlayer, AudioStreamPlayer2D, AudioStreamWav,
};
use godot::global::linear_to_db;
use godot::prelude::*;

use super::bearings::Bearing;

const SILENT_DB: f32 = -80.0;
/// How long a beacon takes to follow its source from silence to full, or from the middle to one ear.
const FOLLOW_SECONDS: f32 = 0.3;

fn decibels(gain: f32) -> f32 {
    (linear_to_db(gain.into()) as f32).max(SILENT_DB)
}

/// The baked takes, each loaded when it is first wanted. A missing one is reported once.
#[derive(Default)]
pub struct Library(HashMap<(Cue, usize), Option<Gd<AudioStreamWav>>>);

impl Library {
    pub fn take(&mut self, cue: Cue, take: usize) -> Option<&Gd<AudioStreamWav>> {
        let load = || {
            let path = format!("res://generated/{}", cue.file(take));
            let mut stream = try_load::<AudioStreamWav>(&path).ok()?;
            if cue.row().kind.loops() {
                let frames = (stream.get_length() * f64::from(RATE)).round() as i32;
                stream.set_loop_mode(LoopMode::FORWARD);
                stream.set_loop_end(frames - 1);
            }
            Some(stream)
        };
        self.0.entry((cue, take)).or_insert_with(load).as_ref()
    }
}

/// A player whose stream is an `AudioStreamPolyphonic`.
pub struct Choir {
    player: Gd<AudioStreamPlayer>,
    voices: Option<Gd<AudioStreamPlaybackPolyphonic>>,
    gain: f32,
}

impl Choir {
    pub fn new(mut player: Gd<AudioStreamPlayer>) -> Self {
        player.play();
        let playback = player.get_stream_playback();
        Self {
            voices: playback.and_then(|playback| playback.try_cast().ok()),
            player,
            gain: 1.0,
        }
    }

    /// Returns the voice that took it, unless all were busy.
    pub fn play(&mut self, stream: &Gd<AudioStreamWav>, db: f32, speed: f32) -> Option<i64> {
        let call = self.voices.as_mut()?.play_stream_ex(stream);
        Some(call.volume_db(db).pitch_scale(speed).done()).filter(|voice| *voice >= 0)
    }

    /// Moves the volume of all its voices by at most `step`.
    pub fn ease_to(&mut self, gain: f32, step: f32) {
        if self.gain != gain {
            self.gain = approach(self.gain, gain, step);
            self.player.set_volume_linear(self.gain);
        }
    }

    pub fn stop(&mut self) {
        self.player.stop();
        self.voices = None;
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
    pub fn fade_to(&mut self, cue: Cue, step: f32, choir: &mut Choir, library: &mut Library) {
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
    player: Gd<AudioStreamPlayer2D>,
    gain: f32,
    pan: f32,
}

impl Beacon {
    pub fn new(cue: Cue, player: Gd<AudioStreamPlayer2D>) -> Self {
        Self {
            cue,
            player,
            gain: 0.0,
            pan: 0.0,
        }
    }

    /// Follows its source for some seconds. Returns whether it has just come into earshot.
    pub fn follow(&mut self, source: Option<Bearing>, seconds: f32, library: &mut Library) -> bool {
        let (gain, pan) = source.map_or((0.0, self.pan), |source| (source.gain(), source.pan()));
        if (gain, pan) == (self.gain, self.pan) {
            return false;
        }
        let starts = self.gain == 0.0;
        let step = seconds / FOLLOW_SECONDS;
        self.gain = approach(self.gain, gain, step);
        self.pan = approach(self.pan, pan, if starts { 2.0 } else { step });
        // The listener stays at the origin, and the engine pans by shares of the screen's width.
        let width = self.player.get_viewport_rect().size.x;
        self.player
            .set_position(Vector2::new(self.pan * width, 0.0));
        self.player.set_volume_db(decibels(self.gain));
        if self.gain == 0.0 {
            self.stop();
        } else if starts && let Some(stream) = library.take(self.cue, 0) {
            self.player.set_stream(stream);
            self.player.play();
        }
        starts
    }

    pub fn stop(&mut self) {
        self.player.stop();
    }
}
