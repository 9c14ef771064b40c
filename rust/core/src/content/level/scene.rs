//! Builds the tree of a level's nodes, following inheritance and instances as Godot does.

use std::collections::HashMap;

use serde_json::Value;

use super::document::{Document, Documents, follow, is_text, path_in};
pub use super::node::SceneNode;
use super::scene_text::Section;
use crate::content::ContentError;
use crate::geometry::{Point, Transform};

/// Deep enough for any real scene, and ends one that includes itself.
const MAX_INSTANCE_DEPTH: usize = 32;
/// Scenes that each hold many of the next could otherwise multiply without end.
const MAX_NODES: usize = 200_000;

/// The nodes of a scene, parents first.
#[derive(Default)]
pub struct Scene {
    pub nodes: Vec<SceneNode>,
    by_path: HashMap<String, usize>,
    /// By the root of the scene that made a node, and its `unique_id` there.
    by_id: HashMap<(String, i64), String>,
    /// Counts overrides too.
    nodes_read: usize,
}

/// The path of the node that holds the one at `path`, unless that is the root.
pub fn parent_of(path: &str) -> Option<&str> {
    (path != ".").then(|| path.rsplit_once('/').map_or(".", |(parent, _)| parent))
}

/// A path, and then the path of each node that holds that one.
fn upward(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| parent_of(path))
}

impl Scene {
    pub fn read(documents: &Documents, resource: &str) -> Result<Self, ContentError> {
        let (mut scene, document) = (Self::default(), documents.open(resource)?);
        scene.expand(documents, &document, ".", 0)?;
        for index in 0..scene.nodes.len() {
            scene.nodes[index].file.clone_from(&document.file);
            let node = &scene.nodes[index];
            // A 3D node or a designer's script may mean something else by `position`.
            if node.is_2d() {
                let parent = scene.parent(node);
                let outer = match parent {
                    Some(parent) if !node.get("top_level", false)? => parent.transform,
                    _ => Transform::IDENTITY,
                };
                let transform = outer.holding(node.local_transform()?);
                let node = &mut scene.nodes[index];
                (node.transform, node.at) = (transform, transform.place([0.0; 2]));
            }
        }
        Ok(scene)
    }

    pub fn node(&self, path: &str) -> Option<&SceneNode> {
        self.by_path.get(path).map(|&index| &self.nodes[index])
    }

    pub fn parent(&self, node: &SceneNode) -> Option<&SceneNode> {
        self.node(parent_of(&node.path)?)
    }

    /// A node, and then each that holds it.
    pub fn lineage<'a>(&'a self, node: &'a SceneNode) -> impl Iterator<Item = &'a SceneNode> {
        upward(&node.path).filter_map(|path| self.node(path))
    }

    fn expand(
        &mut self,
        documents: &Documents,
        document: &Document,
        root: &str,
        depth: usize,
    ) -> Result<(), ContentError> {
        let refuse = |cause: &str| Err(ContentError::new(&document.file, "", cause));
        if depth > MAX_INSTANCE_DEPTH {
            return refuse("scenes are nested too deeply; does this one include itself?");
        }
        // Where this file says that a node is, and where it turned out to be.
        let mut moved = HashMap::new();
        for section in &document.nodes {
            self.nodes_read += 1;
            if self.nodes_read > MAX_NODES {
                return refuse(&format!("a level can have at most {MAX_NODES} nodes"));
            }
            let Some(path) = self.locate(section, root, &mut moved) else {
                continue;
            };
            if let Some(reference) = section.attributes.get("instance")
                && let Some(inner) = path_in(reference).filter(|inner| is_text(inner))
            {
                let inner = documents.find(inner, reference)?;
                self.expand(documents, &inner, &path, depth + 1)?;
            }
            if let Some(id) = unique_id(section).filter(|_| makes_a_node(section)) {
                self.by_id.insert((root.to_owned(), id), path.clone());
            }
            self.add_or_override(section, path);
        }
        Ok(())
    }

    /// The path of the node that a section makes or changes. What has been renamed or moved in the
    /// scene that it came from is known by its id, and changes to what has gone are dropped.
    fn locate(
        &self,
        section: &Section,
        root: &str,
        moved: &mut HashMap<String, String>,
    ) -> Option<String> {
        let Some(stated) = section.attribute("parent") else {
            return Some(root.to_owned());
        };
        let (stated, name) = (follow(root, stated), section.attribute("name")?);
        let exists = |path: &String| self.by_path.contains_key(path);
        let by_ids = || {
            let mut ids = section.attributes.get("parent_id_path")?.as_array()?.iter();
            ids.try_fold(root.to_owned(), |scene, id| {
                self.by_id.get(&(scene, id.as_i64()?)).cloned()
            })
        };
        let parent = (moved.get(&stated).cloned())
            .or_else(|| Some(stated.clone()).filter(exists))
            .or_else(by_ids)
            .unwrap_or_else(|| root.to_owned());
        let named = follow(&parent, name);
        let path = match (makes_a_node(section), exists(&named)) {
            (true, true) => format!("{named}@{}", self.nodes.len()),
            (false, false) => {
                let id = unique_id(section)?;
                let in_scene = |scene: &str| self.by_id.get(&(scene.to_owned(), id)).cloned();
                upward(&parent).find_map(in_scene)?
            }
            _ => named,
        };
        moved.insert(follow(&stated, name), path.clone());
        Some(path)
    }

    fn add_or_override(&mut self, section: &Section, path: String) {
        let properties = section.properties.clone();
        if let Some(&inherited) = self.by_path.get(&path) {
            return self.nodes[inherited].properties.extend(properties);
        }
        self.by_path.insert(path.clone(), self.nodes.len());
        self.nodes.push(SceneNode {
            class: section.attribute("type").unwrap_or_default().to_owned(),
            at: Point::default(),
            transform: Transform::IDENTITY,
            file: String::new(),
            path,
            properties,
        });
    }
}

fn unique_id(section: &Section) -> Option<i64> {
    section.attributes.get("unique_id").and_then(Value::as_i64)
}

fn makes_a_node(section: &Section) -> bool {
    let has = |name: &&str| section.attributes.contains_key(*name);
    ["type", "instance", "instance_placeholder"].iter().any(has)
}
