//! Which keys each part of an area may have, what they may hold, and what a new part starts as.

use super::yaml::Yaml;
use crate::content::underworks::AreaData;
use crate::content::underworks::area_file::fields::same_word;

/// The lists of an area whose entries stand on tiles, from the topmost on the map.
pub const LAYERS: [&str; 4] = [
    "interactiveObjects",
    "npcSpawns",
    "encounterZones",
    "eventAreas",
];

/// What can be placed on a tile: its name, its list, and its first keys. `?` takes the first choice.
pub const PLACEABLE: [(&str, &str, &str); 15] = [
    ("door", LAYERS[0], "{ id: door, type: door, x: 0, y: 0 }"),
    (
        "chest",
        LAYERS[0],
        "{ id: chest, type: chest, x: 0, y: 0, data: { gold: 10 } }",
    ),
    (
        "item",
        LAYERS[0],
        "{ id: item, type: item, x: 0, y: 0, data: { itemId: '?' } }",
    ),
    (
        "stairs",
        LAYERS[0],
        "{ id: stairs, type: stairs, x: 0, y: 0, data: { destinationLevel: 'maze:1' } }",
    ),
    (
        "switch",
        LAYERS[0],
        "{ id: switch, type: switch, x: 0, y: 0 }",
    ),
    (
        "npc",
        LAYERS[0],
        "{ id: npc, type: npc, x: 0, y: 0, data: { dialogue: Hello. } }",
    ),
    ("wheel", LAYERS[0], "{ id: wheel, type: wheel, x: 0, y: 0 }"),
    ("crate", LAYERS[0], "{ id: crate, type: crate, x: 0, y: 0 }"),
    (
        "water",
        LAYERS[0],
        "{ id: water, type: water, x: 0, y: 0, data: { level: low } }",
    ),
    ("drain", LAYERS[0], "{ id: drain, type: drain, x: 0, y: 0 }"),
    ("gate", LAYERS[0], "{ id: gate, type: gate, x: 0, y: 0 }"),
    ("plate", LAYERS[0], "{ id: plate, type: plate, x: 0, y: 0 }"),
    ("person", LAYERS[1], "{ id: '?', x: 0, y: 0 }"),
    (
        "encounter",
        LAYERS[2],
        "{ id: encounter, x: 0, y: 0, encounterId: '?' }",
    ),
    (
        "event",
        LAYERS[3],
        "{ id: event, x: 0, y: 0, width: 1, height: 1, events: [{ id: event, trigger: on-enter, actions: [{ type: ShowMessage, message: Hello. }] }] }",
    ),
];

/// What can be added to the other lists, in the same form.
pub const ADDABLE: [(&str, &str, &str); 10] = [
    ("item", "items", "{ itemId: '?', quantity: 1 }"),
    ("item", "lootTable", "{ itemId: '?', quantity: 1 }"),
    ("item", "shopInventory", "'?'"),
    ("door", "opens", "'?'"),
    ("event", "events", "{ id: event, trigger: on-enter }"),
    (
        "GlobalVariableIs",
        "preconditions",
        "{ type: GlobalVariableIs, variableName: seen, expectedValue: false }",
    ),
    (
        "ShowMessage",
        "actions",
        "{ type: ShowMessage, message: Hello. }",
    ),
    (
        "SetGlobalVariable",
        "actions",
        "{ type: SetGlobalVariable, variableName: seen, value: true }",
    ),
    (
        "Teleport",
        "actions",
        "{ type: Teleport, targetMapId: '?' }",
    ),
    (
        "StartEncounter",
        "actions",
        "{ type: StartEncounter, encounterId: '?' }",
    ),
];

/// For a key, or a list's key, and a `type` (any, if empty): the keys inside.
const KEYS: [(&str, &str, &str); 35] = [
    ("areas", "", "id name description tilesetId playerSpawn"),
    ("playerSpawn", "", "x y direction"),
    ("interactiveObjects", "wheel", "id x y data"),
    ("interactiveObjects", "crate", "id x y"),
    ("interactiveObjects", "water", "id x y data"),
    ("interactiveObjects", "drain", "id x y data"),
    ("interactiveObjects", "plate", "id x y data"),
    ("interactiveObjects", "gate", "id x y data"),
    ("interactiveObjects", "", "id x y state data"),
    ("data", "wheel", "direction"),
    ("data", "water", "level"),
    ("data", "drain", "direction"),
    ("data", "gate", "direction"),
    ("data", "plate", "opens"),
    ("data", "door", "locked keyRequired secret"),
    ("data", "closed-door", "locked keyRequired secret"),
    ("data", "chest", "locked keyRequired trapped gold items"),
    ("data", "npc", "dialogue questId shopInventory"),
    ("data", "item", "itemId quantity"),
    (
        "data",
        "stairs",
        "destinationLevel destinationX destinationY destinationDirection",
    ),
    ("data", "switch", "variableName opens"),
    ("items", "", "itemId quantity"),
    ("lootTable", "", "itemId quantity"),
    ("npcSpawns", "", "id x y"),
    (
        "encounterZones",
        "roaming",
        "id x y encounterId oneTime triggerType patrolTo",
    ),
    (
        "encounterZones",
        "random",
        "id x y encounterId oneTime triggerType triggerChance",
    ),
    (
        "encounterZones",
        "",
        "id x y encounterId oneTime triggerType",
    ),
    ("patrolTo", "", "x y"),
    ("eventAreas", "", "id x y width height events"),
    ("events", "", "id trigger oneTime preconditions actions"),
    ("preconditions", "", "variableName expectedValue"),
    ("actions", "ShowMessage", "message"),
    ("actions", "SetGlobalVariable", "variableName value"),
    (
        "actions",
        "Teleport",
        "targetMapId targetX targetY targetDirection",
    ),
    ("actions", "StartEncounter", "encounterId"),
];

