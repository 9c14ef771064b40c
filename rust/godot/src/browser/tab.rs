//! Follows the browser's tab, which may be hidden or closed at any moment and then gets no frame.

use bailiwick_core::event::Event;
use godot::classes::AudioServer;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use crate::events::{Listener, listen};
use crate::game_manager::manager;
use crate::launch::{self, Flags};
use crate::settings;

const MASTER_BUS: i32 = 0;

/// Saves, pauses and falls silent when the player leaves the tab, and prints a link's milestones.
#[derive(GodotClass)]
#[class(init, internal, base = Node)]
pub struct BrowserTab {
    /// The page calls this for as long as it is kept.
    watcher: Variant,
    base: Base<Node>,
}

#[godot_api]
impl INode for BrowserTab {
    fn ready(&mut self) {
        // The bot prints its own.
        if !super::link_flags().is_empty() && !Flags::current().runs_itself() {
            listen(&mut self.base_mut());
        }
        self.watcher = super::callback(|arguments| {
            follow(arguments.at(0).booleanize(), arguments.at(1).booleanize());
        });
        super::call("bailiwickTab", "watch", vslice![self.watcher]);
    }

    fn exit_tree(&mut self) {
        super::call("bailiwickTab", "watch", &[]);
    }
}

#[godot_dyn]
impl Listener for BrowserTab {
    fn hear(&mut self, event: &Event) {
        if let Event::Reached(milestone) = event {
            launch::print_milestone(milestone);
        }
    }
}

fn follow(is_hidden: bool, has_focus: bool) {
    AudioServer::singleton().set_bus_mute(MASTER_BUS, is_hidden);
    manager().bind_mut().save();
    if let Some(mut keeper) = settings::keeper() {
        keeper.bind_mut().save();
    }
    // On a desktop the engine sends these itself.
    let notification = if has_focus && !is_hidden {
        NodeNotification::APPLICATION_FOCUS_IN
    } else {
        NodeNotification::APPLICATION_FOCUS_OUT
    };
    if let Some(mut window) = manager().get_window() {
        window.propagate_notification(notification.into());
    }
}
