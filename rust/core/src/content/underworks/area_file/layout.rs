//! An area's tileset, grid and spawn.

use super::Remark;
use super::fields::{Field, Fields};
use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::tileset::{Behavior, Terrain, Tileset};
use crate::geometry::grid::{Direction, Grid, MAX_SIDE, Pose, Tile};

/// The bare area, and its rows padded to one width.
pub(crate) fn read(
    fields: &Fields,
    id: &str,
    lines: &[&str],
    tilesets: &[Tileset],
) -> Result<(Area, Vec<String>), Remark> {
    let tileset = tileset(
        fields
            .get("tileset")
            .map_or_else(|| fields.need("tilesetId"), Ok)?,
        tilesets,
    )?;
    let rows = rows(fields.need("grid")?, lines)?;
    let width = rows
        .iter()
        .map(|(_, row)| row.chars().count())
        .max()
        .unwrap_or(0);
    let mut terrain = Grid::from_fn(width as i32, rows.len() as i32, |_| Terrain::WALL);
    for ((line, row), y) in rows.iter().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            terrain[Tile::new(x, y)] = *tileset.tiles.get(&symbol).ok_or_else(|| {
                let (symbol, known) = (
                    symbol.escape_debug(),
                    String::from_iter(tileset.tiles.keys()),
                );
                let cause = format!("unknown tile `{symbol}` at x {x}, y {y}");
                Remark::new(*line, format!("{cause}; {} has `{known}`", tileset.id))
            })?;
        }
    }
    let spawn = fields.need("playerSpawn")?.map(|spawn| {
        let tile = tile(spawn, &terrain)?;
        if terrain[tile].behavior != Behavior::Floor {
            let what = if terrain[tile].behavior == Behavior::Door {
                "doorway"
            } else {
                "wall"
            };
            let cause = format!(
                "the player spawn at x {}, y {} is in a {what}",
                tile.x, tile.y
            );
            return Err(spawn.whole.error(cause));
        }
        let facing = spawn.get("direction").map(direction).transpose()?;
        Ok(Pose::new(tile, facing.unwrap_or_default()))
    })?;
    let area = Area::new(
        AreaId::Authored(id.to_owned()),
        &tileset.id,
        &terrain,
        spawn,
    );
    Ok((
        area,
        rows.iter()
            .map(|(_, row)| format!("{row:width$}"))
            .collect(),
    ))
}

/// The `x` and `y` of a mapping, which must be on the grid.
pub(crate) fn tile<T>(fields: &Fields, grid: &Grid<T>) -> Result<Tile, Remark> {
    let along = |key, length: i32| {
        let field = fields.need(key)?;
        let number = field
            .number(i32::MIN..=i32::MAX)
            .or_else(|_| field.number(0..=length - 1))?;
        if (0..length).contains(&number) {
            return Ok(number);
        }
        let (owner, last) = (fields.whole.key, length - 1);
        Err(field.error(format!(
            "{key} {number} in `{owner}` is outside the grid (0 to {last})"
        )))
    };
    Ok(Tile::new(
        along("x", grid.width())?,
        along("y", grid.height())?,
    ))
}

pub(crate) fn direction(field: Field) -> Result<Direction, Remark> {
    field.choice(&Direction::ALL.map(|direction| (direction.id(), direction)))
}

fn tileset<'t>(field: Field, tilesets: &'t [Tileset]) -> Result<&'t Tileset, Remark> {
    let name = field.text()?;
    tilesets
        .iter()
        .find(|tileset| tileset.answers_to(&name))
        .ok_or_else(|| {
            let ids: Vec<_> = tilesets.iter().map(|tileset| tileset.id.as_str()).collect();
            field.error(format!(
                "unknown tileset `{name}`; choose from {}",
                ids.join(", ")
            ))
        })
}

/// Each row with its line. A grid is a block of text or a list of rows.
fn rows<'a>(grid: Field<'a>, lines: &[&str]) -> Result<Vec<(usize, &'a str)>, Remark> {
    let mut rows = Vec::new();
    for part in grid.list()? {
        let Some(text) = part.node.value.text() else {
            return Err(part.error("a grid row must be text; quote it if it begins with `#`"));
        };
        // A block has a line for each row, and quoted text has them all on one.
        let start = part.node.line;
        let has = |line: usize, row| {
            lines
                .get(line.wrapping_sub(1))
                .is_some_and(|l| l.trim() == row)
        };
        for (index, row) in text.split('\n').map(str::trim_end).enumerate() {
            let own_line = (start + index..=start + index + 1).find(|&line| has(line, row.trim()));
            rows.push((own_line.unwrap_or(start), row));
        }
    }
    while rows.pop_if(|(_, row)| row.is_empty()).is_some() {}
    let side = MAX_SIDE as usize;
    let too_wide = rows.iter().find(|(_, row)| row.chars().count() > side);
    match too_wide.or(rows.get(side)) {
        Some((line, _)) => Err(Remark::new(
            *line,
            format!("the grid is larger than {side} by {side}"),
        )),
        None if rows.is_empty() => Err(grid.error("the grid is empty")),
        None => Ok(rows),
    }
}
