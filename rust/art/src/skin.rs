//! The frames of menus: 24×24 nine-slices with margins of 6 pixels.

use crate::palette::*;
use crate::picture::Picture;

const SIDE: i32 = 24;

/// Every nine-slice, by the stem of its file name.
pub fn nine_slices() -> [(&'static str, Picture); 7] {
    let field = [(INK, STEEL), (INK, SLATE)];
    let pressed = [(INK, INK), (ABYSS, TEAL), (ABYSS, ABYSS)];
    [
        ("panel", panel()),
        ("paper", paper()),
        ("button", frame(&[(INK, INK), (TEAL, ABYSS)], Some(LAGOON))),
        ("button_focus", focus()),
        ("button_pressed", frame(&pressed, Some(ABYSS))),
        (
            "button_disabled",
            frame(&[(INK, INK), (SLATE, DUSK)], Some(DUSK)),
        ),
        ("field", frame(&field, Some(INK))),
    ]
}

/// The knob of a slider and the two faces of a switch, by the stems of their file names.
pub fn widgets() -> [(&'static str, Picture); 3] {
    let knob = Picture::grid(
        ".00000. 0zzzzy0 0zyyye0 0zyyye0 0zy0ye0 0zy0ye0 0zy0ye0 0zyyye0 0zyyye0 0yeeee0 .00000.",
    );
    let switch = |track: Rgb, knob_at: i32| {
        let mut picture = Picture::sampled(22, 11, |x, y| match (x.min(21 - x), y.min(10 - y)) {
            (_, 0) | (0, 1) => None,
            (0, _) | (_, 1) => Some(INK),
            _ => Some(track),
        });
        picture.stamp(knob_at, 0, &knob);
        picture
    };
    [
        ("switch_off", switch(SLATE, 0)),
        ("switch_on", switch(AQUA, 15)),
        ("knob", knob),
    ]
}

/// Nested borders from the outside in, each with a colour for its top and left and one for the rest.
fn frame(borders: &[(Rgb, Rgb)], middle: Option<Rgb>) -> Picture {
    Picture::sampled(SIDE as u32, SIDE as u32, |x, y| {
        let (from_side, from_end) = (x.min(SIDE - 1 - x), y.min(SIDE - 1 - y));
        // Cuts the corners, so that each border turns on a diagonal.
        let depth = from_side.min(from_end).min(from_side + from_end - 1);
        let lit = x.min(y) < (SIDE - 1 - x).min(SIDE - 1 - y);
        match borders.get(usize::try_from(depth).ok()?) {
            Some(&(light, shadow)) => Some(if lit { light } else { shadow }),
            None => middle,
        }
    })
}

/// Draws a grid in the top left corner and mirrors it into the others.
fn with_corners(mut picture: Picture, rows: &str) -> Picture {
    let corner = Picture::grid(rows);
    picture.fill((0, 0, SIDE, SIDE), |x, y| {
        corner.get(x.min(SIDE - 1 - x), y.min(SIDE - 1 - y))
    });
    picture
}

fn panel() -> Picture {
    let wood = frame(
        &[(INK, INK), (CLAY, BARK), (MUD, MUD), (INK, INK)],
        Some(NIGHT),
    );
    with_corners(wood, ".00000 0zyyye 0yceee 0ye000 0ye0.. 0ee0..")
}

fn paper() -> Picture {
    let sheet = frame(&[(UMBER, UMBER), (SAND, TAN), (CREAM, SAND)], Some(CREAM));
    with_corners(sheet, "...... ..ff.. .fg... .f..g.")
}

fn focus() -> Picture {
    with_corners(
        frame(&[(AMBER, AMBER)], None),
        ".zzzz zzz.. zz... z.... z....",
    )
}
