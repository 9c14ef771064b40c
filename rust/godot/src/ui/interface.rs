//! The autoload that decides which of the HUD and the menus is on show.

use bailiwick_core::game::{Command, Game};
use bailiwick_core::place::Screen;
use godot::classes::notify::NodeNotification;
use godot::classes::{CanvasLayer, Control, ICanvasLayer, Input, InputEvent, InstancePlaceholder};
use godot::prelude::*;

use super::pause_menu::PauseMenu;
use crate::controls;
use crate::game_manager::{manager, with_game};
use crate::launch::Flags;
use crate::transition_manager::transitions;

/// What has the screen. Only one thing does, so focus is never in doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Absent,
    Playing,
    /// Walking in the Underworks, whose scene has panels of its own.
    Below,
    /// A menu of that scene.
    MenuBelow,
    Shop,
    Reading,
    Finale,
    Paused,
}

/// Lies over every level, above the darkness, and outlives changes of scene.
#[derive(GodotClass)]
#[class(init, rename = InterfaceLayer, base = CanvasLayer)]
pub struct Interface {
    #[init(node = "Hud")]
    hud: OnReady<Gd<Control>>,
    #[init(node = "Shop")]
    shop: OnReady<Gd<Control>>,
    #[init(node = "Reading")]
    reading: OnReady<Gd<Control>>,
    #[init(node = "Finale")]
    finale: OnReady<Gd<Control>>,
    #[init(node = "Toasts")]
    toasts: OnReady<Gd<Control>>,
    #[init(node = "PauseMenu")]
    pause_menu: OnReady<Gd<PauseMenu>>,
    /// Stands in for the touch controls until the screen is first touched.
    touch_placeholder: Option<Gd<InstancePlaceholder>>,
    mode: Mode,
    /// The player looked away, and the game pauses as soon as no fade is under way.
    distracted: bool,
    base: Base<CanvasLayer>,
}

#[godot_api]
impl ICanvasLayer for Interface {
    fn ready(&mut self) {
        self.touch_placeholder = self.base().try_get_node_as("TouchControls");
        Input::singleton()
            .signals()
            .joy_connection_changed()
            .connect_other(&*self, |this, _pad, connected: bool| {
                if !connected {
                    this.look_away();
                }
            });
    }

    fn process(&mut self, _delta: f64) {
        if let Some(mut placeholder) = self.touch_placeholder.take_if(|_| controls::is_touched()) {
            let _reentrant = self.base_mut();
            placeholder.create_instance_ex().replace(true).done();
        }
        let fading = transitions().bind().is_transitioning();
        if !fading
            && std::mem::take(&mut self.distracted)
            && !matches!(self.mode, Mode::Absent | Mode::Paused)
        {
            self.pause_menu.bind_mut().open();
        }
        if !fading
            && self.mode != Mode::Absent
            && std::mem::take(&mut manager().bind_mut().owes_a_code)
        {
            self.pause_menu.bind_mut().offer_code();
        }
        let mode = self.wanted_mode(fading);
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.hud.set_visible(matches!(mode, Mode::Playing));
            self.toasts.set_visible(matches!(mode, Mode::Playing));
            self.shop.set_visible(mode == Mode::Shop);
            self.reading.set_visible(mode == Mode::Reading);
            self.finale.set_visible(mode == Mode::Finale);
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        // A menu that opened in the middle of bailing or fighting waits for the button to pause.
        let is_habit = |game: &Game| game.state().screen.is_some() && game.is_in_rhythm();
        if self.mode != Mode::Paused
            && event.is_action_pressed("use")
            && with_game(is_habit) == Some(true)
            && let Some(mut viewport) = self.base().get_viewport()
        {
            viewport.set_input_as_handled();
        }
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        let pressed = |action: &str| controls::pressed(&event, action);
        let choose = |command| manager().bind_mut().choose(command);
        match self.mode {
            Mode::Playing | Mode::Below if pressed(controls::PAUSE) => {
                self.pause_menu.bind_mut().open()
            }
            Mode::Playing | Mode::Below if pressed(controls::JOURNAL) => {
                self.pause_menu.bind_mut().open_journal()
            }
            // The prompt already says why it cannot be done.
            Mode::Playing if pressed(controls::HANDLE) => {
                _ = (manager().bind_mut().game_mut()).map(|game| game.apply(Command::Handle))
            }
            Mode::Playing if pressed(controls::CALL_SHOP) => choose(Command::CallShop),
            Mode::Playing | Mode::Below if pressed(controls::NEXT_TOOL) => {
                choose(Command::NextTool)
            }
            // The map's button may also be one of the side view's, which then comes first.
            Mode::Playing
                if pressed(controls::MAP)
                    && !pressed("jump")
                    && with_game(|game| game.caves().current().is_some()) == Some(true) =>
            {
                self.pause_menu.bind_mut().open_journal()
            }
            Mode::Paused if pressed(controls::MAP) && self.pause_menu.bind().is_only_a_glance() => {
                self.pause_menu.bind_mut().back()
            }
            Mode::Shop if pressed(controls::CALL_SHOP) => choose(Command::Close),
            Mode::Shop | Mode::Reading | Mode::Finale | Mode::MenuBelow
                if pressed("ui_cancel") || pressed(controls::PAUSE) =>
            {
                choose(Command::Close)
            }
            Mode::Paused if pressed("ui_cancel") || pressed(controls::PAUSE) => {
                self.pause_menu.bind_mut().back()
            }
            _ => {}
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        if what == NodeNotification::TRANSLATION_CHANGED {
            self.run_deferred_gd(|this| {
                if let Some(mut window) = this.get_window() {
                    super::direction::follow_language(&mut window);
                }
                crate::settings::announce();
            });
        }
        if what == NodeNotification::APPLICATION_FOCUS_OUT && !Flags::current().runs_itself() {
            self.look_away();
        }
    }
}

impl Interface {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    fn look_away(&mut self) {
        controls::release_all();
        self.distracted = true;
    }

    fn shows_underworks(&self) -> bool {
        let scene = self.base().get_tree().get_current_scene();
        scene.is_some_and(|scene| scene.is_class("UnderworksScreen"))
    }

    fn wanted_mode(&self, fading: bool) -> Mode {
        let manager = manager();
        let manager = manager.bind();
        let Some(game) = manager.game().filter(|_| manager.is_playing()) else {
            return Mode::Absent;
        };
        match game.state().screen {
            // The title stays clear until it has faded away.
            _ if fading && self.mode == Mode::Absent => Mode::Absent,
            _ if self.pause_menu.is_visible() => Mode::Paused,
            Some(Screen::Shop) => Mode::Shop,
            Some(Screen::Lore(_) | Screen::Ending | Screen::FullerEnding) => Mode::Reading,
            Some(Screen::Finale(_)) => Mode::Finale,
            Some(Screen::Underworks(_)) => Mode::MenuBelow,
            None if game.underworks().area().is_some() => Mode::Below,
            // The HUD is too large for the Underworks, so it waits until they have faded away.
            None if self.shows_underworks() => Mode::Below,
            None => Mode::Playing,
        }
    }
}
