//! `mode4 picture`: a picture converted as MultiPuzzle would.

use std::path::{Path, PathBuf};

use crate::picture::{self, Fit, Framing, Progress};
use crate::store::disk;
use crate::video::{Palette, indexed_png};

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

pub(super) fn convert(arguments: &PictureArgs, palette: Option<&Palette>) -> Result<(), String> {
    let (input, output) = (&expanded(&arguments.input), &expanded(&arguments.output));
    let about = |path: &Path, why: &str| format!("{}: {why}", path.display());
    check_output(input, output).map_err(|why| about(output, why))?;
    let photo = picture::load(input, arguments.size.unwrap_or(PUZZLE_FIT), &Progress::default())
        .map_err(|why| about(input, &why.to_string()))?;
    let indexed = palette
        .map_or_else(|| photo.in_own_colours(), |palette| photo.dithered_to(palette.colours()));
    disk::write(output, &indexed_png(indexed.width, &indexed.pixels, &indexed.colours))
        .map_err(|error| about(output, &disk::cause(&error)))
}

/// Not every shell expands `~`.
fn expanded(path: &Path) -> PathBuf {
    path.to_str().map_or_else(|| path.to_owned(), disk::typed_path)
}

/// A slip such as `mode4 picture *.jpg` must not cost the player a photograph.
fn check_output(input: &Path, output: &Path) -> Result<(), &'static str> {
    if output.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png")) {
        return Err("the result is a PNG, so its name must end in .png");
    }
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(input), Ok(output)) if input == output => {
            Err("this is the original; give the result another name")
        }
        _ => Ok(()),
    }
}
