//! The title's page of credits, with the engine's licence as the engine gives it.

use std::collections::BTreeSet;

use godot::classes::{Control, Engine, IControl, Input, Label, ScrollContainer};
use godot::prelude::*;

const PIXELS_A_SECOND: f32 = 240.0;

/// Up and down scroll it, as do the wheel and a finger.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Credits {
    #[init(node = "%Scroll")]
    scroll: OnReady<Gd<ScrollContainer>>,
    #[init(node = "%Licence")]
    licence: OnReady<Gd<Label>>,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Credits {
    fn process(&mut self, delta: f32) {
        if !self.base().is_visible() {
            return;
        }
        // Not before it is asked for, since laying out the text would slow every start.
        if self.licence.get_text().is_empty() {
            self.licence.set_text(&notices());
        }
        let way = Input::singleton().get_axis("ui_up", "ui_down");
        if way != 0.0 {
            let top = self.scroll.get_v_scroll() + (way * PIXELS_A_SECOND * delta).round() as i32;
            self.scroll.set_v_scroll(top);
        }
    }
}

/// Godot's licence, and then each library in the engine with the name of its own.
fn notices() -> String {
    let engine = Engine::singleton();
    let licence = engine.get_license_text().to_string();
    let unwrapped = |paragraph: &str| match paragraph.starts_with("Copyright") {
        true => paragraph.to_owned(),
        false => paragraph.replace('\n', " "),
    };
    let paragraphs = Vec::from_iter(licence.trim().split("\n\n").map(unwrapped));
    let libraries = engine.get_copyright_info();
    let libraries = libraries.iter_shared().map(|library| {
        let parts: VarArray = library.at("parts").to();
        let licence_of = |part: Variant| part.to::<VarDictionary>().at("license").to_string();
        let licences = BTreeSet::from_iter(parts.iter_shared().map(licence_of));
        let licences = Vec::from_iter(licences).join(", ");
        format!("{}: {licences}", library.at("name"))
    });
    let libraries = Vec::from_iter(libraries).join("\n");
    format!("{}\n\n{libraries}", paragraphs.join("\n\n"))
}
