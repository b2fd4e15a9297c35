//! mode4's cartridge interface, version 1, for Rust.
//!
//! Implement [`Game`], name it in [`game!`], and build a `cdylib` for `wasm32-unknown-unknown`.
//! Sheets and sounds go by their files' names, and actions, settings and score lists by their names
//! in `rom.toml`. A name that the ROM lacks ends the game with a message.

#![warn(missing_docs)]

/// The frame's width.
pub const WIDTH: i32 = 320;
/// The frame's height.
pub const HEIGHT: i32 = 200;

/// A game. The console saves and restores all of its memory, so it needs no code for that.
pub trait Game {
    /// Switches it on.
    fn start() -> Self;

    /// Moves on by a sixtieth of a second, and draws everything on a frame that starts black.
    fn update(&mut self);
}

/// Exports a type that implements [`Game`] to the console.
#[macro_export]
macro_rules! game {
    ($game:ty) => {
        #[unsafe(export_name = "update")]
        extern "C" fn mode4_update() {
            ::std::thread_local! {
                static GAME: ::std::cell::RefCell<$game> = {
                    ::std::panic::set_hook(Box::new(|panic| $crate::log(&panic.to_string())));
                    ::std::cell::RefCell::new($crate::Game::start())
                };
            }
            GAME.with_borrow_mut($crate::Game::update);
        }
    };
}

/// One of the CGA's 16 colours, or one from [`load_colours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

#[expect(missing_docs, reason = "the names say it all")]
impl Colour {
    pub const BLACK: Self = Self(0);
    pub const BLUE: Self = Self(1);
    pub const GREEN: Self = Self(2);
    pub const CYAN: Self = Self(3);
    pub const RED: Self = Self(4);
    pub const MAGENTA: Self = Self(5);
    pub const BROWN: Self = Self(6);
    pub const LIGHT_GREY: Self = Self(7);
    pub const DARK_GREY: Self = Self(8);
    pub const LIGHT_BLUE: Self = Self(9);
    pub const LIGHT_GREEN: Self = Self(10);
    pub const LIGHT_CYAN: Self = Self(11);
    pub const LIGHT_RED: Self = Self(12);
    pub const LIGHT_MAGENTA: Self = Self(13);
    pub const YELLOW: Self = Self(14);
    pub const WHITE: Self = Self(15);
}

/// A typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// The PC's 8x8.
    Big,
    /// Proportional, about 5 pixels a letter and 10 a line.
    Small,
    /// [`Font::Small`] with heavier strokes.
    Bold,
    /// 4x6.
    Tiny,
}

/// Which way a [`scroll`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roll {
    /// The next picture comes from below.
    Up,
    /// The next picture comes from above.
    Down,
}

/// A button of the mouse. A finger is the left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left = 1,
    Right = 2,
    Middle = 4,
}

/// A part of one of the ROM's sheets.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    sheet: &'a str,
    part: [i32; 4],
    flags: i32,
}

impl<'a> Sprite<'a> {
    /// That rectangle of `<sheet>.png`.
    pub const fn new(sheet: &'a str, left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { sheet, part: [left, top, width, height], flags: 0 }
    }

    /// With left and right exchanged.
    pub const fn mirrored(self) -> Self {
        Self { flags: self.flags ^ 1, ..self }
    }

    /// Upside down.
    pub const fn flipped(self) -> Self {
        Self { flags: self.flags ^ 2, ..self }
    }

    /// Draws it with its top left corner there.
    pub fn draw(self, x: i32, y: i32) {
        let Self { sheet, part: [left, top, width, height], flags } = self;
        raw::sprite(sheet.as_ptr(), sheet.len(), left, top, width, height, x, y, flags);
    }
}

/// Fills the whole frame.
pub fn clear(colour: Colour) {
    fill(0, 0, WIDTH, HEIGHT, colour);
}

/// Fills a rectangle.
pub fn fill(x: i32, y: i32, width: i32, height: i32, colour: Colour) {
    raw::fill(x, y, width, height, colour.0.into());
}

/// Draws the outermost pixels of a rectangle.
pub fn outline(x: i32, y: i32, width: i32, height: i32, colour: Colour) {
    raw::outline(x, y, width, height, colour.0.into());
}

