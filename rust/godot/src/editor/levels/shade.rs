//! Shows a level in the dark, with a generated copy of its own `Lighting`.

use bailiwick_core::game::Game;
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::geometry::{Point, Rect};
use godot::builtin::Side;
use godot::classes::{ColorRect, Polygon2D, Sprite2D};
use godot::prelude::*;

use super::pieces;
use crate::data;
use crate::editor::{descendants, preview};
use crate::world::{Lighting, preview_list, regrow};

/// The longest side of the part of a level that is shaded.
const LARGEST: f32 = 8000.0;

pub fn cast(mut level: Gd<Node>) {
    let mut holder = regrow(&mut level);
    let (Some(content), Some(lighting)) = (data::content(), descendants::<Lighting>(&level).pop())
    else {
        return;
    };
    // Lighting asks a game only how dark it is.
    let mut game = Game::new(content, "");
    _ = game
        .apply(ScriptCommand::SkipTicks(game.clock().ticks_until(preview().time_of_day)).into());
    if level.has_node("CaveTerrain") {
        if preview().lantern == 0.0 || game.content().caves.is_empty() {
            return;
        }
        game = game.started_in_cave(0);
    }
    let corners = (descendants::<Polygon2D>(&level).into_iter())
        .filter(|patch| patch.get_owner().is_none())
        .flat_map(|patch| {
            let (placing, corners) = (patch.get_global_transform(), patch.get_polygon().to_vec());
            corners.into_iter().map(move |corner| placing * corner)
        });
    let painted = corners
        .map(|corner| Rect2::new(corner, Vector2::ZERO))
        .reduce(|all, part| all.merge(part));
    let Some(painted) = painted.filter(|_| game.darkness() > 0.0) else {
        return;
    };
    // The surface's sky rises above all that is painted.
    let painted = painted.grow_side(Side::TOP, if level.has_node("Sky") { 260.0 } else { 0.0 });
    let size = painted.size.coord_min(Vector2::splat(LARGEST));
    let corner = Point::nearest(painted.position.x, painted.position.y);

    let mut copy = lighting.duplicate_node();
    holder.add_child(&copy);
    for mut shade in descendants::<Sprite2D>(&copy) {
        let own = shade
            .get_material()
            .map(|shared| shared.duplicate_resource());
        shade.set_material(own.as_ref());
    }
    (descendants::<ColorRect>(&copy).iter_mut()).for_each(|ambient| ambient.set_size(size));
    let glows = pieces(&level).into_iter().flat_map(|mut piece| {
        let node = piece.clone().into_gd();
        preview_list(&mut *piece.dyn_bind_mut(), &node).glows
    });
    let view = Rect::at(corner, size.x as i32, size.y as i32);
    copy.bind_mut().light(&game, view, glows.collect());
}
