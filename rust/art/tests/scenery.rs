//! Terrain and backdrops: they must join, wrap and repeat.

use bailiwick_art::ground::{self, GroundStyle};
use bailiwick_art::{Area, Picture, backdrop};

const WORLD: Area = Area {
    x: -150,
    y: -100,
    width: 300,
    height: 300,
};

/// A ceiling, a floating ledge, a hilly floor with a cliff in it, and a wall.
fn cave(x: i32) -> Vec<(i32, i32)> {
    let floor = (
        90 + (x.rem_euclid(80) - 40).abs() / 2 + if x > 20 { 30 } else { 0 },
        i32::MAX,
    );
    match x {
        -60..-10 => vec![(i32::MIN, -40), (10, 24), floor],
        110.. => vec![(i32::MIN, i32::MAX)],
        _ => vec![(i32::MIN, -40), floor],
    }
}

/// Hills with a shaft through them.
fn surface(x: i32) -> Vec<(i32, i32)> {
    if (70..80).contains(&x) {
        vec![]
    } else {
        vec![(-20 + (x.rem_euclid(120) - 60).abs(), 400)]
    }
}

#[test]
fn areas_painted_apart_match_one_painted_whole() {
    for (name, style) in GroundStyle::ALL {
        for solid in [cave, surface] {
            let whole = ground::paint(WORLD, &solid, style, 9);
            let mut pieced = Picture::new(WORLD.width, WORLD.height);
            for (x, width) in [(0, 1), (1, 106), (107, 64), (171, 129)] {
                for (y, height) in [(0, 61), (61, 50), (111, 88), (199, 101)] {
                    let area = Area {
                        x: WORLD.x + x,
                        y: WORLD.y + y,
                        width,
                        height,
                    };
                    pieced.stamp(x, y, &ground::paint(area, &solid, style, 9));
                }
            }
            assert_eq!(
                whole
                    .positions()
                    .find(|&(x, y)| whole.get(x, y) != pieced.get(x, y)),
                None,
                "{name}"
            );
        }
    }
}

#[test]
fn ground_covers_what_is_solid_and_at_most_three_pixels_more() {
    let solid = |x, y| {
        cave(WORLD.x + x)
            .iter()
            .any(|span| (span.0..span.1).contains(&(WORLD.y + y)))
    };
    for (name, style) in GroundStyle::ALL {
        let picture = ground::paint(WORLD, &cave, style, 3);
        for (x, y) in picture
            .positions()
            .filter(|&(x, y)| picture.has(x, y) != solid(x, y))
        {
            let near = (-3..=3).any(|dx| (-3..=3).any(|dy| solid(x + dx, y + dy)));
            assert!(picture.has(x, y) && near, "{name} at {x}, {y}");
        }
    }
}

#[test]
fn a_pool_bed_is_the_same_soil_below_its_top() {
    let below = Area {
        x: -200,
        y: 60,
        width: 200,
        height: 100,
    };
    let [soil, bed] = [GroundStyle::Soil, GroundStyle::PoolBed]
        .map(|style| ground::paint(below, &surface, style, 5));
    assert!(soil == bed);
}

#[test]
fn an_empty_area_paints_nothing() {
    for (name, style) in GroundStyle::ALL {
        assert!(
            ground::paint(
                Area {
                    width: 0,
                    height: 0,
                    ..WORLD
                },
                &cave,
                style,
                0
            )
            .rgba
            .is_empty()
        );
        assert_eq!(GroundStyle::from_name(name), Some(style));
    }
    assert_eq!(GroundStyle::from_name("PoolBed"), None);
}

/// Whether the last column differs from the first by no more than other neighbours do.
fn wraps(picture: &Picture) -> bool {
    let (width, height) = picture.size();
    let change = |x: i32| {
        (0..height)
            .filter(|&y| picture.get(x, y) != picture.get((x + 1) % width, y))
            .count()
    };
    (0..width - 1).any(|x| change(x) >= change(width - 1))
}

#[test]
fn a_picture_cut_short_does_not_wrap() {
    let hills = &backdrop::layers(0)[0];
    assert!(!wraps(&hills.cropped(Area {
        x: 0,
        y: 0,
        width: 400,
        height: 200
    })));
}

#[test]
fn backdrops_wrap_and_close_their_bottom_row() {
    for seed in [0, 1, 77, u32::MAX] {
        let layers = backdrop::layers(seed);
        assert_eq!(layers.len(), 4);
        for layer in &layers {
            assert_eq!(layer.size(), (640, 200));
            assert!(wraps(layer), "seed {seed}");
            assert!(
                (0..640).all(|x| layer.has(x, 199) && !layer.has(x, 0)),
                "seed {seed}"
            );
        }
        assert!(wraps(&backdrop::clouds(seed)), "seed {seed}");
    }
}

#[test]
fn back_walls_are_opaque_and_wrap_both_ways() {
    for (name, style) in GroundStyle::ALL {
        let wall = ground::back_wall(style);
        assert!(wall.positions().all(|(x, y)| wall.has(x, y)), "{name}");
        assert!(
            wraps(&wall) && wraps(&Picture::sampled(256, 256, |x, y| wall.get(y, x))),
            "{name}"
        );
    }
}

#[test]
fn scenery_follows_its_seed() {
    assert!(backdrop::layers(4) == backdrop::layers(4));
    assert!(backdrop::layers(4) != backdrop::layers(5));
    let paint = |seed| ground::paint(WORLD, &surface, GroundStyle::Soil, seed);
    assert!(paint(4) == paint(4) && paint(4) != paint(5));
}

#[test]
fn the_sky_never_jumps_even_across_midnight() {
    for step in -1000..2000 {
        let [before, after] =
            [step, step + 1].map(|step| backdrop::sky_colours(step as f32 / 1000.0));
        for (a, b) in before.into_iter().zip(after) {
            assert!(
                a.0.abs_diff(b.0)
                    .max(a.1.abs_diff(b.1))
                    .max(a.2.abs_diff(b.2))
                    <= 4,
                "{step}"
            );
        }
    }
    assert_eq!(backdrop::sky_colours(f32::NAN), backdrop::sky_colours(0.0));
}

#[test]
fn every_tableau_is_opaque_moves_and_shows_the_chosen_character() {
    use bailiwick_art::tableau::Tableau;

    let atlas = bailiwick_art::atlas::Atlas::build();
    for tableau in Tableau::ALL {
        let [wren, otis] = ["wren", "otis"].map(|hero| tableau.paint(&atlas, hero));
        assert!(
            wren[0].positions().all(|(x, y)| wren[0].has(x, y)),
            "{tableau:?}"
        );
        assert!(wren.iter().any(|frame| *frame != wren[0]), "{tableau:?}");
        assert_eq!(wren == otis, tableau == Tableau::Postcard, "{tableau:?}");
    }
}
