//! Sets up small situations.

use std::sync::{Arc, LazyLock};

use bailiwick_core::content::level::SpotKind;
use bailiwick_core::content::{Content, Files};
use bailiwick_core::event::Event;
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::game::{Game, State};
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::movement::Body;
use bailiwick_core::units::Water;
use serde_json::{Value, json};

/// The caves of the story come first in `assets/caves.json`.
pub const STORY_CAVES: usize = 6;

/// The game's data, with any further caves shut until the last drop has gone, so that they have no
/// part in a test of the rules.
pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let (files, path) = (Files::built_in(), "assets/caves.json");
    let mut caves: Vec<Value> = files.json(path).unwrap();
    for cave in &mut caves[STORY_CAVES..] {
        cave["opens_at"] = json!({"pool": "deep_swamp", "percent": 100});
    }
    Arc::new(Content::load(&files.with(path, json!(caves).to_string())).unwrap())
});

pub fn new_game() -> Game {
    Game::new(CONTENT.clone(), "tests")
}

pub fn started_at(place: &str) -> Game {
    new_game().started_at(place).unwrap()
}

/// The game as it would be if its save had been edited.
pub fn edited(game: &Game, edit: impl FnOnce(&mut State)) -> Game {
    let mut state = game.state().clone();
    edit(&mut state);
    Game::resume(game.content().clone(), state).unwrap()
}

/// The game with the player put down at a point, and rested there for a second.
pub fn standing_at(game: &Game, at: Point) -> Game {
    let mut game = edited(game, |state| state.body = Body::at(at));
    hold(&mut game, Input::default(), 60);
    game
}

pub fn beside(game: &Game, kind: SpotKind) -> Game {
    standing_at(game, game.layout().find(kind).unwrap())
}

pub fn hold(game: &mut Game, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).for_each(|_| game.tick(input));
    game.drain_events()
}

pub fn press(game: &mut Game) -> Vec<Event> {
    game.tick(Input::default());
    hold(game, Input::default().acting(true), 1)
}

/// Drains a pool until exactly this share of it, in thousandths, has gone.
pub fn drain_to(game: &mut Game, pool: usize, thousandths: u64) -> Vec<Event> {
    game.apply(
        ScriptCommand::DrainPool(
            pool,
            Water(CONTENT.pools[pool].gallons.0 * thousandths / 1000)
                - game.pools().state(pool).drained,
        )
        .into(),
    )
    .unwrap();
    game.drain_events()
}

pub fn ware(id: &str) -> usize {
    CONTENT.ware(id).unwrap()
}
