//! Sprites as menus show them: cut from the atlas, shrunk, or in one colour.

use bailiwick_art::{Area, Picture, Rgb};

use crate::drawing::ATLAS;

/// The share of a shrunken pixel that must be drawn for it to show. Thin things need it low.
const LEAST_COVER: f32 = 0.3;

/// A frame of a sprite, or its last if it has fewer.
pub fn frame(sprite: &str, index: usize) -> Option<Picture> {
    let frames = &ATLAS.sprite(sprite)?.frames;
    Some(ATLAS.picture.cropped(*frames.get(index).or(frames.last())?))
}

/// What is built for a ware, finished.
pub fn building(ware_id: &str) -> Option<Picture> {
    frame(&format!("build/{ware_id}"), usize::MAX)
}

/// A sprite with no margin, shrunk if need be to fit a square.
pub fn thumbnail(sprite: &str, side: u32) -> Option<Picture> {
    let picture = trimmed(&frame(sprite, 0)?)?;
    let factor = picture.width.max(picture.height) as f32 / side as f32;
    Some(shrunk(&picture, factor.max(1.0)))
}

pub fn trimmed(picture: &Picture) -> Option<Picture> {
    let drawn = || picture.positions().filter(|&(x, y)| picture.has(x, y));
    let (columns, rows) = (|| drawn().map(|at| at.0), || drawn().map(|at| at.1));
    let (x, y) = (columns().min()?, rows().min()?);
    Some(picture.cropped(Area {
        x,
        y,
        width: (columns().max()? - x + 1) as u32,
        height: (rows().max()? - y + 1) as u32,
    }))
}

/// Each pixel is the mean of those that it stands for.
pub fn shrunk(picture: &Picture, factor: f32) -> Picture {
    let side = |whole: u32| ((whole as f32 / factor).round() as u32).max(1);
    let span = |at: i32| {
        let [from, to] = [at, at + 1].map(|edge| (edge as f32 * factor) as i32);
        from..to.max(from + 1)
    };
    Picture::sampled(side(picture.width), side(picture.height), |x, y| {
        let block = span(y).flat_map(|row| span(x).filter_map(move |it| picture.get(it, row)));
        let (mean, count) = block.fold((Rgb(0, 0, 0), 0.0), |(mean, count), colour| {
            (mean.mix(colour, 1.0 / (count + 1.0)), count + 1.0)
        });
        (count >= LEAST_COVER * (span(x).len() * span(y).len()) as f32).then_some(mean)
    })
}

pub fn silhouette(mut picture: Picture, colour: Rgb) -> Picture {
    picture.repaint(|_, _, _| colour);
    picture
}

/// A pixel larger on each side, with a line round its shape.
pub fn edged(picture: &Picture, line: Rgb) -> Picture {
    let mut padded = Picture::new(picture.width + 2, picture.height + 2);
    padded.stamp(1, 1, picture);
    let mut edged = silhouette(padded.outlined(), line);
    edged.stamp(1, 1, picture);
    edged
}
