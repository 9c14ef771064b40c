//! Where the player is, and going somewhere else.

use super::{Event, Game, Place, Refusal};
use crate::layout::{Layout, Point, SpotKind, Switches};
use crate::movement::{Body, Surroundings, standing_room};

impl Game {
    /// The level that the player is in.
    pub fn layout(&self) -> &Layout {
        self.current_cave()
            .map_or(&self.content.surface.layout, |cave| {
                &self.content.cave_layouts[cave]
            })
    }

    /// That level as the player's body feels it now.
    pub fn surroundings(&self) -> Surroundings<'_> {
        let layout = self.layout();
        let thrown = layout
            .switches
            .iter()
            .enumerate()
            .filter(|(_, name)| self.state.switches.contains(*name));
        Surroundings {
            layout,
            switches: thrown.map(|(bit, _)| 1 << bit).sum::<Switches>(),
            pools: if self.state.place == Place::Surface {
                &self.waters
            } else {
                &[]
            },
        }
    }

    /// The `res://` path of the scene that shows where the player is.
    pub fn scene(&self) -> &str {
        if self.area.is_some() {
            return crate::underworks::catalogue::SCENE;
        }
        self.current_cave()
            .map_or(crate::content::SURFACE_SCENE, |cave| {
                &self.content.caves[cave].scene
            })
    }

    /// Where the player is on the surface, or will come back to it.
    pub fn surface_position(&self) -> Point {
        if self.state.place == Place::Surface {
            self.state.body.feet
        } else {
            self.state.return_position
        }
    }

    /// Moves the point at which the player will come back to the surface.
    pub fn set_return_position(&mut self, position: Point) {
        self.state.return_position = position;
    }

    /// Takes the player into a cave, open or not.
    pub fn enter_cave(&mut self, cave: usize) {
        self.state.return_position = self.surface_position();
        self.cave_mut(cave).entered = true;
        self.arrive(
            Place::Cave(self.content.caves[cave].id.clone()),
            self.content.cave_layouts[cave].spawn,
        );
    }

    /// Takes the player back to where they went underground.
    pub fn return_to_surface(&mut self) {
        self.arrive(Place::Surface, self.surface_position());
    }

    pub(super) fn leave_cave(&mut self) -> Result<(), Refusal> {
        self.current_cave().ok_or(Refusal::NotHere)?;
        self.return_to_surface();
        Ok(())
    }

    /// Where a ride to a pool sets down: at its depot if that stands, or at the camp for the first pool.
    pub fn ride_stop(&self, pool: usize) -> Option<Point> {
        let stop = if self.stats.pools.get(pool)?.depot {
            Some(SpotKind::Depot(pool))
        } else {
            (pool == 0).then_some(SpotKind::Shop)
        };
        self.content
            .surface
            .layout
            .find(stop?)
            .filter(|_| self.state.place == Place::Surface)
    }

    /// The pools that a ride can be taken to: not the one whose counter the player is at.
    pub fn rides(&self) -> Vec<usize> {
        let counters = self.layout().spots.iter();
        let here: Vec<Point> = counters
            .filter(|spot| spot.is_in_reach(self.state.body.feet))
            .map(|spot| spot.at)
            .collect();
        (0..self.content.pools.len())
            .filter(|&pool| self.ride_stop(pool).is_some_and(|at| !here.contains(&at)))
            .collect()
    }

    pub(super) fn ride(&mut self, pool: usize) -> Result<(), Refusal> {
        self.require_shop()?;
        self.arrive(
            Place::Surface,
            self.ride_stop(pool).ok_or(Refusal::NotHere)?,
        );
        Ok(())
    }

    /// Puts the player down at rest in a level whose switches are all at their first setting.
    pub(crate) fn arrive(&mut self, place: Place, feet: Point) {
        if self.state.screen.is_some() {
            self.show(None);
        }
        self.state.place = place;
        self.area = None;
        self.state.body = Body::at(feet);
        self.state.switches.clear();
        self.state.stroke = Default::default();
        self.await_release();
        self.free_if_buried();
        self.events.push(Event::Travelled);
    }

    /// A level may have been reshaped since a save was written, with rock where the player stood.
    pub(super) fn free_if_buried(&mut self) {
        let (world, feet) = (self.surroundings(), self.state.body.feet);
        if !world.fits(feet) && !matches!(self.state.place, Place::Underworks(_)) {
            let above_ground = (self.state.place == Place::Surface)
                .then(|| Point::new(feet.x, self.content.surface.ground.y(feet.x)));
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
