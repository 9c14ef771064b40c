//! Plays a puzzle's solution with a player's buttons.

use std::cell::RefCell;
use std::collections::HashSet;

use super::BotAction;
use super::cave::{go_and_use_within, press};
use super::rehearsal::Situation;
use super::route::Navigator;
use crate::caves::{Load, Mood};
use crate::content::level::cavern::{Puzzle, Step};
use crate::content::level::{Holder, Species, Spot, SpotKind};
use crate::game::{Command, Game};
use crate::geometry::{Point, Rect};
use crate::input::Input;
use crate::movement::{Aid, Body, Stance};
use crate::units::ticks;

/// Water that has not moved for this many ticks has come to rest.
const STILL_TICKS: u32 = 14;
/// The longest that it waits for that, and the longest that it spends on one step.
const MOST_WAIT: f32 = 12.0;
const MOST_STEP: f32 = 40.0;
/// How often it goes back for water that it has lost on the way.
const MOST_SPILLS: u32 = 6;
/// How far outside its room a solution may lead.
const MARGIN: i32 = 48;

#[derive(Clone, Debug)]
pub struct Solver {
    pub puzzle: usize,
    /// None until the room has been put back as it began.
    step: Option<usize>,
    /// Ticks since the last step was finished.
    ticks: u32,
    /// The water and the decks in the room as last seen, and for how long they have been so.
    lines: Vec<Rect>,
    still: u32,
    is_waiting: bool,
    spills: u32,
}

/// The step of a solution that could not be done, counted from 0. One past the last means that all
/// were done to no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck(pub usize);

impl Solver {
    pub fn new(puzzle: usize) -> Self {
        Self {
            puzzle,
            step: None,
            ticks: 0,
            lines: Vec::new(),
            still: 0,
            is_waiting: false,
            spills: 0,
        }
    }

    pub fn act(&mut self, game: &Game, navigator: &mut Navigator) -> Result<BotAction, Stuck> {
        let puzzle = &game.layout().cavern.puzzles[self.puzzle];
        let stuck = Stuck(self.step.unwrap_or(0));
        self.ticks += 1;
        if self.ticks > ticks(MOST_STEP) {
            return Err(stuck);
        }
        self.is_waiting &= !self.is_still(game, puzzle) && self.ticks < ticks(MOST_WAIT);
        if self.is_waiting {
            return Ok(BotAction::Hold(Input::default()));
        }
        let step = match self.step {
            None => {
                return self
                    .put_back(game, puzzle, navigator)
                    .map(BotAction::Hold)
                    .ok_or(stuck);
            }
            Some(step) => *puzzle.solution.get(step).ok_or(stuck)?,
        };
        let mut hands = Hands {
            game,
            navigator,
            room: puzzle.room.grown(MARGIN),
        };
        // A route may jet the water away and fill up again at a spout.
        let now = Situation::of(game);
        let is_on_the_way = !now.is_settled() || hands.navigator.ahead().next() == Some(&now);
        let has_spilt = matches!(step, Step::Throw(_)) && !now.has_water && !is_on_the_way;
        let is_a_fill = |it: &Step| matches!(it, Step::Fill(..));
        if has_spilt {
            self.spills += 1;
            if self.spills > MOST_SPILLS {
                return Err(stuck);
            }
            self.step = Some(
                puzzle.solution[..stuck.0]
                    .iter()
                    .rposition(is_a_fill)
                    .ok_or(stuck)?,
            );
            hands.navigator.forget();
            return Ok(BotAction::Hold(Input::default()));
        }
        let (action, is_last) = hands.take(step).ok_or(stuck)?;
        if is_last {
            self.go_on_to(stuck.0 + 1, navigator);
        }
        Ok(action)
    }

    fn go_on_to(&mut self, step: usize, navigator: &mut Navigator) {
        (self.step, self.ticks, self.still, self.is_waiting) = (Some(step), 0, 0, true);
        navigator.forget();
    }

