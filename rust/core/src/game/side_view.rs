//! A tick on the surface or in a cave: using what is at hand, or else bailing and moving.

use super::{Event, Game, Milestone, Place, Screen};
use crate::caves::{self, Request};
use crate::content::level::{Spot, SpotKind};
use crate::input::Input;
use crate::movement::{Gait, Stance};

impl Game {
    pub(super) fn tick_side_view(&mut self, input: Input, pressed: bool) {
        let from = self.state.body.feet;
        let request = match pressed.then(|| self.usable_spot()).flatten() {
            Some(spot) => self.caves_context().use_spot(spot.kind),
            None => {
                self.run_lifts();
                self.move_player(input, pressed);
                None
            }
        };
        self.run_triggers(Some(from));
        request.into_iter().for_each(|request| self.grant(request));
    }

    fn move_player(&mut self, input: Input, pressed: bool) {
        let is_on_surface = self.state.place == Place::Surface;
        let (steering, gait) = if is_on_surface {
            let depth = self.surroundings().depth(self.state.body.feet);
            self.surface_context().work_tool(input, pressed, depth)
        } else {
            let speed = self.stats.speed;
            (input, Gait { speed, grip: 1.0 })
        };
        let mut body = self.state.body;
        let impact = body.step(
            steering,
            gait,
            &self.content.tuning.feel,
            &self.surroundings(),
        );
        self.state.body = body;
        self.events.extend(impact.map(Event::Moved));
        if is_on_surface {
            self.surface_context().after_step();
        }
    }

    /// What a fresh press would use.
    pub fn usable_spot(&self) -> Option<Spot> {
        let opens_or_enters = |spot: &Spot| {
            use SpotKind::{Depot, Exit, Mouth, Shop, Stair};
            matches!(spot.kind, Shop | Depot(_) | Mouth(_) | Exit | Stair)
        };
        self.spot_at_hand()
            .filter(|spot| !(opens_or_enters(spot) && self.is_in_rhythm()))
    }

    /// What a press would use if it were not part of a rhythm.
    pub(super) fn spot_at_hand(&self) -> Option<Spot> {
        let feet = self.state.body.feet;
        (self.layout().spots.iter())
            .filter(|spot| spot.is_in_reach(feet) && self.is_ready(spot.kind))
            .min_by_key(|spot| (spot.at.x - feet.x).abs())
            .copied()
    }

    fn is_ready(&self, kind: SpotKind) -> bool {
        let caves = self.caves();
        match kind {
            // At the water's edge a press is for scooping.
            SpotKind::Depot(pool) => {
                self.stats.pools[pool].depot && self.surface().pool_at_hand().is_none()
            }
            SpotKind::Mouth(cave) => {
                caves.state(cave).unlocked && self.state.body.stance == Stance::Standing
            }
            SpotKind::Loot(_) => !caves.is_spent(kind),
            SpotKind::Stair => {
                (caves.current()).is_some_and(|cave| self.underworks().maze_below(cave).is_some())
            }
            _ => caves::prompt_key(kind).is_some(),
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Throw(switch) => self.set_switches(self.surroundings().switches ^ switch),
            Request::OpenShop => self.show(Some(Screen::Shop)),
            Request::ShowLore(id) => self.show(Some(Screen::Lore(id))),
            Request::EndGame => {
                self.state.ended = true;
                self.show(Some(Screen::Ending));
                self.events.push(Event::Reached(Milestone::Ending));
            }
            Request::EnterCave(cave) => self.go_into_cave(cave),
            Request::LeaveCave => self.go_up_to_surface(),
            Request::Descend(cave) => {
                let refusal = self
                    .in_underworks(|underworks| underworks.descend(cave))
                    .err();
                refusal.into_iter().for_each(|refusal| self.report(refusal));
            }
        }
    }
}
