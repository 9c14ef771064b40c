//! The model of the area-map editor: every map and tileset, with unsaved changes and their history.
//!
//! It edits the YAML itself rather than the areas read from it, so a map with a mistake can be opened
//! and mended, and what the game does not know is saved as it was.

mod edits;
mod form;
mod schema;
#[cfg(test)]
mod tests;
mod writer;
mod yaml;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use edits::Edit;
pub use form::{Row, Target};

use crate::content::underworks::area_data::map_files;
use crate::content::underworks::area_file::fields::same_word;
use crate::content::underworks::data::TILESETS;
use crate::content::underworks::tileset::Tileset;
use crate::content::{Content, ContentError, Files};
use crate::geometry::grid::{Direction, MAX_SIDE, Pose, Tile};
use schema::{Known, LAYERS};
use yaml::Yaml;

const MOST_UNDOS: usize = 200;

/// All that undo brings back.
#[derive(Clone, Debug, Default)]
struct Bench {
    files: BTreeMap<String, Yaml>,
    tilesets: Vec<Tileset>,
    /// A file, and an index among its areas.
    open: (String, usize),
    /// A list of the open area, and an index into it.
    selected: Option<(&'static str, usize)>,
}

impl Bench {
    /// The text of each file that is not as it is in `other`.
    fn changes_from(&self, other: &Self) -> Vec<(String, String)> {
        let maps = (self.files.iter())
            .filter(|(path, yaml)| other.files.get(*path) != Some(yaml))
            .map(|(path, yaml)| (path.clone(), writer::document(yaml)));
        let tilesets = (self.tilesets != other.tilesets)
            .then(|| (TILESETS.to_owned(), writer::tilesets(&self.tilesets)));
        tilesets.into_iter().chain(maps).collect()
    }
}

/// Something that stands on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub id: String,
    /// Its name among [`Workshop::placeable`].
    pub kind: &'static str,
    pub tile: Tile,
    /// Its width and height in tiles.
    pub size: (i32, i32),
    entry: (&'static str, usize),
}

impl Mark {
    fn path(&self) -> Vec<String> {
        vec![self.entry.0.to_owned(), self.entry.1.to_string()]
    }

    /// The edit that takes it off the map.
    pub fn removal(&self) -> Edit {
        Edit::Remove(Target::Field(self.path()))
    }
}

fn tile_of(yaml: &Yaml) -> Tile {
    let [x, y] = ["x", "y"].map(|key| yaml.number_of(key).unwrap_or(0).clamp(0, MAX_SIDE));
    Tile::new(x, y)
}

/// The maps of a checkout, open for editing.
#[derive(Debug, Default)]
pub struct Workshop {
    disk: Files,
    /// Each file as it was last read or written.
    seen: BTreeMap<String, String>,
    saved: Bench,
    now: Bench,
    undone: Vec<Bench>,
    done: Vec<Bench>,
    in_stroke: bool,
    /// The last data that loaded, for the ids in it.
    content: Option<Arc<Content>>,
}

impl Workshop {
    /// Opens every map that is YAML at all. [`Self::review`] tells of the others.
    pub fn open(disk: Files) -> Self {
        let paths = map_files(&disk).into_iter().chain([TILESETS.to_owned()]);
        let mut workshop = Self {
            seen: paths
                .filter_map(|path| Some((path.clone(), disk.text(&path).ok()?)))
                .collect(),
            content: Content::load(&disk).ok().map(Arc::new),
            disk,
            ..Self::default()
        };
        workshop.restore(workshop.seen.clone());
        workshop.saved = workshop.now.clone();
        workshop.pick(0);
        workshop
    }

    /// Takes these texts in place of the files at their paths, such as those that [`Self::unsaved`] gave.
    pub fn restore(&mut self, texts: impl IntoIterator<Item = (String, String)>) {
        for (path, text) in texts {
            if path == TILESETS {
                self.now.tilesets = crate::parse::json(text.as_bytes()).unwrap_or_default();
            } else if let Ok(yaml) = Yaml::parse(&text) {
                self.now.files.insert(path, yaml);
            }
        }
    }

