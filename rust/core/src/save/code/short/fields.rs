//! Progress as named numbers, such as `level/bucket` = 3. What is not named is 0.

use std::collections::BTreeMap;

use crate::parse::ReadError;

/// The numbers that are not 0, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::save) struct Fields(pub BTreeMap<String, u64>);

impl Fields {
    pub fn note(&mut self, name: impl Into<String>, value: impl Into<u64>) {
        let value = value.into();
        if value > 0 {
            self.0.insert(name.into(), value);
        }
    }

    /// Takes a number out, or names it if it is above `most`.
    pub fn take<T>(&mut self, name: &str, most: T) -> Result<T, ReadError>
    where
        T: Copy + Into<u64> + TryFrom<u64>,
    {
        let (value, most) = (self.0.remove(name).unwrap_or(0), most.into());
        let allowed = T::try_from(value).ok().filter(|_| value <= most);
        allowed
            .ok_or_else(|| ReadError::new(name, format!("must be from 0 to {most}, not {value}")))
    }

    pub fn take_flag(&mut self, name: &str) -> Result<bool, ReadError> {
        Ok(self.take(name, 1_u8)? == 1)
    }

    /// Takes out every number whose name begins with `prefix`, under the rest of its name.
    pub fn take_all(&mut self, prefix: &str, most: u32) -> Result<Vec<(String, u32)>, ReadError> {
        let ids = self.0.keys().filter_map(|name| name.strip_prefix(prefix));
        let ids: Vec<String> = ids.map(str::to_owned).collect();
        ids.into_iter()
            .map(|id| {
                self.take(&format!("{prefix}{id}"), most)
                    .map(|value| (id, value))
            })
            .collect()
    }

    /// The same for flags.
    pub fn take_ids<C: FromIterator<String>>(&mut self, prefix: &str) -> Result<C, ReadError> {
        Ok(self
            .take_all(prefix, 1)?
            .into_iter()
            .map(|(id, _)| id)
            .collect())
    }
}

pub(super) fn unknown(name: &str) -> ReadError {
    ReadError::new("", format!("this game has nothing called {name:?}"))
}
