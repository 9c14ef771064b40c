//! What a level's own scripts may do to it.

use std::collections::BTreeSet;

use crate::content::level::document::{file_of, path_in};
use crate::content::level::reader::Level;

/// Every quoted text in the level's scripts that call `set_switch`. A switch of such a name is
/// taken to be one that the script can turn on and off.
pub fn switches_set(level: &Level) -> BTreeSet<String> {
    let attached =
        (level.scene.nodes.iter()).filter_map(|node| Some((node, node.properties.get("script")?)));
    let (mut names, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for (node, script, path) in attached.filter_map(|(node, it)| Some((node, it, path_in(it)?))) {
        let source = || match level.documents.resource(script) {
            Ok(built_in) => built_in.get("script/source", String::new()).ok(),
            Err(_) => level.documents.files.text(&file_of(path)).ok(),
        };
        if let Some(source) = seen.insert(path).then(source).flatten()
            && source.contains("set_switch")
        {
            let lines = source.lines();
            let quoted = lines.flat_map(|line| line.split(['"', '\'']).skip(1).step_by(2));
            names.extend(quoted.map(str::to_owned));
            names.insert(path.to_owned());
        }
        // The name may be in one of the script's exported variables.
        if names.contains(path) && node.kind().is_none() {
            let texts = node.properties.values().filter_map(|value| value.as_str());
            names.extend(texts.map(str::to_owned));
        }
    }
    names
}
