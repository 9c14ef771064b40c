//! The fields of the selection and of the tileset, as rows that any table can show.

use serde_json::json;

use super::schema::{self, ADDABLE, Known, LAYERS};
use super::yaml::{Shape, Yaml, same_key};
use super::{Edit, Workshop};

/// The choice that leaves a key out.
pub const UNSET: &str = "-";

/// One line of a form.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    /// How many headings it is under.
    pub depth: usize,
    /// What it holds now; `None` for a heading.
    pub value: Option<String>,
    /// What it may hold. Empty if it takes any text.
    pub choices: Vec<String>,
    pub target: Target,
    pub removable: bool,
}

/// What a row changes.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// A value of the area, by its keys and indices.
    Field(Vec<String>),
    /// A list of the area, which gains an entry of the chosen kind.
    List(Vec<String>),
    /// A character of the tileset.
    Tile(char),
    Behavior(char),
    Look(char),
    /// A character to add to the tileset.
    NewTile,
    /// The name of a copy of the tileset, to which the area changes.
    NewTileset,
}

impl Row {
    fn new(label: &str, depth: usize, value: Option<&str>, target: Target) -> Self {
        Self {
            label: label.to_owned(),
            depth,
            value: value.map(str::to_owned),
            choices: Vec::new(),
            target,
            removable: false,
        }
    }

    /// Whatever it holds now stays among its choices.
    fn among(mut self, choices: Vec<String>) -> Self {
        let value = self
            .value
            .take()
            .filter(|value| !value.is_empty() || choices.is_empty());
        let value = value.unwrap_or(UNSET.to_owned());
        if !choices.is_empty() && !choices.contains(&value) {
            self.choices.push(value.clone());
        }
        self.choices.extend(choices);
        self.value = Some(value);
        self
    }

    /// The edit that puts this text into it.
    pub fn set(&self, text: &str) -> Edit {
        Edit::Set(self.target.clone(), text.to_owned())
    }
}

impl Workshop {
    /// The fields of what is selected, or else of the area.
    pub fn form(&self) -> Vec<Row> {
        let mut form = Form {
            known: self.known(),
            rows: Vec::new(),
        };
        match self.selection() {
            Some(mark) => form.entry(mark.path(), 0),
            None => form.fields(&[], "areas", "", 0),
        }
        form.rows
    }

    /// What each character of the area's tileset means.
    pub fn tileset_form(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (&symbol, terrain) in self
            .tileset()
            .into_iter()
            .flat_map(|tileset| &tileset.tiles)
        {
            let heading = Row::new(&format!("'{symbol}'"), 0, None, Target::Tile(symbol));
            rows.push(Row {
                removable: true,
                ..heading
            });
            for (label, value, target, choices) in [
                (
                    "behavior",
                    json!(terrain.behavior),
                    Target::Behavior(symbol),
                    "wall floor door",
                ),
                (
                    "look",
                    json!(terrain.look),
                    Target::Look(symbol),
                    "wall floor doorway stairs pillar puddle basin basin_steps culvert weir \
                     current_north current_east current_south current_west",
                ),
            ] {
                let choices = choices.split(' ').map(str::to_owned).collect();
                rows.push(Row::new(label, 1, value.as_str(), target).among(choices));
            }
        }
        rows.push(Row::new("Add a character", 0, Some(""), Target::NewTile));
        rows.push(Row::new(
            "Copy, with the suffix",
            0,
            Some(""),
            Target::NewTileset,
        ));
        rows
    }
}

struct Form<'a> {
    known: Known<'a>,
    rows: Vec<Row>,
}

impl Form<'_> {
    /// An entry of a list. Its path ends with the list's key and an index.
    fn entry(&mut self, path: Vec<String>, depth: usize) {
        let (yaml, list) = (self.known.area.at(&path), path[path.len() - 2].clone());
        let kind = match list.as_str() {
            "encounterZones" => yaml.text_of("triggerType"),
            _ => yaml.text_of("type"),
        };
        let target = Target::Field(path.clone());
        let row = if yaml.entries().is_empty() {
            Row::new("", depth, Some(yaml.text()), target).among(self.known.choices("", &list))
        } else {
            let names = [
                yaml.text_of("type"),
                yaml.text_of("id"),
                yaml.text_of("itemId"),
            ];
            Row::new(
                names
                    .into_iter()
                    .find(|name| !name.is_empty())
                    .unwrap_or(&list),
                depth,
                None,
                target,
            )
        };
        self.rows.push(Row {
            removable: true,
            ..row
        });
        if !yaml.entries().is_empty() {
            self.fields(&path, &list, kind, depth + 1);
        }
    }

    /// The keys that it may have, and then any others that it does have.
    fn fields(&mut self, path: &[String], owner: &str, kind: &str, depth: usize) {
        let (yaml, usual) = (self.known.area.at(path), schema::keys(owner, kind));
        let is_other = |key: &&str| {
            let shown = usual.iter().chain(&LAYERS).chain(&["grid", "type"]);
            // In a path a number is an index, so such a key is kept but cannot be edited.
            key.parse::<usize>().is_err() && !shown.into_iter().any(|shown| same_key(key, shown))
        };
        let others = yaml
            .entries()
            .iter()
            .map(|(key, _)| key.as_str())
            .filter(is_other);
        for key in usual.iter().copied().chain(others) {
            let first = self.rows.len();
            self.field(
                [path, &[key.to_owned()]].concat(),
                (owner, key, kind),
                depth,
            );
            self.rows[first].removable = !usual.contains(&key);
        }
    }

    fn field(&mut self, path: Vec<String>, (owner, key, kind): (&str, &str, &str), depth: usize) {
        let yaml: &Yaml = self.known.area.at(&path);
        let addable = ADDABLE.iter().filter(|(_, list, _)| *list == key);
        let addable: Vec<String> = addable.map(|(name, ..)| (*name).to_owned()).collect();
        if !addable.is_empty() {
            let row = Row::new(key, depth, Some("Add…"), Target::List(path.clone()));
            self.rows.push(row.among(addable));
            for index in 0..yaml.items().len() {
                self.entry([&path[..], &[index.to_string()]].concat(), depth + 1);
            }
        } else if !schema::keys(key, kind).is_empty()
            || matches!(yaml.shape, Shape::Map(_) | Shape::List(_))
        {
            self.rows
                .push(Row::new(key, depth, None, Target::Field(path.clone())));
            self.fields(&path, key, kind, depth + 1);
        } else {
            let mut choices = self.known.choices(owner, key);
            let optional = [
                "state",
                "keyRequired",
                "questId",
                "destinationDirection",
                "targetDirection",
            ];
            if optional.contains(&key) || (owner, key) == ("data", "direction") {
                choices.insert(0, UNSET.to_owned());
            }
            self.rows
                .push(Row::new(key, depth, Some(yaml.text()), Target::Field(path)).among(choices));
        }
    }
}
