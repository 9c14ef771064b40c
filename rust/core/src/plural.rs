//! Which form of a word goes with a number, by Unicode's rules for each language.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// Every form that whole numbers take is taken by one of these.
const SAMPLES: std::ops::RangeInclusive<u32> = 0..=120;
/// Stands for what cannot be read as a number, such as `1.2M`.
const VERY_MANY: &str = "1000000";

/// A language's forms, in Unicode's order: zero, one, two, few, many, other.
pub(crate) struct Plurals(PluralRules);

impl Plurals {
    /// The rules for a code such as `pt_PT`, else those of its language, else those of English.
    pub(crate) fn of(code: &str) -> Self {
        let rules = |code: &str| {
            let language: LanguageIdentifier = code.parse().ok()?;
            PluralRules::create(language, PluralRuleType::CARDINAL).ok()
        };
        let language = code.split(['_', '-']).next().unwrap_or_default();
        let found = [code, language, "en"].into_iter().find_map(rules);
        Self(found.expect("English has plural rules"))
    }

    /// The least whole number that takes each form.
    pub(crate) fn examples(&self) -> Vec<u32> {
        let mut least = [None; 6];
        for number in SAMPLES {
            least[self.rank(&number.to_string())].get_or_insert(number);
        }
        least.into_iter().flatten().collect()
    }

    /// Which of `forms` forms goes with a number as it is shown. Fractions that have a form of
    /// their own take the last. Too few forms are read as in English: one, and the rest.
    pub(crate) fn choose(&self, number: &str, forms: usize) -> usize {
        let (rank, examples) = (self.rank(number), self.examples());
        let place = if forms < examples.len() {
            (rank == PluralCategory::ONE as usize).then_some(0)
        } else {
            (examples.iter()).position(|example| self.rank(&example.to_string()) == rank)
        };
        place.unwrap_or(forms - 1)
    }

    fn rank(&self, number: &str) -> usize {
        let category = self.0.select(number.replace(',', "").as_str());
        let category = category.or_else(|_| self.0.select(VERY_MANY));
        category.unwrap_or(PluralCategory::OTHER) as usize
    }
}
