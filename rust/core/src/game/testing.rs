//! Ways for the tests of rules to set up a situation that would take long to play into.

use std::sync::Arc;

use super::{Game, Refusal, State};
use crate::content::underworks::area::{Area, AreaId, Find};
use crate::geometry::grid::Pose;
use crate::underworks::Context;

impl Game {
    pub(crate) fn state_mut(&mut self) -> &mut State {
        &mut self.state
    }

    /// The area that the player is in.
    pub(crate) fn area_mut(&mut self) -> &mut Area {
        Arc::make_mut(self.area.as_mut().expect("the player is in the Underworks"))
    }

    /// Calls on the rules of the Underworks directly.
    pub(crate) fn below<T>(&mut self, run: impl FnOnce(&mut Context) -> T) -> T {
        self.in_underworks(run)
    }

    pub(crate) fn place_player(&mut self, pose: Pose) {
        self.below(|it| it.place_player(pose));
    }

    pub(crate) fn go_to(&mut self, area: AreaId) -> Result<(), Refusal> {
        self.below(|it| it.go_to(area, |area| area.spawn))
    }

    pub(crate) fn receive(&mut self, find: Find) {
        self.below(|it| it.receive(find));
    }

    /// Uses up all that can be in an area.
    pub(crate) fn use_up(&mut self, area: &AreaId) {
        let area = self.underworks().load_area(area).expect("the area exists");
        self.state.underworks.set_flags_in(&area, |_| true);
    }
}
