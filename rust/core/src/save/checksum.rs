//! Notices damage that still parses, such as a flipped digit.
//!
//! The sum is over values, not bytes, so encoding, indentation, key order and the spelling of
//! numbers do not change it.

use crc32fast::Hasher;
use serde_json::Value;

/// The CRC-32 of `value`'s canonical form, as eight hexadecimal digits.
pub(super) fn of(value: &Value) -> String {
    let mut sum = Hasher::new();
    add(&mut sum, value);
    format!("{:08x}", sum.finalize())
}

// Spelled out, rather than left to `serde_json`, whose output may change between releases.
fn add(sum: &mut Hasher, value: &Value) {
    match value {
        Value::Null => sum.update(b"null"),
        Value::Bool(truth) => sum.update(truth.to_string().as_bytes()),
        Value::Number(number) => {
            let digits = match number.as_f64() {
                // Adding zero turns -0 into 0, as many JSON tools do.
                Some(float) if number.is_f64() => (float + 0.0).to_string(),
                _ => number.to_string(),
            };
            sum.update(digits.as_bytes());
        }
        Value::String(text) => add_text(sum, text),
        Value::Array(items) => {
            sum.update(b"[");
            items.iter().for_each(|item| add(sum, item));
            sum.update(b"]");
        }
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields.iter().collect();
            fields.sort_by_key(|(key, _)| *key);
            sum.update(b"{");
            for (key, field) in fields {
                add_text(sum, key);
                add(sum, field);
            }
            sum.update(b"}");
        }
    }
    sum.update(b",");
}

fn add_text(sum: &mut Hasher, text: &str) {
    sum.update(format!("{}:{text}", text.len()).as_bytes());
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_canonical_form_is_the_documented_one() {
        let value = json!({"b": [5.0, -0.0, 0.25, -7, null], "a": {"é": true, "c": "x"}});
        let canonical = "{1:a{1:c1:x,2:étrue,},1:b[5,0,0.25,-7,null,],},";
        let expected = crc32fast::hash(canonical.as_bytes());
        assert_eq!(of(&value), format!("{expected:08x}"));
    }
}
