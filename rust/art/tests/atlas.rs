//! The atlas, as the game will use it.

use std::collections::HashSet;

use bailiwick_art::atlas::Atlas;
use bailiwick_art::palette::RAMPS;

#[test]
fn every_frame_is_drawn_inside_the_atlas_and_apart_from_the_rest() {
    let atlas = Atlas::build();
    let (width, height) = atlas.picture.size();
    let mut taken = HashSet::new();
    for name in atlas.names() {
        let sprite = atlas.sprite(name).unwrap();
        let first = sprite.frames[0];
        assert!((0..first.width as i32).contains(&sprite.anchor.0), "{name}");
        assert!(
            (0..first.height as i32).contains(&sprite.anchor.1),
            "{name}"
        );
        for &area in &sprite.frames {
            assert_eq!(
                (area.width, area.height),
                (first.width, first.height),
                "{name}"
            );
            let frame = atlas.picture.cropped(area);
            assert!(
                frame.positions().any(|(x, y)| frame.has(x, y)),
                "{name} has an empty frame"
            );
            for (x, y) in frame.positions().map(|(x, y)| (area.x + x, area.y + y)) {
                assert!(
                    (0..width).contains(&x) && (0..height).contains(&y),
                    "{name} is outside"
                );
                assert!(taken.insert((x, y)), "{name} overlaps another frame");
            }
        }
    }
}

#[test]
fn sprites_use_only_the_48_palette_colours() {
    let palette: HashSet<_> = RAMPS.concat().into_iter().collect();
    assert_eq!(palette.len(), 48);
    let picture = Atlas::build().picture;
    for colour in picture.positions().filter_map(|(x, y)| picture.get(x, y)) {
        assert!(palette.contains(&colour), "{colour:?}");
    }
}

#[test]
fn animations_move() {
    let atlas = Atlas::build();
    for name in atlas.names() {
        let sprite = atlas.sprite(name).unwrap();
        let frames: HashSet<_> = sprite
            .frames
            .iter()
            .map(|&area| atlas.picture.cropped(area).rgba)
            .collect();
        assert!(
            sprite.fps == 0.0 || frames.len() > 1,
            "{name} has a frame rate but stands still"
        );
    }
}

#[test]
fn sprites_whose_frames_are_states_have_one_for_each() {
    let atlas = Atlas::build();
    let states = [
        ("loot/", 2),
        ("tool/", 4),
        ("pack", 5),
        ("cave_mouth", 8),
        ("lever", 2),
        ("valve", 2),
        ("pipe_valve", 4),
        ("sponge/swollen", 6),
        ("weed", 3),
        ("splash/", 5),
        ("steam", 4),
        ("keeper", 3),
        ("gator", 3),
        ("puffball", 3),
        ("big_plug", 2),
        ("wheel", 6),
        ("puzzle_plaque", 2),
        ("gear/pail", 2),
        ("wren/scoop", 4),
    ];
    for (prefix, count) in states {
        let counts: HashSet<_> = atlas
            .names()
            .filter(|name| name.starts_with(prefix))
            .map(|name| atlas.sprite(name).unwrap().frames.len())
            .collect();
        assert_eq!(counts, HashSet::from([count]), "{prefix}");
    }
}

#[test]
fn the_atlas_is_the_same_every_time() {
    assert!(Atlas::build() == Atlas::build());
}
