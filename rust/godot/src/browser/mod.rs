//! The page around the game in a browser. Its side of each call is in `godot-project/web`.
//!
//! Calls are by name, so that every platform compiles and lints this code.

mod code_dialog;
mod tab;
mod table;

use std::sync::Arc;

use bailiwick_core::storage::Storage;
use godot::classes::Engine;
use godot::prelude::*;

pub use code_dialog::{ask_for_code, show_code};
pub use tab::BrowserTab;
pub use table::refuses_storage;

/// Whether the game is running in a browser.
pub const IS_HERE: bool = cfg!(target_family = "wasm");

/// The only flags that a link can set.
const LINK_FLAGS: [&str; 3] = ["seed", "start", "autoplay"];

/// Where saves and settings go on this platform.
pub fn storage() -> Storage {
    if IS_HERE {
        Storage::Table(Arc::new(table::LocalStorage))
    } else {
        Storage::Files
    }
}

/// The flags in the page's address, as a command line would give them.
pub fn link_flags() -> Vec<String> {
    let flag = |name: &str| {
        let value = call("bailiwickTab", "parameter", vslice![name]);
        Some(format!("--{name}={}", value.try_to::<GString>().ok()?))
    };
    LINK_FLAGS.into_iter().filter_map(flag).collect()
}

/// Has the page say that the game is over, and with an exit code other than 0, why.
pub fn show_end(code: i32) {
    call("bailiwickTab", "end", vslice![code]);
}

fn bridge(method: &str, arguments: &[Variant]) -> Variant {
    let bridge = Engine::singleton().get_singleton("JavaScriptBridge");
    bridge.map_or_else(Variant::nil, |mut it| it.call(method, arguments))
}

/// Calls a method of one of the page's global objects.
fn call(object: &str, method: &str, arguments: &[Variant]) -> Variant {
    let object = bridge("get_interface", vslice![object]).try_to::<Gd<Object>>();
    object.map_or_else(|_| Variant::nil(), |mut it| it.call(method, arguments))
}

/// A function for the page to call between frames. It works for as long as the result is kept.
fn callback(mut handler: impl FnMut(VarArray) + 'static) -> Variant {
    let callable = Callable::from_fn("page", move |arguments| handler(arguments[0].to()));
    bridge("create_callback", vslice![callable])
}
