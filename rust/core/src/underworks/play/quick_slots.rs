//! The tools and supplies that can be used from the inventory, and the number keys that stand for them.

use serde::{Deserialize, Serialize};

use crate::content::underworks::area::MazeTool;
use crate::event::{Refusal, UnderworksEvent};
use crate::parse::{Misfits, ReadError, within};
use crate::phrase::Phrase;
use crate::underworks::combat::Objection;
use crate::underworks::hero::SLOTS;
use crate::underworks::{Context, View};

/// Something that a quick slot can hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum QuickItem {
    Supply(String),
    Tool(MazeTool),
}

impl View<'_> {
    /// What is carried and has a use: the supplies, then the tools.
    pub fn quick_items(self) -> Vec<QuickItem> {
        let supplies = (self.data().hero.supplies.iter())
            .filter(|(_, supply)| !supply.is_keepsake())
            .map(|(id, _)| QuickItem::Supply(id.clone()));
        let tools = (MazeTool::ALL.into_iter())
            .filter(|&tool| tool.is_timed() || tool == MazeTool::MapFragment)
            .map(QuickItem::Tool);
        (supplies.chain(tools))
            .filter(|item| self.count_of(item) > 0)
            .collect()
    }

    /// How many are carried. A timed tool that has run down is still one.
    pub fn count_of(self, item: &QuickItem) -> u32 {
        match item {
            QuickItem::Supply(id) => self.hero().pack().count(id),
            QuickItem::Tool(tool) if tool.is_timed() => {
                self.progress.tools.contains_key(tool).into()
            }
            QuickItem::Tool(tool) => self.progress.stock(*tool),
        }
    }

    /// What each number key uses. What the player has put in a slot stays there even when it has run
    /// out, and other supplies fall into the slots that are left.
    pub fn quick_bar(self) -> [Option<QuickItem>; SLOTS] {
        let assigned = &self.progress.quick_slots;
        let mut loose = self.quick_items().into_iter().filter(|item| {
            matches!(item, QuickItem::Supply(_)) && !assigned.values().any(|it| it == item)
        });
        std::array::from_fn(|slot| assigned.get(&slot).cloned().or_else(|| loose.next()))
    }

    /// Why something cannot be used now.
    pub fn objection_to(self, item: &QuickItem) -> Option<Phrase> {
        let is_useless = |id: &str| {
            let supply = self.data().hero.supplies.get(id);
            !supply.is_some_and(|supply| self.hero().would_gain_from(supply, false))
        };
        Some(Phrase::new(match item {
            _ if self.count_of(item) == 0 => "inventory.none_left",
            QuickItem::Supply(_) if self.fight().is_some() => "inventory.in_a_fight",
            QuickItem::Supply(id) if is_useless(id) => Objection::NoUse.key(),
            QuickItem::Tool(tool) if self.progress.stock(*tool) == 0 => "refusal.no_charge",
            _ => return None,
        }))
    }

    fn quick_item(self, index: usize) -> Result<QuickItem, Refusal> {
        let mut items = self.quick_items().into_iter();
        items.nth(index).ok_or(Refusal::NotHere)
    }
}

impl Context<'_> {
    pub(crate) fn use_item(&mut self, index: usize) -> Result<(), Refusal> {
        self.use_quick_item(self.view().quick_item(index)?)
    }

    pub(crate) fn use_slot(&mut self, slot: usize) -> Result<(), Refusal> {
        let item = self.view().quick_bar().into_iter().nth(slot).flatten();
        self.use_quick_item(item.ok_or(Refusal::NotHere)?)
    }

    fn use_quick_item(&mut self, item: QuickItem) -> Result<(), Refusal> {
        if let Some(objection) = self.view().objection_to(&item) {
            return Err(Refusal::Forbidden(objection));
        }
        match item {
            QuickItem::Tool(tool) => self.use_tool(tool)?,
            QuickItem::Supply(id) => self.consume(&id),
        }
        // The last of a supply may have been a line of an open trade.
        let last = self.view().choices().len().saturating_sub(1);
        self.rpg_mut().cursor = self.view().rpg().cursor.min(last);
        Ok(())
    }

    /// Moves an item to a slot, or frees the slot if the item is there already.
    pub(crate) fn assign_slot(&mut self, index: usize, slot: usize) -> Result<(), Refusal> {
        let item = self.view().quick_item(index)?;
        if slot >= SLOTS {
            return Err(Refusal::NotHere);
        }
        let assigned = &mut self.progress.quick_slots;
        let was_there = assigned.get(&slot) == Some(&item);
        assigned.retain(|_, other| *other != item);
        if !was_there {
            assigned.insert(slot, item);
        }
        self.emit(UnderworksEvent::Picked);
        Ok(())
    }

    pub(crate) fn check_quick_slots(&self, misfits: &mut Misfits) -> Result<(), ReadError> {
        const FIELD: &str = "underworks.quick_slots";
        for (&slot, item) in &self.progress.quick_slots {
            within(FIELD, slot, 0..=SLOTS - 1)?;
            if let QuickItem::Supply(id) = item {
                misfits.known(FIELD, id, self.view().data().hero.supplies.get(id));
            }
        }
        Ok(())
    }
}
