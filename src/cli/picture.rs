//! `mode4 picture`: a picture converted as MultiPuzzle would.

use std::path::PathBuf;

use crate::picture::{self, Fit, Framing, Progress};
use crate::video::Palette;

#[derive(clap::Args)]
pub(super) struct PictureArgs {
    /// The picture to convert
    input: PathBuf,
    /// The PNG to write
    output: PathBuf,
    /// Crop and scale to exactly this size, rather than fit within 320x180
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Fit>,
}

fn size(text: &str) -> Result<Fit, String> {
    let side = |side: &str| side.parse().ok().filter(|side| (1..=4096).contains(side));
    let sides =
        text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = sides.ok_or("write it like 288x180, with sides from 1 to 4096")?;
    Ok(Fit { width, height, framing: Framing::Fill })
}

pub(super) fn convert(arguments: &PictureArgs, palette: Option<&Palette>) -> Result<(), String> {
    let PictureArgs { input, output, size } = arguments;
    let fit = size.unwrap_or(Fit { width: 320, height: 180, framing: Framing::Whole });
    let photo = picture::load(input, fit, &Progress::default())
        .map_err(|why| format!("{}: {why}", input.display()))?;
    let indexed = palette
        .map_or_else(|| photo.in_own_colours(), |palette| photo.dithered_to(palette.colours()));
    let png = crate::video::indexed_png(indexed.width, &indexed.pixels, &indexed.colours);
    crate::store::disk::write(output, &png)
        .map_err(|error| format!("{}: {}", output.display(), crate::store::disk::cause(&error)))
}
