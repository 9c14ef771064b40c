//! The settings in force: any node may read them, and an autoload keeps them on disk.

mod apply;

use std::path::Path;
use std::rc::Rc;

use bailiwick_core::phrase::Phrase;
use bailiwick_core::settings::{Settings, SettingsFile};
use godot::classes::window::Mode;
use godot::classes::{TranslationServer, Window};
use godot::obj::WithBaseField;
use godot::prelude::*;
use godot::tools::try_get_autoload_by_name;

use crate::controls::Engine;
use crate::game_manager::manager;
use crate::launch::{Flags, user_folder};
use crate::{browser, data, screen};

/// The file is written once the player has left a slider alone for this long.
const SAVE_SECONDS: f64 = 0.5;

/// Kept apart from the autoload, whose signal has nodes read the settings while it is borrowed.
#[derive(GodotClass)]
#[class(init, singleton, rename = BailiwickSettings)]
struct InForce {
    current: Rc<Settings>,
    announced: bool,
    base: Base<Object>,
}

/// The settings. In the editor and in unattended runs they are the defaults.
pub fn current() -> Rc<Settings> {
    InForce::singleton().bind().current.clone()
}

/// Whether a setting means anything on this platform. A browser sizes and paces its own window.
pub fn is_offered(id: &str) -> bool {
    !(browser::IS_HERE && ["window_scale", "vsync"].contains(&id))
}

/// Changes the settings. The engine and the file follow.
pub fn change(edit: impl FnOnce(&mut Settings)) {
    let mut settings = Settings::clone(&current());
    edit(&mut settings);
    InForce::singleton().bind_mut().current = Rc::new(settings);
    announce();
}

/// Shows a language from now on, or with `None` that of the system.
pub fn choose_language(code: Option<String>) {
    if let Some(mut keeper) = keeper() {
        keeper.bind_mut().set_language(code);
    }
}

/// Has `changed` emitted on the next frame.
pub fn announce() {
    InForce::singleton().bind_mut().announced = true;
}

/// The autoload. It does not exist in the editor.
pub fn keeper() -> Option<Gd<SettingsKeeper>> {
    try_get_autoload_by_name("Settings").ok()
}

/// Calls a node's handler on `changed`, even while the game is paused.
pub fn watch<T: WithBaseField + Inherits<Node>>(
    node: &T,
    mut handler: impl FnMut(&mut T) + 'static,
) {
    if let Some(keeper) = keeper() {
        keeper.signals().changed().connect_other(node, move |this| {
            // A scene that has just been replaced is out of the tree for a frame before it is freed.
            if this.to_gd().upcast::<Node>().is_inside_tree() {
                handler(this);
            }
        });
    }
}

/// Loads the settings, passes each change to the engine, and saves it.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct SettingsKeeper {
    /// There is none in an unattended run.
    file: Option<SettingsFile>,
    applied: Rc<Settings>,
    saved: Rc<Settings>,
    /// The language that the player chose, if any.
    language: Option<String>,
    #[init(val = TranslationServer::singleton().get_locale().to_string())]
    system_locale: String,
    unsaved_for: f64,
    /// What went wrong with the file, until a menu or a notice has shown it.
    pub trouble: Option<Phrase>,
    #[init(val = OnReady::new(apply::Mixer::new))]
    mixer: OnReady<apply::Mixer>,
    #[init(node = "/root")]
    window: OnReady<Gd<Window>>,
    window_size: Vector2i,
    base: Base<Node>,
}

#[godot_api]
impl INode for SettingsKeeper {
    fn ready(&mut self) {
        self.window.set_min_size(screen::SIDE_VIEW);
        if !browser::IS_HERE {
            screen::keep_on_display(&mut self.window);
        }
        let tree = self.base().get_tree();
        tree.signals().node_added().connect(apply::enlist_emitter);
        let flags = Flags::current();
        // Tests and benchmarks run the game under a script of their own.
        if !flags.is_unattended() && tree.get_script().is_none() {
            self.open(&flags.given_save_dir().unwrap_or_else(user_folder));
        }
    }

    fn process(&mut self, delta: f64) {
        // The window's own signal stays quiet for as long as the viewport keeps its size.
        let size = self.window.get_size();
        if std::mem::replace(&mut self.window_size, size) != size {
            announce();
            // The player can leave full screen by the browser's own key.
            if browser::IS_HERE {
                change(|settings| settings.fullscreen = self.window.get_mode() == Mode::FULLSCREEN);
            }
        }
        let announced = std::mem::take(&mut InForce::singleton().bind_mut().announced);
        if announced {
            self.apply();
            self.unsaved_for = 0.0;
            self.signals().changed().emit();
        }
        self.unsaved_for += delta;
        if self.unsaved_for >= SAVE_SECONDS {
            self.save();
        }
        if let Some(trouble) = self.trouble.take_if(|_| manager().bind().is_playing()) {
            manager().bind_mut().tell(trouble);
        }
    }

    fn exit_tree(&mut self) {
        self.save();
    }
}

#[godot_api]
impl SettingsKeeper {
    /// A setting, the label of a button or the window's size has changed.
    #[signal]
    pub fn changed();

    /// Takes settings from `settings.json` in a folder, and keeps them there from now on.
    #[func]
    fn use_folder(&mut self, folder: GString) {
        self.open(&data::real_path(&folder.to_string()));
    }
}

impl SettingsKeeper {
    fn open(&mut self, folder: &Path) {
        let file = self
            .file
            .insert(SettingsFile::within(browser::storage(), folder));
        let (mut loaded, trouble) = file.open(&Engine);
        // A page may fill the screen only in answer to a press.
        loaded.fullscreen &= !browser::IS_HERE;
        let language = file.language.clone();
        self.trouble = trouble;
        self.set_language(language);
        change(|settings| *settings = loaded);
        self.saved = current();
        self.apply();
    }

    fn set_language(&mut self, code: Option<String>) {
        if self.language != code {
            let locale = code.as_ref().unwrap_or(&self.system_locale).to_variant();
            // Every node hears of it at once, so none may be borrowed.
            TranslationServer::singleton().call_deferred("set_locale", &[locale]);
            self.language = code;
        }
    }

    fn apply(&mut self) {
        let after = current();
        let before = std::mem::replace(&mut self.applied, after.clone());
        self.mixer.set_volumes(&after);
        apply::differences(&before, &after, &mut self.window);
    }

    pub fn save(&mut self) {
        let settings = current();
        if let Some(file) = &mut self.file
            && (settings != self.saved || file.language != self.language)
        {
            file.language.clone_from(&self.language);
            self.trouble = file.save(&settings).err();
            self.saved = settings;
        }
    }
}
