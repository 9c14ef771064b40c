//! Words for what the player can do here, and why they cannot.

use super::{Game, Place, Refusal};
use crate::content::Technique;
use crate::layout::{Point, Rect, SpotKind};
use crate::movement::{BODY_HEIGHT, BODY_WIDTH, Stance};
use crate::phrase::Phrase;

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
            return Some(Prompt::Use(spot.at, self.describe_use(spot.kind)));
        }
        if self.spot_at_hand().is_some() && self.pool_at_hand().is_none() {
            return Some(Prompt::Hint(Phrase::new("prompt.rest")));
        }
        if self.state.place != Place::Surface {
            return self.cave_hint().map(|key| Prompt::Hint(Phrase::new(key)));
        }
        if self.is_full() {
            return Some(Prompt::Blocked(
                Phrase::new("prompt.full"),
                self.nearest_sell_point(),
            ));
        }
        let pool = self.pool_at_hand()?;
        if self.can_work(pool) {
            if self.tool().technique == Technique::Aim && !(0.0..=1.0).contains(&self.aim_target())
            {
                return Some(Prompt::Blocked(
                    Phrase::new("prompt.out_of_reach"),
                    Some(self.bubbles(pool)),
                ));
            }
            return Some(Prompt::Technique(Phrase::new(format!(
                "ware.{}.prompt",
                self.state.tool
            ))));
        }
        let needed = self.content.tool_for(pool);
        let phrase = Phrase::new(if self.has_tool_for(pool) {
            "prompt.switch_tool"
        } else {
            "prompt.needs_tool"
        })
        .with_phrase("pool", self.content.pools[pool].name())
        .with_phrase("ware", self.content.wares[needed].name.clone());
        Some(Prompt::Blocked(phrase, None))
    }

    fn cave_hint(&self) -> Option<&'static str> {
        let (body, world) = (self.state.body, self.surroundings());
        let near = Rect::standing_on(body.feet, BODY_WIDTH + 20, BODY_HEIGHT);
        let has_lever = |switch| world.layout.find(SpotKind::Lever(switch)).is_some();
        let mut gates = world.layout.gates.iter().filter(|it| has_lever(it.switch));
        let mut springboards = world.layout.ledges.iter().filter(|ledge| ledge.bounce > 0);
        let is_updraft = |&across: &i32| world.push(body.feet.offset(across, -BODY_HEIGHT)).y < 0;
        Some(match body.stance {
            Stance::Swimming if world.depth(body.feet) <= BODY_HEIGHT => "prompt.dive",
            Stance::Standing if [-24, 24].iter().any(is_updraft) => "prompt.updraft",
            Stance::Standing if springboards.any(|it| it.area.overlaps(near)) => {
                "prompt.springboard"
            }
            _ if gates.any(|it| it.is_present(world.switches) && it.area.overlaps(near)) => {
                "prompt.gate"
            }
            _ => return None,
        })
    }

    fn describe_use(&self, kind: SpotKind) -> Phrase {
        match kind {
            SpotKind::Mouth(cave) => {
                Phrase::new("prompt.enter").with_phrase("cave", self.content.caves[cave].name())
            }
            SpotKind::Exit => Phrase::new("prompt.exit"),
            SpotKind::Stair => Phrase::new("prompt.stair"),
            SpotKind::Loot(_) | SpotKind::Find(..) => Phrase::new("prompt.loot"),
            SpotKind::Lore(_) => Phrase::new("prompt.lore"),
            SpotKind::Lever(_) => Phrase::new("prompt.lever"),
            SpotKind::Tube(_) => Phrase::new("prompt.tube"),
            SpotKind::Shop | SpotKind::Tank | SpotKind::Depot(_) => Phrase::new("prompt.shop"),
        }
    }

    /// A refusal in words.
    pub fn explain(&self, refusal: &Refusal) -> Phrase {
        match refusal {
            Refusal::Short(money) => {
                // The HUD hides cents, so a shortfall rounds up to the dollar that it would show.
                Phrase::new("refusal.short").with("money", *money + crate::units::Money(99))
            }
            Refusal::NeedsDraining { pool, percent } => Phrase::new("refusal.needs_draining")
                .with_phrase("pool", self.content.pools[*pool].name())
                .with("percent", percent),
            Refusal::NeedsWare(ware) => Phrase::new("refusal.needs_ware")
                .with_phrase("ware", self.content.wares[*ware].name.clone()),
            Refusal::ShortOfShards(shards) => {
                Phrase::new("refusal.short_of_shards").with("shards", shards)
            }
            Refusal::NoCharge => Phrase::new("refusal.no_charge"),
            Refusal::Broken(cause) => Phrase::new("refusal.broken").with("cause", cause),
            Refusal::TopLevel => Phrase::new("refusal.top_level"),
            Refusal::NotHere => Phrase::new("refusal.not_here"),
        }
    }
}
