//! Opening a chest and taking from it.

use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::{Object, ObjectKind, ObjectState, Stack};
use crate::event::{Refusal, UnderworksEvent};
use crate::phrase::Phrase;
use crate::underworks::state::Interaction;
use crate::underworks::{Choice, Context, Pick, Tone, View};

/// One entry of a chest's loot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Loot {
    Gold(u32),
    Supplies(Stack),
}

impl View<'_> {
    /// Whether a chest still holds anything.
    pub fn has_loot(self, chest: &Object) -> bool {
        !self.loot_in(chest).is_empty()
    }

    /// What is left in a chest, each entry with its place in the full list.
    fn loot_in(self, chest: &Object) -> Vec<(usize, Loot)> {
        let ObjectKind::Chest { gold, items, .. } = &chest.kind else {
            return Vec::new();
        };
        let all =
            std::iter::once(Loot::Gold(*gold)).chain(items.iter().cloned().map(Loot::Supplies));
        let is_taken = |place| {
            self.area_state()
                .is_some_and(|t| t.taken.contains(&(chest.id.clone(), place)))
        };
        all.enumerate()
            .filter(|(place, loot)| *loot != Loot::Gold(0) && !is_taken(*place))
            .collect()
    }

    pub(crate) fn loot_choices(self) -> Vec<Choice> {
        let loot = self
            .interaction_object()
            .map(|chest| self.loot_in(chest))
            .unwrap_or_default();
        let entries = loot.into_iter().map(|(place, loot)| {
            let (id, count) = match &loot {
                Loot::Gold(gold) => ("gold", *gold),
                Loot::Supplies(Stack { item, count }) => (item.as_str(), *count),
            };
            Choice::about(Pick::Take(Some(place)), "supply", id, Some(count))
        });
        [Choice::new(
            Pick::Take(None),
            Phrase::new("choice.take_all"),
        )]
        .into_iter()
        .chain(entries)
        .collect()
    }
}

impl Context<'_> {
    pub(crate) fn open_chest(&mut self, chest: &Object, trapped: bool) {
        if self.view().state_of(chest) != ObjectState::Open {
            self.set_state(chest, ObjectState::Open);
            if self.view().is_cache(chest) {
                self.note(Tone::Discovery, Phrase::new("cache.found"));
            } else {
                self.note(Tone::Plain, Phrase::new("chest.opened"));
            }
            if trapped {
                self.spring_trap();
            }
        }
        if self.view().has_loot(chest) {
            self.set_interaction(Some(Interaction::Loot {
                object: chest.id.clone(),
            }));
            self.emit(UnderworksEvent::Picked);
        } else {
            self.note_once(Tone::Plain, Phrase::new("chest.empty"));
        }
    }

    fn spring_trap(&mut self) {
        let content = self.content;
        let data = &content.underworks.almanac;
        let damage = data
            .bestiary
            .damage(data.haunts.trap_damage, self.view().rank());
        let hero = &mut self.rpg_mut().hero;
        let damage = hero.graze(damage, &data.hero);
        hero.catch(StatusEffect::Queasy, &data.hero);
        self.note(
            Tone::Danger,
            Phrase::new("chest.trap").with("damage", damage),
        );
        self.emit(UnderworksEvent::Trapped);
    }

    /// Takes one entry of the open chest, or all that fit. It is refused if none does.
    pub(crate) fn take_from_chest(&mut self, only: Option<usize>) -> Result<(), Refusal> {
        let chest = self
            .view()
            .interaction_object()
            .cloned()
            .ok_or(Refusal::NotHere)?;
        let (mut has_taken, mut refusal) = (false, None);
        for (place, loot) in self.view().loot_in(&chest) {
            match loot {
                _ if only.is_some_and(|only| only != place) => continue,
                Loot::Gold(gold) => self.receive_gold(gold),
                Loot::Supplies(stack) => match self.view().require_room_for(&stack) {
                    Ok(()) => self.stow(&stack),
                    Err(no_room) => {
                        refusal = Some(no_room);
                        continue;
                    }
                },
            }
            has_taken = true;
            self.area_state_mut()
                .taken
                .insert((chest.id.clone(), place));
        }
        match refusal {
            Some(refusal) if !has_taken => return Err(refusal),
            Some(refusal) => self.note(Tone::Danger, refusal.explain(self.content)),
            None if !self.view().has_loot(&chest) => self.set_interaction(None),
            None => {}
        }
        Ok(())
    }
}
