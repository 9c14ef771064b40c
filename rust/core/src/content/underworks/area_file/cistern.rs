//! Basins, and the `interactiveObjects` that belong to a cistern.

use super::fields::{Field, Fields};
use super::{Draft, Remark, layout};
use crate::content::underworks::area::Area;
use crate::content::underworks::cistern::{
    Bed, Cistern, Hollow, MAX_CRATES, Part, PartKind, WaterLevel,
};
use crate::content::underworks::placements::ObjectKind;
use crate::content::underworks::tileset::{Behavior, Look};
use crate::geometry::grid::{Direction, Grid, Pose, Tile};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PartType {
    Wheel,
    Drain,
    Crate,
    Plate,
    Gate,
    Water,
}

const LEVELS: [(&str, WaterLevel); 2] = [("high", WaterLevel::High), ("low", WaterLevel::Low)];

impl Draft<'_> {
    pub(super) fn read_part(
        &mut self,
        kind: PartType,
        id: String,
        fields: &Fields,
    ) -> Result<(), Remark> {
        let tile = layout::tile(fields, &self.area.squares)?;
        let read = |data: &Fields| {
            let given = match kind {
                PartType::Wheel | PartType::Drain | PartType::Gate => data.get("direction"),
                _ => None,
            };
            let facing = given.map(layout::direction).transpose()?;
            let kind = match kind {
                PartType::Wheel => PartKind::Wheel,
                PartType::Drain => PartKind::Drain,
                PartType::Crate => PartKind::Crate,
                PartType::Gate => PartKind::Gate { outward: facing },
                PartType::Water => PartKind::Water(data.need("level")?.choice(&LEVELS)?),
                PartType::Plate => PartKind::Plate {
                    opens: (data.list("opens")?.iter().map(Field::text))
                        .collect::<Result<_, _>>()?,
                },
            };
            Ok((facing, kind))
        };
        let (facing, kind) = match fields.get("data") {
            Some(data) => data.map(read)?,
            None => read(&Fields::none(fields.whole))?,
        };
        let facing = facing.unwrap_or_else(|| usual_facing(&self.area, tile, &kind));
        let pose = Pose::new(tile, facing);
        (self.parts).push((fields.whole.node.line, Part { id, pose, kind }));
        Ok(())
    }

    /// Puts the basins and the parts together, once everything else has been read.
    pub(super) fn finish_cistern(&mut self, fields: &Fields) -> Result<(), Remark> {
        let (area, grid) = (&self.area, fields.need("grid")?);
        let mut hollows = Grid::from_fn(area.squares.width(), area.squares.height(), |_| None);
        for tile in area.squares.tiles() {
            let level = WaterLevel::High;
            let bed = bed_at(area, tile).map_err(|cause| grid.error(at(tile, cause)))?;
            hollows[tile] = bed.map(|bed| Hollow { bed, level });
        }
        let mut cistern = Cistern {
            hollows,
            parts: Vec::new(),
        };
        if cistern.hollows().next().is_none() && self.parts.is_empty() {
            return Ok(());
        }
        for (line, part) in &self.parts {
            if let Some(cause) = misplacement(area, &cistern, part) {
                return Err(Remark::new(*line, format!("`{}` {cause}", part.id)));
            }
            if let PartKind::Water(level) = part.kind {
                for tile in basin_of(&cistern, part.pose.tile) {
                    cistern.hollows[tile] = cistern.hollow(tile).map(|it| Hollow { level, ..it });
                }
            }
            cistern.parts.push(part.clone());
        }
        for (line, part) in &self.parts {
            if let Some(cause) = loose_wire(&cistern, part) {
                (fields.whole.warnings.borrow_mut()).push(Remark::new(*line, cause));
            }
        }
        if let Some((tile, cause)) = sunken_fault(area, &cistern) {
            return Err(grid.error(at(tile, &cause)));
        }
        self.area.cistern = Some(cistern);
        Ok(())
    }
}

fn at(Tile { x, y }: Tile, cause: &str) -> String {
    format!("x {x}, y {y}: {cause}")
}

fn look(area: &Area, tile: Tile) -> Look {
    area.square(tile).terrain.look
}

fn is_walkway(area: &Area, tile: Tile) -> bool {
    area.behavior(tile) == Behavior::Floor && !look(area, tile).is_sunken()
}

/// A wheel looks out over the water, a drain is set in a wall, and a gate lies across its walkway.
fn usual_facing(area: &Area, tile: Tile, kind: &PartKind) -> Direction {
    let rank = |way: &Direction| match look(area, tile.step(*way)) {
        _ if matches!(kind, PartKind::Gate { .. }) => u8::from(!is_walkway(area, tile.step(*way))),
        Look::Wall => 1,
        Look::BasinSteps | Look::Culvert => 3,
        look if look.is_sunken() && *kind == PartKind::Wheel => 0,
        _ => 2,
    };
    (Direction::ALL.into_iter().min_by_key(rank)).unwrap_or_default()
}

