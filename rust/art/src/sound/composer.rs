//! Writes music without end: eight-bar verses on a mood's chords, with rests between songs.

use strum::{EnumCount, VariantArray};

use super::{Cue, Kind, spread};
use crate::dice::Dice;

/// A bar has eight slots, each an eighth note.
const SLOTS: usize = 8;
const VERSE_BARS: usize = 8;
/// The tune comes in halfway through the first of these, and a broken chord follows the last.
const SONG_VERSES: usize = 3;
/// The silence between one mood and the next, in which the old notes die away.
const BREATH_SECONDS: f32 = 1.5;

/// The MIDI keys of a chord: its bass, then four notes to pick.
type Chord = [i32; 5];

const G: Chord = [43, 50, 55, 59, 62];
const C: Chord = [48, 52, 55, 60, 64];
const D: Chord = [38, 50, 57, 62, 64];
const EM: Chord = [40, 52, 55, 59, 64];
const AM: Chord = [45, 52, 57, 60, 64];

/// Which of a chord's notes is picked in each slot.
const ROLLS: [[usize; SLOTS]; 4] = [
    [1, 3, 2, 4, 1, 3, 2, 4],
    [1, 2, 3, 4, 3, 2, 3, 2],
    [2, 3, 4, 2, 3, 4, 1, 4],
    [1, 4, 3, 4, 2, 4, 3, 4],
];

/// The slots of two bars on which a phrase has notes. Each leaves room to breathe.
const RHYTHMS: [&[usize]; 6] = [
    &[0, 3, 4, 8],
    &[0, 2, 3, 6, 8],
    &[2, 3, 4, 7, 8, 12],
    &[0, 4, 6, 8],
    &[1, 2, 4, 8, 10],
    &[0, 3, 6, 8, 11, 12],
];

/// What the music is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Mood {
    Title,
    Day,
    Night,
    Cave,
    Facility,
    Underworks,
    Fight,
}

struct Style {
    beats_a_minute: f32,
    /// The first eighth's share of a beat; a half is straight.
    swing: f32,
    chords: [Chord; VERSE_BARS],
    picker: Cue,
    /// The percentage of slots in which it plays.
    busy: i32,
    /// Who has the tune, a verse each.
    leads: [Cue; 2],
    /// Whether a bass walks and a brush keeps time. Otherwise an organ holds the chord.
    rhythm: bool,
    /// The bars of quiet after a song.
    rest: usize,
}

impl Mood {
    /// Every mood.
    pub const ALL: [Self; Self::COUNT] = crate::variants::all();

    #[rustfmt::skip]
    fn style(self) -> Style {
        use Cue::{Banjo, Guitar, Harmonica, Kalimba, Slide, Vibes};
        let (beats_a_minute, swing, chords, picker, busy, leads, rhythm, rest) = match self {
            Self::Title =>      (68.0,  0.62, [G, C, G, D, EM, C, D, G],        Guitar,  85, [Slide, Harmonica], false, 1),
            Self::Day =>        (78.0,  0.63, [G, G, C, G, EM, C, D, G],        Banjo,   68, [Harmonica, Slide], true,  6),
            Self::Night =>      (58.0,  0.60, [EM, C, G, D, EM, AM, C, G],      Guitar,  55, [Slide, Kalimba],   false, 5),
            Self::Cave =>       (52.0,  0.50, [EM, EM, C, EM, AM, C, D, EM],    Guitar,  22, [Kalimba, Kalimba], false, 5),
            Self::Facility =>   (66.0,  0.50, [AM, AM, EM, EM, C, D, AM, AM],   Vibes,   35, [Vibes, Kalimba],   true,  5),
            Self::Underworks => (60.0,  0.56, [EM, D, EM, C, AM, EM, D, EM],    Guitar,  38, [Vibes, Slide],     false, 4),
            Self::Fight =>      (112.0, 0.58, [EM, EM, AM, EM, C, D, EM, EM],   Banjo,   88, [Slide, Harmonica], true,  0),
        };
        Style { beats_a_minute, swing, chords, picker, busy, leads, rhythm, rest }
    }
}

/// The MIDI key that is a number of steps from the G above middle C, along G major's pentatonic scale.
pub fn pentatonic(steps: i32) -> i32 {
    67 + 12 * steps.div_euclid(5) + [0, 2, 4, 7, 9][steps.rem_euclid(5) as usize]
}

/// A note to play now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Cue,
    /// Its MIDI key.
    pub key: i32,
    /// Decibels relative to the instrument's level.
    pub gain: f32,
}

impl Note {
    /// How fast the instrument's recording must be played.
    pub fn speed(&self) -> f32 {
        match self.instrument.row().kind {
            Kind::Note(recorded) => ((self.key - recorded) as f32 / 12.0).exp2(),
            _ => 1.0,
        }
    }
}

/// Two bars of tune: for each slot, perhaps a step of the scale.
type Phrase = [Option<i32>; 2 * SLOTS];

