//! The events that are worth a notice on the screen, in words.

use super::{Event, Game, Refusal};
use crate::content::underworks::area::Find;
use crate::event::{CaveEvent, CisternEvent, Milestone, SurfaceEvent, UnderworksEvent};
use crate::phrase::Phrase;

/// One notice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    pub topic: Topic,
    pub title: Phrase,
    pub detail: Option<Phrase>,
    /// The name of a sprite to show in place of the topic's.
    pub picture: Option<String>,
}

/// What a notice is about, which decides its picture and where it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    CaveCracking,
    CaveOpen,
    PoolFalling,
    PoolDry,
    Treasure,
    Refusal,
    MazeFind(Find),
    Sluice,
    Message,
    Rain,
    Night,
    BankMended,
    Building,
    Puzzle,
    WashedUp,
}

impl Game {
    /// The notice that an event calls for, if any.
    pub fn news(&self, event: &Event) -> Option<News> {
        let content = &self.content;
        let of_pool =
            |key, pool: usize| Phrase::new(key).with_phrase("pool", content.pools[pool].name());
        let (topic, title, detail) = match *event {
            Event::CaveCracking(cave) => (
                Topic::CaveCracking,
                of_pool("notice.cracking", content.pool_of(cave)),
                None,
            ),
            Event::CaveUnlocked(cave) => (
                Topic::CaveOpen,
                of_pool("notice.cave_open", content.pool_of(cave)),
                None,
            ),
            Event::QuarterDrained {
                pool,
                percent,
                bonus,
            } => {
                let (topic, key) = match percent {
                    100 => (Topic::PoolDry, "notice.dry"),
                    _ => (Topic::PoolFalling, "notice.quarter"),
                };
                let bonus = Phrase::new("notice.bonus").with("money", bonus);
                let next = self
                    .pools()
                    .first_wet()
                    .filter(|_| percent == 100 && self.stats.pump_count(content) > 0);
                let bonus = match next {
                    Some(next) => of_pool("notice.pumps_moved", next).with_phrase("bonus", bonus),
                    None => bonus,
                };
                (
                    topic,
                    of_pool(key, pool).with("percent", percent),
                    Some(bonus),
                )
            }
            Event::Found { ref key, ref gain } => {
                let title = Phrase::new("notice.found")
                    .with_phrase("name", Phrase::new(key))
                    .with_phrase("gain", gain.clone());
                (
                    Topic::Treasure,
                    title,
                    Some(Phrase::new(format!("{key}.text"))),
                )
            }
            Event::Refused(ref refusal) if self.goes_unexplained(refusal) => {
                (Topic::Refusal, self.explain(refusal), None)
            }
            Event::Message(ref text) => (Topic::Message, Phrase::new(text), None),
            Event::InCave(CaveEvent::Solved(_)) => (
                Topic::Puzzle,
                Phrase::new("notice.solved"),
                Some(Phrase::new("notice.solved.text")),
            ),
            Event::InCave(CaveEvent::WashedUp) => (
                Topic::WashedUp,
                Phrase::new("notice.washed_up"),
                Some(Phrase::new("notice.washed_up.text")),
            ),
            Event::Reached(Milestone::CaveComplete(ref id)) => {
                let cave = content.caves[content.cave(id)?].name();
                (
                    Topic::Puzzle,
                    Phrase::new("notice.complete").with_phrase("cave", cave),
                    None,
                )
            }
            Event::OnSurface(event) => return self.news_of_the_surface(event),
            Event::InUnderworks(ref event) => return self.news_from_below(event),
            _ => return None,
        };
        Some(News {
            topic,
            title,
            detail,
            picture: self.picture_of(event),
        })
    }

    fn picture_of(&self, event: &Event) -> Option<String> {
        let Event::Found { key, .. } = event else {
            return None;
        };
        let listed = self.content.pools.iter().flat_map(|pool| &pool.finds);
        let mut finds = listed.zip(self.content.surface.finds.iter().flatten());
        let (_, placed) = finds.find(|(it, _)| key.strip_prefix("find.") == Some(&it.id))?;
        Some(placed.sprite.clone())
    }

