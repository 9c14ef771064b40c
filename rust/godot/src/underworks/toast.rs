//! Notices that slide up over the view.

use bailiwick_core::game::Topic;
use godot::classes::{IPanelContainer, Label, PanelContainer, TextureRect, Tween};
use godot::prelude::*;

use super::{SLUICE_ICON, icon};
use crate::game_manager::with_game;
use crate::transition_manager::transitions;
use crate::ui::{NewsQueue, Notice};

const SLIDE_SECONDS: f64 = 0.2;
/// The gap under a toast that is fully up.
const MARGIN: f32 = 1.0;

/// Shows one notice at a time, and waits while a menu is open.
#[derive(GodotClass)]
#[class(init, base = PanelContainer)]
pub struct MazeToast {
    /// How long each stays.
    #[export(range = (1.0, 10.0, suffix = "s"))]
    #[init(val = 4.0)]
    seconds: f32,
    /// How far it has slid up, from 0 to 1.
    #[var]
    risen: f32,
    #[init(node = "/root/Interface/News")]
    news: OnReady<Gd<NewsQueue>>,
    slide: Option<Gd<Tween>>,
    base: Base<PanelContainer>,
}

#[godot_api]
impl IPanelContainer for MazeToast {
    fn exit_tree(&mut self) {
        self.slide.take().iter_mut().for_each(|slide| slide.kill());
    }

    fn process(&mut self, _delta: f64) {
        let is_covered = with_game(|game| game.underworks().panel())
            .flatten()
            .is_some();
        self.slide.take_if(|slide| !slide.is_valid());
        if self.slide.is_none() && !is_covered && !transitions().bind().is_transitioning() {
            let next = self.news.bind_mut().take(icon_of);
            self.slide = next.map(|(notice, picture)| self.slide_in(&notice, picture));
        }
        let mut panel = self.base().clone();
        panel.set_visible(self.slide.is_some() && !is_covered);
        let Some(slide) = &mut self.slide else { return };
        slide.set_speed_scale(if is_covered { 0.0 } else { 1.0 });
        let width = panel.get_parent_area_size().x - 2.0 * panel.get_position().x;
        panel.set_size(Vector2::new(width, 0.0));
        let top = panel.get_parent_area_size().y - (panel.get_size().y + MARGIN) * self.risen;
        let left = panel.get_position().x;
        panel.set_position(Vector2::new(left, top.round()));
    }
}

impl MazeToast {
    fn slide_in(&mut self, notice: &Notice, picture: &str) -> Gd<Tween> {
        let mut panel = self.base().clone();
        panel
            .get_node_as::<TextureRect>("Line/Icon")
            .set_texture(icon(picture).as_ref());
        for (path, words) in [
            ("Line/Words/Title", &notice.title),
            ("Line/Words/Detail", &notice.detail),
        ] {
            let mut label = panel.get_node_as::<Label>(path);
            label.set_text(words);
            label.set_visible(!words.is_empty());
        }
        self.risen = 0.0;
        let (stay, _reentrant) = (
            f64::from(self.seconds) - 2.0 * SLIDE_SECONDS,
            self.base_mut(),
        );
        let mut slide = panel.create_tween();
        slide.tween_property(&panel, "risen", &1.0.to_variant(), SLIDE_SECONDS);
        slide.tween_interval(stay);
        slide.tween_property(&panel, "risen", &0.0.to_variant(), SLIDE_SECONDS);
        slide
    }
}

fn icon_of(topic: Option<Topic>) -> Option<&'static str> {
    Some(match topic {
        None | Some(Topic::Message) => "lore_page",
        Some(Topic::MazeFind(find)) => find.id(),
        Some(Topic::Sluice | Topic::PoolDry) => SLUICE_ICON,
        Some(Topic::CaveOpen) => "wayfinder_stone",
        Some(Topic::CaveCracking | Topic::PoolFalling | Topic::Treasure | Topic::Refusal)
        | Some(Topic::Rain | Topic::Night | Topic::BankMended | Topic::Building)
        | Some(Topic::Puzzle | Topic::WashedUp) => {
            return None;
        }
    })
}
