//! A WAV's chunks. `hound` reads only the plainest layout, so it is given the two that matter.

use std::io::{Cursor, Read};

const PCM: u16 = 1;
const FLOAT: u16 = 3;
/// The real encoding comes later in the format chunk.
const EXTENSIBLE: u16 = 0xFFFE;
/// A program that writes to a pipe cannot know the sound's length, and gives one beyond this.
const UNKNOWN_LENGTH: usize = 0x7FFF_0000;

/// The same sound, as a file of a plain format chunk and whole frames.
pub(super) fn tidied(file: &[u8]) -> Result<impl Read, &'static str> {
    let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] = file else {
        return Err("it is in another format");
    };
    let (_, format) = find(chunks, b"fmt ").ok_or("it has no format chunk")?;
    let word = |at: usize| {
        let bytes = format.get(at..).and_then(<[u8]>::first_chunk);
        bytes.map(|&bytes| u16::from_le_bytes(bytes)).ok_or("it is cut short")
    };
    let encoding = if word(0)? == EXTENSIBLE { word(24)? } else { word(0)? };
    if !matches!(encoding, PCM | FLOAT) {
        return Err("it is compressed; save it as PCM");
    }
    let sound = match find(chunks, b"data").ok_or("it has no data chunk")? {
        (0, rest) if !starts_with_name(rest) => rest,
        (UNKNOWN_LENGTH.., rest) => rest,
        (length, rest) => rest.get(..length).ok_or("it is cut short")?,
    };
    let frame_bytes = usize::from(word(12)?.max(1));
    let sound = &sound[..sound.len() - sound.len() % frame_bytes];
    let header = [
        b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0",
        &encoding.to_le_bytes()[..],
        format.get(2..16).ok_or("it is cut short")?,
        b"data",
        &(sound.len() as u32).to_le_bytes(),
    ];
    Ok(Cursor::new(header.concat()).chain(sound))
}

/// The stated length of the first chunk of this name, and the file from its contents on.
fn find<'a>(mut chunks: &'a [u8], wanted: &[u8; 4]) -> Option<(usize, &'a [u8])> {
    loop {
        let (name, after_name) = chunks.split_first_chunk()?;
        let (&length, contents) = after_name.split_first_chunk()?;
        let length = u32::from_le_bytes(length) as usize;
        if name == wanted {
            return Some((length, contents));
        }
        chunks = contents.get(length..)?;
        // A chunk of odd length is followed by a spare byte, unless its writer forgot that.
        if length % 2 == 1 && !starts_with_name(chunks) {
            chunks = chunks.get(1..)?;
        }
    }
}

fn starts_with_name(bytes: &[u8]) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b' ';
    bytes.first_chunk::<4>().is_some_and(|name| name[0] != b' ' && name.iter().all(is_letter))
}
