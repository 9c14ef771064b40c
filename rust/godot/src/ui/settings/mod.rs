//! The settings menu.

mod binding_page;
mod language_row;
mod opener;
mod row;

use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::Settings;
use godot::builtin::Side;
use godot::classes::{Button, Control, IControl, InputEvent, Label};
use godot::prelude::*;

use super::on_press;
use crate::words::say;
use crate::{controls, settings};
use binding_page::BindingPage;
use language_row::LanguageRow;
use row::SettingRow;

/// A row of tabs over their pages, which are in the same order. It is put away when it is closed.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct SettingsMenu {
    #[init(node = "%Tabs")]
    tabs: OnReady<Gd<Control>>,
    #[init(node = "%Pages")]
    pages: OnReady<Gd<Control>>,
    #[init(node = "%Help")]
    help: OnReady<Gd<Label>>,
    #[init(node = "%Reset")]
    reset: OnReady<Gd<Button>>,
    /// Reset has been pressed once, and waits to be pressed again.
    armed: bool,
    /// A fault in saving, which stands in place of the help until the next press.
    trouble: Option<Phrase>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for SettingsMenu {
    fn ready(&mut self) {
        on_press(self, "%Back", Self::close);
        on_press(self, "%Reset", Self::reset_page);
        for (index, tab) in self.tabs.get_children().iter_shared().enumerate() {
            let tab = tab.cast::<Button>();
            // A pointer that only passes over a tab must not turn the page.
            tab.signals()
                .pressed()
                .connect_other(&*self, move |this| this.turn_to(index));
        }
        self.turn_to(0);
    }

    fn process(&mut self, _delta: f64) {
        let Some(focused) = self.focused() else {
            return;
        };
        self.armed &= self.reset.has_focus();
        self.reset.set_text(if self.armed {
            "settings.reset.sure"
        } else {
            "settings.reset"
        });
        if let Some(trouble) = settings::keeper().and_then(|mut it| it.bind_mut().trouble.take()) {
            self.trouble = Some(trouble);
        }
        let help = self.trouble.clone().or_else(|| self.help_for(focused));
        self.help
            .set_text(&help.as_ref().map(say).unwrap_or_default());
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        if event.is_pressed() {
            self.trouble = None;
        }
        let Some(tab) = self.focused().filter(|it| self.tabs.is_ancestor_of(it)) else {
            return;
        };
        for (action, way) in [("ui_left", -1), ("ui_right", 1)] {
            if controls::pressed(&event, action) {
                let index = (tab.get_index() + way).rem_euclid(self.tabs.get_child_count());
                self.turn_to(index as usize);
                self.base_mut().accept_event();
            }
        }
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if controls::pressed(&event, "ui_cancel") {
            self.close();
        }
        // Nothing reaches the menu underneath.
        self.base_mut().accept_event();
    }
}

impl SettingsMenu {
    /// Brings a menu that has been put away up to date.
    fn open(&mut self) {
        (self.armed, self.trouble) = Default::default();
        settings::announce();
        self.turn_to(0);
    }

    fn close(&mut self) {
        self.run_deferred_gd(|this| crate::spares::put_away(this.upcast()));
    }

    fn focused(&self) -> Option<Gd<Control>> {
        self.base().get_viewport()?.gui_get_focus_owner()
    }

    fn page(&self) -> Option<Gd<Control>> {
        let pages = self.pages.get_children();
        pages
            .iter_shared()
            .map(Gd::cast::<Control>)
            .find(|page| page.is_visible())
    }

    fn turn_to(&mut self, wanted: usize) {
        let (tabs, pages) = (self.tabs.get_children(), self.pages.get_children());
        for (index, (tab, page)) in tabs.iter_shared().zip(pages.iter_shared()).enumerate() {
            let (mut tab, mut page) = (tab.cast::<Button>(), page.cast::<Control>());
            tab.set_pressed_no_signal(index == wanted);
            page.set_visible(index == wanted);
            if index == wanted {
                tab.grab_focus();
                self.link(tab.upcast(), &page);
            }
        }
    }

    /// Makes up and down run in a ring: the tab, its page, the buttons below.
    fn link(&self, mut tab: Gd<Control>, page: &Gd<Control>) {
        let buttons = page
            .find_children_ex("*")
            .type_("Button")
            .owned(false)
            .done();
        let buttons = buttons.iter_shared().map(Gd::cast::<Control>);
        let buttons = Vec::from_iter(buttons.filter(|button| button.is_visible()));
        let Some(first) = buttons.first() else { return };
        let width = page
            .clone()
            .try_cast::<BindingPage>()
            .map_or(1, |_| binding_page::COLUMNS);
        let (mut back, mut reset) = (
            self.base().get_node_as::<Control>("%Back"),
            self.reset.clone().upcast::<Control>(),
        );
        lead(&mut tab, Side::BOTTOM, first);
        lead(&mut tab, Side::TOP, &back);
        for (index, mut button) in buttons.iter().cloned().enumerate() {
            let above = index
                .checked_sub(width)
                .map_or(&tab, |above| &buttons[above]);
            lead(&mut button, Side::TOP, above);
            lead(
                &mut button,
                Side::BOTTOM,
                buttons.get(index + width).unwrap_or(&back),
            );
        }
        for button in [&mut back, &mut reset] {
            lead(button, Side::TOP, &buttons[buttons.len() - width]);
            lead(button, Side::BOTTOM, &tab);
        }
    }

    fn help_for(&self, focused: Gd<Control>) -> Option<Phrase> {
        if self.reset.has_focus() {
            return Some(Phrase::new("settings.reset.help"));
        }
        if focused.clone().try_cast::<LanguageRow>().is_ok() {
            return Some(Phrase::new("settings.language.help"));
        }
        match focused.try_cast::<SettingRow>() {
            Ok(row) => Some(row.bind().help()),
            Err(_) => Some(self.page()?.try_cast::<BindingPage>().ok()?.bind().help()),
        }
    }

    fn reset_page(&mut self) {
        self.armed = !self.armed;
        let Some(page) = self.page().filter(|_| !self.armed) else {
            return;
        };
        let defaults = Settings::default();
        if page.clone().try_cast::<BindingPage>().is_ok() {
            settings::change(|settings| {
                (settings.keys, settings.pad) = (defaults.keys, defaults.pad)
            });
        } else {
            for row in page.get_children().iter_shared() {
                match row.try_cast::<SettingRow>() {
                    Ok(row) => row.bind().copy_from(&defaults),
                    Err(_) => settings::choose_language(None),
                }
            }
        }
    }
}

/// The path is relative, because the title and the pause menu take turns to hold this menu.
fn lead(from: &mut Gd<Control>, side: Side, to: &Gd<Control>) {
    let path = from.get_path_to(to);
    from.set_focus_neighbor(side, &path);
}
