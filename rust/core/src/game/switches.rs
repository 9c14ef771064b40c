//! The switches of the level that the player is in, and the lifts and triggers that use them.

use super::{Event, Game, Refusal};
use crate::content::level::Switches;
use crate::geometry::Point;

impl Game {
    /// Whether one of this level's switches is on.
    pub fn is_switched_on(&self, name: &str) -> Result<bool, Refusal> {
        Ok(self.switch_named(name)? & self.switches() != 0)
    }

    pub(super) fn switch_named(&self, name: &str) -> Result<Switches, Refusal> {
        let names = &self.layout().switches;
        let index = names.iter().position(|known| known == name);
        let unknown = || format!("no piece here has the switch \"{name}\"; there are {names:?}");
        (index.filter(|_| self.area.is_none()))
            .map(|index| 1 << index)
            .ok_or_else(|| Refusal::Broken(unknown()))
    }

    pub(super) fn set_switches(&mut self, thrown: Switches) {
        let changed = thrown ^ self.switches();
        let layout = self.content.layout_of(self.caves().current());
        for (index, name) in layout.switches.iter().enumerate() {
            if changed & 1 << index != 0 {
                if !self.state.switches.remove(name) {
                    self.state.switches.insert(name.clone());
                }
                self.events.push(Event::SwitchThrown(1 << index));
            }
        }
        if changed != 0 {
            let mut body = self.state.body;
            self.surroundings().step_clear(&mut body);
            self.state.body = body;
        }
    }

    pub(super) fn run_lifts(&mut self) {
        if self.layout().lifts.is_empty() {
            return;
        }
        let (mut world, mut body) = (self.surroundings(), self.state.body);
        let before = world.lifts;
        world.run_lifts(&mut body);
        let (phases, lifts) = (world.lifts, &world.layout.lifts);
        let arrivals = lifts.iter().enumerate().filter(|&(index, lift)| {
            let now = lift.at(phases[index]);
            let is_an_end = now == lift.at(0) || now == lift.at(lift.period() / 2);
            is_an_end && now != lift.at(before[index])
        });
        let arrivals = Vec::from_iter(arrivals.map(|(index, _)| Event::LiftArrived(index)));
        (self.state.lifts, self.state.body) = (phases[..lifts.len()].to_vec(), body);
        self.events.extend(arrivals);
    }

    /// Works the triggers that the player has entered or left since standing at `from`.
    pub(super) fn run_triggers(&mut self, from: Option<Point>) {
        if self.layout().triggers.is_empty() || self.area.is_some() {
            return;
        }
        let (mut world, mut events) = (self.surroundings(), Vec::new());
        let triggers = &world.layout.triggers;
        world.run_triggers(from, self.state.body.feet, |trigger, entered| {
            let message = &triggers[trigger].message;
            events.push(Event::TriggerCrossed { trigger, entered });
            events
                .extend((entered && !message.is_empty()).then(|| Event::Message(message.clone())));
        });
        self.set_switches(world.switches);
        self.events.extend(events);
    }
}
