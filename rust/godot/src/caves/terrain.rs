//! A cave's floor, ceiling and far wall, with its stalactites, drips and bats.

use bailiwick_art::ground::GroundStyle;
use bailiwick_art::palette::AQUA;
use bailiwick_core::geometry::{Point, Profile, Rect, Solids};
use godot::prelude::*;

use super::flows::CaveFlows;
use super::moments::CaveMoments;
use super::rock::Rock;
use crate::drawing::{DrawList, Figure, back_wall, colour, paint_ground, point, scatter};
use crate::world::{BAT, Now, Pace, PerchingAnimals, Piece, draw_piece, regrow, root_of_level};

pub(super) const ROCK_Z: i32 = 4;
/// Far shapes and views lie between this and the pieces.
const WALL_Z: i32 = -3;
const STALACTITE_SPACING: usize = 34;
const DRIP_SECONDS: f32 = 3.0;

/// A point of a roof that hangs and may drip.
struct Stalactite {
    at: Point,
    floor: i32,
}

/// A cave's floor and ceiling. Each `Rock` in the level adds to it.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct CaveTerrain {
    /// The line of the floor, from left to right.
    #[export]
    cave_terrain_points: PackedVector2Array,
    /// The line of the ceiling, from left to right. Bring it down to the floor to close each end.
    #[export]
    cave_ceiling_points: PackedVector2Array,
    /// What the rock is made of.
    #[export]
    #[var(hint = ENUM, hint_string = "mud,den,limestone,mine,alien,facility")]
    #[init(val = "mud".into())]
    style: GString,
    stalactites: Vec<Stalactite>,
    stale: bool,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for CaveTerrain {
    fn ready(&mut self) {
        self.rebuild();
    }

    fn draw(&mut self) {
        draw_piece(self);
    }

    fn on_set(&mut self, _property: StringName, _value: Variant) -> bool {
        self.rebuild_soon();
        false
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        crate::editor::warnings_of(self.base().instance_id())
    }
}

#[godot_api]
impl CaveTerrain {
    /// Repaints once, after all of this frame's edits.
    #[func]
    fn rebuild_soon(&mut self) {
        if self.base().is_node_ready() && !std::mem::replace(&mut self.stale, true) {
            // By name, the call is dropped if the node is freed first, and outlives a reload.
            self.base_mut().call_deferred("rebuild", &[]);
        }
    }

    #[func]
    fn rebuild(&mut self) {
        self.stale = false;
        if !self.base().is_inside_tree() {
            return;
        }
        let mut holder = regrow(&mut self.base_mut());
        self.grow(&mut holder);
        self.base_mut().queue_redraw();
    }

    fn profile(&self, points: &PackedVector2Array) -> Option<Profile> {
        let origin = self.base().get_global_position();
        let points: Vec<Point> = points
            .as_slice()
            .iter()
            .map(|&local| point(local + origin))
            .collect();
        Profile::new(&points).ok()
    }

    /// If it cannot, the editor's warnings say why.
    fn grow(&mut self, holder: &mut Node) -> Option<()> {
        let style = GroundStyle::from_name(&self.style.to_string()).unwrap_or(GroundStyle::Soil);
        let ceiling = self.profile(&self.cave_ceiling_points)?;
        let mut solids = Solids::new(&self.profile(&self.cave_terrain_points)?, Some(&ceiling));
        let level = root_of_level(&self.base()).unwrap_or_else(|| self.to_gd().upcast());
        let children = level
            .find_children_ex("*")
            .type_("Rock")
            .owned(false)
            .done();
        let (false_walls, rocks): (Vec<Gd<Rock>>, _) = children
            .iter_shared()
            .filter_map(|child| child.try_cast::<Rock>().ok())
            .partition(|rock| rock.bind().false_wall);
        rocks
            .iter()
            .for_each(|rock| solids.add_polygon(&rock.bind().corners()));

        let mut wall = back_wall(&solids, solids.bounds(), style);
        wall.set_z_index(WALL_Z);
        holder.add_child(&wall);
        let mut rock = Node2D::new_alloc();
        rock.set_z_index(ROCK_Z);
        holder.add_child(&rock);
        paint_ground(&mut rock, &solids, solids.bounds(), style, 0);
        for mut false_wall in false_walls {
            rock.add_child(&false_wall.bind_mut().disguise(&solids, style));
        }

        let natural = !matches!(style, GroundStyle::Facility | GroundStyle::Mine);
        let places = ceiling
            .columns()
            .step_by(STALACTITE_SPACING)
            .map(|x| x + (scatter(x, 0) * 26.0) as i32);
        self.stalactites = places
            .filter(|&x| natural && scatter(x, 1) < 0.7)
            .flat_map(|x| stalactites_in(&solids, x))
            .collect();
        // Harmless bats would teach the wrong thing where creatures are a danger.
        let creatures = level
            .find_children_ex("*")
            .type_("Creature")
            .owned(false)
            .done();
        let has_bats = natural && style != GroundStyle::Alien && creatures.is_empty();
        let under_ceiling = (self.stalactites.iter()).filter(|it| it.at.y < ceiling.y(it.at.x));
        let perches =
            (under_ceiling.map(|it| it.at.x + 15)).filter(|&x| has_bats && scatter(x, 4) < 0.3);
        holder.add_child(&PerchingAnimals::new(
            BAT,
            perches.map(|x| Point::new(x, ceiling.y(x) + 4)),
        ));
        holder.add_child(&CaveFlows::new());
        holder.add_child(&CaveMoments::new());
        Some(())
    }
}

/// One under each level roof in a column that has room below it.
fn stalactites_in(solids: &Solids, x: i32) -> impl Iterator<Item = Stalactite> {
    solids.runs(x).windows(2).filter_map(move |pair| {
        let (at, floor) = (Point::new(x, pair[0].1 - 2), pair[1].0);
        let is_rock = |across, down| solids.block(Rect::at(at.offset(across, down), 1, 1));
        let is_level = [-5, 5]
            .iter()
            .all(|&side| is_rock(side, -3) && !is_rock(side, 7));
        (is_level && floor - at.y > 56).then_some(Stalactite { at, floor })
    })
}

#[godot_dyn]
impl Piece for CaveTerrain {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let stalactite = Figure::new("decor/stalactite");
        for Stalactite { at, floor } in self.stalactites.iter().filter(|it| {
            now.sees(it.at.x, 20) && it.at.y < now.view.bottom && it.floor > now.view.top
        }) {
            list.put(stalactite.frame(at.x as usize), *at);
            let falling = (now.clock + scatter(at.x, 2) * DRIP_SECONDS) % DRIP_SECONDS;
            let y = at.y + 12 + (falling * falling * 220.0) as i32;
            match y - floor {
                _ if scatter(at.x, 3) < 0.5 => {}
                ..0 => list.fill(Rect::at(Point::new(at.x, y), 1, 2), colour(AQUA)),
                past @ 0..70 => [-1, 1].into_iter().for_each(|side| {
                    list.dot(
                        Point::new(at.x + side * (1 + past / 16), floor - 3),
                        1,
                        colour(AQUA),
                    )
                }),
                _ => {}
            }
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}
