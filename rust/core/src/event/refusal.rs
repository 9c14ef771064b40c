//! Why something cannot be done.

use crate::content::Content;
use crate::phrase::Phrase;
use crate::units::Money;

/// Why something cannot be done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It costs this much more than the player has.
    Short(Money),
    /// This percentage of a pool must be drained first.
    NeedsDraining {
        /// Which pool.
        pool: usize,
        /// How much of it.
        percent: u32,
    },
    /// This ware must be owned first.
    NeedsWare(usize),
    /// The ware has no more levels.
    TopLevel,
    /// It cannot be done here, or at all.
    NotHere,
    /// It costs this many more shards than the player has.
    ShortOfShards(u32),
    /// No timed tool has any charge.
    NoCharge,
    /// The game's data cannot make the place, for this reason.
    Broken(String),
    /// A rule forbids it, in these words.
    Forbidden(Phrase),
}

impl Refusal {
    /// The refusal in words.
    pub fn explain(&self, content: &Content) -> Phrase {
        match self {
            Self::Short(money) => {
                // The HUD hides cents, so a shortfall rounds up to the dollar that it would show.
                Phrase::new("refusal.short").with("money", *money + Money(99))
            }
            Self::NeedsDraining { pool, percent } => Phrase::new("refusal.needs_draining")
                .with_phrase("pool", content.pools[*pool].name())
                .with("percent", percent),
            Self::NeedsWare(ware) => Phrase::new("refusal.needs_ware")
                .with_phrase("ware", content.wares[*ware].name.clone()),
            Self::ShortOfShards(shards) => {
                Phrase::new("refusal.short_of_shards").with("shards", shards)
            }
            Self::NoCharge => Phrase::new("refusal.no_charge"),
            Self::Broken(cause) => Phrase::new("refusal.broken").with("cause", cause),
            Self::Forbidden(why) => why.clone(),
            Self::TopLevel => Phrase::new("refusal.top_level"),
            Self::NotHere => Phrase::new("refusal.not_here"),
        }
    }
}
