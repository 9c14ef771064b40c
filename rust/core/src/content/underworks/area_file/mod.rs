//! Reads authored areas from YAML. `docs/area-maps.md` describes the format.
//!
//! What makes a map unplayable is an error, what can be left out is a warning, and both name their
//! line.

mod cistern;
mod events;
pub(crate) mod fields;
mod layout;
mod objects;
mod registry;
#[cfg(test)]
mod tests;
pub(crate) mod tree;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::json;

use super::AreaData;
use super::area::{Area, AreaId};
use super::cistern::Part;
use super::placements::Destination;
use super::tileset::Tileset;
use crate::parse::{self, ReadError};
use fields::{Field, Fields};
use tree::Value;

pub use registry::AreaRegistry;

/// The largest map file.
pub const MAX_BYTES: usize = 1 << 20;
/// How deep lists and mappings may nest.
pub const MAX_NESTING: usize = 16;
/// The most values in a file, counting what aliases repeat.
pub const MAX_VALUES: usize = 100_000;
/// The most entries in one list.
pub const MAX_ENTRIES: usize = 1000;
/// The longest name or message, in characters.
pub const MAX_TEXT: usize = 500;

/// An error or a warning about a map file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The line, from 1; 0 if it is about the file as a whole.
    pub line: usize,
    pub cause: String,
}

impl Remark {
    pub(crate) fn new(line: usize, cause: impl AsRef<str>) -> Self {
        // A cause can quote the file, and `ReadError` makes that safe to print.
        Self {
            line,
            cause: ReadError::new("", cause.as_ref()).to_string(),
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.cause),
            line => write!(f, "line {line}: {}", self.cause),
        }
    }
}

impl std::error::Error for Remark {}

/// The areas of one file.
#[derive(Clone, Debug)]
pub struct MapFile {
    pub areas: Vec<AuthoredArea>,
    /// In the order of their lines.
    pub warnings: Vec<Remark>,
}

/// An area, with what is needed to point back into its file.
#[derive(Clone, Debug)]
pub struct AuthoredArea {
    pub id: String,
    pub area: Area,
    rows: Vec<String>,
    line: usize,
    /// Each of its stairs and teleports, with its line.
    links: Vec<(usize, Destination)>,
}

/// An area that is being read.
struct Draft<'a> {
    area: Area,
    almanac: &'a AreaData,
    links: Vec<(usize, Destination)>,
    ids: BTreeSet<(&'static str, String)>,
    /// The parts of its cistern, each with its line.
    parts: Vec<(usize, Part)>,
}

/// Reads and checks a map file. Links to other files are checked by [`AreaRegistry`].
pub fn read(bytes: &[u8], tilesets: &[Tileset], almanac: &AreaData) -> Result<MapFile, Remark> {
    if bytes.len() > MAX_BYTES {
        return Err(Remark::new(
            0,
            format!("the file is larger than {} MB", MAX_BYTES >> 20),
        ));
    }
    let source = unpasted(&parse::text(bytes).map_err(|error| Remark::new(0, error.cause))?);
    let root = tree::parse(&source)?;
    let warnings = RefCell::default();
    let file = Field {
        key: "the file",
        node: &root,
        warnings: &warnings,
    };
    let no_areas = || Remark::new(root.line.max(1), "no areas: list them under `areas:`");
    if !matches!(root.value, Value::Map(_)) {
        return Err(no_areas());
    }
    let lines: Vec<&str> = source.lines().collect();
    let areas = file.map(|file| {
        file.each("areas", |fields| {
            read_area(fields, &lines, tilesets, almanac).map(Some)
        })
    })?;
    if areas.is_empty() {
        return Err(no_areas());
    }
    let mut warnings = warnings.into_inner();
    warnings.sort_by_key(|warning| warning.line);
    Ok(MapFile { areas, warnings })
}

/// Text copied from a web page without its code fences and no-break spaces, on the same lines.
pub(crate) fn unpasted(text: &str) -> String {
    let lines = text
        .split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line });
    String::from_iter(lines).replace('\u{A0}', " ")
}

fn read_area(
    fields: &Fields,
    lines: &[&str],
    tilesets: &[Tileset],
    almanac: &AreaData,
) -> Result<AuthoredArea, Remark> {
    let id_field = fields.need("id")?;
    let AreaId::Authored(id) = objects::area_id(id_field)? else {
        return Err(id_field.error("this `id` is a maze's; give the area a name"));
    };
    let (mut area, rows) = layout::read(fields, &id, lines, tilesets)?;
    area.name = fields.text("name")?.unwrap_or_else(|| id.clone());
    area.description = fields.text("description")?.unwrap_or_default();
    let mut draft = Draft {
        area,
        almanac,
        links: Vec::new(),
        ids: BTreeSet::new(),
        parts: Vec::new(),
    };
    draft.read_objects(fields)?;
    draft.area.fixtures.zones = fields.each("encounterZones", |zone| draft.zone(zone))?;
    draft.area.fixtures.event_areas =
        fields.each("eventAreas", |area| draft.event_area(area).map(Some))?;
    draft.finish_cistern(fields)?;
    let Draft { area, links, .. } = draft;
    Ok(AuthoredArea {
        id,
        area,
        rows,
        line: id_field.node.line,
        links,
    })
}

impl Draft<'_> {
    /// The `id` of an entry, which a save remembers it by, so no other of its `kind` may have it.
    fn unique_id(&mut self, kind: &'static str, fields: &Fields) -> Result<String, Remark> {
        let field = fields.need("id")?;
        let id = field.text()?;
        if self.ids.insert((kind, id.clone())) {
            Ok(id)
        } else {
            Err(field.error(format!("another {kind} already has the id `{id}`")))
        }
    }
}

/// The id in `field` if `table` has it, and otherwise a warning.
fn known_id<T>(
    field: Field,
    kind: &str,
    table: &BTreeMap<String, T>,
) -> Result<Option<String>, Remark> {
    let name = field.text()?;
    let id = table
        .keys()
        .find(|id| fields::same_word(id, &name))
        .cloned();
    if id.is_none() {
        field.warn(format!("unknown {kind} `{name}` is left out"));
    }
    Ok(id)
}

impl MapFile {
    /// The areas as they were understood, in the shape of a map file.
    pub fn to_json(&self) -> serde_json::Value {
        json!({"areas": Vec::from_iter(self.areas.iter().map(AuthoredArea::to_json))})
    }
}

impl AuthoredArea {
    fn to_json(&self) -> serde_json::Value {
        let Area {
            name,
            description,
            tileset,
            spawn,
            fixtures,
            cistern,
            ..
        } = &self.area;
        let mut area = json!(fixtures);
        if let Some(objects) = area["interactiveObjects"].as_array_mut() {
            objects.extend(cistern.iter().flat_map(|it| &it.parts).map(Part::to_json));
        }
        area["id"] = json!(self.id);
        area["name"] = json!(name);
        area["description"] = json!(description);
        area["tilesetId"] = json!(tileset);
        area["grid"] = json!(self.rows);
        area["playerSpawn"] =
            json!({"x": spawn.tile.x, "y": spawn.tile.y, "direction": spawn.facing});
        area
    }
}
