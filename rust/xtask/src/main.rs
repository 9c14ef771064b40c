//! `cargo xtask`: builds, runs, tests and packages Bailiwick.

mod bench;
mod build;
mod cargo;
mod debian;
mod display;
mod engine;
mod files;
mod import;
mod linux;
mod log;
mod paths;
mod play;
mod process;
mod screenshots;
mod testing;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, Parser};

use cargo::Profile;
use engine::Engine;
use process::Run;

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
    /// Report the mistakes in all scenes and assets, as the editor warns of them
    Check,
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
        #[command(flatten)]
        build: ReleaseBuild,
    },
    /// Measure the game beside an empty Godot project
    Bench {
        /// Measure only the scenes whose name contains this
        filter: Option<String>,
        /// Frames to time in each scene
        #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
        frames: u32,
        #[command(flatten)]
        build: ReleaseBuild,
    },
    /// Retake the pictures in docs/images
    Screenshots {
        /// Take only the pictures whose name contains this
        filter: Option<String>,
    },
    /// Write the Linux package into dist/
    Package(ReleaseBuild),
    /// Install the game on Linux, with a launcher and a desktop entry
    Install {
        /// Where to install, such as ~/.local
        #[arg(long, value_name = "DIR")]
        prefix: PathBuf,
        #[command(flatten)]
        build: ReleaseBuild,
    },
}

#[derive(Args)]
struct ReleaseBuild {
    /// Use the debug library in place of a release build: quick, but slow to play and tied to this checkout
    #[arg(long)]
    debug: bool,
}

impl ReleaseBuild {
    fn profile(&self) -> Profile {
        Profile::release_if(!self.debug)
    }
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
        Task::Check => return check(),
        Task::Build { release } => build::all(&Engine::find()?, Profile::release_if(release))?,
        Task::Test { part, filter } => testing::test(part, filter.as_deref())?,
        Task::Soak { filter, build } => testing::soak(filter.as_deref(), build.profile())?,
        Task::Bench {
            filter,
            frames,
            build,
        } => {
            return display::provide(|| bench::run(filter.as_deref(), frames, build.profile()));
        }
        Task::Screenshots { filter } => {
            return display::provide(|| screenshots::take(filter.as_deref()));
        }
        Task::Package(build) => println!("{}", linux::package(build.profile())?.display()),
        Task::Install { prefix, build } => linux::install(&prefix, build.profile())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn check() -> Result<ExitCode> {
    let mut cli = cargo::program("bailiwick-cli", "bailiwick-cli");
    cli.arg("check").finish().map(process::exit_code)
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
