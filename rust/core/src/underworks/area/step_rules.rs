//! The rule for one step. The walker, the bot and the proof of a maze all use this one.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::{Area, Hazard, MAX_GATES, MAX_LOCKS, Waterway};
use crate::content::underworks::tileset::Behavior;
use crate::event::Obstacle;
use crate::geometry::grid::{Direction, Tile};

/// The positions of an area's moving parts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mechanisms {
    /// How many more steps each gate stays open.
    pub gates: [u8; MAX_GATES],
    pub unlocked: [bool; MAX_LOCKS],
    pub sluice_open: bool,
}

impl Mechanisms {
    /// Counts a step that ended on `tile`: gates run down, and a plate there winds its gate up.
    pub fn count_step(&mut self, area: &Area, tile: Tile, gate_steps: u8) {
        self.gates = self.gates.map(|steps| steps.saturating_sub(1));
        if let Some(Hazard::Plate { gate }) = area.square(tile).hazard {
            // One more, because the step that releases the plate is not counted.
            self.gates[usize::from(gate)] = gate_steps + 1;
        }
    }

    /// What keeps a walker heading `direction` out of `tile`, if anything.
    fn obstacle(
        &self,
        area: &Area,
        tile: Tile,
        direction: Direction,
        tide: Tide,
    ) -> Option<Obstacle> {
        let square = area.square(tile);
        if square.terrain.behavior == Behavior::Wall {
            return Some(Obstacle::Wall);
        }
        match (square.hazard, square.water) {
            (Some(Hazard::OneWayDoor(allowed)), _) if allowed != direction => {
                Some(Obstacle::OneWayDoor)
            }
            (Some(Hazard::Gate { gate, outward }), _)
                if outward != direction && self.gates[usize::from(gate)] == 0 =>
            {
                Some(Obstacle::Gate)
            }
            (Some(Hazard::LockedDoor { lock }), _) if !self.unlocked[usize::from(lock)] => {
                Some(Obstacle::Lock(lock))
            }
            (_, Some(Waterway::Flood)) if !self.sluice_open => Some(Obstacle::Flood),
            (_, Some(Waterway::Current(flow))) if flow == direction.opposite() => {
                Some(Obstacle::Current)
            }
            (_, Some(Waterway::Tide(flow)))
                if tide == Tide::High && flow == direction.opposite() =>
            {
                Some(Obstacle::Tide)
            }
            _ => None,
        }
    }
}

/// The state of the tide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tide {
    Low,
    High,
}

/// A step that can be taken: one tile long, or more through doorways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub from: Tile,
    pub to: Tile,
    pub direction: Direction,
}

impl Stride {
    /// Each tile entered, in order, doorways included.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let next = move |tile: &Tile| (*tile != self.to).then(|| tile.step(self.direction));
        std::iter::successors(Some(self.from), next).skip(1)
    }
}

/// Where a step from `from` towards `direction` ends, or what stops it.
pub fn step(
    area: &Area,
    mechanisms: &Mechanisms,
    from: Tile,
    direction: Direction,
    tide: Tide,
) -> Result<Stride, Obstacle> {
    let mut to = from;
    loop {
        to = to.step(direction);
        if let Some(obstacle) = mechanisms.obstacle(area, to, direction, tide) {
            return Err(obstacle);
        }
        if area.behavior(to) == Behavior::Floor {
            return Ok(Stride {
                from,
                to,
                direction,
            });
        }
    }
}

/// The way that the water on `tile` carries whoever stands there.
pub fn sweep(area: &Area, tile: Tile, tide: Tide) -> Option<Direction> {
    match area.square(tile).water? {
        Waterway::Current(flow) => Some(flow),
        Waterway::Tide(flow) if tide == Tide::High => Some(flow),
        _ => None,
    }
}

/// Where someone who steps onto `tile` ends up: there, unless it is a whirlpool.
pub fn landing(area: &Area, tile: Tile) -> Tile {
    match area.square(tile).water {
        Some(Waterway::Whirlpool(twin)) => twin,
        _ => tile,
    }
}

/// The ways that someone standing on `tile` can try to go at low tide.
pub fn choices(area: &Area, tile: Tile) -> &'static [Direction] {
    const ALL: &[Direction; 4] = &Direction::ALL;
    match sweep(area, tile, Tide::Low) {
        Some(flow) => &ALL[flow as usize..=flow as usize],
        None => ALL,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::grid::Direction::*;
    use crate::underworks::area::test_maps::test_map;

    fn end(
        area: &Area,
        mechanisms: Mechanisms,
        x: i32,
        direction: Direction,
    ) -> Result<i32, Obstacle> {
        step(area, &mechanisms, Tile::new(x, 0), direction, Tide::Low).map(|stride| stride.to.x)
    }

    #[test]
    fn walls_and_the_edge_block_and_floors_do_not() {
        let area = test_map("@.#");
        assert_eq!(end(&area, Mechanisms::default(), 0, East), Ok(1));
        assert_eq!(
            end(&area, Mechanisms::default(), 1, East),
            Err(Obstacle::Wall)
        );
        assert_eq!(
            end(&area, Mechanisms::default(), 0, West),
            Err(Obstacle::Wall)
        );
    }

    #[test]
    fn a_doorway_carries_through_unless_it_backs_onto_a_wall() {
        let area = test_map("@DD.D#");
        let stride = step(
            &area,
            &Mechanisms::default(),
            Tile::new(0, 0),
            East,
            Tide::Low,
        )
        .unwrap();
        assert_eq!(Vec::from_iter(stride.tiles().map(|tile| tile.x)), [1, 2, 3]);
        assert_eq!(
            end(&area, Mechanisms::default(), 3, East),
            Err(Obstacle::Wall)
        );
    }

    #[test]
    fn a_one_way_door_blocks_the_wrong_direction() {
        let area = test_map("@>.");
        assert_eq!(end(&area, Mechanisms::default(), 0, East), Ok(2));
        assert_eq!(
            end(&area, Mechanisms::default(), 2, West),
            Err(Obstacle::OneWayDoor)
        );
    }

    #[test]
    fn a_gate_stays_open_ten_steps_after_release_and_always_opens_outward() {
        let area = test_map("_@G.");
        let mut mechanisms = Mechanisms::default();
        assert_eq!(end(&area, mechanisms, 1, East), Err(Obstacle::Gate));
        assert_eq!(end(&area, mechanisms, 3, West), Ok(1));
        mechanisms.count_step(&area, Tile::new(0, 0), 10);
        mechanisms.count_step(&area, Tile::new(1, 0), 10);
        for _ in 0..10 {
            assert_eq!(end(&area, mechanisms, 1, East), Ok(3));
            mechanisms.count_step(&area, Tile::new(1, 0), 10);
        }
        assert_eq!(end(&area, mechanisms, 1, East), Err(Obstacle::Gate));
    }

    #[test]
    fn a_flood_blocks_until_the_sluice_is_open() {
        let area = test_map("@F");
        let drained = Mechanisms {
            sluice_open: true,
            ..Mechanisms::default()
        };
        assert_eq!(
            end(&area, Mechanisms::default(), 0, East),
            Err(Obstacle::Flood)
        );
        assert_eq!(end(&area, drained, 0, East), Ok(1));
    }
}
