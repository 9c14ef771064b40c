//! Reads a settings file a field at a time, so that a wrong one costs only itself.

use serde_json::{Value, json};

use super::{Bindings, Device, Hardware, InputAction, Setting, Settings};
use crate::parse::{self, ReadError};

/// What a file holds.
pub(super) struct Fields {
    pub settings: Settings,
    pub language: Option<String>,
    /// Why each field that was left out was.
    pub faults: Vec<ReadError>,
}

/// An error is the whole file's.
pub(super) fn read(bytes: &[u8], hardware: &impl Hardware) -> Result<Fields, ReadError> {
    let Value::Object(mut fields) = parse::value(bytes)? else {
        return Err(ReadError::new("", "the file must hold an object, in { }"));
    };
    let (mut settings, mut faults) = (Settings::default(), Vec::new());
    let language = parse::from_value(fields.remove("language").unwrap_or_default());
    let language = language.unwrap_or_else(|fault| {
        faults.push(ReadError::new("language", fault.cause));
        None
    });
    for (name, value) in fields {
        match Device::ALL.into_iter().find(|device| device.id() == name) {
            Some(device) => {
                *settings.rebound_mut(device) = bindings(device, value, hardware, &mut faults)
            }
            None => faults.extend(set(&mut settings, &name, value).err()),
        }
    }
    Ok(Fields {
        settings,
        language,
        faults,
    })
}

fn set(settings: &mut Settings, name: &str, value: Value) -> Result<(), ReadError> {
    let setting =
        Setting::named(name).ok_or_else(|| ReadError::new(name, "there is no such setting"))?;
    let value = setting.get(&parse::from_value(json!({ name: value }))?);
    parse::within(name, value, setting.range.clone())?;
    setting.set(settings, value);
    Ok(())
}

fn bindings(
    device: Device,
    actions: Value,
    hardware: &impl Hardware,
    faults: &mut Vec<ReadError>,
) -> Bindings {
    let mut changes = Bindings::default();
    let Value::Object(actions) = actions else {
        faults.push(ReadError::new(device.id(), "must be an object, in { }"));
        return changes;
    };
    let fault = |id: &str, cause| ReadError::new(format!("{}.{id}", device.id()), cause);
    for (id, value) in actions {
        match buttons(device, &id, value, hardware) {
            Ok(buttons) => drop(changes.0.insert(id, buttons)),
            Err(cause) => faults.push(fault(&id, cause)),
        }
    }
    // The newest action's default gives way to whatever the player has chosen.
    let (defaults, newest) = (hardware.defaults(device), InputAction::HANDLE);
    let mut firm = defaults.clone();
    firm.0.remove(newest.id);
    // An action that goes back to its default may take a button from another, so look again.
    while let Some((action, cause)) = firm.first_fault_in(&changes) {
        changes.0.remove(action.id);
        faults.push(fault(action.id, cause));
    }
    if let Some(spare) = (defaults.with(&changes)).stand_in(newest, hardware.spares(device)) {
        changes.0.insert(newest.id.to_owned(), vec![spare]);
    }
    changes
}

fn buttons(
    device: Device,
    id: &str,
    names: Value,
    hardware: &impl Hardware,
) -> Result<Vec<String>, String> {
    if !InputAction::ALL.iter().any(|action| action.id == id) {
        return Err("there is no such action".to_owned());
    }
    let names: Vec<String> = parse::from_value(names).map_err(|error| error.cause)?;
    let spell = |name: &String| {
        let spelling = hardware.spelling(device, name.trim());
        spelling.ok_or_else(|| format!("there is no button \"{name}\""))
    };
    names.iter().map(spell).collect()
}