    /// Whether another program has changed, added or removed a file.
    pub fn is_outdated(&self) -> bool {
        let paths = map_files(&self.disk)
            .into_iter()
            .chain(self.seen.keys().cloned());
        paths
            .into_iter()
            .any(|path| self.disk.text(&path).ok().as_ref() != self.seen.get(&path))
    }

    fn areas(&self) -> impl Iterator<Item = ((String, usize), &Yaml)> {
        self.now.files.iter().flat_map(|(path, yaml)| {
            let areas = yaml.at(&["areas"]).items().iter().enumerate();
            areas.map(|(index, area)| ((path.clone(), index), area))
        })
    }

    /// The id of every area.
    pub fn maps(&self) -> Vec<String> {
        self.areas()
            .map(|(_, area)| area.text_of("id").to_owned())
            .collect()
    }

    /// Opens one of [`Self::maps`].
    pub fn pick(&mut self, index: usize) {
        let open = self.areas().nth(index).map(|(open, _)| open);
        (self.now.open, self.now.selected) = (open.unwrap_or_default(), None);
    }

    /// Which of [`Self::maps`] is open.
    pub fn picked(&self) -> Option<usize> {
        self.areas().position(|(place, _)| place == self.now.open)
    }

    /// The id of the open area.
    pub fn id(&self) -> &str {
        self.area().text_of("id")
    }

    fn area(&self) -> &Yaml {
        let found = self.areas().find(|(place, _)| *place == self.now.open);
        found.map_or(&yaml::NOTHING, |(_, area)| area)
    }

    fn area_mut(&mut self) -> &mut Yaml {
        let (path, index) = self.now.open.clone();
        self.now
            .files
            .entry(path)
            .or_default()
            .at_mut(&["areas", &index.to_string()])
    }

    fn known(&self) -> Known<'_> {
        Known {
            almanac: self
                .content
                .as_ref()
                .map(|content| &content.underworks.almanac),
            tilesets: self
                .now
                .tilesets
                .iter()
                .map(|tileset| tileset.id.clone())
                .collect(),
            areas: self.maps(),
            area: self.area(),
            is_on_a_plate: self.selection().is_some_and(|it| it.kind == "plate"),
        }
    }

    fn tileset_index(&self) -> Option<usize> {
        let name = self.area().text_of("tilesetId");
        self.now
            .tilesets
            .iter()
            .position(|tileset| tileset.answers_to(name))
    }

    /// The tileset of the open area.
    pub fn tileset(&self) -> Option<&Tileset> {
        self.now.tilesets.get(self.tileset_index()?)
    }