/// Draws a line, with both its ends.
pub fn line(x1: i32, y1: i32, x2: i32, y2: i32, colour: Colour) {
    raw::line(x1, y1, x2, y2, colour.0.into());
}

/// Writes one line, with the top left of its first capital there.
pub fn text(text: &str, x: i32, y: i32, font: Font, colour: Colour) {
    raw::text(text.as_ptr(), text.len(), x, y, font as i32, colour.0.into());
}

/// How many pixels `text` takes across.
pub fn text_width(text: &str, font: Font) -> i32 {
    raw::text_width(text.as_ptr(), text.len(), font as i32)
}

/// Draws rows of `width` colours, from 0 to 15.
pub fn pixels(colours: &[u8], width: usize, x: i32, y: i32) {
    raw::pixels(colours.as_ptr(), width, colours.len().checked_div(width).unwrap_or(0), x, y);
}

/// Has later sprites and pixels of this update drawn with `to` wherever they have `from`.
pub fn recolour(from: Colour, to: Colour) {
    raw::recolour(from.0.into(), to.0.into());
}

/// Loads up to 16 colours for this update, as red, green and blue. Gives the first, and the
/// others follow it.
pub fn load_colours(colours: &[[u8; 3]]) -> Colour {
    Colour(raw::load_colours(colours.as_ptr().cast(), colours.len()) as u8)
}

/// Whether one of the action's keys is down, or has been since the last update.
pub fn held(action: &str) -> bool {
    raw::held(action.as_ptr(), action.len()) != 0
}

/// Whether one of the action's keys has gone down since the last update.
pub fn pressed(action: &str) -> bool {
    raw::pressed(action.as_ptr(), action.len()) != 0
}

/// The action's key as the player knows it, or its button if a gamepad is in use.
pub fn key_label(action: &str) -> String {
    String::from_utf8_lossy(&read(raw::key_label, action).unwrap_or_default()).into_owned()
}

/// Where the pointer is, which may be off the frame.
pub fn pointer() -> (i32, i32) {
    (raw::pointer_x(), raw::pointer_y())
}

/// Whether the button is down, or has been since the last update.
pub fn button_held(button: Button) -> bool {
    raw::buttons_held() & button as i32 != 0
}

/// Whether the button has gone down since the last update.
pub fn button_pressed(button: Button) -> bool {
    raw::buttons_pressed() & button as i32 != 0
}

/// The wheel's notches since the last update. Positive is down.
pub fn wheel() -> i32 {
    raw::wheel()
}

/// The next of the characters that were typed since the last update.
pub fn typed() -> Option<char> {
    char::from_u32(raw::typed()).filter(|&letter| letter != '\0')
}

/// Whether the player has been away since the last update: in a menu, or another window.
pub fn was_paused() -> bool {
    raw::was_paused() != 0
}

/// How many updates there have been, with this one.
pub fn ticks() -> u32 {
    raw::ticks()
}

/// A number from 0 up to but not including `limit`.
pub fn random(limit: i32) -> i32 {
    raw::random(limit.max(0))
}

/// Any file of the ROM, by a path like `levels/1.txt`.
pub fn file(path: &str) -> Option<Vec<u8>> {
    read(raw::file, path)
}

/// Plays `sounds/<sound>.wav`, or else `sounds/<sound>.tune`.
pub fn play(sound: &str) {
    raw::play(sound.as_ptr(), sound.len());
}

/// Dissolves the last update's picture into this one's.
pub fn fade() {
    raw::fade();
}

/// Rolls this update's picture on.
pub fn scroll(way: Roll) {
    raw::scroll(way as i32);
}

/// Shows a sentence for a few seconds.
pub fn notify(sentence: &str) {
    raw::notify(sentence.as_ptr(), sentence.len());
}

/// Holds the game still after this update, and asks the player.
pub fn ask(question: &str) {
    raw::ask(question.as_ptr(), question.len());
}

/// True for yes and false for no, in the update after an [`ask`].
pub fn answer() -> Option<bool> {
    match raw::answer() {
        ..0 => None,
        answer => Some(answer == 1),
    }
}

/// Leaves the cartridge after this update, keeping any game under way.
pub fn exit() {
    raw::exit();
}

