//! Walks the authored areas, to find what cannot be reached, entered or left.
//!
//! Every door is taken to open, and every event to run. A cistern is also proved.

use std::collections::{BTreeSet, HashSet};

use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::placements::{Destination, EventAction, Object, ObjectKind};
use crate::content::{Content, ContentError};
use crate::geometry::grid::{Direction, Tile};
use crate::underworks::area::step_rules::{Mechanisms, Tide, step};
use crate::underworks::cistern::Tank;
use crate::underworks::cistern::proof::prove;

/// Everything that is wrong with the areas' maps, and yet lets the game load.
pub fn areas(content: &Content) -> Vec<ContentError> {
    let data = &content.underworks.almanac;
    let mut walk = Walk {
        content,
        reached: HashSet::new(),
        entered: BTreeSet::new(),
        left: BTreeSet::new(),
    };
    let all = || (data.areas.ids()).filter_map(|id| Some((id, data.areas.get(id)?)));
    for (id, area) in all().filter(|(id, _)| data.haunts.maze_above(id).is_some()) {
        walk.spread(id, area.spawn.tile);
    }
    let entered = walk.entered.clone();
    let mut faults = data.warnings.clone();
    for (id, area) in all() {
        let mut blame = |Tile { x, y }, cause: &str| {
            let cause = format!("area `{id}`, x {x}, y {y}: {cause}");
            faults.push(ContentError::new(data.areas.file_of(id), "", cause));
        };
        if !entered.contains(id) {
            let cause = "there is no way in; name it under `strata` in \
                         assets/underworks/haunts.json, or lead stairs to it";
            blame(area.spawn.tile, cause);
            walk.spread(id, area.spawn.tile);
        }
        if !walk.left.contains(id) {
            blame(
                area.spawn.tile,
                "there is no exit in reach from here; add stairs",
            );
        }
        let is_reached = |tile: &Tile| walk.reached.contains(&(id, *tile));
        let objects = (area.fixtures.objects.iter()).map(|it| (&it.id, it.tile));
        let zones = (area.fixtures.zones.iter()).map(|it| (&it.id, it.tile));
        for (name, tile) in objects.chain(zones) {
            if !is_reached(&tile) && !tile.neighbours().iter().any(is_reached) {
                blame(tile, &format!("`{name}` is walled in"));
            }
        }
        if let Some(Err((tile, cause))) = Tank::of(area).map(prove) {
            blame(tile, &cause);
        }
    }
    faults
}

struct Walk<'a> {
    content: &'a Content,
    reached: HashSet<(&'a str, Tile)>,
    entered: BTreeSet<&'a str>,
    /// The areas from which some way leads to another.
    left: BTreeSet<&'a str>,
}

impl<'a> Walk<'a> {
    fn spread(&mut self, id: &'a str, from: Tile) {
        let registry = &self.content.underworks.almanac.areas;
        let mut frontier = vec![(id, from)];
        while let Some((id, tile)) = frontier.pop() {
            let Some(area) = registry.get(id).filter(|_| self.reached.insert((id, tile))) else {
                continue;
            };
            self.entered.insert(id);
            let strides = (Direction::ALL.into_iter())
                .filter_map(|way| step(area, &Mechanisms::default(), tile, way, Tide::Low).ok())
                .filter(|stride| {
                    !area
                        .fixtures
                        .object_at(stride.to)
                        .is_some_and(is_in_the_way)
                });
            frontier.extend(strides.map(|stride| (id, stride.to)));
            for to in ways_on(area, tile) {
                let there = match &to.area {
                    AreaId::Authored(there) => registry.get(there).map(|it| (there.as_str(), it)),
                    AreaId::Maze(_) => None,
                };
                if to.area != area.id && (there.is_some() || matches!(to.area, AreaId::Maze(_))) {
                    self.left.insert(id);
                }
                frontier.extend(there.map(|(id, it)| (id, to.tile.unwrap_or(arrival(it, area)))));
            }
        }
    }
}

fn is_in_the_way(object: &Object) -> bool {
    !matches!(
        object.kind,
        ObjectKind::Door { .. } | ObjectKind::Item(_) | ObjectKind::Stairs(_)
    )
}

/// The stairs that lead back, or else the spawn.
fn arrival(area: &Area, from: &Area) -> Tile {
    let leads_back =
        |it: &&Object| matches!(&it.kind, ObjectKind::Stairs(to) if to.area == from.id);
    (area.fixtures.objects.iter().find(leads_back)).map_or(area.spawn.tile, |stairs| stairs.tile)
}

/// Where the stairs and the teleports on a tile lead.
fn ways_on(area: &Area, tile: Tile) -> impl Iterator<Item = &Destination> {
    let stairs = area.fixtures.object_at(tile).and_then(|it| match &it.kind {
        ObjectKind::Stairs(to) => Some(to),
        _ => None,
    });
    let around = (area.fixtures.event_areas.iter()).filter(move |it| it.contains(tile));
    let actions = around.flat_map(|it| &it.events).flat_map(|it| &it.actions);
    stairs
        .into_iter()
        .chain(actions.filter_map(|action| match action {
            EventAction::Teleport(to) => Some(to),
            _ => None,
        }))
}
