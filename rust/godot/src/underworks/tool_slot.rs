//! The slot that holds the timed tool.

use bailiwick_core::content::underworks::area::{Find, MazeTool};
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::units::TICKS_PER_SECOND;
use godot::classes::{Button, IButton, Label, ProgressBar, TextureRect};
use godot::prelude::*;

use super::{icon, line_height};
use crate::settings;
use crate::words::{say, text};

/// Shows the tool in use and its time left.
#[derive(GodotClass)]
#[class(init, base = Button)]
pub struct ToolSlot {
    /// The slot pulses when no more than this many seconds are left.
    #[export]
    #[init(val = 10)]
    warning_seconds: u32,
    #[init(node = "Bar")]
    bar: OnReady<Gd<ProgressBar>>,
    /// The tool, its whole seconds left, and whether any tool is owned and any ready.
    shown: Option<(Option<MazeTool>, u32, bool, bool)>,
    base: Base<Button>,
}

#[godot_api]
impl IButton for ToolSlot {
    fn ready(&mut self) {
        settings::watch(self, |this| this.shown = None);
    }

    fn enter_tree(&mut self) {
        self.shown = None;
    }
}

impl ToolSlot {
    pub fn show(&mut self, game: &Game) {
        let progress = &game.state().underworks;
        let is_owned = progress.tools.keys().any(|tool| tool.is_timed());
        let tool = progress.equipped;
        let ticks = tool.map_or(0, |tool| progress.stock(tool));
        let seconds = ticks.div_ceil(TICKS_PER_SECOND);
        let is_any_ready = MazeTool::ALL
            .into_iter()
            .any(|tool| tool.is_timed() && progress.stock(tool) > 0);
        let is_ending = (1..=self.warning_seconds).contains(&seconds);
        let now = (tool, seconds, is_owned, is_any_ready);
        let has_changed = self.shown.replace(now) != Some(now);
        if is_ending || has_changed {
            let beat = match (is_ending, settings::current().reduced_flashing) {
                (false, _) => 0.0,
                (true, true) => 0.7,
                (true, false) => (ticks % TICKS_PER_SECOND) as f32 / TICKS_PER_SECOND as f32,
            };
            self.base_mut()
                .set_modulate(Color::WHITE.lerp(Color::from_rgb(2.2, 0.8, 0.6), beat.into()));
        }
        if !has_changed {
            return;
        }
        let mut slot = self.base().clone();
        slot.set_visible(is_owned);
        let height = line_height(&slot) + 9;
        slot.set_custom_minimum_size(Vector2::new(0.0, height as f32));
        self.bar.set_value(tool.map_or(0.0, |tool| {
            f64::from(ticks) / f64::from(game.underworks().full_charge(tool))
        }));
        self.base()
            .get_node_as::<TextureRect>("Icon")
            .set_texture(tool.and_then(|tool| icon(tool.id())).as_ref());
        let (name, time) = match tool {
            Some(tool) => (
                say(&Find::Tool(tool).name()),
                say(&Phrase::new("maze.seconds").with("seconds", seconds)),
            ),
            None => (
                text(if is_any_ready {
                    "maze.tool_ready"
                } else {
                    "maze.no_tool"
                }),
                String::new(),
            ),
        };
        self.base().get_node_as::<Label>("Name").set_text(&name);
        self.base().get_node_as::<Label>("Seconds").set_text(&time);
    }
}
