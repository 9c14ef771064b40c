//! Where assets and level scenes are read from.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use serde::de::DeserializeOwned;
use walkdir::WalkDir;

use crate::disk::{Disk, RealDisk};
use crate::parse::{self, ReadError};

/// Any one of these makes a folder a checkout, so that one which lacks a file is still known for one.
const SIGNS_OF_A_CHECKOUT: [&str; 4] = [
    "assets/pools.json",
    "assets/underworks",
    "godot-project/bailiwick.gdextension",
    "godot-project/levels/surface.tscn",
];

/// A file of the game that cannot be used, and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{file}: {error}")]
pub struct ContentError {
    /// The path from the root of the checkout.
    pub file: String,
    /// The field and the cause.
    pub error: ReadError,
}

impl ContentError {
    /// Blames a field of a file.
    pub fn new(file: &str, field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self::in_file(file)(ReadError::new(field.into(), cause.into()))
    }

    /// For `map_err`: names the file that a read error came from.
    pub fn in_file(file: &str) -> impl Fn(ReadError) -> Self {
        move |error| Self {
            file: file.to_owned(),
            error,
        }
    }
}

/// The game's data files, named by their path from the root of a checkout.
#[derive(Clone, Debug, Default)]
pub struct Files {
    root: Option<PathBuf>,
    in_memory: BTreeMap<String, Vec<u8>>,
}

impl Files {
    /// The checkout at `root` if there is one, so that an edit needs no build; else the built-in files.
    pub fn at_or_built_in(root: &Path) -> Self {
        Self::checkout_at(root).unwrap_or_else(Self::built_in)
    }

    /// The nearest checkout that an absolute `folder` is in, if any.
    pub fn checkout_around(folder: &Path) -> Option<Self> {
        folder.ancestors().find_map(Self::checkout_at)
    }

    fn checkout_at(root: &Path) -> Option<Self> {
        let is_there = |sign: &&str| root.join(sign).exists();
        (SIGNS_OF_A_CHECKOUT.iter().any(is_there)).then(|| Self::on_disk(root))
    }

    /// The checkout at `root`.
    pub fn on_disk(root: impl Into<PathBuf>) -> Self {
        Self {
            root: Some(root.into()),
            in_memory: BTreeMap::new(),
        }
    }

    /// The files compiled into a release. A debug build reads the checkout that it was built from.
    #[cfg(debug_assertions)]
    pub fn built_in() -> Self {
        Self::on_disk(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
    }

    /// The files compiled into a release. A debug build reads the checkout that it was built from.
    #[cfg(not(debug_assertions))]
    pub fn built_in() -> Self {
        use include_dir::{Dir, include_dir};
        static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets");
        static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../godot-project/levels");

        let mut files = Self::default();
        let mut folders = vec![("assets", &ASSETS), ("godot-project/levels", &LEVELS)];
        while let Some((prefix, folder)) = folders.pop() {
            folders.extend(folder.dirs().map(|inner| (prefix, inner)));
            for file in folder.files() {
                let path = file.path().to_string_lossy().replace('\\', "/");
                files = files.with(&format!("{prefix}/{path}"), file.contents());
            }
        }
        files
    }

    /// The same files, with one added or replaced.
    pub fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.in_memory.insert(path.to_owned(), bytes.into());
        self
    }

    /// Replaces a file of the checkout in one step, so that a crash leaves the old or the new.
    pub fn write(&self, path: &str, text: &str) -> Result<(), ContentError> {
        let fault = |cause: &dyn std::fmt::Display| {
            ContentError::new(path, "", format!("cannot be written: {cause}"))
        };
        let root = self.root.as_ref();
        let root = root.ok_or_else(|| fault(&"this is not a checkout"))?;
        let draft = root.join(format!("{path}.draft"));
        RealDisk
            .replace(&root.join(path), &draft, text.as_bytes())
            .map_err(|error| fault(&error))
    }

    /// The bytes of a file.
    pub fn bytes(&self, path: &str) -> Result<Vec<u8>, ContentError> {
        match (self.in_memory.get(path), &self.root) {
            (Some(bytes), _) => Ok(bytes.clone()),
            (None, Some(root)) => parse::file(root.join(path)).map_err(ContentError::in_file(path)),
            (None, None) => Err(ContentError::new(path, "", "there is no such file")),
        }
    }

    /// A text file, however it was encoded.
    pub fn text(&self, path: &str) -> Result<String, ContentError> {
        parse::text(&self.bytes(path)?).map_err(ContentError::in_file(path))
    }

    /// A JSON file.
    pub fn json<T: DeserializeOwned>(&self, path: &str) -> Result<T, ContentError> {
        parse::json(&self.bytes(path)?).map_err(ContentError::in_file(path))
    }

    /// The sorted paths of the files directly in `folder` whose names end with `ending`.
    pub fn list(&self, folder: &str, ending: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let on_disk = self
            .root
            .iter()
            .flat_map(|root| root.join(folder).read_dir())
            .flatten()
            .flatten();
        let mut names: Vec<String> = on_disk
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .chain(
                self.in_memory
                    .keys()
                    .filter_map(|path| Some(path.strip_prefix(&prefix)?.to_owned())),
            )
            .filter(|name| name.ends_with(ending) && !name.starts_with('.') && !name.contains('/'))
            .map(|name| format!("{prefix}{name}"))
            .collect();
        names.sort();
        names.dedup();
        names
    }

    /// Like [`list`](Self::list), but in the folders below too, except hidden ones.
    pub fn list_deep(&self, folder: &str, ending: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let is_shown = |name: &str| name.split('/').all(|part| !part.starts_with('.'));
        let is_inside = |path: &&String| path.strip_prefix(&prefix).is_some_and(is_shown);
        let mut paths = Vec::from_iter(self.in_memory.keys().filter(is_inside).cloned());
        if let Some(root) = &self.root {
            let walk = WalkDir::new(root.join(folder)).follow_links(true);
            let entries = (walk.min_depth(1).into_iter())
                .filter_entry(|entry| is_shown(&entry.file_name().to_string_lossy()));
            for entry in entries.flatten().filter(|it| it.file_type().is_file()) {
                let path = entry.path().strip_prefix(root).unwrap_or(entry.path());
                paths.push(path.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
            }
        }
        paths.retain(|path| path.ends_with(ending));
        paths.sort();
        paths.dedup();
        paths
    }
}
