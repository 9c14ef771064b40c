//! The way into the settings menu from any other.

use godot::classes::object::ConnectFlags;
use godot::classes::{Button, Control, IButton};
use godot::prelude::*;

use super::SettingsMenu;
use crate::spares;

/// Shows the settings in place of its own menu, and takes the focus back afterwards.
#[derive(GodotClass)]
#[class(init, base = Button)]
pub struct SettingsButton {
    /// What to hide meanwhile. The settings are added beside the first of these.
    #[export]
    covers: Array<NodePath>,
    base: Base<Button>,
}

#[godot_api]
impl IButton for SettingsButton {
    fn pressed(&mut self) {
        let Some(mut host) = self.covered().first().and_then(|first| first.get_parent()) else {
            return godot_error!("{} has nothing in `covers`", self.base().get_path());
        };
        let mut menu = spares::take::<SettingsMenu>(&load("res://ui/settings.tscn"));
        menu.clone()
            .upcast::<Node>()
            .signals()
            .tree_exiting()
            .builder()
            .flags(ConnectFlags::ONE_SHOT)
            .connect_other_mut(&*self, Self::uncover);
        let covered = self.covered();
        let _reentrant = self.base_mut();
        covered.into_iter().for_each(|mut control| control.hide());
        host.add_child(&menu);
        menu.bind_mut().open();
    }
}

impl SettingsButton {
    fn covered(&self) -> Vec<Gd<Control>> {
        let paths = self.covers.iter_shared();
        paths
            .filter_map(|path| self.base().try_get_node_as(&path))
            .collect()
    }

    fn uncover(&mut self) {
        if self.base().is_inside_tree() {
            let covered = self.covered();
            let mut button = self.base_mut();
            covered.into_iter().for_each(|mut control| control.show());
            button.grab_focus();
        }
    }
}
