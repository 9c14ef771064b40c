//! Finds a designer's mistakes, for the editor's warnings and for `cargo xtask check` alike.
//!
//! Besides what stops the game from loading, it finds what would load and then play badly.

mod areas;
mod cave_proof;
mod entries;
mod languages;
pub(crate) mod mazes;
mod pictures;
mod placement;
mod reach;
mod scripts;
mod shapes;
mod unplayed;

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;

use crate::content::level::reader::Level;
use crate::content::{
    CAVES, Cave, Content, ContentError, Files, Needs, POOLS, Pool, SURFACE_SCENE, Threshold,
    read_text, read_wares,
};
use reach::SpareTicks;

pub use crate::content::level::CAVE_FOLDER;
pub use areas::areas;
pub use entries::entries;
pub use languages::languages;
pub use placement::{MOST_LIGHTS, SCREEN};

/// Every sprite's name, and whether it gives light.
pub type Sprites = BTreeMap<String, bool>;

/// The path of the node that a fault in a scene is blamed on, unless it is the whole scene's.
pub fn node_of(fault: &ContentError) -> Option<&str> {
    Some(fault.error.field.rsplit_once('.')?.0)
}

/// Every mistake in the assets and in all the levels.
pub fn all(files: &Files, sprites: &Sprites) -> Vec<ContentError> {
    report(files, sprites).faults
}

/// What a check found.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Report {
    pub faults: Vec<ContentError>,
    /// For each prize, the id of its cave, its own, and the least that it can be reached with.
    pub prizes: Vec<(String, String, Needs)>,
}

/// The same as [`all`], with what each prize takes.
pub fn report(files: &Files, sprites: &Sprites) -> Report {
    let content = Content::load(files).map(Arc::new);
    let listed: Vec<Cave> = files.json(CAVES).unwrap_or_default();
    let in_folder = files.list(&crate::content::level::file_of(CAVE_FOLDER), ".tscn");
    let scenes = std::iter::once(SURFACE_SCENE.to_owned())
        .chain(listed.into_iter().map(|cave| cave.scene))
        .chain((in_folder.iter()).map(|file| file.replacen("godot-project/", "res://", 1)));
    let (mut faults, mut prizes, mut spare) = (Vec::new(), Vec::new(), SpareTicks::default());
    for scene in unique(scenes) {
        let found = in_level(files, &scene, sprites, content.as_ref().ok(), &mut spare);
        faults.extend(found.faults);
        prizes.extend(found.prizes);
    }
    match content {
        Ok(content) => {
            faults.extend(areas(&content));
            faults.extend(placement::looks(sprites, &content.pools));
            faults.extend(entries(files, sprites, &content));
            faults.extend(mazes::unbuildable_maze(&content.underworks.rules));
        }
        Err(fault) => faults.insert(0, fault),
    }
    faults.extend(crate::content::level::terrain::generate(files, 0).err());
    faults.extend(languages(files));
    Report {
        faults: unique(faults),
        prizes,
    }
}

/// The mistakes in one level, and whatever else stops the game from loading.
pub fn level(files: &Files, scene: &str, sprites: &Sprites) -> Vec<ContentError> {
    level_report(files, scene, sprites).faults
}

/// The same, with what each of its prizes takes.
pub fn level_report(files: &Files, scene: &str, sprites: &Sprites) -> Report {
    let content = Content::load(files).map(Arc::new);
    let mut spare = SpareTicks::default();
    let found = in_level(files, scene, sprites, content.as_ref().ok(), &mut spare);
    Report {
        faults: unique(found.faults.into_iter().chain(content.err())),
        ..found
    }
}

/// What is wrong with where the caves' cracks are. It plays nothing, and so is quick.
pub fn cracks(files: &Files, content: &Content) -> Vec<ContentError> {
    let Ok(level) = Level::read(files, SURFACE_SCENE) else {
        return Vec::new();
    };
    shapes::mouths(&level, &content.surface, &content.pools, &content.caves);
    level.faults.take()
}

fn unique<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    let is_new = |item: &T| seen.insert(item.clone());
    items.into_iter().filter(is_new).collect()
}

/// Only a game that loads can be played, so reach is surveyed only if there is `content`.
fn in_level(
    files: &Files,
    scene: &str,
    sprites: &Sprites,
    content: Option<&Arc<Content>>,
    spare: &mut SpareTicks,
) -> Report {
    let read = || {
        let (pools, caves): (Vec<Pool>, Vec<Cave>) = (files.json(POOLS)?, files.json(CAVES)?);
        Ok((Level::read(files, scene)?, pools, caves))
    };
    let (mut level, pools, mut caves) = match read() {
        Ok(read) => read,
        Err(fault) => {
            return Report {
                faults: vec![fault],
                ..Report::default()
            };
        }
    };
    let mut prizes = Vec::new();
    let listed = caves.iter().position(|cave| cave.scene == scene);
    if scene == SURFACE_SCENE {
        if let Some(surface) = level.note(level.surface(&pools, &caves)) {
            shapes::pools(&level, &surface);
            placement::in_pools(&level, &surface, &pools);
            shapes::mouths(&level, &surface, &pools, &caves);
        }
        content.inspect(|content| reach::surface(&level, content, spare));
    } else if let Some(index) = listed {
        let wares = read_wares(files, &pools).unwrap_or_default();
        let mut words = read_text(files, "en").unwrap_or_default();
        level.describe(&mut caves[index], &wares, &mut words);
        level.note(level.cave(&caves[index]));
        let needs = content.map(|content| reach::cave(&level, content, index, spare));
        let named = caves[index].prizes.iter().zip(needs.unwrap_or_default());
        prizes
            .extend(named.map(|(prize, needs)| (caves[index].id.clone(), prize.id.clone(), needs)));
    } else if scene.starts_with(CAVE_FOLDER) && level.one("Level").is_ok() {
        let cause = format!("no cave in {CAVES} has this scene, so it cannot be played");
        level.blame(ContentError::new(&level.file, "", cause));
        level.note(level.cave(&unlisted(scene)));
    }
    level.note(shapes::ceiling(&level));
    shapes::rocks(&level);
    placement::check(&level, sprites, &pools);
    unplayed::check(&level);
    scripts::check(&level);
    let pictures = pictures::in_scene(files, scene);
    Report {
        faults: [level.faults.take(), level.warnings.take(), pictures].concat(),
        prizes,
    }
}

fn unlisted(scene: &str) -> Cave {
    Cave {
        id: String::new(),
        scene: scene.to_owned(),
        opens_at: Threshold {
            pool: String::new(),
            percent: 0,
        },
        loot: Vec::new(),
        prizes: Vec::new(),
        lore: Vec::new(),
        hums: false,
    }
}
