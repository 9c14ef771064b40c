//! A fall of groundwater.

use bailiwick_art::palette::{AQUA, FOAM, TEAL};
use bailiwick_core::geometry::{Point, Rect};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::badges::draw_switch_badge;
use super::played::{Entry, unflip};
use crate::drawing::{DrawList, Figure, colour, scatter};
use crate::world::{Now, Pace, Piece, UMBRELLA_HEIGHT, approach, piece_node};

const WIDTH: f32 = 8.0;
const START_SECONDS: f32 = 0.3;
/// A preview does not know where the rock is.
const PREVIEW_FALL: i32 = 64;

/// Pours from its position down to whatever is under it. It fills a basin, a mechanism or the pail,
/// and never runs out.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct Spout {
    /// The name of the switch that stops it, if any.
    #[export]
    pub(super) switch: GString,
    /// Starts dry, and runs when the switch is thrown.
    #[export]
    pub(super) inverted: bool,
    /// A picture of your own, in place of its mouth.
    #[export]
    texture: Option<Gd<Texture2D>>,
    entry: Entry,
    strength: Option<f32>,
    base: Base<Node2D>,
}

piece_node!(Spout);

#[godot_api]
impl Spout {
    /// It has run dry.
    #[signal]
    pub fn stopped();

    /// It has begun to pour.
    #[signal]
    pub fn started();
}

#[godot_dyn]
impl Piece for Spout {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        if !now.sees(now.at.x, 60) {
            return;
        }
        let played = (self.entry).find(now.game, &self.base(), |it| &it.spouts, |it| &it.node);
        let runs =
            played.is_none_or(|(game, _, it)| it.fall.is_present(game.surroundings().switches));
        let strength = approach(
            &mut self.strength,
            f32::from(runs),
            now.delta / START_SECONDS,
        );
        let foot = match played {
            Some((game, index, _)) if game.visit().spout_shed() == Some(index) => {
                now.feet.y - UMBRELLA_HEIGHT
            }
            Some((game, index, _)) => game.visit().foot_of_fall(index).0.y,
            None => now.at.y + PREVIEW_FALL,
        };
        if strength > 0.0 {
            draw_fall(now, now.at, foot, (WIDTH * strength).ceil() as i32, list);
        } else {
            let fallen = ((now.clock * 0.7).fract().powi(2) * 420.0) as i32;
            list.fill(
                Rect::at(Point::new(now.at.x, (now.at.y + fallen).min(foot)), 1, 2),
                colour(AQUA),
            );
        }
        unflip(&self.base(), now, list);
        list.put(Figure::new("spout").replaced_by(&self.texture), now.at);
        list.glow(now.at, 30.0, colour(FOAM).with_alpha(0.6));
        draw_switch_badge(now, &self.switch, now.at.offset(14, 2), list);
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

/// Water falling straight down to a row, where it foams.
pub(super) fn draw_fall(now: &Now<'_>, from: Point, foot: i32, width: i32, list: &mut DrawList) {
    let fall = Rect::at(from.offset(-width / 2, 0), width, foot - from.y);
    list.fill(fall, colour(TEAL).with_alpha(0.75));
    list.fill(
        Rect {
            left: fall.left + 1,
            right: fall.right - 1,
            ..fall
        },
        colour(AQUA).with_alpha(0.75),
    );
    let near = now.view.grown(48);
    for x in (fall.left..fall.right).step_by(2) {
        let slid = (now.clock * (150.0 + scatter(x, 0) * 70.0) + scatter(x, 1) * 30.0) as i32 % 30;
        for y in (fall.top - 30 + slid..foot)
            .step_by(30)
            .filter(|&y| near.contains(Point::new(x, y)))
        {
            let streak = Rect {
                left: x,
                right: x + 1,
                top: y.max(fall.top),
                bottom: (y + 11).min(foot),
            };
            list.fill(streak, colour(FOAM));
        }
    }
    let lamps = (fall.top..foot)
        .step_by(44)
        .chain([foot])
        .map(|y| Point::new(from.x, y));
    for at in lamps.filter(|&at| near.contains(at)) {
        list.glow(at, 42.0, colour(FOAM).with_alpha(0.55));
    }
    list.foam(Point::new(from.x, foot), width * 2, now.clock);
}
