//! The rules that a solver or a set of weights was made for.

use crate::notation::spec::Spec;

/// The values of one option that are covered.
pub enum Covered {
    Words(&'static str, &'static [&'static str]),
    /// From the least to the most, both included.
    Counts(&'static str, u8, u8),
}

impl Covered {
    fn includes(&self, key: &str, value: &str) -> bool {
        match *self {
            Self::Words(own, words) => own == key && words.contains(&value),
            Self::Counts(own, least, most) => {
                own == key && value.parse().is_ok_and(|count| (least..=most).contains(&count))
            }
        }
    }
}

/// Every option must be listed, so one that a game gains is not covered, even at its default,
/// until someone has checked that and added it.
pub struct Coverage(pub &'static [Covered]);

impl Coverage {
    /// The options of `spec` that are not covered, each as `key=value`.
    pub fn gaps(&self, spec: &Spec) -> Vec<String> {
        let is_listed = |key, value: &str| self.0.iter().any(|one| one.includes(key, value));
        let gaps = spec.options().filter(|(key, value)| !is_listed(key, value));
        gaps.map(|(key, value)| format!("{key}={value}")).collect()
    }
}
