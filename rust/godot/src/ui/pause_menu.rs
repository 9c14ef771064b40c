//! The pause menu, with the journal and the save code behind it.

use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::UnderworksCommand;
use godot::classes::object::ConnectFlags;
use godot::classes::{Control, IControl, Label};
use godot::prelude::*;

use super::code_page::{self, CodePage, Pasted};
use super::journal::Journal;
use super::{CommandButton, on_press, summary};
use crate::game_manager::{manager, with_game};
use crate::words::{say, text};
use crate::{browser, settings};

const MAIN: &str = "%Main";
const JOURNAL: &str = "%Journal";
const CODES: &str = "%CodePage";
const CONFIRM: &str = "%Confirm";
/// The buttons that show only in the Underworks.
const ORDERS: [(&str, UnderworksCommand); 3] = [
    ("%Inventory", UnderworksCommand::OpenInventory),
    ("%ToEntry", UnderworksCommand::ReturnToEntry),
    ("%ClimbOut", UnderworksCommand::ClimbOut),
];

/// While it is visible the game is paused.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct PauseMenu {
    #[init(node = "%Status")]
    status: OnReady<Gd<Label>>,
    page: &'static str,
    /// Whether going back from this page goes straight back to the game.
    opened_directly: bool,
    /// The game in a pasted code, until the player says whether to load it.
    pasted: Option<Game>,
    /// Why the browser did not keep the game when this menu opened.
    refusal: Option<Phrase>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for PauseMenu {
    fn ready(&mut self) {
        settings::watch(self, Self::write_labels);
        // Deferred, because this menu may be the one that is replacing the game.
        (manager().signals().game_replaced().builder())
            .flags(ConnectFlags::DEFERRED)
            .connect_other_mut(&*self, |this| {
                if this.base().is_visible() {
                    this.close();
                }
            });
        on_press(self, "%Resume", Self::close);
        on_press(self, "%OpenJournal", Self::show_journal);
        on_press(self, "%Codes", |this| this.show_codes(""));
        on_press(self, "%CodePage/%Paste", |this| {
            code_page::paste(this, Self::offer_pasted)
        });
        on_press(self, "%CodePage/%Back", Self::back);
        on_press(self, "%LeaveCave", Self::close);
        on_press(self, "%Leave", |_| manager().bind_mut().leave_to_title());
        on_press(self, "%Quit", |_| manager().bind_mut().quit());
        self.base()
            .get_node_as::<Control>("%Quit")
            .set_visible(!browser::IS_HERE);
        on_press(self, "%Load", Self::load_pasted);
        on_press(self, "%Cancel", Self::back);
        on_press(self, "%Journal/%Back", Self::back);
        self.base()
            .get_node_as::<CommandButton>("%LeaveCave")
            .bind_mut()
            .command = Command::LeaveCave;
        for (path, order) in ORDERS {
            self.base()
                .get_node_as::<CommandButton>(path)
                .bind_mut()
                .command = order.into();
            on_press(self, path, Self::close);
        }
    }
}

impl PauseMenu {
    pub fn open(&mut self) {
        self.refusal = manager()
            .bind_mut()
            .save_for_pause()
            .map(|error| error.phrase());
        self.base().get_tree().set_pause(true);
        self.base_mut().show();
        self.opened_directly = false;
        let in_cave = with_game(|game| game.caves().current().is_some());
        self.base()
            .get_node_as::<Control>("%LeaveCave")
            .set_visible(in_cave == Some(true));
        let is_below = with_game(|game| game.underworks().area().is_some()) == Some(true);
        for (path, _) in ORDERS {
            self.base()
                .get_node_as::<Control>(path)
                .set_visible(is_below);
        }
        self.write_labels();
        self.turn_to(MAIN);
    }

    pub fn open_journal(&mut self) {
        self.open();
        self.show_journal();
        self.opened_directly = true;
    }

    /// Whether the journal was opened straight from the game.
    pub fn is_only_a_glance(&self) -> bool {
        self.opened_directly
    }

    /// Opens on the codes, if the browser still refuses to keep the game.
    pub fn offer_code(&mut self) {
        self.open();
        if let Some(refusal) = self.refusal.clone() {
            self.show_codes(&say(&refusal));
            self.opened_directly = true;
        }
    }

    pub fn back(&mut self) {
        self.pasted = None;
        if self.page == MAIN || self.opened_directly {
            self.close()
        } else {
            self.turn_to(MAIN)
        }
    }

    fn write_labels(&mut self) {
        let saving = Phrase::new(if manager().bind().is_saved() {
            "menu.autosaves"
        } else {
            "menu.saving_off"
        });
        self.status
            .set_text(&say(self.refusal.as_ref().unwrap_or(&saving)));
        let is_below = with_game(|game| game.underworks().area().is_some()) == Some(true);
        self.base()
            .get_node_as::<Label>("%Controls")
            .set_text(&text(if is_below {
                "maze_menu.controls"
            } else {
                "menu.controls"
            }));
    }

    fn close(&mut self) {
        self.base().get_tree().set_pause(false);
        self.base_mut().hide();
        manager().bind_mut().choose(Command::AwaitRelease);
    }

    fn turn_to(&mut self, page: &'static str) {
        self.page = page;
        for path in [MAIN, JOURNAL, CODES, CONFIRM] {
            self.base()
                .get_node_as::<Control>(path)
                .set_visible(path == page);
        }
    }

    fn show_journal(&mut self) {
        with_game(|game| {
            self.base()
                .get_node_as::<Journal>(JOURNAL)
                .bind_mut()
                .fill(game)
        });
        self.turn_to(JOURNAL);
    }

    fn show_codes(&mut self, outcome: &str) {
        self.base()
            .get_node_as::<CodePage>(CODES)
            .bind_mut()
            .report(outcome);
        self.turn_to(CODES);
    }

    fn offer_pasted(&mut self, pasted: Pasted) {
        match pasted {
            Ok((game, holds)) => {
                let now = with_game(summary).unwrap_or_else(|| summary(&game));
                let question = Phrase::new("menu.replace_with_code")
                    .with_phrase("holds", holds)
                    .with_phrase("now", now);
                self.base()
                    .get_node_as::<Label>("%Question")
                    .set_text(&say(&question));
                self.pasted = Some(game);
                self.turn_to(CONFIRM);
            }
            Err(why_not) => self.show_codes(&say(&why_not)),
        }
    }

    fn load_pasted(&mut self) {
        self.pasted
            .take()
            .into_iter()
            .for_each(|game| manager().bind_mut().replace_game(game));
    }
}
