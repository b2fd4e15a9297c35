//! Where a script's lines come from: a file, or a pipe that another program is still writing.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use crate::plain_text;

const LINES_READ_AHEAD: usize = 1024;
const LONGEST_LINE_BYTES: u64 = 1 << 20;

pub(super) fn lines(path: &Path) -> io::Result<Receiver<String>> {
    let input: Box<dyn Read + Send> = match path.to_str() {
        Some("-") => Box::new(io::stdin()),
        _ if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        _ => Box::new(File::open(path)?),
    };
    let (sender, lines) = sync_channel(LINES_READ_AHEAD);
    std::thread::spawn(move || forward(BufReader::new(input), &sender));
    Ok(lines)
}

/// Ends with the input, or when nobody is listening.
fn forward(mut input: impl BufRead, sender: &SyncSender<String>) -> Option<()> {
    // UTF-16 cannot be cut at newline bytes, and no program writes it to a pipe a line at a time.
    let is_wide = matches!(input.fill_buf().ok()?, [0xFE | 0xFF | 0, ..] | [_, 0, ..]);
    loop {
        let (mut bytes, mut limited) = (Vec::new(), (&mut input).take(LONGEST_LINE_BYTES));
        let read = if is_wide {
            limited.read_to_end(&mut bytes)
        } else {
            limited.read_until(b'\n', &mut bytes)
        };
        read.ok().filter(|&count| count > 0)?;
        plain_text::decode(&bytes)
            .lines()
            .try_for_each(|line| sender.send(line.to_owned()))
            .ok()?;
    }
}
