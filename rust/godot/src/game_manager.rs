//! The autoload that holds the game, ticks it, and turns its events into signals.

use std::path::PathBuf;

use bailiwick_core::content::SURFACE_SCENE;
use bailiwick_core::content::level::new_cave;
use bailiwick_core::content::underworks::SCENE as UNDERWORKS_SCENE;
use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Place;
use bailiwick_core::save::{self, SaveError, Session, Store};
use bailiwick_core::units::Water;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::property::PhantomVar;
use godot::tools::{get_autoload_by_name, try_get_autoload_by_name};

use crate::transition_manager::{TITLE_SCENE, transitions};
use crate::{browser, controls, data, events, language, launch, words};

/// The autoload. It does not exist in the editor.
pub fn manager() -> Gd<GameManager> {
    get_autoload_by_name("GameManager")
}

/// Reads the game, if there is one.
pub fn with_game<R>(read: impl FnOnce(&Game) -> R) -> Option<R> {
    try_get_autoload_by_name::<GameManager>("GameManager")
        .ok()?
        .bind()
        .game()
        .map(read)
}

/// A new game in a cave's scene, which `assets/caves.json` need not list.
pub fn game_in(scene: &str) -> Result<Game, String> {
    let (content, cave) =
        new_cave::with_scene(&data::files(), scene).map_err(|it| it.to_string())?;
    language::add_english(&content);
    Ok(Game::new(content.into(), "").started_in_cave(cave))
}

/// Holds the game in progress. Signals are emitted on the physics frame after their cause.
#[derive(GodotClass)]
// In GDScript a class would hide the autoload of the same name.
#[class(init, rename = GameManagerNode, base = Node)]
pub struct GameManager {
    /// For each cave id: `unlocked`, `entered`, and `loot_collected` (loot id to `true`). A copy.
    #[var(get = get_cave_data, no_set)]
    cave_data: PhantomVar<VarDictionary>,
    /// For each cave id: the `swamp_index` of its pool, and the drained `threshold` that opens it.
    #[var(get = get_cave_unlocks, no_set)]
    cave_unlocks: PhantomVar<VarDictionary>,
    /// Whether the player is underground.
    #[var(get = is_in_cave, no_set)]
    in_cave: PhantomVar<bool>,
    /// The id of the cave that the player is in, or an empty string.
    #[var(get = get_current_cave, no_set)]
    current_cave: PhantomVar<GString>,
    /// Behind the title this is a game that never ticks. It is missing only if the data is broken.
    session: Option<Session>,
    playing: bool,
    /// Where the slots are.
    pub save_dir: PathBuf,
    /// Why there is no game, or why the one asked for did not load.
    pub trouble: Option<String>,
    /// A browser has begun to refuse saves, and the player has not yet been offered a code.
    pub owes_a_code: bool,
    pending: Vec<Event>,
    notices: Vec<Phrase>,
    base: Base<Node>,
}

#[godot_api]
impl INode for GameManager {
    fn ready(&mut self) {
        self.base().get_tree().set_auto_accept_quit(false);
        language::install(&data::files());
        match data::load() {
            Ok(content) => {
                language::add_english(&content);
                self.session = Some(Session::new(Game::new(content, ""), None));
            }
            Err(error) => self.trouble = Some(error.to_string()),
        }
        launch::apply_flags(self);
    }

    fn physics_process(&mut self, _delta: f64) {
        let runs = self.playing && !transitions().bind().is_transitioning();
        let Some(session) = &mut self.session else {
            return;
        };
        self.pending.extend(session.game.drain_events());
        // A choice in a menu may have moved the player, and then the scene must catch up first.
        if runs && !self.pending.contains(&Event::Travelled) {
            session.game.tick(controls::held(&session.game));
            self.pending.extend(session.game.drain_events());
        }
        session.autosave(&self.pending);
        match session.take_error() {
            Some(_) if browser::IS_HERE => self.owes_a_code = true,
            error => self.notices.extend(error.map(|error| error.phrase())),
        }
        self.dispatch();
    }

    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            NodeNotification::WM_CLOSE_REQUEST => self.quit(),
            NodeNotification::EXIT_TREE => self.save_or_report(),
            _ => {}
        }
    }
}

