//! Turns the inspector's text fields into dropdowns of what really exists.

use std::collections::BTreeSet;

use bailiwick_core::content::level::PieceKind;
use bailiwick_core::content::{CAVES, Cave, POOLS, Pool};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};

use crate::data;
use crate::drawing::ATLAS;
use crate::world::kind_of;

/// Call it from `on_validate_property`.
pub fn offer_choices(node: &Node, property: &mut PropertyInfo) {
    if property.variant_type != VariantType::STRING || !super::is_open() {
        return;
    }
    // Read afresh, because the game as a whole does not load while an id has yet to be placed.
    let caves = || data::files().json::<Vec<Cave>>(CAVES).unwrap_or_default();
    let pools = || data::files().json::<Vec<Pool>>(POOLS).unwrap_or_default();
    let scene = || node.get_owner();
    let this_cave = || {
        let path = scene()?.get_scene_file_path();
        caves().into_iter().find(|cave| path == cave.scene.as_str())
    };
    let name = property.property_name.to_string();
    let choices: Vec<String> = match name.as_str() {
        "sprite" => kind_of(node).map(sprites_for).unwrap_or_default(),
        "cave" => caves().into_iter().map(|cave| cave.id).collect(),
        "pool" => pools().into_iter().map(|pool| pool.id).collect(),
        "find_id" => (pools().into_iter().flat_map(|pool| pool.finds))
            .map(|find| find.id)
            .collect(),
        "loot_id" => (this_cave()
            .into_iter()
            .flat_map(|cave| cave.loot.into_iter().chain(cave.prizes)))
        .map(|loot| loot.id)
        .collect(),
        "lore_id" => this_cave().map(|cave| cave.lore).unwrap_or_default(),
        "ware" => (data::content().iter().flat_map(|content| &content.wares))
            .map(|ware| ware.id.clone())
            .collect(),
        "switch" | "channel" => scene().map_or_else(Vec::new, |scene| in_use(&scene, &name)),
        "goal" => scene().map_or_else(Vec::new, |scene| in_use(&scene, "switch")),
        _ => return,
    };
    // A designer makes up the names of switches, channels and loot, and a ware can be cleared.
    property.hint_info.hint = match name.as_str() {
        "switch" | "goal" | "channel" | "loot_id" | "lore_id" | "ware" => {
            PropertyHint::ENUM_SUGGESTION
        }
        _ => PropertyHint::ENUM,
    };
    property.hint_info.hint_string = choices.join(",").as_str().into();
}

fn sprites_for(kind: PieceKind) -> Vec<String> {
    let suits = |name: &&str| {
        kind.traits()
            .sprites
            .iter()
            .any(|start| name.starts_with(start))
    };
    let names: BTreeSet<&str> = ATLAS.names().filter(suits).collect();
    names.into_iter().map(str::to_owned).collect()
}

fn in_use(scene: &Node, property: &str) -> Vec<String> {
    let values = super::descendants::<Node2D>(scene).into_iter();
    let names: BTreeSet<String> = values
        .filter_map(|node| node.get(property).try_to().ok())
        .filter(|name: &String| !name.is_empty())
        .collect();
    names.into_iter().collect()
}
