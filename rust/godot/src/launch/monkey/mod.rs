//! `--monkey`: random keys in every layer and menu, to find what no player should have to.

mod census;
mod fingers;
mod itinerary;

use std::collections::{BTreeMap, BTreeSet};

use bailiwick_core::game::Game;
use bailiwick_core::place::{Place, Screen};
use bailiwick_core::random::{Stream, seed_from_text};
use bailiwick_core::save::{self, Session};
use bailiwick_core::underworks::state::Interaction;
use bailiwick_core::units::{TICKS_PER_SECOND, seconds};
use godot::classes::node::ProcessMode;
use godot::classes::{BaseButton, Control, Input};
use godot::prelude::*;

use super::keys::Keyboard;
use crate::game_manager::{manager, with_game};
use crate::transition_manager::{TITLE_SCENE, transitions};
use census::Ledger;
use fingers::Fingers;
use itinerary::Itinerary;

/// No fade, and no way out of the menus, takes this many frames.
const PATIENCE: u32 = 5 * TICKS_PER_SECOND;
/// A new scene has this long to finish building itself before it is counted.
const SETTLING: u32 = 20;

/// A stop on the itinerary goes through these in order.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Stage {
    Arriving,
    /// For this many frames.
    Playing(u32),
    /// Esc must lead back to a running game, from wherever the keys have led.
    Escaping,
    /// And that game must hear a key.
    Steering,
}

/// Presses keys until the game clock has run for long enough, or something is wrong.
#[derive(GodotClass)]
#[class(no_init, internal, base = Node)]
pub struct Monkey {
    ticks_left: u64,
    dice: Stream,
    itinerary: Itinerary,
    fingers: Fingers,
    keyboard: Keyboard,
    ledger: Ledger,
    stage: Stage,
    /// The frames spent in this stage.
    frames: u32,
    /// The frames for which neither the game nor a menu could have heard a key.
    deaf_frames: u32,
    clock: u64,
    /// The frames spent on each thing seen.
    tally: BTreeMap<&'static str, u64>,
    base: Base<Node>,
}

#[godot_api]
impl INode for Monkey {
    fn ready(&mut self) {
        self.base_mut().set_process_mode(ProcessMode::ALWAYS);
        self.base_mut().set_physics_process_priority(-10);
    }

    fn physics_process(&mut self, _delta: f64) {
        match self.step() {
            Ok(keys) => self.keyboard.hold(keys),
            Err(fault) => {
                eprintln!(
                    "error: the monkey found a fault after {}: {fault}",
                    self.itinerary
                );
                eprintln!("its game: {}", manager().bind().get_save_code());
                self.stop(1);
            }
        }
        let _reentrant = self.base_mut();
        Input::singleton().flush_buffered_events();
    }
}

impl Monkey {
    pub fn new(seconds: u32, seed: &str) -> Gd<Self> {
        Gd::from_init_fn(|base| Self {
            ticks_left: u64::from(seconds) * u64::from(TICKS_PER_SECOND),
            dice: Stream::new(seed_from_text(seed), 0, "monkey"),
            itinerary: Itinerary::default(),
            fingers: Fingers::default(),
            keyboard: Keyboard::default(),
            ledger: Ledger::default(),
            stage: Stage::Escaping,
            frames: 0,
            deaf_frames: 0,
            clock: 0,
            tally: BTreeMap::new(),
            base,
        })
    }

    /// The keys to hold in this frame.
    fn step(&mut self) -> Result<BTreeSet<&'static str>, String> {
        let tree = self.base().get_tree();
        let focus = self.focus();
        let (clock, sight) =
            with_game(|game| (game.state().ticks, sight(game))).ok_or("there is no game")?;
        let ticked = std::mem::replace(&mut self.clock, clock) + 1 == clock;
        let fading = transitions().bind().is_transitioning();
        let playing = manager().bind().is_playing();
        let sight = match (fading, playing, tree.is_paused()) {
            (true, ..) => "fade",
            (_, false, _) => "title",
            (_, _, true) => "pause",
            _ => sight,
        };
        *self.tally.entry(sight).or_default() += 1;
        self.ticks_left = self.ticks_left.saturating_sub(ticked.into());
        let listening = !fading && (ticked || focus.is_some());
        self.deaf_frames = if listening { 0 } else { self.deaf_frames + 1 };
        self.frames += 1;

