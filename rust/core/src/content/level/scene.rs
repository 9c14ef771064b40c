//! Reads the nodes of a level scene, following inheritance and instances as Godot does.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::PieceKind;
use super::scene_text::{self, Section};
use crate::content::{ContentError, Files};
use crate::geometry::Point;
use crate::parse;

/// Deep enough for any real scene, and ends one that includes itself.
const MAX_INSTANCE_DEPTH: usize = 6;
/// Scenes that each hold many of the next could otherwise multiply without end.
const MAX_NODES: usize = 200_000;

/// A node with the properties that its scene stores.
#[derive(Debug)]
pub struct SceneNode {
    pub class: String,
    /// Its position in the level.
    pub at: Point,
    file: String,
    /// Its path from the root, which is `.`.
    pub path: String,
    properties: Map<String, Value>,
}

impl SceneNode {
    /// The kind of piece that it is, if any.
    pub fn kind(&self) -> Option<PieceKind> {
        self.class.parse().ok()
    }

    /// A property, or `default` where the scene leaves it out.
    pub fn get<T: DeserializeOwned>(&self, name: &str, default: T) -> Result<T, ContentError> {
        self.properties.get(name).map_or(Ok(default), |value| {
            parse::from_value(value.clone()).map_err(|error| self.error(name, error.to_string()))
        })
    }

    /// A `Vector2` property.
    pub fn vector(&self, name: &str, default: Point) -> Result<Point, ContentError> {
        let (x, y) = self.get(name, (default.x as f32, default.y as f32))?;
        Ok(Point::nearest(x, y))
    }

    /// A length in pixels.
    pub fn length(&self, name: &str, default: i32) -> Result<i32, ContentError> {
        match self.get(name, default)? {
            length @ 1..=5000 => Ok(length),
            length => Err(self.error(name, format!("must be from 1 to 5000, not {length}"))),
        }
    }

    /// A `PackedVector2Array` property, moved to where the node is.
    pub fn points(&self, name: &str) -> Result<Vec<Point>, ContentError> {
        let numbers: Vec<f32> = self.get(name, Vec::new())?;
        let place =
            |pair: &[f32]| Point::nearest(pair[0] + self.at.x as f32, pair[1] + self.at.y as f32);
        Ok(numbers.chunks_exact(2).map(place).collect())
    }

    /// Blames one of its properties.
    pub fn error(&self, property: &str, cause: impl Into<String>) -> ContentError {
        ContentError::new(&self.file, format!("{}.{property}", self.path), cause)
    }

    /// The rules see position only, so a turned or stretched piece would not be where it is drawn.
    pub fn require_upright(&self) -> Result<(), ContentError> {
        match ["rotation", "scale", "skew"]
            .iter()
            .find(|name| self.properties.contains_key(**name))
        {
            Some(name) => Err(self.error(
                name,
                "this piece cannot be turned or scaled; use its own size properties",
            )),
            None => Ok(()),
        }
    }
}

/// The path from the root of a checkout of a `res://` file.
pub fn file_of(resource: &str) -> String {
    resource.replacen("res://", "godot-project/", 1)
}

/// The nodes of a scene, parents first.
#[derive(Default)]
pub struct Scene {
    pub nodes: Vec<SceneNode>,
    by_path: HashMap<String, usize>,
    /// Counts overrides too.
    nodes_read: usize,
}

impl Scene {
    pub fn node(&self, path: &str) -> Option<&SceneNode> {
        self.by_path.get(path).map(|&index| &self.nodes[index])
    }
}

/// The path of the node that holds the one at `path`, unless that is the root.
pub fn parent_of(path: &str) -> Option<&str> {
    (path != ".").then(|| path.rsplit_once('/').map_or(".", |(parent, _)| parent))
}

pub fn read(files: &Files, resource: &str) -> Result<Scene, ContentError> {
    let mut scene = Scene::default();
    expand(files, resource, ".", 0, &mut scene)?;
    for index in 0..scene.nodes.len() {
        let parent = parent_of(&scene.nodes[index].path).and_then(|path| scene.node(path));
        let origin = parent.map_or(Point::default(), |parent| parent.at);
        let node = &mut scene.nodes[index];
        node.file = file_of(resource);
        // A 3D node or a designer's script may mean something else by `position`.
        let local = match node.properties.get("position") {
            Some(Value::Array(pair)) if pair.len() == 2 => {
                node.vector("position", Point::default())?
            }
            _ => Point::default(),
        };
        node.at = Point::nearest((origin.x + local.x) as f32, (origin.y + local.y) as f32);
    }
    Ok(scene)
}

fn expand(
    files: &Files,
    resource: &str,
    root: &str,
    depth: usize,
    scene: &mut Scene,
) -> Result<(), ContentError> {
    let file = file_of(resource);
    if depth > MAX_INSTANCE_DEPTH {
        return Err(ContentError::new(
            &file,
            "",
            "scenes are nested too deeply; does this one include itself?",
        ));
    }
    let sections =
        scene_text::sections(&files.text(&file)?).map_err(ContentError::in_file(&file))?;
    let resources: HashMap<&str, &str> = (sections.iter())
        .filter(|section| section.heading == "ext_resource")
        .filter_map(|section| attribute(section, "id").zip(attribute(section, "path")))
        .collect();
    for section in sections.iter().filter(|section| section.heading == "node") {
        scene.nodes_read += 1;
        if scene.nodes_read > MAX_NODES {
            let cause = format!("a level can have at most {MAX_NODES} nodes");
            return Err(ContentError::new(&file, "", cause));
        }
        let path = match attribute(section, "parent") {
            None => root.to_owned(),
            Some(parent) => join(&[root, parent, attribute(section, "name").unwrap_or_default()]),
        };
        // Scenes outside levels/ are views and menus, which hold no placement.
        if let Some(inner) =
            instanced(section, &resources).filter(|inner| inner.starts_with("res://levels/"))
        {
            expand(files, inner, &path, depth + 1, scene)?;
        }
        let properties = section.properties.clone();
        match scene.by_path.get(&path) {
            Some(&inherited) => scene.nodes[inherited].properties.extend(properties),
            None => {
                let class = attribute(section, "type").unwrap_or_default().to_owned();
                scene.by_path.insert(path.clone(), scene.nodes.len());
                scene.nodes.push(SceneNode {
                    class,
                    at: Point::default(),
                    file: file.clone(),
                    path,
                    properties,
                });
            }
        }
    }
    Ok(())
}

fn attribute<'a>(section: &'a Section, name: &str) -> Option<&'a str> {
    section.attributes.get(name)?.as_str()
}

fn instanced<'a>(node: &Section, resources: &HashMap<&str, &'a str>) -> Option<&'a str> {
    let id = node.attributes.get("instance")?.get(0)?.as_str()?;
    resources.get(id).copied()
}

fn join(parts: &[&str]) -> String {
    parts
        .iter()
        .copied()
        .filter(|part| *part != ".")
        .collect::<Vec<_>>()
        .join("/")
}
