//! The sluices in the mazes, which drain the pools above.

use crate::content::underworks::area::Area;
use crate::content::underworks::rules::{LAST_MAZE, ShardWare};
use crate::event::UnderworksEvent;
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone, View};
use crate::units::Water;

impl View<'_> {
    /// The number of a maze for each sluice that is open.
    pub fn open_sluices(self) -> impl Iterator<Item = u32> {
        let progress = &self.progress;
        let remembered = progress
            .mazes
            .iter()
            .filter(|(_, record)| record.mechanisms.sluice_open);
        remembered
            .map(|(&number, _)| number)
            .chain(std::iter::repeat_n(
                LAST_MAZE,
                progress.forgotten_sluices as usize,
            ))
    }

    /// What all the open sluices drain in a second.
    pub fn sluice_flow(self) -> Water {
        let gallons_a_minute: u64 = self
            .open_sluices()
            .map(|number| u64::from(self.rules().stratum(number).sluice_gallons_a_minute))
            .sum();
        let percent = u64::from(100 + self.perk(ShardWare::WideSluices));
        Water(Water::from_gallons(gallons_a_minute as f64).0 / 60 * percent / 100)
    }
}

impl Context<'_> {
    pub(crate) fn open_sluice(&mut self) {
        self.change_mechanisms(|mechanisms| mechanisms.sluice_open = true);
        let news = match self.pools.first_wet() {
            Some(pool) => {
                Phrase::new("log.sluice").with_phrase("pool", self.content.pools[pool].name())
            }
            None => Phrase::new("log.sluice_dry"),
        };
        self.note(Tone::Success, news);
        if self.view().area().is_some_and(Area::has_flood) {
            self.note(Tone::Discovery, Phrase::new("log.flood_drained"));
        }
        self.emit(UnderworksEvent::SluiceOpened);
        self.rouse_hunters();
    }
}