fn bed_at(area: &Area, tile: Tile) -> Result<Option<Bed>, &'static str> {
    let rises = |way: &Direction| {
        let foot = look(area, tile.step(way.opposite()));
        is_walkway(area, tile.step(*way))
            && foot.is_sunken()
            && !matches!(foot, Look::BasinSteps | Look::Weir)
    };
    Ok(Some(match look(area, tile) {
        look if !look.is_sunken() => return Ok(None),
        _ if area.behavior(tile) != Behavior::Floor => {
            return Err("a basin's tile must have the behavior `floor`");
        }
        Look::BasinSteps => match Vec::from_iter(Direction::ALL.into_iter().filter(rises))[..] {
            [up] => Bed::Steps(up),
            [] => return Err("these steps need a walkway at one end and a basin at the other"),
            _ => return Err("these steps could rise two ways; wall one of their sides"),
        },
        Look::Culvert => Bed::Culvert,
        Look::Weir => Bed::Weir,
        look => look.current().map_or(Bed::Floor, Bed::Current),
    }))
}

/// The sunken tiles that are joined to one, and so share its water.
fn basin_of(cistern: &Cistern, tile: Tile) -> Vec<Tile> {
    let steps = cistern.hollows.distances(tile, |_, it| it.is_some());
    Vec::from_iter(steps.iter().filter_map(|(tile, it)| it.map(|_| tile)))
}

/// Why a part cannot join those that `cistern` has so far.
fn misplacement(area: &Area, cistern: &Cistern, part: &Part) -> Option<String> {
    let tile = part.pose.tile;
    let bed = cistern.hollow(tile).map(|it| it.bed);
    let alike = || cistern.parts.iter().filter(|it| it.kind == part.kind);
    let may_share = |other: &Part| {
        matches!(
            (&part.kind, &other.kind),
            (PartKind::Crate, PartKind::Plate { .. }) | (PartKind::Plate { .. }, PartKind::Crate)
        )
    };
    let rival = (cistern.parts.iter()).find(|it| it.pose.tile == tile && !may_share(it));
    let object = area.fixtures.object_at(tile).map(|it| &it.id);
    if let Some(other) = rival.map(|it| &it.id).or(object) {
        return Some(format!("is on the same tile as `{other}`"));
    }
    let cause = match (&part.kind, bed) {
        (PartKind::Wheel | PartKind::Gate { .. }, _) if !is_walkway(area, tile) => {
            "must be on a walkway"
        }
        (PartKind::Drain, _) if alike().count() > 0 => "is a second main drain",
        (PartKind::Drain, _) if !is_walkway(area, tile) && bed != Some(Bed::Floor) => {
            "must be on a walkway or on a basin's floor"
        }
        (PartKind::Crate, _) if alike().count() == MAX_CRATES => {
            return Some(format!("is one more than the limit of {MAX_CRATES} crates"));
        }
        (PartKind::Crate | PartKind::Plate { .. }, Some(Bed::Floor | Bed::Current(_))) => {
            return None;
        }
        (PartKind::Crate | PartKind::Plate { .. }, _) => "must be on a basin's floor",
        (PartKind::Water(_), None) => "must be in a basin",
        (PartKind::Water(_), Some(_)) => {
            let basin = basin_of(cistern, tile);
            let mut waters = (cistern.parts.iter()).filter(|it| basin.contains(&it.pose.tile));
            let other = waters.find(|it| matches!(it.kind, PartKind::Water(_)))?;
            return Some(format!("is in the same basin as `{}`", other.id));
        }
        _ => return None,
    };
    Some(cause.to_owned())
}

fn loose_wire(cistern: &Cistern, part: &Part) -> Option<String> {
    match &part.kind {
        PartKind::Gate { .. } if !cistern.parts.iter().any(|it| it.opens(part)) => {
            Some(format!("no plate opens the gate `{}`", part.id))
        }
        PartKind::Plate { opens } => {
            let is_unknown = |id: &&String| !cistern.gates().any(|gate| gate.id == **id);
            (opens.iter().find(is_unknown)).map(|id| format!("unknown gate `{id}` is left out"))
        }
        _ => None,
    }
}

/// What is in a basin and cannot be.
fn sunken_fault(area: &Area, cistern: &Cistern) -> Option<(Tile, String)> {
    let fault = |tile: Tile, bed: Bed| {
        let object = area.fixtures.object_at(tile);
        let floats = |it: &&_| !matches!(it, ObjectKind::Chest { .. }) || bed != Bed::Floor;
        let zones = &area.fixtures.zones;
        let intruder = (object.filter(|it| floats(&&it.kind)).map(|it| &it.id))
            .or(zones.iter().find(|it| it.tile == tile).map(|it| &it.id));
        match intruder {
            Some(id) => Some(format!(
                "`{id}` cannot be in a basin; only a chest can, on its plain floor"
            )),
            None if tile == area.spawn.tile => Some("the player spawn is in a basin".to_owned()),
            None => runs_in_a_circle(cistern, tile)
                .then(|| "this current runs in a circle, so a crate would never rest".to_owned()),
        }
    };
    (cistern.hollows()).find_map(|(tile, hollow)| Some((tile, fault(tile, hollow.bed)?)))
}

fn runs_in_a_circle(cistern: &Cistern, start: Tile) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    let mut course = std::iter::successors(Some(start), |&tile| cistern.downstream(tile));
    course.any(|tile| !seen.insert(tile))
}
