//! Objects, people and enemies, played through a whole [`Game`] with a player's buttons.

mod cisterns;
mod fight_controls;
mod fights;
mod fittings;
mod hunters;
mod inventory;
mod objects;
mod people;

use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use super::{CONTENT, tap};
use crate::bot::interact::InteractBot;
use crate::bot::maze::MazeBot;
use crate::content::{Content, Files};
use crate::game::State;
use crate::geometry::grid::Direction::{East, North, West};
use crate::geometry::grid::Pose;
use crate::underworks::Button::{Back, Forward, TurnLeft, Use};
use crate::underworks::FADE_TICKS;
use crate::underworks::UnderworksCommand;
use crate::underworks::combat::{Move, Turn};
use crate::underworks::hero::Hero;

/// The areas of the story, in each of which two people have a quest to give.
const TWO_QUEST_AREAS: [&str; 6] = [
    "tea_room",
    "guard_post",
    "valve_room",
    "records_office",
    "chart_room",
    "boardroom",
];

/// A game at the west end of the area `hall`, facing east along `row`. `rest` is more of its YAML.
fn in_hall(row: &str, rest: &str) -> Game {
    let map = format!(
        "areas: [{{ id: hall, tilesetId: cave, grid: ['{row}', '.'], \
         playerSpawn: {{ x: 0, y: 0, direction: east }}, {rest} }}]"
    );
    let content = Content::load(&Files::built_in().with("assets/areas/hall.yaml", map)).unwrap();
    assert_eq!(content.underworks.almanac.warnings, []);
    start(Arc::new(content), "area:hall")
}

fn start(content: Arc<Content>, place: &str) -> Game {
    let mut game = Game::new(content, "tests").started_at(place).unwrap();
    game.tick(Input::default());
    game
}

fn wait(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(Input::default()));
}

fn logged(game: &Game, line: &str) -> bool {
    game.underworks()
        .log()
        .lines
        .iter()
        .any(|(_, phrase)| game.content().say(phrase) == line)
}

/// The crosshair's name, action and detail, in English.
fn prompt(game: &Game) -> Option<String> {
    let target = game.underworks().target()?;
    let words = [&target.about, target.action.as_ref()?, &target.detail()];
    Some(words.map(|phrase| game.content().say(phrase)).join(" / "))
}

/// Makes the choice with this English label.
fn choose(game: &mut Game, label: &str) {
    try_to_choose(game, label).unwrap();
}

fn try_to_choose(game: &mut Game, label: &str) -> Result<(), crate::event::Refusal> {
    let labels = Vec::from_iter(
        game.underworks()
            .choices()
            .iter()
            .map(|choice| game.content().say(&choice.label)),
    );
    let index = labels.iter().position(|it| it == label);
    game.apply(
        UnderworksCommand::Pick(index.unwrap_or_else(|| panic!("{label} in {labels:?}"))).into(),
    )
}

/// The game as it would be after quitting, editing the save and continuing.
fn resumed(game: &Game, edit: impl FnOnce(&mut Value)) -> Result<Game, String> {
    let mut saved = json!(game.state());
    edit(&mut saved["underworks"]["dwellers"]);
    let state: State = serde_json::from_value(saved).map_err(|error| error.to_string())?;
    Game::resume(game.content().clone(), state).map_err(|error| error.to_string())
}