        let is_free = ticked && with_game(|game| game.state().screen.is_none()) == Some(true);
        let at_title = sight == "title" && focus.is_some();
        let every_other = |key| BTreeSet::from_iter((self.frames % 8 < 4).then_some(key));
        match self.stage {
            // Keys can start one fade after another, but not for ever.
            _ if self.deaf_frames > 2 * PATIENCE => {
                return Err(format!(
                    "stuck in `{sight}`, with a stopped clock and no menu in focus"
                ));
            }
            Stage::Playing(frames) if self.frames < frames => {
                if self.frames.is_multiple_of(PATIENCE) {
                    with_game(require_savable).transpose()?;
                }
                return Ok(self.fingers.next(&mut self.dice, focus.is_some()));
            }
            Stage::Playing(_) => self.begin(Stage::Escaping),
            stage if self.frames > PATIENCE => {
                return Err(format!("stuck in `{sight}` while {stage:?}"));
            }
            Stage::Arriving if fading => self.frames = 0,
            Stage::Arriving if self.frames < SETTLING => {}
            Stage::Arriving => self.arrive()?,
            Stage::Escaping if at_title => self.move_on()?,
            Stage::Escaping if is_free && self.keyboard.is_idle() => self.begin(Stage::Steering),
            Stage::Escaping if is_free || !listening => {}
            Stage::Escaping => return Ok(every_other("ui_cancel")),
            Stage::Steering
                if with_game(|game| game.state().held.left) == Some(true) && !fading =>
            {
                self.move_on()?
            }
            Stage::Steering if self.frames > 2 => return Ok(["move_left"].into()),
            Stage::Steering => {}
        }
        Ok(BTreeSet::new())
    }

    /// The control in focus. A Quit button is put out of order before a key can work it.
    fn focus(&self) -> Option<Gd<Control>> {
        let focus = self.base().get_viewport()?.gui_get_focus_owner()?;
        if let Ok(mut button) = focus.clone().try_cast::<BaseButton>()
            && button.get_name() == "Quit"
        {
            button.set_disabled(true);
        }
        focus.is_visible_in_tree().then_some(focus)
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.frames) = (stage, 0);
    }

    fn require_right_scene(&self) -> Result<(), String> {
        let wanted =
            with_game(|game| game.scene().to_owned()).filter(|_| manager().bind().is_playing());
        let wanted = wanted.unwrap_or(TITLE_SCENE.to_owned());
        let shown = self.base().get_tree().get_current_scene();
        let shown = shown.map(|scene| scene.get_scene_file_path().to_string());
        match shown {
            Some(shown) if shown == wanted => Ok(()),
            _ => Err(format!(
                "the game is in {wanted}, but {shown:?} is on the screen"
            )),
        }
    }

    fn move_on(&mut self) -> Result<(), String> {
        self.require_right_scene()?;
        with_game(require_savable).transpose()?;
        let content = with_game(|game| game.content().clone()).ok_or("there is no game")?;
        let game = self
            .itinerary
            .next(&content, &mut self.dice, self.ticks_left == 0)?;
        manager().bind_mut().play(Session::new(game, None));
        self.begin(Stage::Arriving);
        Ok(())
    }

    fn arrive(&mut self) -> Result<(), String> {
        self.require_right_scene()?;
        if self.itinerary.is_home() {
            self.ledger.take_census()?;
            if self.ticks_left == 0 {
                self.report();
                self.stop(0);
            }
        }
        let frames = self.dice.within(2..=14) * TICKS_PER_SECOND;
        self.begin(Stage::Playing(frames));
        Ok(())
    }

    fn report(&self) {
        let spent = self
            .tally
            .iter()
            .map(|(sight, &frames)| format!("{sight} {:.0}", seconds(frames)));
        godot_print!("seconds in: {}", spent.collect::<Vec<_>>().join(", "));
        godot_print!("the monkey found no fault in {}", self.itinerary);
    }

    fn stop(&mut self, exit_code: i32) {
        self.base_mut().set_physics_process(false);
        super::exit(&self.base(), exit_code);
    }
}

fn require_savable(game: &Game) -> Result<(), String> {
    match save::from_bytes(game.content(), save::to_json(game.state()).as_bytes()) {
        Ok(loaded) if loaded.state() == game.state() => Ok(()),
        Ok(_) => Err("its save loads as another game".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

/// What the player of a running game is looking at.
fn sight(game: &Game) -> &'static str {
    let state = game.state();
    match (&state.screen, &game.underworks().rpg().scene, &state.place) {
        (Some(Screen::Shop), ..) => "shop",
        (Some(Screen::Underworks(_)), ..) => "maze menu",
        (Some(_), ..) => "reading",
        (_, Some(Interaction::Fight(_)), _) => "fight",
        (_, Some(Interaction::Talk { .. } | Interaction::Trade { .. }), _) => "talk",
        (_, Some(_), _) => "pack or chest",
        (.., Place::Surface) => "surface",
        (.., Place::Cave(_)) => "cave",
        (.., Place::Underworks(_)) => "underworks",
    }
}
