//! What has been used up in an area, as a list of names. It is all that a short code keeps of one.

use crate::content::underworks::area::{Area, AreaId};
use crate::content::underworks::placements::{EventAction, Object, ObjectKind, ObjectState};
use crate::underworks::View;
use crate::underworks::state::{AreaState, Progress, area_key};

/// Something that can be done only once.
enum Flag<'f> {
    /// A chest emptied, an item taken or a lock opened.
    Used(&'f Object),
    /// A cistern's main drain, by its id.
    Drained(&'f str),
    Won(&'f str),
    /// An event area and its event.
    Fired(&'f str, &'f str),
}

impl Flag<'_> {
    fn name(&self) -> String {
        match self {
            Self::Used(object) => object.id.clone(),
            Self::Drained(drain) => (*drain).to_owned(),
            Self::Won(zone) => format!("won/{zone}"),
            Self::Fired(area, event) => format!("fired/{area}/{event}"),
        }
    }

    fn is_in(&self, saved: &AreaState) -> bool {
        match *self {
            Self::Used(object) => {
                (saved.states.get(&object.id)).is_some_and(|state| *state != ObjectState::Locked)
            }
            Self::Drained(drain) => saved.states.get(drain) == Some(&ObjectState::Open),
            Self::Won(zone) => saved.won.contains(zone),
            Self::Fired(area, event) => saved.fired.contains(&(area.into(), event.into())),
        }
    }

    fn put_in(&self, saved: &mut AreaState) {
        match *self {
            Self::Used(Object { id, kind, .. }) => {
                let is_item = matches!(kind, ObjectKind::Item(_));
                let state = if is_item {
                    ObjectState::Inactive
                } else {
                    ObjectState::Open
                };
                saved.states.insert(id.clone(), state);
                if let ObjectKind::Chest { items, .. } = kind {
                    // The gold comes first.
                    saved
                        .taken
                        .extend((0..=items.len()).map(|place| (id.clone(), place)));
                }
            }
            Self::Drained(drain) => _ = saved.states.insert(drain.into(), ObjectState::Open),
            Self::Won(zone) => _ = saved.won.insert(zone.into()),
            Self::Fired(area, event) => _ = saved.fired.insert((area.into(), event.into())),
        }
    }
}

/// Switches, their gates and mere messages are not among them: those can be gone through again.
fn possible(area: &Area) -> impl Iterator<Item = Flag<'_>> {
    let placements = &area.fixtures;
    let drain = area.cistern.as_ref().and_then(|it| it.drain());
    let used = placements
        .objects
        .iter()
        .filter(|object| match object.kind {
            ObjectKind::Chest { .. } | ObjectKind::Item(_) => true,
            ObjectKind::Door { .. } => {
                object.state == ObjectState::Locked && !placements.is_wired(object)
            }
            _ => false,
        });
    let won = placements.zones.iter().filter(|zone| zone.one_time);
    let fired = placements.event_areas.iter().flat_map(|area| {
        let is_deed = |action: &EventAction| !matches!(action, EventAction::ShowMessage { .. });
        let events = area
            .events
            .iter()
            .filter(move |it| it.one_time && it.actions.iter().any(is_deed));
        events.map(|event| Flag::Fired(&area.id, &event.id))
    });
    used.map(Flag::Used)
        .chain(won.map(|zone| Flag::Won(&zone.id)))
        .chain(fired)
        .chain(drain.map(|it| Flag::Drained(&it.id)))
}

impl View<'_> {
    /// The names of what has been used up in an area. A chest that was opened counts as emptied, and
    /// an event whose fight is still under way as yet to come.
    pub(crate) fn flags_in(self, id: &AreaId) -> Vec<String> {
        let Some(mut state) = self.rpg().areas.get(&area_key(id)).cloned() else {
            return Vec::new();
        };
        let fight = self
            .fight()
            .filter(|_| self.area.is_some_and(|here| here.id == *id));
        if let Some(event) = fight.and_then(|fight| fight.event.as_ref()) {
            state.fired.remove(event);
        }
        let area = self.load_area(id).ok();
        let flags = area.iter().flat_map(|area| possible(area));
        flags
            .filter(|flag| flag.is_in(&state))
            .map(|flag| flag.name())
            .collect()
    }
}

impl Progress {
    /// Uses up whatever in an area `is_set` accepts the name of.
    pub(crate) fn set_flags_in(&mut self, area: &Area, is_set: impl Fn(&str) -> bool) {
        for flag in possible(area).filter(|flag| is_set(&flag.name())) {
            flag.put_in(self.dwellers.areas.entry(area_key(&area.id)).or_default());
        }
    }
}
