//! The sprites that the game picks by the name of a build, a pool or a cave.

use std::collections::HashSet;

use bailiwick_art::atlas::Atlas;

fn named<'a>(atlas: &'a Atlas, prefix: &str, count: usize) -> Vec<&'a str> {
    let names: Vec<_> = atlas
        .names()
        .filter(|name| name.starts_with(prefix))
        .collect();
    assert_eq!(names.len(), count, "{prefix}");
    names
}

#[test]
fn every_build_has_three_stages_a_resident_and_an_icon() {
    let atlas = Atlas::build();
    for name in named(&atlas, "build/", 15) {
        let frames = |kind| &atlas.sprite(&name.replace("build/", kind)).unwrap().frames;
        assert_eq!(frames("build/").len(), 3, "{name}");
        assert_eq!(frames("resident/").len(), 2, "{name}");
        let icon = frames("icon/")[0];
        assert_eq!((icon.width, icon.height), (16, 16), "{name}");
    }
}

#[test]
fn vistas_have_few_tones_and_a_solid_foot_that_tapers_away() {
    let atlas = Atlas::build();
    for name in named(&atlas, "vista/", 5) {
        let vista = atlas.picture.cropped(atlas.sprite(name).unwrap().frames[0]);
        let (width, height) = vista.size();
        let tones: HashSet<_> = vista
            .positions()
            .filter_map(|(x, y)| vista.get(x, y))
            .collect();
        assert!((2..=4).contains(&tones.len()), "{name}");
        assert!((0..width).all(|x| vista.has(x, height - 1)), "{name}");
        for x in [0, width - 1] {
            assert!((0..height - 1).all(|y| !vista.has(x, y)), "{name}");
        }
    }
}

#[test]
fn postcards_are_opaque_and_fit_one_slot() {
    let atlas = Atlas::build();
    for name in named(&atlas, "postcard/", 7) {
        let sprite = atlas.sprite(name).unwrap();
        let card = atlas.picture.cropped(sprite.frames[0]);
        assert_eq!((card.size(), sprite.anchor), ((72, 44), (0, 0)), "{name}");
        assert!(card.positions().all(|(x, y)| card.has(x, y)), "{name}");
    }
}

#[test]
fn every_cave_has_a_lit_view_a_distance_and_a_hanging_foreground() {
    let atlas = Atlas::build();
    for name in named(&atlas, "decor/view_", 6) {
        let layer = |kind| atlas.sprite(&name.replace("view_", kind));
        assert!(layer("view_").unwrap().glow.is_some(), "{name}");
        assert!(layer("far_").is_some(), "{name}");
        assert_eq!(layer("near_").unwrap().anchor.1, 0, "{name}");
    }
}

#[test]
fn the_atlas_fits_the_smallest_texture_limit_of_webgl_2() {
    let (width, height) = Atlas::build().picture.size();
    assert!(width.max(height) <= 2048, "{width} by {height}");
}
