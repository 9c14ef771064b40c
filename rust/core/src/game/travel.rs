//! The level that the player is in, and going to another.

use super::{Event, Game, Place, Refusal};
use crate::content::level::{Layout, SpotKind, Switches};
use crate::geometry::{BODY_WIDTH, Point, standing_room};
use crate::movement::{Body, Surroundings};

impl Game {
    /// The level that the player is in.
    pub fn layout(&self) -> &Layout {
        self.content.layout_of(self.caves().current())
    }

    /// That level as the player's body feels it now.
    pub fn surroundings(&self) -> Surroundings<'_> {
        let layout = self.layout();
        let water = match self.state.place {
            Place::Surface => Surroundings {
                pools: &self.waters.areas,
                open: self.waters.open,
                has_water: self.surface().can_jet(),
                ..Surroundings::of(layout)
            },
            _ => Surroundings {
                has_water: self.state.visit.pail.is_some(),
                ..self.waterlines.around(layout)
            },
        };
        Surroundings {
            switches: self.switches(),
            lifts: std::array::from_fn(|lift| self.state.lifts.get(lift).copied().unwrap_or(0)),
            moves: self.stats.moves(),
            ..water
        }
    }

    pub(super) fn switches(&self) -> Switches {
        let names = self.layout().switches.iter().enumerate();
        let thrown = names.filter(|(_, name)| self.state.switches.contains(*name));
        thrown.map(|(bit, _)| 1 << bit).sum()
    }

    /// The `res://` path of the scene that shows where the player is.
    pub fn scene(&self) -> &str {
        if self.area.is_some() {
            return crate::content::underworks::SCENE;
        }
        self.caves()
            .current()
            .map_or(crate::content::SURFACE_SCENE, |cave| {
                &self.content.caves[cave].scene
            })
    }

    pub(super) fn go_into_cave(&mut self, cave: usize) {
        self.state.return_position = self.surface().position();
        self.caves_context().caves.state_mut(cave).entered = true;
        self.arrive(
            Place::Cave(self.content.caves[cave].id.clone()),
            self.content.cave_layouts[cave].spawn,
        );
    }

    /// Comes up from the Underworks at the mouth of a cave, to spare the walk back from its stair.
    pub(super) fn climb_out_to(&mut self, cave: usize) {
        if let Some(mouth) = self.content.surface.layout.find(SpotKind::Mouth(cave)) {
            self.state.return_position = mouth;
        }
        self.go_into_cave(cave);
    }

    /// Takes the player back to where they went underground.
    pub(super) fn go_up_to_surface(&mut self) {
        self.arrive(Place::Surface, self.surface().position());
    }

    pub(super) fn leave_cave(&mut self) -> Result<(), Refusal> {
        self.caves().current().ok_or(Refusal::NotHere)?;
        self.go_up_to_surface();
        Ok(())
    }

    pub(super) fn ride(&mut self, pool: usize) -> Result<(), Refusal> {
        self.require_shop()?;
        let stop = self.surface().ride_stop(pool).ok_or(Refusal::NotHere)?;
        self.arrive(Place::Surface, stop);
        Ok(())
    }

    /// Takes the player to the surface or a cave.
    pub(super) fn arrive(&mut self, place: Place, feet: Point) {
        if self.state.screen.is_some() {
            self.show(None);
        }
        // A script may have fetched the player out of a talk or a fight.
        if self.area.is_some() {
            self.in_underworks(|underworks| underworks.drop_interaction());
            self.state.underworks.dwellers.visit = Default::default();
        }
        self.state.place = place;
        self.area = None;
        self.come_to_rest(feet);
        self.events.push(Event::Travelled);
        self.run_triggers(None);
    }

    /// Puts the player down at rest in a level whose switches are all at their first setting.
    pub(super) fn come_to_rest(&mut self, feet: Point) {
        self.state.body = Body::at(feet);
        self.state.switches.clear();
        self.state.lifts.clear();
        self.state.stroke = Default::default();
        self.state.surface.hands = Default::default();
        self.ignore_held_use();
        self.begin_visit();
        self.free_if_buried();
    }

    /// A level may have been reshaped since a save was written, with rock where the player stood.
    pub(super) fn free_if_buried(&mut self) {
        let (world, feet) = (self.surroundings(), self.state.body.feet);
        if !world.fits(feet) && !matches!(self.state.place, Place::Underworks(_)) {
            let on_top = |feet: Point| {
                let banks = world.layout.banks.iter().filter(|it| world.stands(it));
                let ground = self.content.surface.ground.y(feet.x);
                let tops = banks.map(|it| {
                    it.surface(it.foot.x.clamp(feet.x - BODY_WIDTH, feet.x + BODY_WIDTH))
                });
                Point::new(feet.x, tops.fold(ground, i32::min))
            };
            let above_ground = (self.state.place == Place::Surface).then(|| on_top(feet));
            let nearby = above_ground
                .into_iter()
                .chain([feet])
                .find_map(|feet| standing_room(&world.layout.solids, feet));
            self.state.body = Body::at(
                nearby
                    .filter(|&feet| world.fits(feet))
                    .unwrap_or(world.layout.spawn),
            );
        }
    }
}
