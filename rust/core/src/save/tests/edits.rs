//! Saves and codes that are opened after a designer has edited the levels or the assets.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;

use super::monkey::{Monkey, games_in_progress};
use super::*;
use crate::content::level::file_of;
use crate::content::underworks::area::AreaId;
use crate::place::Place;

/// Games from every kind of place, each with all that it could have taken so far.
static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let completed = |(_, game): (String, Game)| {
        let mut state = game.state().clone();
        for (cave, layout) in CONTENT.caves.iter().zip(&CONTENT.cave_layouts) {
            let saved = state.caves.get_mut(&cave.id).unwrap();
            let first = cave.loot.first().map(|loot| loot.id.clone());
            saved.loot_collected.extend(first);
            saved.lore_read.extend(cave.lore.iter().cloned());
            if state.place == Place::Cave(cave.id.clone()) {
                state.switches.extend(layout.switches.iter().cloned());
                state.screen = cave.lore.first().cloned().map(crate::place::Screen::Lore);
            }
        }
        for pool in &CONTENT.pools {
            let finds = pool.finds.iter().map(|find| find.id.clone());
            state.pools.get_mut(&pool.id).unwrap().finds.extend(finds);
        }
        for quest in CONTENT.underworks.almanac.cast.quests.keys() {
            let quests = &mut state.underworks.dwellers.quests;
            quests.insert(
                quest.clone(),
                crate::content::underworks::people::Stage::Begun,
            );
        }
        Game::resume(CONTENT.clone(), state).unwrap()
    };
    games_in_progress().map(completed).collect()
});

fn editable_paths() -> Vec<String> {
    let files = Files::built_in();
    let scenes = CONTENT.caves.iter().map(|cave| file_of(&cave.scene));
    let assets = ["assets", "assets/underworks", "assets/text/en"];
    (assets.into_iter())
        .flat_map(|folder| files.list(folder, ".json"))
        .chain(files.list("assets/areas", ".yaml"))
        .chain(scenes)
        .chain([file_of(crate::content::SURFACE_SCENE)])
        .collect()
}

/// Every name that a designer chose and that this game's save may mention.
fn names_in(game: &Game) -> Vec<String> {
    let (state, dwellers) = (game.state(), game.underworks().rpg());
    let mut names = vec![state.tool.clone()];
    names.extend(state.switches.iter().cloned());
    names.extend(game.underworks().area().map(|area| match &area.id {
        AreaId::Authored(id) => id.clone(),
        AreaId::Maze(_) => "trader".into(),
    }));
    names.extend(
        game.underworks()
            .interaction_object()
            .map(|object| object.id.clone()),
    );
    if let Some(skirmish) = game.underworks().fight() {
        names.push(skirmish.fight.encounter.clone());
        names.extend(skirmish.fight.foes.iter().map(|foe| foe.kind.clone()));
    }
    let cave = &CONTENT.caves[game.caves().current().unwrap_or_default()];
    names.push(cave.id.clone());
    names.extend(cave.loot.first().map(|loot| loot.id.clone()));
    names.extend(cave.lore.first().cloned());
    let pool = &CONTENT.pools[game.pools().current()];
    names.extend([pool.id.clone(), pool.finds[0].id.clone()]);
    names.extend(dwellers.quests.keys().take(1).cloned());
    names
}

/// Renames a word wherever it stands by itself, but not in a scene's path.
fn rename(files: Files, name: &str) -> Files {
    let is_part = |letter: char| letter.is_alphanumeric() || "_/".contains(letter);
    editable_paths().into_iter().fold(files, |files, path| {
        let text = files.text(&path).unwrap();
        if !text.contains(name) {
            return files.with(&path, text);
        }
        let words = text.split_inclusive(|letter| !is_part(letter));
        let renamed = words.map(|word| match word.strip_prefix(name) {
            Some(rest) if !rest.starts_with(is_part) => format!("{name}_anew{rest}"),
            _ => word.to_owned(),
        });
        files.with(&path, renamed.collect::<String>())
    })
}

/// Removes or moves one node of the game's scene, or removes one entry of its area's map.
fn reshape(files: Files, game: &Game, which: Index, is_moved: bool) -> Files {
    let (path, start) = match game.underworks().area().map(|area| &area.id) {
        Some(AreaId::Authored(id)) => (format!("assets/areas/{id}.yaml"), "\n      - "),
        Some(AreaId::Maze(_)) => {
            let path = "assets/underworks/rules.json";
            let text = files
                .text(path)
                .unwrap()
                .replace("\"seconds\": 60", "\"seconds\": 5");
            return files.with(path, text);
        }
        None => (file_of(game.scene()), "\n[node "),
    };
    let text = files.text(&path).unwrap();
    let mut parts: Vec<String> = text.split(start).map(str::to_owned).collect();
    let part = 1 + which.index(parts.len() - 1);
    if is_moved {
        parts[part] = parts[part].replacen("position = Vector2(", "position = Vector2(1", 1);
    } else {
        parts.remove(part);
    }
    files.with(&path, parts.join(start))
}

/// All of a state but where the player is and what they are in the middle of.
fn progress(state: &State) -> Value {
    let (below, dwellers) = (&state.underworks, &state.underworks.dwellers);
    let pools = state
        .pools
        .iter()
        .filter(|(id, _)| CONTENT.pool(id).is_some());
    let caves = state
        .caves
        .iter()
        .filter(|(id, _)| CONTENT.cave(id).is_some());
    let mazes = below.mazes.values();
    json!([
        [state.ticks, state.money.0, below.shards, below.keys],
        Vec::from_iter(pools.map(|(_, pool)| (pool.drained, &pool.finds))),
        Vec::from_iter(caves.map(|(_, cave)| (&cave.loot_collected, &cave.lore_read))),
        Vec::from_iter(CONTENT.wares.iter().map(|ware| state.levels.get(&ware.id))),
        Vec::from_iter(mazes.map(|it| (it.done, it.taken, it.mechanisms.sluice_open))),
        [dwellers.hero, dwellers.quests, dwellers.variables],
    ])
}