#[test]
fn every_person_enemy_supply_and_quest_has_its_words() {
    let almanac = &CONTENT.underworks.almanac;
    let mut keys = Vec::new();
    for (id, person) in &almanac.cast.people {
        keys.extend([format!("person.{id}"), format!("person.{id}.text")]);
        keys.extend(
            person
                .topics
                .keys()
                .map(|topic| format!("talk.{id}.{topic}")),
        );
        keys.extend(
            person
                .topics
                .values()
                .flatten()
                .map(|reply| format!("say.{}", reply.say)),
        );
    }
    for (id, quest) in &almanac.cast.quests {
        keys.extend([format!("quest.{id}"), format!("quest.{id}.report")]);
        keys.extend((1..=quest.goals.len()).map(|goal| format!("quest.{id}.{goal}")));
    }
    for id in almanac.bestiary.kinds.keys() {
        keys.extend([format!("foe.{id}"), format!("foe.{id}.hint")]);
    }
    for id in almanac.hero.fittings.keys().map(|it| it.id()) {
        keys.extend([format!("fitting.{id}"), format!("fitting.{id}.text")]);
    }
    for (id, supply) in &almanac.hero.supplies {
        keys.extend([format!("supply.{id}"), format!("supply.{id}.text")]);
        keys.extend((!supply.is_keepsake()).then(|| format!("supply.{id}.done")));
    }
    for area in almanac.areas.ids().filter_map(|id| almanac.areas.get(id)) {
        // An area may give the words themselves.
        let texts = [area.name.clone(), area.description.clone()];
        keys.extend(texts.into_iter().filter(|text| text.starts_with("area.")));
    }
    keys.retain(|key| !CONTENT.english.contains_key(key));
    assert_eq!(keys, [""; 0]);
}

#[test]
fn the_bot_tours_the_area_of_each_stratum_and_comes_up_at_its_stairs() {
    let almanac = &CONTENT.underworks.almanac;
    let toured = almanac.areas.ids();
    let toured = Vec::from_iter(toured.filter(|id| almanac.haunts.maze_above(id).is_some()));
    assert!(!toured.is_empty());
    for id in toured {
        let mut game = start(CONTENT.clone(), &format!("area:{id}"));
        let mut explorer = MazeBot::default();
        while game.underworks().current_maze().is_none() {
            game.tick(explorer.solve(&game).expect(id));
            assert!(game.state().ticks < 60 * 300, "{id}");
            let mut lines = game.underworks().log().lines.iter().rev().take(4);
            assert!(
                lines.all(|(_, line)| CONTENT.english.contains_key(&line.key)),
                "{id}"
            );
        }
        assert_eq!(
            game.underworks().current_maze(),
            almanac.haunts.maze_above(id)
        );
        let is_cistern = almanac.areas.get(id).unwrap().cistern.is_some();
        assert!(!game.underworks().has_shut_drain(id), "{id}");
        assert_eq!(
            game.underworks()
                .placements()
                .object(if is_cistern { "cistern" } else { "stairs" })
                .unwrap()
                .tile,
            game.underworks().pose().tile
        );
        if TWO_QUEST_AREAS.contains(&id) {
            assert!(game.underworks().quests().len() >= 2, "{id}");
        }
    }
}

#[test]
fn a_wrong_number_in_the_data_names_its_file_and_field() {
    for (file, from, to, error) in [
        (
            "hero",
            "\"stack\": 5",
            "\"stack\": 0",
            "stack: must be from 1 to 99, not 0",
        ),
        (
            "combat",
            "[\"leech\", \"leech\"]",
            "[\"leach\"]",
            "leeches.foes: there is no `leach`",
        ),
        ("combat", ".@..1..", "....1..", "the arena has no `@`"),
        (
            "people",
            "\"then\": \"since\"",
            "\"then\": \"snice\"",
            "there is no `snice`",
        ),
        (
            "people",
            "\"glyph\"",
            "\"rune\"",
            "lore `rune` in the cave `the_abyss`",
        ),
        (
            "haunts",
            "\"tea_room\"",
            "\"nowhere\"",
            "strata[0].area: there is no `nowhere`",
        ),
    ] {
        let path = format!("assets/underworks/{file}.json");
        let text = Files::built_in().text(&path).unwrap().replace(from, to);
        let said = Content::load(&Files::built_in().with(&path, text))
            .unwrap_err()
            .to_string();
        assert!(said.starts_with(&path) && said.contains(error), "{said}");
    }
}
