//! Calendar dates, written as 2031-03-09.

use crate::error::{Cause, Error};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Milliseconds since 1970. The core has no clock, so its callers say what time it is.
pub type Time = i64;

const DAY: Time = 86_400_000;
const JULIAN_1970: i32 = 2_440_588;

/// A date from 1970 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

impl Date {
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let month = time::Month::try_from(u8::try_from(month).ok()?).ok()?;
        let date =
            time::Date::from_calendar_date(year.try_into().ok()?, month, day.try_into().ok()?);
        date.ok().filter(|_| year >= 1970).map(Self)
    }

    /// The date at a time that has been shifted to the local zone.
    pub fn at(local: Time) -> Option<Self> {
        Self(time::Date::from_julian_day(JULIAN_1970).ok()?).plus(local.div_euclid(DAY))
    }

    pub fn plus(self, days: i64) -> Option<Self> {
        let day = i32::try_from(i64::from(self.0.to_julian_day()) + days).ok()?;
        time::Date::from_julian_day(day).ok().filter(|_| day >= JULIAN_1970).map(Self)
    }

    /// Days since 1 January 1970.
    pub fn number(self) -> u32 {
        (self.0.to_julian_day() - JULIAN_1970).unsigned_abs()
    }

    /// The year, the month and the day.
    pub fn parts(self) -> [u32; 3] {
        let (year, month, day) = self.0.to_calendar_date();
        [year.unsigned_abs(), u8::from(month).into(), day.into()]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [year, month, day] = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.split(['-']).map(|part| part.parse().ok());
        let mut read = || Self::new(parts.next()??, parts.next()??, parts.next()??);
        read().filter(|date| date.to_string() == text).ok_or(Error::new(0, text, Cause::Damaged))
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl TryFrom<String> for Date {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