fn require_opens(game: &Game, content: &Arc<Content>) {
    let mut opened = from_bytes(content, to_json(game.state()).as_bytes()).unwrap();
    assert_eq!(progress(opened.state()), progress(game.state()));
    let pasted = code::decode(content, &code::encode_full(game.state())).unwrap();
    assert_eq!(pasted.state(), opened.state());
    let short = code::decode(content, &code::encode_short(game)).unwrap();
    assert_eq!(
        short.state().underworks.shards,
        game.state().underworks.shards
    );

    let _ = (
        opened.goal(),
        opened.journal(),
        opened.underworks().quests(),
        opened.underworks().choices(),
    );
    Monkey::new(1).play(&mut opened, 60);
    let saved = to_json(opened.state());
    assert_eq!(from_bytes(content, saved.as_bytes()).err(), None);
    // Undoing the edit brings back whatever it hid.
    let undone = from_bytes(&CONTENT, saved.as_bytes()).unwrap();
    assert!((0..CONTENT.caves.len()).all(|cave| {
        (game.caves().state(cave).loot_collected)
            .is_subset(&undone.caves().state(cave).loot_collected)
    }));
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn progress_survives_whatever_was_moved_renamed_or_removed(
        game: Index,
        edits in prop::collection::vec((0..4_u8, any::<Index>()), 1..3),
    ) {
        let game = game.get(&GAMES);
        let files = edits.into_iter().fold(Files::built_in(), |files, (kind, which)| match kind {
            0 | 1 => reshape(files, game, which, kind == 0),
            _ => rename(files, which.get(&names_in(game)).as_str()),
        });
        // An edit that the game refuses to load is never shipped.
        let content = Content::load(&files);
        prop_assume!(content.is_ok());
        require_opens(game, &Arc::new(content.unwrap()));
    }
}

#[test]
fn a_talk_or_a_fight_survives_the_renaming_of_anything_in_it() {
    let meetings = GAMES.iter().filter(|game| {
        game.underworks().interaction_object().is_some() || game.underworks().fight().is_some()
    });
    let mut dropped = 0;
    for game in meetings {
        for name in names_in(game) {
            let Ok(content) = Content::load(&rename(Files::built_in(), &name)).map(Arc::new) else {
                continue;
            };
            require_opens(game, &content);
            let opened = Game::resume(content, game.state().clone()).unwrap();
            dropped += usize::from(opened.underworks().rpg().scene.is_none());
        }
    }
    assert!(dropped >= 4, "only {dropped} edits touched a scene");
}

#[test]
fn a_loot_node_under_a_new_name_is_there_to_be_taken() {
    let mut state = state_at(0);
    let cave = &CONTENT.caves[0];
    let all = cave.loot.iter().map(|loot| loot.id.clone());
    state.caves.get_mut(&cave.id).unwrap().loot_collected = all.collect();
    let content = Content::load(&rename(Files::built_in(), &cave.loot[0].id)).unwrap();
    assert!(
        Game::resume(CONTENT.clone(), state.clone())
            .unwrap()
            .caves()
            .is_looted(0)
    );
    assert!(
        !Game::resume(Arc::new(content), state)
            .unwrap()
            .caves()
            .is_looted(0)
    );
}

#[test]
fn a_lowered_limit_caps_a_save_but_a_typo_in_an_edited_one_is_named() {
    let (tool, pool) = (&CONTENT.wares[0], &CONTENT.pools[0]);
    let mut state = state_at(0);
    state.levels.insert(tool.id.clone(), tool.top_level() + 1);
    state.pools.get_mut(&pool.id).unwrap().drained = pool.gallons + pool.gallons;
    let opened = load(to_json(&state)).unwrap();
    assert_eq!(opened.levels[&tool.id], tool.top_level());
    assert_eq!(opened.pools[&pool.id].drained, pool.gallons);

    for (pointer, value, cause) in [
        (
            "/levels",
            json!({"hands": 1, "buckit": 1}),
            "levels: this game has nothing called",
        ),
        (
            "/levels/hands",
            json!(50),
            "levels.hands: must be from 1 to",
        ),
        (
            "/tool",
            json!("spoon"),
            "tool: this game has nothing called",
        ),
        (
            "/pools/puddle/drained",
            json!(1_u64 << 40),
            "more than the pool holds",
        ),
        (
            "/pools/puddle/finds",
            json!(["wellie"]),
            "pools.puddle.finds: this game",
        ),
        (
            "/underworks/dwellers/quests",
            json!({"dragon": "done"}),
            "dwellers.quests: this game",
        ),
        (
            "/underworks/dwellers/hero/wounds",
            json!(999),
            "hero.wounds: must be",
        ),
        (
            "/underworks/dwellers/hero/xp",
            json!(1_000_000),
            "hero.xp: must be",
        ),
        (
            "/underworks/dwellers/hero/pack",
            json!({"sword": 1}),
            "hero.pack: this game",
        ),
        (
            "/underworks/tools",
            json!({"basic_torch": 99_999}),
            "tools.basic_torch: must be",
        ),
        (
            "/underworks/perks",
            json!({"owl_eyes": 50}),
            "perks.owl_eyes: must be",
        ),
    ] {
        let mut save = editable(&state_at(0));
        *save.pointer_mut(pointer).unwrap() = value;
        let refusal = load(save.to_string()).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
