//! Records and specs from files, pipes and arguments, in bounded memory.

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use sticks_and_beans::{Error, MAX_BYTES, Session, Spec};

/// More than any record takes, in UTF-16 too, so the core refuses whatever is cut off here.
const MOST_BYTES: u64 = 2 * MAX_BYTES as u64 + 8;

/// A spec as a record would hold it: in any case, and with spaces around its marks.
pub fn spec(text: &str) -> Result<Spec> {
    let session = Session::open(text, Some(0))?;
    ensure!(session.actions().len() == 0, "give the spec alone, without actions");
    Ok(session.spec().clone())
}

/// The text of a saved record; `-` is standard input.
pub fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    match path.to_str() {
        Some("-") => io::stdin().take(MOST_BYTES).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)),
    }
    .with_context(|| format!("could not read {}", path.display()))?;
    Ok(match utf16_order(&bytes) {
        Some(order) => from_utf16(&bytes, order),
        None => from_bytes(&bytes),
    })
}

/// Makes a UTF-16 unit of two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

/// Windows saves and pipes text as UTF-16. A record starts in ASCII, which tells it from rubbish.
fn utf16_order(start: &[u8]) -> Option<ByteOrder> {
    match start {
        [0xff, 0xfe, 1..=0xff, 0, ..] | [1..=0x7f, 0, 1..=0xff, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, 0, 1..=0xff, ..] | [0, 1..=0x7f, 0, 1..=0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// Answers each line of standard input with one line of JSON: the answer, or the refusal.
pub fn answer_lines<T: Serialize>(mut answer: impl FnMut(&str) -> Result<T, Error>) -> Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let failed = "could not read standard input";
    let order = utf16_order(input.fill_buf().context(failed)?);
    let mut next_line = || match order {
        Some(order) => read_utf16_line(&mut input, order),
        None => read_line(&mut input),
    };
    while let Some(line) = next_line().context(failed)? {
        let reply = match answer(&line) {
            Ok(value) => serde_json::to_string(&value)?,
            Err(error) => json!({ "error": error.to_string(), "at": error.at }).to_string(),
        };
        writeln!(output, "{reply}")?;
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(MOST_BYTES).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() as u64 == MOST_BYTES {
        input.skip_until(b'\n')?;
    }
    line.pop_if(|last| *last == b'\r');
    Ok(Some(from_bytes(&line)))
}

fn read_utf16_line(input: &mut impl BufRead, order: ByteOrder) -> io::Result<Option<String>> {
    if input.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let (mut line, mut unit) = (Vec::new(), Vec::new());
    while input.take(2).read_to_end(&mut unit)? > 0 {
        if unit.first_chunk().is_some_and(|&pair| order(pair) == u16::from(b'\n')) {
            break;
        }
        if (line.len() as u64) < MOST_BYTES {
            line.extend(&unit);
        }
        unit.clear();
    }
    let mut line = from_utf16(&line, order);
    line.truncate(line.strip_suffix('\r').unwrap_or(&line).len());
    Ok(Some(line))
}

fn from_utf16(bytes: &[u8], order: ByteOrder) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(order).collect();
    String::from_utf16_lossy(&units) + if odd.is_empty() { "" } else { "?" }
}

/// UTF-8, or any code page that extends ASCII. Only comments and no-break spaces go beyond ASCII,
/// so it doesn't matter which. Each stray byte becomes one byte, to keep the record's size.
fn from_bytes(bytes: &[u8]) -> String {
    const NO_BREAK_SPACE: u8 = 0xa0;
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&b| if b == NO_BREAK_SPACE { ' ' } else { '?' }));
    }
    text
}
