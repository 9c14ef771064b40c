//! Puts the stairs to a cistern into a maze that is otherwise finished, so that nothing else moves.

use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::placements::{Destination, Object, ObjectKind, ObjectState};
use crate::content::underworks::spawn_tables::{SpawnTables, is_plain};
use crate::content::underworks::tileset::{Behavior, Look};
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::random::Stream;

/// The stairs are in one of this many places, which are those nearest to the exit.
const CHOICES: usize = 2;

/// Adds the stairs to maze `number`, if it has a cistern below.
pub(crate) fn add_stairs(tables: &SpawnTables, area: &mut Area, seed: u32, number: u32) {
    let Some(id) = tables.cistern_below(number) else {
        return;
    };
    let mut places = best_places(area);
    places.truncate(CHOICES);
    let Some(&place) = Stream::new(seed, number.into(), "cistern").pick(&places) else {
        return;
    };
    // Whoever comes up again arrives in the nook that has the stairs.
    if !area.nooks.contains(&place) {
        area.nooks.push(place);
    }
    area.fixtures.objects.push(Object {
        id: "cistern".to_owned(),
        tile: place.tile,
        state: ObjectState::Active,
        kind: ObjectKind::Stairs(Destination {
            area: AreaId::Authored(id.to_owned()),
            tile: None,
            facing: None,
        }),
    });
}

/// The spare dead ends, or failing those the corners of rooms, or any floor: stairs block nobody.
fn best_places(area: &Area) -> Vec<Pose> {
    let is_free = |tile: Tile| {
        is_plain(area, tile)
            && area.square(tile).terrain.look == Look::Floor
            && area.ends().chain(area.sluice).all(|it| it.tile != tile)
            && area.pickups.iter().all(|it| it.tile != tile)
            && (area.fixtures.zones.iter()).all(|it| !it.tiles().contains(&tile))
    };
    let is_open = |tile: Tile| area.behavior(tile) == Behavior::Floor;
    let is_corner = |tile: Tile| {
        Direction::ALL.into_iter().any(|way| {
            let (ahead, beside) = (tile.step(way), tile.step(way.right()));
            let behind = [way.opposite(), way.left()].map(|it| area.behavior(tile.step(it)));
            [ahead, beside, beside.step(way)].into_iter().all(is_open)
                && behind == [Behavior::Wall; 2]
        })
    };
    // Doors are not passed, since what lies behind one may need a key.
    let from_entry = (area.squares).distances(area.spawn.tile, |tile, _| is_open(tile));
    let in_the_open = (area.squares.tiles()).filter(|&it| from_entry[it].is_some() && is_free(it));
    let in_the_open = Vec::from_iter(in_the_open.map(|tile| area.facing_out(tile)));
    let nooks = Vec::from_iter(area.nooks.iter().copied().filter(|it| is_free(it.tile)));
    let corners = Vec::from_iter(in_the_open.iter().copied().filter(|it| is_corner(it.tile)));
    let mut kinds = [nooks, corners, in_the_open].into_iter();
    let mut places = kinds.find(|it| !it.is_empty()).unwrap_or_default();
    let exit = area.exit.unwrap_or(area.spawn).tile;
    let from_exit = (area.squares).distances(exit, |it, _| area.behavior(it) != Behavior::Wall);
    places.sort_by_key(|it| from_exit[it.tile].unwrap_or(u32::MAX));
    places
}
