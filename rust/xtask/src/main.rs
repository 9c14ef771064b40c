//! `cargo xtask`: builds, runs, tests and packages Bailiwick.

mod build;
mod cargo;
mod debian;
mod engine;
mod files;
mod import;
mod log;
mod paths;
mod play;
mod process;
mod testing;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use cargo::Profile;
use engine::Engine;

/// Builds, runs, tests and packages Bailiwick.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "$GODOT names the engine to use, $GUT_DIR a copy of GUT's addons/gut."
)]
enum Task {
    /// Get the engine if needed, build, import and run the game
    Play {
        /// Run without a window, as fast as the CPU allows
        #[arg(long)]
        headless: bool,
        /// Build with optimisations
        #[arg(long)]
        release: bool,
        /// Flags for the game, such as `--start cave:muddy_hollow`
        #[arg(last = true)]
        game_flags: Vec<OsString>,
    },
    /// Build and open the project in Godot's editor
    Editor,
    /// Build and import only; the engine then loads that build
    Build {
        /// Build with optimisations
        #[arg(long)]
        release: bool,
    },
    /// Run the Rust tests, the playthroughs in the engine and the GUT suite
    Test {
        /// Run only this part
        part: Option<testing::Part>,
        /// Run only the tests, playthroughs or GUT scripts whose name contains this
        filter: Option<String>,
    },
    /// Run the playthroughs that are too long for `test`
    Soak {
        /// Run only the playthroughs whose name contains this
        filter: Option<String>,
    },
}

fn run(task: Task) -> Result<ExitCode> {
    match task {
        Task::Play {
            headless,
            release,
            game_flags,
        } => {
            return play::game(headless, Profile::release_if(release), &game_flags);
        }
        Task::Editor => return play::editor(),
        Task::Build { release } => build::all(&Engine::find()?, Profile::release_if(release))?,
        Task::Test { part, filter } => testing::test(part, filter.as_deref())?,
        Task::Soak { filter } => testing::soak(filter.as_deref())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
