//! The inventory: a shelf of slots in the lower right panel, and the chosen one large in the view.

use bailiwick_core::content::underworks::area::{Find, MazeTool};
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Panel;
use bailiwick_core::underworks::UnderworksCommand;
use bailiwick_core::units::TICKS_PER_SECOND;
use godot::classes::{Control, IControl, Label, TextureRect};
use godot::prelude::*;

use super::{assign, icon};
use crate::spares;
use crate::ui::{CommandButton, clear};
use crate::words::say;

/// One thing carried.
struct Slot {
    find: Find,
    /// Shown in the corner, for things that stack.
    count: Option<u32>,
    detail: Phrase,
    /// What choosing it does, and the words for that.
    action: Option<(UnderworksCommand, Phrase)>,
}

impl Slot {
    fn new(find: Find) -> Self {
        Self {
            find,
            count: None,
            detail: Phrase::new(format!("{}.text", find.name().key)),
            action: None,
        }
    }

    fn stack(find: Find, count: u32) -> Self {
        Self {
            count: Some(count),
            ..Self::new(find)
        }
    }
}

/// The root of `inventory.tscn`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct MazeInventory {
    #[init(load = "res://underworks/inventory_cell.tscn")]
    cell_scene: OnReady<Gd<PackedScene>>,
    #[init(node = "%Cells")]
    cells: OnReady<Gd<Control>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for MazeInventory {
    fn ready(&mut self) {
        assign(&self.base(), "%ToEntry", UnderworksCommand::ReturnToEntry);
        assign(&self.base(), "%ClimbOut", UnderworksCommand::ClimbOut);
    }
}

impl MazeInventory {
    /// Fills the shelf if the inventory is open, and hides it if not.
    pub fn show(&mut self, game: &Game) {
        let focused = self
            .cells
            .get_children()
            .iter_shared()
            .position(|cell| cell.cast::<Control>().has_focus());
        clear(&mut self.cells);
        let is_open = game.underworks().panel() == Some(Panel::Inventory);
        self.base().clone().set_visible(is_open);
        if is_open {
            let mut cells: Vec<_> = slots(game)
                .into_iter()
                .map(|slot| self.add_cell(game, slot))
                .collect();
            let index = focused.unwrap_or(0).min(cells.len() - 1);
            cells[index].grab_focus();
        }
    }

    fn add_cell(&mut self, game: &Game, slot: Slot) -> Gd<CommandButton> {
        let mut cell = spares::take::<CommandButton>(&self.cell_scene);
        cell.set_button_icon(icon(slot.find.id()).as_ref());
        cell.get_node_as::<Label>("Count").set_text(
            &slot
                .count
                .map(|count| count.to_string())
                .unwrap_or_default(),
        );
        let is_equipped = game.state().underworks.equipped.map(Find::Tool) == Some(slot.find);
        cell.get_node_as::<Control>("Equipped")
            .set_visible(is_equipped);
        cell.set_disabled(slot.action.is_none());
        cell.bind_mut().command = (slot.action.as_ref()).map_or(Command::Close, |it| it.0.into());
        let scene = self.base().clone();
        cell.clone()
            .upcast::<Control>()
            .signals()
            .focus_entered()
            .connect(move || describe(&scene, &slot));
        self.cells.add_child(&cell);
        cell
    }
}

fn describe(scene: &Gd<Control>, slot: &Slot) {
    scene
        .get_node_as::<TextureRect>("%Picture")
        .set_texture(icon(slot.find.id()).as_ref());
    let action = slot
        .action
        .as_ref()
        .map(|(_, words)| say(&Phrase::new("maze.action").with_phrase("action", words.clone())));
    for (path, words) in [
        ("%Name", say(&slot.find.name())),
        ("%Detail", say(&slot.detail)),
        ("%Action", action.unwrap_or_default()),
    ] {
        scene.get_node_as::<Label>(path).set_text(&words);
    }
}

/// Tools first, then what is spent, then what is collected.
fn slots(game: &Game) -> Vec<Slot> {
    let (progress, rules) = (&game.state().underworks, game.underworks().rules());
    let tools = progress
        .tools
        .iter()
        .filter_map(|(&tool, &stock)| tool_slot(game, tool, stock));
    let purse = [
        Slot::stack(Find::MazeShard, progress.shards),
        Slot::stack(Find::AncientKey, progress.keys),
    ];
    let stone = progress
        .hub_unlocked
        .then(|| Slot::new(Find::WayfinderStone));
    let pieces = progress.pieces(rules).into_iter().map(|maze| Slot {
        detail: Phrase::new(format!("piece.{maze}")),
        ..Slot::new(Find::ArtifactPiece)
    });
    let pages = progress.pages(rules).into_iter().map(|maze| {
        let action = (
            UnderworksCommand::ReadPage(maze),
            Phrase::new("inventory.read_page").with("number", maze),
        );
        Slot {
            action: Some(action),
            ..Slot::new(Find::LorePage)
        }
    });
    tools
        .chain(purse)
        .chain(stone)
        .chain(pieces)
        .chain(pages)
        .collect()
}

fn tool_slot(game: &Game, tool: MazeTool, stock: u32) -> Option<Slot> {
    let find = Find::Tool(tool);
    let using = |key: &str| {
        Some((
            UnderworksCommand::UseTool(tool),
            Phrase::new(key).with("seconds", stock.div_ceil(TICKS_PER_SECOND)),
        ))
    };
    Some(match tool {
        _ if game.state().underworks.equipped == Some(tool) => Slot {
            action: using("inventory.put_away"),
            ..Slot::new(find)
        },
        _ if tool.is_timed() => Slot {
            action: using("inventory.equip").filter(|_| stock > 0),
            ..Slot::new(find)
        },
        _ if stock == 0 => return None,
        MazeTool::MapFragment => Slot {
            action: using("inventory.read"),
            ..Slot::stack(find, stock)
        },
        MazeTool::SkeletonKey => Slot::stack(find, stock),
        _ => Slot::new(find),
    })
}
