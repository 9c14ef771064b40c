//! Player-facing text as a translation key and its arguments.

/// Something to say to the player, not yet in any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// A key of `assets/text`.
    pub key: String,
    /// What fills each `{name}` in the text.
    pub args: Vec<(&'static str, Arg)>,
}

/// What fills a placeholder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    /// Shown as it is: a number, or something that the player typed.
    Plain(String),
    /// Translated first.
    Phrase(Phrase),
}

impl Phrase {
    /// A phrase with no arguments yet.
    pub fn new(key: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            args: Vec::new(),
        }
    }

    /// Fills `{name}` with a plain value.
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.args.push((name, Arg::Plain(value.to_string())));
        self
    }

    /// Fills `{name}` with another phrase.
    pub fn with_phrase(mut self, name: &'static str, phrase: Phrase) -> Self {
        self.args.push((name, Arg::Phrase(phrase)));
        self
    }

    /// The finished text, given a way to look up keys. Arguments are never searched for placeholders.
    ///
    /// `{count:shard|shards}` gives the first word if `count` is 1, and else the second.
    pub fn render(&self, translate: &dyn Fn(&str) -> String) -> String {
        let template = translate(&self.key);
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = (piece.split_once('}'))
                .and_then(|(placeholder, rest)| Some(self.fill(placeholder, translate)? + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        text
    }

    fn fill(&self, placeholder: &str, translate: &dyn Fn(&str) -> String) -> Option<String> {
        let (name, forms) = placeholder.split_once(':').unwrap_or((placeholder, ""));
        let (_, arg) = self.args.iter().find(|(known, _)| *known == name)?;
        Some(match (arg, forms.split_once('|')) {
            (Arg::Plain(count), Some((one, _))) if count == "1" => one.to_owned(),
            (_, Some((_, several))) => several.to_owned(),
            (Arg::Plain(value), None) => value.clone(),
            (Arg::Phrase(inner), None) => inner.render(translate),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_noun_agrees_with_its_number() {
        let translate = |_: &str| "{n} more {n:shard|shards}".to_owned();
        let said = [0, 1, 11].map(|n| Phrase::new("short").with("n", n).render(&translate));
        assert_eq!(said, ["0 more shards", "1 more shard", "11 more shards"]);
    }

    #[test]
    fn arguments_are_filled_once_and_never_reread() {
        let translate = |key: &str| match key {
            "outer" => "{a} by {b} {c}".to_owned(),
            _ => "the Pond".to_owned(),
        };
        let phrase = Phrase::new("outer")
            .with("a", "{b}")
            .with_phrase("b", Phrase::new("inner"));
        assert_eq!(phrase.render(&translate), "{b} by the Pond {c}");
    }
}