    /// Its grid, with short rows padded.
    pub fn rows(&self) -> Vec<Vec<char>> {
        let parts = self.area().at(&["grid"]).items().iter();
        let rows = parts.flat_map(|part| part.text().trim_end_matches('\n').split('\n'));
        let mut rows: Vec<Vec<char>> = rows.map(|row| row.chars().collect()).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width, ' '));
        rows
    }

    /// Where its player arrives.
    pub fn spawn(&self) -> Pose {
        let spawn = self.area().at(&["playerSpawn"]);
        let is_it = |way: &Direction| same_word(way.id(), spawn.text_of("direction"));
        Pose::new(
            tile_of(spawn),
            Direction::ALL.into_iter().find(is_it).unwrap_or_default(),
        )
    }

    /// Its objects, people, encounters and event areas, in that order.
    pub fn marks(&self) -> Vec<Mark> {
        let mark = |list, index, yaml: &Yaml| {
            let written = yaml.text_of("type").to_lowercase();
            let mut kinds = schema::PLACEABLE
                .into_iter()
                .filter(|(_, home, _)| *home == list);
            let kind = kinds
                .clone()
                .find(|(name, ..)| written.ends_with(name))
                .or(kinds.next());
            let side = |key| yaml.number_of(key).unwrap_or(1).clamp(1, MAX_SIDE);
            Mark {
                id: yaml.text_of("id").to_owned(),
                kind: kind.map_or("", |(name, ..)| name),
                tile: tile_of(yaml),
                size: (side("width"), side("height")),
                entry: (list, index),
            }
        };
        let layer = |list| {
            let entries = self.area().at(&[list]).items().iter().enumerate();
            entries.map(move |(index, yaml)| mark(list, index, yaml))
        };
        LAYERS.into_iter().flat_map(layer).collect()
    }

    /// The mark whose fields [`Self::form`] shows.
    pub fn selection(&self) -> Option<Mark> {
        self.marks()
            .into_iter()
            .find(|mark| Some(mark.entry) == self.now.selected)
    }

    /// Selects the topmost mark on a tile, or the next one down if one there is selected already.
    pub fn select(&mut self, tile: Tile) {
        let covers = |mark: &Mark| {
            (0..mark.size.0).contains(&(tile.x - mark.tile.x))
                && (0..mark.size.1).contains(&(tile.y - mark.tile.y))
        };
        let pile: Vec<_> = self
            .marks()
            .into_iter()
            .filter(covers)
            .map(|mark| mark.entry)
            .collect();
        let next = pile
            .iter()
            .skip_while(|&&entry| Some(entry) != self.now.selected)
            .nth(1);
        self.now.selected = next.or(pile.first()).copied();
    }

    /// Makes a change, or none and says why. Changes until [`Self::end_stroke`] are undone as one.
    pub fn apply(&mut self, edit: Edit) -> Result<(), String> {
        let before = self.now.clone();
        if let Err(cause) = self.perform(edit) {
            self.now = before;
            return Err(cause);
        }
        let is_change = (&before.files, &before.tilesets) != (&self.now.files, &self.now.tilesets);
        if is_change && !std::mem::replace(&mut self.in_stroke, true) {
            self.done
                .drain(..self.done.len().saturating_sub(MOST_UNDOS));
            self.done.push(before);
            self.undone.clear();
        }
        Ok(())
    }

    /// Closes a step of the history.
    pub fn end_stroke(&mut self) {
        self.in_stroke = false;
    }

    /// Takes back the last stroke, in whichever map it was.
    pub fn undo(&mut self) {
        self.end_stroke();
        self.undone.extend(
            self.done
                .pop()
                .map(|bench| std::mem::replace(&mut self.now, bench)),
        );
    }

    /// Makes the last stroke that was undone again.
    pub fn redo(&mut self) {
        self.end_stroke();
        self.done.extend(
            self.undone
                .pop()
                .map(|bench| std::mem::replace(&mut self.now, bench)),
        );
    }

    /// The path and the text of each file with changes.
    pub fn unsaved(&self) -> Vec<(String, String)> {
        self.now.changes_from(&self.saved)
    }

    /// Writes the files with changes. What another program wrote meanwhile is kept, as `.orig`.
    pub fn save(&mut self) -> Result<(), ContentError> {
        for (path, text) in self.unsaved() {
            if let Some(theirs) = self
                .disk
                .text(&path)
                .ok()
                .filter(|theirs| self.seen.get(&path) != Some(theirs))
            {
                self.disk.write(&format!("{path}.orig"), &theirs)?;
            }
            self.disk.write(&path, &text)?;
            self.seen.insert(path, text);
        }
        self.saved = self.now.clone();
        Ok(())
    }

    /// The game's data as it would load after saving. Its almanac has the maps' warnings.
    pub fn review(&mut self) -> Result<Arc<Content>, ContentError> {
        let with = |files: Files, (path, text): (String, String)| files.with(&path, text);
        let files = self.unsaved().into_iter().fold(self.disk.clone(), with);
        Ok(self
            .content
            .insert(Arc::new(Content::load(&files)?))
            .clone())
    }
}
