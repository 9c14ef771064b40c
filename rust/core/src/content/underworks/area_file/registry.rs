//! Every authored area, by id.

use std::collections::BTreeMap;

use super::{AuthoredArea, MapFile, Remark};
use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::tileset::Behavior;

/// The authored areas of all map files.
#[derive(Clone, Debug, Default)]
pub struct AreaRegistry {
    areas: BTreeMap<String, AuthoredArea>,
    files: BTreeMap<String, String>,
}

impl AreaRegistry {
    /// The area with an id.
    pub fn get(&self, id: &str) -> Option<&Area> {
        self.areas.get(id).map(|authored| &authored.area)
    }

    /// The area with an id, or a message that lists the real ones.
    pub fn find(&self, id: &str) -> Result<&Area, String> {
        let ids = || Vec::from_iter(self.ids()).join(", ");
        self.get(id)
            .ok_or_else(|| format!("there is no area \"{id}\"; choose from {}", ids()))
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.areas.keys().map(String::as_str)
    }

    /// Adds a file's areas. An id may be used only once.
    pub fn add(&mut self, file: &MapFile) -> Result<(), Remark> {
        for area in &file.areas {
            if self.areas.insert(area.id.clone(), area.clone()).is_some() {
                let cause = format!("another area already has the id `{}`", area.id);
                return Err(Remark::new(area.line, cause));
            }
        }
        Ok(())
    }

    /// Adds the areas of one of the game's own files.
    pub(crate) fn add_from(&mut self, path: &str, file: &MapFile) -> Result<(), Remark> {
        let ids = file.areas.iter().map(|area| area.id.clone());
        self.files.extend(ids.map(|id| (id, path.to_owned())));
        self.add(file)
    }

    /// The path of the file that holds an area.
    pub(crate) fn file_of(&self, id: &str) -> &str {
        self.files.get(id).map_or("", String::as_str)
    }

    /// Follows a file's stairs and teleports into the registered areas, or else into `others`.
    /// One that ends in a wall is an error, and one to an unknown area adds a warning.
    pub fn check_links(&self, file: &mut MapFile, others: &Self) -> Result<(), Remark> {
        for (line, to) in file.areas.iter().flat_map(|area| &area.links) {
            let AreaId::Authored(id) = &to.area else {
                continue;
            };
            match (self.get(id).or(others.get(id)), to.tile) {
                (None, _) => {
                    let cause = format!("unknown area `{id}`: this leads nowhere");
                    file.warnings.push(Remark::new(*line, cause));
                }
                (Some(area), Some(tile)) if area.behavior(tile) != Behavior::Floor => {
                    let cause = format!("x {}, y {} of `{id}` is not a floor tile", tile.x, tile.y);
                    return Err(Remark::new(*line, cause));
                }
                _ => {}
            }
        }
        file.warnings.sort_by_key(|warning| warning.line);
        Ok(())
    }
}
