//! Getting fittings, from guardians and from the staff; having them polished; wearing them.

use crate::content::underworks::area::AreaId;
use crate::content::underworks::fittings::Fitting;
use crate::content::underworks::rules::MAZES_A_STRATUM;
use crate::event::{Refusal, UnderworksEvent};
use crate::phrase::Phrase;
use crate::underworks::state::{Interaction, area_key};
use crate::underworks::{Choice, Context, Pick, Tone, View, WORN_AT_ONCE};

/// A fitting that the hero owns, as the inventory shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FittingEntry {
    pub id: &'static str,
    pub name: Phrase,
    pub description: Phrase,
    /// The name of a sprite.
    pub icon: String,
    pub is_worn: bool,
}

impl<'a> View<'a> {
    /// The fittings that are owned.
    pub fn fittings(self) -> Vec<FittingEntry> {
        Vec::from_iter(self.hero().fittings.iter().map(|(&fitting, owned)| {
            let (name, text) = (fitting.name(), self.fitting_text(fitting));
            let shine = self.hero().shine(fitting, &self.data().hero);
            let polished = |key: &str, what| match shine {
                0 => what,
                _ => Phrase::new(key)
                    .with_phrase("fitting", what)
                    .with("shine", shine),
            };
            FittingEntry {
                id: fitting.id(),
                name: polished("fitting.polished", name),
                description: polished("fitting.polished.text", text),
                icon: format!("fitting/{}", fitting.id()),
                is_worn: owned.worn,
            }
        }))
    }

    fn fitting_text(self, fitting: Fitting) -> Phrase {
        let amount = self.data().hero.fittings.get(&fitting).map(|it| it.amount);
        Phrase::new(format!("fitting.{}.text", fitting.id())).with("amount", amount.unwrap_or(0))
    }

    fn offer_of(self, fitting: Fitting, price: Option<u32>) -> Choice {
        Choice {
            description: Some(self.fitting_text(fitting)),
            objection: self.shortfall(price.unwrap_or(0), 0),
            ..Choice::about(Pick::Acquire(fitting), "fitting", fitting.id(), price)
        }
    }

    fn prizes_of(self, encounter: &str) -> &'a [Fitting] {
        let encounter = self.data().bestiary.encounters.get(encounter);
        (encounter.and_then(|it| it.guardian.as_ref())).map_or(&[], |it| &it.prizes)
    }

    /// An encounter's prizes, unless one of them has been taken.
    pub(crate) fn prizes_due(self, encounter: &str) -> &'a [Fitting] {
        let prizes = self.prizes_of(encounter);
        let is_settled = prizes.iter().any(|&it| self.hero().owns(it));
        if is_settled { &[] } else { prizes }
    }

    pub(crate) fn prizes(self, encounter: &str) -> Vec<Choice> {
        Vec::from_iter((self.prizes_due(encounter).iter()).map(|&it| self.offer_of(it, None)))
    }

    /// A fitting's price, if it is on sale. A guardian's prizes are once it is beaten, and the
    /// first is free, so that a choice put off is not lost.
    fn asking_price(self, fitting: Fitting) -> Option<u32> {
        let rules = self.data().hero.fittings.get(&fitting)?;
        let deepest = self.progress.mazes.keys().next_back().copied().unwrap_or(0);
        let mut guardians = (self.data().haunts.strata.iter().zip(1..))
            .filter_map(|(table, nth)| Some((table.guardian.as_deref()?, nth * MAZES_A_STRATUM)));
        let Some((encounter, maze)) = guardians.find(|it| self.prizes_of(it.0).contains(&fitting))
        else {
            return (deepest >= rules.from_maze).then_some(rules.price);
        };
        let state = self.rpg().areas.get(&area_key(&AreaId::Maze(maze)));
        let is_beaten = state.is_some_and(|it| it.won.contains("guardian"))
            || self.progress.pieces(self.rules()).contains(&maze);
        is_beaten.then(|| rules.price * u32::from(self.prizes_due(encounter).is_empty()))
    }

    /// The fittings on sale, and a polish for each that is worn.
    pub(crate) fn fitting_wares(self) -> Vec<Choice> {
        let (rules, hero) = (&self.data().hero, self.hero());
        let on_sale = (rules.fittings.keys().filter(|&&it| !hero.owns(it)))
            .filter_map(|&it| Some(self.offer_of(it, Some(self.asking_price(it)?))));
        let polishes = hero.worn().filter_map(|fitting| {
            let polish = hero.next_polish(fitting, rules)?;
            let about = Phrase::new("fitting.polish.text").with("shards", polish.shards);
            Some(Choice {
                label: Phrase::new("fitting.polish").with_phrase("fitting", fitting.name()),
                description: Some(about.with("strike", polish.strike)),
                objection: self.shortfall(polish.gold, polish.shards),
                ..Choice::about(
                    Pick::Polish(fitting),
                    "fitting",
                    fitting.id(),
                    Some(polish.gold),
                )
            })
        });
        on_sale.chain(polishes).collect()
    }
}

impl Context<'_> {
    pub(super) fn offer_prize(&mut self, encounter: &str) {
        if !self.view().prizes_due(encounter).is_empty() {
            let encounter = encounter.to_owned();
            self.set_interaction(Some(Interaction::Prize { encounter }));
        }
    }

    pub(super) fn acquire_fitting(&mut self, fitting: Fitting, price: u32) {
        let hero = &mut self.rpg_mut().hero;
        hero.gold -= price;
        let key = if hero.acquire(fitting) {
            "fitting.worn"
        } else {
            "fitting.stowed"
        };
        self.note(
            Tone::Success,
            Phrase::new(key).with_phrase("fitting", fitting.name()),
        );
        self.emit(UnderworksEvent::Refitted);
        if matches!(self.view().interaction(), Some(Interaction::Prize { .. })) {
            self.set_interaction(None);
        }
    }

    pub(super) fn polish_fitting(&mut self, fitting: Fitting) {
        let Some(polish) = (self.view().hero()).next_polish(fitting, &self.view().data().hero)
        else {
            return;
        };
        self.progress.shards -= polish.shards;
        let hero = &mut self.rpg_mut().hero;
        hero.gold -= polish.gold;
        hero.fittings.entry(fitting).or_default().polishes += 1;
        let news = Phrase::new("fitting.polish.done").with_phrase("fitting", fitting.name());
        self.note(Tone::Success, news.with("strike", self.view().strike()));
        self.emit(UnderworksEvent::Refitted);
    }

    pub(crate) fn wear(&mut self, index: usize) -> Result<(), Refusal> {
        let forbidden = |key| Refusal::Forbidden(Phrase::new(key).with("most", WORN_AT_ONCE));
        if self.view().fight().is_some() {
            return Err(forbidden("fitting.no.fight"));
        }
        let hero = &mut self.rpg_mut().hero;
        let has_room = hero.worn().count() < WORN_AT_ONCE;
        let owned = (hero.fittings.values_mut().nth(index)).ok_or(Refusal::NotHere)?;
        if !owned.worn && !has_room {
            return Err(forbidden("fitting.no.room"));
        }
        owned.worn = !owned.worn;
        self.emit(UnderworksEvent::Refitted);
        Ok(())
    }
}
