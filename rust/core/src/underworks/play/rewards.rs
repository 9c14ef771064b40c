//! What the mazes give to the world above: sluices, what shards buy, and the fuller ending.

use crate::content::underworks::area::{Area, Find, MazeTool};
use crate::content::underworks::rules::{LAST_MAZE, MAZES_A_STRATUM, STORY_MAZES, ShardWare};
use crate::event::{Refusal, UnderworksEvent};
use crate::phrase::Phrase;
use crate::place::Panel;
use crate::underworks::{Context, Tone, View};
use crate::units::Water;

/// One to a stratum of the story.
pub const ARTIFACT_PIECES: usize = (STORY_MAZES / MAZES_A_STRATUM) as usize;

impl View<'_> {
    /// The number of a maze for each sluice that is open.
    pub fn open_sluices(self) -> impl Iterator<Item = u32> {
        let progress = &self.progress;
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
    pub fn sluice_flow(self) -> Water {
        let gallons_a_minute: u64 = self
            .open_sluices()
            .map(|number| u64::from(self.rules().stratum(number).sluice_gallons_a_minute))
            .sum();
        let percent = u64::from(100 + self.perk(ShardWare::WideSluices));
        Water(Water::from_gallons(gallons_a_minute as f64).0 / 60 * percent / 100)
    }

    /// The whole effect of a perk, in the unit of its offer.
    pub fn perk(self, perk: ShardWare) -> u32 {
        self.progress.level(perk) * self.rules().offer(perk).amount
    }

    /// What a ware costs in shards, unless every level has been bought.
    pub fn shard_price(self, ware: ShardWare) -> Option<u32> {
        self.rules()
            .offer(ware)
            .prices
            .get(self.progress.level(ware) as usize)
            .copied()
    }

    /// The price of a ware, or why it cannot be had.
    pub fn check_shard_purchase(self, ware: ShardWare) -> Result<u32, Refusal> {
        let price = self.shard_price(ware).ok_or(Refusal::TopLevel)?;
        match price.saturating_sub(self.progress.shards) {
            0 => Ok(price),
            short => Err(Refusal::ShortOfShards(short)),
        }
    }

    /// Whether every piece of the artifact has been found.
    pub fn has_artifact(self) -> bool {
        self.progress.pieces(self.rules()).len() == ARTIFACT_PIECES
    }
}

impl Context<'_> {
    pub(crate) fn buy_with_shards(&mut self, ware: ShardWare) -> Result<(), Refusal> {
        if self.view().panel() != Some(Panel::ShardShop) {
            return Err(Refusal::NotHere);
        }
        self.progress.shards -= self.view().check_shard_purchase(ware)?;
        let goods = match ware {
            ShardWare::AncientKey => Some(Find::AncientKey),
            ShardWare::MapFragment => Some(Find::Tool(MazeTool::MapFragment)),
            _ => None,
        };
        match goods {
            Some(find) => {
                (0..self.view().rules().offer(ware).amount).for_each(|_| self.receive(find))
            }
            None => *self.progress.perks.entry(ware).or_default() += 1,
        }
        self.look_around();
        self.emit(UnderworksEvent::Bought(ware));
        Ok(())
    }

    pub(crate) fn open_sluice(&mut self) {
        self.change_mechanisms(|mechanisms| mechanisms.sluice_open = true);
        let news = match self.pools.first_wet() {
            Some(pool) => {
                Phrase::new("log.sluice").with_phrase("pool", self.content.pools[pool].name())
            }
            None => Phrase::new("log.sluice_dry"),
        };
        self.note(Tone::Success, news);
        if self.view().area().is_some_and(Area::has_flood) {
            self.note(Tone::Discovery, Phrase::new("log.flood_drained"));
        }
        self.emit(UnderworksEvent::SluiceOpened);
    }
}
