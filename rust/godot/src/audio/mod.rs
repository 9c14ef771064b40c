//! The autoload that makes the game heard. The sounds and their numbers are in `bailiwick_art::sound`.

mod ambience;
mod cave_cues;
mod event_cues;
mod mixer;
mod motion;
mod positional;
mod running_water;
mod shot;
mod surface_cues;
mod thread;
mod voices;

use bailiwick_art::ground::GroundStyle;
use bailiwick_art::sound::{Cue, Mood};
use bailiwick_core::event::Event;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use godot::classes::{BaseButton, Control, Engine, Slider};
use godot::global::randi;
use godot::prelude::*;

use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};
use crate::words;
use ambience::Ambience;
use cave_cues::CaveNoises;
use mixer::Mixer;
use motion::Motion;
use positional::{Sources, positional};
use running_water::Jet;
use shot::{Shot, Size};
use voices::Choir;

const GROUP: &str = "audio";
/// The listener's surroundings are looked at once in this many ticks.
const TICKS_A_LOOK: u32 = 6;

/// Ends all sound for good. Call it in the frame that quits.
pub fn hush(tree: &mut Gd<SceneTree>) {
    tree.call_group(GROUP, "hush", &[]);
}

/// Plays every sound: answers to events and menus, footsteps, ambience and music.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct AudioManager {
    /// Missing once the game is quitting.
    mixer: Option<Mixer>,
    hushed: Vec<Choir>,
    last_frame: Option<u64>,
    motion: Motion,
    jet: Jet,
    cave: CaveNoises,
    ambience: Ambience,
    #[init(val = Mood::Title)]
    mood: Mood,
    sources: Sources,
    paused: bool,
    ticks: u32,
    /// The game clock when it was last heard. It stands still during a pause or a fade.
    game_ticks: u64,
    focused: Option<Gd<Control>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for AudioManager {
    fn enter_tree(&mut self) {
        // This autoload comes first, so it sees every button of every menu arrive.
        let press = self.base().callable("play_cue").bind(vslice!["press"]);
        let tree = self.base().get_tree();
        tree.signals()
            .node_added()
            .connect(move |mut node: Gd<Node>| {
                if node.clone().try_cast::<BaseButton>().is_ok()
                    && press.is_valid()
                    && !node.is_connected("pressed", &press)
                {
                    node.connect("pressed", &press);
                }
            });
    }

    fn ready(&mut self) {
        listen(&mut self.base_mut());
        self.base_mut().add_to_group(GROUP);
        self.mixer = Some(Mixer::new(&self.to_gd().upcast::<Node>(), randi() as u32));
        self.last_frame = thread::last_filmed_frame();
        if let Some(viewport) = self.base().get_viewport() {
            let focus_changed = viewport.signals().gui_focus_changed();
            focus_changed.connect_other(&*self, Self::follow_focus);
        }
    }

    fn physics_process(&mut self, delta: f32) {
        if (self.last_frame).is_some_and(|last| Engine::singleton().get_process_frames() >= last) {
            self.hush();
        }
        let paused = self.base().get_tree().is_paused();
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.play(if paused { Cue::Open } else { Cue::Close });
        }
        let noticed = {
            let manager = manager();
            let manager = manager.bind();
            self.notice(manager.game().filter(|_| manager.is_playing()))
        };
        for shot in noticed {
            self.play(shot);
        }
        let Some(mixer) = &mut self.mixer else { return };
        mixer.advance(delta, self.ambience, self.mood, paused);
        let sources = self.sources.map(|source| source.filter(|_| !paused));
        for (cue, bearing) in mixer.place(sources, delta) {
            self.announce(cue, bearing.words());
        }
    }

    fn exit_tree(&mut self) {
        self.hush();
        thread::await_end(&std::mem::take(&mut self.hushed));
    }
}

#[godot_dyn]
impl Listener for AudioManager {
    fn hear(&mut self, event: &Event) {
        if let Some(shot) = with_game(|game| self.answer(game, event)).flatten() {
            self.play(shot);
        }
        if let Event::InCave(event) = *event {
            for shot in with_game(|game| cave_cues::shots_for(game, event)).unwrap_or_default() {
                self.play(shot);
            }
        }
        if let Event::Scooped { clean, .. } = event
            && let Some(speed) = with_game(|game| self.motion.chime(game, *clean)).flatten()
            && self.play(Shot::from(Cue::Clean).at_speed(speed))
        {
            self.motion.chimed();
        }
    }
}

