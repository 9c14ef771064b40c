//! The inventory: belongings and quick slots, the character sheet and the quests, a page each.

mod belongings;
mod entry;
mod sheet;

use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::place::Panel;
use bailiwick_core::underworks::{QuickItem, UnderworksCommand, WORN_AT_ONCE};
use godot::classes::{Button, Control, IControl, InputEvent, Label, TextureRect};
use godot::prelude::*;

pub(super) use belongings::of_quick_item;
pub(super) use entry::Entry;

use super::{assign, icon, pressed_slot, show_icons, slot_key};
use crate::game_manager::{manager, with_game};
use crate::ui::{CommandButton, clear, on_press};
use crate::words::{say, text};
use crate::{controls, settings, spares};

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Items,
    Character,
    Quests,
}

const TABS: [(Page, &str); 3] = [
    (Page::Items, "%ItemsTab"),
    (Page::Character, "%CharacterTab"),
    (Page::Quests, "%QuestsTab"),
];
/// Every container that is filled afresh.
const LISTS: [&str; 5] = ["%Cells", "%Fittings", "%Finds", "%Rows", "%Slots"];

/// The root of `inventory.tscn`.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct MazeInventory {
    #[init(load = "res://underworks/inventory_cell.tscn")]
    cell_scene: OnReady<Gd<PackedScene>>,
    #[init(load = "res://underworks/cell_equipped.tscn")]
    equipped_scene: OnReady<Gd<PackedScene>>,
    #[init(load = "res://underworks/cell_key.tscn")]
    key_scene: OnReady<Gd<PackedScene>>,
    #[init(load = "res://underworks/cell_count.tscn")]
    count_scene: OnReady<Gd<PackedScene>>,
    #[init(load = "res://underworks/menu_row.tscn")]
    row_scene: OnReady<Gd<PackedScene>>,
    page: Page,
    /// The quick slot for which the player is choosing an item.
    filling: Option<usize>,
    /// The cells and rows on show, each with the item that a number key would assign.
    buttons: Vec<(Gd<Control>, Option<usize>)>,
    /// Which of them takes the focus when they are next filled in.
    next_focus: Option<usize>,
    /// Or which quick slot does.
    slot_to_focus: Option<usize>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for MazeInventory {
    fn ready(&mut self) {
        assign(&self.base(), "%ToEntry", UnderworksCommand::ReturnToEntry);
        assign(&self.base(), "%ClimbOut", UnderworksCommand::ClimbOut);
        for (page, path) in TABS {
            on_press(self, path, move |this| this.turn_to(page));
        }
        settings::watch(self, Self::refresh);
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if !self.base().is_visible() {
            return;
        }
        let pressed = |action| controls::pressed(&event, action);
        let item = self.focused().and_then(|index| self.buttons[index].1);
        let turned = |by: usize| TABS[(self.page as usize + by) % TABS.len()].0;
        if let Some((slot, item)) = pressed_slot(&event).zip(item) {
            let command = UnderworksCommand::AssignSlot { item, slot };
            manager().bind_mut().choose(command.into());
        } else if pressed("ui_cancel") && self.filling.is_some() {
            self.finish_filling();
            self.refresh();
        } else if pressed("strafe_left") {
            self.turn_to(turned(TABS.len() - 1));
        } else if pressed("strafe_right") {
            self.turn_to(turned(1));
        } else {
            return;
        }
        self.base().clone().accept_event();
    }
}

impl MazeInventory {
    /// Has the inventory open on the timed tool that is not in use, ready to swap to it.
    pub fn offer_swap(&mut self, game: &Game) {
        let equipped = game.state().underworks.equipped;
        let items = game.underworks().quick_items();
        let place_of = |is_equipped: bool| {
            items.iter().position(|item| {
                matches!(*item, QuickItem::Tool(tool)
                    if tool.is_timed() && (equipped == Some(tool)) == is_equipped)
            })
        };
        self.next_focus = place_of(false).or(place_of(true));
    }

    /// Shows what has changed if the inventory is open, and hides it if not.
    pub fn show(&mut self, game: &Game) {
        self.finish_filling();
        self.fill(game);
    }

    fn refresh(&mut self) {
        with_game(|game| self.fill(game));
    }

    fn turn_to(&mut self, page: Page) {
        (self.page, self.filling, self.next_focus) = (page, None, Some(0));
        self.refresh();
    }