#[godot_api]
impl GameManager {
    /// A pool has fallen. `drained` runs from 0 to 1.
    #[signal]
    fn water_level_changed(swamp_index: i32, drained: f64);

    /// A cave can now be entered.
    #[signal]
    fn cave_unlocked(cave_id: GString);

    /// A milestone, named as for `--autoplay`, was reached.
    #[signal]
    pub fn milestone_reached(milestone: GString);

    /// One of this level's switches was turned on or off.
    #[signal]
    fn switch_changed(name: GString, on: bool);

    /// The game in progress has given way to another, or to the title.
    #[signal]
    pub fn game_replaced();

    /// There is something to tell the player, already translated.
    #[signal]
    pub fn notice(text: GString);

    /// How dark it is where the player stands, from 0 to 1. Always 1 in a cave.
    #[func]
    fn get_darkness_factor(&self) -> f32 {
        self.game().map_or(0.0, Game::darkness)
    }

    /// The share of a pool that has been drained, from 0 to 1.
    #[func]
    fn get_drained(&self, swamp_index: i32) -> f64 {
        self.pool(swamp_index)
            .zip(self.game())
            .map_or(0.0, |(pool, game)| game.pools().drained_share(pool))
    }

    /// The gallons left in a pool.
    #[func]
    fn get_gallons_left(&self, swamp_index: i32) -> f64 {
        self.pool(swamp_index)
            .zip(self.game())
            .map_or(0.0, |(pool, game)| game.pools().remaining(pool).gallons())
    }

    /// The player's balance in cents.
    #[func]
    fn get_cents(&self) -> i64 {
        self.game().map_or(0, |game| {
            game.state().money.0.try_into().unwrap_or(i64::MAX)
        })
    }

    /// Drains a pool and pays for the water, as a pump does.
    #[func]
    fn drain_pool(&mut self, swamp_index: i32, gallons: f64) {
        if let Some(pool) = self.pool(swamp_index) {
            self.choose(ScriptCommand::DrainPool(pool, Water::from_gallons(gallons)).into());
        }
    }

    /// Starts a game with saving off, at a place named as for `--start`. Returns the reason if it cannot.
    #[func]
    fn start_at(&mut self, place: GString) -> GString {
        let Some(content) = data::content() else {
            return self.trouble.as_deref().unwrap_or_default().into();
        };
        let started = Game::new(content, bailiwick_core::bot::SEED)
            .started_at(&place.to_string())
            .map(|game| self.play(Session::new(game, None)));
        (&started.err().unwrap_or_default()).into()
    }

    /// Starts a game with saving off in a cave's scene, listed or not. Returns the reason if it cannot.
    #[func]
    fn try_level(&mut self, scene: GString) -> GString {
        let started = game_in(&scene.to_string()).map(|game| self.play(Session::new(game, None)));
        (&started.err().unwrap_or_default()).into()
    }

    /// The full save code of the game in progress.
    #[func]
    pub fn get_save_code(&self) -> GString {
        (&self
            .game()
            .map(|game| save::code::encode_full(game.state()))
            .unwrap_or_default())
            .into()
    }

    /// Replaces the game in progress with a save code's. Returns the reason if it cannot.
    #[func]
    fn load_save_code(&mut self, code: GString) -> GString {
        let loaded = self
            .decode(&code.to_string())
            .map(|game| self.replace_game(game));
        (&loaded
            .err()
            .map(|error| words::say(&error.phrase()))
            .unwrap_or_default())
            .into()
    }

