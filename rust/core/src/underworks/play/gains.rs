//! What the hero is given: supplies, gold and experience.

use crate::content::underworks::placements::Stack;
use crate::event::{Refusal, UnderworksEvent};
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone, View};

impl View<'_> {
    pub(crate) fn require_room_for(self, stack: &Stack) -> Result<(), Refusal> {
        if self
            .hero()
            .pack()
            .has_room_for(&stack.item, &self.data().hero)
        {
            return Ok(());
        }
        Err(Refusal::Forbidden(
            Phrase::new("pack.full").with_phrase("item", stack.name()),
        ))
    }
}

impl Context<'_> {
    /// Puts supplies in the pack even if it is full.
    pub(crate) fn stow(&mut self, stack: &Stack) {
        self.rpg_mut().hero.pack.add(&stack.item, stack.count);
        self.note(
            Tone::Success,
            Phrase::new("pack.gained").with_phrase("item", stack.name()),
        );
        if self.view().hero().pack().waiting(&self.view().data().hero) > 0 {
            self.note(Tone::Plain, Phrase::new("pack.waiting"));
        }
        self.emit(UnderworksEvent::Gained);
    }

    pub(crate) fn receive_gold(&mut self, gold: u32) {
        self.rpg_mut().hero.earn(gold);
        self.note(
            Tone::Success,
            Phrase::new("pack.gold_gained").with("gold", gold),
        );
        self.emit(UnderworksEvent::Gained);
    }

    pub(crate) fn receive_xp(&mut self, xp: u32) {
        let content = self.content;
        let before = self.view().hero().level(&content.underworks.almanac.hero);
        self.note(Tone::Success, Phrase::new("hero.xp_gained").with("xp", xp));
        let Some(level) = self
            .rpg_mut()
            .hero
            .learn(xp, &content.underworks.almanac.hero)
        else {
            return;
        };
        self.note(
            Tone::Discovery,
            Phrase::new("hero.levelled").with("level", level),
        );
        for (ability, rules) in &content.underworks.almanac.bestiary.abilities {
            if (before + 1..=level).contains(&rules.level) {
                let name = Phrase::new(format!("move.{}", ability.id()));
                self.note(
                    Tone::Discovery,
                    Phrase::new("hero.learned").with_phrase("move", name),
                );
            }
        }
        self.emit(UnderworksEvent::LevelledUp);
    }
}