#[godot_api]
impl AudioManager {
    /// Words, already translated, for a sound that carries meaning.
    #[signal]
    pub fn caption(text: GString);

    /// A cue has started. Music and ambience do not count.
    #[signal]
    fn cue_played(cue: GString);

    /// Plays a cue by its name. Returns false if there is none, or it loops, or it sounded too recently.
    #[func]
    fn play_cue(&mut self, cue: GString) -> bool {
        Cue::named(&cue.to_string()).is_some_and(|cue| !cue.row().kind.loops() && self.play(cue))
    }

    /// Ends all sound for good.
    #[func]
    fn hush(&mut self) {
        if let Some(mixer) = self.mixer.take() {
            self.hushed = mixer.stop();
        }
    }

    /// Lets the player hear the volume that a slider has just set.
    #[func]
    fn on_slid(&mut self, _value: f64) {
        self.play(Cue::Focus);
    }
}

impl AudioManager {
    fn answer(&mut self, game: &Game, event: &Event) -> Option<Shot> {
        match *event {
            Event::OnSurface(event) => surface_cues::shot_for(game, event),
            Event::Scooped { amount, .. } => {
                let technique = game.surface().tool().technique;
                // After its first gulp, a stream is the jet's loop.
                (!technique.traits().streams || self.jet.gulp(game, amount))
                    .then(|| Shot::from(event_cues::scoop(technique)).sized(Size::of(amount)))
            }
            _ => event_cues::cue_for(game, event).map(Shot::from),
        }
    }

    fn play(&mut self, shot: impl Into<Shot>) -> bool {
        let shot = shot.into();
        let played = self.mixer.as_mut().is_some_and(|mixer| mixer.play(shot));
        if played {
            self.announce(shot.cue, None);
        }
        played
    }

    fn announce(&mut self, cue: Cue, bearing: Option<&str>) {
        let name = cue.row().name;
        self.signals().cue_played().emit(name);
        let key = format!("caption.{name}");
        if self.base().tr(&key) != key.as_str() {
            let sound = Phrase::new(key);
            let phrase = match bearing {
                Some(bearing) => Phrase::new(bearing).with_phrase("sound", sound),
                None => sound,
            };
            self.signals().caption().emit(&words::say(&phrase));
        }
    }

    /// Keeps up with the game, which is missing on the title. Returns the cues that its motion makes.
    fn notice(&mut self, game: Option<&Game>) -> Vec<Shot> {
        let Some(game) = game else {
            (self.ambience, self.mood, self.sources) =
                (Ambience::Title, Mood::Title, Sources::default());
            return Vec::new();
        };
        if self.ticks.is_multiple_of(TICKS_A_LOOK) {
            self.ambience = Ambience::of(game, self.style_of_rock(game));
            self.mood = self.ambience.mood(game);
            self.sources = positional(game, &self.jet);
        }
        self.ticks = self.ticks.wrapping_add(1);
        match std::mem::replace(&mut self.game_ticks, game.state().ticks) == game.state().ticks {
            true => Vec::new(),
            false => {
                let [first, second] = self
                    .motion
                    .notice(game, self.ambience)
                    .map(|it| it.map(Shot::from));
                let own = [first, second, surface_cues::cough(game)].into_iter();
                own.flatten().chain(self.cave.notice(game)).collect()
            }
        }
    }

    /// No rule reads it, so only the scene knows.
    fn style_of_rock(&self, game: &Game) -> Option<GroundStyle> {
        let level = self.base().get_tree().get_current_scene()?;
        let terrain = (level.get_node_or_null("CaveTerrain"))
            .filter(|_| level.get_scene_file_path() == game.scene())?;
        GroundStyle::from_name(&terrain.get("style").to_string())
    }

    /// Ticks when focus moves within a menu, but not when a menu opens and takes it.
    fn follow_focus(&mut self, control: Gd<Control>) {
        let slid = self.base().callable("on_slid");
        let before = self.focused.replace(control.clone());
        if let Some(mut before) = before.filter(Gd::is_instance_valid) {
            if before.is_class("Slider") {
                before.disconnect("value_changed", &slid);
            }
            if before != control && before.is_visible_in_tree() {
                self.play(Cue::Focus);
            }
        }
        if let Ok(mut slider) = control.try_cast::<Slider>() {
            slider.connect("value_changed", &slid);
        }
    }
}
