//! From bytes to text.

use encoding_rs::{CoderResult, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Error, MAX_BYTES, Result};

/// How many bytes are looked at to tell text from other data.
const SAMPLE: usize = 8192;

/// The text in `bytes`, which are UTF-8, UTF-16, GBK or Windows-1252. A byte-order mark is dropped.
///
/// ```
/// assert_eq!(snakekit::parse::decode(b"\xff\xfe4\0,\09\0".to_vec())?, "4,9");
/// # Ok::<(), snakekit::parse::Error>(())
/// ```
///
/// # Errors
/// If the bytes are not text, or they or their text are longer than [`MAX_BYTES`].
pub fn decode(mut bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > MAX_BYTES {
        return Err(Error::too_long());
    }
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let (marked, mark) = Encoding::for_bom(sample).unzip();
    let body = mark.unwrap_or(0)..;
    if let Some(wide) = marked.filter(|&marked| marked != UTF_8).or_else(|| bare_utf_16(sample)) {
        let text = transcode(wide, &bytes[body])?;
        return refuse_binary(text.as_bytes()).map(|()| text);
    }
    refuse_binary(&bytes)?;
    bytes.drain(..body.start);
    String::from_utf8(bytes).or_else(|error| {
        transcode(marked.unwrap_or_else(|| legacy(error.as_bytes())), error.as_bytes())
    })
}

/// UTF-16 without a mark shows in its digits and commas: every other byte is 0.
fn bare_utf_16(sample: &[u8]) -> Option<&'static Encoding> {
    let units = sample.as_chunks::<2>().0;
    let mostly = |zero: usize| {
        let is_ascii = |unit: &&[u8; 2]| unit[zero] == 0 && unit[1 - zero] != 0;
        2 * units.iter().filter(is_ascii).count() > units.len()
    };
    mostly(1).then_some(UTF_16LE).or_else(|| mostly(0).then_some(UTF_16BE))
}

/// Chinese in GBK is pairs of high bytes, while accents and curly quotes stand alone.
fn legacy(bytes: &[u8]) -> &'static Encoding {
    let (mut paired, mut alone, mut rest) = (0, 0, bytes);
    while paired + alone < SAMPLE {
        rest = match rest {
            [0xa1..=0xfe, 0xa1..=0xfe, rest @ ..] => {
                paired += 1;
                rest
            }
            [byte, rest @ ..] => {
                alone += usize::from(!byte.is_ascii());
                rest
            }
            [] => break,
        };
    }
    if paired > alone { GBK } else { WINDOWS_1252 }
}

/// Decodes a piece at a time, since the worst case would reserve three times the input.
fn transcode(encoding: &'static Encoding, mut bytes: &[u8]) -> Result<String> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut piece) = (String::new(), String::with_capacity(SAMPLE));
    loop {
        piece.clear();
        let (result, read, _) = decoder.decode_to_string(bytes, &mut piece, true);
        if text.len() + piece.len() > MAX_BYTES {
            return Err(Error::too_long());
        }
        text.push_str(&piece);
        bytes = &bytes[read..];
        if result == CoderResult::InputEmpty {
            return Ok(text);
        }
    }
}

fn refuse_binary(bytes: &[u8]) -> Result<()> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let controls = sample.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if sample.starts_with(b"PK\x03\x04") || sample.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(Error::new("the input is a workbook or an archive, not text")
            .with_help("save the sheet as CSV, or copy its cells into a text file"))
    } else if sample.contains(&0) || controls > 4 + sample.len() / 32 {
        Err(Error::new("the input is binary data, not text")
            .with_help("save it as plain text, in UTF-8, UTF-16, GBK or Windows-1252"))
    } else {
        Ok(())
    }
}
