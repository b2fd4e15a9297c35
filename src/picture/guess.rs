//! What a file's name suggests. It saves opening every file of a folder, some of which may be far
//! away.

use std::path::Path;

const PICTURES: &str = "apng avif bmp dib gif ham heic heif hif ico iff ilbm jfif jpe jpeg jpg lbm \
    pam pbm pcx pgm png pnm ppm qoi tga tif tiff webp";
/// Films, sounds, cameras' raw files, documents, archives and programs.
const OTHERS: &str = "3gp avi m4v mkv mov mp4 mpg webm wmv aac flac m4a mp3 ogg wav \
    arw cr2 cr3 dng nef orf raf rw2 doc docx epub odt pdf pptx psd xcf xls xlsx \
    7z bz2 deb dmg gz iso rar tar xz zip apk dll exe msi";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Picture,
    /// Nothing that the console opens.
    SomethingElse,
    Unknown,
}

impl Guess {
    pub(crate) fn by_name(path: &Path) -> Self {
        let own = path.extension().unwrap_or_default();
        let is_among = |list: &str| list.split(' ').any(|known| own.eq_ignore_ascii_case(known));
        if is_among(PICTURES) {
            Self::Picture
        } else if is_among(OTHERS) {
            Self::SomethingElse
        } else {
            Self::Unknown
        }
    }
}
