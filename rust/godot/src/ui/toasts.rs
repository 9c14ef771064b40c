//! Notices that appear over the side view for a few seconds.

use bailiwick_core::game::Topic;
use godot::builtin::Side;
use godot::classes::{Control, IVBoxContainer, Label, TextureRect, Tween, VBoxContainer};
use godot::prelude::*;

use super::{NewsQueue, Notice};
use crate::drawing::icon;
use crate::game_manager::manager;
use crate::spares;

const MOST_SHOWN: usize = 3;
const GAP: f32 = 3.0;
const FADE_SECONDS: f64 = 0.3;
/// A notice stays this long, and a little longer for each letter.
const READING_SECONDS: (f64, f64) = (2.2, 0.045);

/// Shows a few notices at a time. Their time runs only while they can be seen.
#[derive(GodotClass)]
#[class(init, base = VBoxContainer)]
pub struct Toasts {
    #[init(load = "res://ui/toast.tscn")]
    scene: OnReady<Gd<PackedScene>>,
    #[init(node = "/root/Interface/News")]
    news: OnReady<Gd<NewsQueue>>,
    #[init(node = "/root/Interface/Hud/Top")]
    pool_panel: OnReady<Gd<Control>>,
    /// Each with the tween that holds it and then fades it.
    shown: Vec<(Notice, Gd<Control>, Gd<Tween>)>,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for Toasts {
    fn ready(&mut self) {
        (manager().signals().game_replaced()).connect_other(&*self, |this| {
            for (_, toast, mut tween) in this.shown.drain(..) {
                tween.kill();
                spares::put_away(toast.upcast());
            }
        });
    }

    fn process(&mut self, delta: f64) {
        if !self.base().is_visible() {
            return;
        }
        // The player and the water are low in the frame, so notices hang in the sky.
        let top = self.pool_panel.get_rect().end().y + GAP;
        for side in [Side::TOP, Side::BOTTOM] {
            self.base_mut().set_offset(side, top);
        }
        self.shown.retain_mut(|(_, toast, tween)| {
            let is_running = tween.custom_step(delta);
            if !is_running {
                tween.kill();
                spares::put_away(toast.clone().upcast());
            }
            is_running
        });
        let has_room = self.shown.len() < MOST_SHOWN;
        let next = has_room
            .then(|| self.news.bind_mut().take(icon_of))
            .flatten();
        if let Some((notice, picture)) = next
            && self.shown.iter().all(|(shown, ..)| *shown != notice)
        {
            self.show(notice, picture);
        }
    }
}

impl Toasts {
    fn show(&mut self, notice: Notice, picture: &str) {
        let mut toast = spares::take::<Control>(&self.scene);
        toast.set_modulate(Color::WHITE);
        toast.get_node_as::<TextureRect>("%Icon").set_texture(
            (notice
                .picture
                .as_deref()
                .and_then(icon)
                .or_else(|| icon(picture)))
            .as_ref(),
        );
        for (path, words) in [("%Title", &notice.title), ("%Detail", &notice.detail)] {
            let mut label = toast.get_node_as::<Label>(path);
            label.set_text(words);
            label.set_visible(!words.is_empty());
        }
        self.base_mut().add_child(&toast);
        let letters = (notice.title.len() + notice.detail.len()) as f64;
        let mut tween = toast.create_tween();
        tween.tween_interval(READING_SECONDS.0 + READING_SECONDS.1 * letters);
        tween.tween_property(&toast, "modulate:a", &0.0.to_variant(), FADE_SECONDS);
        // `process` steps it.
        tween.pause();
        self.shown.push((notice, toast, tween));
    }
}

fn icon_of(topic: Option<Topic>) -> Option<&'static str> {
    Some(match topic {
        None | Some(Topic::Message) => "icon/journal",
        Some(Topic::CaveCracking | Topic::CaveOpen) => "icon/cave",
        Some(Topic::PoolFalling | Topic::PoolDry | Topic::Rain) => "icon/drop",
        Some(Topic::Night) => "icon/moon",
        Some(Topic::BankMended) => "icon/spade",
        Some(Topic::Building) => "icon/goal",
        Some(Topic::Puzzle) => "puzzle_plaque",
        Some(Topic::WashedUp) => "icon/lantern",
        Some(Topic::Treasure) => "icon/coin",
        Some(Topic::Refusal) => "icon/lock",
        Some(Topic::MazeFind(_) | Topic::Sluice) => return None,
    })
}
