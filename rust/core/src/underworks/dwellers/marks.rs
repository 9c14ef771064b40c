//! What has been used up in an area, as a list of names. It is all that a short code keeps of one.

use super::saved::{Traces, trace_key};
use crate::game::Game;
use crate::phrase::Phrase;
use crate::underworks::area::AreaId;
use crate::underworks::fixtures::{Action, Destination, Fixtures, Object, ObjectKind, ObjectState};

/// Something that can be done only once.
enum Mark<'f> {
    /// A chest emptied, an item taken or a lock opened.
    Used(&'f Object),
    Won(&'f str),
    /// An event area and its event.
    Fired(&'f str, &'f str),
}

impl Mark<'_> {
    fn name(&self) -> String {
        match self {
            Self::Used(object) => object.id.clone(),
            Self::Won(zone) => format!("won/{zone}"),
            Self::Fired(area, event) => format!("fired/{area}/{event}"),
        }
    }

    fn is_in(&self, traces: &Traces) -> bool {
        match *self {
            Self::Used(object) => {
                (traces.states.get(&object.id)).is_some_and(|state| *state != ObjectState::Locked)
            }
            Self::Won(zone) => traces.won.contains(zone),
            Self::Fired(area, event) => traces.fired.contains(&(area.into(), event.into())),
        }
    }

    fn put_in(&self, traces: &mut Traces) {
        match *self {
            Self::Used(Object { id, kind, .. }) => {
                let is_item = matches!(kind, ObjectKind::Item(_));
                let state = if is_item {
                    ObjectState::Inactive
                } else {
                    ObjectState::Open
                };
                traces.states.insert(id.clone(), state);
                if let ObjectKind::Chest { items, .. } = kind {
                    // The gold comes first.
                    traces
                        .taken
                        .extend((0..=items.len()).map(|place| (id.clone(), place)));
                }
            }
            Self::Won(zone) => _ = traces.won.insert(zone.into()),
            Self::Fired(area, event) => _ = traces.fired.insert((area.into(), event.into())),
        }
    }
}

/// Switches, their gates and mere messages are not among them: those can be gone through again.
fn possible(fixtures: &Fixtures) -> impl Iterator<Item = Mark<'_>> {
    let used = fixtures.objects.iter().filter(|object| match object.kind {
        ObjectKind::Chest { .. } | ObjectKind::Item(_) => true,
        ObjectKind::Door { .. } => {
            object.state == ObjectState::Locked && !fixtures.is_wired(object)
        }
        _ => false,
    });
    let won = fixtures.zones.iter().filter(|zone| zone.one_time);
    let fired = fixtures.event_areas.iter().flat_map(|area| {
        let is_deed = |action: &Action| !matches!(action, Action::ShowMessage { .. });
        let events = area
            .events
            .iter()
            .filter(move |it| it.one_time && it.actions.iter().any(is_deed));
        events.map(|event| Mark::Fired(&area.id, &event.id))
    });
    used.map(Mark::Used)
        .chain(won.map(|zone| Mark::Won(&zone.id)))
        .chain(fired)
}

impl Game {
    /// What a maze still holds once its finds are taken: stairs not yet gone down, a chest, or nothing.
    pub fn what_else_is_in(&self, maze: u32) -> Phrase {
        let id = AreaId::Maze(maze);
        let here = self.area.clone().filter(|area| area.id == id);
        let area = here.or_else(|| self.load_area(&id).ok());
        let traces = self.dwellers().traces.get(&trace_key(&id));
        let lead = |object: &Object| match &object.kind {
            ObjectKind::Stairs(Destination {
                area: AreaId::Authored(below),
                ..
            }) if !self.state.underworks.area_maps.contains_key(below) => {
                let name = self.map_words(&self.almanac().areas.get(below)?.name);
                Some(Phrase::new("maze.stairs_left").with_phrase("area", name))
            }
            ObjectKind::Chest { .. } if !traces.is_some_and(|it| Mark::Used(object).is_in(it)) => {
                Some(Phrase::new("maze.chest_left"))
            }
            _ => None,
        };
        area.and_then(|area| area.fixtures.objects.iter().find_map(lead))
            .unwrap_or_else(|| Phrase::new("maze.all_found"))
    }

    /// The names of what has been used up in an area. A chest that was opened counts as emptied.
    pub(crate) fn marks_made(&self, id: &AreaId) -> Vec<String> {
        let traces = self.dwellers().traces.get(&trace_key(id));
        let made = traces.and_then(|traces| {
            let area = self.load_area(id).ok()?;
            let marks = possible(&area.fixtures).filter(|mark| mark.is_in(traces));
            Some(marks.map(|mark| mark.name()).collect())
        });
        made.unwrap_or_default()
    }

    /// Uses up whatever in an area `is_made` accepts the name of.
    pub(crate) fn make_marks(&mut self, id: &AreaId, is_made: impl Fn(&str) -> bool) {
        let Ok(area) = self.load_area(id) else { return };
        for mark in possible(&area.fixtures).filter(|mark| is_made(&mark.name())) {
            mark.put_in(self.dwellers_mut().traces.entry(trace_key(id)).or_default());
        }
    }
}
