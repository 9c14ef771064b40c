//! Sets up situations on a site, and reads what came of them.

use bailiwick_core::content::Technique;
use bailiwick_core::content::level::FINE;
use bailiwick_core::event::{Event, Refusal, SurfaceEvent};
use bailiwick_core::game::{Command, Game, ScriptCommand};
use bailiwick_core::geometry::Point;
use bailiwick_core::input::Input;
use bailiwick_core::movement::{Body, FLOAT_DEPTH};
use bailiwick_core::surface::{Clock, Hands};
use bailiwick_core::units::{Water, ticks};
use serde_json::json;

use super::site::NEAR;
use crate::scenario::{edited, hold};

pub trait Situation: Sized {
    /// With the water of each pocket of `near` at a row.
    fn with_levels(&self, rows: &[i32]) -> Self;
    fn with_tool(&self, technique: Technique) -> Self;
    fn owning(&self, ware: &str) -> Self;
    fn placing(&self, portable: &str, x: i32) -> Self;
    /// With the player afloat in a column, or standing if it is too shallow.
    fn at(&self, x: i32) -> Self;
    fn on_the_bed_at(&self, x: i32) -> Self;
    fn when(&self, is_time: impl Fn(Clock) -> bool) -> Self;
}

impl Situation for Game {
    fn with_levels(&self, rows: &[i32]) -> Self {
        let pockets = self.pools().network(NEAR).pockets().iter().zip(rows);
        let amounts = Vec::from_iter(pockets.map(|(pocket, row)| pocket.holds(row * FINE)));
        edited(self, |state| {
            let pool = state.pools.get_mut("near").unwrap();
            pool.pockets = serde_json::from_value(json!(amounts)).unwrap();
            pool.drained = self.content().pools[NEAR].gallons - pool.pockets.total();
        })
    }

    fn with_tool(&self, technique: Technique) -> Self {
        let mut tools = self.content().tools.iter();
        let id = &tools.find(|it| it.technique == technique).unwrap().id;
        edited(&self.owning(id), |state| state.tool = id.clone())
    }

    fn owning(&self, ware: &str) -> Self {
        edited(self, |state| _ = state.levels.insert(ware.to_owned(), 1))
    }

    fn placing(&self, portable: &str, x: i32) -> Self {
        edited(&self.owning(portable), |state| {
            _ = state.surface.places.insert(portable.to_owned(), x)
        })
    }

    fn at(&self, x: i32) -> Self {
        let y = (self.pools().top_at(x) + FLOAT_DEPTH).min(self.content().surface.ground.y(x));
        edited(self, |state| state.body = Body::at(Point::new(x, y)))
    }

    fn on_the_bed_at(&self, x: i32) -> Self {
        let y = self.content().surface.ground.y(x);
        edited(self, |state| state.body = Body::at(Point::new(x, y)))
    }

    fn when(&self, is_time: impl Fn(Clock) -> bool) -> Self {
        let mut game = self.clone();
        while !is_time(game.clock()) {
            game.apply(ScriptCommand::SkipTicks(60).into()).unwrap();
        }
        game
    }
}

pub fn wait(game: &mut Game, seconds: f32) -> Vec<Event> {
    hold(game, Input::default(), ticks(seconds))
}

pub fn work(game: &mut Game, seconds: f32) -> Vec<Event> {
    hold(game, Input::default().acting(true), ticks(seconds))
}

/// Presses the handle button, and says how many ticks the job took.
#[track_caller]
pub fn see_through(game: &mut Game) -> u32 {
    game.apply(Command::Handle).unwrap();
    let mut taken = 0;
    while matches!(game.surface().hands(), Hands::Working(..)) {
        game.tick(Input::default());
        taken += 1;
    }
    taken
}

/// The text key of why the handle button does nothing.
#[track_caller]
pub fn hindrance(game: &Game) -> String {
    match game.clone().apply(Command::Handle) {
        Err(Refusal::Forbidden(why)) => why.key.to_string(),
        other => panic!("{other:?}"),
    }
}

pub fn count(events: &[Event], is_it: impl Fn(&SurfaceEvent) -> bool) -> usize {
    (events
        .iter()
        .filter(|it| matches!(it, Event::OnSurface(it) if is_it(it))))
    .count()
}

pub fn sold(events: &[Event]) -> Water {
    let amount = |event: &Event| match event {
        Event::Sold { amount, .. } => *amount,
        _ => Water::ZERO,
    };
    events.iter().map(amount).sum()
}

pub fn pockets(game: &Game) -> Vec<Water> {
    game.pools().state(NEAR).pockets.amounts().to_vec()
}

/// How much leaves the pockets of `near` in some seconds, with the player idle.
pub fn lost_in(game: &mut Game, seconds: f32) -> Water {
    let before = game.pools().remaining(NEAR);
    wait(game, seconds);
    before - game.pools().remaining(NEAR)
}

/// All the water in pockets, in the air and on the player's back.
pub fn unsold(game: &Game) -> Water {
    let pools = game.state().pools.values();
    let of_pool = pools
        .map(|it| it.pockets.total() + it.carried + it.parcels.iter().map(|it| it.amount()).sum());
    of_pool.sum()
}
