//! `settings.json`: reading it, writing it, and keeping it when it cannot be read.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Action, Bindings, Device, Setting, Settings};
use crate::phrase::Phrase;
use crate::reading::{self, ReadError};

/// What only the engine knows about buttons.
pub trait Hardware {
    /// The bindings that the game comes with.
    fn defaults(&self, device: Device) -> Bindings;
    /// The proper spelling of a button's name, if there is such a button.
    fn spelling(&self, device: Device, name: &str) -> Option<String>;
}

impl Settings {
    /// Reads and checks the bytes of a settings file.
    pub fn from_bytes(bytes: &[u8], hardware: &impl Hardware) -> Result<Self, ReadError> {
        let value = reading::value(bytes)?;
        // Serde would also take a list, and fill the fields in order.
        if !value.is_object() {
            return Err(ReadError::new("", "the file must hold an object, in { }"));
        }
        reading::from_value::<Self>(value)
            .and_then(|settings| settings.checked(hardware))
            .map_err(|error| reading::with_line(error, bytes))
    }

    fn checked(mut self, hardware: &impl Hardware) -> Result<Self, ReadError> {
        for setting in Setting::ALL {
            reading::within(setting.id, setting.get(&self), setting.range)?;
        }
        for device in Device::ALL {
            for (id, buttons) in &mut self.rebound_mut(device).0 {
                let fault = |cause| ReadError::new(format!("{}.{id}", device.id()), cause);
                if !Action::ALL.iter().any(|action| action.id == id) {
                    return Err(fault("there is no such action".to_owned()));
                }
                for button in buttons {
                    *button = hardware
                        .spelling(device, button.trim())
                        .ok_or_else(|| fault(format!("there is no button \"{button}\"")))?;
                }
            }
            let bindings = hardware.defaults(device).with(self.rebound(device));
            bindings.check(device)?;
        }
        Ok(self)
    }
}

/// Where settings are kept.
#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// The file could not be read and is still in its place, so it must not be written over.
    damaged: bool,
}

impl SettingsFile {
    /// The file in a folder. Neither need exist yet.
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join("settings.json"),
            damaged: false,
        }
    }

    /// The settings, or the defaults if there is no file. A damaged file is put aside under another
    /// name, and the error is the notice for the player.
    pub fn load(&mut self, hardware: &impl Hardware) -> Result<Settings, Phrase> {
        if !self.path.exists() {
            return Ok(Settings::default());
        }
        reading::file(&self.path)
            .and_then(|bytes| Settings::from_bytes(&bytes, hardware))
            .map_err(|error| {
                self.damaged = true;
                let kept = self.put_aside().unwrap_or_else(|_| self.path.clone());
                Phrase::new("settings.damaged")
                    .with("cause", error)
                    .with("file", kept.file_name().unwrap_or_default().display())
            })
    }

    /// Replaces the file in one step. The error is the notice for the player.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Phrase> {
        self.write(settings)
            .map_err(|error| Phrase::new("settings.not_saved").with("cause", error))
    }

    fn write(&mut self, settings: &Settings) -> io::Result<()> {
        if self.damaged {
            self.put_aside()?;
        }
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = self.path.with_extension("tmp");
        let mut file = File::create(&draft)?;
        writeln!(file, "{}", serde_json::to_string_pretty(settings)?)?;
        file.sync_all()?;
        fs::rename(draft, &self.path)
    }

    fn put_aside(&mut self) -> io::Result<PathBuf> {
        let kept = (1..=u32::MAX)
            .map(|number| self.path.with_extension(format!("damaged-{number}.json")))
            .find(|path| !path.exists())
            .ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(&self.path, &kept)?;
        self.damaged = false;
        Ok(kept)
    }
}
