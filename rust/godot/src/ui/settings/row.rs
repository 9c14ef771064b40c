//! One line of the settings menu.

use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::{Kind, Setting, Settings};
use godot::classes::{Button, HSlider, IButton, InputEvent, Label, TextureRect};
use godot::prelude::*;

use crate::words::{say, text};
use crate::{controls, screen, settings};

/// Shows one setting. Left and right change it, and so does a press unless it is a slider.
#[derive(GodotClass)]
#[class(init, base = Button)]
pub struct SettingRow {
    /// The setting's field in `settings.json`.
    #[export]
    setting_id: GString,
    #[init(val = OnReady::manual())]
    setting: OnReady<Setting>,
    #[init(node = "%Slider")]
    slider: OnReady<Gd<HSlider>>,
    #[init(node = "%Switch")]
    switch: OnReady<Gd<TextureRect>>,
    #[init(node = "%Value")]
    value: OnReady<Gd<Label>>,
    base: Base<Button>,
}

#[godot_api]
impl IButton for SettingRow {
    fn ready(&mut self) {
        let id = self.setting_id.to_string();
        let Some(setting) = Setting::named(&id) else {
            godot_error!("{}: no setting is called \"{id}\"", self.base().get_path());
            return self.base_mut().queue_free();
        };
        self.base()
            .get_node_as::<Label>("%Name")
            .set_text(&format!("settings.{id}"));
        self.base_mut().set_visible(settings::is_offered(&id));
        self.switch.set_visible(setting.kind == Kind::Switch);
        self.slider.set_visible(setting.kind == Kind::Percent);
        self.slider.set_max((*setting.range.end()).into());
        self.slider.set_min((*setting.range.start()).into());
        self.slider.set_step(setting.step().into());
        self.setting.init(setting);
        self.slider
            .signals()
            .value_changed()
            .connect_other(&*self, |this, value: f64| this.set(value as u32));
        self.slider
            .signals()
            .mouse_entered()
            .connect_other(&*self, |this| this.base_mut().grab_focus());
        settings::watch(self, Self::show);
        self.show();
    }

    fn pressed(&mut self) {
        if self.setting.kind != Kind::Percent {
            let next = self.get() + 1;
            self.set(if next > self.most() { 0 } else { next });
        }
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        let step = self.setting.step() as i32;
        for (action, change) in [("ui_left", -step), ("ui_right", step)] {
            if event.is_action_pressed_ex(action).allow_echo(true).done() {
                if event.is_echo() || controls::pressed(&event, action) {
                    self.set(self.get().saturating_add_signed(change));
                }
                self.base_mut().accept_event();
            }
        }
    }
}

impl SettingRow {
    /// What the setting does.
    pub fn help(&self) -> Phrase {
        Phrase::new(format!("settings.{}.help", self.setting.id))
    }

    /// Gives the setting the value that it has in `other`.
    pub fn copy_from(&self, other: &Settings) {
        self.set(self.setting.get(other));
    }

    fn get(&self) -> u32 {
        self.setting.get(&settings::current()).min(self.most())
    }

    fn set(&self, value: u32) {
        settings::change(|settings| self.setting.set(settings, value.min(self.most())));
    }

    /// No window is offered that is larger than the display.
    fn most(&self) -> u32 {
        let most = *self.setting.range.end();
        let window = self
            .base()
            .get_window()
            .filter(|_| self.setting.kind == Kind::Scale);
        window.map_or(most, |window| most.min(screen::largest_scale(&window)))
    }

    fn show(&mut self) {
        let value = self.get();
        let words = match self.setting.kind {
            Kind::Switch => {
                let state = if value > 0 { "on" } else { "off" };
                let face = self
                    .base()
                    .get_theme_icon_ex(state)
                    .theme_type("Switch")
                    .done();
                self.switch.set_texture(face.as_ref());
                text(&format!("settings.{state}"))
            }
            Kind::Percent => {
                self.slider.set_value_no_signal(value.into());
                say(&Phrase::new("settings.percent").with("value", value))
            }
            Kind::Scale => {
                let window = self.base().get_window();
                let size = window.map_or(screen::SIDE_VIEW, |it| screen::window_size(&it, value));
                say(&Phrase::new("settings.size")
                    .with("width", size.x)
                    .with("height", size.y))
            }
        };
        self.value.set_text(&words);
    }
}
