//! Every change that can be made to a map.

use serde::de::DeserializeOwned;
use serde_json::json;

use super::form::{Target, UNSET};
use super::schema::{ADDABLE, LAYERS, PLACEABLE};
use super::yaml::{Shape, Yaml};
use super::{Workshop, tile_of};
use crate::content::underworks::area_data::AREAS;
use crate::content::underworks::tileset::{Look, Terrain, Tileset};
use crate::geometry::grid::{Direction, MAX_SIDE, Tile};
use crate::underworks::maze;

const NEW_SIDE: usize = 9;

/// A change to the open area, or to which areas there are.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Makes a walled room with this id, in a file of its own.
    NewRoom(String),
    /// Makes an area from the walls, entry and exit of a generated maze.
    NewFromMaze {
        id: String,
        seed: u32,
        number: u32,
    },
    Paint(Tile, char),
    /// Cuts or grows the right and bottom edges.
    Resize {
        width: usize,
        height: usize,
    },
    /// Moves the spawn, or turns it if it is there already.
    Spawn(Tile),
    /// Places one of [`Workshop::placeable`], and selects it.
    Place(&'static str, Tile),
    /// Moves the selection.
    Move(Tile),
    /// Stretches the selected event area from its corner to a tile.
    Stretch(Tile),
    Set(Target, String),
    Remove(Target),
}

fn direction_name(direction: Direction) -> String {
    format!("{direction:?}")
}

fn put(yaml: &mut Yaml, tile: Tile) {
    yaml.set("x", tile.x);
    yaml.set("y", tile.y);
}

fn symbol_for(tileset: &Tileset, terrain: Terrain) -> Option<char> {
    let mut tiles = tileset.tiles.iter().filter(|(symbol, _)| **symbol != ' ');
    let exact = tiles.clone().find(|(_, known)| **known == terrain);
    let found = exact.or_else(|| tiles.find(|(_, known)| known.behavior == terrain.behavior));
    found.map(|(symbol, _)| *symbol)
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    serde_json::from_value(json!(name)).map_err(|error| error.to_string())
}

fn require_id(id: &str) -> Result<(), String> {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_' | '-');
    if id.starts_with(|letter: char| letter.is_ascii_lowercase())
        && id.chars().all(is_plain)
        && id.len() <= 64
    {
        return Ok(());
    }
    Err(format!(
        "\"{id}\" must begin with a-z and be made of up to 64 of a-z, 0-9, _ and -"
    ))
}

