//! What the player builds on a dry bed. Each is drawn finished, and its earlier stages are made from its shell.

mod bog;
mod deep_swamp;
mod marsh;
mod pond;
mod puddle;
mod trimmings;

use super::Book;
use crate::dice::{pick, wave};
use crate::palette::*;
use crate::picture::Picture;

/// The row that everything stands on; the turf lies from here down.
const GROUND: i32 = 79;
const HEIGHT: i32 = GROUND + 3;
/// The height of one lift of scaffold.
const LIFT: i32 = 14;

/// The bare structure, then the same with its trimmings.
type Build = [Picture; 2];

pub(super) fn draw(book: &mut Book) {
    for (name, build) in [
        ("skittle_alley", puddle::skittle_alley()),
        ("allotments", puddle::allotments()),
        ("engine_shed", puddle::engine_shed()),
        ("beaver_lodge", pond::beaver_lodge()),
        ("water_mill", pond::water_mill()),
        ("cricket_pitch", pond::cricket_pitch()),
        ("duck_farm", marsh::duck_farm()),
        ("windmill", marsh::windmill()),
        ("diving_club", bog::diving_club()),
        ("crew_hut", bog::crew_hut()),
        ("rain_tower", bog::rain_tower()),
        ("funfair", deep_swamp::funfair()),
        ("observatory", deep_swamp::observatory()),
        ("visitor_centre", deep_swamp::visitor_centre()),
    ] {
        book.add(&format!("build/{name}"), stages(build));
    }
    book.add("build/lantern_fair", stages(marsh::lantern_fair()))
        .glow(AMBER, 90.0, (0, -32));
}

fn plot(width: u32) -> Picture {
    Picture::new(width, HEIGHT as u32)
}

fn stages([shell, mut finished]: Build) -> [Picture; 3] {
    let rise = |x| GROUND - (0..GROUND).find(|&y| shell.has(x, y)).unwrap_or(GROUND);
    let skyline: Vec<i32> = (0..shell.size().0).map(rise).collect();
    turf(&mut finished, [LEAF, MOSS, FERN]);
    let mut frames = [
        pegged_out(&shell, &skyline),
        half_built(&shell, &skyline),
        finished,
    ];
    // Empty sky would only swell the atlas.
    let top = |frame: &Picture| frame.rgba.iter().position(|&byte| byte > 0);
    let row = shell.width as usize * 4;
    let spare = (frames.iter().filter_map(top).min().unwrap_or(0) / row).saturating_sub(1);
    for frame in &mut frames {
        frame.rgba.drain(..spare * row);
        frame.height -= spare as u32;
        *frame = frame.outlined();
    }
    frames
}

/// Footings, string, a first lift of scaffold, and a plan of what is coming.
fn pegged_out(shell: &Picture, skyline: &[i32]) -> Picture {
    let mut site = plot(shell.width);
    let width = site.size().0;
    site.fill((0, GROUND - 3, width, 3), |x, y| {
        shell.get(x, GROUND - 3 + y)
    });
    scaffold(&mut site, skyline, LIFT);
    site.rect((4, GROUND - 6, width - 8, 1), CREAM);
    for peg in 0..5 {
        let x = 3 + (width - 9) * peg / 4;
        site.draw(x, GROUND - 9, "gxx gx. f.. f.. f.. f.. e.. e.. e..");
    }
    let x = width - 38;
    for x in [x + 4, x + 25] {
        site.rect((x, GROUND - 10, 2, 10), CLAY);
    }
    site.block((x, GROUND - 32, 32, 23), NAVY);
    let drawn = |x: i32, y: i32| shell.has(x * 4 + width / 2 - 58, y * 4 + 5);
    site.fill((x + 1, GROUND - 31, 30, 19), |x, y| {
        let inside = drawn(x - 1, y) && drawn(x + 1, y) && drawn(x, y - 1) && drawn(x, y + 1);
        drawn(x, y).then_some(if inside { SKY } else { MIST })
    });
    timber_stack(&mut site, 9);
    turf(&mut site, [CLAY, MUD, BARK]);
    site
}

/// Walls to half their height, under the bare frame of the rest.
fn half_built(shell: &Picture, skyline: &[i32]) -> Picture {
    let tallest = skyline.iter().copied().max().unwrap_or(0);
    let mut site = Picture::sampled(shell.width, shell.height, |x, y| {
        let colour = shell.get(x, y)?;
        if GROUND - y <= tallest / 2 + pick(x / 7, 0, 4, 3) * 3 - 3 {
            return Some(colour);
        }
        let edge = !(shell.has(x, y - 1) && shell.has(x - 1, y) && shell.has(x + 1, y));
        (edge || x % 8 == 0).then_some(if edge { SAND } else { TAN })
    });
    scaffold(&mut site, skyline, tallest * 3 / 4);
    timber_stack(&mut site, shell.size().0 - 24);
    turf(&mut site, [CLAY, MUD, BARK]);
    site
}

/// Poles, boards and a ladder round the tall part of a skyline, no higher than `limit`.
fn scaffold(site: &mut Picture, skyline: &[i32], limit: i32) {
    let tallest = skyline.iter().copied().max().unwrap_or(0);
    let tall = |&rise: &i32| rise > tallest * 7 / 10;
    let left = (skyline.iter().position(tall).unwrap_or(0) as i32 - 6).max(3);
    let right = (skyline.iter().rposition(tall).unwrap_or(0) as i32 + 6).min(site.size().0 - 5);
    let top = GROUND - limit / LIFT * LIFT;
    let bays = ((right - left) / 20).max(1);
    let pole = |bay: i32| left + (right - left) * bay / bays;
    site.line(&[(pole(bays - 1), GROUND), (right, top)], ASH);
    for x in (0..=bays).map(pole) {
        site.rect((x, top - 6, 1, GROUND - top + 6), SILVER);
    }
    for y in (top..GROUND).step_by(LIFT as usize) {
        site.rect((left - 2, y, right - left + 5, 1), SAND);
        site.rect((left - 2, y + 1, right - left + 5, 1), CLAY);
    }
    site.fill((left + 4, top - 3, 5, GROUND - top + 3), |x, y| {
        (x % 4 == 0 || y % 3 == 1).then_some(AMBER)
    });
    site.draw(left + 1, top - 6, "xxww xw..");
}

fn timber_stack(site: &mut Picture, x: i32) {
    for (row, shift) in [(1, 0), (2, 2), (3, 1)] {
        site.rect((x + shift, GROUND - row * 2, 17, 1), SAND);
        site.rect((x + shift, GROUND - row * 2 + 1, 17, 1), CLAY);
    }
}

/// The strip of ground under a build; `tones` run from its top down.
fn turf(site: &mut Picture, tones: [Rgb; 3]) {
    let width = site.size().0;
    for x in 1..width - 1 {
        let tuft = i32::from(wave(x, 2, 3) > 0.7);
        let depth = (3 + tuft).min(x.min(width - 1 - x));
        site.fill((x, HEIGHT - depth, 1, depth), |_, y| {
            Some(tones[y.min(2) as usize])
        });
    }
}
