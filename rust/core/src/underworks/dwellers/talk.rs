//! Talking and trading.

use super::{Choice, Pick, Scene, Stir};
use crate::game::Game;
use crate::phrase::Phrase;
use crate::underworks::fixtures::{Object, ObjectKind, Stack};
use crate::underworks::messages::Tone;
use crate::underworks::people::{Deed, Person, Reply};

impl Game {
    /// The person whom an object stands for, with their id.
    pub fn person_of(&self, object: &Object) -> Option<(&str, &Person)> {
        let ObjectKind::Npc { dialogue, .. } = &object.kind else {
            return None;
        };
        let (id, person) = self.almanac().cast.people.get_key_value(dialogue)?;
        Some((id, person))
    }

    /// A character's name.
    pub fn name_of(&self, object: &Object) -> Phrase {
        Phrase::new(format!(
            "person.{}",
            self.person_of(object).map_or("stranger", |(id, _)| id)
        ))
    }

    /// What the character in the open talk is saying.
    pub fn speech(&self) -> Option<Phrase> {
        let Some(Scene::Talk { topic, .. }) = &self.dwellers().scene else {
            return None;
        };
        match (self.partner(), topic, &self.scene_object()?.kind) {
            (Some((id, _)), Some(topic), _) => Some(Phrase::new(format!("talk.{id}.{topic}"))),
            (_, _, ObjectKind::Npc { dialogue, .. }) => Some(self.map_words(dialogue)),
            _ => None,
        }
    }

    pub(super) fn partner(&self) -> Option<(&str, &Person)> {
        self.person_of(self.scene_object()?)
    }

    pub(super) fn greet(&mut self, object: &Object) {
        let openings = self
            .person_of(object)
            .into_iter()
            .flat_map(|(_, person)| &person.openings);
        let topic = openings
            .into_iter()
            .find(|opening| self.all_hold(&opening.when))
            .map(|it| it.topic.clone());
        self.open_scene(Some(Scene::Talk {
            object: object.id.clone(),
            topic,
        }));
        self.stir(Stir::Greeted);
        if let ObjectKind::Npc {
            quest_id: Some(quest),
            ..
        } = &object.kind
        {
            self.carry_out(&Deed::Begin(quest.clone()));
        }
    }

    /// Every reply of the open topic, whether it is on offer or not.
    fn topic_replies(&self) -> &[Reply] {
        match (&self.dwellers().scene, self.partner()) {
            (
                Some(Scene::Talk {
                    topic: Some(topic), ..
                }),
                Some((_, person)),
            ) => &person.topics[topic],
            _ => &[],
        }
    }

    pub(super) fn replies(&self) -> Vec<Choice> {
        let offered = self
            .topic_replies()
            .iter()
            .enumerate()
            .filter(|(_, it)| self.all_hold(&it.when));
        let say = |pick, words: &str| Choice::new(pick, Phrase::new(format!("say.{words}")));
        let mut choices: Vec<_> = offered
            .map(|(index, it)| say(Pick::Reply(index), &it.say))
            .collect();
        if !self.own_stock().is_empty() {
            choices.push(say(Pick::TurnCounter, "whats_on"));
        }
        choices
    }

    pub(super) fn reply(&mut self, index: usize) {
        let reply = self.topic_replies()[index].clone();
        let Some(object) = self.scene_object().map(|object| object.id.clone()) else {
            return;
        };
        self.open_scene(match reply.then {
            _ if reply.does.contains(&Deed::Trade) => Some(Scene::Trade {
                object,
                selling: false,
            }),
            topic @ Some(_) => Some(Scene::Talk { object, topic }),
            None => None,
        });
        reply.does.iter().for_each(|deed| self.carry_out(deed));
    }

    /// What the map, rather than the cast, gives this character to sell.
    fn own_stock(&self) -> &[String] {
        match self.scene_object().map(|object| &object.kind) {
            Some(ObjectKind::Npc { shop_inventory, .. }) => shop_inventory,
            _ => &[],
        }
    }

    pub(super) fn wares(&self, selling: bool) -> Vec<Choice> {
        let (rules, hero) = (&self.almanac().hero, self.hero());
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
            let stock = self
                .partner()
                .into_iter()
                .flat_map(|(_, person)| &person.stock);
            for id in stock.chain(self.own_stock()) {
                let price = rules.supplies[id].price;
                let objection = if price > hero.gold() {
                    Some(Phrase::new("trade.short").with("gold", price - hero.gold()))
                } else {
                    (!hero.pack().has_room_for(id, rules)).then(|| Phrase::new("trade.full"))
                };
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

    pub(super) fn turn_counter(&mut self) {
        let selling = matches!(
            self.dwellers().scene,
            Some(Scene::Trade { selling: false, .. })
        );
        let object = self.scene_object().map(|object| object.id.clone());
        self.open_scene(object.map(|object| Scene::Trade { object, selling }));
    }

    pub(super) fn buy_supply(&mut self, id: &str) {
        let price = self.almanac().hero.supplies[id].price;
        let hero = &mut self.dwellers_mut().hero;
        hero.gold -= price;
        hero.pack.add(id, 1);
        self.note_trade("trade.bought", id, price);
    }

    pub(super) fn sell_supply(&mut self, id: &str) {
        let price = self.almanac().hero.resale(id);
        let hero = &mut self.dwellers_mut().hero;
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
        self.stir(Stir::Gained);
    }
}
