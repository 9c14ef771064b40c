//! The ways in which a bot can play.

use crate::content::underworks::rules::STORY_MAZES;
use crate::event::Milestone;

/// A way of playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// Never slips, and walks past everything that the ending does not need.
    Greedy,
    /// Mostly just holds the button.
    Lazy,
}

impl Strategy {
    /// Every strategy, with its name on the command line.
    const NAMED: [(&str, Self); 7] = [
        ("sensible", Self::Sensible),
        ("endless", Self::Endless),
        ("no-mazes", Self::NoMazes),
        ("cheapest-first", Self::CheapestFirst),
        ("hands-only", Self::HandsOnly),
        ("greedy", Self::Greedy),
        ("lazy", Self::Lazy),
    ];

    /// The one that a bot takes to a goal, unless it is told another.
    pub fn towards(goal: &Milestone) -> Self {
        match goal {
            Milestone::MazeDone(number) if *number > STORY_MAZES => Self::Endless,
            _ => Self::Sensible,
        }
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMED
            .iter()
            .find(|(_, strategy)| *strategy == self)
            .map_or("", |(name, _)| name)
    }

    /// Whether it goes down to the Underworks.
    pub fn uses_mazes(self) -> bool {
        matches!(self, Self::Sensible | Self::Endless)
    }

    pub(super) fn explores(self) -> bool {
        self != Self::Greedy
    }

    /// The percentage of seconds in which it ignores the gauge.
    pub(super) fn carelessness(self) -> u32 {
        match self {
            Self::Greedy => 0,
            Self::Lazy => 60,
            _ => 12,
        }
    }
}

impl std::str::FromStr for Strategy {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|(known, _)| *known == name);
        found.map(|(_, strategy)| *strategy).ok_or_else(|| {
            format!(
                "choose from {}",
                Self::NAMED.map(|(name, _)| name).join(", ")
            )
        })
    }
}
