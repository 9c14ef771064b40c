//! What shards buy.

use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::rules::ShardWare;
use crate::event::{Refusal, UnderworksEvent};
use crate::place::Panel;
use crate::underworks::{Context, View};

impl View<'_> {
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
}