impl Workshop {
    /// The names of what can stand on a tile.
    pub fn placeable() -> impl Iterator<Item = &'static str> {
        PLACEABLE.into_iter().map(|(name, ..)| name)
    }

    pub(super) fn perform(&mut self, edit: Edit) -> Result<(), String> {
        match edit {
            Edit::NewRoom(id) => return self.new_room(&id),
            Edit::NewFromMaze { id, seed, number } => return self.new_from_maze(&id, seed, number),
            _ if self.area().entries().is_empty() => {
                return Err("make or pick a map first".to_owned());
            }
            Edit::Paint(tile, symbol) => self.paint(tile, symbol),
            Edit::Resize { width, height } => self.resize(width, height)?,
            Edit::Spawn(tile) => {
                let old = self.spawn();
                let spawn = self.area_mut().at_mut(&["playerSpawn"]);
                put(spawn, tile);
                if old.tile == tile {
                    spawn.set("direction", direction_name(old.facing.right()));
                }
            }
            Edit::Place(name, tile) => self.place(name, tile)?,
            Edit::Move(tile) => {
                let mark = self.selection().ok_or("nothing is selected")?;
                put(self.area_mut().at_mut(&mark.path()), tile);
            }
            Edit::Stretch(tile) => {
                let mark = self.selection().filter(|mark| mark.kind == "event");
                let mark = mark.ok_or("only an event area has a size")?;
                let area = self.area_mut().at_mut(&mark.path());
                area.set("width", (tile.x - mark.tile.x + 1).max(1));
                area.set("height", (tile.y - mark.tile.y + 1).max(1));
            }
            Edit::Set(target, text) => self.set(target, text.trim())?,
            Edit::Remove(Target::Field(path) | Target::List(path)) => {
                self.area_mut().remove(&path);
                self.now
                    .selected
                    .take_if(|_| path.len() == 2 && LAYERS.contains(&path[0].as_str()));
            }
            Edit::Remove(Target::Tile(symbol)) => drop(self.tileset_mut()?.tiles.remove(&symbol)),
            Edit::Remove(_) => return Err("this cannot be removed".to_owned()),
        }
        Ok(())
    }

    fn symbol(&self, terrain: Terrain) -> Result<char, String> {
        let symbol = self
            .tileset()
            .and_then(|tileset| symbol_for(tileset, terrain));
        symbol.ok_or_else(|| format!("the tileset has no {}", json!(terrain.behavior)))
    }

    fn set_rows(&mut self, rows: &[Vec<char>]) {
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        self.area_mut().at_mut(&["grid"]).shape = Shape::Text(rows.join("\n"));
    }

    fn paint(&mut self, tile: Tile, symbol: char) {
        let mut rows = self.rows();
        let cell = (rows.get_mut(tile.y as usize)).and_then(|row| row.get_mut(tile.x as usize));
        if cell.is_some_and(|cell| std::mem::replace(cell, symbol) != symbol) {
            self.set_rows(&rows);
        }
    }

    /// Makes a tile a basin's floor, unless it is part of a basin already.
    fn sink(&mut self, tile: Tile) -> Result<(), String> {
        let rows = self.rows();
        let symbol = (rows.get(tile.y as usize)).and_then(|row| row.get(tile.x as usize));
        let terrain = symbol.and_then(|it| self.tileset()?.tiles.get(it));
        if terrain.is_none_or(|it| !it.look.is_sunken()) {
            let look = Look::Basin;
            self.paint(
                tile,
                self.symbol(Terrain {
                    look,
                    ..Terrain::FLOOR
                })?,
            );
        }
        Ok(())
    }

    fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        if ![width, height]
            .iter()
            .all(|side| (1..=MAX_SIDE as usize).contains(side))
        {
            return Err(format!("each side must be from 1 to {MAX_SIDE}"));
        }
        let placed = self.marks().into_iter().map(|mark| (mark.id, mark.tile));
        let mut placed = placed.chain([("playerSpawn".to_owned(), self.spawn().tile)]);
        if let Some((id, _)) =
            placed.find(|(_, tile)| tile.x >= width as i32 || tile.y >= height as i32)
        {
            return Err(format!("`{id}` would be cut off; move it first"));
        }
        let (mut rows, wall) = (self.rows(), self.symbol(Terrain::WALL)?);
        rows.resize(height, Vec::new());
        rows.iter_mut().for_each(|row| row.resize(width, wall));
        self.set_rows(&rows);
        Ok(())
    }

    fn place(&mut self, name: &str, tile: Tile) -> Result<(), String> {
        let found = PLACEABLE.into_iter().find(|(known, ..)| *known == name);
        let (_, list, template) = found.ok_or_else(|| format!("there is no `{name}` to place"))?;
        // Objects and people share their tiles and their ids.
        let rivals = if LAYERS[..2].contains(&list) {
            &LAYERS[..2]
        } else {
            std::slice::from_ref(&list)
        };
        let others = Vec::from_iter(
            rivals
                .iter()
                .flat_map(|list| self.area().at(&[list]).items())
                .cloned(),
        );
        if let Some(other) = others.iter().find(|other| tile_of(other) == tile) {
            return Err(format!("`{}` is on this tile already", other.text_of("id")));
        }
        let mut entry = self.known().entry(list, template, &others);
        put(&mut entry, tile);
        if ["crate", "plate", "water"].contains(&name) {
            self.sink(tile)?;
        }
        let entries = self.area_mut().at_mut(&[list]).items_mut();
        entries.push(entry);
        self.now.selected = Some((list, entries.len() - 1));
        Ok(())
    }

    fn set(&mut self, target: Target, text: &str) -> Result<(), String> {
        match target {
            Target::Field(path) if text.is_empty() || text == UNSET => {
                self.area_mut().remove(&path)
            }
            Target::Field(path) if self.area().at(&path).text() == text => {}
            Target::Field(path) => self.area_mut().at_mut(&path).shape = Yaml::typed(text),
            Target::List(path) => {
                let is_it = |(name, list, _): &(&str, &str, &str)| {
                    *name == text && path.last().is_some_and(|key| key == list)
                };
                if let Some((_, list, template)) = ADDABLE.into_iter().find(is_it) {
                    let entry = self
                        .known()
                        .entry(list, template, self.area().at(&path).items());
                    self.area_mut().at_mut(&path).items_mut().push(entry);
                }
            }
            Target::Behavior(symbol) => self.terrain_mut(symbol)?.behavior = named(text)?,
            Target::Look(symbol) => self.terrain_mut(symbol)?.look = named(text)?,
            Target::NewTile | Target::NewTileset if text.is_empty() => {}
            Target::NewTile | Target::Tile(_) => {
                let symbol = text.parse().ok().filter(char::is_ascii_graphic);
                self.terrain_mut(symbol.ok_or("a tile is one letter, digit or sign")?)?;
            }
            Target::NewTileset => {
                let mut copy = self.tileset_mut()?.clone();
                copy.id = format!("{}-{text}", copy.id);
                require_id(&copy.id.replace('_', "?"))
                    .map_err(|_| "a suffix is made of a-z, 0-9 and -")?;
                if self.now.tilesets.iter().any(|known| known.id == copy.id) {
                    return Err(format!("there is a tileset `{}` already", copy.id));
                }
                self.area_mut().set("tilesetId", &copy.id);
                self.now.tilesets.push(copy);
            }
        }
        Ok(())
    }

    fn tileset_mut(&mut self) -> Result<&mut Tileset, String> {
        let index = self.tileset_index().ok_or("choose a tileset first")?;
        Ok(&mut self.now.tilesets[index])
    }

    fn terrain_mut(&mut self, symbol: char) -> Result<&mut Terrain, String> {
        Ok(self
            .tileset_mut()?
            .tiles
            .entry(symbol)
            .or_insert(Terrain::FLOOR))
    }

    /// Opens a new file with an area that has no grid yet.
    fn begin_area(&mut self, id: &str, tileset: &str) -> Result<(), String> {
        require_id(id)?;
        let path = format!("{AREAS}/{id}.yaml");
        let is_taken =
            self.maps().iter().any(|known| known == id) || self.now.files.contains_key(&path);
        if is_taken || self.disk.bytes(&path).is_ok() {
            return Err(format!("there is an area or a file called `{id}` already"));
        }
        self.now.files.insert(path.clone(), Yaml::default());
        (self.now.open, self.now.selected) = ((path, 0), None);
        for (key, value) in [("id", id), ("name", id), ("tilesetId", tileset)] {
            self.area_mut().set(key, value);
        }
        Ok(())
    }

    fn new_room(&mut self, id: &str) -> Result<(), String> {
        let tileset = self.tileset().or(self.now.tilesets.first());
        self.begin_area(id, &tileset.ok_or("there are no tilesets")?.id.clone())?;
        let (wall, floor) = (self.symbol(Terrain::WALL)?, self.symbol(Terrain::FLOOR)?);
        let mut rows = vec![vec![wall; NEW_SIDE]; NEW_SIDE];
        (rows[1..NEW_SIDE - 1].iter_mut()).for_each(|row| row[1..NEW_SIDE - 1].fill(floor));
        self.set_rows(&rows);
        self.perform(Edit::Spawn(Tile::new(
            NEW_SIDE as i32 / 2,
            NEW_SIDE as i32 - 2,
        )))
    }

    fn new_from_maze(&mut self, id: &str, seed: u32, number: u32) -> Result<(), String> {
        let content = self
            .content
            .clone()
            .ok_or("the game's data does not load")?;
        let maze = maze::generate(&content.underworks.rules, seed, number);
        let area = maze.map_err(|error| error.to_string())?.area;
        self.begin_area(id, &area.tileset)?;
        let mut rows = vec![Vec::new(); area.squares.height() as usize];
        for (tile, square) in area.squares.iter() {
            rows[tile.y as usize].push(self.symbol(square.terrain)?);
        }
        self.set_rows(&rows);
        let spawn = self.area_mut().at_mut(&["playerSpawn"]);
        put(spawn, area.spawn.tile);
        spawn.set("direction", direction_name(area.spawn.facing));
        let Some(exit) = area.exit else { return Ok(()) };
        self.paint(
            exit.tile,
            self.symbol(Terrain {
                look: crate::content::underworks::tileset::Look::Stairs,
                ..Terrain::FLOOR
            })?,
        );
        self.place("stairs", exit.tile)
    }
}
