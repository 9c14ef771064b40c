//! Reads the nodes of a level scene, following inheritance and instances as Godot does.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::geometry::Point;
use super::scene_text::{self, Section};
use crate::content::{ContentError, Files};
use crate::reading;

/// Deep enough for any real scene, and ends one that includes itself.
const MAX_INSTANCE_DEPTH: usize = 6;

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
    /// A property, or `default` where the scene leaves it out.
    pub fn get<T: DeserializeOwned>(&self, name: &str, default: T) -> Result<T, ContentError> {
        self.properties.get(name).map_or(Ok(default), |value| {
            reading::from_value(value.clone()).map_err(|error| self.error(name, error.to_string()))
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

/// Every node of a scene, parents first.
pub fn read(files: &Files, resource: &str) -> Result<Vec<SceneNode>, ContentError> {
    let mut nodes = Vec::new();
    expand(files, resource, ".", 0, &mut nodes)?;
    let mut places: BTreeMap<String, Point> = BTreeMap::new();
    for node in &mut nodes {
        node.file = file_of(resource);
        let parent = node.path.rsplit_once('/').map_or(".", |(parent, _)| parent);
        let origin = places.get(parent).copied().unwrap_or_default();
        let local = node.vector("position", Point::default())?;
        node.at = Point::nearest((origin.x + local.x) as f32, (origin.y + local.y) as f32);
        places.insert(node.path.clone(), node.at);
    }
    Ok(nodes)
}

fn expand(
    files: &Files,
    resource: &str,
    root: &str,
    depth: usize,
    nodes: &mut Vec<SceneNode>,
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
    for section in sections.iter().filter(|section| section.heading == "node") {
        let path = match attribute(section, "parent") {
            None => root.to_owned(),
            Some(parent) => join(&[root, parent, attribute(section, "name").unwrap_or_default()]),
        };
        // Scenes outside levels/ are views and menus, which hold no placement.
        if let Some(inner) =
            instanced(section, &sections).filter(|inner| inner.starts_with("res://levels/"))
        {
            expand(files, inner, &path, depth + 1, nodes)?;
        }
        let properties = section.properties.clone();
        match nodes.iter_mut().find(|node| node.path == path) {
            Some(inherited) => inherited.properties.extend(properties),
            None => {
                let class = attribute(section, "type").unwrap_or_default().to_owned();
                nodes.push(SceneNode {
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

fn instanced<'a>(node: &Section, sections: &'a [Section]) -> Option<&'a str> {
    let id = node.attributes.get("instance")?.get(0)?.as_str()?;
    let is_it = |section: &&Section| {
        section.heading == "ext_resource" && attribute(section, "id") == Some(id)
    };
    attribute(sections.iter().find(is_it)?, "path")
}

fn join(parts: &[&str]) -> String {
    parts
        .iter()
        .copied()
        .filter(|part| *part != ".")
        .collect::<Vec<_>>()
        .join("/")
}
