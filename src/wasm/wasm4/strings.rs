//! The ways in which a game hands over text.

use crate::wasm::sandbox::limits::LONGEST_LOG_LINE;
use crate::wasm::sandbox::{Fault, bytes};

/// The bytes up to a zero.
pub(super) fn terminated(memory: &[u8], pointer: u32) -> Result<&[u8], Fault> {
    let rest = memory.get(pointer as usize..).ok_or_else(Fault::outside_memory)?;
    let length = rest.iter().position(|&byte| byte == 0).ok_or_else(Fault::outside_memory)?;
    Ok(&rest[..length])
}

pub(super) fn widened(text: &[u8]) -> Vec<u16> {
    text.iter().map(|&byte| byte.into()).collect()
}

/// `length` counts bytes.
pub(super) fn utf16(memory: &[u8], pointer: u32, length: u32) -> Result<Vec<u16>, Fault> {
    let (pairs, _) = bytes(memory, pointer, length)?.as_chunks();
    Ok(pairs.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
}

/// A little of `printf`, as far as a line of the log goes. The arguments lie as C leaves them.
pub(super) fn formatted(memory: &[u8], format: u32, arguments: u32) -> Result<String, Fault> {
    let mut arguments = Arguments { memory, next: arguments as usize };
    let (mut line, mut format) = (Vec::new(), terminated(memory, format)?.iter().copied());
    while let Some(byte) = format.next().filter(|_| line.len() < 4 * LONGEST_LOG_LINE) {
        if byte != b'%' {
            line.push(byte);
            continue;
        }
        match format.next() {
            Some(b'c') => line.push(arguments.word()? as u8),
            Some(b'd') => line.extend((arguments.word()? as i32).to_string().bytes()),
            Some(b'x') => line.extend(format!("{:x}", arguments.word()?).bytes()),
            Some(b'f') => line.extend(f64::from_le_bytes(arguments.take()?).to_string().bytes()),
            Some(b's') => line.extend(terminated(memory, arguments.word()?)?),
            Some(b'%') | None => line.push(b'%'),
            Some(other) => line.extend([b'%', other]),
        }
    }
    Ok(String::from_utf8_lossy(&line).into_owned())
}

struct Arguments<'a> {
    memory: &'a [u8],
    next: usize,
}

impl Arguments<'_> {
    fn word(&mut self) -> Result<u32, Fault> {
        self.take().map(u32::from_le_bytes)
    }

    fn take<const BYTES: usize>(&mut self) -> Result<[u8; BYTES], Fault> {
        let padding = if BYTES == 8 { self.next & 4 } else { 0 };
        let rest = self.memory.get(self.next.saturating_add(padding)..);
        let argument = rest.and_then(<[u8]>::first_chunk).ok_or_else(Fault::outside_memory)?;
        self.next += padding + BYTES;
        Ok(*argument)
    }
}