    fn put_back(
        &mut self,
        game: &Game,
        puzzle: &Puzzle,
        navigator: &mut Navigator,
    ) -> Option<Input> {
        let plaque = Spot {
            at: puzzle.at,
            kind: SpotKind::Plaque(self.puzzle),
        };
        let is_disturbed = game.is_disturbed(self.puzzle);
        let input = match is_disturbed {
            false => Input::default(),
            true if game
                .state()
                .visit
                .pail
                .is_some_and(|it| it.load.home.is_some()) =>
            {
                return Some(press(game));
            }
            true => go_and_use_within(game, navigator, plaque, None)?,
        };
        if !is_disturbed || (input.act && game.usable_spot() == Some(plaque)) {
            self.go_on_to(0, navigator);
        }
        Some(input)
    }

    fn is_still(&mut self, game: &Game, puzzle: &Puzzle) -> bool {
        let (world, visit) = (game.surroundings(), game.visit());
        let lines = world
            .pools
            .iter()
            .copied()
            .chain(world.decks.iter().map(|it| it.area));
        let lines = Vec::from_iter(lines.filter(|it| it.grown(1).overlaps(puzzle.room)));
        let is_awake = visit
            .creatures()
            .any(|(_, species, it)| species == Species::Gator && it.mood != Mood::Resting);
        let is_moving = lines != self.lines || is_awake || !visit.state().splashes.is_empty();
        (self.lines, self.still) = (lines, if is_moving { 0 } else { self.still + 1 });
        self.still >= STILL_TICKS
    }
}

struct Hands<'a> {
    game: &'a Game,
    navigator: &'a mut Navigator,
    room: Rect,
}

