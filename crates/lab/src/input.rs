//! Records, links and specs from files, pipes and arguments, in bounded memory.

use anyhow::{Context, Error, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::Serialize;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use sticks_and_beans::notation::link;
use sticks_and_beans::{Cause, MAX_BYTES, Session, Spec};

/// More than any record takes, so the core refuses whatever is cut off here.
const MOST_BYTES: u64 = MAX_BYTES as u64 + 8;

/// A spec as a record would hold it: in any case, and with spaces around its marks.
pub fn spec(text: &str) -> Result<Spec> {
    let session = Session::open(text, Some(0))?;
    ensure!(session.actions().len() == 0, "give the spec alone, without actions");
    Ok(session.spec().clone())
}

/// UTF-8, from UTF-8 or from the marked UTF-16 in which Windows saves and pipes text.
fn decoded(source: impl Read) -> impl BufRead {
    let mut decoder = DecodeReaderBytesBuilder::new();
    BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(source))
}

/// The text of a file; `-` is standard input.
pub fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    match path.to_str() {
        Some("-") => decoded(io::stdin()).take(MOST_BYTES).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|f| decoded(f).take(MOST_BYTES).read_to_end(&mut bytes)),
    }
    .with_context(|| format!("could not read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The game in a record, or in a link with whatever was written around it.
pub fn open(text: &str, seed: u64) -> Result<Session> {
    let refusal = match Session::open(text, Some(seed)) {
        Ok(session) => return Ok(session),
        Err(refusal) => refusal,
    };
    if matches!(refusal.cause, Cause::Empty | Cause::UnknownGame { .. })
        && let Some(link) = link::find(text)?
    {
        let record = link.record().context("this link holds no game: a room's is on its server")?;
        return Ok(Session::open(&record, Some(seed))?);
    }
    // A comment in another encoding does no harm, so only a word that can't be read is blamed on it.
    // UTF-16 without its mark reads as NULs, which a refusal shows as it shows stray bytes.
    let is_foreign = text.contains([char::REPLACEMENT_CHARACTER, '\0']);
    match is_foreign && refusal.word.contains(char::REPLACEMENT_CHARACTER) {
        true => Err(Error::new(refusal).context("this is not UTF-8 text; save it as UTF-8")),
        false => Err(refusal.into()),
    }
}

/// Answers each line of standard input with one line of JSON: the answer, or the refusal.
pub fn answer_lines<T: Serialize>(mut answer: impl FnMut(&str) -> Result<T>) -> Result<()> {
    let (mut input, mut output) = (decoded(io::stdin()), io::stdout().lock());
    while let Some(line) = read_line(&mut input).context("could not read standard input")? {
        let reply = match answer(&line) {
            Ok(value) => serde_json::to_string(&value)?,
            Err(error) => {
                let at = error.downcast_ref::<sticks_and_beans::Error>().map_or(0, |e| e.at);
                json!({ "error": format!("{error:#}"), "at": at }).to_string()
            }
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
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
