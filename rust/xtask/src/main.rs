//! `cargo xtask`: builds, runs, tests and packages Bailiwick.

mod animation;
mod archive;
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
mod notices;
mod official;
mod paths;
mod platform;
mod play;
mod process;
mod screenshots;
mod template;
mod testing;
mod toolchain;
mod web;
mod windows;
mod zipped;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, Parser};

use cargo::Profile;
use engine::Engine;
use platform::Platform;
use process::Run;

/// Builds, runs, tests and packages Bailiwick.
#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "$GODOT names the engine to use, $GUT_DIR a copy of GUT's addons/gut.\n\
        $BAILIWICK_DOWNLOADS is a mirror of Godot's release, or `debian` for Debian's packages alone."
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
        /// Build for the web and serve it on loopback; flags then go in the link
        #[arg(long, conflicts_with_all = ["headless", "game_flags"])]
        web: bool,
        /// The port to serve on. A browser keeps separate saves for each
        #[arg(long, default_value_t = 8060, requires = "web")]
        port: u16,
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
        /// Instead, test the web package in Chromium: all its tests, or those whose name contains NAME
        #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
        #[arg(conflicts_with_all = ["part", "windows"])]
        web: Option<String>,
        /// Instead, test the Windows package, under Wine on any other system
        #[arg(long, conflicts_with = "part")]
        windows: bool,
    },
    /// Run the playthroughs that are too long for `test`
    Soak {
        /// Run only the playthroughs whose name contains this
        filter: Option<String>,
        /// Instead, play the packaged playthroughs in the Windows package
        #[arg(long, conflicts_with = "debug")]
        windows: bool,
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
        /// Instead, time the web package in Chromium
        #[arg(long, conflicts_with_all = ["filter", "debug"])]
        web: bool,
        #[command(flatten)]
        build: ReleaseBuild,
    },
    /// Measure the loudness and peaks of what the game plays
    Mix,
    /// Retake the pictures in docs/images
    Screenshots {
        /// Take only the pictures whose name contains this
        filter: Option<String>,
    },
    /// Write a package into dist/
    Package {
        /// What it is for
        #[arg(long, value_enum, default_value_t = Platform::Linux)]
        target: Platform,
        #[command(flatten)]
        build: ReleaseBuild,
    },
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
            web: true, port, ..
        } => web::play(port)?,
        Task::Play {
            headless,
            release,
            game_flags,
            ..
        } => {
            return play::game(headless, Profile::release_if(release), &game_flags);
        }
        Task::Editor => return play::editor(),
        Task::Check => return check(),
        Task::Build { release } => build::all(&Engine::find()?, Profile::release_if(release))?,
        Task::Test {
            web: Some(filter), ..
        } => testing::web::run(&filter)?,
        Task::Test { windows: true, .. } => testing::windows::test()?,
        Task::Test { part, filter, .. } => testing::test(part, filter.as_deref())?,
        Task::Soak {
            filter,
            windows: true,
            ..
        } => testing::windows::soak(filter.as_deref())?,
        Task::Soak { filter, build, .. } => testing::soak(filter.as_deref(), build.profile())?,
        Task::Bench {
            web: true, frames, ..
        } => testing::web::bench(frames)?,
        Task::Bench {
            filter,
            frames,
            build,
            ..
        } => {
            return display::provide(|| bench::run(filter.as_deref(), frames, build.profile()));
        }
        Task::Mix => bench::mix::run()?,
        Task::Screenshots { filter } => {
            return display::provide(|| screenshots::take(filter.as_deref()));
        }
        Task::Package { target, build } => println!("{}", package(target, &build)?.display()),
        Task::Install { prefix, build } => linux::install(&prefix, build.profile())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn package(target: Platform, build: &ReleaseBuild) -> Result<PathBuf> {
    ensure!(
        target == Platform::Linux || !build.debug,
        "--debug is for the Linux package only"
    );
    match target {
        Platform::Linux => linux::package(build.profile()),
        Platform::Windows => windows::package(),
        Platform::Web => web::package(),
    }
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
