//! Every authored area, by id.

use std::collections::BTreeMap;

use super::{AuthoredArea, MapFile, Remark};
use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::tileset::Behavior;

/// The authored areas of all map files.
#[derive(Clone, Debug, Default)]
pub struct AreaRegistry(BTreeMap<String, AuthoredArea>);

impl AreaRegistry {
    /// The area with an id.
    pub fn get(&self, id: &str) -> Option<&Area> {
        self.0.get(id).map(|authored| &authored.area)
    }

    /// The area with an id, or a message that lists the real ones.
    pub fn find(&self, id: &str) -> Result<&Area, String> {
        let ids = || Vec::from_iter(self.ids()).join(", ");
        self.get(id)
            .ok_or_else(|| format!("there is no area \"{id}\"; choose from {}", ids()))
    }

    /// Every id, in order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Adds a file's areas. An id may be used only once.
    pub fn add(&mut self, file: &MapFile) -> Result<(), Remark> {
        for area in &file.areas {
            if self.0.insert(area.id.clone(), area.clone()).is_some() {
                let cause = format!("another area already has the id `{}`", area.id);
                return Err(Remark::new(area.line, cause));
            }
        }
        Ok(())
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
