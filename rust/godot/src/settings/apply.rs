//! Passes settings to the engine.

use bailiwick_core::settings::Settings;
use godot::classes::display_server::VSyncMode;
use godot::classes::{AudioServer, CpuParticles3D, DisplayServer, FontFile, ThemeDb, Window};
use godot::prelude::*;

use crate::{controls, screen};

const BUSES: [&str; 3] = ["Master", "Music", "Effects"];
/// For ordinary and for large text.
const FONTS: [&str; 2] = ["res://generated/font.fnt", "res://generated/font_large.fnt"];
/// The group of emitters, and the name under which each keeps the amount that its scene gave it.
const EMITTERS: &str = "full_particle_amount";

/// The index of each bus, and its volume in the project's layout, which is 100%.
pub struct Mixer([(i32, f32); 3]);

impl Mixer {
    pub fn new() -> Self {
        let audio = AudioServer::singleton();
        Self(BUSES.map(|name| {
            let bus = audio.get_bus_index(name);
            (bus, audio.get_bus_volume_linear(bus))
        }))
    }

    pub fn set_volumes(&self, settings: &Settings) {
        let percents = [
            settings.master_volume,
            settings.music_volume,
            settings.effects_volume,
        ];
        for ((bus, full), percent) in self.0.into_iter().zip(percents) {
            // Squared, so that each step sounds about as large as the last.
            let share = (percent as f32 / 100.0).powi(2);
            AudioServer::singleton().set_bus_volume_linear(bus, full * share);
        }
    }
}

/// Touches only what differs, which leaves a dragged window and the engine's own flags alone.
pub fn differences(before: &Settings, after: &Settings, window: &mut Gd<Window>) {
    if (before.fullscreen, before.window_scale) != (after.fullscreen, after.window_scale) {
        screen::set_window(window, after.fullscreen, after.window_scale);
    }
    if before.vsync != after.vsync && super::is_offered("vsync") {
        let mode = if after.vsync {
            VSyncMode::ENABLED
        } else {
            VSyncMode::DISABLED
        };
        DisplayServer::singleton().window_set_vsync_mode(mode);
    }
    if before.large_text != after.large_text
        && let Some(mut theme) = ThemeDb::singleton().get_project_theme()
    {
        let font = load::<FontFile>(FONTS[usize::from(after.large_text)]);
        theme.set_default_font(&font);
        theme.set_default_font_size(font.get_fixed_size());
    }
    if before.low_particles != after.low_particles {
        for emitter in window.get_tree().get_nodes_in_group(EMITTERS).iter_shared() {
            thin(emitter.cast(), after);
        }
    }
    if (&before.keys, &before.pad) != (&after.keys, &after.pad) {
        controls::bind(after);
        controls::release_all();
    }
}

/// Makes a node obey the particle setting, if it is an emitter.
pub fn enlist_emitter(node: Gd<Node>) {
    let Ok(mut emitter) = node.try_cast::<CpuParticles3D>() else {
        return;
    };
    if !emitter.is_in_group(EMITTERS) {
        let amount = emitter.get_amount().to_variant();
        emitter.set_meta(EMITTERS, &amount);
        emitter.add_to_group(EMITTERS);
    }
    thin(emitter, &super::current());
}

fn thin(mut emitter: Gd<CpuParticles3D>, settings: &Settings) {
    let full: u32 = emitter.get_meta(EMITTERS).to();
    emitter.set_amount(settings.particles(full as usize) as i32);
}
