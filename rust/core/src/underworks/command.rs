//! The choices that can be made in the Underworks.

use super::Context;
use crate::content::underworks::area::MazeTool;
use crate::content::underworks::rules::ShardWare;
use crate::event::Refusal;
use crate::geometry::grid::Tile;
use crate::place::Panel;

/// A choice made in a menu of the Underworks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnderworksCommand {
    /// Goes up to the cave above. Always allowed.
    ClimbOut,
    /// Goes back to where this area was entered.
    ReturnToEntry,
    /// Goes from the hub to a maze.
    Warp(u32),
    /// Buys from the shard shop.
    Buy(ShardWare),
    /// Puts a timed tool in the slot or takes it out, or reads a map fragment.
    UseTool(MazeTool),
    OpenInventory,
    /// Uses one of [`View::quick_items`](super::View::quick_items).
    UseItem(usize),
    /// Puts one of them in a quick slot, or frees the slot if it is there already.
    AssignSlot {
        item: usize,
        slot: usize,
    },
    /// Uses what is at this place of [`View::quick_bar`](super::View::quick_bar).
    UseSlot(usize),
    OpenMap,
    /// Takes the note on this tile off the map.
    EraseNote(Tile),
    /// Reads the lore page of this maze again.
    ReadPage(u32),
    /// Makes one of [`View::choices`](super::View::choices): a move, a reply, or else a quick slot.
    Pick(usize),
    /// Moves the cursor to one of them.
    Point(usize),
    /// Opens the quick slots, or closes any interaction but a fight.
    TogglePack,
    /// Puts on or takes off one of [`View::fittings`](super::View::fittings).
    Wear(usize),
    /// In a fight, steps to a cell or aims at it; aimed at already, lets fly.
    ClickCell(Tile),
    /// In a fight, drops the aim, or else takes this turn's steps back.
    TakeBack,
}

impl Context<'_> {
    /// Carries out a command, or changes nothing and says why not.
    pub(crate) fn apply(&mut self, command: UnderworksCommand) -> Result<(), Refusal> {
        use UnderworksCommand::*;
        self.view().area().ok_or(Refusal::NotHere)?;
        if matches!(command, ClimbOut | ReturnToEntry) {
            self.leave_interaction();
        }
        match command {
            Pick(index) => self.pick(index)?,
            Point(index) => self.point(index)?,
            TogglePack => self.toggle_pack()?,
            Wear(index) => self.wear(index)?,
            ClickCell(cell) => self.click_cell(cell)?,
            TakeBack => self.take_back()?,
            ClimbOut => self.climb_out(),
            ReturnToEntry => self.return_to_entry()?,
            Warp(number) => self.warp(number)?,
            Buy(ware) => self.buy_with_shards(ware)?,
            UseTool(tool) => self.use_tool(tool)?,
            UseItem(item) => self.use_item(item)?,
            AssignSlot { item, slot } => self.assign_slot(item, slot)?,
            UseSlot(slot) => self.use_slot(slot)?,
            EraseNote(tile) => self.erase_note(tile)?,
            OpenMap if self.screen.is_none() => self.show_panel(Some(Panel::Map)),
            OpenInventory if self.screen.is_none() => self.show_panel(Some(Panel::Inventory)),
            ReadPage(number) if self.progress.pages(self.view().rules()).contains(&number) => {
                self.show_panel(Some(Panel::Page(number)));
            }
            OpenInventory | OpenMap | ReadPage(_) => return Err(Refusal::NotHere),
        }
        Ok(())
    }
}
