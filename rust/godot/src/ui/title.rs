//! The title screen: continue, start a game, paste one, or pick a slot.

use bailiwick_core::content::SURFACE_SCENE;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::save::{SaveError, SlotId, SlotStatus};
use godot::classes::{Button, Control, InputEvent, Label, LineEdit};
use godot::prelude::*;

use super::character_choice::CharacterChoice;
use super::news::NewsQueue;
use super::{code_page, on_press, slots};
use crate::game_manager::manager;
use crate::launch::{Flags, fresh_seed};
use crate::words::say;
use crate::{browser, data, screen, settings};

const MAIN: &str = "%Main";
const SLOTS: &str = "%Slots";
const CONFIRM: &str = "%Confirm";
const NEW_GAME: &str = "%NewGame";
const CREDITS: &str = "%Credits";

/// The main scene.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct Title {
    #[init(node = "%Message")]
    message: OnReady<Gd<Label>>,
    #[init(node = "%Seed")]
    seed: OnReady<Gd<LineEdit>>,
    #[init(node = "/root/Interface/News")]
    news: OnReady<Gd<NewsQueue>>,
    /// The slot that a new or pasted game would go into.
    chosen: Option<SlotId>,
    /// The game in a pasted code and the words for it, until it has a slot.
    pasted: Option<(Game, Phrase)>,
    /// The slot that Continue opens.
    last: Option<SlotId>,
    backdrop: Option<Gd<Node>>,
    base: Base<Node>,
}

#[godot_api]
impl INode for Title {
    fn ready(&mut self) {
        on_press(self, "%Paste", |this| code_page::paste(this, Self::offer));
        on_press(self, "%Keep", Self::show_slots);
        on_press(self, "%LoadCode", Self::start_pasted);
        on_press(self, "%Continue", |this| {
            this.last
                .into_iter()
                .for_each(|id| this.report(slots::resume(id)))
        });
        on_press(self, "%New", Self::new_game_anywhere);
        on_press(self, "%ShowSlots", Self::show_slots);
        on_press(self, "%Quit", |_| manager().bind_mut().quit());
        self.button("%Quit").set_visible(!browser::IS_HERE);
        on_press(self, "%ShowCredits", |this| this.turn_to(CREDITS));
        on_press(self, "%Credits/%Back", |this| this.turn_to(MAIN));
        on_press(self, "%SlotsBack", |this| this.turn_to(MAIN));
        on_press(self, "%NewBack", |this| this.turn_to(MAIN));
        on_press(self, "%Start", Self::start);
        self.seed
            .signals()
            .text_submitted()
            .connect_other(&*self, |this, _seed| this.start());
        for id in SlotId::ALL {
            on_press(self, &format!("%Load{}", id.number()), move |this| {
                this.open_slot(id)
            });
            on_press(self, &format!("%Replace{}", id.number()), move |this| {
                this.prepare_new_game(id)
            });
        }
        self.open();
    }

    fn process(&mut self, _delta: f64) {
        // A game that is on its way in shows its own notices.
        if manager().bind().is_playing() {
            return;
        }
        // Such as that the game just left could not be saved.
        let next = (self.news.bind_mut()).take(|topic| topic.is_none().then_some(()));
        if let Some((notice, ())) = next {
            self.show_message((&notice.title).into());
        }
    }

    fn enter_tree(&mut self) {
        if self.base().is_node_ready() {
            self.run_deferred(Self::open);
        }
    }

    fn exit_tree(&mut self) {
        self.backdrop
            .take()
            .iter_mut()
            .for_each(|it| it.queue_free());
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if event.is_action_pressed("ui_cancel") {
            self.turn_to(MAIN);
        }
    }
}

#[godot_api]
impl Title {
    /// Does what Paste does, with this text in place of the clipboard's.
    #[func]
    fn paste_text(&mut self, text: GString) {
        self.offer(code_page::read(&text.to_string()));
    }
}

impl Title {
    /// Starts each visit, since the same scene serves them all.
    fn open(&mut self) {
        // A flag has already started a game, and its scene is on the way.
        if manager().bind().is_playing() {
            return self.turn_to("");
        }
        if let Some(mut window) = self.base().get_window() {
            screen::fit(&mut window, screen::SIDE_VIEW);
        }
        let has_data = data::content().is_some();
        if has_data {
            let backdrop = load::<PackedScene>(SURFACE_SCENE).instantiate_as::<Node>();
            self.base_mut().add_child(&backdrop);
            self.backdrop = Some(backdrop);
        }
        self.last = manager().bind().store().last_played();
        let last = self.last;
        self.button("%Continue")
            .set_visible(has_data && last.is_some());
        self.button("%ShowSlots")
            .set_visible(has_data && last.is_some());
        self.button("%New").set_visible(has_data);
        self.button("%Paste").set_visible(has_data);
        self.turn_to(MAIN);
        if browser::refuses_storage() {
            self.say(&Phrase::new("web.no_storage"));
        }
        if let Some(trouble) = settings::keeper().and_then(|mut it| it.bind_mut().trouble.take()) {
            self.say(&trouble);
        }
        if let Some(trouble) = manager().bind_mut().trouble.take() {
            self.say(&Phrase::new("menu.trouble").with("cause", trouble));
        }
    }

