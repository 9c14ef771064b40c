//! The rows of `tests/playthroughs.json`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::engine::SEED;
use crate::{files, paths};

/// The command that runs a row.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Suite {
    Test,
    Soak,
}

/// One headless run of the game. docs/building.md describes the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub name: String,
    pub suite: Suite,
    #[serde(default = "default_seed")]
    pub seed: String,
    #[serde(default)]
    pub packaged: bool,
    pub from: Option<String>,
    pub start: Option<String>,
    pub autoplay: Option<String>,
    #[serde(default)]
    pub flags: Vec<String>,
    #[serde(default)]
    pub bounds: BTreeMap<String, Bound>,
    pub balance_within_percent: Option<f64>,
    #[serde(default)]
    pub exit_code: i32,
    pub prints: Option<String>,
    #[serde(default = "default_timeout")]
    pub timeout_s: u64,
}

/// The game seconds between which a milestone must fall.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bound {
    pub min: Option<f64>,
    pub max: Option<f64>,
}

fn default_seed() -> String {
    SEED.to_owned()
}

fn default_timeout() -> u64 {
    300
}

/// The rows of `suite` whose name contains `filter`. There is at least one, unless the filter
/// has `matched_elsewhere`.
pub fn load(suite: Suite, filter: Option<&str>, matched_elsewhere: bool) -> Result<Vec<Row>> {
    let path = paths::root().join("tests/playthroughs.json");
    let mut rows = parse(&files::read(&path)?).with_context(|| path.display().to_string())?;
    let filter = filter.unwrap_or_default();
    rows.retain(|row| row.suite == suite && row.name.contains(filter));
    ensure!(
        matched_elsewhere || !rows.is_empty(),
        "no playthrough of this suite has {filter:?} in its name"
    );
    Ok(rows)
}

fn parse(text: &str) -> Result<Vec<Row>> {
    let rows: Vec<Row> = serde_json::from_str(text)?;
    let mut names = BTreeSet::new();
    for row in &rows {
        let name = &row.name;
        ensure!(names.insert(name), "two rows are named {name:?}");
        ensure!(
            row.from.is_none() || row.start.is_none(),
            "{name:?} has both `from` and `start`"
        );
        ensure!(
            row.autoplay.is_some() || row.prints.is_some(),
            "{name:?} needs `autoplay` or `prints`, or it checks nothing"
        );
        ensure!(
            row.exit_code == 0 || row.prints.is_some(),
            "{name:?} is a refusal, so it needs `prints`"
        );
        ensure!(
            row.balance_within_percent.is_none() || row.autoplay.is_some(),
            "{name:?} needs `autoplay` to compare with the balance run"
        );
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_table_has_both_suites() -> Result<()> {
        load(Suite::Test, None, false)?;
        load(Suite::Soak, None, false)?;
        Ok(())
    }

    #[test]
    fn mistakes_are_named() {
        for (fields, cause) in [
            (r#""autoplai": "ending""#, "unknown field `autoplai`"),
            (
                r#""autoplay": "ending", "bounds": {"ending": {"most": 1}}"#,
                "unknown field `most`",
            ),
            (
                r#""autoplay": "ending", "from": "x", "start": "y""#,
                "both `from` and `start`",
            ),
            (r#""start": "surface""#, "checks nothing"),
            (r#""autoplay": "ending", "exit_code": 1"#, "needs `prints`"),
            (
                r#""prints": "x", "balance_within_percent": 25"#,
                "needs `autoplay`",
            ),
            (
                r#""prints": "x"}, {"name": "a", "suite": "soak", "prints": "x""#,
                "two rows",
            ),
        ] {
            let error =
                parse(&format!(r#"[{{"name": "a", "suite": "test", {fields}}}]"#)).unwrap_err();
            assert!(error.to_string().contains(cause), "{error}");
        }
    }
}
