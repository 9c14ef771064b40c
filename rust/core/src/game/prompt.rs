//! Words for what the player can do here, and why they cannot.

use super::Game;
use crate::caves;
use crate::content::Reward;
use crate::content::level::{Spot, SpotKind};
use crate::event::Refusal;
use crate::geometry::Point;
use crate::phrase::Phrase;
use crate::place::Place;
use crate::surface::{Hands, Task};

/// A hint shown in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A press would use the thing that stands here.
    Use(Point, Phrase),
    /// How to play the tool in hand.
    Technique(Phrase),
    /// How to get past the part of a cave that the player is at.
    Hint(Phrase),
    /// Why scooping does nothing, and where to go about it.
    Blocked(Phrase, Option<Point>),
}

impl Game {
    /// The hint for where the player stands.
    pub fn prompt(&self) -> Option<Prompt> {
        if self.state.screen.is_some() || self.area.is_some() {
            return None;
        }
        if let Some(spot) = self.usable_spot() {
            return Some(Prompt::Use(spot.at, self.describe_use(spot.kind)?));
        }
        let is_a_door = |spot: Spot| matches!(spot.kind, SpotKind::Mouth(_));
        if (self.spot_at_hand())
            .is_some_and(|spot| is_a_door(spot) || self.surface().pool_at_hand().is_none())
        {
            let key = match self.spot_at_hand()?.kind {
                SpotKind::Exit => "prompt.way_out",
                _ => "prompt.door",
            };
            return Some(Prompt::Hint(Phrase::new(key)));
        }
        if self.state.place != Place::Surface {
            return self.cave_hint().map(Prompt::Hint);
        }
        if self.surface().hands() != Hands::Free {
            return None;
        }
        // One thing at a time, to a player who has left off bailing for a job.
        let is_at_a_job = (self.surface().offer()).is_some_and(|it| {
            !matches!(it.task, Task::Lift(_)) && (it.hindrance.is_none() || it.is_below())
        });
        if is_at_a_job && self.state.stroke.has_rested() && self.stats.tool > 0 {
            return None;
        }
        if self.surface().is_full() {
            return Some(Prompt::Blocked(
                Phrase::new("prompt.full"),
                self.surface().nearest_sell_point(),
            ));
        }
        let pool = self.surface().pool_at_hand()?;
        if self.surface().can_work(pool) {
            if self.stats.tool > 0 && !self.surface().sells_at(self.state.body.feet) {
                return Some(Prompt::Blocked(
                    Phrase::new("prompt.out_of_reach"),
                    self.surface()
                        .nearest_sell_point()
                        .filter(|_| self.is_in_rhythm()),
                ));
            }
            return Some(Prompt::Technique(Phrase::new(format!(
                "ware.{}.prompt",
                self.state.tool
            ))));
        }
        let needed = self.content.tool_for(pool);
        let phrase = Phrase::new(if self.shop().has_tool_for(pool) {
            "prompt.switch_tool"
        } else {
            "prompt.needs_tool"
        })
        .with_phrase("pool", self.content.pools[pool].name())
        .with_phrase("ware", self.content.wares[needed].name.clone());
        Some(Prompt::Blocked(phrase, None))
    }

    fn describe_use(&self, kind: SpotKind) -> Option<Phrase> {
        let phrase = Phrase::new(caves::prompt_key(kind)?);
        Some(match kind {
            SpotKind::Mouth(cave) => phrase.with_phrase("cave", self.content.caves[cave].name()),
            SpotKind::Loot(loot)
                if self.caves().current().is_some_and(|it| {
                    matches!(self.content.caves[it].loot[loot].gives, Reward::Ending(_))
                }) =>
            {
                Phrase::new("prompt.ending")
            }
            _ => phrase,
        })
    }

    /// A refusal in words.
    pub fn explain(&self, refusal: &Refusal) -> Phrase {
        refusal.explain(&self.content)
    }
}
