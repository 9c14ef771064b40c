//! The page on which keys and gamepad buttons are rebound.

use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::{
    Bindings, Device, Hardware, InputAction, Rebound, SLOTS, Slot, Stranded,
};
use godot::classes::{
    Button, Control, IVBoxContainer, InputEvent, InputEventMouseButton, Label, VBoxContainer,
};
use godot::global::MouseButton;
use godot::prelude::*;

use crate::controls::{self, Engine};
use crate::settings;
use crate::ui::on_press;
use crate::words::say;

/// The buttons in each row.
pub const COLUMNS: usize = Device::ALL.len() * SLOTS;
/// Any gamepad button may be wanted, so none can cancel. Waiting does.
const PATIENCE_SECONDS: f64 = 5.0;

#[derive(Clone)]
struct Cell {
    device: Device,
    slot: Slot,
    button: Gd<Button>,
}

/// What the dialog is open for.
enum Errand {
    Listening {
        seconds_left: f64,
    },
    /// The bindings to take if the player agrees, or none if they can only go back.
    Warning(Option<Bindings>),
}

/// A row for each action. While it asks for a button, a dialog takes the menu's place.
#[derive(GodotClass)]
#[class(init, base = VBoxContainer)]
pub struct BindingPage {
    #[init(node = "%Question")]
    question: OnReady<Gd<Label>>,
    cells: Vec<Cell>,
    errand: Option<(Cell, Errand)>,
    base: Base<VBoxContainer>,
}

#[godot_api]
impl IVBoxContainer for BindingPage {
    fn ready(&mut self) {
        let scene = load::<PackedScene>("res://ui/binding_row.tscn");
        for action in InputAction::in_menu_order() {
            let mut row = scene.instantiate_as::<Control>();
            row.set_name(action.id);
            row.get_node_as::<Label>("Name")
                .set_text(&action.name().key);
            for device in Device::ALL {
                for index in 0..SLOTS {
                    let button = row.get_node_as(&format!("{}{index}", device.id()));
                    self.add_cell(Cell {
                        device,
                        slot: Slot { action, index },
                        button,
                    });
                }
            }
            self.control("%Actions").add_child(&row);
        }
        on_press(self, "%Swap", Self::agree);
        on_press(self, "%Cancel", Self::finish);
        settings::watch(self, Self::show);
        self.show();
    }

    fn process(&mut self, delta: f64) {
        let Some((cell, Errand::Listening { seconds_left })) = &mut self.errand else {
            return;
        };
        *seconds_left -= delta;
        let question = Phrase::new(format!("settings.press.{}", cell.device.id()))
            .with_phrase("action", cell.slot.action.name())
            .with("seconds", seconds_left.ceil());
        self.question.set_text(&say(&question));
        if *seconds_left <= 0.0 {
            self.finish();
        }
    }

    fn input(&mut self, event: Gd<InputEvent>) {
        let cancels = controls::pressed(&event, "ui_cancel");
        match &self.errand {
            Some((cell, Errand::Listening { .. })) => self.listen(&cell.clone(), &event, cancels),
            Some(_) if cancels => self.finish(),
            _ => return,
        }
        self.base_mut().accept_event();
    }
}

impl BindingPage {
    /// How to work the page.
    pub fn help(&self) -> Phrase {
        let device = controls::device();
        Phrase::new(format!("settings.bindings.help.{}", device.id()))
            .with("accept", controls::label(Device::Pad, "a"))
            .with("clear", controls::label(Device::Pad, "x"))
    }

    fn control(&self, path: &str) -> Gd<Control> {
        self.base().get_node_as(path)
    }

    fn add_cell(&mut self, cell: Cell) {
        let (chosen, cleared) = (cell.clone(), cell.clone());
        cell.button
            .signals()
            .pressed()
            .connect_other(&*self, move |this| {
                this.ask(
                    &chosen,
                    Errand::Listening {
                        seconds_left: PATIENCE_SECONDS,
                    },
                );
            });
        cell.button.signals().gui_input().connect_other(
            &*self,
            move |this, event: Gd<InputEvent>| {
                let click = event.clone().try_cast::<InputEventMouseButton>();
                if event.is_action_pressed("clear_binding")
                    || click.is_ok_and(|click| {
                        click.is_pressed() && click.get_button_index() == MouseButton::RIGHT
                    })
                {
                    this.clear(&cleared);
                    this.base_mut().accept_event();
                }
            },
        );
        self.cells.push(cell);
    }

