//! `save`, `encode` and `decode`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use bailiwick_core::content::Content;
use bailiwick_core::game::Game;
use bailiwick_core::{parse, save};
use clap::{ArgGroup, Subcommand};

/// The commands that read saves and codes.
#[derive(Subcommand)]
pub enum SaveCommand {
    /// Check a save, bring it up to date and print it as JSON
    Save {
        /// The save file
        file: PathBuf,
    },
    /// Print a save as a code
    #[command(group(ArgGroup::new("kind").required(true)))]
    Encode {
        /// The code that holds the whole save
        #[arg(long, group = "kind")]
        full: bool,
        /// The one-line code that holds only progress
        #[arg(long, group = "kind")]
        short: bool,
        /// The save file
        file: PathBuf,
    },
    /// Check the code on standard input and print its save as JSON
    Decode,
}

impl SaveCommand {
    /// The text to print.
    pub fn run(self, content: &Arc<Content>) -> Result<String> {
        Ok(match self {
            Self::Save { file } => save::to_json(load(content, &file)?.state()),
            Self::Encode {
                file, short: true, ..
            } => save::code::encode_short(&load(content, &file)?) + "\n",
            Self::Encode { file, .. } => {
                save::code::encode_full(load(content, &file)?.state()) + "\n"
            }
            Self::Decode => {
                let pasted = parse::stream(io::stdin().lock())
                    .and_then(|bytes| parse::text(&bytes))
                    .context("standard input")?;
                save::to_json(save::code::decode(content, &pasted)?.state())
            }
        })
    }
}

fn load(content: &Arc<Content>, file: &Path) -> Result<Game> {
    let name = || file.display().to_string();
    let bytes = parse::file(file).with_context(name)?;
    save::from_bytes(content, &bytes).with_context(name)
}
