//! The events of a map's event areas, and the global variables that they share with talks.

use crate::content::underworks::placements::{EventAction, Moment, Setting, TileEvent};
use crate::geometry::grid::Tile;
use crate::underworks::{Context, Tone, View};

impl<'a> View<'a> {
    /// The value of a global variable. One that was never set is false.
    pub fn variable(self, name: &str) -> &'a Setting {
        self.rpg()
            .variables
            .get(name)
            .unwrap_or(&Setting::Flag(false))
    }
}

impl Context<'_> {
    pub(crate) fn set_flag(&mut self, name: &str, value: bool) {
        self.rpg_mut()
            .variables
            .insert(name.to_owned(), Setting::Flag(value));
    }

    /// Runs the events of a walk from `from` over `passed`, exits first. Returns whether the player
    /// is still there and free: a teleport or a fight cuts short the events after its own.
    pub(crate) fn run_tile_events(&mut self, mut from: Tile, passed: &[Tile]) -> bool {
        let mut due = Vec::new();
        for &to in passed {
            for (moment, was_in, is_in) in [
                (Moment::Exit, true, false),
                (Moment::Enter, false, true),
                (Moment::Step, true, true),
            ] {
                let areas = self.view().placements().event_areas.iter();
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
            .view()
            .area_state()
            .is_some_and(|state| state.fired.contains(&id))
            || tests.any(|test| *self.view().variable(&test.variable_name) != test.expected_value)
        {
            return true;
        }
        if event.one_time {
            self.area_state_mut().fired.insert(id.clone());
        }
        let (mut teleport, mut encounter) = (None, None);
        for action in &event.actions {
            match action {
                EventAction::ShowMessage { message } => {
                    self.note(Tone::Discovery, self.view().map_words(message))
                }
                EventAction::SetGlobalVariable {
                    variable_name,
                    value,
                } => {
                    self.rpg_mut()
                        .variables
                        .insert(variable_name.clone(), value.clone());
                }
                EventAction::Teleport(destination) => teleport = Some(destination),
                EventAction::StartEncounter { encounter_id } => encounter = Some(encounter_id),
            }
        }
        // Arriving ends any interaction, so the fight comes second whatever the order in the file.
        if let Some(destination) = teleport {
            let outcome = self.take_way_to(destination);
            self.tell_if_refused(outcome);
        }
        if let Some(encounter) = encounter {
            self.begin_fight(encounter, None, teleport.is_none().then_some(id));
        }
        teleport.is_none() && encounter.is_none()
    }
}