    fn button(&self, path: &str) -> Gd<Button> {
        self.base().get_node_as(path)
    }

    fn turn_to(&mut self, page: &str) {
        self.message.hide();
        self.pasted.take_if(|_| page == MAIN);
        for path in [MAIN, SLOTS, CONFIRM, NEW_GAME, CREDITS] {
            self.base()
                .get_node_as::<Control>(path)
                .set_visible(path == page);
        }
    }

    fn say(&mut self, phrase: &Phrase) {
        self.show_message((&say(phrase)).into());
    }

    fn show_message(&mut self, words: GString) {
        self.message.set_text(&words);
        self.message.show();
    }

    fn report(&mut self, outcome: Result<(), SaveError>) {
        match outcome {
            Ok(()) => self.turn_to(""),
            Err(error) => self.say(&error.phrase()),
        }
    }

    fn show_slots(&mut self) {
        for id in SlotId::ALL {
            let status = slots::look(id);
            let line = Phrase::new("menu.slot")
                .with("number", id.number())
                .with_phrase("contents", slots::describe(&status));
            self.button(&format!("%Load{}", id.number()))
                .set_text(&say(&line));
            let replaceable =
                matches!(status, SlotStatus::Ready { .. } | SlotStatus::Unreadable(_));
            self.button(&format!("%Replace{}", id.number()))
                .set_visible(replaceable && self.pasted.is_none());
        }
        self.turn_to(SLOTS);
        if let Some((_, holds)) = self.pasted.clone() {
            self.say(&Phrase::new("menu.choose_slot_for_code").with_phrase("holds", holds));
        }
    }

    fn offer(&mut self, pasted: code_page::Pasted) {
        match pasted {
            Ok(pasted) => {
                self.pasted = Some(pasted);
                self.show_slots();
            }
            Err(why_not) => self.say(&why_not),
        }
    }

    fn place_pasted(&mut self, id: SlotId, status: &SlotStatus) {
        self.chosen = Some(id);
        if matches!(status, SlotStatus::Ready { .. } | SlotStatus::Unreadable(_)) {
            self.turn_to(CONFIRM);
            self.warn_of_replacing(id, status);
        } else {
            self.start_pasted();
        }
    }

    fn start_pasted(&mut self) {
        if let Some((id, (game, _))) = self.chosen.zip(self.pasted.clone()) {
            self.report(slots::start(id, game));
        }
    }

    fn warn_of_replacing(&mut self, id: SlotId, status: &SlotStatus) {
        self.say(
            &Phrase::new("menu.replace_slot")
                .with("number", id.number())
                .with_phrase("contents", slots::describe(status)),
        );
    }

    fn open_slot(&mut self, id: SlotId) {
        match slots::look(id) {
            status if self.pasted.is_some() => self.place_pasted(id, &status),
            SlotStatus::Empty => self.prepare_new_game(id),
            _ => self.report(slots::resume(id)),
        }
    }

    fn new_game_anywhere(&mut self) {
        match SlotId::ALL
            .into_iter()
            .find(|&id| matches!(slots::look(id), SlotStatus::Empty))
        {
            Some(id) => self.prepare_new_game(id),
            None => {
                self.show_slots();
                self.say(&Phrase::new("menu.slots_full"));
            }
        }
    }

    fn prepare_new_game(&mut self, id: SlotId) {
        self.chosen = Some(id);
        self.seed
            .set_text(&Flags::current().seed.unwrap_or_default());
        self.turn_to(NEW_GAME);
        let status = slots::look(id);
        let replaces = !matches!(status, SlotStatus::Empty);
        self.button("%Start").set_text(if replaces {
            "menu.replace_and_start"
        } else {
            "menu.start"
        });
        self.button(if replaces { "%NewBack" } else { "%Start" })
            .grab_focus();
        if replaces {
            self.warn_of_replacing(id, &status);
        }
    }

    fn start(&mut self) {
        let typed = self.seed.get_text().to_string();
        let seed = if typed.trim().is_empty() {
            fresh_seed()
        } else {
            typed
        };
        let character = self
            .base()
            .get_node_as::<CharacterChoice>("%CharacterChoice")
            .bind()
            .chosen();
        if let Some((id, content)) = self.chosen.zip(data::content()) {
            self.report(slots::start(
                id,
                Game::new(content, &seed).played_as(character),
            ));
        }
    }
}