    fn show(&mut self) {
        for device in Device::ALL {
            let bindings = controls::bindings(device);
            for cell in self.cells.iter_mut().filter(|cell| cell.device == device) {
                let name = bindings.of(cell.slot.action).get(cell.slot.index);
                let label = name.map(|name| controls::label(device, name));
                cell.button.set_text(&label.unwrap_or_default());
            }
        }
    }

    fn listen(&mut self, cell: &Cell, event: &Gd<InputEvent>, cancels: bool) {
        if !event.is_pressed() || event.is_echo() {
            return;
        }
        // Escape backs out, except for the one action that it belongs on.
        let is_reserved =
            cancels && cell.device == Device::Keys && cell.slot.action.id != controls::PAUSE;
        match controls::button_of(event) {
            Some((device, name)) if device == cell.device && !is_reserved => {
                self.offer(cell, &name)
            }
            _ if cancels || event.is_class("InputEventMouseButton") => self.finish(),
            _ => {}
        }
    }

    fn offer(&mut self, cell: &Cell, name: &str) {
        let warning = |key| {
            Phrase::new(key)
                .with("button", controls::label(cell.device, name))
                .with_phrase("action", cell.slot.action.name())
        };
        match controls::bindings(cell.device).rebind(cell.slot, name) {
            Ok(Rebound { bindings, rivals }) if rivals.is_empty() => {
                keep(cell.device, bindings);
                self.finish();
            }
            Ok(Rebound { bindings, rivals }) => {
                let mut lines = vec![say(&warning("settings.conflict"))];
                lines.extend(rivals.into_iter().map(|rival| {
                    let labels = bindings
                        .of(rival)
                        .iter()
                        .map(|name| format!("[{}]", controls::label(cell.device, name)));
                    say(&Phrase::new("settings.conflict.rival")
                        .with_phrase("rival", rival.name())
                        .with("buttons", labels.collect::<Vec<_>>().join(" ")))
                }));
                self.question.set_text(&lines.join("\n"));
                self.ask(cell, Errand::Warning(Some(bindings)));
            }
            Err(stranded) => self.refuse(cell, stranded),
        }
    }

    fn clear(&mut self, cell: &Cell) {
        match controls::bindings(cell.device).clear(cell.slot) {
            Ok(bindings) => keep(cell.device, bindings),
            Err(stranded) => self.refuse(cell, stranded),
        }
    }

    fn refuse(&mut self, cell: &Cell, Stranded(action): Stranded) {
        let refusal = Phrase::new("settings.stranded").with_phrase("action", action.name());
        self.question.set_text(&say(&refusal));
        self.ask(cell, Errand::Warning(None));
    }

    fn ask(&mut self, cell: &Cell, errand: Errand) {
        self.control("%Swap")
            .set_visible(matches!(errand, Errand::Warning(Some(_))));
        self.errand = Some((cell.clone(), errand));
        let (mut menu, mut dialog, mut cancel) = (
            self.control("%Menu"),
            self.control("%Dialog"),
            self.control("%Cancel"),
        );
        let _reentrant = self.base_mut();
        menu.hide();
        dialog.show();
        cancel.grab_focus();
    }

    fn agree(&mut self) {
        if let Some((cell, Errand::Warning(Some(bindings)))) = &self.errand {
            keep(cell.device, bindings.clone());
        }
        self.finish();
    }

    fn finish(&mut self) {
        let Some((mut cell, _)) = self.errand.take() else {
            return;
        };
        let (mut menu, mut dialog) = (self.control("%Menu"), self.control("%Dialog"));
        let _reentrant = self.base_mut();
        dialog.hide();
        menu.show();
        cell.button.grab_focus();
    }
}

fn keep(device: Device, bindings: Bindings) {
    let changes = bindings.changes_from(&Engine.defaults(device));
    settings::change(|settings| *settings.rebound_mut(device) = changes);
}
