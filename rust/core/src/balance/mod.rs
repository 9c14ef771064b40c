//! Plays whole games with a bot under the real rules, and measures their pacing.

mod time_sheet;

pub use time_sheet::Activity;
use time_sheet::TimeSheet;

#[doc(hidden)]
pub use crate::compat::balance::*;
use std::sync::Arc;

use crate::bot::{Bot, BotAction, Strategy};
use crate::content::Content;
use crate::event::{Event, Milestone, UnderworksEvent};
use crate::game::Game;
use crate::input::Input;
use crate::units::{Money, Water, seconds, ticks};

/// A run that drains nothing and finds nothing for this long is stuck.
const STUCK_SECONDS: f32 = 600.0;
const SAMPLE_SECONDS: f32 = 20.0;

/// The pacing of one game. Shares and the dry spell cover the time up to the ending.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Each milestone, with the game time in seconds at which it was reached.
    pub milestones: Vec<(Milestone, f64)>,
    /// The share of time spent standing about on the surface with no tool at work.
    pub waiting_share: f64,
    /// The share of time spent going somewhere on the surface with no tool at work.
    pub commuting_share: f64,
    /// The longest time without a purchase, an opening or a find.
    pub longest_dry_spell_s: f64,
    /// The time of each purchase, with the id of the ware.
    pub purchases: Vec<(f64, String)>,
    /// The game at regular intervals.
    pub samples: Vec<Sample>,
    /// The goal on the HUD when the run got stuck, if it did.
    pub stuck_at: Option<String>,
    /// The share of the time that each activity took. They add up to 1.
    pub shares: Vec<(Activity, f64)>,
    /// The longest time on the surface with nothing but bailing, selling, shopping, travel and waiting.
    pub longest_grind_s: f64,
    /// The seconds spent on the surface.
    pub surface_s: f64,
    /// Each cave's id, with the seconds of those that its pool had taken when it opened.
    pub work_before_caves: Vec<(String, f64)>,
    /// The gold of the Underworks.
    pub gold: Ledger,
    /// Their shards.
    pub shards: Ledger,
}

/// What came into a purse, and what went out.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[non_exhaustive]
pub struct Ledger {
    pub gained: u32,
    pub spent: u32,
}

impl Ledger {
    fn record(&mut self, held: u32) {
        let before = self.gained - self.spent;
        self.gained += held.saturating_sub(before);
        self.spent += before.saturating_sub(held);
    }
}

/// A moment of a run.
#[derive(Clone, Debug)]
pub struct Sample {
    /// The game time.
    pub seconds: f64,
    /// The balance.
    pub money: Money,
    /// The share of each pool drained.
    pub drained: Vec<f64>,
}

impl Report {
    /// When a milestone was reached.
    pub fn time_of(&self, milestone: &Milestone) -> Option<f64> {
        self.milestones
            .iter()
            .find(|(reached, _)| reached == milestone)
            .map(|(_, seconds)| *seconds)
    }
}

/// Lets a bot take one turn: a choice if it makes one, and then a tick.
pub fn play_tick(bot: &mut Bot, game: &mut Game) {
    let input = match bot.act(game) {
        BotAction::Hold(input) => input,
        BotAction::Choose(command) => {
            // A refusal costs the bot its turn, as it would a player.
            let _ = game.apply(command);
            Input::default()
        }
    };
    game.tick(input);
}

/// Notices a game in which nothing is happening any more.
#[derive(Clone, Debug, Default)]
pub struct Watchdog {
    drained: Water,
    idle_ticks: u32,
}

impl Watchdog {
    /// Call it once a tick, with whether anything was bought or found.
    pub fn is_stuck(&mut self, game: &Game, eventful: bool) -> bool {
        let drained = game.state().pools.values().map(|pool| pool.drained).sum();
        let moved_on = eventful || std::mem::replace(&mut self.drained, drained) != drained;
        self.idle_ticks = if moved_on { 0 } else { self.idle_ticks + 1 };
        self.idle_ticks > ticks(STUCK_SECONDS)
    }
}

/// Whether an event is a purchase, an opening or a find.
pub fn is_eventful(event: &Event) -> bool {
    matches!(
        event,
        Event::Bought(_)
            | Event::CaveUnlocked(_)
            | Event::Found { .. }
            | Event::InCave(crate::event::CaveEvent::Solved(_))
            | Event::InUnderworks(
                UnderworksEvent::PickedUp(_)
                    | UnderworksEvent::SluiceOpened
                    | UnderworksEvent::Bought(_)
                    | UnderworksEvent::InCistern(crate::event::CisternEvent::DrainOpened { .. })
            )
    )
}

/// Plays a new game until its last ending is seen and every pool is dry, or until it is stuck.
pub fn simulate(
    content: Arc<Content>,
    seed: &str,
    strategy: Strategy,
    mut at_milestone: impl FnMut(&Milestone, &Game),
) -> Report {
    let mut game = Game::new(content, seed);
    let (mut bot, mut watchdog, mut clock, mut report) = (
        Bot::new(strategy),
        Watchdog::default(),
        TimeSheet::default(),
        Report::default(),
    );
    let last = if strategy.uses_mazes() {
        Milestone::FullerEnding
    } else {
        Milestone::Ending
    };
    while !(last.is_reached(&game) && game.pools().first_wet().is_none()) {
        let (before, ended) = (game.state().body, game.state().ended);
        play_tick(&mut bot, &mut game);
        let now = seconds(game.state().ticks);
        let events = game.drain_events();
        for event in &events {
            match event {
                Event::Bought(ware) => report
                    .purchases
                    .push((now, game.content().wares[*ware].id.clone())),
                Event::Reached(milestone) => {
                    report.milestones.push((milestone.clone(), now));
                    at_milestone(milestone, &game);
                }
                _ => {}
            }
        }
        let eventful = events.iter().any(is_eventful);
        if !ended {
            let is_moving = before.feet != game.state().body.feet || before.velocity != [0.0; 2];
            clock.record(&game, is_moving, &events);
            report.gold.record(game.underworks().hero().gold());
            report.shards.record(game.state().underworks.shards);
        }
        if game
            .state()
            .ticks
            .is_multiple_of(ticks(SAMPLE_SECONDS).into())
        {
            let drained = (0..game.content().pools.len())
                .map(|pool| game.pools().drained_share(pool))
                .collect();
            report.samples.push(Sample {
                seconds: now,
                money: game.state().money,
                drained,
            });
        }
        if watchdog.is_stuck(&game, eventful) {
            report.stuck_at = Some(game.content().say(&game.goal().phrase));
            break;
        }
    }
    clock.fill_in(report)
}