pub fn keys(owner: &str, kind: &str) -> Vec<&'static str> {
    let fits = |(key, only, _): &&(&str, &str, &str)| {
        *key == owner && (only.is_empty() || same_word(only, kind))
    };
    (KEYS.iter().find(fits)).map_or_else(Vec::new, |(.., keys)| keys.split(' ').collect())
}

/// The ids that exist.
pub struct Known<'a> {
    pub almanac: Option<&'a AreaData>,
    pub tilesets: Vec<String>,
    pub areas: Vec<String>,
    pub area: &'a Yaml,
    /// Whether a plate is selected, which opens gates where a switch opens doors.
    pub is_on_a_plate: bool,
}

impl Known<'_> {
    /// What a key inside `owner` may be set to. Empty if it takes any text.
    pub fn choices(&self, owner: &str, key: &str) -> Vec<String> {
        fn ids<T>(table: Option<&std::collections::BTreeMap<String, T>>) -> Vec<String> {
            table
                .into_iter()
                .flat_map(|table| table.keys().cloned())
                .collect()
        }
        let words = |words: &str| words.split(' ').map(str::to_owned).collect();
        let almanac = self.almanac;
        match key {
            "id" if owner == "npcSpawns" => ids(almanac.map(|all| &all.cast.people)),
            "questId" => ids(almanac.map(|all| &all.cast.quests)),
            "encounterId" => ids(almanac.map(|all| &all.bestiary.encounters)),
            "itemId" | "keyRequired" | "items" | "lootTable" | "shopInventory" => {
                ids(almanac.map(|all| &all.hero.supplies))
            }
            "opens" => (self.area.at(&[LAYERS[0]]).items().iter())
                .filter(|object| {
                    let kind = object.text_of("type").to_lowercase();
                    kind.ends_with(if self.is_on_a_plate { "gate" } else { "door" })
                })
                .map(|door| door.text_of("id").to_owned())
                .collect(),
            "destinationLevel" | "targetMapId" => {
                let mazes = (1..=crate::content::underworks::rules::STORY_MAZES)
                    .map(|number| format!("maze:{number}"));
                self.areas.iter().cloned().chain(mazes).collect()
            }
            "tilesetId" => self.tilesets.clone(),
            "direction" | "destinationDirection" | "targetDirection" => {
                words("North East South West")
            }
            "level" => words("high low"),
            "state" => words("closed open locked active inactive"),
            "triggerType" => words("enter roaming ambush random"),
            "trigger" => words("on-enter on-step on-exit"),
            "locked" | "secret" | "trapped" | "oneTime" => words("true false"),
            _ => Vec::new(),
        }
    }

    /// A new entry for a list, with an id that none of `others` has.
    pub fn entry(&self, list: &str, template: &str, others: &[Yaml]) -> Yaml {
        let is_free = |id: &String| !others.iter().any(|other| other.text_of("id") == id);
        let mut entry = Yaml::parse(template).unwrap_or_default();
        self.fill(&mut entry, list, list, &is_free);
        let stem = entry.text_of("id").to_owned();
        if !stem.is_empty() && !is_free(&stem) {
            let numbered = (2..).map(|number| format!("{stem}_{number}")).find(is_free);
            entry.set("id", numbered.unwrap_or_default());
        }
        entry
    }

    fn fill(&self, yaml: &mut Yaml, owner: &str, key: &str, is_free: &impl Fn(&String) -> bool) {
        if yaml.text() == "?" {
            let first = self.choices(owner, key).into_iter().find(is_free);
            yaml.shape = Yaml::typed(first.as_deref().unwrap_or("?"));
        }
        for (inner, _) in yaml.entries().to_vec() {
            self.fill(yaml.at_mut(&[&inner]), key, &inner, is_free);
        }
    }
}
