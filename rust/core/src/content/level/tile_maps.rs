//! Makes the tiles of a `TileMapLayer` solid where their tile set gives them collision.

use std::collections::HashMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::Layout;
use super::bodies::{NOT_LEVEL, add_outline, stops_player};
use super::reader::Level;
use super::scene::SceneNode;
use super::scene_text::Section;
use crate::content::ContentError;
use crate::geometry::{Point, Transform};

/// The bits of a cell's alternative that flip its tile. Those below them choose the tile.
const FLIP_ACROSS: u16 = 1 << 12;
const FLIP_DOWN: u16 = 1 << 13;
const TRANSPOSE: u16 = 1 << 14;

/// The corners of one polygon about its tile's middle, and whether it is one-way.
type Polygon = (Vec<[f32; 2]>, bool);

pub(super) fn add(layout: &mut Layout, level: &Level, map: &SceneNode) -> Result<(), ContentError> {
    let is_on = map.get("enabled", true)? && map.get("collision_enabled", true)?;
    let Some(data) = map.properties.get("tile_map_data").filter(|_| is_on) else {
        return Ok(());
    };
    let bytes = bytes(data).ok_or_else(|| map.error("tile_map_data", "cannot be read"))?;
    let tile_set = level.resource(map, "tile_set")?;
    let in_set = |cause: String| map.error("tile_set", cause);
    let size = tile_set.get("tile_size", [16.0_f32; 2]).map_err(in_set)?;
    let is_square = tile_set.get("tile_shape", 0) == Ok(0);
    let mut known = HashMap::new();
    // After the format's number, each cell is six 16-bit numbers.
    for cell in bytes.get(2..).unwrap_or_default().chunks_exact(12) {
        let [x, y, source, column, row, alternative] =
            std::array::from_fn(|nth| u16::from_le_bytes([cell[2 * nth], cell[2 * nth + 1]]));
        let tile = (source, column, row, alternative % FLIP_ACROSS);
        let polygons = known
            .entry(tile)
            .or_insert_with(|| polygons(level, &tile_set, tile));
        let middle = [(x, size[0]), (y, size[1])];
        let middle = middle.map(|(nth, side)| (f32::from(nth.cast_signed()) + 0.5) * side);
        let placing = map.transform.holding(Transform::moved_to(middle));
        for (corners, one_way) in polygons.as_ref().map_err(|cause| in_set(cause.clone()))? {
            if !is_square {
                return Err(in_set("only square tiles are solid; use a Rock".to_owned()));
            }
            let place = |&corner| placing.place(flipped(corner, alternative));
            let corners: Vec<Point> = corners.iter().map(place).collect();
            add_outline(layout, &corners, *one_way).ok_or_else(|| in_set(NOT_LEVEL.to_owned()))?;
        }
    }
    Ok(())
}

/// Godot writes a short `PackedByteArray` as numbers, and a long one in base 64.
fn bytes(array: &Value) -> Option<Vec<u8>> {
    match array.get(0).and_then(Value::as_str) {
        Some(text) => BASE64_STANDARD.decode(text).ok(),
        None => serde_json::from_value(array.clone()).ok(),
    }
}

fn flipped([x, y]: [f32; 2], alternative: u16) -> [f32; 2] {
    let has = |bit| alternative & bit != 0;
    let [x, y] = if has(TRANSPOSE) { [y, x] } else { [x, y] };
    [(x, FLIP_ACROSS), (y, FLIP_DOWN)].map(|(along, bit)| if has(bit) { -along } else { along })
}

fn polygons(
    level: &Level,
    tile_set: &Section,
    (source, column, row, alternative): (u16, u16, u16, u16),
) -> Result<Vec<Polygon>, String> {
    let Some(source) = tile_set.properties.get(&format!("sources/{source}")) else {
        return Ok(Vec::new());
    };
    let source = level.documents.resource(source)?;
    if source.attribute("type") != Some("TileSetAtlasSource") {
        return Err("scenes painted as tiles are not played; instance them instead".to_owned());
    }
    let mut found = Vec::new();
    for layer in (0..).map(|layer| format!("physics_layer_{layer}")) {
        let Some(layers) = tile_set.get(&format!("{layer}/collision_layer"), None)? else {
            break;
        };
        for nth in (0..).take_while(|_| stops_player(layers)) {
            let polygon = format!("{column}:{row}/{alternative}/{layer}/polygon_{nth}");
            let Some::<Vec<f32>>(points) = source.get(&format!("{polygon}/points"), None)? else {
                break;
            };
            let corners = points.chunks_exact(2).map(|pair| [pair[0], pair[1]]);
            let one_way = source.get(&format!("{polygon}/one_way"), false)?;
            found.push((corners.collect(), one_way));
        }
    }
    Ok(found)
}
