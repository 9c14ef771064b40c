//! `settings.json`: reading it, writing it, and keeping it when it cannot be read.

use std::io;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::fields::Fields;
use super::{Bindings, Device, Settings, fields};
use crate::disk::Disk;
use crate::parse::{self, ReadError};
use crate::phrase::Phrase;
use crate::storage::Storage;

/// A notice has room to name this many faults.
const MOST_NAMED: usize = 4;

/// More on each device than the other actions of the side view can hold. A device skips names
/// that it does not know.
const SPARES: &str = "left_shoulder left_trigger left_click right_click right_shoulder \
    F Q G C X V Z T R H Y U B N M J K L I O P E W A S D \
    right_trigger right_stick_up right_stick_down right_stick_left right_stick_right \
    dpad_up dpad_down dpad_left dpad_right back start";

/// What only the engine knows about buttons.
pub trait Hardware {
    /// The bindings that the game comes with.
    fn defaults(&self, device: Device) -> Bindings;
    /// The proper spelling of a button's name, if there is such a button.
    fn spelling(&self, device: Device, name: &str) -> Option<String>;
    /// Buttons for an action whose default is taken, the handiest first.
    fn spares(&self, device: Device) -> Vec<String> {
        let spares = SPARES.split_whitespace();
        Vec::from_iter(spares.filter_map(|name| self.spelling(device, name)))
    }
}

impl Settings {
    /// Reads and checks the bytes of a settings file.
    pub fn from_bytes(bytes: &[u8], hardware: &impl Hardware) -> Result<Self, ReadError> {
        let Fields {
            settings, faults, ..
        } = fields::read(bytes, hardware)?;
        match faults.into_iter().next() {
            Some(fault) => Err(parse::with_line(fault, bytes)),
            None => Ok(settings),
        }
    }
}

/// Where settings are kept.
#[derive(Debug)]
pub struct SettingsFile {
    storage: Storage,
    path: PathBuf,
    /// The file has a fault and no copy of it is kept yet, so it must not be written over.
    damaged: bool,
    /// The code of the language that the player chose over the system's. It is read and written
    /// along with the settings.
    pub language: Option<String>,
}

#[derive(Serialize)]
struct Written<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    language: &'a Option<String>,
    #[serde(flatten)]
    settings: &'a Settings,
}

impl SettingsFile {
    /// The file in a folder. Neither need exist yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self::within(Storage::Files, folder)
    }

    /// The same in any storage.
    pub fn within(storage: Storage, folder: &Path) -> Self {
        Self {
            storage,
            path: folder.join("settings.json"),
            damaged: false,
            language: None,
        }
    }

    /// The settings, with the default for each that is missing or wrong, and the notice for the
    /// player if any is wrong. A file with a fault is kept under another name.
    pub fn open(&mut self, hardware: &impl Hardware) -> (Settings, Option<Phrase>) {
        self.language = None;
        if !self.storage.has_contents(&self.path) {
            return (Settings::default(), None);
        }
        let read = self
            .storage
            .read(&self.path)
            .and_then(|bytes| Ok((fields::read(&bytes, hardware)?, bytes)));
        let (settings, key, cause) = match read {
            Ok((
                Fields {
                    settings,
                    language,
                    faults,
                },
                bytes,
            )) => {
                self.language = language;
                if faults.is_empty() {
                    return (settings, None);
                }
                (settings, "settings.partly_damaged", list(faults, &bytes))
            }
            Err(fault) => (Settings::default(), "settings.damaged", fault.to_string()),
        };
        self.damaged = true;
        let kept = self.keep().unwrap_or_else(|_| self.path.clone());
        let notice = Phrase::new(key)
            .with("cause", cause)
            .with("file", kept.file_name().unwrap_or_default().display());
        (settings, Some(notice))
    }

    /// Like [`open`](Self::open), but any fault gives only its notice.
    pub fn load(&mut self, hardware: &impl Hardware) -> Result<Settings, Phrase> {
        let (settings, notice) = self.open(hardware);
        notice.map_or(Ok(settings), Err)
    }

    /// Replaces the file in one step. The error is the notice for the player.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Phrase> {
        self.write(settings)
            .map_err(|error| Phrase::new("settings.not_saved").with("cause", error))
    }

    fn write(&mut self, settings: &Settings) -> io::Result<()> {
        if self.damaged {
            self.keep()?;
        }
        (self.path.parent()).map_or(Ok(()), |folder| self.storage.create_folder(folder))?;
        let language = &self.language;
        let text = serde_json::to_string_pretty(&Written { language, settings })? + "\n";
        self.put(&self.path, text.as_bytes())
    }

    fn put(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        (self.storage.clone()).replace(path, &self.path.with_extension("tmp"), bytes)
    }

    /// Copies the file, once, so that its good fields and any link stay. What cannot be read is moved.
    fn keep(&mut self) -> io::Result<PathBuf> {
        let bytes = self.storage.read(&self.path);
        let is_a_copy = |path: &PathBuf| bytes.is_ok() && self.storage.read(path) == bytes;
        let kept = (1..=u32::MAX)
            .map(|number| self.path.with_extension(format!("damaged-{number}.json")))
            .find(|path| !self.storage.is_present(path) || is_a_copy(path))
            .ok_or(io::ErrorKind::AlreadyExists)?;
        match &bytes {
            Ok(bytes) => self.put(&kept, bytes)?,
            Err(_) => self.storage.rename(&self.path, &kept)?,
        }
        self.damaged = false;
        Ok(kept)
    }
}

fn list(faults: Vec<ReadError>, bytes: &[u8]) -> String {
    let more = (faults.len() > MOST_NAMED).then(|| "…".to_owned());
    let named = faults.into_iter().take(MOST_NAMED);
    let named = named.map(|fault| parse::with_line(fault, bytes).to_string());
    Vec::from_iter(named.chain(more)).join("; ")
}
