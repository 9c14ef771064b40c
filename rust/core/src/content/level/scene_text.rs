//! Splits the text of a Godot scene into sections, with every value as JSON.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::parse::{self, ReadError};

const MAX_NESTING: usize = 32;

/// A `[heading attribute=value]` and the `property = value` lines under it.
#[derive(Debug, Default)]
pub struct Section {
    pub heading: String,
    pub attributes: Map<String, Value>,
    pub properties: Map<String, Value>,
}

impl Section {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.get(name)?.as_str()
    }

    /// A property, or `default` where the file leaves it out.
    pub fn get<T: DeserializeOwned>(&self, name: &str, default: T) -> Result<T, String> {
        property(&self.properties, name, default).map_err(|cause| format!("{name}: {cause}"))
    }
}

pub fn property<T: DeserializeOwned>(
    properties: &Map<String, Value>,
    name: &str,
    default: T,
) -> Result<T, String> {
    properties.get(name).map_or(Ok(default), |value| {
        parse::from_value(value.clone()).map_err(|error| error.to_string())
    })
}

/// A call such as `Vector2(1, 2)` becomes the list of its arguments. A reference to a resource
/// keeps its name too.
pub fn sections(text: &str) -> Result<Vec<Section>, ReadError> {
    let mut cursor = Cursor { rest: text };
    cursor.sections().map_err(|cause| {
        let line = text[..text.len() - cursor.rest.len()].matches('\n').count() + 1;
        ReadError::new("", format!("{cause} on line {line}"))
    })
}

struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    fn sections(&mut self) -> Result<Vec<Section>, String> {
        let mut sections: Vec<Section> = Vec::new();
        while self.peek().is_some() {
            if self.take('[') {
                let mut section = Section {
                    heading: self.word()?.to_owned(),
                    ..Section::default()
                };
                while !self.take(']') {
                    self.assignment(&mut section.attributes)?;
                }
                sections.push(section);
            } else {
                self.assignment(
                    &mut sections
                        .last_mut()
                        .ok_or("expected a [heading]")?
                        .properties,
                )?;
            }
        }
        Ok(sections)
    }

    fn assignment(&mut self, into: &mut Map<String, Value>) -> Result<(), String> {
        let name = if self.take('"') {
            self.string()?
        } else {
            self.word()?.to_owned()
        };
        self.expect('=')?;
        into.insert(name, self.value(0)?);
        Ok(())
    }

    fn value(&mut self, depth: usize) -> Result<Value, String> {
        if depth > MAX_NESTING {
            return Err("values nest too deeply".to_owned());
        }
        // These mark a StringName and a NodePath.
        let _ = self.take('&') || self.take('^');
        if self.take('"') {
            return self.string().map(Value::String);
        }
        if self.take('[') {
            return self.list(']', depth).map(Value::Array);
        }
        if self.take('{') {
            let entries = self.list('}', depth)?;
            let key = |key: &Value| key.as_str().map_or_else(|| key.to_string(), str::to_owned);
            return Ok(entries
                .chunks_exact(2)
                .map(|pair| (key(&pair[0]), pair[1].clone()))
                .collect());
        }
        let word = self.word()?;
        if self.rest.starts_with('[') && self.take('[') {
            // A typed collection, like `Array[Dictionary]([...])`.
            self.list(']', depth)?;
            self.expect('(')?;
            return Ok(self.list(')', depth)?.pop().unwrap_or_default());
        }
        if self.take('(') {
            let arguments = Value::Array(self.list(')', depth)?);
            return Ok(match word {
                "ExtResource" | "SubResource" => json!({ word: arguments }),
                _ => arguments,
            });
        }
        Ok(match word.parse::<f64>() {
            Ok(number) if number.fract() == 0.0 => Value::from(number as i64),
            Ok(number) => Value::from(number),
            Err(_) => word.parse::<bool>().map_or(Value::Null, Value::Bool),
        })
    }

    fn list(&mut self, closer: char, depth: usize) -> Result<Vec<Value>, String> {
        let mut values = Vec::new();
        while !self.take(closer) {
            values.push(self.value(depth + 1)?);
            let _ = self.take(',') || self.take(':');
        }
        Ok(values)
    }

    fn string(&mut self) -> Result<String, String> {
        let mut text = String::new();
        let mut letters = self.rest.chars();
        loop {
            match letters.next().ok_or("a string never ends")? {
                '"' => break,
                '\\' => text.extend(letters.next().map(|escaped| match escaped {
                    'n' => '\n',
                    'r' => '\r',
                    't' => '\t',
                    itself => itself,
                })),
                // Git on Windows ends lines so, inside a string too.
                '\r' => {}
                letter => text.push(letter),
            }
        }
        self.rest = letters.as_str();
        Ok(text)
    }

    fn word(&mut self) -> Result<&'a str, String> {
        let next = self.peek().ok_or("the file ends too soon")?;
        let length = self
            .rest
            .find(|letter: char| letter.is_whitespace() || "[]{}(),=\"".contains(letter));
        let (word, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest;
        if word.is_empty() {
            Err(format!("unexpected {next}"))
        } else {
            Ok(word.trim_end_matches(':'))
        }
    }

    fn expect(&mut self, wanted: char) -> Result<(), String> {
        if self.take(wanted) {
            Ok(())
        } else {
            Err(format!("expected {wanted}"))
        }
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.rest = &self.rest[wanted.len_utf8()..];
        }
        found
    }

    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        while self.rest.starts_with(';') {
            self.rest = self
                .rest
                .split_once('\n')
                .map_or("", |(_, after)| after)
                .trim_start();
        }
        self.rest.chars().next()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_values_as_the_editor_writes_them() {
        let text = "[node name=\"A \\\"b\\\"\" instance=ExtResource(\"1_x\")]\n; note\nat = Vector2(1.5, -2.0)\nid = &\"x\"\n\
                    bounds = Array[Dictionary]([{\n\"a\": 1,\n&\"b\": true\n}])\nlast = null\n[node name=\"B\"]\n";
        let parsed = sections(text).unwrap();
        assert_eq!(
            Value::from(parsed[0].attributes.clone()),
            json!({"name": "A \"b\"", "instance": {"ExtResource": ["1_x"]}})
        );
        let expected =
            json!({"at": [1.5, -2], "id": "x", "bounds": [{"a": 1, "b": true}], "last": null});
        assert_eq!(Value::from(parsed[0].properties.clone()), expected);
        assert_eq!(parsed.len(), 2);
    }

    #[test]
    fn a_merge_conflict_is_blamed_on_its_line() {
        let error = sections("[node]\na = 1\n<<<<<<< HEAD\n").unwrap_err();
        assert_eq!(error.cause, "expected = on line 3");
    }
}