/// Writes a line to the console's log.
pub fn log(line: &str) {
    raw::log(line.as_ptr(), line.len().min(1024));
}

/// The setting's value.
pub fn setting(name: &str) -> i32 {
    raw::setting(name.as_ptr(), name.len())
}

/// Changes a setting, and saves it.
pub fn set_setting(name: &str, value: i32) {
    raw::set_setting(name.as_ptr(), name.len(), value);
}

/// A new game has been dealt. Its replay starts after this update.
pub fn begin_game() {
    raw::begin_game();
}

/// The game is over. If its score makes the list, the console asks for a name.
pub fn finish_game(list: &str, score: u32) {
    raw::finish_game(list.as_ptr(), list.len(), score);
}

/// The score at the head of the list, or 0.
pub fn best_score(list: &str) -> u32 {
    raw::best_score(list.as_ptr(), list.len())
}

/// Holds the game still after this update, and shows the list.
pub fn show_scores(list: &str) {
    raw::show_scores(list.as_ptr(), list.len());
}

fn read(import: raw::Reader, name: &str) -> Option<Vec<u8>> {
    // SAFETY: the console writes no more than the buffer's length.
    let copy_to = |buffer: &mut [u8]| unsafe {
        import(name.as_ptr(), name.len(), buffer.as_mut_ptr(), buffer.len())
    };
    let mut contents = vec![0; usize::try_from(copy_to(&mut [])).ok()?];
    copy_to(&mut contents);
    Some(contents)
}

/// The console checks every pointer, so those that only read through one are safe.
mod raw {
    type Bytes = *const u8;
    pub type Reader = unsafe extern "C" fn(Bytes, usize, *mut u8, usize) -> i32;

    #[link(wasm_import_module = "mode4_v1")]
    unsafe extern "C" {
        pub safe fn fill(x: i32, y: i32, width: i32, height: i32, colour: i32);
        pub safe fn outline(x: i32, y: i32, width: i32, height: i32, colour: i32);
        pub safe fn line(x1: i32, y1: i32, x2: i32, y2: i32, colour: i32);
        pub safe fn text(text: Bytes, length: usize, x: i32, y: i32, font: i32, colour: i32);
        pub safe fn text_width(text: Bytes, length: usize, font: i32) -> i32;
        pub safe fn sprite(
            sheet: Bytes,
            length: usize,
            left: i32,
            top: i32,
            width: i32,
            height: i32,
            x: i32,
            y: i32,
            flags: i32,
        );
        pub safe fn pixels(colours: Bytes, width: usize, height: usize, x: i32, y: i32);
        pub safe fn recolour(from: i32, to: i32);
        pub safe fn load_colours(rgb: Bytes, count: usize) -> i32;
        pub safe fn held(action: Bytes, length: usize) -> i32;
        pub safe fn pressed(action: Bytes, length: usize) -> i32;
        pub fn key_label(action: Bytes, length: usize, buffer: *mut u8, size: usize) -> i32;
        pub safe fn pointer_x() -> i32;
        pub safe fn pointer_y() -> i32;
        pub safe fn buttons_held() -> i32;
        pub safe fn buttons_pressed() -> i32;
        pub safe fn wheel() -> i32;
        pub safe fn typed() -> u32;
        pub safe fn was_paused() -> i32;
        pub safe fn ticks() -> u32;
        pub safe fn random(limit: i32) -> i32;
        pub fn file(path: Bytes, length: usize, buffer: *mut u8, size: usize) -> i32;
        pub safe fn play(sound: Bytes, length: usize);
        pub safe fn fade();
        pub safe fn scroll(way: i32);
        pub safe fn notify(sentence: Bytes, length: usize);
        pub safe fn ask(question: Bytes, length: usize);
        pub safe fn answer() -> i32;
        pub safe fn exit();
        pub safe fn log(line: Bytes, length: usize);
        pub safe fn setting(name: Bytes, length: usize) -> i32;
        pub safe fn set_setting(name: Bytes, length: usize, value: i32);
        pub safe fn begin_game();
        pub safe fn finish_game(list: Bytes, length: usize, score: u32);
        pub safe fn best_score(list: Bytes, length: usize) -> u32;
        pub safe fn show_scores(list: Bytes, length: usize);
    }
}