    fn begin_filling(&mut self, slot: usize) {
        let item = with_game(|game| {
            let (bar, items) = (
                game.underworks().quick_bar(),
                game.underworks().quick_items(),
            );
            items.iter().position(|it| bar[slot].as_ref() == Some(it))
        });
        (self.filling, self.next_focus) = (Some(slot), item.flatten().or(Some(0)));
        self.refresh();
    }

    fn finish_filling(&mut self) {
        self.slot_to_focus = self.filling.take();
    }

    fn control(&self, path: &str) -> Gd<Control> {
        self.base().get_node_as(path)
    }

    fn write(&self, path: &str, words: &str) {
        self.base().get_node_as::<Label>(path).set_text(words);
    }

    fn focused(&self) -> Option<usize> {
        self.buttons.iter().position(|(it, _)| it.has_focus())
    }

    fn fill(&mut self, game: &Game) {
        let is_open = game.underworks().panel() == Some(Panel::Inventory);
        let is_opening = is_open && !self.base().is_visible();
        let focus = (self.next_focus.take().or(self.focused())).or(is_opening.then_some(0));
        self.buttons.clear();
        LISTS.iter().for_each(|list| clear(&mut self.control(list)));
        self.base().clone().set_visible(is_open);
        if !is_open {
            return self.page = Page::default();
        }
        for (page, path) in TABS {
            let mut tab = self.base().get_node_as::<Button>(path);
            tab.set_pressed_no_signal(page == self.page);
        }
        self.control("%Shelves")
            .set_visible(self.page == Page::Items);
        self.control("%Vitals")
            .set_visible(self.page != Page::Quests);
        self.control("%Who")
            .set_visible(self.page == Page::Character);
        let character = game.state().character;
        self.write("%Bailiff", &say(&character.name()));
        (self.base().get_node_as::<TextureRect>("%Portrait"))
            .set_texture(icon(&format!("portrait/{}", character.id())).as_ref());
        self.control("%Quick").hide();
        self.write("%Turning", &text("inventory.turning"));
        describe(&self.base(), &Entry::default());
        let emptiness = match self.page {
            Page::Items => self.fill_shelves(game),
            Page::Character => self.fill_rows(sheet::character(game)),
            Page::Quests => self.fill_rows(sheet::quests(game)),
        };
        self.write("%Empty", &text(emptiness));
        self.control("%Empty").set_visible(self.buttons.is_empty());
        let slot = self.slot_to_focus.take();
        let slots = self.control("%Slots").get_children();
        if let Some(slot) = slot.and_then(|it| slots.get(it)) {
            slot.cast::<Control>().grab_focus();
        } else if let Some(index) = focus {
            let button = self.buttons.get(index).or(self.buttons.last());
            let tab = self.control(TABS[self.page as usize].1);
            button.map_or(tab, |it| it.0.clone()).grab_focus();
        }
    }

