//! Controls that are put away to be used again.
//!
//! The engine keeps a few dozen bytes for every Control that has been laid out and then freed, which
//! adds up over hours. So rows, menus and scenes that come and go are taken from here.

use std::collections::HashMap;

use godot::prelude::*;

/// The name under which a node keeps the kind that it was taken as.
const KIND: &str = "spare_kind";

/// Owns the nodes that are put away. They outlive every scene, so it is an engine singleton.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickSpares)]
struct Spares {
    by_kind: HashMap<String, Vec<Gd<Node>>>,
    base: Base<Object>,
}

/// A node of this kind as its last user left it, or else a new one.
pub fn take_or<T: Inherits<Node>>(kind: &str, make: impl FnOnce() -> Gd<T>) -> Gd<T> {
    let spare = (Spares::singleton().bind_mut().by_kind.get_mut(kind)).and_then(Vec::pop);
    spare.map(Gd::cast).unwrap_or_else(|| {
        let node = make();
        (node.clone().upcast::<Node>()).set_meta(KIND, &kind.to_variant());
        node
    })
}

/// An instance of a scene. One that is used again gets `enter_tree`, but no second `ready`.
pub fn take<T: Inherits<Node>>(scene: &Gd<PackedScene>) -> Gd<T> {
    take_or(&scene.get_path().to_string(), || scene.instantiate_as())
}

/// Takes a node out of its parent. It is kept if it came from here, and otherwise freed.
pub fn put_away(mut node: Gd<Node>) {
    let Some(mut parent) = node.get_parent() else {
        return;
    };
    parent.remove_child(&node);
    if !node.has_meta(KIND) {
        return node.queue_free();
    }
    // Debian's release engine leaves a Container listening, and complains when the child comes back.
    for signal in ["size_flags_changed", "visibility_changed"] {
        if parent.is_class("Container") && node.has_signal(signal) {
            for link in node.get_signal_connection_list(signal).iter_shared() {
                let listener: Callable = link.at("callable").to();
                if listener.object_id() == Some(parent.instance_id()) {
                    node.disconnect(signal, &listener);
                }
            }
        }
    }
    // What a row says when it has focus belongs to its last use.
    if node.has_signal("focus_entered") {
        for link in node
            .get_signal_connection_list("focus_entered")
            .iter_shared()
        {
            node.disconnect("focus_entered", &link.at("callable").to());
        }
    }
    let kind = node.get_meta(KIND).to_string();
    let mut spares = Spares::singleton();
    (spares.bind_mut().by_kind.entry(kind).or_default()).push(node);
}

/// How many nodes are put away, which the engine counts as orphans.
pub fn count() -> usize {
    fn size(node: &Gd<Node>) -> usize {
        let children = node.get_children_ex().include_internal(true).done();
        1 + children.iter_shared().map(|it| size(&it)).sum::<usize>()
    }
    (Spares::singleton()
        .bind()
        .by_kind
        .values()
        .flatten()
        .map(size))
    .sum()
}

/// Frees them all while the engine is still there to take them.
pub fn release() {
    let all = std::mem::take(&mut Spares::singleton().bind_mut().by_kind);
    all.into_values().flatten().for_each(Gd::free);
}
