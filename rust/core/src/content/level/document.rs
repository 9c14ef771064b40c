//! The scene and resource files that a level is made of, each read once.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use serde_json::{Value, json};

use super::scene_text::{self, Section};
use crate::content::{ContentError, Files};

/// The path from the root of a checkout of a `res://` file.
pub fn file_of(resource: &str) -> String {
    resource.replacen("res://", "godot-project/", 1)
}

/// The `res://` path that a property refers to, with `::` and an id for a part of a file.
pub fn path_in(reference: &Value) -> Option<&str> {
    reference.get("resource")?.as_str()
}

/// Whether Godot saves a file as text, which is all that is read here.
pub fn is_text(path: &str) -> bool {
    path.ends_with(".tscn") || path.ends_with(".tres")
}

/// One `.tscn` or `.tres` file.
pub struct Document {
    pub file: String,
    uid: Option<String>,
    pub nodes: Vec<Section>,
    /// By id. The resource that a `.tres` file is has an empty one.
    resources: HashMap<String, Rc<Section>>,
}

impl Document {
    fn read(files: &Files, path: &str) -> Result<Self, ContentError> {
        let file = file_of(path);
        let sections =
            scene_text::sections(&files.text(&file)?).map_err(ContentError::in_file(&file))?;
        let mut document = Self {
            file,
            uid: None,
            nodes: Vec::new(),
            resources: HashMap::new(),
        };
        let (mut external, mut class) = (HashMap::new(), Value::Null);
        for mut section in sections {
            let values = (section.attributes.values_mut()).chain(section.properties.values_mut());
            values.for_each(|value| spell_out(value, path, &external));
            let id = section.attribute("id").unwrap_or_default().to_owned();
            match section.heading.as_str() {
                "gd_scene" | "gd_resource" => {
                    document.uid = section.attribute("uid").map(str::to_owned);
                    class = section.attribute("type").into();
                }
                "ext_resource" => {
                    let [path, uid] = ["path", "uid"].map(|name| section.attribute(name));
                    let path = path.map(|it| absolute(it, &document.file));
                    external.insert(id, json!({ "resource": path, "uid": uid }));
                }
                "node" => document.nodes.push(section),
                "resource" | "sub_resource" => {
                    section.attributes.entry("type").or_insert(class.clone());
                    document.resources.insert(id, Rc::new(section));
                }
                _ => {}
            }
        }
        Ok(document)
    }
}

/// A path that does not start at `res://` starts at the folder of the file that names it.
fn absolute(path: &str, file: &str) -> String {
    if path.contains("://") {
        return path.to_owned();
    }
    let folder = file.split_once('/').map_or("", |(_, inside)| inside);
    format!("res://{}", follow(folder, &format!("../{path}")))
}

/// Where a relative path of files or of nodes leads from another.
pub fn follow(from: &str, relative: &str) -> String {
    let mut parts = Vec::new();
    for part in from.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    match parts[..] {
        [] => ".".to_owned(),
        _ => parts.join("/"),
    }
}

/// Ids mean something only in their own file, so a reference is made to name its file.
fn spell_out(value: &mut Value, path: &str, external: &HashMap<String, Value>) {
    let id = |kind| value.get(kind)?.get(0)?.as_str();
    if let Some(id) = id("SubResource") {
        *value = json!({ "resource": format!("{path}::{id}") });
    } else if let Some(id) = id("ExtResource") {
        *value = external.get(id).cloned().unwrap_or_default();
    } else if let Value::Object(entries) = value {
        (entries.values_mut()).for_each(|inner| spell_out(inner, path, external));
    }
}

/// Opens the files that a level refers to.
pub struct Documents<'f> {
    pub files: &'f Files,
    opened: RefCell<HashMap<String, Rc<Document>>>,
    paths_by_uid: OnceCell<HashMap<String, String>>,
}

impl<'f> Documents<'f> {
    pub fn new(files: &'f Files) -> Self {
        Self {
            files,
            opened: RefCell::default(),
            paths_by_uid: OnceCell::new(),
        }
    }

    pub fn open(&self, path: &str) -> Result<Rc<Document>, ContentError> {
        if let Some(known) = self.opened.borrow().get(path) {
            return Ok(known.clone());
        }
        let document = Rc::new(Document::read(self.files, path)?);
        (self.opened.borrow_mut()).insert(path.to_owned(), document.clone());
        Ok(document)
    }

    /// As Godot does, this trusts a uid over a path, so a file that has moved is still found.
    pub fn find(&self, path: &str, reference: &Value) -> Result<Rc<Document>, ContentError> {
        let (at_path, uid) = (self.open(path), reference["uid"].as_str());
        let is_it = at_path.as_ref().is_ok_and(|it| it.uid.as_deref() == uid);
        let elsewhere = (uid.filter(|_| !is_it))
            .and_then(|uid| self.paths_by_uid.get_or_init(|| self.index()).get(uid));
        elsewhere.map_or(at_path, |path| self.open(path))
    }

    fn index(&self) -> HashMap<String, String> {
        let uid_of = |file: &str| {
            let heading = scene_text::sections(self.files.text(file).ok()?.lines().next()?).ok()?;
            let heading = heading.first().filter(|it| it.heading.starts_with("gd_"))?;
            Some(heading.attribute("uid")?.to_owned())
        };
        let all = self.files.list_deep("godot-project", "").into_iter();
        all.filter(|file| is_text(file))
            .filter_map(|file| Some((uid_of(&file)?, file.replacen("godot-project/", "res://", 1))))
            .collect()
    }

    /// The resource that a property refers to, or why it cannot be read.
    pub fn resource(&self, reference: &Value) -> Result<Rc<Section>, String> {
        let path = path_in(reference).ok_or("is empty")?;
        let (file, id) = path.split_once("::").unwrap_or((path, ""));
        if !is_text(file) {
            return Err(format!("{file} is not read; save it as a .tres file"));
        }
        let document = self.find(file, reference).map_err(|it| it.to_string())?;
        let resource = document.resources.get(id).cloned();
        resource.ok_or_else(|| format!("there is no resource {path}"))
    }
}
