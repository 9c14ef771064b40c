//! Measurements of every take, and of the music.

use std::collections::{BTreeMap, HashSet};
use std::f32::consts::TAU;
use std::f64::consts::SQRT_2;
use std::sync::LazyLock;

use bailiwick_art::sound::{self, Composer, Cue, Kind, Mood, Note, RATE, Take, loudness};

const SCOOPS: [Cue; 8] = [
    Cue::Hands,
    Cue::Bucket,
    Cue::Sponge,
    Cue::Barrow,
    Cue::Shadoof,
    Cue::StirrupPump,
    Cue::Hose,
    Cue::SteamSiphon,
];

/// Every channel of every take, with its cue.
static CHANNELS: LazyLock<Vec<(Cue, Vec<f32>)>> = LazyLock::new(|| {
    let takes = |&cue: &Cue| (0..cue.row().takes).map(move |take| (cue, Take::of(cue, take)));
    (Cue::ALL.iter().flat_map(takes))
        .flat_map(|(cue, take)| take.channels.into_iter().map(move |channel| (cue, channel)))
        .collect()
});

/// Fails with the name and the measure of every channel that is out of bounds.
fn require(
    applies: impl Fn(Cue) -> bool,
    measure: impl Fn(Cue, &[f32]) -> f32,
    bounds: std::ops::Range<f32>,
) {
    let chosen = CHANNELS.iter().filter(|(cue, _)| applies(*cue));
    let measured: Vec<_> = chosen
        .map(|(cue, channel)| (cue, measure(*cue, channel)))
        .collect();
    let faults: Vec<_> = measured
        .iter()
        .filter(|(_, value)| !bounds.contains(value))
        .collect();
    assert!(
        !measured.is_empty() && faults.is_empty(),
        "outside {bounds:?}: {faults:?}"
    );
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The energy at one frequency.
fn energy_at(samples: &[f32], hz: f32) -> f32 {
    let twice_cos = 2.0 * (TAU * hz / RATE as f32).cos();
    let (last, before) = (samples.iter()).fold((0.0, 0.0), |(last, before), sample| {
        (sample + twice_cos * last - before, last)
    });
    last * last + before * before - twice_cos * last * before
}

#[test]
fn nothing_clips_or_is_silent() {
    require(|_| true, |_, channel| peak(channel), 0.005..0.85);
}

/// Takes are levelled by `loudness`, so they are measured another way here: through a Butterworth
/// biquad at 100 Hz, and by running totals.
fn decibels(channel: &[f32]) -> f32 {
    let k = (std::f64::consts::PI * 100.0 / f64::from(RATE)).tan();
    let scale = 1.0 / (1.0 + SQRT_2 * k + k * k);
    let feedback = [2.0 * (k * k - 1.0), 1.0 - SQRT_2 * k + k * k].map(|it| it * scale);
    let window = RATE as usize / 10;
    let (mut last, mut before, mut total) = (0.0, 0.0, 0.0);
    let mut totals = vec![0.0; window];
    for &sample in channel {
        let now = f64::from(sample) - feedback[0] * last - feedback[1] * before;
        total += (scale * (now - 2.0 * last + before)).powi(2);
        totals.push(total);
        (last, before) = (now, last);
    }
    let tenths = totals.windows(window + 1).map(|it| it[window] - it[0]);
    10.0 * (tenths.fold(0.0, f64::max) / window as f64).log10() as f32
}

#[test]
fn loudness_is_the_rms_of_the_loudest_tenth_of_a_second_without_the_bass() {
    for (hz, height, seconds, expected) in [
        (1000.0, 1.0, 1.0, -3.0),
        (1000.0, 0.1, 1.0, -23.0),
        (1000.0, 1.0, 0.05, -6.0),
        (100.0, 1.0, 1.0, -6.0),
    ] {
        let times = (0..(seconds * RATE as f32) as u32).map(|at| at as f32 / RATE as f32);
        let tone = Vec::from_iter(times.map(|time| height * (TAU * hz * time).sin()));
        for measured in [loudness(&tone), decibels(&tone)] {
            assert!((measured - expected).abs() < 0.2, "{hz} Hz: {measured}");
        }
    }
}

#[test]
fn everything_is_as_loud_as_the_table_says() {
    let error = |cue: Cue, channel: &[f32]| decibels(channel) - cue.row().level;
    require(|cue| cue.row().kind != Kind::Call, error, -0.1..0.1);
}

#[test]
fn nothing_has_an_offset() {
    let mean = |_, channel: &[f32]| channel.iter().sum::<f32>() / channel.len() as f32;
    require(|_| true, mean, -0.001..0.001);
}

#[test]
fn an_answer_to_the_player_is_within_20_db_of_its_peak_in_20_ms() {
    let answers = |cue: Cue| {
        matches!(
            cue.row().kind,
            Kind::Foley | Kind::Chime | Kind::Fanfare | Kind::Menu
        )
    };
    let onset = |_, channel: &[f32]| {
        let audible = peak(channel) / 10.0;
        channel
            .iter()
            .take_while(|sample| sample.abs() < audible)
            .count() as f32
            / RATE as f32
    };
    require(answers, onset, 0.0..0.02);
}

#[test]
fn a_single_sound_starts_and_ends_at_rest() {
    let ends = |_, channel: &[f32]| peak(&[channel[0], channel[channel.len() - 1]]);
    require(|cue| !cue.row().kind.loops(), ends, 0.0..1e-4);
}

#[test]
fn a_loop_bends_no_more_sharply_at_its_seam_than_around_it() {
    let sharpness = |_, channel: &[f32]| {
        let (repeat, lap) = channel.split_last().unwrap();
        assert_eq!(*repeat, lap[0]);
        let joined = [&lap[lap.len() - 500..], &lap[..500]].concat();
        let bends: Vec<_> = joined
            .windows(3)
            .map(|s| s[0] - 2.0 * s[1] + s[2])
            .collect();
        peak(&bends[498..500]) / peak(&bends[..498]).max(peak(&bends[500..])).max(1e-5)
    };
    require(|cue| cue.row().kind.loops(), sharpness, 0.0..1.0);
}

#[test]
fn a_bed_never_drops_out() {
    let range = |_, channel: &[f32]| {
        let parts = || channel.chunks_exact(RATE as usize / 4).map(energy);
        10.0 * (parts().fold(0.0, f32::max) / parts().fold(f32::MAX, f32::min)).log10()
    };
    require(|cue| cue.row().kind == Kind::Bed, range, 0.0..10.0);
}

#[test]
fn scoops_are_soft_in_the_treble() {
    // The energy of a signal's slope over its own gives its RMS frequency.
    let brightness = |_, channel: &[f32]| {
        let slope: Vec<_> = channel.windows(2).map(|pair| pair[1] - pair[0]).collect();
        (energy(&slope) / energy(channel)).sqrt() * RATE as f32 / TAU
    };
    require(|cue| SCOOPS.contains(&cue), brightness, 200.0..1800.0);
}

#[test]
fn instruments_are_in_tune() {
    let cents_off = |cue: Cue, channel: &[f32]| {
        let Kind::Note(key) = cue.row().kind else {
            unreachable!()
        };
        let at = |cents: &i32| {
            let semitones = (key - 69) as f32 + *cents as f32 / 100.0;
            energy_at(
                &channel[RATE as usize / 5..],
                440.0 * (semitones / 12.0).exp2(),
            )
        };
        (-100..=100)
            .step_by(4)
            .max_by(|a, b| at(a).total_cmp(&at(b)))
            .unwrap() as f32
    };
    let tuned = |cue: Cue| matches!(cue.row().kind, Kind::Note(_)) && cue != Cue::Brush;
    require(tuned, cents_off, -8.0..8.0);
}

#[test]
fn the_files_are_readable_all_different_and_small() {
    let files: Vec<_> = sound::files().collect();
    let mut seen = HashSet::new();
    for (name, bytes) in &files {
        let reader = hound::WavReader::new(bytes.as_slice()).unwrap();
        assert_eq!(reader.spec().sample_rate, RATE);
        assert!(seen.insert(bytes), "{name} is a copy of another take");
    }
    assert!(files.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < 12_000_000);
}

#[test]
fn every_caption_belongs_to_a_cue_and_every_beacon_has_one() {
    let captions: BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../assets/text/en/captions.json")).unwrap();
    for name in captions
        .keys()
        .filter_map(|key| key.strip_prefix("caption."))
    {
        assert!(Cue::named(name).is_some(), "there is no cue {name}");
    }
    for row in Cue::ALL.iter().map(|cue| cue.row()) {
        let captioned = captions.contains_key(&format!("caption.{}", row.name));
        assert!(captioned || row.kind != Kind::Beacon, "{}", row.name);
    }
}

/// The notes of some seconds, each with its tick.
fn listen(composer: &mut Composer, mood: Mood, seconds: usize) -> Vec<(usize, Note)> {
    let ticks = (0..seconds * 60).flat_map(|tick| {
        composer.follow(mood);
        composer
            .advance(1.0 / 60.0)
            .into_iter()
            .map(move |note| (tick, note))
    });
    ticks.collect()
}

#[test]
fn every_mood_stays_in_key_and_in_range_and_keeps_finding_new_tunes() {
    for mood in Mood::ALL {
        let notes = listen(&mut Composer::new(mood, 7), mood, 1200);
        for (_, note) in &notes {
            assert!(
                [7, 9, 11, 0, 2, 4, 6].contains(&(note.key % 12)),
                "{mood:?} {note:?}"
            );
            assert!((0.35..=2.0).contains(&note.speed()), "{mood:?} {note:?}");
        }
        let keys: Vec<_> = notes.iter().map(|(_, note)| note.key).collect();
        let passages: HashSet<_> = keys.windows(100).collect();
        assert_eq!(passages.len(), keys.len() - 99, "{mood:?} repeats itself");
        let longest_rest = notes.windows(2).map(|pair| pair[1].0 - pair[0].0).max();
        assert!(longest_rest.unwrap() < 25 * 60, "{mood:?}");
    }
}

#[test]
fn dusk_waits_for_the_verse_but_a_cave_does_not() {
    let banjo_after_turning_to = |mood| {
        let mut composer = Composer::new(Mood::Day, 1);
        listen(&mut composer, Mood::Day, 5);
        let notes = listen(&mut composer, mood, 60);
        let banjo = notes
            .iter()
            .rfind(|(_, note)| note.instrument == Cue::Banjo);
        banjo.map(|(tick, _)| tick / 60)
    };
    assert!(matches!(banjo_after_turning_to(Mood::Night), Some(16..=20)));
    assert_eq!(banjo_after_turning_to(Mood::Cave), None);
}

#[test]
fn a_stall_brings_no_burst_of_notes() {
    let mut composer = Composer::new(Mood::Fight, 1);
    composer.advance(30.0);
    assert!((0..6).all(|_| composer.advance(1.0 / 60.0).is_empty()));
}