    /// Returns the key of what to say if there is nothing.
    fn fill_rows(&mut self, entries: Vec<Entry>) -> &'static str {
        for entry in entries {
            let row = spares::take::<CommandButton>(&self.row_scene);
            row.get_node_as::<Label>("%Name").set_text(&entry.name);
            row.get_node_as::<Label>("%Figure").set_text(&entry.figure);
            let mut after = row.get_node_as::<Control>("%After");
            after.set_custom_minimum_size(Vector2::ZERO);
            clear(&mut after);
            clear(&mut row.get_node_as::<Node>("%People"));
            let pictures = Vec::from_iter(Some(&*entry.picture).filter(|it| !it.is_empty()));
            show_icons(&mut row.get_node_as::<Node>("%Before"), &pictures);
            row.get_node_as::<Control>("Line")
                .set_modulate(Color::WHITE);
            self.add("%Rows", row, entry);
        }
        "inventory.no_quests"
    }

    /// Returns the key of what to say if there is nothing.
    fn fill_shelves(&mut self, game: &Game) -> &'static str {
        let (kit, fittings) = (belongings::kit(game), belongings::fittings(game));
        let has_kit = !kit.is_empty();
        let now = game.underworks();
        let title = match (self.filling, now.hero().pack().waiting(&now.data().hero)) {
            (Some(slot), _) => Phrase::new("inventory.filling").with("slot", slot + 1),
            (None, 0) => Phrase::new("inventory.kit"),
            (None, count) => Phrase::new("scene.pack_overfull").with("count", count),
        };
        self.write("%KitTitle", &say(&title));
        let worn = fittings.iter().filter(|it| it.is_on).count();
        let title = Phrase::new("inventory.fittings").with("worn", worn);
        self.write("%FittingsTitle", &say(&title.with("most", WORN_AT_ONCE)));
        let shelves = [kit, fittings, belongings::finds(game)];
        for (list, entries) in LISTS.into_iter().zip(shelves) {
            let is_wanted = self.filling.is_none() || list == "%Cells";
            let mut shelf = self.control(&format!("{list}/.."));
            shelf.set_visible(is_wanted && !entries.is_empty());
            for entry in entries.into_iter().filter(|_| is_wanted) {
                let entry = self.with_slot_advice(game, entry);
                self.add(list, self.cell(&entry, ""), entry);
            }
        }
        if has_kit {
            self.fill_slots(game);
        }
        "inventory.empty"
    }

    fn with_slot_advice(&self, game: &Game, mut entry: Entry) -> Entry {
        let Some(item) = entry.quick_item else {
            return entry;
        };
        let Some(slot) = self.filling else {
            entry.advice = format!("{}\n{}", entry.advice, text("inventory.assigning"));
            return entry;
        };
        let assigned = game.state().underworks.quick_slots.get(&slot);
        let key = match assigned == game.underworks().quick_items().get(item) {
            true => "inventory.unassign",
            false => "inventory.assign",
        };
        let command = UnderworksCommand::AssignSlot { item, slot };
        entry.doing(command, Phrase::new(key).with("slot", slot + 1))
    }

    fn fill_slots(&mut self, game: &Game) {
        self.control("%Quick").show();
        for (slot, item) in game.underworks().quick_bar().iter().enumerate() {
            let empty = || Entry::new("", &Phrase::new("inventory.free_slot"));
            let entry = item
                .as_ref()
                .map_or_else(empty, |it| of_quick_item(game, it));
            let is_assigned = game.state().underworks.quick_slots.contains_key(&slot);
            let words = Phrase::new("inventory.fill_slot").with("slot", slot + 1);
            let entry = Entry {
                is_on: is_assigned,
                advice: say(&crate::underworks::prompt(words)),
                ..entry
            };
            let cell = self.cell(&entry, &slot_key(slot));
            self.add("%Slots", cell.clone(), entry);
            // It gives the game no command of its own.
            let mut button = cell.clone().upcast::<Button>();
            button.set_disabled(false);
            cell.clone().bind_mut().command = Command::AwaitRelease;
            button.signals().pressed().connect_other(self, move |this| {
                this.run_deferred(move |this| this.begin_filling(slot));
            });
        }
    }

    fn cell(&self, entry: &Entry, key: &str) -> Gd<CommandButton> {
        let mut cell = spares::take::<CommandButton>(&self.cell_scene);
        // It may last have been a quick slot.
        for link in cell.get_signal_connection_list("pressed").iter_shared() {
            cell.disconnect("pressed", &link.at("callable").to());
        }
        cell.set_button_icon(icon(&entry.picture).as_ref());
        clear(&mut cell.clone().upcast::<Node>());
        if entry.is_on {
            cell.add_child(&spares::take::<Control>(&self.equipped_scene));
        }
        for (scene, words) in [(&self.key_scene, key), (&self.count_scene, &entry.figure)] {
            if !words.is_empty() {
                let mut label = spares::take::<Label>(scene);
                label.set_text(words);
                cell.add_child(&label);
            }
        }
        cell
    }

    fn add(&mut self, list: &str, mut button: Gd<CommandButton>, entry: Entry) {
        button.set_disabled(entry.command.is_none());
        button.set_accessibility_name(&entry.name);
        button.bind_mut().command = entry.command.map_or(Command::Close, Command::from);
        let (button, scene) = (button.upcast::<Control>(), self.base().clone());
        self.control(list).add_child(&button);
        self.buttons.push((button.clone(), entry.quick_item));
        (button.signals().focus_entered()).connect(move || describe(&scene, &entry));
    }
}

fn describe(scene: &Control, entry: &Entry) {
    let mut picture = scene.get_node_as::<TextureRect>("%Picture");
    picture.set_texture(icon(&entry.picture).as_ref());
    picture.set_visible(!entry.picture.is_empty());
    for (path, words) in [
        ("%Name", &entry.name),
        ("%Detail", &entry.detail),
        ("%Action", &entry.advice),
    ] {
        let mut label = scene.get_node_as::<Label>(path);
        label.set_text(words.trim());
        label.set_visible(!words.is_empty());
    }
}
