//! The rows of the character sheet and of the list of quests.

use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::QuestEntry;

use super::entry::Entry;
use crate::words::{say, text};

/// The hero's numbers, running effects, and abilities with those still to be learned.
pub fn character(game: &Game) -> Vec<Entry> {
    let now = game.underworks();
    let (hero, rules) = (now.hero(), &now.data().hero);
    let (level, full) = (hero.level(rules), hero.stats(rules));
    let rank = match hero.progress(rules) {
        Some((earned, needed)) => Phrase::new("sheet.level").with("xp", needed - earned),
        None => Phrase::new("sheet.top_level"),
    };
    let recovering = |key| Phrase::new(key).with("steps", rules.steps_to_recover);
    let blow = Phrase::new("sheet.blow").with("own", full.strike);
    let numbers = [
        (rank, level.to_string()),
        (
            recovering("sheet.hp"),
            format!("{}/{}", hero.hp(rules), full.hp),
        ),
        (
            recovering("sheet.mp"),
            format!("{}/{}", hero.mp(rules), full.mp),
        ),
        (blow, now.strike().to_string()),
        (Phrase::new("sheet.gold"), hero.gold().to_string()),
    ];
    let numbers = numbers.map(|(name, figure)| Entry::new("", &name).counted(figure));
    let effects = hero.effects().map(|(effect, turns)| {
        let name = Phrase::new(format!("sheet.effect.{}", effect.id()));
        Entry::new(format!("effect/{}", effect.id()), &name)
            .counted(say(&Phrase::new("sheet.turns").with("turns", turns)))
    });
    let mut abilities = Vec::from_iter(&now.data().bestiary.abilities);
    abilities.sort_by_key(|(_, cost)| cost.level);
    let abilities = abilities.into_iter().map(|(ability, cost)| {
        let (id, is_known) = (ability.id(), cost.level <= level);
        let figure = Phrase::new(if is_known {
            "sheet.cost"
        } else {
            "sheet.from_level"
        });
        Entry::new(format!("move/{id}"), &Phrase::new(format!("move.{id}")))
            .counted(say(&figure.with("mp", cost.mp).with("level", cost.level)))
    });
    (numbers.into_iter().chain(effects).chain(abilities)).collect()
}

pub fn quests(game: &Game) -> Vec<Entry> {
    let entry = |QuestEntry { title, goals, done }| {
        let goals: Vec<(Phrase, bool)> = goals;
        let met = goals.iter().filter(|(_, is_met)| *is_met).count();
        // The last goal is to report back.
        let tasks = goals.len().saturating_sub(1);
        let (picture, figure) = match done {
            true => ("quest_done", text("sheet.quest_done")),
            false if met == tasks => ("quest_ready", text("sheet.quest_ready")),
            false => ("quest_underway", format!("{met}/{tasks}")),
        };
        let ticked = goals.into_iter().map(|(goal, is_met)| {
            let key = if is_met {
                "journal.met"
            } else {
                "journal.unmet"
            };
            say(&Phrase::new(key).with_phrase("goal", goal))
        });
        Entry {
            picture: picture.into(),
            name: say(&title),
            detail: Vec::from_iter(ticked).join("\n"),
            figure,
            ..Entry::default()
        }
    };
    game.underworks().quests().into_iter().map(entry).collect()
}
