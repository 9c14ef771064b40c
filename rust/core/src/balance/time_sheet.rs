//! How the ticks of a game were spent, judged from the game and not from what the bot meant to do.

use std::collections::BTreeMap;

use strum::{EnumCount, VariantArray};

use super::{Report, is_eventful};
use crate::event::Event;
use crate::game::Game;
use crate::place::{Place, Screen};
use crate::surface::{Burden, Hands, Task};
use crate::units::seconds;

/// What a player is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Activity {
    Bailing,
    /// Carrying or clearing pumps and floats, digging, turning valves, and choosing what to build.
    Works,
    /// Taking a find from a bed, or carrying a fish.
    Salvage,
    Shop,
    Travel,
    Waiting,
    Caves,
    Mazes,
    Fights,
}

impl Activity {
    /// Its key in `balance --json`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    fn of(game: &Game, is_moving: bool) -> Self {
        match (
            &game.state().place,
            &game.state().screen,
            game.surface().hands(),
        ) {
            (_, Some(Screen::Shop), _) => Self::Shop,
            (Place::Underworks(_), ..) if game.underworks().fight().is_some() => Self::Fights,
            (Place::Underworks(_), ..) => Self::Mazes,
            (Place::Cave(_), ..) => Self::Caves,
            (_, Some(Screen::Finale(_)), _) => Self::Works,
            (.., Hands::Working(Task::Find(..), _) | Hands::Holding(Burden::Fish(..))) => {
                Self::Salvage
            }
            (.., Hands::Working(..) | Hands::Holding(_)) => Self::Works,
            _ if game.surface().is_bailing() => Self::Bailing,
            _ if is_moving => Self::Travel,
            _ => Self::Waiting,
        }
    }
}

/// The longest run of something.
#[derive(Default)]
struct Spell {
    ticks: u64,
    longest: u64,
}

impl Spell {
    fn record(&mut self, goes_on: bool) {
        self.ticks = if goes_on { self.ticks + 1 } else { 0 };
        self.longest = self.longest.max(self.ticks);
    }
}

#[derive(Default)]
pub(super) struct TimeSheet {
    ticks: [u64; Activity::COUNT],
    dry_spell: Spell,
    grind: Spell,
    /// The ticks on the surface while each pool was the first with water in it.
    at_pool: BTreeMap<usize, u64>,
    work_before_caves: Vec<(String, f64)>,
}

impl TimeSheet {
    pub fn record(&mut self, game: &Game, is_moving: bool, events: &[Event]) {
        use Activity::{Bailing, Shop, Travel, Waiting};
        let activity = Activity::of(game, is_moving);
        self.ticks[activity as usize] += 1;
        self.dry_spell.record(!events.iter().any(is_eventful));
        let is_on_surface = game.state().place == Place::Surface;
        let has_found = events
            .iter()
            .any(|event| matches!(event, Event::Found { .. }));
        let is_chore = matches!(activity, Bailing | Shop | Travel | Waiting);
        self.grind.record(is_on_surface && is_chore && !has_found);
        *self.at_pool.entry(game.pools().current()).or_default() += u64::from(is_on_surface);
        for event in events {
            if let Event::CaveUnlocked(cave) = *event {
                let ticks = self.at_pool.get(&game.content().pool_of(cave));
                let id = game.content().caves[cave].id.clone();
                self.work_before_caves
                    .push((id, seconds(ticks.copied().unwrap_or(0))));
            }
        }
    }

    pub fn fill_in(self, report: Report) -> Report {
        let total = self.ticks.iter().sum::<u64>().max(1);
        let share = |activity: Activity| self.ticks[activity as usize] as f64 / total as f64;
        Report {
            waiting_share: share(Activity::Waiting),
            commuting_share: share(Activity::Travel),
            shares: Vec::from_iter(Activity::VARIANTS.iter().map(|&it| (it, share(it)))),
            longest_dry_spell_s: seconds(self.dry_spell.longest),
            longest_grind_s: seconds(self.grind.longest),
            surface_s: seconds(self.at_pool.values().sum()),
            work_before_caves: self.work_before_caves,
            ..report
        }
    }
}
