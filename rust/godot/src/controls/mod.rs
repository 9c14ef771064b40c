//! The input actions: reading them for the core, binding them, and naming their buttons.

mod buttons;
mod devices;
mod pad_gate;
mod prompts;

use bailiwick_core::game::Game;
use bailiwick_core::input::Input as Buttons;
use bailiwick_core::settings::{InputAction, ScoopLatch};
use godot::classes::{
    DisplayServer, Input, InputEvent, InputEventJoypadMotion, InputEventKey, InputMap,
};
use godot::prelude::*;

use crate::game_manager::with_game;
use crate::settings;
pub use buttons::{Engine, bind, bindings, button_of};
pub use prompts::{accept_button, device, is_touched, label, name_buttons};

pub const HANDLE: &str = "handle";
pub const NEXT_TOOL: &str = "next_tool";
pub const CALL_SHOP: &str = "call_shop";
pub const JOURNAL: &str = "journal";
pub const INVENTORY: &str = "inventory";
pub const MAP: &str = "map";
pub const PACK: &str = "pack";
pub const PAUSE: &str = "pause";
/// The buttons that work a menu, which cannot be rebound.
const MENU_ACTIONS: [&str; 8] = [
    "ui_accept",
    "ui_cancel",
    "ui_left",
    "ui_right",
    "ui_up",
    "ui_down",
    "ui_focus_next",
    "ui_focus_prev",
];

/// What the controls remember. Text is worded with no autoload too, so it is an engine singleton.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickControls)]
struct Controls {
    latch: ScoopLatch,
    prompts: prompts::Prompts,
    base: Base<Object>,
}

/// Each of the core's buttons with its action in the layer that the player is in.
pub fn actions<'a>(game: &Game, buttons: &'a mut Buttons) -> [(&'static str, &'a mut bool); 7] {
    let is_below = game.underworks().area().is_some();
    [
        ("move_left", &mut buttons.left),
        ("move_right", &mut buttons.right),
        (
            if is_below { "step_forward" } else { "jump" },
            &mut buttons.up,
        ),
        ("move_down", &mut buttons.down),
        ("use", &mut buttons.act),
        ("strafe_left", &mut buttons.strafe_left),
        ("strafe_right", &mut buttons.strafe_right),
    ]
}

/// The buttons for this tick. A tap that began and ended since the last one still counts.
pub fn held(game: &Game) -> Buttons {
    let input = Input::singleton();
    let mut buttons = Buttons::default();
    for (action, is_held) in actions(game, &mut buttons) {
        *is_held = input.is_action_pressed(action) || input.is_action_just_pressed(action);
    }
    if settings::current().toggle_scoop {
        buttons.act = (Controls::singleton().bind_mut().latch).held(game, buttons.act);
    }
    buttons
}

/// Whether an event presses an action. A stick or trigger sends many on its way, and one counts.
///
/// While a menu is open its own buttons are its alone, whatever the player has bound to them.
pub fn pressed(event: &Gd<InputEvent>, action: &str) -> bool {
    let is_analogue = event.clone().try_cast::<InputEventJoypadMotion>().is_ok();
    event.is_action_pressed(action)
        && (!is_analogue || Input::singleton().is_action_just_pressed_by_event(action, event))
        && !(is_bindable(action) && works_an_open_menu(event))
}

fn is_bindable(action: &str) -> bool {
    InputAction::ALL
        .iter()
        .any(|bindable| bindable.id == action)
}

fn works_an_open_menu(event: &Gd<InputEvent>) -> bool {
    let main_loop = godot::classes::Engine::singleton().get_main_loop();
    let tree = main_loop.and_then(|main_loop| main_loop.try_cast::<SceneTree>().ok());
    let is_paused = tree.is_some_and(|tree| tree.is_paused());
    (is_paused || with_game(|game| game.state().screen.is_some()) == Some(true))
        && MENU_ACTIONS
            .iter()
            .any(|action| event.is_action_pressed(*action))
}

/// Lets go of everything, since the release of a key is never heard once the window has lost focus.
pub fn release_all() {
    Controls::singleton().bind_mut().latch = ScoopLatch::default();
    for action in InputMap::singleton().get_actions().iter_shared() {
        Input::singleton().action_release(&action);
    }
}

/// Whether the player's hands are on a keyboard.
pub fn is_typing_easy() -> bool {
    device() == bailiwick_core::settings::Device::Keys && !is_touched()
}

/// Whether there is a window to draw in.
pub fn has_display() -> bool {
    DisplayServer::singleton().get_name() != "headless"
}

/// The first key bound to an action.
pub fn key_of(action: &str) -> Option<Gd<InputEventKey>> {
    InputMap::singleton()
        .action_get_events(action)
        .iter_shared()
        .find_map(|event| event.try_cast().ok())
}
