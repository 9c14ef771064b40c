//! Turns a recipe into a finished recording: clean at both ends, and as loud as the table says.

use std::f32::consts::{FRAC_PI_2, SQRT_2};
use std::io::Cursor;

use super::synth::{Sound, samples};
use super::{Cue, Kind, RATE};
use crate::dice::{Dice, hash};

/// One recording of a cue.
pub struct Take {
    /// One or two channels at [`RATE`]. A loop ends with a copy of its first sample, which the
    /// engine reads as it turns round.
    pub channels: Vec<Vec<f32>>,
}

/// The RMS of the loudest tenth of a second in dBFS, leaving out bass that small speakers lack.
pub fn loudness(channel: &[f32]) -> f32 {
    let window = samples(0.1);
    let heard = Sound(channel.to_vec()).above(100.0).0;
    let (mut energy, mut most) = (0.0, 1e-12_f32);
    for (index, sample) in heard.iter().enumerate() {
        let leaving = index.checked_sub(window).map_or(0.0, |old| heard[old]);
        energy += sample * sample - leaving * leaving;
        most = most.max(energy);
    }
    10.0 * (most / window as f32).log10()
}

impl Take {
    /// Synthesises one of a cue's takes. The result is always the same.
    pub fn of(cue: Cue, take: usize) -> Self {
        let row = cue.row();
        let name_seed = (row.name.bytes()).fold(0, |seed, byte| hash(byte.into(), 0, seed));
        let channel = |side| {
            let raw = (row.recipe)(&mut Dice::new(hash(take as i32, side, name_seed)));
            let sound = match row.kind.loops() {
                true => closed(raw),
                false => trimmed(raw),
            };
            let gain = 10_f32.powf((row.level - loudness(&sound.0)) / 20.0);
            sound.gain(gain)
        };
        let channels = match row.kind {
            Kind::Bed => vec![channel(0).0, channel(1).0],
            // The takes of a call stand in a row from left to right.
            Kind::Call => {
                let angle = FRAC_PI_2 * (take as f32 + 0.5) / row.takes as f32;
                let sound = channel(0).gain(SQRT_2);
                vec![sound.clone().gain(angle.cos()).0, sound.gain(angle.sin()).0]
            }
            _ => vec![channel(0).0],
        };
        Self { channels }
    }

    /// The bytes of a 16-bit WAV file.
    pub fn to_wav(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes)
            .expect("writing to memory cannot fail");
        bytes
    }

    fn write(&self, bytes: &mut Vec<u8>) -> hound::Result<()> {
        let spec = hound::WavSpec {
            channels: self.channels.len() as u16,
            sample_rate: RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::new(Cursor::new(bytes), spec)?;
        let frames = self.channels[0].len();
        let mut writer = file.get_i16_writer((frames * self.channels.len()) as u32);
        for frame in 0..frames {
            for channel in &self.channels {
                writer.write_sample((channel[frame] * f32::from(i16::MAX)).round() as i16);
            }
        }
        writer.flush()?;
        file.finalize()
    }
}

/// Takes out any offset, and the tail that is too faint to hear.
fn trimmed(sound: Sound) -> Sound {
    let mut sound = sound.above(35.0).normalised();
    let last = sound.0.iter().rposition(|sample| sample.abs() > 0.01);
    sound.0.truncate(last.unwrap_or(0) + 1);
    sound.hold(0.000_5, 0.008)
}

/// Takes out any offset without a filter, which would leave a step at the seam.
fn closed(Sound(mut lap): Sound) -> Sound {
    let offset = lap.iter().sum::<f32>() / lap.len() as f32;
    lap.push(lap[0]);
    Sound(lap.into_iter().map(|sample| sample - offset).collect())
}
