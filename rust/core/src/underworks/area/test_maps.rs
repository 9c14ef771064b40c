//! Tiny areas for tests, drawn as text.

use crate::content::underworks::area::{Area, AreaId, Find, Hazard, MazeTool, Pickup, Waterway};
use crate::content::underworks::tileset::Terrain;
use crate::geometry::grid::Direction::{East, North, West};
use crate::geometry::grid::{Grid, Pose, Tile};

/// An area from rows separated by white space.
///
/// `@` spawn, facing east; `E` exit; `V` floor with the sluice to its north; `D` doorway;
/// `>` `<` one-way doors; `_` plate; `G` its gate, which opens westward; `L` locked door;
/// `F` flood; `C` eastward current; `T` westward tide; `k` key; `s` shard; `t` torch.
pub fn test_map(drawing: &str) -> Area {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    let symbol = |tile: Tile| rows[tile.y as usize][tile.x as usize];
    let symbols = Grid::from_fn(rows[0].len() as i32, rows.len() as i32, symbol);
    let terrain = Grid::from_fn(symbols.width(), symbols.height(), |tile| {
        match symbols[tile] {
            b'#' => Terrain::WALL,
            b'D' | b'>' | b'<' | b'G' | b'L' => Terrain::DOOR,
            _ => Terrain::FLOOR,
        }
    });
    let mut area = Area::new(AreaId::Maze(1), "dungeon-cave", &terrain, Pose::default());
    for (tile, symbol) in symbols.iter() {
        let square = &mut area.squares[tile];
        let mut lay = |find| area.pickups.push(Pickup { find, tile });
        match symbol {
            b'@' => area.spawn = Pose::new(tile, East),
            b'E' => area.exit = Some(Pose::new(tile, West)),
            b'V' => area.sluice = Some(Pose::new(tile, North)),
            b'>' => square.hazard = Some(Hazard::OneWayDoor(East)),
            b'<' => square.hazard = Some(Hazard::OneWayDoor(West)),
            b'_' => square.hazard = Some(Hazard::Plate { gate: 0 }),
            b'G' => {
                square.hazard = Some(Hazard::Gate {
                    gate: 0,
                    outward: West,
                })
            }
            b'L' => square.hazard = Some(Hazard::LockedDoor { lock: 0 }),
            b'F' => square.water = Some(Waterway::Flood),
            b'C' => square.water = Some(Waterway::Current(East)),
            b'T' => square.water = Some(Waterway::Tide(West)),
            b'k' => lay(Find::AncientKey),
            b's' => lay(Find::MazeShard),
            b't' => lay(Find::Tool(MazeTool::BasicTorch)),
            _ => {}
        }
    }
    area
}
