//! Fittings: worn things that change what an action does in a fight.

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;

/// What a fitting does. "Amount" is the number in its [`FittingRules`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Fitting {
    /// A blow pushes.
    Plunger,
    /// A blow does amount percent more to an enemy in water.
    Mop,
    /// A blow restores amount MP.
    Wringer,
    /// A blow also hits the hero's other neighbours, for amount percent.
    YardBroom,
    /// Splash reaches amount cells further.
    Sprinkler,
    /// Pushes go amount cells further.
    Soap,
    /// Heavy enemies can be pushed, guardians apart.
    Crowbar,
    /// Jet passes through every enemy in its line.
    NarrowNozzle,
    /// Jet shocks every enemy in the water that it touches, for amount percent of a blow.
    Battery,
    /// Splash and Jet cost amount MP less.
    Washer,
    /// Flare burns every enemy that it reaches, for amount percent of a blow.
    Magnesium,
    /// Flare reaches amount cells further, and costs amount MP less.
    Reflector,
    /// Whoever hits a braced hero takes amount percent of a blow.
    DustbinLid,
    /// Brace restores amount MP more.
    Thermos,
    /// A turn begun in water has one step more, and water carries no shock to the hero.
    Waders,
}

/// The numbers of a fitting.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FittingRules {
    /// In gold.
    pub price: u32,
    /// How much it does; see [`Fitting`].
    #[serde(default)]
    pub amount: u32,
    /// The maze from which it is on sale, unless it is a guardian's prize.
    #[serde(default)]
    pub from_maze: u32,
}

/// One more polish of a fitting.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Polish {
    pub gold: u32,
    pub shards: u32,
    /// What it adds to a blow while the fitting is worn.
    pub strike: u32,
}

impl Fitting {
    /// The id that files, text keys and sprites use.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Its name.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("fitting.{}", self.id()))
    }
}
