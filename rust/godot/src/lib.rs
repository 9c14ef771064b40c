//! The GDExtension: nodes that show the core's game and pass it the player's input.
//!
//! Start at [`game_manager`]. No rule lives in this crate.

mod audio;
mod browser;
mod caves;
mod controls;
mod data;
mod drawing;
mod editor;
mod events;
mod game_manager;
mod language;
mod launch;
mod screen;
mod scripting;
mod settings;
mod spares;
mod surface;
mod transition_manager;
mod ui;
mod underworks;
mod words;
mod world;

mod entry {
    #![allow(unsafe_code, reason = "godot-rust's entry point is an unsafe trait")]
    use godot::init::InitStage;
    use godot::prelude::*;

    struct Bailiwick;

    #[gdextension]
    unsafe impl ExtensionLibrary for Bailiwick {
        fn on_stage_deinit(stage: InitStage) {
            // The singletons go at the end of the scene stage, with the classes of the spare nodes.
            if matches!(stage, InitStage::MainLoop | InitStage::Scene) {
                crate::spares::release();
            }
        }
    }
}
