//! The ways in which a bot can play.

use strum::VariantArray;

use crate::content::underworks::rules::STORY_MAZES;
use crate::event::Milestone;

/// A way of playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Buys what pays back soonest, explores everything, and slips now and then.
    #[default]
    Sensible,
    /// Like `Sensible`, and after the ending goes on into the endless mazes.
    Endless,
    /// Like `Sensible`, but never takes a stair.
    NoMazes,
    /// Buys whatever costs least, useful or not.
    CheapestFirst,
    /// Never takes up a tool.
    HandsOnly,
    /// Never slips, and walks past everything but the five moves and the ending.
    Greedy,
    /// Mostly just holds the button.
    Lazy,
    /// Like `Sensible`, but only holds the button and buys: it never aims, cuts or moves a pump.
    Plodder,
}

impl Strategy {
    /// The one that a bot takes to a goal, unless it is told another.
    pub fn towards(goal: &Milestone) -> Self {
        match goal {
            Milestone::MazeDone(number) if *number > STORY_MAZES => Self::Endless,
            _ => Self::Sensible,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it goes down to the Underworks.
    pub fn uses_mazes(self) -> bool {
        matches!(self, Self::Sensible | Self::Endless | Self::Plodder)
    }

    pub(super) fn explores(self) -> bool {
        self != Self::Greedy
    }

    /// Whether it ever uses the handle button.
    pub(super) fn handles(self) -> bool {
        self != Self::Plodder
    }

    /// The percentage of seconds in which it ignores the gauge.
    pub(super) fn carelessness(self) -> u32 {
        match self {
            Self::Greedy => 0,
            Self::Lazy => 60,
            Self::Plodder => 100,
            _ => 12,
        }
    }
}

impl std::str::FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let all = || Self::VARIANTS.iter().copied();
        all()
            .find(|strategy| strategy.name() == name)
            .ok_or_else(|| {
                format!(
                    "choose from {}",
                    Vec::from_iter(all().map(Self::name)).join(", ")
                )
            })
    }
}
