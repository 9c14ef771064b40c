//! Water, saves and codes, at their usual size and at ten times that:
//! `cargo bench -p bailiwick-core --bench growth`.

use std::hint::black_box;
use std::sync::Arc;

use bailiwick_core::content::level::{Basin, PoolBounds, terrain};
use bailiwick_core::content::{Content, Files};
use bailiwick_core::game::{Game, State};
use bailiwick_core::geometry::{Point, Profile};
use bailiwick_core::random::Stream;
use bailiwick_core::save::{self, code};
use criterion::{Criterion, criterion_group, criterion_main};

fn water(criterion: &mut Criterion) {
    let (points, pools) =
        terrain::generate(&Files::built_in(), 0).expect("the shipped data is sound");
    let deepest: PoolBounds = pools[pools.len() - 1];
    for depth in [1, 10] {
        let points: Vec<Point> = points
            .iter()
            .map(|point| Point::new(point.x, point.y * depth))
            .collect();
        let ground = Profile::new(&points).expect("the points still run from left to right");
        let measure = || Basin::new(&points, &ground, deepest).expect("it still holds water");
        criterion.bench_function(&format!("measure a basin x{depth}"), |bencher| {
            bencher.iter(measure)
        });
        let basin = measure();
        criterion.bench_function(&format!("find a waterline x{depth}"), |bencher| {
            bencher.iter(|| basin.level(black_box(0.37)))
        });
    }
}

/// A new game, padded through its seed text with words that compress no better than a save does.
fn padded(content: &Arc<Content>, times: usize) -> State {
    // A code holds the save with no indentation, so that is the size to multiply.
    let file = save::to_json(Game::new(content.clone(), "").state());
    let usual = file.replace([' ', '\n'], "").len();
    let mut random = Stream::new(1, 0, "padding");
    let words = (0..usual * (times - 1) / 4).map(|_| format!("{:03} ", random.below(200)));
    Game::new(content.clone(), &words.collect::<String>())
        .state()
        .clone()
}

fn saves_and_codes(criterion: &mut Criterion) {
    let content = Arc::new(Content::load(&Files::built_in()).expect("the shipped data is sound"));
    for times in [1, 10] {
        let state = padded(&content, times);
        let (text, full_code) = (save::to_json(&state), code::encode_full(&state));
        let load = || save::from_bytes(&content, text.as_bytes()).expect("it was just written");
        let decode = || code::decode(&content, &full_code).expect("it was just encoded");
        criterion.bench_function(&format!("write a save x{times}"), |bencher| {
            bencher.iter(|| save::to_json(&state))
        });
        criterion.bench_function(&format!("load a save x{times}"), |bencher| {
            bencher.iter(load)
        });
        criterion.bench_function(&format!("encode a code x{times}"), |bencher| {
            bencher.iter(|| code::encode_full(&state))
        });
        criterion.bench_function(&format!("decode a code x{times}"), |bencher| {
            bencher.iter(decode)
        });
    }
}

criterion_group!(benches, water, saves_and_codes);
criterion_main!(benches);
