//! Picking things up, and the five tools.

use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::rules::{ShardWare, ToolRules};
use crate::event::{Refusal, UnderworksEvent};
use crate::geometry::grid::{Pose, Tile};
use crate::phrase::Phrase;
use crate::place::Panel;
use crate::underworks::state::MOST_HELD;
use crate::underworks::{Context, Tone, View};
use crate::units::TICKS_PER_SECOND;

/// Stops at the most that a save may hold, so that the game can always be saved.
pub(crate) fn add_held(held: u32, more: u32) -> u32 {
    held.saturating_add(more).min(MOST_HELD)
}

impl View<'_> {
    /// The ticks that a timed tool lasts.
    pub fn full_charge(self, tool: MazeTool) -> u32 {
        self.rules().tool(tool).seconds * TICKS_PER_SECOND * (100 + self.perk(ShardWare::LongWick))
            / 100
    }

    fn equipped_effect(self, effect: fn(&ToolRules) -> u32) -> u32 {
        self.progress
            .equipped
            .map_or(0, |tool| effect(self.rules().tool(tool)))
    }

    /// The tiles that the torch and perks add to sight and to light.
    pub fn sight_bonus(self) -> u32 {
        self.equipped_effect(|tool| tool.sight_bonus) + self.perk(ShardWare::OwlEyes)
    }

    /// How long a step takes, to the nearest tick.
    pub(crate) fn step_ticks(self) -> u32 {
        let speed = 100 + self.equipped_effect(|tool| tool.speed_bonus_percent);
        (self.rules().walking.step_ticks * 100 + speed / 2) / speed
    }

    /// The sluice, once it has been seen or if the player has the dowsing rod.
    pub fn known_sluice(self) -> Option<Pose> {
        let is_known =
            |sluice: &Pose| self.is_explored(sluice.tile) || self.perk(ShardWare::DowsingRod) > 0;
        self.area()?.sluice.filter(is_known)
    }

    /// How many tiles to the right and ahead the exit lies, if the player has the compass.
    pub fn compass_bearing(self) -> Option<(i32, i32)> {
        let exit = self
            .area()?
            .exit
            .filter(|_| self.progress.stock(MazeTool::Compass) > 0)?
            .tile;
        Some(self.pose().bearing_of(exit))
    }
}

impl Context<'_> {
    /// Takes whatever still lies on `tile`.
    pub(crate) fn pick_up_at(&mut self, tile: Tile) {
        let pickups = self.view().area().map_or(&[][..], |area| &area.pickups);
        let Some(index) = pickups.iter().position(|pickup| pickup.tile == tile) else {
            return;
        };
        let find = pickups[index].find;
        if let Some(record) = self.record_mut().filter(|record| !record.has_taken(index)) {
            record.taken |= 1 << index;
            self.note(
                Tone::Success,
                Phrase::new("log.picked_up").with_phrase("item", find.name()),
            );
            self.emit(UnderworksEvent::PickedUp(find));
            self.receive(find);
        }
    }

    pub(crate) fn receive(&mut self, find: Find) {
        let progress = &mut self.progress;
        let maze = progress.maze;
        match find {
            Find::MazeShard => progress.shards = add_held(progress.shards, 1),
            Find::AncientKey => progress.keys = add_held(progress.keys, 1),
            Find::LorePage => self.show_panel(Some(Panel::Page(maze))),
            Find::ArtifactPiece => self.note(Tone::Discovery, Phrase::new(format!("piece.{maze}"))),
            Find::WayfinderStone => self.unlock_hub(),
            Find::Tool(tool) => self.receive_tool(tool),
        }
    }

    fn receive_tool(&mut self, tool: MazeTool) {
        let held = self.progress.stock(tool);
        let stock = if tool.is_timed() {
            self.view().full_charge(tool)
        } else {
            add_held(held, 1)
        };
        if self.progress.tools.insert(tool, stock).is_none() {
            self.emit(UnderworksEvent::ToolUnlocked(tool));
        }
        if tool.is_timed() {
            self.equip(Some(tool));
        }
    }

    /// Refills the timed tools, and relights a torch that had burnt out if the slot is free.
    pub(crate) fn recharge_tools(&mut self) {
        let progress = &mut self.progress;
        if progress.tools.get(&MazeTool::BasicTorch) == Some(&0) {
            progress.equipped.get_or_insert(MazeTool::BasicTorch);
        }
        for tool in MazeTool::ALL.into_iter().filter(|tool| tool.is_timed()) {
            let full = self.view().full_charge(tool);
            self.progress
                .tools
                .entry(tool)
                .and_modify(|charge| *charge = full);
        }
    }

    pub(crate) fn run_down_tool(&mut self) {
        // A cistern is lit, and is for thinking in.
        let is_in_cistern = self.view().area().is_some_and(|it| it.cistern.is_some());
        let progress = &mut self.progress;
        let Some(tool) = progress.equipped.filter(|_| !is_in_cistern) else {
            return;
        };
        progress.spend(tool);
        if progress.stock(tool) == 0 {
            progress.equipped = None;
            self.note(
                Tone::Danger,
                Phrase::new(format!("log.expired.{}", tool.id())),
            );
            self.emit(UnderworksEvent::ToolExpired(tool));
        }
    }

    fn equip(&mut self, tool: Option<MazeTool>) {
        self.progress.equipped = tool;
        self.look_around();
        if let Some(tool) = tool {
            self.emit(UnderworksEvent::ToolUsed(tool));
        }
    }

    /// Puts the next charged tool in the slot, or empties it after the last.
    pub(crate) fn swap_tool(&mut self) -> Result<(), Refusal> {
        let progress = &self.progress;
        let is_next = |tool: &MazeTool| {
            tool.is_timed() && progress.stock(*tool) > 0 && Some(*tool) > progress.equipped
        };
        let next = MazeTool::ALL.into_iter().find(is_next);
        next.or(progress.equipped).ok_or(Refusal::NoCharge)?;
        self.equip(next);
        Ok(())
    }

    pub(crate) fn use_tool(&mut self, tool: MazeTool) -> Result<(), Refusal> {
        let progress = &self.progress;
        match tool {
            _ if tool.is_timed() && progress.stock(tool) == 0 => return Err(Refusal::NoCharge),
            _ if tool.is_timed() => {
                self.equip(Some(tool).filter(|_| progress.equipped != Some(tool)))
            }
            MazeTool::MapFragment => self.read_map_fragment()?,
            _ => return Err(Refusal::NotHere),
        }
        Ok(())
    }

    /// Adds the nearest unmapped tiles to the map. A fragment is not wasted on a finished map.
    fn read_map_fragment(&mut self) -> Result<(), Refusal> {
        let area = self.view().area().ok_or(Refusal::NotHere)?;
        let share = self
            .view()
            .rules()
            .tool(MazeTool::MapFragment)
            .reveal_percent as usize;
        let mut tiles: Vec<Tile> = area.squares.tiles().collect();
        let count = (tiles.len() * share).div_ceil(100);
        tiles.retain(|&tile| !self.view().is_explored(tile));
        tiles.sort_by_key(|tile| tile.distance(self.view().pose().tile));
        tiles.truncate(count);
        if tiles.is_empty() || !self.progress.spend(MazeTool::MapFragment) {
            return Err(Refusal::NotHere);
        }
        self.add_to_map(tiles);
        self.note(Tone::Discovery, Phrase::new("log.map_fragment"));
        self.emit(UnderworksEvent::ToolUsed(MazeTool::MapFragment));
        Ok(())
    }
}
