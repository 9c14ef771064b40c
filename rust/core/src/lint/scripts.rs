//! What a level's own scripts may do to it.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use crate::content::level::document::{file_of, path_in};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;

/// The game's own classes whose work starts in callbacks that a script's would take the place of.
const SELF_RUN: [&str; 6] = [
    "Terrain",
    "CaveTerrain",
    "Rock",
    "FollowCamera",
    "Lighting",
    "SkyBackdrop",
];

/// Each node with a script, and the script's text.
fn scripted<'a>(level: &'a Level) -> Vec<(&'a SceneNode, Rc<str>)> {
    let mut sources = HashMap::new();
    let with_source = |node: &'a SceneNode| {
        let script = node.properties.get("script")?;
        let path = path_in(script)?;
        let source = sources.entry(path).or_insert_with(|| {
            let text = match level.documents.resource(script) {
                Ok(built_in) => built_in.get("script/source", String::new()).ok(),
                Err(_) => level.documents.files.text(&file_of(path)).ok(),
            };
            text.map(Rc::from)
        });
        Some((node, source.clone()?))
    };
    level.scene.nodes.iter().filter_map(with_source).collect()
}

/// Every quoted text in the level's scripts that call `set_switch`. A switch of such a name is
/// taken to be one that the script can turn on and off.
pub fn switches_set(level: &Level) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for (node, source) in scripted(level)
        .iter()
        .filter(|it| it.1.contains("set_switch"))
    {
        let lines = source.lines();
        let quoted = lines.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
        // The name may be in one of the script's exported variables, but a piece's own is not one.
        let properties = node
            .properties
            .iter()
            .filter(|it| node.kind().is_none() || it.0 != "switch");
        let texts = properties.filter_map(|(_, value)| value.as_str());
        names.extend(quoted.chain(texts).map(str::to_owned));
    }
    names
}

/// Blames a script whose callback would take the place of one that its node needs.
pub fn check(level: &Level) {
    for (node, source) in scripted(level) {
        let needed: &[&str] = match node.class.as_str() {
            class if SELF_RUN.contains(&class) => &["_ready", "_process", "_draw"],
            class if class == "Player" || node.kind().is_some() => &["_draw"],
            _ => &[],
        };
        let is_defined = |name: &&&str| source.contains(&format!("func {name}("));
        if let Some(name) = needed.iter().find(is_defined) {
            let cause = format!(
                "its {name} would take the place of the {}'s own; put the script on a child, or on the root",
                node.class
            );
            level.blame(node.error("script", cause));
        }
    }
}
