//! What lies on the inventory's three shelves.

use bailiwick_core::content::underworks::area::{Find, MazeTool};
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::{QuickItem, UnderworksCommand, WORN_AT_ONCE};
use bailiwick_core::units::TICKS_PER_SECOND;

use super::entry::Entry;
use crate::words::say;

fn of_find(find: Find) -> Entry {
    Entry::new(find.id(), &find.name())
}

fn of_supply(id: &str) -> Entry {
    Entry::new(format!("supply/{id}"), &Phrase::new(format!("supply.{id}")))
}

/// A supply or a tool, as a shelf and a quick slot both show it.
pub fn of_quick_item(game: &Game, item: &QuickItem) -> Entry {
    let count = game.underworks().count_of(item);
    match *item {
        QuickItem::Supply(ref id) => of_supply(id).counted(count),
        QuickItem::Tool(tool) if tool.is_timed() => Entry {
            is_on: game.state().underworks.equipped == Some(tool),
            ..of_find(Find::Tool(tool))
        },
        QuickItem::Tool(tool) => of_find(Find::Tool(tool)).counted(count),
    }
}

/// The supplies and tools that have a use.
pub fn kit(game: &Game) -> Vec<Entry> {
    let items = game.underworks().quick_items().into_iter().enumerate();
    Vec::from_iter(items.map(|(index, item)| {
        let entry = of_quick_item(game, &item);
        let words = match item {
            QuickItem::Supply(_) => Phrase::new("inventory.use"),
            QuickItem::Tool(MazeTool::MapFragment) => Phrase::new("inventory.read"),
            QuickItem::Tool(tool) => {
                let key = ["inventory.equip", "inventory.put_away"][usize::from(entry.is_on)];
                let ticks = game.state().underworks.stock(tool);
                Phrase::new(key).with("seconds", ticks.div_ceil(TICKS_PER_SECOND))
            }
        };
        Entry {
            quick_item: Some(index),
            ..entry
        }
        .doing(UnderworksCommand::UseItem(index), words)
        .barred(game.underworks().objection_to(&item))
    }))
}

pub fn fittings(game: &Game) -> Vec<Entry> {
    let (owned, is_fighting) = (
        game.underworks().fittings(),
        game.underworks().fight().is_some(),
    );
    let is_full = owned.iter().filter(|it| it.is_worn).count() >= WORN_AT_ONCE;
    Vec::from_iter(owned.into_iter().enumerate().map(|(index, fitting)| {
        let (action, objection) = match (fitting.is_worn, is_full) {
            _ if is_fighting => ("inventory.wear", Some("fitting.no.fight")),
            (true, _) => ("inventory.take_off", None),
            (false, true) => ("inventory.wear", Some("fitting.no.room")),
            (false, false) => ("inventory.wear", None),
        };
        Entry {
            picture: fitting.icon,
            name: say(&fitting.name),
            detail: say(&fitting.description),
            is_on: fitting.is_worn,
            ..Entry::default()
        }
        .doing(UnderworksCommand::Wear(index), Phrase::new(action))
        .barred(objection.map(|key| Phrase::new(key).with("most", WORN_AT_ONCE)))
    }))
}

/// What is spent, what works by itself, and what is collected.
pub fn finds(game: &Game) -> Vec<Entry> {
    let (progress, now) = (&game.state().underworks, game.underworks());
    let held = |tool| (Find::Tool(tool), progress.stock(tool));
    let stacks = [
        (Find::MazeShard, progress.shards),
        (Find::AncientKey, progress.keys),
        held(MazeTool::SkeletonKey),
    ];
    let stacks = (stacks.into_iter().filter(|&(_, count)| count > 0))
        .map(|(find, count)| of_find(find).counted(count));
    let keepsakes = (now.data().hero.supplies.iter())
        .filter(|(id, supply)| supply.is_keepsake() && now.hero().pack().count(id) > 0)
        .map(|(id, _)| of_supply(id));
    let singles = [
        held(MazeTool::Compass),
        (Find::WayfinderStone, progress.hub_unlocked.into()),
    ];
    let singles = (singles.into_iter().filter(|&(_, count)| count > 0)).map(|it| of_find(it.0));
    let pieces = progress.pieces(now.rules()).into_iter().map(|maze| Entry {
        detail: say(&Phrase::new(format!("piece.{maze}"))),
        ..of_find(Find::ArtifactPiece)
    });
    let pages = progress.pages(now.rules()).into_iter().map(|maze| {
        let words = Phrase::new("inventory.read_page").with("number", maze);
        of_find(Find::LorePage).doing(UnderworksCommand::ReadPage(maze), words)
    });
    (stacks.chain(keepsakes).chain(singles))
        .chain(pieces)
        .chain(pages)
        .collect()
}
