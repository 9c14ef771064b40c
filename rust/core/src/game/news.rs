//! The events that are worth a notice on the screen, in words.

use super::{Event, Game, Refusal};
use crate::content::underworks::area::Find;
use crate::event::UnderworksEvent;
use crate::phrase::Phrase;

/// One notice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct News {
    pub topic: Topic,
    pub title: Phrase,
    pub detail: Option<Phrase>,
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
            Event::InUnderworks(ref event) => return self.news_from_below(event),
            _ => return None,
        };
        Some(News {
            topic,
            title,
            detail,
        })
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

    fn news_from_below(&self, event: &UnderworksEvent) -> Option<News> {
        let about = |key, find: Find| News {
            topic: Topic::MazeFind(find),
            title: Phrase::new(key).with_phrase("item", find.name()),
            detail: Some(Phrase::new(format!("{}.text", find.name().key))),
        };
        Some(match *event {
            UnderworksEvent::ToolUnlocked(tool) => about("toast.tool", Find::Tool(tool)),
            UnderworksEvent::PickedUp(piece @ Find::ArtifactPiece) => about("toast.piece", piece),
            UnderworksEvent::HubUnlocked => about("toast.hub", Find::WayfinderStone),
            UnderworksEvent::SluiceOpened => News {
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
