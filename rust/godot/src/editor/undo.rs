//! Changes to a scene that can be undone.

use godot::classes::EditorInterface;
use godot::prelude::*;

/// Sets properties of a node as one step of its scene's history.
pub fn commit(node: &Gd<Node2D>, action: &str, changes: &[(&str, Variant)]) {
    let is_change = |(property, value): &(&str, Variant)| node.get(*property) != *value;
    let history = EditorInterface::singleton().get_editor_undo_redo();
    let Some(mut history) = history.filter(|_| changes.iter().any(is_change)) else {
        return;
    };
    history.create_action_ex(action).custom_context(node).done();
    for (property, value) in changes {
        history.add_undo_property(node, *property, &node.get(*property));
        history.add_do_property(node, *property, value);
    }
    history.commit_action();
}