    /// The shop explains its own refusals, the prompt a tool's, and the log those of the Underworks.
    fn goes_unexplained(&self, refusal: &Refusal) -> bool {
        self.area.is_none()
            && match refusal {
                Refusal::NeedsWare(ware) => {
                    self.state.screen.is_none() && *ware >= self.content.tools.len()
                }
                refusal => matches!(refusal, Refusal::Broken(_)),
            }
    }

    fn news_of_the_surface(&self, event: SurfaceEvent) -> Option<News> {
        let explained = |topic, key: &str| {
            (
                topic,
                Phrase::new(key),
                Some(Phrase::new(format!("{key}.text"))),
            )
        };
        let (topic, title, detail) = match event {
            SurfaceEvent::RainBegan => explained(Topic::Rain, "notice.rain"),
            SurfaceEvent::NightFell => explained(Topic::Night, "notice.night"),
            SurfaceEvent::BankMended(_) => (Topic::BankMended, Phrase::new("notice.mended"), None),
            SurfaceEvent::BankBurst(_) => explained(Topic::BankMended, "notice.burst"),
            SurfaceEvent::Catching(water) => (
                Topic::PoolFalling,
                Phrase::new("notice.catching").with("gallons", water),
                None,
            ),
            SurfaceEvent::Spared(ware) => (
                Topic::Building,
                Phrase::new("notice.spared"),
                Some(self.content.wares[ware].about.clone()),
            ),
            SurfaceEvent::Swallowed { pool, find, .. } => {
                let name = Phrase::new(format!("find.{}", self.content.pools[pool].finds[find].id));
                (
                    Topic::Message,
                    Phrase::new("notice.swallowed").with_phrase("name", name),
                    Some(Phrase::new("notice.swallowed.text")),
                )
            }
            SurfaceEvent::Built(ware) => {
                let ware = &self.content.wares[ware];
                let title = Phrase::new("notice.built").with_phrase("name", ware.name.clone());
                (Topic::Building, title, Some(ware.about.clone()))
            }
            _ => return None,
        };
        // Once every pool is dry, the weather is good for nothing.
        let matters = topic == Topic::Building || self.pools().first_wet().is_some();
        let picture = match event {
            SurfaceEvent::Swallowed { pool, find, .. } => {
                Some(self.content.surface.finds[pool][find].sprite.clone())
            }
            _ => None,
        };
        matters.then_some(News {
            picture,
            topic,
            title,
            detail,
        })
    }

    fn news_from_below(&self, event: &UnderworksEvent) -> Option<News> {
        let about = |key, find: Find| News {
            picture: None,
            topic: Topic::MazeFind(find),
            title: Phrase::new(key).with_phrase("item", find.name()),
            detail: Some(Phrase::new(format!("{}.text", find.name().key))),
        };
        Some(match *event {
            UnderworksEvent::ToolUnlocked(tool) => about("toast.tool", Find::Tool(tool)),
            UnderworksEvent::PickedUp(piece @ Find::ArtifactPiece) => about("toast.piece", piece),
            UnderworksEvent::HubUnlocked => about("toast.hub", Find::WayfinderStone),
            UnderworksEvent::InCistern(CisternEvent::DrainOpened { pool: Some(pool) }) => News {
                picture: None,
                topic: Topic::Sluice,
                title: Phrase::new("toast.drain"),
                detail: Some(
                    Phrase::new("toast.drain.text")
                        .with_phrase("pool", self.content.pools[pool].name())
                        .with("percent", self.pools().drained_percent(pool)),
                ),
            },
            UnderworksEvent::SluiceOpened => News {
                picture: None,
                topic: Topic::Sluice,
                title: Phrase::new("toast.sluice"),
                detail: Some(
                    Phrase::new("toast.sluice.text")
                        .with("gallons", self.underworks().sluice_flow()),
                ),
            },
            _ => return None,
        })
    }
}
