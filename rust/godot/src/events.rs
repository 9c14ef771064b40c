//! Hands the core's events to the Rust nodes that react to them.

use bailiwick_core::event::Event;
use godot::prelude::*;

const GROUP: &str = "game_listeners";

/// A node that hears every event. It may read the game or give it commands while it does.
pub trait Listener {
    fn hear(&mut self, event: &Event);
}

/// Signs a node up. Its class must implement [`Listener`] under `#[godot_dyn]`.
pub fn listen(node: &mut Node) {
    node.add_to_group(GROUP);
}

/// Call it with no node borrowed.
pub fn broadcast(tree: &Gd<SceneTree>, events: &[Event]) {
    for node in tree.get_nodes_in_group(GROUP).iter_shared() {
        if let Ok(mut listener) = node.try_dynify::<dyn Listener>() {
            events
                .iter()
                .for_each(|event| listener.dyn_bind_mut().hear(event));
        }
    }
}
