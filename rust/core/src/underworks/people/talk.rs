//! Talking to people.

use crate::content::underworks::people::{Deed, Person, Reply};
use crate::content::underworks::placements::{Object, ObjectKind};
use crate::event::UnderworksEvent;
use crate::phrase::Phrase;
use crate::underworks::state::Interaction;
use crate::underworks::{Choice, Context, Pick, View};

impl<'a> View<'a> {
    /// The person whom an object stands for, with their id.
    pub fn person_of(self, object: &Object) -> Option<(&'a str, &'a Person)> {
        let ObjectKind::Npc { dialogue, .. } = &object.kind else {
            return None;
        };
        let (id, person) = self.data().cast.people.get_key_value(dialogue)?;
        Some((id, person))
    }

    /// A character's name.
    pub fn name_of(self, object: &Object) -> Phrase {
        Phrase::new(format!(
            "person.{}",
            self.person_of(object).map_or("stranger", |(id, _)| id)
        ))
    }

    /// What the character in the open talk is saying.
    pub fn speech(self) -> Option<Phrase> {
        let Some(Interaction::Talk { topic, .. }) = &self.rpg().scene else {
            return None;
        };
        match (self.partner(), topic, &self.interaction_object()?.kind) {
            (Some((id, _)), Some(topic), _) => Some(Phrase::new(format!("talk.{id}.{topic}"))),
            (_, _, ObjectKind::Npc { dialogue, .. }) => Some(self.map_words(dialogue)),
            _ => None,
        }
    }

    pub(crate) fn partner(self) -> Option<(&'a str, &'a Person)> {
        self.person_of(self.interaction_object()?)
    }

    /// Every reply of the open topic, whether it is on offer or not.
    fn topic_replies(self) -> &'a [Reply] {
        match (&self.rpg().scene, self.partner()) {
            (
                Some(Interaction::Talk {
                    topic: Some(topic), ..
                }),
                Some((_, person)),
            ) => &person.topics[topic],
            _ => &[],
        }
    }

    pub(crate) fn replies(self) -> Vec<Choice> {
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
}

impl Context<'_> {
    pub(crate) fn greet(&mut self, object: &Object) {
        let openings = self
            .view()
            .person_of(object)
            .into_iter()
            .flat_map(|(_, person)| &person.openings);
        let topic = openings
            .into_iter()
            .find(|opening| self.view().all_hold(&opening.when))
            .map(|it| it.topic.clone());
        self.set_interaction(Some(Interaction::Talk {
            object: object.id.clone(),
            topic,
        }));
        self.emit(UnderworksEvent::Greeted);
        if let ObjectKind::Npc {
            quest_id: Some(quest),
            ..
        } = &object.kind
        {
            self.carry_out(&Deed::Begin(quest.clone()));
        }
    }

    pub(crate) fn reply(&mut self, index: usize) {
        let reply = self.view().topic_replies()[index].clone();
        let Some(object) = self
            .view()
            .interaction_object()
            .map(|object| object.id.clone())
        else {
            return;
        };
        self.set_interaction(match reply.then {
            _ if reply.does.contains(&Deed::Trade) => Some(Interaction::Trade {
                object,
                selling: false,
            }),
            topic @ Some(_) => Some(Interaction::Talk { object, topic }),
            None => None,
        });
        reply.does.iter().for_each(|deed| self.carry_out(deed));
    }
}
