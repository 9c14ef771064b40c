//! A tick on the surface or in a cave: using what is at hand, or else bailing and moving.

use super::{Event, Game, Milestone, Place, Refusal, Screen};
use crate::caves::{self, Request};
use crate::content::Move;
use crate::content::level::{Spot, SpotKind};
use crate::input::Input;
use crate::movement::{Gait, Impact, Stance};
use crate::surface::Hands;

impl Game {
    /// `pressed` holds the buttons that have just gone down.
    pub(super) fn tick_side_view(&mut self, input: Input, pressed: Input) {
        let from = self.state.body.feet;
        if let Some(cave) = self.caves().current() {
            self.run_cave(cave);
        }
        let request = match pressed.act.then(|| self.usable_spot()).flatten() {
            Some(spot) => self.use_spot(spot.kind),
            None => {
                self.run_lifts();
                if !self.use_hands(pressed) {
                    self.move_player(input, pressed.act);
                }
                None
            }
        };
        self.run_triggers(Some(from));
        request.into_iter().for_each(|request| self.grant(request));
    }

    pub(super) fn handle(&mut self) -> Result<(), Refusal> {
        if self.state.screen.is_some() || self.area.is_some() {
            return Err(Refusal::NotHere);
        }
        let (surface, is_outdoors) = (self.surface(), self.state.place == Place::Surface);
        let has_task = surface.hands() != Hands::Free
            || surface.offer().is_some_and(|it| it.hindrance.is_none());
        match self.spot_at_hand().filter(|_| !has_task) {
            Some(spot) => {
                let from = self.state.body.feet;
                let request = self.use_spot(spot.kind);
                self.run_triggers(Some(from));
                request.into_iter().for_each(|request| self.grant(request));
                Ok(())
            }
            None if is_outdoors => self.surface_context().handle(),
            None => {
                let has_dragged = self.stats.moves().has(Move::Hook) && self.visit_context().drag();
                has_dragged.then_some(()).ok_or(Refusal::NotHere)
            }
        }
    }

    fn use_spot(&mut self, kind: SpotKind) -> Option<Request> {
        let request = self.caves_context().use_spot(kind);
        if matches!(kind, SpotKind::Prize(_)) {
            self.note_if_complete();
        }
        request
    }

    /// Says whether a job holds the player still.
    fn use_hands(&mut self, pressed: Input) -> bool {
        // With full hands there is nothing else for the use button to mean.
        if pressed.act
            && matches!(self.surface().hands(), Hands::Holding(_))
            && !self.is_in_rhythm()
        {
            _ = self.surface_context().handle();
        }
        self.surface_context().tick_job(pressed)
    }

    fn move_player(&mut self, input: Input, pressed: bool) {
        let is_on_surface = self.state.place == Place::Surface;
        let (steering, gait) = if is_on_surface {
            let depth = self.surroundings().depth(self.state.body.feet);
            self.surface_context().work_tool(input, pressed, depth)
        } else {
            self.visit_context().work_pail(input, pressed);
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
        if is_on_surface {
            body.shove(self.surface().shove(), &self.surroundings());
        }
        self.state.body = body;
        self.events.extend(impact.map(Event::Moved));
        if impact == Some(Impact::Jetted) {
            match is_on_surface {
                true => {}
                false => self.visit_context().jet(),
            }
        }
        if is_on_surface {
            self.surface_context().after_step();
        }
    }

    /// What a fresh press would use.
    pub fn usable_spot(&self) -> Option<Spot> {
        let opens_or_enters = |spot: &Spot| {
            use SpotKind::{Depot, Exit, Mouth, Plot, Shop, Stair};
            matches!(
                spot.kind,
                Shop | Depot(_) | Mouth(_) | Exit | Stair | Plot(_)
            )
        };
        self.spot_at_hand()
            .filter(|spot| !(opens_or_enters(spot) && self.is_in_rhythm()))
    }

    /// What a press would use if it were not part of a rhythm.
    pub(super) fn spot_at_hand(&self) -> Option<Spot> {
        let feet = self.state.body.feet;
        if matches!(self.surface().hands(), Hands::Working(..)) {
            return None;
        }
        (self.layout().spots.iter())
            .filter(|spot| spot.is_in_reach(feet) && self.is_ready(spot.kind))
            // A puzzle is not solved by snatching at its lever in passing.
            .filter(|spot| {
                self.state.body.stance != Stance::Airborne
                    || self.layout().cavern.puzzle_at(spot.at).is_none()
            })
            .min_by_key(|spot| (spot.at.x - feet.x).abs())
            .copied()
    }

    pub(crate) fn is_ready(&self, kind: SpotKind) -> bool {
        let caves = self.caves();
        match kind {
            // At the water's edge a press is for scooping.
            SpotKind::Depot(pool) => {
                self.stats.pools[pool].depot && self.surface().pool_at_hand().is_none()
            }
            SpotKind::Mouth(cave) => {
                caves.state(cave).unlocked && self.state.body.stance == Stance::Standing
            }
            SpotKind::Loot(_) | SpotKind::Prize(_) => !caves.is_spent(kind),
            SpotKind::Bank(switch) => {
                self.stats.moves().has(Move::Spade) && self.switches() & switch == 0
            }
            // A full pail is on its way somewhere, and must not undo all the others by accident.
            SpotKind::Plaque(puzzle) => {
                self.state
                    .visit
                    .pail
                    .is_none_or(|it| it.load.home.is_none())
                    && self.is_disturbed(puzzle)
            }
            SpotKind::Lever(switch) => caves
                .current()
                .is_none_or(|it| caves.held_switches(it) & switch == 0),
            SpotKind::Plot(pool) => self.surface().is_vacant(pool),
            SpotKind::Stair => {
                (caves.current()).is_some_and(|cave| self.underworks().maze_below(cave).is_some())
            }
            _ => caves::prompt_key(kind).is_some(),
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Throw(switch) => self.set_switches(self.switches() ^ switch),
            Request::PutBack(puzzle) => self.put_back(puzzle),
            Request::OpenShop => self.show(Some(Screen::Shop)),
            Request::ChooseBuild(pool) => self.show_finale(pool),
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
