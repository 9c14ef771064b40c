//! One game: it owns the state, hands each tick and command to the rules of a layer, and answers
//! questions about the whole.

mod cave_guide;
mod command;
mod debug_start;
mod epilogue;
mod finale;
mod goal;
mod in_cave;
mod journal;
mod layers;
mod milestones;
mod news;
mod prompt;
mod refit;
mod rhythm;
mod script;
mod side_view;
mod state;
mod switches;
#[cfg(test)]
mod testing;
mod travel;
mod validate;
mod works_goal;

use std::sync::Arc;

pub use command::Command;
pub use epilogue::{Epilogue, Sequel};
pub use goal::Goal;
pub use journal::{JournalSection, JournalSubject};
pub use news::{News, Topic};
pub use prompt::Prompt;
pub use script::ScriptCommand;
pub use state::State;

use crate::caves::Waterlines;
#[doc(hidden)]
pub use crate::compat::game::*;
use crate::content::underworks::area::Area;
use crate::content::{Character, Content};
pub use crate::economy::Stats;
pub use crate::event::{Event, Milestone, Refusal};
use crate::input::Input;
use crate::parse::{Misfits, ReadError};
pub use crate::place::{Place, Screen};
use crate::surface::Hands;
use crate::underworks::Log;
use crate::water::Waters;

/// A game in progress. The same seed, inputs and commands always give the same game, and once it has
/// begun nothing changes it but [`Game::tick`] and [`Game::apply`].
#[derive(Clone, Debug)]
pub struct Game {
    content: Arc<Content>,
    state: State,
    /// Follows from the levels in `state`.
    stats: Stats,
    /// The water of each pool; follows from the volumes in `state`.
    waters: Waters,
    /// The water of the cave that the player is in; follows from the visit in `state`.
    waterlines: Waterlines,
    /// The maze or authored area that the player is in; follows from the place in `state`.
    area: Option<Arc<Area>>,
    log: Log,
    events: Vec<Event>,
}

impl Game {
    /// A new game, at the camp on the first morning.
    pub fn new(content: Arc<Content>, seed_text: &str) -> Self {
        let state = State::new(&content, seed_text);
        Self::around(content, state)
    }

    /// The same game, played as `character`.
    pub fn played_as(mut self, character: Character) -> Self {
        self.state.character = character;
        self
    }

    /// Continues from a saved state, once all of it has been checked. Levels and assets may have
    /// been edited since: progress is kept, and passing state that no longer fits is dropped.
    pub fn resume(content: Arc<Content>, state: State) -> Result<Self, ReadError> {
        Self::refitted(content, state, &mut Misfits::default())
    }

    /// The same for a state that was edited by hand, in which progress that does not fit is refused.
    pub(crate) fn resume_edited(content: Arc<Content>, state: State) -> Result<Self, ReadError> {
        let mut misfits = Misfits::default();
        let game = Self::refitted(content, state, &mut misfits)?;
        misfits.first().map_or(Ok(game), Err)
    }

    fn refitted(
        content: Arc<Content>,
        mut state: State,
        misfits: &mut Misfits,
    ) -> Result<Self, ReadError> {
        validate::check(&state)?;
        refit::refit(&content, &mut state, misfits);
        let mut game = Self::around(content, state);
        game.in_underworks(|underworks| underworks.resume(misfits))?;
        game.resume_visit();
        game.free_if_buried();
        if !game.surface().do_hands_fit() {
            game.state.surface.hands = Hands::Free;
        }
        game.events.clear();
        Ok(game)
    }

    fn around(content: Arc<Content>, mut state: State) -> Self {
        // Pools and caves that were added after a save was written start untouched.
        let waters = Waters::settle(&content, &mut state.pools);
        for cave in &content.caves {
            state.caves.entry(cave.id.clone()).or_default();
        }
        let stats = Stats::new(&content, &state.levels, &state.tool);
        let mut game = Self {
            content,
            state,
            stats,
            waters,
            waterlines: Waterlines::default(),
            area: None,
            log: Log::default(),
            events: Vec::new(),
        };
        let mut surface = game.surface_context();
        (surface.caves).open_those_due(surface.pools.view(), &mut Vec::new());
        game
    }

    /// The game's data.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// What a save would hold.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// What the player's wares add up to.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// Everything that has happened since the last call.
    pub fn drain_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Moves the game on by one tick with these buttons held.
    pub fn tick(&mut self, input: Input) {
        self.state.ticks = (self.state.ticks + 1).min(validate::MOST_TICKS);
        let sluice_flow = self.underworks().sluice_flow();
        self.surface_context().run_works(sluice_flow);
        let before = std::mem::replace(&mut self.state.held, input);
        let (pressed, tool) = (input.act && !before.act, self.stats.tool);
        if self.area.is_some() {
            self.in_underworks(|underworks| underworks.tick(input, before));
        } else {
            self.offer_fuller_ending();
            self.offer_finale();
            match self.state.screen {
                Some(_) => self.tick_side_view(Input::default(), Input::default()),
                None => self.tick_side_view(input, input.since(before)),
            }
        }
        self.end_stroke_unless_holding(tool);
        self.keep_time(pressed, input.act);
    }

    fn end_stroke_unless_holding(&mut self, tool: usize) {
        if self.stats.tool != tool {
            self.state.stroke = Default::default();
        }
    }

    fn show(&mut self, screen: Option<Screen>) {
        self.state.screen = screen;
        self.events.push(Event::ScreenChanged);
    }
}
