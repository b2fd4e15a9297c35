//! The module's one way out: questions to the page, which answers at once.

use mode4::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::status::Status;
use crate::words::Words;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Gives the length of the answer, which the page then holds out, or -1 if there is none.
    #[link_name = "ask"]
    fn page_ask(json: *const u8, json_length: usize, bytes: *const u8, length: usize) -> isize;

    /// Copies what the page is holding out.
    #[link_name = "take"]
    fn page_take(to: *mut u8, length: usize);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Question<'a> {
    Read(&'a str),
    Length(&'a str),
    Write(&'a str),
    Append(&'a str),
    Rename([&'a str; 2]),
    Remove(&'a str),
    /// The names in a folder. Those of folders end in a slash.
    List(&'a str),
    Claim(&'a str),
    Release(&'a str),
    Download(&'a str),
    /// Milliseconds since 1970.
    Now,
    UtcOffset,
    Seed,
    /// The browser's, the favourite first.
    Languages,
    Log(&'a str),
    Copy(&'a str),
    Clipboard,
    Announce(&'a str),
    Address,
    /// A WAV file, by its path in `roms/`.
    Recording(&'a str),
    HasCamera,
    Pick(&'a str),
    /// The bytes that came with the order.
    Attachment,
    /// The picture is to cover `shown` pixels of the display, and has `drawn` pixels of its own.
    Resize {
        shown: [i32; 2],
        drawn: [i32; 2],
    },
    /// With the area's pixels as red, green, blue and alpha.
    Paint(#[serde(serialize_with = "as_array")] Rect),
    /// With a tick's samples. A silent tick has none.
    Play,
    /// Asks for one order to work.
    Job,
    Status(&'a Status),
    /// The page's own lines have changed.
    Speak(&'a Words),
    /// A line of JSON from a script.
    Print(&'a str),
    /// The script has ended, with this error if any.
    ScriptEnded(Option<&'a str>),
    /// The order could not be carried out.
    Refuse(&'a str),
}

fn as_array<S: serde::Serializer>(area: &Rect, to: S) -> Result<S::Ok, S::Error> {
    corner_and_size(*area).serialize(to)
}

pub(crate) fn corner_and_size(area: Rect) -> [i32; 4] {
    [area.x, area.y, area.width, area.height]
}

impl Question<'_> {
    pub(crate) fn ask_with(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let json = serde_json::to_vec(self).expect("every key of a question is a string");
        // SAFETY: the page only reads the two slices, and only during the call.
        let length = unsafe { page_ask(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
        usize::try_from(length).ok().map(take)
    }

    pub(crate) fn bytes(&self) -> Option<Vec<u8>> {
        self.ask_with(&[])
    }

    pub(crate) fn value<T: DeserializeOwned + Default>(&self) -> T {
        self.bytes().and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
    }

    pub(crate) fn tell(&self) {
        self.bytes();
    }
}

pub(crate) fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the page writes no more than `length` bytes.
    unsafe { page_take(bytes.as_mut_ptr(), length) };
    bytes
}
