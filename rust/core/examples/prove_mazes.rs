//! Generates and proves 100,000 mazes: `cargo run --release -p bailiwick-core --example prove_mazes`.

use std::error::Error;

use bailiwick_core::content::{Content, Files};
use bailiwick_core::underworks::maze::{MAX_ATTEMPTS, generate};

const SEEDS: u32 = 2500;

fn main() -> Result<(), Box<dyn Error>> {
    let content = Content::load(&Files::built_in())?;
    // The story, the first endless mazes, and the largest size with each twist.
    let numbers = (1..=36).chain(84..=87);
    let (mut mazes, mut states, mut layouts, mut most_layouts) = (0, 0, 0, 0);
    for number in numbers {
        for seed in 0..SEEDS {
            let maze = generate(&content.underworks.rules, seed, number)?;
            mazes += 1;
            states += maze.states;
            layouts += maze.attempts;
            most_layouts = most_layouts.max(maze.attempts);
        }
    }
    println!("{mazes} mazes proved, {states} states searched");
    println!(
        "{layouts} layouts carved; at most {most_layouts} for one maze, of {MAX_ATTEMPTS} allowed"
    );
    Ok(())
}
