//! What the mazes give to the world above: sluices, what shards buy, and the fuller ending.

use super::area::{Find, MazeTool};
use super::messages::{Happening, Panel};
use super::rules::{LAST_MAZE, MAZES_A_STRATUM, STORY_MAZES, Ware};
use crate::game::{Event, Game, Refusal, Screen};
use crate::milestone::Milestone;
use crate::units::Water;

/// One to a stratum of the story.
pub const ARTIFACT_PIECES: usize = (STORY_MAZES / MAZES_A_STRATUM) as usize;

impl Game {
    /// The number of a maze for each sluice that is open.
    pub fn open_sluices(&self) -> impl Iterator<Item = u32> {
        let progress = &self.state.underworks;
        let remembered = progress
            .mazes
            .iter()
            .filter(|(_, record)| record.mechanisms.sluice_open);
        remembered
            .map(|(&number, _)| number)
            .chain(std::iter::repeat_n(
                LAST_MAZE,
                progress.forgotten_sluices as usize,
            ))
    }

    /// What all the open sluices drain in a second.
    pub fn sluice_flow(&self) -> Water {
        let gallons_a_minute: u64 = self
            .open_sluices()
            .map(|number| u64::from(self.rules().stratum(number).sluice_gallons_a_minute))
            .sum();
        let percent = u64::from(100 + self.perk(Ware::WideSluices));
        Water(Water::from_gallons(gallons_a_minute as f64).0 / 60 * percent / 100)
    }

    pub(crate) fn run_sluices(&mut self) {
        let flow = self.sluice_flow();
        if flow > Water::ZERO
            && let Some(pool) = self.first_wet_pool()
        {
            self.drain_and_sell(pool, self.this_ticks_part(flow));
        }
    }

    /// The whole effect of a perk, in the unit of its offer.
    pub fn perk(&self, perk: Ware) -> u32 {
        self.state.underworks.level(perk) * self.rules().offer(perk).amount
    }

    /// What a ware costs in shards, unless every level has been bought.
    pub fn shard_price(&self, ware: Ware) -> Option<u32> {
        self.rules()
            .offer(ware)
            .prices
            .get(self.state.underworks.level(ware) as usize)
            .copied()
    }

    /// The price of a ware, or why it cannot be had.
    pub fn check_shard_purchase(&self, ware: Ware) -> Result<u32, Refusal> {
        let price = self.shard_price(ware).ok_or(Refusal::TopLevel)?;
        match price.saturating_sub(self.state.underworks.shards) {
            0 => Ok(price),
            short => Err(Refusal::ShortOfShards(short)),
        }
    }

    pub(super) fn buy_with_shards(&mut self, ware: Ware) -> Result<(), Refusal> {
        if self.panel() != Some(Panel::ShardShop) {
            return Err(Refusal::NotHere);
        }
        self.state.underworks.shards -= self.check_shard_purchase(ware)?;
        let goods = match ware {
            Ware::AncientKey => Some(Find::AncientKey),
            Ware::MapFragment => Some(Find::Tool(MazeTool::MapFragment)),
            _ => None,
        };
        match goods {
            Some(find) => (0..self.rules().offer(ware).amount).for_each(|_| self.receive(find)),
            None => *self.state.underworks.perks.entry(ware).or_default() += 1,
        }
        self.look_around();
        self.report(Happening::Bought(ware));
        Ok(())
    }

    /// Whether every piece of the artifact has been found.
    pub fn has_artifact(&self) -> bool {
        self.state.underworks.pieces(self.rules()).len() == ARTIFACT_PIECES
    }

    /// The fuller ending follows the ending, or the climb out with the last piece, whichever is later.
    pub(crate) fn offer_fuller_ending(&mut self) {
        let is_due = self.state.ended
            && !self.state.underworks.fuller_ending_seen
            && self.state.screen.is_none();
        if is_due && self.has_artifact() {
            self.state.underworks.fuller_ending_seen = true;
            self.show(Some(Screen::FullerEnding));
            self.events.push(Event::Reached(Milestone::FullerEnding));
        }
    }
}
