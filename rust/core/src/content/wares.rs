//! Everything that has a level, gathered into one list with its prices worked out.

use super::definitions::{Offer, Pool, Threshold, Tool, Upgrade};
use crate::phrase::Phrase;
use crate::units::Money;

/// What a ware is. Each index is into the matching list of [`super::Content`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WareKind {
    /// A bailing tool.
    Tool(usize),
    /// An upgrade or a relic.
    Upgrade(usize),
    /// Something built at a pool.
    Works(usize, Works),
}

/// What can be built at a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Works {
    /// A tank and a shop counter on the bank.
    Depot,
    /// Drains the pool unattended.
    Pump,
    /// A floating funnel.
    Float,
    /// A gutter over the pool, which takes what no funnel is in range for.
    Pipeline,
}

impl Works {
    /// Its part of ware ids, sprite names and text keys.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A tool, upgrade, relic or piece of works.
#[derive(Clone, Debug)]
pub struct Ware {
    /// Names it in saves. Works are `POOL_KIND`, like `pond_pump`.
    pub id: String,
    /// What it is.
    pub kind: WareKind,
    /// Its name.
    pub name: Phrase,
    /// What it does, in a sentence or two.
    pub about: Phrase,
    /// The price of each level. A relic has none.
    pub prices: Vec<Money>,
    /// How many levels the shop sells at a time, after the first.
    pub step: u32,
    /// What must be drained before it goes on sale.
    pub after: Option<Threshold>,
}

impl Ware {
    /// The highest level.
    pub fn top_level(&self) -> u32 {
        self.prices.len().max(1) as u32
    }

    /// How many levels the shop's next sale adds to this one.
    pub fn step_from(&self, level: u32) -> u32 {
        match level {
            0 => 1,
            _ => (self.step - (level - 1) % self.step)
                .min(self.top_level().saturating_sub(level).max(1)),
        }
    }

    fn new(id: &str, kind: WareKind, offer: Option<&Offer>) -> Self {
        Self {
            id: id.to_owned(),
            kind,
            name: Phrase::new(format!("ware.{id}")),
            about: Phrase::new(format!("ware.{id}.about")),
            prices: offer.map(prices).unwrap_or_default(),
            step: (offer.and_then(|offer| offer.upgrades.as_ref())).map_or(1, |ladder| ladder.step),
            after: offer.and_then(|offer| offer.after.clone()),
        }
    }
}

/// Lists every ware. Tools come first, so a tool's index is also its ware's.
pub(super) fn gather(tools: &[Tool], upgrades: &[Upgrade], pools: &[Pool]) -> Vec<Ware> {
    let mut wares = Vec::new();
    for (index, tool) in tools.iter().enumerate() {
        wares.push(Ware::new(
            &tool.id,
            WareKind::Tool(index),
            Some(&tool.offer),
        ));
    }
    for (index, upgrade) in upgrades.iter().enumerate() {
        wares.push(Ware::new(
            &upgrade.id,
            WareKind::Upgrade(index),
            upgrade.offer.as_ref(),
        ));
    }
    for (index, pool) in pools.iter().enumerate() {
        let offers = [
            (Works::Depot, pool.depot.as_ref()),
            (Works::Pump, Some(&pool.pump.offer)),
            (Works::Float, pool.float.as_ref()),
            (Works::Pipeline, pool.pipeline.as_ref()),
        ];
        for (works, offer) in offers.into_iter().filter(|(_, offer)| offer.is_some()) {
            let ware = Ware::new(works.id(), WareKind::Works(index, works), offer);
            wares.push(Ware {
                id: format!("{}_{}", pool.id, works.id()),
                name: ware.name.clone().with_phrase("pool", pool.name()),
                ..ware
            });
        }
    }
    wares
}

/// `first` multiplied by `growth` once for each level above 1. Unlike `powi`, it is the same everywhere.
pub fn compound(first: f64, growth: f64, level: u32) -> f64 {
    (1..level).fold(first, |value, _| value * growth)
}

fn prices(offer: &Offer) -> Vec<Money> {
    let later = offer.upgrades.iter().flat_map(|ladder| {
        (1..ladder.levels)
            .map(|step| price_tag(compound(ladder.price.dollars(), ladder.growth, step)))
    });
    std::iter::once(offer.price).chain(later).collect()
}

/// Rounds to whole dollars and two significant digits, as a shopkeeper would.
fn price_tag(dollars: f64) -> Money {
    let mut unit = 1.0;
    while dollars / unit >= 100.0 {
        unit *= 10.0;
    }
    Money::from_dollars((dollars / unit).round().max(1.0) * unit)
}
