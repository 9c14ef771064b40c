//! What the player writes on the map.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::event::{Refusal, UnderworksEvent};
use crate::geometry::grid::{MAX_SIDE, Tile};
use crate::parse::{ReadError, within};
use crate::phrase::Phrase;
use crate::underworks::state::area_key;
use crate::underworks::{Context, View};

/// A mark on a tile of the map, with or without words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapNote {
    pub tile: Tile,
    pub mark: NoteMark,
    pub words: String,
}

/// The marks say enough by themselves for a player who has no keyboard.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum NoteMark {
    #[default]
    Remember,
    Danger,
    Puzzling,
}

impl NoteMark {
    /// Every mark.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The id that text keys use.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl MapNote {
    /// The most notes on one map.
    pub const MOST: usize = 12;
    /// The most characters in a note.
    pub const LONGEST: usize = 40;

    fn is_one_short_line(&self) -> bool {
        self.words.chars().count() <= Self::LONGEST && !self.words.contains(char::is_control)
    }
}

impl<'a> View<'a> {
    /// The notes on this area's map.
    pub fn notes(self) -> &'a [MapNote] {
        let notes = (self.area()).and_then(|area| self.progress.notes.get(&area_key(&area.id)));
        notes.map_or(&[], Vec::as_slice)
    }

    /// Whether a note can go on a tile: in place of another, or because the map has room.
    pub fn has_room_for_note(self, tile: Tile) -> bool {
        self.notes().len() < MapNote::MOST || self.notes().iter().any(|it| it.tile == tile)
    }

    pub(crate) fn check_notes(self) -> Result<(), ReadError> {
        for (area, notes) in &self.progress.notes {
            let field = format!("underworks.notes.{area}");
            within(field.clone(), notes.len(), 1..=MapNote::MOST)?;
            for note in notes {
                within(format!("{field}.tile"), note.tile.x, 0..=MAX_SIDE - 1)?;
                within(format!("{field}.tile"), note.tile.y, 0..=MAX_SIDE - 1)?;
                if !note.is_one_short_line() {
                    let why = format!("is not one line of at most {} characters", MapNote::LONGEST);
                    return Err(ReadError::new(format!("{field}.words"), why));
                }
            }
        }
        Ok(())
    }
}

impl Context<'_> {
    /// Puts a note on the map, in place of any on its tile.
    pub(crate) fn write_note(&mut self, note: MapNote) -> Result<(), Refusal> {
        let area = self.view().area().ok_or(Refusal::NotHere)?;
        area.squares.get(note.tile).ok_or(Refusal::NotHere)?;
        let no = |key, most: usize| Err(Refusal::Forbidden(Phrase::new(key).with("most", most)));
        if !note.is_one_short_line() {
            return no("map.note.too_long", MapNote::LONGEST);
        }
        if !self.view().has_room_for_note(note.tile) {
            return no("map.note.too_many", MapNote::MOST);
        }
        let key = area_key(&area.id);
        let notes = self.progress.notes.entry(key).or_default();
        notes.retain(|old| old.tile != note.tile);
        notes.push(note);
        self.emit(UnderworksEvent::Picked);
        Ok(())
    }

    pub(crate) fn erase_note(&mut self, tile: Tile) -> Result<(), Refusal> {
        let index = self.view().notes().iter().position(|it| it.tile == tile);
        let (area, index) = self.view().area().zip(index).ok_or(Refusal::NotHere)?;
        let key = area_key(&area.id);
        self.progress.notes.entry(key).or_default().remove(index);
        self.progress.notes.retain(|_, notes| !notes.is_empty());
        self.emit(UnderworksEvent::Picked);
        Ok(())
    }
}