    /// Keeps the slots in another folder from the next game on, as `--save-dir` does.
    #[func]
    fn use_save_folder(&mut self, folder: GString) {
        self.save_dir = data::real_path(&folder.to_string());
    }

    /// Saves, and goes back to the title.
    #[func]
    pub fn leave_to_title(&mut self) {
        self.save_or_report();
        self.playing = false;
        self.pending.clear();
        self.session = data::content().map(|content| Session::new(Game::new(content, ""), None));
        self.signals().game_replaced().emit();
        transitions()
            .bind_mut()
            .transition_to_scene(TITLE_SCENE.into());
    }

    /// Saves, and closes the game.
    #[func]
    pub fn quit(&mut self) {
        crate::audio::hush(&mut self.base().get_tree());
        self.base().get_tree().quit();
    }

    #[func]
    fn get_cave_data(&self) -> VarDictionary {
        self.for_each_cave(|game, cave| {
            let state = game.caves().state(cave);
            let loot: VarDictionary = state.loot_collected.iter().map(|id| (id.to_variant(), true.to_variant())).collect();
            vdict! { "unlocked" => state.unlocked, "entered" => state.entered, "loot_collected" => &loot }
        })
    }

    #[func]
    fn get_cave_unlocks(&self) -> VarDictionary {
        self.for_each_cave(|game, cave| {
            let threshold = f64::from(game.content().caves[cave].opens_at.percent) / 100.0;
            vdict! { "swamp_index" => game.content().pool_of(cave) as i64, "threshold" => threshold }
        })
    }

    #[func]
    fn is_in_cave(&self) -> bool {
        self.game()
            .is_some_and(|game| game.state().place != Place::Surface)
    }

    #[func]
    fn get_current_cave(&self) -> GString {
        let id = self
            .game()
            .and_then(|game| Some(game.content().caves[game.caves().current()?].id.as_str()));
        id.unwrap_or_default().into()
    }
}

