//! The artifact, whose pieces earn the fuller ending.

use crate::content::underworks::rules::{MAZES_A_STRATUM, STORY_MAZES};
use crate::underworks::View;

/// One to a stratum of the story.
pub const ARTIFACT_PIECES: usize = (STORY_MAZES / MAZES_A_STRATUM) as usize;

impl View<'_> {
    /// Whether every piece of the artifact has been found.
    pub fn has_artifact(self) -> bool {
        self.progress.pieces(self.rules()).len() == ARTIFACT_PIECES
    }
}
