//! The steps from each version of a save to the next. They write literal JSON, since types move on.

use serde_json::{Map, Value, json};

use crate::parse::ReadError;

/// Version 2 has the Underworks, untouched, and a choice of character.
pub(super) fn add_underworks(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    let walker = json!({
        "pose": {"tile": [0, 0], "facing": "north"}, "motion": null, "queued": null, "turn_held": 0,
    });
    let hero = json!({
        "xp": 0, "wounds": 0, "spent_mp": 0, "gold": 0, "effects": {}, "pack": {}, "strides": 0,
    });
    let dwellers = json!({
        "hero": hero, "quests": {}, "variables": {}, "traces": {},
        "visit": {"ticks": 0, "truce": 0, "won": []}, "rolls": 0, "scene": null, "cursor": 0,
    });
    let underworks = json!({
        "walker": walker, "maze": 0, "mazes": {}, "area_maps": {}, "forgotten_sluices": 0,
        "shards": 0, "keys": 0, "hub_unlocked": false, "tools": {}, "equipped": null, "perks": {},
        "fuller_ending_seen": false, "dwellers": dwellers,
    });
    add(
        fields,
        1,
        [("character", json!("wren")), ("underworks", underworks)],
    )?;
    if let Some(held) = fields.get_mut("held").and_then(Value::as_object_mut) {
        held.extend(
            ["strafe_left", "strafe_right"].map(|button| (button.to_owned(), json!(false))),
        );
    }
    Ok(())
}

/// Version 3 has lifts, at rest, and the flags of scripts.
pub(super) fn add_lifts_and_flags(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    add(fields, 2, [("lifts", json!([])), ("flags", json!({}))])
}

/// Version 4 has pockets, works that can be moved, and water in the caves. On loading, each pool's water is laid level,
/// and only a dry one's finale stays seen.
pub(super) fn add_pockets(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    let pools = fields.get_mut("pools").and_then(Value::as_object_mut);
    for pool in pools
        .into_iter()
        .flat_map(|all| all.values_mut())
        .filter_map(Value::as_object_mut)
    {
        let numbers = ["returned", "open", "mending", "built_at"].map(|field| (field, json!(0)));
        let lists = ["parcels", "pockets", "whirlpools"].map(|field| (field, json!([])));
        add(pool, 3, numbers)?;
        add(pool, 3, lists)?;
        add(pool, 3, [("finale_seen", json!(true))])?;
    }
    let surface = json!({"hands": "free", "places": {}, "weed": {}, "streak": 0, "streak_left": 0});
    add(fields, 3, [("surface", surface)])?;
    add_cave_water(fields)
}

/// A visit with nothing in it fits no cave that has water, and so is begun afresh on loading.
fn add_cave_water(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    let caves = fields.get_mut("caves").and_then(Value::as_object_mut);
    for cave in caves
        .into_iter()
        .flat_map(|all| all.values_mut())
        .filter_map(Value::as_object_mut)
    {
        add(cave, 3, [("solved", json!([])), ("seen", json!({}))])?;
    }
    if let Some(body) = fields.get_mut("body").and_then(Value::as_object_mut) {
        add(body, 3, [("aid", json!("none"))])?;
    }
    let visit = json!({
        "basins": [], "splashes": [], "vessels": [], "floats": [], "creatures": [], "pail": null,
        "stroke": 0, "hits": 0, "mercy": 0, "lamp": null, "lit": 0,
    });
    add(fields, 3, [("visit", visit)])
}

fn add<const N: usize>(
    fields: &mut Map<String, Value>,
    version: u64,
    added: [(&str, Value); N],
) -> Result<(), ReadError> {
    for (field, value) in added {
        if fields.insert(field.to_owned(), value).is_some() {
            return Err(ReadError::new(
                field,
                format!("is not part of a version {version} save"),
            ));
        }
    }
    Ok(())
}

/// Version 5 has fittings, hunters, cisterns and water in fights, all of which may be left out of
/// a save. The truce after a fight was in ticks, and is in steps.
pub(super) fn count_truce_in_steps(fields: &mut Map<String, Value>) -> Result<(), ReadError> {
    let underworks = fields.get_mut("underworks");
    if let Some(truce) = underworks.and_then(|it| it.pointer_mut("/dwellers/visit/truce"))
        && let Some(ticks) = truce.as_u64()
    {
        *truce = json!(ticks.div_ceil(30));
    }
    Ok(())
}
