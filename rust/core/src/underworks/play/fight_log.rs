//! What the log says of a fight.

use crate::content::underworks::bestiary::Quirk;
use crate::event::{CombatEvent, UnderworksEvent};
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone};

impl Context<'_> {
    /// Logs an event and passes it on to the view.
    pub(crate) fn narrate(&mut self, event: CombatEvent) {
        let about = |key: &str, kind: &str| Phrase::new(key).with_phrase("foe", foe_name(kind));
        let line = match &event {
            CombatEvent::Struck(_) | CombatEvent::Attacked { .. } => None,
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
