//! The game's own 3D view of a place, for a game that never ticks.

use std::sync::Arc;

use bailiwick_core::content::Content;
use bailiwick_core::game::Game;
use godot::classes::ResourceLoader;
use godot::classes::resource_loader::CacheMode;
use godot::prelude::*;

use crate::underworks::AreaView;

const WORLD: &str = "res://underworks/world.tscn";

pub struct Preview3d {
    viewport: Gd<Node>,
    /// A copy of its own, so that dressing its materials changes nothing that the editor saves.
    scene: Option<Gd<PackedScene>>,
    built: Option<(Arc<Content>, String, Gd<AreaView>)>,
}

impl Preview3d {
    pub fn new(viewport: Gd<Node>) -> Self {
        let mut loader = ResourceLoader::singleton();
        let scene = loader.load_ex(WORLD).cache_mode(CacheMode::IGNORE).done();
        Self {
            viewport,
            scene: scene.map(Gd::cast),
            built: None,
        }
    }

    /// Looks from a place, named as for `--start`. The area is built again only if it may have changed.
    pub fn look(&mut self, content: &Arc<Content>, place: &str, seed: &str) -> Result<(), String> {
        let mut game = Game::new(content.clone(), seed);
        game = game.started_at(place)?;
        let area = game
            .underworks()
            .area()
            .ok_or("this is not in the Underworks")?;
        let id = format!("{:?} {seed}", area.id);
        let stale =
            (self.built).take_if(|(old, shown, _)| !Arc::ptr_eq(old, content) || *shown != id);
        stale.into_iter().for_each(|(.., view)| view.free());
        let scene = self.scene.as_ref().ok_or("the 3D view does not load")?;
        let (.., view) = self.built.get_or_insert_with(|| {
            let mut view = scene.instantiate_as::<AreaView>();
            self.viewport.add_child(&view);
            view.bind_mut().build(&game, area);
            (content.clone(), id, view)
        });
        view.bind_mut().follow(&game, 1.0);
        Ok(())
    }
}
