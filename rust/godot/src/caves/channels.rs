//! Banks and pipes as they are in a cave, where they stand on their own position and follow switches.

use bailiwick_art::palette::{AQUA, ASH, INK, SILVER, SLATE, TAN};
use bailiwick_core::content::level::{Bank, ChannelKind};
use bailiwick_core::geometry::{Point, Rect, Solids};
use godot::classes::Texture2D;
use godot::prelude::*;

use super::badges::{draw_own_badge, draw_switch_badge};
use super::played::{reach, unflip};
use crate::drawing::{DrawList, Figure, along, colour};
use crate::surface::waterworks::draw_mud;
use crate::world::Now;

/// The bank that stands here, and whether it is cut.
pub fn cave_bank(now: &Now<'_>, height: i32) -> (Bank, bool) {
    let played = now.game.and_then(|game| {
        let bank = game.layout().banks.iter().find(|it| it.foot == now.at)?;
        Some((*bank, !game.surroundings().stands(bank)))
    });
    played.unwrap_or((Bank::new(now.at, height, 0), false))
}

/// `standing` is the share of it that has not slumped.
pub fn draw_cave_bank(
    now: &Now<'_>,
    bank: &Bank,
    standing: f32,
    switch: &GString,
    texture: &Option<Gd<Texture2D>>,
    list: &mut DrawList,
) {
    let top = bank.foot.offset(
        0,
        -((bank.foot.y - bank.top) as f32 * standing.max(0.14)) as i32,
    );
    let bed = |x: i32| {
        let floor = |solids: &Solids| solids.floor_below(Point::new(x, bank.foot.y - 1));
        (now.game).map_or(bank.foot.y, |game| {
            floor(&game.layout().solids).min(bank.bottom)
        })
    };
    match texture {
        Some(_) if standing > 0.0 => list.put(Figure::own(texture), bank.foot),
        _ => draw_mud(bank, top.y, bed, list),
    }
    if standing == 1.0 {
        list.put(Figure::new("dig_mark").playing(now.clock), top);
        let radius = 44.0 + (bank.foot.y - bank.top) as f32 / 2.0;
        list.glow(
            top.offset(0, 10),
            radius,
            colour(TAN).lightened(0.6).with_alpha(0.7),
        );
    }
    let played = now.game.map(|_| bank.opening);
    draw_own_badge(now, played, switch, bank.foot.offset(0, -10), list);
}

pub fn draw_cave_pipe(
    now: &Now<'_>,
    node: &Node2D,
    to: Vector2,
    switch: &GString,
    texture: &Option<Gd<Texture2D>>,
    list: &mut DrawList,
) {
    let ends = [now.at, reach(node, now.at, to)];
    let bend = ends[0].x.midpoint(ends[1].x);
    let way = [
        ends[0],
        Point::new(bend, ends[0].y),
        Point::new(bend, ends[1].y),
        ends[1],
    ];
    for (size, tint) in [(7, INK), (5, SLATE), (3, ASH)] {
        for leg in way.windows(2) {
            let [from, to] = [leg[0], leg[1]].map(|it| it.offset(-size / 2, -size / 2));
            list.line(from, to, size, colour(tint));
        }
    }
    let flow = now.game.and_then(|game| {
        (game.visit().flows())
            .find(|it| it.channel.kind == ChannelKind::Pipe && it.channel.ends == ends)
    });
    let slid = flow.map(|it| (now.clock * 70.0) as i32 * if it.from == 0 { 1 } else { -1 });
    for (nth, at) in (0..).zip(way.windows(2).flat_map(|leg| along(leg[0], leg[1]))) {
        match slid {
            Some(slid) if (nth - slid).rem_euclid(10) == 0 => {
                list.dot(at.offset(-1, -1), 3, colour(AQUA))
            }
            None if nth % 24 == 12 => list.dot(at.offset(-1, -1), 3, colour(SILVER)),
            _ => {}
        }
        if nth % 40 == 0 {
            list.glow(at, 30.0, colour(SILVER).with_alpha(0.55));
        }
    }
    for end in ends {
        let flange = Rect::at(end.offset(-4, -4), 9, 9);
        list.fill(flange, colour(SILVER));
        list.fill(flange.grown(-2), colour(INK));
        list.glow(end, 26.0, colour(SILVER).with_alpha(0.7));
    }
    if !switch.is_empty() {
        let middle = Point::new(bend, ends[0].y.midpoint(ends[1].y));
        let is_open =
            (now.game).is_some_and(|game| game.state().switches.contains(&switch.to_string()));
        let valve = Figure::new("pipe_valve").replaced_by(texture);
        list.put(valve.frame(2 * usize::from(is_open)), middle.offset(0, 3));
        draw_switch_badge(now, switch, middle.offset(0, 12), list);
    }
    unflip(node, now, list);
}
