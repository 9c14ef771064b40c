//! Player-facing text as a translation key and its arguments.

use unicode_normalization::UnicodeNormalization;

use crate::plural::Plurals;

/// Gives a key's text, and the code of the language that the text is in.
type Translator<'a> = &'a dyn Fn(&str) -> (String, String);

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

    /// The finished text, given a way to look up keys in English.
    pub fn render(&self, translate: &dyn Fn(&str) -> String) -> String {
        self.render_in(&|key| (translate(key), "en".to_owned()))
    }

    /// The finished text, given a way to look up a key's text and the code of its language.
    /// Arguments are never searched for placeholders.
    ///
    /// `{count:shard|shards}` gives the form that goes with `count` in that language.
    pub fn render_in(&self, translate: Translator) -> String {
        let (template, language) = translate(&self.key);
        let fill = |placeholder| self.fill(placeholder, &language, translate);
        let mut pieces = template.split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = (piece.split_once('}'))
                .and_then(|(placeholder, rest)| Some(fill(placeholder)? + rest));
            text += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        // Words from a scene, an area or a script may keep an accent apart, which the font cannot draw.
        text.nfc().collect()
    }

    fn fill(&self, placeholder: &str, language: &str, translate: Translator) -> Option<String> {
        let (name, forms) = name_and_forms(placeholder);
        let (_, arg) = self.args.iter().find(|(known, _)| *known == name)?;
        let value = match arg {
            Arg::Plain(value) => value.clone(),
            Arg::Phrase(inner) => inner.render_in(translate),
        };
        let forms = Vec::from_iter(forms.unwrap_or_default().split('|'));
        Some(match forms.len() {
            1 => value,
            count => forms[Plurals::of(language).choose(&value, count)].to_owned(),
        })
    }
}

/// The name of each placeholder in a text, and its forms if it has any.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let closed = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
    closed.map(|(placeholder, _)| name_and_forms(placeholder))
}

fn name_and_forms(placeholder: &str) -> (&str, Option<&str>) {
    let parts = placeholder.split_once(':');
    parts.map_or((placeholder, None), |(name, forms)| (name, Some(forms)))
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
    fn accents_join_their_letters_wherever_the_words_came_from() {
        let phrase = Phrase::new("Cafe\u{301} {name}").with("name", "Zoe\u{308}");
        assert_eq!(phrase.render(&str::to_owned), "Caf\u{e9} Zo\u{eb}");
    }

    #[test]
    fn plurals_follow_the_language_of_the_text() {
        let numbers = ["0", "1", "2", "5", "21", "22", "1,002", "1.5", "1.2M"];
        for (language, forms, wanted) in [
            ("en", "a|b", "babbbbbbb"),
            ("fr_CA", "a|b", "aabbbbbab"),
            ("pt_BR", "a|b", "aabbbbbab"),
            ("pt_PT", "a|b", "babbbbbbb"),
            ("pl", "a|b|c", "cabccbbcc"),
            ("pl", "a|b|c|d", "cabccbbdc"),
            ("pl", "a|b", "babbbbbbb"),
            ("cs", "a|b|c|d", "cabccccdc"),
            ("ru", "a|b|c", "cabcabbcc"),
            ("ar", "a|b|c|d|e|f", "abcdeefff"),
            ("unheard of", "a|b", "babbbbbbb"),
        ] {
            let translate = |_: &str| (format!("{{n:{forms}}}"), language.to_owned());
            let said = numbers.map(|n| Phrase::new("key").with("n", n).render_in(&translate));
            assert_eq!(said.concat(), wanted, "{language} {forms}");
        }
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