impl GameManager {
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.session.as_mut().map(|session| &mut session.game)
    }

    /// False at the title.
    pub fn is_playing(&self) -> bool {
        self.playing
    }

    pub fn is_saved(&self) -> bool {
        self.session.as_ref().is_some_and(Session::is_saved)
    }

    pub fn store(&self) -> Store {
        Store::within(browser::storage(), &self.save_dir)
    }

    /// Starts playing, and fades to wherever the game stands.
    pub fn play(&mut self, session: Session) {
        self.save_or_report();
        self.session = Some(session);
        self.playing = true;
        self.pending = vec![Event::ScreenChanged, Event::Travelled];
        self.signals().game_replaced().emit();
    }

    pub fn decode(&self, code: &str) -> Result<Game, SaveError> {
        let content = data::content().ok_or(SaveError::Missing)?;
        save::code::decode(&content, code)
    }

    /// Puts another game into the slot of this one, which is saved first and kept as a backup.
    pub fn replace_game(&mut self, game: Game) {
        self.save_or_report();
        let slot = self.session.as_mut().and_then(Session::take_slot);
        self.play(Session::replacing(game, slot));
    }

    /// Passes a menu's choice to the rules. A refusal comes back as an event.
    pub fn choose(&mut self, command: Command) {
        if let Some(game) = self.game_mut()
            && let Err(refusal) = game.apply(command)
        {
            game.report(refusal);
        }
    }

    pub fn tell(&mut self, notice: Phrase) {
        self.notices.push(notice);
    }

    pub fn save(&mut self) {
        self.session.iter_mut().for_each(Session::save);
    }

    /// Saves for a pause. Only a browser can say at once that it has failed.
    pub fn save_for_pause(&mut self) -> Option<SaveError> {
        if browser::IS_HERE {
            return self.session.as_mut()?.save_now().err();
        }
        self.save();
        None
    }

    /// Brings the game to a level that was opened by other means: run alone from the editor, or by a script.
    pub fn follow_to(&mut self, scene: &str) {
        let alone = !std::mem::replace(&mut self.playing, true);
        let Some(game) = self.game_mut().filter(|game| game.scene() != scene) else {
            return;
        };
        let mut caves = game.content().caves.iter();
        match caves.position(|cave| cave.scene == scene) {
            Some(cave) if alone => *game = game.clone().started_in_cave(cave),
            Some(cave) => _ = game.apply(ScriptCommand::EnterCave(cave).into()),
            None if scene == SURFACE_SCENE => _ = game.apply(ScriptCommand::ReturnToSurface.into()),
            None if scene == UNDERWORKS_SCENE => {
                if let Ok(started) = game.clone().started_at("maze:1") {
                    *game = started;
                }
            }
            None => match alone.then(|| game_in(scene)) {
                Some(Ok(started)) => *game = started,
                _ => return self.tell(Phrase::new("notice.unlisted_level").with("scene", scene)),
            },
        }
        let mut events = game.drain_events();
        events.retain(|event| matches!(event, Event::Message(_) | Event::TriggerCrossed { .. }));
        self.pending.extend(events);
    }

    fn save_or_report(&mut self) {
        if let Some(Err(error)) = self.session.as_mut().map(Session::save_now) {
            // A browser's console is no terminal that outlasts the game.
            if !browser::IS_HERE {
                launch::complain(&error);
            }
            self.notices.push(error.phrase());
        }
    }

    fn pool(&self, swamp_index: i32) -> Option<usize> {
        let pool = usize::try_from(swamp_index).ok().filter(|&pool| {
            self.game()
                .is_some_and(|game| pool < game.content().pools.len())
        });
        pool.or_else(|| {
            godot_error!("there is no pool with the index {swamp_index}");
            None
        })
    }

    fn for_each_cave(&self, describe: impl Fn(&Game, usize) -> VarDictionary) -> VarDictionary {
        let Some(game) = self.game() else {
            return VarDictionary::new();
        };
        let caves = game.content().caves.iter().enumerate();
        caves
            .map(|(index, cave)| (cave.id.to_variant(), describe(game, index).to_variant()))
            .collect()
    }

    /// Events wait until here, where no other node is borrowed, so a handler may call back into any of them.
    fn dispatch(&mut self) {
        // A notice waits out a change of scene, or the scene that shows it would take it along.
        if !self.pending.contains(&Event::Travelled) && !transitions().bind().is_transitioning() {
            for notice in std::mem::take(&mut self.notices) {
                self.signals().notice().emit(&words::say(&notice));
            }
        }
        let events = std::mem::take(&mut self.pending);
        if !events.is_empty() {
            let tree = self.base().get_tree();
            let reentrant = self.base_mut();
            events::broadcast(&tree, &events);
            drop(reentrant);
            events.iter().for_each(|event| self.signal(event));
        }
    }

    fn signal(&mut self, event: &Event) {
        let Some(game) = self.game() else { return };
        match event {
            Event::WaterLevelChanged(pool) => {
                let drained = game.pools().drained_share(*pool);
                self.signals()
                    .water_level_changed()
                    .emit(*pool as i32, drained);
            }
            Event::CaveUnlocked(cave) => {
                let id = game.content().caves[*cave].id.clone();
                self.signals().cave_unlocked().emit(&id);
            }
            Event::SwitchThrown(bit) => {
                if let Some(name) = game.layout().switches.get(bit.trailing_zeros() as usize) {
                    let (name, on) = (name.clone(), game.state().switches.contains(name));
                    self.signals().switch_changed().emit(&name, on);
                }
            }
            Event::Reached(milestone) => self
                .signals()
                .milestone_reached()
                .emit(&milestone.to_string()),
            Event::Travelled => drop(
                transitions()
                    .bind_mut()
                    .transition_to_scene(game.scene().into()),
            ),
            _ => {}
        }
    }
}
