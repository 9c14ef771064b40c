//! The game's flags, which follow Godot's own `--` or, in a browser, come from the link.

mod autoplay;
mod keys;
mod monkey;
mod screenshot;
#[cfg(all(unix, not(target_family = "wasm")))]
mod termination;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bailiwick_core::event::Milestone;
use bailiwick_core::game::Game;
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::save::{self, Session, Slot, SlotId, SlotStatus};
use bailiwick_core::{bot, parse};
use clap::Parser;
use godot::classes::Os;
use godot::prelude::*;

use crate::game_manager::GameManager;
use crate::{browser, controls, data};
use autoplay::Autoplayer;
pub use autoplay::print_milestone;
use monkey::Monkey;
use screenshot::Photographer;

/// Bail out a swamp by the gallon.
#[derive(Debug, Default, Parser)]
#[command(name = "bailiwick", version, no_binary_name = true)]
pub struct Flags {
    /// Where saves and settings live
    #[arg(long, value_name = "DIR")]
    save_dir: Option<PathBuf>,
    /// The seed of a new game
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// Skip the title and go to surface, pool:ID, cave:ID, cave_full:ID, maze:N, area:ID or fight:ID, with saving off
    #[arg(long, value_name = "PLACE", conflicts_with = "load")]
    start: Option<String>,
    /// With --start or --load: wind the clock on to this time, where 0 is midnight and 0.5 noon
    #[arg(long, value_name = "0..1")]
    time_of_day: Option<f32>,
    /// With --start or --load: drain each pool to this percentage at least
    #[arg(long, value_name = "0..100", value_parser = clap::value_parser!(u8).range(..=100))]
    drained: Option<u8>,
    /// Continue from this save, which is never written to
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Let a bot play until it reaches this milestone
    #[arg(long, value_name = "MILESTONE")]
    autoplay: Option<String>,
    /// How the bot plays; the names are those of `bailiwick-cli balance`
    #[arg(long, value_name = "NAME", requires = "autoplay")]
    strategy: Option<bot::Strategy>,
    /// Press random keys everywhere for this much game time, and exit 1 if the game sticks or leaks
    #[arg(long, value_name = "SECONDS", requires = "save_dir")]
    #[arg(conflicts_with_all = ["start", "load", "autoplay", "screenshot"])]
    monkey: Option<u32>,
    /// Save the settled screen as a PNG, after --autoplay if that is given, and exit
    #[arg(long, value_name = "FILE")]
    screenshot: Option<PathBuf>,
}

impl Flags {
    fn given() -> Result<Self, clap::Error> {
        if browser::IS_HERE {
            return Self::try_parse_from(browser::link_flags());
        }
        let arguments = Os::singleton().get_cmdline_user_args();
        Self::try_parse_from(arguments.as_slice().iter().map(GString::to_string))
    }

    /// The flags of this run.
    pub fn current() -> Self {
        Self::given().unwrap_or_default()
    }

    /// Whether the game plays or ends by itself.
    pub fn runs_itself(&self) -> bool {
        self.autoplay.is_some() || self.monkey.is_some() || self.screenshot.is_some()
    }

    /// Whether nobody is at the keyboard.
    pub fn is_unattended(&self) -> bool {
        self.runs_itself() || !controls::has_display()
    }

    /// The folder of `--save-dir`.
    pub fn given_save_dir(&self) -> Option<PathBuf> {
        self.save_dir.as_deref().map(from_callers_folder)
    }
}

/// Where saves and settings live unless `--save-dir` is given. In a browser it starts their names.
pub fn user_folder() -> PathBuf {
    if browser::IS_HERE {
        "bailiwick".into()
    } else {
        data::real_path("user://")
    }
}

/// A seed for a player who gives none. It is the only use of the wall clock.
pub fn fresh_seed() -> String {
    let now = SystemTime::now()
        .duration_since(SystemTime::UNIX_EPOCH)
        .unwrap_or_default();
    (now.as_millis() % 1_000_000).to_string()
}

