//! `encounterZones` and `eventAreas`.

use super::fields::{Field, Fields};
use super::tree::Value;
use super::{Draft, Remark, known_id, layout};
use crate::content::underworks::placements::{
    EventAction, EventArea, Moment, Precondition, Setting, TELEPORT_KEYS, TileEvent, Trigger, Zone,
};
use crate::content::underworks::spawn_tables::patrol_route;
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::{MAX_SIDE, Tile};

const DEFAULT_CHANCE: u32 = 25;

#[derive(Clone, Copy)]
enum TriggerType {
    Enter,
    Ambush,
    Random,
    Roaming,
}

const TRIGGERS: [(&str, TriggerType); 7] = [
    ("enter", TriggerType::Enter),
    ("on-enter", TriggerType::Enter),
    ("interact", TriggerType::Enter),
    ("ambush", TriggerType::Ambush),
    ("random", TriggerType::Random),
    ("chance", TriggerType::Random),
    ("roaming", TriggerType::Roaming),
];

const MOMENTS: [(&str, Moment); 3] = [
    ("on-enter", Moment::Enter),
    ("on-step", Moment::Step),
    ("on-exit", Moment::Exit),
];

#[derive(Clone, Copy)]
enum ActionType {
    Message,
    Set,
    Teleport,
    Encounter,
}

const ACTIONS: [(&str, ActionType); 4] = [
    ("ShowMessage", ActionType::Message),
    ("SetGlobalVariable", ActionType::Set),
    ("Teleport", ActionType::Teleport),
    ("StartEncounter", ActionType::Encounter),
];

impl Draft<'_> {
    pub(crate) fn zone(&mut self, fields: &Fields) -> Result<Option<Zone>, Remark> {
        let id = self.unique_id("encounter zone", fields)?;
        let tile = layout::tile(fields, &self.area.squares)?;
        if self.area.behavior(tile) == Behavior::Wall {
            fields.whole.warn(format!("`{id}` is inside a wall"));
        }
        let kind = fields
            .get("triggerType")
            .map(|kind| kind.choice(&TRIGGERS))
            .transpose()?;
        let trigger = match kind.unwrap_or(TriggerType::Enter) {
            TriggerType::Enter => Trigger::Enter,
            TriggerType::Ambush => Trigger::Ambush,
            TriggerType::Random => Trigger::Random {
                trigger_chance: fields
                    .get("triggerChance")
                    .map_or(Ok(DEFAULT_CHANCE), percent)?,
            },
            TriggerType::Roaming => Trigger::Roaming {
                route: self.route(tile, fields)?,
            },
        };
        let one_time = fields.flag("oneTime", true)?;
        Ok(self.encounter(fields)?.map(|encounter| Zone {
            id,
            tile,
            encounter,
            trigger,
            one_time,
        }))
    }

    fn route(&self, home: Tile, zone: &Fields) -> Result<Vec<Tile>, Remark> {
        let field = zone.need("patrolTo")?;
        let end = field.map(|end| layout::tile(end, &self.area.squares))?;
        patrol_route(&self.area, home, end)
            .ok_or_else(|| field.error("no open floor leads from the zone to `patrolTo`"))
    }

    fn encounter(&self, fields: &Fields) -> Result<Option<String>, Remark> {
        known_id(
            fields.need("encounterId")?,
            "encounter",
            &self.almanac.bestiary.encounters,
        )
    }

    pub(crate) fn event_area(&mut self, fields: &Fields) -> Result<EventArea, Remark> {
        let side = |key| {
            fields
                .get(key)
                .map_or(Ok(1), |side| side.number(1..=MAX_SIDE))
        };
        let id = self.unique_id("event area", fields)?;
        self.ids.retain(|(kind, _)| *kind != "event");
        Ok(EventArea {
            id,
            corner: layout::tile(fields, &self.area.squares)?,
            width: side("width")?,
            height: side("height")?,
            events: fields.each("events", |event| self.event(event).map(Some))?,
        })
    }

    fn event(&mut self, fields: &Fields) -> Result<TileEvent, Remark> {
        Ok(TileEvent {
            id: self.unique_id("event", fields)?,
            trigger: fields.need("trigger")?.choice(&MOMENTS)?,
            one_time: fields.flag("oneTime", false)?,
            preconditions: fields.each("preconditions", |test| precondition(test).map(Some))?,
            actions: fields.each("actions", |action| self.action(action))?,
        })
    }

    fn action(&mut self, fields: &Fields) -> Result<Option<EventAction>, Remark> {
        Ok(match fields.need("type")?.choice(&ACTIONS)? {
            ActionType::Message => Some(EventAction::ShowMessage {
                message: fields.need("message")?.text()?,
            }),
            ActionType::Set => Some(EventAction::SetGlobalVariable {
                variable_name: fields.need("variableName")?.text()?,
                value: setting(fields.need("value")?)?,
            }),
            ActionType::Teleport => Some(EventAction::Teleport(
                self.destination(fields, TELEPORT_KEYS)?,
            )),
            ActionType::Encounter => self
                .encounter(fields)?
                .map(|encounter_id| EventAction::StartEncounter { encounter_id }),
        })
    }
}

fn precondition(fields: &Fields) -> Result<Precondition, Remark> {
    fields.need("type")?.choice(&[("GlobalVariableIs", ())])?;
    Ok(Precondition {
        variable_name: fields.need("variableName")?.text()?,
        expected_value: setting(fields.need("expectedValue")?)?,
    })
}

/// Quotes make no difference: `"true"` is `true` and `"3"` is `3`.
fn setting(field: Field) -> Result<Setting, Remark> {
    (field.flag().map(Setting::Flag))
        .or_else(|_| field.number(i32::MIN..=i32::MAX).map(Setting::Number))
        .or_else(|_| field.text().map(Setting::Text))
}

/// A chance written as `0.25`, `25` or `25%`. A bare `1` could be either, so it is refused.
fn percent(field: Field) -> Result<u32, Remark> {
    let marked = match &field.node.value {
        Value::Text(text) => text
            .trim()
            .strip_suffix('%')
            .and_then(|text| text.trim().parse().ok()),
        _ => None,
    };
    let bare = field.decimal().filter(|&number| number != 1.0);
    let percent = marked.or(bare.map(|number| if number < 1.0 { number * 100.0 } else { number }));
    let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
    let wrong = || field.error("`triggerChance` must be a percentage, like `1%`, `25%` or `100%`");
    percent
        .map(|percent| (percent + 0.5) as u32)
        .ok_or_else(wrong)
}
