//! `contact_sheet FILE [PREFIX...]` writes the sprites whose names start with any prefix, or all
//! of them, to a PNG at three times their size, and prints their names in order.

use bailiwick_art::atlas::Atlas;
use bailiwick_art::{Picture, palette};

const WIDTH: i32 = 640;
const GAP: i32 = 4;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args().skip(1);
    let file = arguments
        .next()
        .ok_or("usage: contact_sheet FILE [PREFIX...]")?;
    let prefixes: Vec<String> = arguments.collect();
    let wanted =
        |name: &&str| prefixes.is_empty() || prefixes.iter().any(|prefix| name.starts_with(prefix));

    let atlas = Atlas::build();
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    let mut placed = Vec::new();
    for name in atlas.names().filter(wanted) {
        println!("{name}");
        for &frame in atlas.sprite(name).iter().flat_map(|sprite| &sprite.frames) {
            if x + frame.width as i32 > WIDTH {
                (x, y) = (GAP, bottom);
            }
            placed.push((x, y, frame));
            x += frame.width as i32 + GAP;
            bottom = bottom.max(y + frame.height as i32 + GAP);
        }
    }
    if placed.is_empty() {
        return Err(format!("no sprite's name starts with any of {prefixes:?}").into());
    }
    let backing = palette::STEEL.mix(palette::SHALE, 0.5);
    let mut sheet = Picture::sampled(WIDTH as u32, bottom as u32, |_, _| Some(backing));
    for (x, y, frame) in placed {
        sheet.stamp(x, y, &atlas.picture.cropped(frame));
    }
    Ok(std::fs::write(file, sheet.scaled(3).to_png())?)
}
