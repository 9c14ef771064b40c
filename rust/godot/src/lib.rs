//! The GDExtension: nodes that show the core's game and pass it the player's input.

mod entry {
    #![allow(unsafe_code, reason = "godot-rust's entry point is an unsafe trait")]
    use godot::prelude::*;

    struct Bailiwick;

    #[gdextension]
    unsafe impl ExtensionLibrary for Bailiwick {}
}
