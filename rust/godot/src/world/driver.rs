//! Runs a node that a designer may put a script on.
//!
//! A script's `_ready` or `_process` takes the place of an extension's, so such a node has a hidden
//! child that calls it instead.

use godot::classes::node::{InternalMode, ProcessMode};
use godot::prelude::*;

/// A node with a [`Driver`]. Implement it under `#[godot_dyn]`.
pub trait Driven {
    /// Before any of its children has entered the tree.
    fn on_enter(&mut self) {}
    /// Once, after its children and its script are ready.
    fn on_ready(&mut self) {}
    fn on_frame(&mut self, _delta: f32) {}
    fn on_tick(&mut self) {}
}

#[derive(GodotClass)]
#[class(init, internal, rename = BailiwickDriver, base = Node)]
pub struct Driver {
    base: Base<Node>,
}

impl Driver {
    /// Adds none in the editor, where nothing is played.
    pub fn add_to(node: &mut Node, mode: ProcessMode) {
        if crate::editor::is_open() {
            return;
        }
        let mut driver = Self::new_alloc();
        driver.set_process_mode(mode);
        (node.add_child_ex(&driver).internal(InternalMode::FRONT)).done();
    }

    fn drive(&self, call: impl FnOnce(&mut dyn Driven)) {
        if let Some(parent) = self.base().get_parent() {
            drive(parent, call);
        }
    }
}

fn drive(node: Gd<Node>, call: impl FnOnce(&mut dyn Driven)) {
    if let Ok(mut driven) = node.try_dynify::<dyn Driven>() {
        call(&mut *driven.dyn_bind_mut());
    }
}

#[godot_api]
impl INode for Driver {
    fn enter_tree(&mut self) {
        self.drive(|node| node.on_enter());
    }

    fn ready(&mut self) {
        if let Some(parent) = self.base().get_parent() {
            let node = parent.clone();
            (parent.signals().ready()).connect(move || drive(node.clone(), |it| it.on_ready()));
        }
    }

    fn process(&mut self, delta: f32) {
        self.drive(|node| node.on_frame(delta));
    }

    fn physics_process(&mut self, _delta: f32) {
        self.drive(|node| node.on_tick());
    }
}