/// Hands out notes as time passes.
pub struct Composer {
    mood: Mood,
    dice: Dice,
    /// Slots since the song began.
    slot: usize,
    /// Seconds until the next.
    wait: f32,
    roll: [usize; SLOTS],
    /// The song's theme, and the phrase that answers it.
    phrases: [Phrase; 2],
}

impl Composer {
    /// A composer about to begin a song.
    pub fn new(mood: Mood, seed: u32) -> Self {
        Self {
            mood,
            dice: Dice::new(seed),
            slot: 0,
            wait: 0.0,
            roll: ROLLS[0],
            phrases: Default::default(),
        }
    }

    /// Moves to a mood. Dusk and dawn wait for the end of the verse; anything else starts a new song.
    pub fn follow(&mut self, mood: Mood) {
        let outdoors = |mood| matches!(mood, Mood::Day | Mood::Night);
        let mid_verse = !self.slot.is_multiple_of(SLOTS * VERSE_BARS);
        if mood != self.mood && !(outdoors(mood) && outdoors(self.mood) && mid_verse) {
            (self.mood, self.slot) = (mood, 0);
            self.wait = BREATH_SECONDS / if mood == Mood::Fight { 3.0 } else { 1.0 };
        }
    }

    /// Lets time pass, and returns the notes that fall due. After a stall it carries on; it does not catch up.
    pub fn advance(&mut self, seconds: f32) -> Vec<Note> {
        self.wait -= seconds;
        if self.wait > 0.0 {
            return Vec::new();
        }
        let style = self.mood.style();
        let share = match self.slot % 2 {
            0 => style.swing,
            _ => 1.0 - style.swing,
        };
        self.wait = self.wait.max(-0.05) + share * 60.0 / style.beats_a_minute;
        let mut notes = self.write_slot(&style);
        for note in &mut notes {
            note.gain += spread(&mut self.dice, -2.0, 0.5);
        }
        self.slot = (self.slot + 1) % ((SONG_VERSES * VERSE_BARS + style.rest) * SLOTS);
        notes
    }

    fn write_slot(&mut self, style: &Style) -> Vec<Note> {
        let (bars, slot) = (self.slot / SLOTS, self.slot % SLOTS);
        let (verse, bar) = (bars / VERSE_BARS, bars % VERSE_BARS);
        if self.slot == 0 {
            self.phrases = [self.invent(), self.invent()];
        }
        if (bar % 4, slot) == (0, 0) {
            self.roll = *self.any(&ROLLS);
        }
        let mut notes = Vec::new();
        let mut play = |instrument, key, gain| {
            notes.push(Note {
                instrument,
                key,
                gain,
            })
        };
        if verse >= SONG_VERSES {
            if bar == 0 && slot < 4 {
                play(style.picker, style.chords[VERSE_BARS - 1][slot + 1], -3.0);
            }
            return notes;
        }
        let chord = style.chords[bar];
        match (slot, style.rhythm) {
            (0, true) => play(Cue::Bass, chord[0], 0.0),
            (4, true) => play(Cue::Bass, 38 + (chord[0] + 7 - 38) % 12, -3.0),
            (2 | 6, true) => play(Cue::Brush, 60, 0.0),
            (0, false) => {
                play(Cue::Bass, chord[0], -3.0);
                play(Cue::Organ, chord[1], 0.0);
                play(Cue::Organ, chord[3], -2.0);
            }
            _ => {}
        }
        if slot == 0 || self.dice.roll(1, 100) <= style.busy {
            let accent = if slot % 2 == 0 { -1.0 } else { -4.0 };
            play(style.picker, chord[self.roll[slot]], accent);
        }
        // The theme is stated, repeated, answered and stated again.
        let step = self.phrases[usize::from(bar / 2 == 2)][bar % 2 * SLOTS + slot];
        let ended = bar == VERSE_BARS - 1 && slot > 0;
        if let Some(step) = step.filter(|_| !ended && (verse > 0 || bar >= 4)) {
            let key = match slot % 4 {
                0 => nearest_in(chord, step),
                _ => pentatonic(step),
            };
            play(style.leads[verse % 2], key, 0.0);
        }
        notes
    }

    fn any<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.dice.roll(0, choices.len() as i32 - 1) as usize]
    }

    /// A walk along the scale, mostly by single steps, that turns back at the ends of its range.
    fn invent(&mut self) -> Phrase {
        let mut phrase = Phrase::default();
        let mut step = self.dice.roll(0, 3);
        for &slot in *self.any(&RHYTHMS) {
            phrase[slot] = Some(step);
            let stride = *self.any(&[-2, -1, -1, -1, 1, 1, 2]);
            step += if (-2..=4).contains(&(step + stride)) {
                stride
            } else {
                -stride
            };
        }
        phrase
    }
}

/// The note of the scale nearest to a step that belongs to a chord.
fn nearest_in(chord: Chord, step: i32) -> i32 {
    let mut near = [0, -1, 1, -2, 2]
        .into_iter()
        .map(|by| pentatonic(step + by));
    near.find(|key| chord.iter().any(|note| (note - key) % 12 == 0))
        .unwrap_or(pentatonic(step))
}
