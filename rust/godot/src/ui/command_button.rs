//! A button that stands for one of the core's commands.

use bailiwick_core::game::Command;
use godot::classes::{Button, IButton};
use godot::prelude::*;

use crate::game_manager::manager;

const GROUP: &str = "command_buttons";

/// Gives its command when pressed. The autoplayer finds its way round a menu by these.
#[derive(GodotClass)]
#[class(init, base = Button)]
pub struct CommandButton {
    /// Closes the open screen unless it is given another.
    #[init(val = Command::Close)]
    pub command: Command,
    base: Base<Button>,
}

#[godot_api]
impl IButton for CommandButton {
    fn ready(&mut self) {
        self.base_mut().add_to_group(GROUP);
    }

    fn pressed(&mut self) {
        manager().bind_mut().choose(self.command.clone());
    }
}

impl CommandButton {
    /// The first visible button that gives a command.
    pub fn offering(tree: &Gd<SceneTree>, command: &Command) -> Option<Gd<Self>> {
        let buttons = tree.get_nodes_in_group(GROUP);
        let mut buttons = buttons
            .iter_shared()
            .filter_map(|node| node.try_cast::<Self>().ok());
        buttons.find(|button| button.is_visible_in_tree() && button.bind().command == *command)
    }
}
