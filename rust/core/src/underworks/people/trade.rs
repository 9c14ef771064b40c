//! Buying from people and selling to them.

use crate::content::underworks::placements::{ObjectKind, Stack};
use crate::event::UnderworksEvent;
use crate::phrase::Phrase;
use crate::underworks::state::Interaction;
use crate::underworks::{Choice, Context, Pick, Tone, View};

impl<'a> View<'a> {
    /// What the map, rather than the cast, gives this character to sell.
    pub(crate) fn own_stock(self) -> &'a [String] {
        match self.interaction_object().map(|object| &object.kind) {
            Some(ObjectKind::Npc { shop_inventory, .. }) => shop_inventory,
            _ => &[],
        }
    }

    /// What the player lacks to pay a price, if anything.
    pub(crate) fn shortfall(self, gold: u32, shards: u32) -> Option<Phrase> {
        let gold = gold.saturating_sub(self.hero().gold());
        match (gold, shards.saturating_sub(self.progress.shards)) {
            (0, 0) => None,
            (0, shards) => Some(Phrase::new("trade.short_of_shards").with("shards", shards)),
            _ => Some(Phrase::new("trade.short").with("gold", gold)),
        }
    }

    pub(crate) fn wares(self, selling: bool) -> Vec<Choice> {
        let (rules, hero) = (&self.data().hero, self.hero());
        let mut choices = Vec::new();
        if selling {
            for (id, supply) in &rules.supplies {
                if hero.pack().count(id) > 0 && !supply.is_keepsake() {
                    choices.push(Choice::about(
                        Pick::Sell(id.clone()),
                        "supply",
                        id,
                        Some(rules.resale(id)),
                    ));
                }
            }
        } else {
            if self
                .partner()
                .is_some_and(|(_, person)| person.sells_fittings)
            {
                choices = self.fitting_wares();
            }
            let stock = self
                .partner()
                .into_iter()
                .flat_map(|(_, person)| &person.stock);
            for id in stock.chain(self.own_stock()) {
                let price = rules.supplies[id].price;
                let is_full = !hero.pack().has_room_for(id, rules);
                let objection =
                    (self.shortfall(price, 0)).or(is_full.then(|| Phrase::new("trade.full")));
                choices.push(Choice {
                    objection,
                    ..Choice::about(Pick::Buy(id.clone()), "supply", id, Some(price))
                });
            }
        }
        choices.push(Choice::new(
            Pick::TurnCounter,
            Phrase::new(if selling { "choice.buy" } else { "choice.sell" }),
        ));
        choices
    }
}

impl Context<'_> {
    pub(crate) fn turn_counter(&mut self) {
        let selling = matches!(
            self.view().rpg().scene,
            Some(Interaction::Trade { selling: false, .. })
        );
        let object = self
            .view()
            .interaction_object()
            .map(|object| object.id.clone());
        self.set_interaction(object.map(|object| Interaction::Trade { object, selling }));
    }

    pub(crate) fn buy_supply(&mut self, id: &str) {
        let price = self.view().data().hero.supplies[id].price;
        let hero = &mut self.rpg_mut().hero;
        hero.gold -= price;
        hero.pack.add(id, 1);
        self.note_trade("trade.bought", id, price);
    }

    pub(crate) fn sell_supply(&mut self, id: &str) {
        let price = self.view().data().hero.resale(id);
        let hero = &mut self.rpg_mut().hero;
        hero.pack.remove(id);
        hero.earn(price);
        self.note_trade("trade.sold", id, price);
    }

    fn note_trade(&mut self, key: &str, id: &str, gold: u32) {
        self.note(
            Tone::Success,
            Phrase::new(key)
                .with_phrase("item", Stack::one(id).name())
                .with("gold", gold),
        );
        self.emit(UnderworksEvent::Gained);
    }
}
