//! One game: its state, and the rules that change it.

mod bailing;
mod caves;
mod comparison;
mod daylight;
mod goal;
mod head_start;
mod journal;
mod messages;
mod pools;
mod prompt;
mod refit;
mod shop;
mod state;
mod stats;
pub mod technique;
mod travel;
mod validate;

use std::sync::Arc;

pub use caves::Crack;
pub use daylight::darkness_at;
pub use goal::Goal;
pub use journal::JournalSection;
pub use messages::{Command, Event, Refusal};
pub use prompt::Prompt;
pub use shop::Listing;
pub use state::{CaveState, Place, PoolState, Screen, State};
pub use stats::Stats;

use crate::character::Character;
use crate::content::Content;
use crate::input::Input;
use crate::layout::Rect;
use crate::movement::Body;
use crate::random::seed_from_text;
use crate::reading::{Misfits, ReadError};
use crate::underworks::{area::Area, messages::Log};
use crate::units::Money;

/// How long the use button must be still before a press is no longer part of a rhythm.
const REST_TICKS: u32 = 36;
/// The same after bailing, whose beats come up to a second apart.
const BAILING_REST_TICKS: u32 = 72;

/// A game in progress. The same seed, inputs and commands always give the same game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) content: Arc<Content>,
    pub(crate) state: State,
    /// Follows from the levels in `state`.
    stats: Stats,
    /// The water of each pool; follows from the volumes in `state`.
    waters: Vec<Rect>,
    /// The maze or authored area that the player is in; follows from the place in `state`.
    pub(crate) area: Option<Arc<Area>>,
    pub(crate) log: Log,
    pub(crate) events: Vec<Event>,
}

impl Game {
    /// A new game, at the camp on the first morning.
    pub fn new(content: Arc<Content>, seed_text: &str) -> Self {
        let first_tool = content.tools[0].id.clone();
        let spawn = content.surface.layout.spawn;
        let state = State {
            seed_text: seed_text.to_owned(),
            seed: seed_from_text(seed_text),
            ticks: 0,
            money: Money::ZERO,
            change: 0,
            purchases: 0,
            levels: [(first_tool.clone(), 1)].into(),
            tool: first_tool,
            pools: Default::default(),
            caves: Default::default(),
            ended: false,
            place: Place::Surface,
            return_position: spawn,
            body: Body::at(spawn),
            switches: Default::default(),
            stroke: Default::default(),
            held: Input::default(),
            screen: None,
            character: Character::default(),
            underworks: Default::default(),
        };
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
        game.resume_underworks(misfits)?;
        game.free_if_buried();
        game.events.clear();
        Ok(game)
    }

    fn around(content: Arc<Content>, mut state: State) -> Self {
        // Pools and caves that were added after a save was written start untouched.
        for pool in &content.pools {
            state.pools.entry(pool.id.clone()).or_default();
        }
        for cave in &content.caves {
            state.caves.entry(cave.id.clone()).or_default();
        }
        let stats = Stats::new(&content, &state.levels, &state.tool);
        let mut game = Self {
            content,
            state,
            stats,
            waters: Vec::new(),
            area: None,
            log: Log::default(),
            events: Vec::new(),
        };
        game.waters = (0..game.content.pools.len())
            .map(|pool| game.water_area(pool))
            .collect();
        game.check_cave_unlocks();
        game.events.clear();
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
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Moves the game on by one tick with these buttons held.
    pub fn tick(&mut self, input: Input) {
        self.state.ticks = (self.state.ticks + 1).min(validate::MOST_TICKS);
        self.run_pumps();
        self.run_sluices();
        let before = std::mem::replace(&mut self.state.held, input);
        let pressed = input.act && !before.act;
        if let Some(area) = self.area.clone() {
            self.tick_underworks(&area, input, before);
        } else {
            self.offer_fuller_ending();
            match self.state.screen {
                Some(_) => self.tick_side_view(Input::default(), false),
                None => self.tick_side_view(input, pressed),
            }
        }
        self.keep_time(pressed, input.act);
    }

    /// Follows the rhythm of the use button, so that bailing or fighting on by habit opens nothing.
    fn keep_time(&mut self, pressed: bool, held: bool) {
        let (could_begin, rest) = match self.state.place {
            Place::Surface => (pressed && self.pool_at_hand().is_some(), BAILING_REST_TICKS),
            _ => (true, REST_TICKS),
        };
        let counts = self.is_in_rhythm() || (could_begin && self.state.screen.is_none());
        self.state.stroke.keep_time(pressed && counts, held, rest);
    }

    /// Whether the use button is being pressed in a rhythm, which never buys, enters or answers.
    pub fn is_in_rhythm(&self) -> bool {
        !self.state.stroke.has_rested()
    }

    fn tick_side_view(&mut self, input: Input, pressed: bool) {
        if pressed && let Some(spot) = self.usable_spot() {
            return self.use_spot(spot);
        }
        let (steering, gait) = self.work_tool(input, pressed);
        let mut body = self.state.body;
        let impact = body.step(
            steering,
            gait,
            &self.content.tuning.feel,
            &self.surroundings(),
        );
        self.state.body = body;
        self.events.extend(impact.map(Event::Moved));
        if self.state.place == Place::Surface {
            self.sell_if_in_reach();
            self.pick_up_finds();
            self.witness_openings();
        }
    }

    /// Carries out a choice, or changes nothing and says why not.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::CallShop => self.call_shop(),
            Command::Buy { ware, count } => self.buy(ware, count),
            Command::Ride(pool) => self.ride(pool),
            Command::NextTool if self.area.is_some() => self.swap_maze_tool(),
            Command::NextTool => self.take_next_tool(),
            Command::LeaveCave => self.leave_cave(),
            Command::Close => self.close_screen(),
            Command::Underworks(order) => self.obey(order),
        }
    }

    fn close_screen(&mut self) -> Result<(), Refusal> {
        self.state.screen.as_ref().ok_or(Refusal::NotHere)?;
        self.show(None);
        self.await_release();
        Ok(())
    }

    /// Ignores the use button until it has been let go, so that the press that closed a menu does no more.
    pub fn await_release(&mut self) {
        self.state.held.act = true;
    }

    pub(crate) fn show(&mut self, screen: Option<Screen>) {
        self.state.screen = screen;
        self.events.push(Event::ScreenChanged);
    }
}
