//! One node of a level, with the properties that its scene stores.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::PieceKind;
use super::scene_text::property;
use crate::content::ContentError;
use crate::geometry::{Point, Rect, Transform};

/// The game's own 2D classes that are no piece, and Godot's whose names do not say so.
const OTHER_2D_CLASSES: [&str; 8] = [
    "Level",
    "Player",
    "Terrain",
    "CaveTerrain",
    "TileMapLayer",
    "TileMap",
    "CanvasGroup",
    "BackBufferCopy",
];

#[derive(Debug)]
pub struct SceneNode {
    /// Empty for an instance of a scene that is not read.
    pub class: String,
    /// Its position in the level.
    pub at: Point,
    pub transform: Transform,
    pub(super) file: String,
    /// Its path from the root, which is `.`.
    pub path: String,
    pub properties: Map<String, Value>,
}

impl SceneNode {
    /// The kind of piece that it is, if any.
    pub fn kind(&self) -> Option<PieceKind> {
        self.class.parse().ok()
    }

    /// Whether it carries its children along. Under anything else they start again at the origin.
    pub fn is_2d(&self) -> bool {
        let class = self.class.as_str();
        class.ends_with("2D") || OTHER_2D_CLASSES.contains(&class) || self.kind().is_some()
    }

    /// Its place inside its parent.
    pub(super) fn local_transform(&self) -> Result<Transform, ContentError> {
        Ok(Transform::new(
            self.get("position", [0.0; 2])?,
            self.get("rotation", 0.0)?,
            self.get("scale", [1.0; 2])?,
            self.get("skew", 0.0)?,
        ))
    }

    /// A property, or `default` where the scene leaves it out.
    pub fn get<T: DeserializeOwned>(&self, name: &str, default: T) -> Result<T, ContentError> {
        property(&self.properties, name, default).map_err(|cause| self.error(name, cause))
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

    /// A `PackedVector2Array` property, as the level sees it.
    pub fn points(&self, name: &str) -> Result<Vec<Point>, ContentError> {
        let offset = Transform::moved_to(self.get("offset", [0.0; 2])?);
        let numbers: Vec<f32> = self.get(name, Vec::new())?;
        Ok(placed(&numbers, self.transform.holding(offset)))
    }

    /// -1 if it is flipped, else 1.
    pub fn facing(&self) -> i32 {
        self.transform.facing().unwrap_or(1)
    }

    /// A box that hangs from its position: to the right, or to the left if it is flipped.
    pub fn area(&self, width: i32, height: i32) -> Rect {
        let left = (width * self.facing()).min(0);
        Rect::at(self.at.offset(left, 0), width, height)
    }

    /// Blames one of its properties.
    pub fn error(&self, property: &str, cause: impl Into<String>) -> ContentError {
        ContentError::new(&self.file, format!("{}.{property}", self.path), cause)
    }

    /// Blames whichever of its own properties turns or stretches it, if any does.
    pub fn distortion(&self, cause: &str) -> Option<ContentError> {
        let mut names = ["rotation", "scale", "skew"].into_iter();
        let name = names.find(|name| self.properties.contains_key(*name))?;
        Some(self.error(name, cause))
    }
}

/// The pixels at a list of x and y.
pub(super) fn placed(numbers: &[f32], transform: Transform) -> Vec<Point> {
    let pairs = numbers.chunks_exact(2);
    Vec::from_iter(pairs.map(|pair| transform.place([pair[0], pair[1]])))
}
