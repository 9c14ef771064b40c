//! How long a maze takes to generate and prove: `cargo bench -p bailiwick-core --bench mazes`.

use bailiwick_core::content::{Content, Files};
use bailiwick_core::underworks::maze::generate;
use criterion::{Criterion, criterion_group, criterion_main};

/// The last of the story, and the largest size with each twist.
const NUMBERS: [u32; 5] = [25, 84, 85, 86, 87];

fn generate_and_prove(criterion: &mut Criterion) {
    let content = Content::load(&Files::built_in()).expect("the shipped data is sound");
    for number in NUMBERS {
        let mut seeds = 0..;
        criterion.bench_function(&format!("maze {number}"), |bencher| {
            bencher.iter(|| generate(&content.underworks.rules, seeds.next().unwrap_or(0), number));
        });
    }
}

criterion_group!(benches, generate_and_prove);
criterion_main!(benches);
