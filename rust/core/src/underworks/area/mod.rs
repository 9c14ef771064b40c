//! What holds for every area, generated or authored: steps, sight and what is used up for good.

pub mod editing;
mod one_time_flags;
pub mod sight;
pub mod step_rules;
#[cfg(test)]
pub(crate) mod test_maps;

use super::state::Progress;
use super::{cistern, maze};
#[doc(hidden)]
pub use crate::compat::underworks::area::*;
use crate::content::Content;
use crate::content::underworks::area as model;

/// Makes or looks up an area, or says why there is none.
pub(crate) fn load(
    content: &Content,
    seed: u32,
    progress: &Progress,
    id: &model::AreaId,
) -> Result<model::Area, String> {
    let (rules, data) = (&content.underworks.rules, &content.underworks.almanac);
    match id {
        model::AreaId::Maze(number) => {
            let mut maze =
                maze::generate(rules, seed, *number).map_err(|error| error.to_string())?;
            (data.haunts).furnish(&mut maze.area, seed, *number, progress.is_spent(*number));
            cistern::add_stairs(&data.haunts, &mut maze.area, seed, *number);
            Ok(maze.area)
        }
        model::AreaId::Authored(id) => data.areas.find(id).cloned(),
    }
}
