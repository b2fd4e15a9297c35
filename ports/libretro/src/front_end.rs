//! The front end's callbacks, as safe calls. One that has not been given does nothing.

use std::ffi::{CStr, CString, c_char, c_uint, c_void};
use std::path::PathBuf;
use std::ptr;

use mode4::{HEIGHT, Phrasebook, TICKS_PER_SECOND, WIDTH};

use crate::api::{self, Device, InputDescriptor, Message, Request, Variable};
use crate::words::Phrase;

const MESSAGE_FRAMES: u32 = 5 * TICKS_PER_SECOND;

/// A control of a pad: its device, index and id, and what it does.
pub(crate) type Control = (Device, c_uint, c_uint, &'static CStr);

#[derive(Clone, Copy)]
pub(crate) struct FrontEnd {
    pub(crate) environment: Option<api::Environment>,
    pub(crate) video: Option<api::VideoRefresh>,
    pub(crate) audio: Option<api::AudioBatch>,
    pub(crate) poll: Option<api::InputPoll>,
    pub(crate) input: Option<api::InputState>,
}

impl FrontEnd {
    pub(crate) const NONE: Self =
        Self { environment: None, video: None, audio: None, poll: None, input: None };

    /// # Safety
    /// `data` must be what `libretro.h` gives for the request.
    unsafe fn ask<T>(self, request: Request, data: *mut T) -> bool {
        // SAFETY: the caller has seen to the data.
        self.environment.is_some_and(|ask| unsafe { ask(request as c_uint, data.cast()) })
    }

    pub(crate) fn offer_to_run_without_content(self) {
        // SAFETY: it takes a flag.
        unsafe { self.ask(Request::SetSupportNoGame, &mut true) };
    }

    /// Each is a key, and a title with the values: `Title; first|second`.
    pub(crate) fn offer_options(self, options: impl Iterator<Item = [&'static CStr; 2]>) {
        let pointers = options.map(|option| option.map(CStr::as_ptr)).chain([[ptr::null(); 2]]);
        let mut variables = Vec::from_iter(pointers.map(|[key, value]| Variable { key, value }));
        // SAFETY: it takes a list that ends in nulls.
        unsafe { self.ask(Request::SetVariables, variables.as_mut_ptr()) };
    }

    pub(crate) fn option(self, key: &CStr) -> Option<String> {
        let mut variable = Variable { key: key.as_ptr(), value: ptr::null() };
        // SAFETY: it takes a variable, and leaves its value null or a string.
        unsafe {
            let is_known =
                self.ask(Request::GetVariable, &mut variable) && !variable.value.is_null();
            is_known.then(|| CStr::from_ptr(variable.value).to_string_lossy().into_owned())
        }
    }

    pub(crate) fn have_options_changed(self) -> bool {
        let mut have_changed = false;
        // SAFETY: it sets a flag.
        unsafe { self.ask(Request::GetVariableUpdate, &mut have_changed) && have_changed }
    }

    pub(crate) fn describe_pads(self, ports: c_uint, controls: &[Control]) {
        let mut all = Vec::new();
        for port in 0..ports {
            all.extend(controls.iter().map(|&(device, index, id, description)| {
                let (device, description) = (device as c_uint, description.as_ptr());
                InputDescriptor { port, device, index, id, description }
            }));
        }
        all.push(InputDescriptor { port: 0, device: 0, index: 0, id: 0, description: ptr::null() });
        // SAFETY: it takes a list that ends in a null description. The front end keeps the strings.
        unsafe { self.ask(Request::SetInputDescriptors, all.as_mut_ptr()) };
    }

    pub(crate) fn send_keys_to(self, mut listener: api::KeyboardEvent) {
        // SAFETY: it takes a structure of that one function.
        unsafe { self.ask(Request::SetKeyboardCallback, &mut listener) };
    }

    /// Returns whether the front end can show them.
    pub(crate) fn choose_32_bit_pixels(self) -> bool {
        let mut format = api::PIXEL_FORMAT_XRGB8888;
        // SAFETY: it takes an enum, which is an int.
        unsafe { self.ask(Request::SetPixelFormat, &mut format) }
    }

    /// Says that states are of no use for run-ahead or netplay.
    pub(crate) fn warn_of_incomplete_states(self) {
        let mut quirks = api::QUIRK_INCOMPLETE_STATES;
        // SAFETY: it takes 64 flags.
        unsafe { self.ask(Request::SetSerializationQuirks, &mut quirks) };
    }

    pub(crate) fn save_folder(self) -> Option<PathBuf> {
        [Request::GetSaveDirectory, Request::GetSystemDirectory].into_iter().find_map(|request| {
            let mut folder = ptr::null();
            // SAFETY: both leave the pointer null, or set it to a string.
            unsafe { self.ask(request, &mut folder).then(|| path(folder))? }
        })
    }

    /// The language of its own menus, like `pt-BR`.
    pub(crate) fn language(self) -> &'static str {
        let mut number: c_uint = 0;
        // SAFETY: it sets a number.
        unsafe { self.ask(Request::GetLanguage, &mut number) };
        api::LANGUAGES.split(' ').nth(number as usize).unwrap_or("en")
    }

    pub(crate) fn phrasebook(self) -> Phrasebook {
        Phrasebook::new(self.language())
    }

    /// Returns whether the front end will close the core.
    pub(crate) fn ask_to_close(self) -> bool {
        // SAFETY: it takes nothing.
        unsafe { self.ask(Request::Shutdown, ptr::null_mut::<c_void>()) }
    }

    pub(crate) fn log(self, line: &str) {
        let mut log: Option<api::Log> = None;
        // SAFETY: it fills a structure of that one function, whose format here takes one string.
        unsafe {
            self.ask(Request::GetLogInterface, &mut log);
            match log {
                Some(log) => log(api::LOG_WARN, c"mode4: %s\n".as_ptr(), c_string(line).as_ptr()),
                None => eprintln!("mode4: {line}"),
            }
        }
    }

    /// Logs a sentence, and shows it over the picture.
    pub(crate) fn complain(self, sentence: &str) {
        let sentence = sentence.replace(char::is_control, " ");
        self.log(&sentence);
        let text = c_string(&sentence);
        let mut message = Message { text: text.as_ptr(), frames: MESSAGE_FRAMES };
        // SAFETY: it takes a message, and copies its text.
        unsafe { self.ask(Request::SetMessage, &mut message) };
    }

    /// Complains in the front end's language.
    pub(crate) fn say(self, sentence: Phrase) {
        self.complain(sentence.text(&self.phrasebook()));
    }

    pub(crate) fn poll(self) {
        if let Some(poll) = self.poll {
            poll();
        }
    }

    pub(crate) fn input(self, port: c_uint, device: Device, index: c_uint, id: c_uint) -> i16 {
        self.input.map_or(0, |input| input(port, device as c_uint, index, id))
    }

    pub(crate) fn show(self, pixels: &[u32]) {
        assert_eq!(pixels.len(), (WIDTH * HEIGHT) as usize);
        if let Some(show) = self.video {
            let pitch = WIDTH as usize * size_of::<u32>();
            // SAFETY: there are that many pixels.
            unsafe { show(pixels.as_ptr().cast(), WIDTH as c_uint, HEIGHT as c_uint, pitch) };
        }
    }

    pub(crate) fn play(self, mono: &[i16]) {
        let Some(play) = self.audio else { return };
        let stereo = Vec::from_iter(mono.iter().map(|&sample| [sample; 2]));
        let mut rest = &stereo[..];
        while !rest.is_empty() {
            // SAFETY: there are that many pairs.
            match unsafe { play(rest.as_ptr().cast(), rest.len()) } {
                0 => break,
                taken => rest = rest.get(taken..).unwrap_or_default(),
            }
        }
    }
}

pub(crate) fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', " ")).unwrap_or_default()
}

/// None for no string, and for an empty one.
///
/// # Safety
/// `text` must be null or a C string.
pub(crate) unsafe fn path(text: *const c_char) -> Option<PathBuf> {
    // SAFETY: the caller has seen to it.
    let bytes = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) })?.to_bytes();
    #[cfg(unix)]
    let path = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes);
    #[cfg(not(unix))]
    let path = String::from_utf8_lossy(bytes).into_owned();
    (!bytes.is_empty()).then(|| path.into())
}
