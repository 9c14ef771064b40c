//! Loot and lore that are written in the inspector, rather than in `assets/`.

use std::collections::BTreeMap;

use super::PieceKind;
use super::reader::Level;
use super::scene::SceneNode;
use crate::content::{Cave, ContentError, Reward, Treasure, Ware};
use crate::parse;

/// The id in saves of a loot node or a lore wall: the one that it states, or else one from its path.
pub fn id_of(stated: &str, path: &str) -> String {
    let plain = |letter: char| match letter {
        '/' => "__".to_owned(),
        'a'..='z' | 'A'..='Z' | '0'..='9' | '_' => letter.to_ascii_lowercase().to_string(),
        _ => format!("_{:x}", u32::from(letter)),
    };
    match stated {
        "" => path.chars().map(plain).collect(),
        _ => stated.to_owned(),
    }
}

impl Level<'_> {
    /// Adds to a cave what its nodes say of themselves. They have the last word over `assets/`.
    pub fn describe(
        &mut self,
        cave: &mut Cave,
        wares: &[Ware],
        words: &mut BTreeMap<String, String>,
    ) {
        let mut faults = Vec::new();
        for node in &mut self.scene.nodes {
            let fault = match node.kind() {
                Some(PieceKind::LootNode) => describe_loot(node, cave, wares, words).err(),
                Some(PieceKind::LoreWall) => describe_lore(node, cave, words).err(),
                Some(PieceKind::Puzzle) => describe_puzzle(node, cave, words).err(),
                _ => None,
            };
            if let Some(fault) = fault {
                faults.push(fault);
                // As a plain node it is not blamed again for what follows from this.
                node.class = "Node2D".to_owned();
            }
        }
        self.faults.get_mut().extend(faults);
    }
}

/// Takes a node's words, and gives its id unless it is left to `assets/`.
fn take_words(
    node: &mut SceneNode,
    (kind, cave): (&str, &Cave),
    words: &mut BTreeMap<String, String>,
    gives_something: bool,
) -> Result<Option<String>, ContentError> {
    let property = format!("{kind}_id");
    let [stated, title, text] = [&property, "title", "text"].map(|it| node.get(it, String::new()));
    let (stated, title, text) = (stated?, title?, text?);
    if title.is_empty() && text.is_empty() && !gives_something {
        let cause = format!("needs a title of its own, or a {property} from assets/caves.json");
        return match stated.is_empty() {
            true => Err(node.error(&property, cause)),
            false => Ok(None),
        };
    }
    let id = id_of(&stated, &node.path);
    let key = format!("{kind}.{}.{id}", cave.id);
    node.properties.insert(property, id.as_str().into());
    for (key, written) in [(format!("{key}.text"), text), (key.clone(), title)] {
        let entry = words.entry(key).or_default();
        if !written.is_empty() {
            *entry = written;
        }
    }
    if words[&key].is_empty() {
        return Err(node.error("title", "is empty; the player is shown it"));
    }
    Ok(Some(id))
}

fn describe_lore(
    node: &mut SceneNode,
    cave: &mut Cave,
    words: &mut BTreeMap<String, String>,
) -> Result<(), ContentError> {
    let id = take_words(node, ("lore", cave), words, false)?;
    cave.lore.extend(id.filter(|id| !cave.lore.contains(id)));
    Ok(())
}

fn describe_puzzle(
    node: &mut SceneNode,
    cave: &Cave,
    words: &mut BTreeMap<String, String>,
) -> Result<(), ContentError> {
    let key = format!(
        "puzzle.{}.{}",
        cave.id,
        node.get("puzzle_id", String::new())?
    );
    let is_worded = words.contains_key(&key) && words.contains_key(&format!("{key}.text"));
    // With no words in `assets/`, its own must do.
    take_words(node, ("puzzle", cave), words, !is_worded).map(drop)
}

fn describe_loot(
    node: &mut SceneNode,
    cave: &mut Cave,
    wares: &[Ware],
    words: &mut BTreeMap<String, String>,
) -> Result<(), ContentError> {
    let gives = reward(node, wares)?;
    let Some(id) = take_words(node, ("loot", cave), words, gives.is_some())? else {
        return Ok(());
    };
    let mut listed = cave.loot.iter_mut().chain(&mut cave.prizes);
    match (listed.find(|loot| loot.id == id), gives) {
        (Some(listed), Some(gives)) => listed.gives = gives,
        (Some(_), None) => {}
        (None, Some(gives)) => cave.loot.push(Treasure {
            id,
            gives,
            needs: Default::default(),
        }),
        (None, None) => {
            return Err(node.error(
                "dollars",
                "it gives nothing; set dollars, tool_levels or ware",
            ));
        }
    }
    Ok(())
}

fn reward(node: &SceneNode, wares: &[Ware]) -> Result<Option<Reward>, ContentError> {
    let mut set = ["dollars", "tool_levels", "ware"]
        .into_iter()
        .filter_map(|name| {
            let value = node.properties.get(name)?;
            (*value != 0 && *value != "").then_some((name, value))
        });
    let Some((name, value)) = set.next() else {
        return Ok(None);
    };
    if let Some((other, _)) = set.next() {
        return Err(node.error(
            other,
            format!("loot gives one thing, and {name} is set too"),
        ));
    }
    match parse::from_value(serde_json::json!({ name: value })) {
        Ok(Reward::Ware(id)) if !wares.iter().any(|ware| ware.id == id) => {
            Err(node.error(name, format!("there is no ware \"{id}\"")))
        }
        read => read
            .map(Some)
            .map_err(|error| node.error(name, error.cause)),
    }
}
