//! Names the field at which giving a type to a value failed.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

/// `path` as `pools[2].gallons`, with every key spelled out.
pub(super) fn name<T: DeserializeOwned>(root: &Value, path: &Path) -> String {
    let (mut name, mut pointer) = (String::new(), String::new());
    for segment in path {
        let key = match segment {
            Segment::Seq { index } => {
                name += &format!("[{index}]");
                pointer += &format!("/{index}");
                continue;
            }
            Segment::Map { key } | Segment::Enum { variant: key } => key,
            Segment::Unknown => key_at_fault::<T>(root, &pointer, path).unwrap_or("?"),
        };
        if !name.is_empty() {
            name.push('.');
        }
        name += key;
        pointer += &format!("/{}", key.replace('~', "~0").replace('/', "~1"));
    }
    name
}

/// A path leaves out a key that is read as an enum. Keys are read in order, so it is the last one
/// of the fewest that still fail there.
fn key_at_fault<'a, T: DeserializeOwned>(
    root: &'a Value,
    pointer: &str,
    path: &Path,
) -> Option<&'a str> {
    let entries = root.pointer(pointer)?.as_object()?;
    let fails_up_to = |last: usize| {
        let mut trial = root.clone();
        *trial.pointer_mut(pointer)? = entries.clone().into_iter().take(last + 1).collect();
        let error = serde_path_to_error::deserialize::<_, T>(trial).err()?;
        (error.path().to_string() == path.to_string()).then_some(())
    };
    let keys = Vec::from_iter(entries.keys().enumerate());
    let first = keys.partition_point(|&(index, _)| fails_up_to(index).is_none());
    keys.get(first).map(|(_, key)| key.as_str())
}
