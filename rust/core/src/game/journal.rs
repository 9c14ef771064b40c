//! Everything that the player has read and found.

use super::Game;
use crate::content::underworks::area::Find;
use crate::phrase::Phrase;

/// What has been read and found in one place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JournalSection {
    /// The place.
    pub name: Phrase,
    /// The text key of each entry's title; `.text` after it gives its body.
    pub entries: Vec<String>,
    /// How many entries the place has in all.
    pub total: usize,
}

/// What a section is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JournalSubject {
    Cave(usize),
    /// The lore pages of the Underworks.
    Pages,
    Pool(usize),
}

impl JournalSection {
    fn new(name: Phrase, all: impl Iterator<Item = (String, bool)>) -> Self {
        let all: Vec<(String, bool)> = all.collect();
        Self {
            name,
            total: all.len(),
            entries: all
                .into_iter()
                .filter(|(_, known)| *known)
                .map(|(key, _)| key)
                .collect(),
        }
    }
}

impl Game {
    /// A section for each cave that has been entered, the lore pages, then each pool that has been started.
    pub fn journal(&self) -> Vec<JournalSection> {
        let is_begun = |(subject, _): &(JournalSubject, _)| match *subject {
            JournalSubject::Pool(pool) => self.pools().drained_share(pool) > 0.0,
            _ => true,
        };
        let sections = self.journal_by_subject().into_iter().filter(is_begun);
        sections.map(|(_, section)| section).collect()
    }

    /// The same with what each is about, and with the pool that is next to be started.
    pub fn journal_by_subject(&self) -> Vec<(JournalSubject, JournalSection)> {
        let caves = self
            .content
            .caves
            .iter()
            .enumerate()
            .filter(|(index, _)| self.caves().state(*index).entered)
            .map(|(index, cave)| {
                let state = self.caves().state(index);
                let lore = cave.lore.iter().map(|id| {
                    (
                        format!("lore.{}.{id}", cave.id),
                        state.lore_read.contains(id),
                    )
                });
                let loot = cave.loot.iter().chain(&cave.prizes).map(|loot| {
                    (
                        format!("loot.{}.{}", cave.id, loot.id),
                        state.loot_collected.contains(&loot.id),
                    )
                });
                let section = JournalSection::new(cave.name(), lore.chain(loot));
                (JournalSubject::Cave(index), section)
            });
        let pools = self
            .content
            .pools
            .iter()
            .enumerate()
            .filter(|&(index, _)| {
                self.pools().drained_share(index) > 0.0 || index == self.pools().current()
            })
            .map(|(index, pool)| {
                let finds = pool.finds.iter().map(|find| {
                    (
                        format!("find.{}", find.id),
                        self.pools().state(index).finds.contains(&find.id),
                    )
                });
                (
                    JournalSubject::Pool(index),
                    JournalSection::new(pool.name(), finds),
                )
            });
        let found = self.state.underworks.pages(self.underworks().rules());
        let pages = self
            .underworks()
            .rules()
            .mazes_with(Find::LorePage)
            .map(|maze| (format!("page.{maze}"), found.contains(&maze)));
        let log = (!found.is_empty()).then(|| JournalSection::new(Phrase::new("page.all"), pages));
        let log = log.map(|section| (JournalSubject::Pages, section));
        caves.chain(log).chain(pools).collect()
    }
}
