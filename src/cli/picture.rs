//! `mode4 picture`: a picture converted as MultiPuzzle would.

use std::ffi::OsString;
use std::path::PathBuf;

use super::args::Options;
use super::{Tools, about, check_output};
use crate::console::palettes::Palettes;
use crate::picture::{Fit, Framing, Loader, Progress};
use crate::services::path_text;
use crate::video::indexed_png;

const PUZZLE_FIT: Fit = Fit { width: 320, height: 180, framing: Framing::Whole };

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

pub(super) fn convert(
    arguments: &PictureArgs,
    options: &Options,
    tools: &mut Tools,
) -> Result<(), String> {
    let files = tools.services.files.clone();
    let find = |name: &OsString| {
        Palettes::gather(&mut tools.store).find(&path_text(name.as_ref()), &*files)
    };
    let palette = options.palette.as_ref().map(find).transpose()?;
    // Not every shell expands `~`.
    let [input, output] =
        [&arguments.input, &arguments.output].map(|path| files.typed_path(&path_text(path)));
    check_output(&input, &output, "png")?;
    let photo = Loader::new(&tools.services)
        .load(&input, arguments.size.unwrap_or(PUZZLE_FIT), &Progress::default())
        .map_err(|why| about(&input, &why.to_string()))?;
    let indexed = palette
        .map_or_else(|| photo.in_own_colours(), |palette| photo.dithered_to(palette.colours()));
    let png = indexed_png(indexed.width, &indexed.pixels, &indexed.colours);
    files.save(&output, &png).map_err(|cause| about(&output, &cause))
}
