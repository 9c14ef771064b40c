//! Quick slots, notes on the map, the hub's people and furniture.

use super::*;
use crate::content::underworks::area::MazeTool::BasicTorch;
use crate::content::underworks::people::Stage;
use crate::event::Refusal;
use crate::game::Command;
use crate::geometry::grid::Tile;
use crate::underworks::UnderworksCommand::{AssignSlot, EraseNote, UseItem, UseSlot};
use crate::underworks::{MapNote, NoteMark, QuestNews, QuickItem};

/// Hurt, and carrying a sandwich, a cup of tea and a torch, which are items 0 to 2.
fn provisioned(mut game: Game) -> Game {
    let progress = &mut game.state_mut().underworks;
    progress.dwellers.hero.pack = Default::default();
    for id in ["sandwich", "tea", "vault_key"] {
        progress.dwellers.hero.pack.add(id, 1);
    }
    progress.dwellers.hero.wounds = 5;
    progress.tools.insert(BasicTorch, 600);
    game
}

fn supply(id: &str) -> Option<QuickItem> {
    Some(QuickItem::Supply(id.into()))
}

fn note(x: i32, words: &str) -> Command {
    Command::WriteNote(MapNote {
        tile: Tile::new(x, 0),
        mark: NoteMark::Danger,
        words: words.into(),
    })
}

fn refusal(game: &mut Game, command: impl Into<Command>) -> String {
    let refusal = game.apply(command.into()).unwrap_err();
    game.content().say(&game.explain(&refusal))
}

fn reloaded(game: &Game, edit: impl FnOnce(&mut Value)) -> Result<Game, String> {
    let mut saved = json!(game.state());
    edit(&mut saved["underworks"]);
    let state: State = serde_json::from_value(saved).map_err(|error| error.to_string())?;
    Game::resume(game.content().clone(), state).map_err(|error| error.to_string())
}

#[test]
fn an_assigned_slot_keeps_its_item_and_other_supplies_fill_the_rest() {
    let mut game = provisioned(in_hall(".", ""));
    let bar = |game: &Game| game.underworks().quick_bar()[..3].to_vec();
    assert_eq!(bar(&game), [supply("sandwich"), supply("tea"), None]);
    game.apply(AssignSlot { item: 0, slot: 2 }.into()).unwrap();
    assert_eq!(bar(&game), [supply("tea"), None, supply("sandwich")]);
    game.apply(UseSlot(2).into()).unwrap();
    assert_eq!(game.underworks().hero().wounds, 0);
    assert_eq!(bar(&game), [supply("tea"), None, supply("sandwich")]);
    assert_eq!(refusal(&mut game, UseSlot(2)), "You have none left.");
    assert_eq!(bar(&reloaded(&game, |_| ()).unwrap()), bar(&game));
}

#[test]
fn a_tool_is_in_one_slot_at_most_and_its_key_takes_it_out_and_puts_it_away() {
    let mut game = provisioned(in_hall(".", ""));
    for slot in [4, 9] {
        game.apply(AssignSlot { item: 2, slot }.into()).unwrap();
    }
    assert_eq!(game.apply(UseSlot(4).into()), Err(Refusal::NotHere));
    for equipped in [Some(BasicTorch), None] {
        game.apply(UseSlot(9).into()).unwrap();
        assert_eq!(game.state().underworks.equipped, equipped);
    }
    game.apply(AssignSlot { item: 2, slot: 9 }.into()).unwrap();
    assert!(game.state().underworks.quick_slots.is_empty());
    for (item, slot) in [(3, 0), (0, 10)] {
        let outcome = game.apply(AssignSlot { item, slot }.into());
        assert_eq!(outcome, Err(Refusal::NotHere));
    }
}

#[test]
fn the_inventory_gives_no_free_move_in_a_fight() {
    let mut game = provisioned(start(CONTENT.clone(), "fight:leeches"));
    assert!(refusal(&mut game, UseItem(0)).contains("fight"));
    assert_eq!(game.underworks().hero().pack().count("sandwich"), 1);
}

#[test]
fn notes_are_bounded_replaced_erased_and_saved() {
    let mut game = in_hall(&".".repeat(14), "");
    assert!(refusal(&mut game, note(0, &"é".repeat(41))).contains("40"));
    assert!(game.apply(note(0, "two\nlines")).is_err());
    assert_eq!(game.apply(note(14, "")), Err(Refusal::NotHere));
    (0..12).for_each(|x| game.apply(note(x, "")).unwrap());
    assert!(refusal(&mut game, note(12, "")).contains("12"));
    game.apply(note(3, &"é".repeat(40))).unwrap();
    assert_eq!(game.underworks().notes().len(), 12);
    let again = reloaded(&game, |_| ()).unwrap();
    assert_eq!(again.underworks().notes(), game.underworks().notes());
    let too_long = |it: &mut Value| it["notes"]["area:hall"][0]["words"] = json!("x".repeat(41));
    let complaint = reloaded(&game, too_long).unwrap_err();
    assert!(complaint.contains("notes.area:hall.words"), "{complaint}");
    (0..12).for_each(|x| game.apply(EraseNote(Tile::new(x, 0)).into()).unwrap());
    assert!(game.state().underworks.notes.is_empty());
}

#[test]
fn the_hub_knows_who_is_where_and_how_their_quests_stand() {
    let mut game = start(CONTENT.clone(), "maze:1");
    let maud = |game: &Game, maze| {
        let mut residents = game.underworks().residents_of(maze).into_iter();
        Some(residents.find(|it| it.name.key == "person.maud")?.news)
    };
    assert_eq!(maud(&game, 1), None);
    assert_eq!(maud(&game, 2), Some(Some(QuestNews::Offered)));
    let begin = |game: &mut Game, stage| {
        let quests = &mut game.state_mut().underworks.dwellers.quests;
        quests.insert("urn".into(), stage);
    };
    begin(&mut game, Stage::Begun);
    assert_eq!(maud(&game, 4), Some(Some(QuestNews::Underway)));
    let cave = game.state_mut().caves.get_mut("muddy_hollow").unwrap();
    cave.loot_collected.insert("toolbox".into());
    assert_eq!(maud(&game, 4), Some(Some(QuestNews::Ready)));
    begin(&mut game, Stage::Done);
    assert_eq!(maud(&game, 4), Some(None));
}

#[test]
fn furniture_is_in_the_way_is_seen_past_and_has_its_words() {
    for symbol in "UCTRGBKO".chars() {
        let mut game = in_hall(&format!(".{symbol}."), "");
        tap(&mut game, &[Forward]);
        let now = game.underworks();
        assert_eq!(now.pose().tile, Tile::new(0, 0));
        assert!(now.is_explored(Tile::new(2, 0)));
        let target = now.target().unwrap();
        for words in [&target.about, &target.detail()] {
            assert!(game.content().english.contains_key(&words.key), "{words:?}");
        }
    }
}

#[test]
fn an_areas_clock_runs_while_no_menu_is_open() {
    let mut game = in_hall(".", "");
    let before = game.underworks().area_time();
    wait(&mut game, 60);
    game.apply(UnderworksCommand::OpenMap.into()).unwrap();
    wait(&mut game, 60);
    assert_eq!(game.underworks().area_time(), before + 60);
}