impl Hands<'_> {
    /// This tick's part of a step, and whether it is the last.
    fn take(&mut self, step: Step) -> Option<(BotAction, bool)> {
        let (game, visit) = (self.game, self.game.visit());
        let (pail, feet) = (visit.state().pail, game.state().body.feet);
        let done = || Some((Input::default(), true));
        let (input, is_last) = match step {
            Step::Fill(from, _) if pail.is_some_and(|it| it.from == from) => done(),
            Step::Fill(..) if pail.is_some() => self.throw(None).map(|(input, _)| (input, false)),
            Step::Fill(from, at) => {
                let fills = |it: &Situation| {
                    visit.with_body(it.body).source() == Some(from)
                        || (from == Holder::Groundwater && it.has_water)
                };
                self.press_where(self.place_of(from).unwrap_or(at), fills)
                    .map(|(input, _)| (input, false))
            }
            Step::Throw(target) => self.throw(target),
            Step::Shed(spout, target) => self.shed(spout, target),
            Step::Use(spot) => {
                let input = go_and_use_within(game, self.navigator, spot, Some(self.room))?;
                Some((input, input.act && game.usable_spot() == Some(spot)))
            }
            Step::Face(side) => Some((Input::toward(side), true)),
            Step::Drag(float) if visit.float_to_drag().is_some_and(|it| it.0 == float) => {
                return Some((BotAction::Choose(Command::Handle), true));
            }
            Step::Drag(float) => Some((
                Input::toward(visit.state().floats[float].at.x - feet.x),
                false,
            )),
            Step::Go(at) => self.go(at, |it| {
                it.body.feet.is_near(at, 6, 16) && (it.has_water || pail.is_none())
            }),
            Step::BoardFloat(deck) => self.board(deck),
            Step::BoardHoist(vessel) => self.board(visit.state().floats.len() + vessel),
        }?;
        Some((BotAction::Hold(input), is_last))
    }

    fn go(
        &mut self,
        toward: Point,
        is_there: impl Fn(&Situation) -> bool,
    ) -> Option<(Input, bool)> {
        let now = Situation::of(self.game);
        match now.is_settled() && is_there(&now) {
            true => Some((Input::default(), true)),
            false => Some((
                self.navigator
                    .steer_within(self.game, Some(self.room), Some(toward), is_there)?,
                false,
            )),
        }
    }

    fn board(&mut self, deck: usize) -> Option<(Input, bool)> {
        let area = self.game.surroundings().decks[deck].area;
        let middle = Point::new(area.middle().x, area.top);
        let is_empty = self.game.state().visit.pail.is_none();
        self.go(middle, |it| {
            it.body.feet.is_near(middle, 6, 0)
                && it.body.stance == Stance::Standing
                && (it.has_water || is_empty)
        })
    }

    /// Goes where a press would work the pail as wanted, and presses.
    fn press_where(
        &mut self,
        toward: Point,
        suits: impl Fn(&Situation) -> bool,
    ) -> Option<(Input, bool)> {
        let game = self.game;
        let spots = Vec::from_iter(
            game.layout()
                .spots
                .iter()
                .filter(|it| game.is_ready(it.kind)),
        );
        let is_free = |it: &Situation| !spots.iter().any(|spot| spot.is_in_reach(it.body.feet));
        Some(match self.go(toward, |it| is_free(it) && suits(it))? {
            (_, true) => (press(game), press(game).act),
            going => going,
        })
    }

    fn place_of(&self, holder: Holder) -> Option<Point> {
        let (visit, cavern) = (self.game.visit().state(), &self.game.layout().cavern);
        Some(match holder {
            Holder::Basin(it) => Point::new(
                cavern.basins[it].area.middle().x,
                self.game.surroundings().pools[it].top,
            ),
            Holder::Vessel(it) => cavern.vessels[it].mouth(visit.vessels[it].gone).middle(),
            Holder::Creature(it) => visit.creatures[it].at,
            _ => return None,
        })
    }

    fn throw(&mut self, target: Option<Holder>) -> Option<(Input, bool)> {
        let (game, pail) = (self.game, self.game.state().visit.pail);
        let pail = pail.map_or((spouted(game), Holder::Groundwater), |it| {
            (it.load, it.from)
        });
        let toward = target
            .and_then(|it| self.place_of(it))
            .unwrap_or(game.state().body.feet);
        let hits = aim(game, target, pail);
        self.press_where(toward, |it| it.has_water && hits(it.body))
    }

    fn shed(&mut self, spout: usize, target: Holder) -> Option<(Input, bool)> {
        let (game, cavern) = (self.game, &self.game.layout().cavern);
        let (fall, body) = (cavern.spouts[spout].fall.area, game.state().body);
        let is_marked = matches!(target, Holder::Basin(it) if cavern.basins[it].switch & game.surroundings().switches != 0);
        if is_marked || game.visit().is_full(target) {
            return Some((Input::default(), true));
        }
        let up = Some((
            Input {
                up: true,
                ..Input::default()
            },
            false,
        ));
        let hits = aim(game, Some(target), (spouted(game), Holder::Groundwater));
        let suits = |body: Body, slack| {
            (body.feet.x - fall.middle().x).abs() <= slack
                && hits(Body {
                    aid: Aid::Gliding,
                    ..body
                })
        };
        match body.velocity[0] == 0.0 {
            true if body.jump_held && fall.grown(8).contains(body.feet) => up,
            true if suits(body, 10) => up,
            _ => {
                let is_there =
                    |it: &Situation| it.body.stance == Stance::Standing && suits(it.body, 10);
                self.go(Point::new(fall.middle().x, fall.bottom), is_there)
                    .map(|(input, _)| (input, false))
            }
        }
    }
}

/// Whether a throw would go where it is wanted. Aiming is dear, so a miss stands for those beside it.
fn aim(game: &Game, target: Option<Holder>, (load, from): (Load, Holder)) -> impl Fn(Body) -> bool {
    let misses = RefCell::new(HashSet::new());
    move |body| {
        let near = (body.feet.x / 6, body.feet.y / 6, body.faces_left);
        let hits = || game.visit().with_body(body).throw_of(load, from).target == target;
        !misses.borrow().contains(&near) && (hits() || !misses.borrow_mut().insert(near))
    }
}

/// A pailful from a spout.
fn spouted(game: &Game) -> Load {
    Load {
        amount: game.content().tuning.caving.pail,
        home: None,
    }
}
