//! Quests, and the conditions and deeds that they share with talks.

use crate::content::underworks::people::{Condition, Deed, Stage};
use crate::content::underworks::placements::{Setting, Stack};
use crate::event::UnderworksEvent;
use crate::phrase::Phrase;
use crate::underworks::play::tools::add_held;
use crate::underworks::{Context, Tone, View};

/// A quest as the journal shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestEntry {
    pub title: Phrase,
    /// Each goal and whether it is met. The last is to report back.
    pub goals: Vec<(Phrase, bool)>,
    pub done: bool,
}

impl View<'_> {
    /// The quests that have begun, unfinished ones first.
    pub fn quests(self) -> Vec<QuestEntry> {
        let entries = self.rpg().quests.iter().filter_map(|(id, &stage)| {
            let done = stage == Stage::Done;
            let goals = (1..).zip(&self.data().cast.quests.get(id)?.goals);
            let goals = goals.map(|(n, goal)| {
                (
                    Phrase::new(format!("quest.{id}.{n}")),
                    done || self.holds(goal),
                )
            });
            let report = (Phrase::new(format!("quest.{id}.report")), done);
            Some(QuestEntry {
                title: title(id),
                goals: goals.chain([report]).collect(),
                done,
            })
        });
        let mut entries: Vec<_> = entries.collect();
        entries.sort_by_key(|entry| entry.done);
        entries
    }

    pub(crate) fn all_hold(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    fn holds(self, condition: &Condition) -> bool {
        let stage = |id: &str| self.rpg().quests.get(id).copied();
        let is_met = |id: &str| self.all_hold(&self.data().cast.quests[id].goals);
        let cave = |id: &str| self.caves.get(id);
        match condition {
            Condition::New(id) => stage(id).is_none(),
            Condition::Underway(id) => stage(id) == Some(Stage::Begun) && !is_met(id),
            Condition::Ready(id) => stage(id) == Some(Stage::Begun) && is_met(id),
            Condition::Done(id) => stage(id) == Some(Stage::Done),
            Condition::Read(place, id) => {
                cave(place).is_some_and(|cave| cave.lore_read.contains(id))
            }
            Condition::Looted(place, id) => {
                cave(place).is_some_and(|cave| cave.loot_collected.contains(id))
            }
            Condition::Drained(id, percent) => self
                .content
                .pool(id)
                .is_some_and(|pool| self.pools.drained_percent(pool) >= *percent),
            Condition::Pages(count) => self.progress.pages(self.rules()).len() >= *count,
            Condition::Pieces(count) => self.progress.pieces(self.rules()).len() >= *count,
            Condition::Variable(name) => *self.variable(name) == Setting::Flag(true),
            Condition::Not(inner) => !self.holds(inner),
        }
    }
}

impl Context<'_> {
    pub(crate) fn carry_out(&mut self, deed: &Deed) {
        match deed {
            Deed::Begin(id) if self.view().holds(&Condition::New(id.clone())) => {
                self.move_quest(id, Stage::Begun, "quest.begun");
            }
            Deed::Finish(id) if self.view().holds(&Condition::Ready(id.clone())) => {
                self.move_quest(id, Stage::Done, "quest.finished");
                for reward in &self.content.underworks.almanac.cast.quests[id].rewards {
                    self.carry_out(reward);
                }
            }
            Deed::Begin(_) | Deed::Finish(_) | Deed::Trade => {}
            Deed::Give(id) => self.stow(&Stack::one(id)),
            Deed::Gold(gold) => self.receive_gold(*gold),
            Deed::Xp(xp) => self.receive_xp(*xp),
            Deed::Shards(count) => {
                self.progress.shards = add_held(self.progress.shards, *count);
                self.note(
                    Tone::Success,
                    Phrase::new("quest.shards").with("count", count),
                );
            }
            Deed::Set(name) => self.set_flag(name, true),
            Deed::UnlockHub => self.unlock_hub(),
            Deed::Rest => {
                self.rpg_mut().hero.rest();
                self.note(Tone::Success, Phrase::new("hero.rested"));
            }
        }
    }

    fn move_quest(&mut self, id: &str, stage: Stage, key: &str) {
        self.rpg_mut().quests.insert(id.to_owned(), stage);
        self.note(
            Tone::Discovery,
            Phrase::new(key).with_phrase("quest", title(id)),
        );
        self.emit(UnderworksEvent::QuestMoved);
    }
}

fn title(quest: &str) -> Phrase {
    Phrase::new(format!("quest.{quest}"))
}
