//! The big things that stand on the bed of a pool, and what decades under water have done to them.

mod village;
mod works;

use super::{Book, overgrow};
use crate::dice::{pick, swell, wave};
use crate::palette::*;
use crate::picture::Picture;

pub(super) fn draw(book: &mut Book) {
    for (name, picture, mud, seed) in [
        ("duck_house", village::duck_house(), 5, 3),
        ("bus_shelter", village::bus_shelter(), 7, 2),
        ("cottage", village::cottage(), 7, 5),
        ("village", village::street(), 10, 4),
        ("church", village::church(), 11, 8),
        ("steamboat", works::steamboat(), 11, 6),
    ] {
        book.add(&format!("landmark/{name}"), [sunken(picture, mud, seed)]);
    }
    book.add("landmark/facility", [sunken(works::facility(), 11, 7)])
        .glow(AMBER, 70.0, (-13, -54));
}

/// Stains a picture, hangs it with weed and beds it in `mud` pixels of mud.
fn sunken(mut picture: Picture, mud: i32, seed: u32) -> Picture {
    stain(&mut picture, mud, seed);
    if picture.width > 40 {
        overgrow(&mut picture, seed);
    }
    hang_weed(&mut picture, seed);
    bank_up(&mut picture, mud, seed);
    picture.outlined()
}

/// Tide marks lie level however the thing leans, and slime climbs from its foot.
fn stain(picture: &mut Picture, mud: i32, seed: u32) {
    let height = picture.size().1;
    picture.repaint(|x, y, colour| {
        let above = height - y - mud;
        let slime = swell(x, y, (3, 9), 1 << 16, seed) * mud as f32 * 1.3;
        let drip = pick(x, 0, seed, 9).pow(2) / 22;
        let light = (f32::from(colour.0) + f32::from(colour.1)) / 440.0;
        let below_mark = (23 - (above + 9) % 23) % 23;
        let marked = above > 8 && wave(x, 9, seed) > 0.18;
        if (above as f32) < slime - 2.0 {
            shade(&[PINE, FERN, LICHEN, MOSS], light)
        } else if marked && below_mark == 0 {
            shade(&[SHALE, LICHEN, SAGE, LICHEN], light)
        } else if marked && below_mark <= 1 + drip {
            colour.darker()
        } else {
            colour
        }
    });
}

/// Strands trail from the skyline and from whatever overhangs. They spare narrow things, which they would hide.
fn hang_weed(picture: &mut Picture, seed: u32) {
    let bare = picture.clone();
    let longest = (bare.size().1 / 5).min(14);
    for (x, y) in bare.positions().filter(|&(x, y)| bare.has(x, y)) {
        let on_top = !bare.has(x, y - 1) && pick(x, y, seed, 24) == 0;
        let beneath = !bare.has(x, y + 1) && pick(x, y, seed, 9) == 0;
        let inward = if on_top { y + 1 } else { y - 1 };
        let broad = (-4..=4).all(|dx| bare.has(x + dx, inward));
        if !(broad && (on_top || beneath)) {
            continue;
        }
        let length = longest / 2 + pick(x, y, !seed, longest / 2 + 1);
        for step in 0..length {
            let x = x + (step + y) / 3 % 2;
            picture.set(x, y + step, if step < 2 { LEAF } else { MOSS });
            if step < length * 2 / 3 {
                picture.set(x - 1, y + step, FERN);
            }
        }
    }
}

fn bank_up(picture: &mut Picture, mud: i32, seed: u32) {
    let (width, height) = picture.size();
    for x in 1..width - 1 {
        let edge = (x.min(width - 1 - x) as f32 / (mud * 2) as f32).min(1.0);
        let depth = (mud as f32 * edge.sqrt() * (0.7 + wave(x, 13, seed) * 0.55)) as i32;
        picture.fill((x, height - depth, 1, depth), |_, y| {
            Some(match (y, pick((x + y * 3) / 3, y, seed, 12)) {
                (0, 0..=6) => CLAY,
                (0..=1, _) | (2, 0..=5) | (_, 0) => MUD,
                (4.., 1..=2) => UMBER,
                _ => BARK,
            })
        });
        if edge == 1.0 && pick(x, 1, seed, 31) == 0 {
            picture.draw(x - 3, height - depth + 1, ".ML. LLKK");
        }
    }
}
