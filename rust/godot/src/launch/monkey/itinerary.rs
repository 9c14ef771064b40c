//! Where the monkey is put down. Random keys alone would never leave the first pool.

use std::fmt;
use std::sync::Arc;

use bailiwick_core::balance::play_tick;
use bailiwick_core::bot::Bot;
use bailiwick_core::content::Content;
use bailiwick_core::game::Game;
use bailiwick_core::random::Stream;
use bailiwick_core::units::ticks;

const HOME: &str = "surface";
/// A lap is home and then one place of each other kind.
const STOPS_IN_A_LAP: u32 = 5;
const DEEPEST_MAZE: u32 = 40;
const LONGEST_LEAD_SECONDS: f32 = 90.0;

/// The stops made so far.
#[derive(Default)]
pub struct Itinerary {
    stops: u32,
    place: String,
}

impl Itinerary {
    /// A game at the next stop, or at home if the run is `over`.
    pub fn next(
        &mut self,
        content: &Arc<Content>,
        dice: &mut Stream,
        over: bool,
    ) -> Result<Game, String> {
        let encounters = content.underworks.almanac.bestiary.encounters.iter();
        let guardians = encounters.filter_map(|(id, it)| it.guardian.as_ref().and(Some(id)));
        let places: Vec<String> = match self.stops % STOPS_IN_A_LAP {
            _ if over => Vec::new(),
            0 => Vec::new(),
            1 => content
                .pools
                .iter()
                .map(|pool| format!("pool:{}", pool.id))
                .collect(),
            2 => content
                .caves
                .iter()
                .map(|cave| format!("cave:{}", cave.id))
                .collect(),
            3 => (1..=DEEPEST_MAZE)
                .map(|number| format!("maze:{number}"))
                .collect(),
            _ => content
                .underworks
                .almanac
                .areas
                .ids()
                .map(|id| format!("area:{id}"))
                .chain(guardians.map(|id| format!("fight:{id}")))
                .collect(),
        };
        self.place = dice.pick(&places).map_or(HOME, String::as_str).to_owned();
        self.stops += 1;
        if self.is_home() {
            return Ok(Game::new(content.clone(), HOME));
        }
        let mut game = Game::new(content.clone(), &dice.below(1_000_000).to_string());
        game = game.started_at(&self.place)?;
        // The bot leads the way to the far ends of levels, and into talks, fights and the ending.
        let mut bot = Bot::default();
        let wants_scene = dice.chance(50);
        for _ in 0..dice.below(ticks(LONGEST_LEAD_SECONDS)) {
            play_tick(&mut bot, &mut game);
            if wants_scene
                && (game.state().screen.is_some() || game.underworks().rpg().scene.is_some())
            {
                break;
            }
        }
        game.drain_events();
        Ok(game)
    }

    /// Whether this stop is the one that is the same in every lap.
    pub fn is_home(&self) -> bool {
        self.place == HOME
    }
}

impl fmt::Display for Itinerary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} stops, the last at {}", self.stops, self.place)
    }
}
