//! What the log says of a fight.

use crate::content::underworks::bestiary::Quirk;
use crate::content::underworks::guardians::Aim;
use crate::event::{CombatEvent, PropKind, UnderworksEvent};
use crate::phrase::Phrase;
use crate::underworks::combat::Fight;
use crate::underworks::{Context, Tone, View};

impl View<'_> {
    /// What a guardian's fight asks for now: a heading with the count, and how to go about it.
    pub fn aim(self) -> Option<[Phrase; 2]> {
        let (fight, bestiary) = (&self.fight()?.fight, &self.data().bestiary);
        let key = format!("aim.{}", fight.aim(bestiary)?.id());
        let is_sprinkled =
            fight.is_flooded_phase(bestiary) && matches!(fight.aim(bestiary)?, Aim::Expose(_));
        let advice = format!("{key}.{}", if is_sprinkled { "flooded" } else { "text" });
        let heading = Phrase::new(key)
            .with("count", fight.left_to_do(bestiary)?)
            .with("rounds", fight.rounds_left(bestiary).unwrap_or_default());
        Some([heading, Phrase::new(advice)])
    }
}

impl Context<'_> {
    /// Tells what has just happened in a guardian's fight, if its encounter has words for this phase.
    pub(super) fn announce_aim(&mut self, fight: &Fight) {
        let phase = fight.phase.as_ref().map_or(0, |phase| phase.index + 1);
        let key = format!("phase.{}.{phase}", fight.encounter);
        if self.content.english.contains_key(key.as_str()) {
            self.note(Tone::Discovery, Phrase::new(key));
        }
    }

    /// Logs an event and passes it on to the view.
    pub(crate) fn narrate(&mut self, event: CombatEvent) {
        let about = |key: &str, kind: &str| Phrase::new(key).with_phrase("foe", foe_name(kind));
        let line = match &event {
            CombatEvent::Struck(_) | CombatEvent::Attacked { .. } | CombatEvent::FoeFell { .. } => {
                None
            }
            CombatEvent::Shocked(_) => Some((Tone::Plain, Phrase::new("fight.shocked"))),
            CombatEvent::PropHit {
                kind, is_broken, ..
            } => {
                let what = if *is_broken { "broken" } else { "hit" };
                let tone = match kind {
                    PropKind::Pump | PropKind::CashBox => Tone::Danger,
                    _ => Tone::Success,
                };
                Some((tone, Phrase::new(format!("prop.{}.{what}", kind.id()))))
            }
            CombatEvent::AimAdvanced(aim, _) => Some((
                Tone::Success,
                Phrase::new(format!("aim.{}.advanced", aim.id())),
            )),
            CombatEvent::AimMissed(aim, _) => Some((
                Tone::Danger,
                Phrase::new(format!("aim.{}.missed", aim.id())),
            )),
            CombatEvent::PhaseBegan => {
                if let Some(fight) = self.view().fight().map(|it| it.fight.clone()) {
                    self.announce_aim(&fight);
                }
                None
            }
            CombatEvent::Cast(ability, _) => Some((
                Tone::Plain,
                Phrase::new(format!("move.{}.done", ability.id())),
            )),
            CombatEvent::Used(id) => Some((Tone::Plain, Phrase::new(format!("supply.{id}.done")))),
            CombatEvent::FoeHurt { kind, damage, .. } => Some((
                Tone::Plain,
                about("fight.hurt", kind).with("damage", damage),
            )),
            CombatEvent::FoeHealed { kind, amount } => Some((
                Tone::Danger,
                about("fight.healed", kind).with("amount", amount),
            )),
            CombatEvent::Foiled { kind, quirk } => {
                let key = match quirk {
                    Quirk::Shelled => "fight.shelled",
                    Quirk::Shade => "fight.shade",
                    Quirk::Guardian => "fight.shielded",
                    _ => "fight.live",
                };
                Some((Tone::Discovery, about(key, kind)))
            }
            CombatEvent::FoeGone { kind, flushed, .. } => Some((
                Tone::Success,
                about(
                    if *flushed {
                        "fight.flushed"
                    } else {
                        "fight.beaten"
                    },
                    kind,
                ),
            )),
            CombatEvent::Summoned { kind } => Some((Tone::Danger, about("fight.summoned", kind))),
            CombatEvent::HeroHurt { by, damage } => {
                let phrase = by
                    .as_ref()
                    .map_or(Phrase::new("fight.sick"), |kind| about("fight.hit", kind));
                Some((Tone::Danger, phrase.with("damage", damage)))
            }
            CombatEvent::Caught(effect) => Some((
                Tone::Danger,
                Phrase::new(format!("effect.{}.caught", effect.id())),
            )),
        };
        if let Some((tone, phrase)) = line {
            self.note(tone, phrase);
        }
        self.emit(UnderworksEvent::Fought(event));
    }
}

pub(crate) fn foe_name(kind: &str) -> Phrase {
    Phrase::new(format!("foe.{kind}"))
}
