//! Specs, `game[:part,part…]`, checked against each game's table of options.

use crate::error::{Cause, Error, list};
use crate::notation::number::whole_number;
use serde::Serialize;
use std::fmt;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct GameInfo {
    pub name: &'static str,
    pub options: &'static [OptionInfo],
    /// The first is what the bare name means.
    pub presets: &'static [Preset],
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct OptionInfo {
    pub key: &'static str,
    pub values: Values,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Values {
    /// The first word is the default.
    Choice {
        words: &'static [&'static str],
    },
    Count {
        default: u8,
        min: u8,
        max: u8,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Preset {
    pub name: &'static str,
    /// Its options, as they would be written in a spec.
    pub parts: &'static str,
    /// The median number of throws in random play, so that players know how long it takes.
    pub throws: u16,
}

impl OptionInfo {
    #[doc(hidden)]
    pub const fn choice(key: &'static str, words: &'static [&'static str]) -> Self {
        Self { key, values: Values::Choice { words } }
    }

    #[doc(hidden)]
    pub const fn count(key: &'static str, default: u8, min: u8, max: u8) -> Self {
        Self { key, values: Values::Count { default, min, max } }
    }
}

/// A value is kept as a byte: the count itself, or the index of the word.
impl Values {
    fn default(&self) -> u8 {
        match *self {
            Self::Choice { .. } => 0,
            Self::Count { default, .. } => default,
        }
    }

    fn read(&self, text: &str) -> Result<u8, Cause> {
        match *self {
            Self::Choice { words } => (words.iter().position(|&word| word == text))
                .map(|index| index as u8)
                .ok_or_else(|| Cause::BadValue { known: list(words.iter()) }),
            Self::Count { min, max, .. } => whole_number(text)
                .filter(|count| (min..=max).contains(count))
                .ok_or_else(|| Cause::BadValue { known: format!("{min}–{max}") }),
        }
    }

    fn write(&self, value: u8) -> String {
        match self {
            Self::Choice { words } => words[usize::from(value)].to_owned(),
            Self::Count { .. } => value.to_string(),
        }
    }
}

/// A game and a value for each of its options. It displays in its clean form.
#[derive(Clone, Debug)]
pub struct Spec {
    pub(crate) text: String,
    info: &'static GameInfo,
    preset: &'static Preset,
    values: Vec<u8>,
}

impl Spec {
    /// [`parse`](Self::parse), for any list of games.
    #[doc(hidden)]
    pub fn parse_among(catalog: &[&'static GameInfo], text: &str) -> Result<Self, Error> {
        let text = text.to_ascii_lowercase();
        let (name, parts) = text.split_once([':']).map_or((&*text, None), |(n, p)| (n, Some(p)));
        let info = *catalog.iter().find(|game| game.name == name).ok_or_else(|| {
            let known = list(catalog.iter().map(|game| game.name));
            Error::new(0, if name.is_empty() { &text } else { name }, Cause::UnknownGame { known })
        })?;
        let values = info.options.iter().map(|option| option.values.default()).collect();
        let mut spec = Self { text: text.clone(), info, preset: &info.presets[0], values };
        if let Some(parts) = parts {
            spec.set_parts(parts)?;
        }
        Ok(spec)
    }

    fn set_parts(&mut self, parts: &str) -> Result<(), Error> {
        let mut given = 0_u32;
        for (index, part) in parts.split([',']).enumerate() {
            let refuse = |cause| Error::new(0, part, cause);
            match part.split_once(['=']) {
                _ if part.is_empty() => return Err(Error::new(0, &self.text, Cause::EmptyPart)),
                Some((key, value)) => {
                    let option = 1 << self.set_option(key, value).map_err(refuse)?;
                    if given & option != 0 {
                        return Err(refuse(Cause::RepeatedOption));
                    }
                    given |= option;
                }
                None => {
                    self.preset = self.find_preset(part, index).map_err(refuse)?;
                    if !self.preset.parts.is_empty() {
                        self.set_parts(self.preset.parts)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn find_preset(&self, name: &str, index: usize) -> Result<&'static Preset, Cause> {
        let presets = self.info.presets;
        match presets.iter().find(|preset| preset.name == name) {
            Some(preset) if index == 0 => Ok(preset),
            Some(_) => Err(Cause::PresetNotFirst),
            None => Err(Cause::UnknownPreset { known: list(presets.iter().map(|p| p.name)) }),
        }
    }

    /// Returns the option's index.
    fn set_option(&mut self, key: &str, value: &str) -> Result<usize, Cause> {
        let options = self.info.options;
        let index = (self.index_of(key))
            .ok_or_else(|| Cause::UnknownOption { known: list(options.iter().map(|o| o.key)) })?;
        self.values[index] = options[index].values.read(value)?;
        Ok(index)
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        self.info.options.iter().position(|option| option.key == key)
    }

    pub fn game(&self) -> &'static GameInfo {
        self.info
    }

    pub fn preset(&self) -> &'static Preset {
        self.preset
    }

    /// Every option with its value, in the order of the game's table.
    pub fn options(&self) -> impl Iterator<Item = (&'static str, String)> {
        let options = self.info.options.iter().zip(&self.values);
        options.map(|(option, &value)| (option.key, option.values.write(value)))
    }

    /// These rules with one option changed, in their shortest form.
    #[doc(hidden)]
    pub fn with_option(&self, key: &str, value: &str) -> Result<Self, Error> {
        let mut spec = self.clone();
        spec.set_option(key, value).map_err(|cause| Error::new(0, key, cause))?;
        Ok(spec.shortest())
    }

    /// Another preset. It keeps every option on which the two presets agree, such as the players.
    #[doc(hidden)]
    pub fn with_preset(&self, name: &str) -> Result<Self, Error> {
        let preset = self.find_preset(name, 0).map_err(|cause| Error::new(0, name, cause))?;
        let (before, mut spec) = (self.of_preset(self.preset), self.of_preset(preset));
        for ((value, usual), own) in spec.values.iter_mut().zip(before.values).zip(&self.values) {
            if *value == usual {
                *value = *own;
            }
        }
        Ok(spec.shortest())
    }

    /// One of this game's presets with nothing changed. Its text is not yet written.
    fn of_preset(&self, preset: &'static Preset) -> Self {
        let values = self.info.options.iter().map(|option| option.values.default()).collect();
        let mut spec = Self { text: String::new(), info: self.info, preset, values };
        spec.set_parts(preset.name).expect("a preset's own options are valid");
        spec
    }

    /// Names the preset unless it is the first, and only the options that differ from it.
    fn shortest(mut self) -> Self {
        let usual = self.of_preset(self.preset);
        let mut parts = Vec::new();
        if self.preset.name != self.info.presets[0].name {
            parts.push(self.preset.name.to_owned());
        }
        let changed = self.options().zip(usual.options()).filter(|(own, usual)| own != usual);
        parts.extend(changed.map(|((key, value), _)| format!("{key}={value}")));
        let colon = if parts.is_empty() { "" } else { ":" };
        self.text = format!("{}{colon}{}", self.info.name, parts.join(","));
        self
    }

    /// The value of one of this game's counts. A mistyped key panics, so no test passes with one.
    #[doc(hidden)]
    pub fn count(&self, key: &str) -> u8 {
        match self.option(key) {
            Some((Values::Count { .. }, count)) => count,
            _ => panic!("the game has no count called {key}"),
        }
    }

    /// Whether one of this game's choices is `word`. A mistyped key or word panics.
    #[doc(hidden)]
    pub fn is(&self, key: &str, word: &str) -> bool {
        match self.option(key) {
            Some((Values::Choice { words }, index)) if words.contains(&word) => {
                words[usize::from(index)] == word
            }
            _ => panic!("the game has no choice {key}={word}"),
        }
    }

    /// What the word of one of this game's choices stands for. A word that is not listed is read as
    /// the first.
    pub(crate) fn pick<T: Copy, const N: usize>(&self, key: &str, meanings: [(&str, T); N]) -> T {
        meanings.iter().find(|(word, _)| self.is(key, word)).unwrap_or(&meanings[0]).1
    }

    fn option(&self, key: &str) -> Option<(&'static Values, u8)> {
        self.index_of(key).map(|index| (&self.info.options[index].values, self.values[index]))
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
