//! Finds rules from which no maze can be built.

use crate::content::ContentError;
use crate::content::underworks::data::RULES;
use crate::content::underworks::rules::{Rules, STORY_MAZES};
use crate::underworks::maze;

/// Tries a maze of each number up to the first of every endless twist, and names one that fails.
pub(crate) fn unbuildable_maze(rules: &Rules) -> Option<ContentError> {
    let error = (1..=STORY_MAZES + 4).find_map(|number| maze::generate(rules, 0, number).err())?;
    Some(ContentError::new(RULES, "", error.to_string()))
}
