//! Decodes a JPEG once, at a smaller size, by the project's own decoder or by one of the two crates
//! that can. `scripts/bench-pictures.py --decoders` times it.

use std::env;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::BufReader;

use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

fn stream(path: &str) -> BufReader<File> {
    BufReader::new(File::open(path).unwrap())
}

/// It is quickest with the whole file in memory.
fn by_zune(path: &str, scale: JpegScale) -> Vec<u8> {
    let options = DecoderOptions::default().jpeg_set_scale(Some(scale));
    JpegDecoder::new_with_options(ZCursor::new(fs::read(path).unwrap()), options).decode().unwrap()
}

fn by_jpeg_decoder(path: &str, factor: u16) -> Vec<u8> {
    let mut decoder = jpeg_decoder::Decoder::new(stream(path));
    decoder.read_info().unwrap();
    let info = decoder.info().unwrap();
    decoder.scale(info.width.div_ceil(factor), info.height.div_ceil(factor)).unwrap();
    decoder.decode().unwrap()
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    black_box(match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["mode4", "1/8", path] => mode4::bench::jpeg_at_an_eighth(&mut stream(path)).unwrap(),
        ["zune-jpeg", "1/8", path] => by_zune(path, JpegScale::Eighth),
        ["zune-jpeg", "1/4", path] => by_zune(path, JpegScale::Quarter),
        ["jpeg-decoder", "1/8", path] => by_jpeg_decoder(path, 8),
        ["jpeg-decoder", "1/4", path] => by_jpeg_decoder(path, 4),
        _ => return eprintln!("This is run by scripts/bench-pictures.py --decoders."),
    });
}