/// Godot moves to the project's folder, so the launcher passes on where the user was.
fn from_callers_folder(path: &Path) -> PathBuf {
    let folder = ["BAILIWICK_CWD", "PWD"].iter().find_map(std::env::var_os);
    PathBuf::from(folder.unwrap_or_default()).join(path)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if the terminal has gone.
pub fn complain(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Ends the run with an exit code.
fn exit(node: &Node, code: i32) {
    crate::audio::hush(&mut node.get_tree());
    // In a browser the engine cannot shut down without logging errors.
    if browser::IS_HERE {
        // Every node hears of a pause at once, and the caller is borrowed.
        node.get_tree().call_deferred("set_pause", vslice![true]);
        return browser::show_end(code);
    }
    node.get_tree().quit_ex().exit_code(code).done();
}

/// Acts on the flags. A failure ends an unattended run, and is shown on the title otherwise.
pub fn apply_flags(manager: &mut GameManager) {
    manager.save_dir = user_folder().join("saves");
    #[cfg(all(unix, not(target_family = "wasm")))]
    manager
        .base_mut()
        .add_child(&termination::Termination::new_alloc());
    if browser::IS_HERE {
        manager
            .base_mut()
            .add_child(&browser::BrowserTab::new_alloc());
    }
    let flags = match Flags::given() {
        Ok(flags) => flags,
        Err(usage) => {
            let _ = usage.print();
            return exit(&manager.base(), usage.use_stderr().into());
        }
    };
    if let Some(folder) = flags.given_save_dir() {
        manager.save_dir = folder;
    }
    if let Err(cause) = manager
        .trouble
        .clone()
        .map_or_else(|| begin(manager, &flags), Err)
    {
        complain(format!("error: {cause}"));
        manager.trouble = Some(cause);
        if flags.is_unattended() {
            exit(&manager.base(), 1);
        }
    }
}

fn begin(manager: &mut GameManager, flags: &Flags) -> Result<(), String> {
    let picture = flags.screenshot.as_deref().map(from_callers_folder);
    if picture.is_some() && !controls::has_display() {
        return Err(
            "--screenshot needs a display, so it cannot be used with --headless".to_owned(),
        );
    }
    let game = requested_game(flags)?;
    let goal = flags
        .autoplay
        .as_ref()
        .zip(game.as_ref())
        .map(|(name, game)| Milestone::parse(name, game.content()))
        .transpose()?;
    if let Some(game) = game {
        // An unattended game never goes among a player's own saves.
        let wants_slot =
            flags.start.is_none() && (!flags.is_unattended() || flags.save_dir.is_some());
        let slot = wants_slot.then(|| empty_slot(manager, &game)).flatten();
        if wants_slot && slot.is_none() {
            manager.tell(Phrase::new("notice.no_empty_slot"));
        }
        manager.play(Session::replacing(game, slot));
    }
    if let Some(seconds) = flags.monkey {
        let seed = flags.seed.as_deref().unwrap_or(bot::SEED);
        manager.base_mut().add_child(&Monkey::new(seconds, seed));
    }
    match (goal, picture) {
        (Some(goal), picture) => {
            let strategy = flags.strategy.unwrap_or(bot::Strategy::towards(&goal));
            let autoplayer = Autoplayer::new(goal, strategy, picture);
            manager.base_mut().add_child(&autoplayer);
        }
        (None, Some(picture)) => manager.base_mut().add_child(&Photographer::new(picture)),
        (None, None) => {}
    }
    Ok(())
}

fn requested_game(flags: &Flags) -> Result<Option<Game>, String> {
    let skips_title = flags.load.is_some() || flags.start.is_some() || flags.autoplay.is_some();
    let Some(content) = data::content().filter(|_| skips_title) else {
        return Ok(None);
    };
    let mut game = match &flags.load {
        Some(file) => {
            let blame = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
            let bytes = parse::file(from_callers_folder(file)).map_err(|error| blame(&error))?;
            save::from_bytes(&content, &bytes).map_err(|error| blame(&error))?
        }
        None => Game::new(content, flags.seed.as_deref().unwrap_or(bot::SEED)),
    };
    if let Some(place) = &flags.start {
        game = game.started_at(place)?;
    }
    for (index, pool) in game.content().clone().pools.iter().enumerate() {
        let due = (pool.gallons.0 * u64::from(flags.drained.unwrap_or(0))).div_ceil(100);
        let more = due.saturating_sub(game.pools().state(index).drained.0);
        if more > 0 {
            _ = game
                .apply(ScriptCommand::DrainPool(index, bailiwick_core::units::Water(more)).into());
        }
    }
    match flags.time_of_day {
        Some(time @ 0.0..=1.0) => {
            _ = game.apply(ScriptCommand::SkipTicks(game.clock().ticks_until(time)).into());
        }
        Some(time) => return Err(format!("--time-of-day must be from 0 to 1, not {time}")),
        None => {}
    }
    Ok(Some(game))
}

fn empty_slot(manager: &GameManager, game: &Game) -> Option<Slot> {
    let store = manager.store();
    let mut empty = SlotId::ALL
        .into_iter()
        .filter(|&id| matches!(store.look(id, game.content()), SlotStatus::Empty));
    empty.find_map(|id| store.open(id, game.content()).ok())
}
