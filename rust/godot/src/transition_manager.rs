//! The autoload that fades from one scene to another.

use bailiwick_core::content::underworks::SCENE as UNDERWORKS_SCENE;
use bailiwick_core::game::ScriptCommand;
use bailiwick_core::geometry::Point;
use godot::classes::control::{LayoutPreset, MouseFilter};
use godot::classes::node::ProcessMode;
use godot::classes::{CanvasLayer, ColorRect, ICanvasLayer, InputEvent, ResourceLoader};
use godot::prelude::*;
use godot::register::property::PhantomVar;
use godot::tools::get_autoload_by_name;

use crate::drawing::vector;
use crate::game_manager::{manager, with_game};
use crate::spares;

pub const TITLE_SCENE: &str = "res://ui/title.tscn";
const FADE_SECONDS: f32 = 0.4;
/// Building a scene makes one long frame, which must not use up the fade that follows.
const LONGEST_STEP: f32 = 1.0 / 20.0;

/// The autoload. It does not exist in the editor.
pub fn transitions() -> Gd<TransitionManager> {
    get_autoload_by_name("TransitionManager")
}

/// The title and the Underworks are made of Controls, so the same instance is used every time.
fn change_scene(tree: &mut Gd<SceneTree>, scene: &Gd<PackedScene>) {
    let is_reused = |path: GString| path == TITLE_SCENE || path == UNDERWORKS_SCENE;
    let old = tree.get_current_scene();
    if let Some(old) = old.filter(|old| is_reused(old.get_scene_file_path())) {
        spares::put_away(old);
    }
    if is_reused(scene.get_path()) {
        tree.change_scene_to_node(&spares::take::<Node>(scene));
    } else {
        tree.change_scene_to_packed(scene);
    }
}

/// Fades to black, changes the scene, and fades back. Meanwhile the game clock stops and input is ignored.
#[derive(GodotClass)]
#[class(init, rename = TransitionManagerNode, base = CanvasLayer)]
pub struct TransitionManager {
    /// Where on the surface the player will come out of a cave. It is part of the save.
    #[var(get = get_return_position, set = set_return_position)]
    return_position: PhantomVar<Vector2>,
    #[init(val = OnReady::new(ColorRect::new_alloc))]
    curtain: OnReady<Gd<ColorRect>>,
    /// The game opens from black.
    #[init(val = 1.0)]
    opacity: f32,
    next: Option<Gd<PackedScene>>,
    base: Base<CanvasLayer>,
}

#[godot_api]
impl ICanvasLayer for TransitionManager {
    fn ready(&mut self) {
        let mut curtain = self.curtain.clone();
        curtain.set_name("TransitionOverlay");
        curtain.set_color(Color::BLACK);
        curtain.set_anchors_preset(LayoutPreset::FULL_RECT);
        curtain.set_mouse_filter(MouseFilter::IGNORE);
        let mut base = self.base_mut();
        base.set_layer(100);
        base.set_process_mode(ProcessMode::ALWAYS);
        base.add_child(&curtain);
    }

    fn process(&mut self, delta: f32) {
        if !self.is_transitioning() {
            return;
        }
        let step = delta.min(LONGEST_STEP) / FADE_SECONDS;
        self.opacity =
            (self.opacity + if self.next.is_some() { step } else { -step }).clamp(0.0, 1.0);
        let opacity = self.opacity;
        self.curtain.set_color(Color::BLACK.with_alpha(opacity));
        self.curtain.set_visible(opacity > 0.0);
        if let Some(scene) = self.next.take_if(|_| opacity >= 1.0) {
            let mut tree = self.base().get_tree();
            let _reentrant = self.base_mut();
            change_scene(&mut tree, &scene);
        } else if !self.is_transitioning() {
            self.signals().transition_finished().emit();
        }
    }

    fn input(&mut self, _event: Gd<InputEvent>) {
        if let Some(mut viewport) = self
            .base()
            .get_viewport()
            .filter(|_| self.is_transitioning())
        {
            viewport.set_input_as_handled();
        }
    }
}

#[godot_api]
impl TransitionManager {
    /// The new scene is fully in view.
    #[signal]
    fn transition_finished();

    /// Fades to a scene; if it is a level, the player goes with it. A call during a fade changes where
    /// that fade leads. Returns false if there is no such scene.
    #[func]
    pub fn transition_to_scene(&mut self, scene_path: GString) -> bool {
        let exists = ResourceLoader::singleton().exists(&scene_path);
        match exists
            .then(|| try_load::<PackedScene>(&scene_path).ok())
            .flatten()
        {
            Some(scene) => {
                self.next = Some(scene);
                true
            }
            None => {
                godot_error!("cannot fade to {scene_path}: there is no such scene");
                false
            }
        }
    }

    /// Whether a fade is under way.
    #[func]
    pub fn is_transitioning(&self) -> bool {
        self.next.is_some() || self.opacity > 0.0
    }

    #[func]
    fn get_return_position(&self) -> Vector2 {
        with_game(|game| vector(game.state().return_position)).unwrap_or_default()
    }

    #[func]
    fn set_return_position(&mut self, position: Vector2) {
        let position = Point::nearest(position.x, position.y);
        manager()
            .bind_mut()
            .choose(ScriptCommand::SetReturnPosition(position).into());
    }
}

impl TransitionManager {
    /// Whether the scene in view is fading out.
    pub fn is_leaving(&self) -> bool {
        self.next.is_some()
    }
}
