//! The events of a map's event areas, and the global variables that they share with talks.

use crate::game::Game;
use crate::phrase::Phrase;
use crate::underworks::fixtures::{Action, Moment, Setting, TileEvent};
use crate::underworks::grid::Tile;
use crate::underworks::messages::Tone;

impl Game {
    /// Text from a map: a key of the game's, or else words to show exactly as they are.
    pub(crate) fn map_words(&self, text: &str) -> Phrase {
        if self.content.english.contains_key(text) {
            Phrase::new(text)
        } else {
            Phrase::new("area.words").with("words", text)
        }
    }

    /// The value of a global variable. One that was never set is false.
    pub fn variable(&self, name: &str) -> &Setting {
        self.dwellers()
            .variables
            .get(name)
            .unwrap_or(&Setting::Flag(false))
    }

    pub(super) fn set_flag(&mut self, name: &str, value: bool) {
        self.dwellers_mut()
            .variables
            .insert(name.to_owned(), Setting::Flag(value));
    }

    /// Runs the events of a walk from `from` over `passed`, exits first. Returns whether the player
    /// is still there and free: a teleport or a fight cuts short the events after its own.
    pub(super) fn run_tile_events(&mut self, mut from: Tile, passed: &[Tile]) -> bool {
        let mut due = Vec::new();
        for &to in passed {
            for (moment, was_in, is_in) in [
                (Moment::Exit, true, false),
                (Moment::Enter, false, true),
                (Moment::Step, true, true),
            ] {
                let areas = self.fixtures().event_areas.iter();
                for area in areas.filter(|a| (a.contains(from), a.contains(to)) == (was_in, is_in))
                {
                    let events = area.events.iter().filter(|event| event.trigger == moment);
                    due.extend(events.map(|event| (area.id.clone(), event.clone())));
                }
            }
            from = to;
        }
        due.into_iter()
            .all(|(area, event)| self.run_event(area, &event))
    }

    fn run_event(&mut self, area: String, event: &TileEvent) -> bool {
        let id = (area, event.id.clone());
        let mut tests = event.preconditions.iter();
        if self
            .traces()
            .is_some_and(|traces| traces.fired.contains(&id))
            || tests.any(|test| *self.variable(&test.variable_name) != test.expected_value)
        {
            return true;
        }
        if event.one_time {
            self.traces_mut().fired.insert(id.clone());
        }
        let (mut teleport, mut encounter) = (None, None);
        for action in &event.actions {
            match action {
                Action::ShowMessage { message } => {
                    self.note(Tone::Discovery, self.map_words(message))
                }
                Action::SetGlobalVariable {
                    variable_name,
                    value,
                } => {
                    self.dwellers_mut()
                        .variables
                        .insert(variable_name.clone(), value.clone());
                }
                Action::Teleport(destination) => teleport = Some(destination),
                Action::StartEncounter { encounter_id } => encounter = Some(encounter_id),
            }
        }
        // Arriving ends any scene, so the fight comes second whatever the order in the file.
        if let Some(destination) = teleport {
            self.take_way_to(destination);
        }
        if let Some(encounter) = encounter {
            self.begin_fight(encounter, None, teleport.is_none().then_some(id));
        }
        teleport.is_none() && encounter.is_none()
    }
}
