//! Fills the window with the five panels.

use godot::classes::{Control, Theme};
use godot::prelude::*;

use crate::{controls, screen, settings};

/// What a panel's frame takes of its height.
const FRAME: i32 = 8;

/// Sizes the root viewport and its parent to the window, and shares the parent out among the panels.
///
/// A Control in one of the groups `top_panel`, `view_panel`, `log_panel`, `upper_panel` and
/// `lower_panel` is given that panel's place. `left_panels`, `right_panels` and `under_top_panel`
/// each cover several.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct FrameFitter {
    /// The room on each side that is kept for the touch controls, while they show.
    #[export]
    #[init(val = 62)]
    touch_margin: i32,
    /// The fewest pixels that the panels take together.
    #[export]
    #[init(val = Vector2i::new(384, 216))]
    least: Vector2i,
    /// The same with large text.
    #[export]
    #[init(val = Vector2i::new(426, 240))]
    least_with_large_text: Vector2i,
    /// What the panels wear while large text is on.
    #[export]
    large_text: Option<Gd<Theme>>,
    /// The width of the two panels on the right, with ordinary and with large text.
    #[export]
    #[init(val = Vector2i::new(136, 176))]
    side_width: Vector2i,
    /// The share of any further width that goes to them.
    #[export(range = (0.0, 1.0))]
    #[init(val = 0.25)]
    side_growth: f32,
    /// The most of their height that the upper one takes.
    #[export(range = (0.0, 1.0))]
    #[init(val = 0.45)]
    upper_share: f32,
    /// The fewest lines of text that the lower one holds, outside a fight.
    #[export]
    #[init(val = 12)]
    lower_lines: i32,
    /// The most of the height that the log takes, while walking and in a fight.
    #[export]
    #[init(val = Vector2::new(0.2, 0.135))]
    log_share: Vector2,
    /// The fight's board, for which the log makes room.
    #[init(node = "../Dwellers/%Arena")]
    arena: OnReady<Gd<Control>>,
    #[init(node = "%ThumbRest")]
    thumb_rest: OnReady<Gd<Control>>,
    #[init(node = "..")]
    frame: OnReady<Gd<Control>>,
    /// The size, large text and fight that the panels were last placed for.
    placed: Option<(Vector2i, bool, bool)>,
    base: Base<Node>,
}

#[godot_api]
impl INode for FrameFitter {
    fn process(&mut self, _delta: f64) {
        let Some(mut window) = self.base().get_window() else {
            return;
        };
        let is_large = settings::current().large_text;
        let margin = Vector2i::new(self.touch_margin * i32::from(controls::is_touched()), 0);
        let least = [self.least, self.least_with_large_text][usize::from(is_large)] + margin * 2;
        let size = screen::size_to_fill(&window, least);
        // The pause menu needs the side view's resolution. Behind it the panels keep their size.
        let scale = if self.base().get_tree().is_paused() {
            screen::fit_mixed(&mut window, screen::SIDE_VIEW);
            screen::scale_to_fill(&window, least) / screen::scale(&window, screen::SIDE_VIEW)
        } else {
            screen::fill(&mut window, size);
            1.0
        };
        let corner = margin.to_vector2() * scale;
        if (self.frame.get_scale(), self.frame.get_position()) != (Vector2::splat(scale), corner) {
            self.frame.set_scale(Vector2::splat(scale));
            self.frame.set_position(corner);
        }
        self.thumb_rest.set_visible(margin.x > 0);
        let now = (size - margin * 2, is_large, self.arena.is_visible());
        if self.placed.replace(now) != Some(now) {
            self.place(now);
        }
    }
}

impl FrameFitter {
    fn place(&mut self, (size, is_large, is_fighting): (Vector2i, bool, bool)) {
        let theme = self.large_text.clone().filter(|_| is_large);
        if self.frame.get_theme() != theme {
            self.frame.set_theme(theme.as_ref());
        }
        self.frame.set_size(size.to_vector2());
        let line = super::line_height(&self.frame);
        let share = |whole: i32, share: f32| (whole as f32 * share) as i32;
        let (least, side) = match is_large {
            false => (self.least, self.side_width.x),
            true => (self.least_with_large_text, self.side_width.y),
        };
        let side = side + share(size.x - least.x, self.side_growth);
        let (left, top) = (size.x - side, line + FRAME);
        let rest = size.y - top;
        let (log_share, lower_lines) = match is_fighting {
            false => (self.log_share.x, self.lower_lines),
            true => (self.log_share.y, 0),
        };
        let log = FRAME + (share(size.y, log_share) - FRAME) / line * line;
        let upper = share(rest, self.upper_share).min(rest - FRAME - lower_lines * line);
        for (group, (x, y, width, height)) in [
            ("top_panel", (0, 0, size.x, top)),
            ("view_panel", (0, top, left, rest - log)),
            ("log_panel", (0, size.y - log, left, log)),
            ("upper_panel", (left, top, side, upper)),
            ("lower_panel", (left, top + upper, side, rest - upper)),
            ("left_panels", (0, top, left, rest)),
            ("right_panels", (left, top, side, rest)),
            ("under_top_panel", (0, top, size.x, rest)),
        ] {
            let members = self.base().get_tree().get_nodes_in_group(group);
            for mut panel in members.iter_shared().flat_map(Gd::try_cast::<Control>) {
                panel.set_position(Vector2i::new(x, y).to_vector2());
                panel.set_size(Vector2i::new(width, height).to_vector2());
            }
        }
    }
}
