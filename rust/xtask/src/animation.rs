//! Films the README's animation: the bot bails the Pond, and cuts its bank.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::engine::{self, Engine, HEADLESS, SEED, WINDOWED, isolate};
use crate::log::Log;
use crate::paths;

const FLAGS: &str = "--start pool:pond --autoplay pool_drained:2 --strategy no-mazes";
const WIDTH: u16 = 640;
const HEIGHT: u16 = 360;
/// `film.gd` keeps 20 frames a second.
const CENTISECONDS: u16 = 5;
/// The index of a pixel that is as in the frame before, which keeps the file small.
const UNCHANGED: u8 = 255;

const TIMEOUT: Duration = Duration::from_secs(900);

/// Writes the animation as a GIF.
pub fn film(engine: &Engine, scratch: &Path, gif: &Path) -> Result<()> {
    let raw = scratch.join("frames.rgba");
    let play = |mode: &[&str], cut: &str| {
        let mut game = engine.command(&paths::project());
        isolate(&mut game, scratch)
            .env("FILM", &raw)
            .env("FILM_CUT", cut)
            .args(mode)
            .arg("--script")
            .arg(engine::script("film.gd"))
            .args(["--", "--seed", SEED])
            .args(FLAGS.split_whitespace());
        let log = Log::record(&mut game, TIMEOUT)?;
        log.require_clean().map(|()| log)
    };
    let rehearsal = play(&HEADLESS, "0")?;
    let cut = rehearsal.after("cut ").context("the bot cut no bank")?;
    play(&WINDOWED, cut)?;
    let rgba = fs::read(&raw)?;
    Ok(fs::write(gif, encode(&rgba)?)?)
}

fn encode(rgba: &[u8]) -> Result<Vec<u8>> {
    let colours = NeuQuant::new(30, UNCHANGED.into(), rgba);
    let mut palette = colours.color_map_rgb();
    palette.extend([0; 3]);
    let mut encoder = Encoder::new(Vec::new(), WIDTH, HEIGHT, &palette)?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; usize::from(WIDTH) * usize::from(HEIGHT)];
    for picture in rgba.chunks_exact(shown.len() * 4) {
        let changes = picture.chunks_exact(4).zip(&mut shown).map(|(pixel, old)| {
            let new = colours.index_of(pixel) as u8;
            if std::mem::replace(old, new) == new {
                UNCHANGED
            } else {
                new
            }
        });
        let changes = Vec::from_iter(changes);
        encoder.write_frame(&Frame {
            delay: CENTISECONDS,
            dispose: DisposalMethod::Keep,
            ..Frame::from_indexed_pixels(WIDTH, HEIGHT, changes, Some(UNCHANGED))
        })?;
    }
    Ok(encoder.into_inner()?)
}
