//! Bailiwick from a terminal. Exits 0 on success, and 1 with the cause on standard error.

// These macros panic when the reader has gone.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod balance;
mod check;
mod map;
mod maze;
mod plot;
mod saves;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, Result};
use bailiwick_core::content::{Content, Files};
use clap::Parser;

/// Saves, codes and balance of Bailiwick
#[derive(Parser)]
#[command(version)]
enum Command {
    #[command(flatten)]
    Saves(saves::SaveCommand),
    /// Play a whole game with a bot, and report its pacing
    Balance(balance::Balance),
    Maze(maze::MazeCommand),
    /// Check a YAML file of authored areas, and print them as JSON
    Map(map::Map),
    /// Find the mistakes in all scenes and assets, as the editor warns of them
    Check,
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse() {
        Ok(command) => match run(command) {
            Err(error) if !reader_stopped(&error) => Err(format!("error: {error:#}")),
            _ => Ok(()),
        },
        Err(usage) if usage.use_stderr() => Err(usage.to_string()),
        Err(help) => help.exit(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            complain(cause.trim_end());
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<()> {
    let folder = std::env::current_dir().ok();
    let checkout = folder.and_then(|folder| Files::checkout_around(&folder));
    let files = checkout.clone().unwrap_or_else(Files::built_in);
    let content = || Content::load(&files).map(Arc::new);
    let output = match command {
        Command::Saves(command) => command.run(&content()?)?,
        Command::Balance(command) => command.run(&content()?)?,
        Command::Map(command) => command.run(&*content()?)?,
        Command::Check => check::run(&checkout.context(
            "there is no checkout to check: neither this folder nor one above it has the game's assets/",
        )?)?,
        Command::Maze(command) => return command.run(&*content()?, &mut io::stdout().lock()),
    };
    Ok(io::stdout().write_all(output.as_bytes())?)
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn complain(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A reader such as `head` may stop early, and that is no failure.
fn reader_stopped(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
