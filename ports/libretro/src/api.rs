//! The part of `libretro.h` that the core uses. The tests' front end is compiled against the header
//! itself, and so holds these to it.

use std::ffi::{c_char, c_int, c_uint, c_void};

pub(crate) const VERSION: c_uint = 1;
pub(crate) const REGION_NTSC: c_uint = 0;
pub(crate) const PIXEL_FORMAT_XRGB8888: c_int = 1;
pub(crate) const LOG_WARN: c_int = 2;
pub(crate) const QUIRK_INCOMPLETE_STATES: u64 = 1;
/// The locale of each `retro_language`, in their order.
pub(crate) const LANGUAGES: &str = "en ja fr es de it nl pt-BR pt-PT ru ko zh-TW zh-CN eo pl vi ar \
    el tr sk fa he ast fi id sv uk cs ca-valencia ca en-GB hu";

#[derive(Clone, Copy)]
pub(crate) enum Request {
    SetMessage = 6,
    Shutdown = 7,
    GetSystemDirectory = 9,
    SetPixelFormat = 10,
    SetInputDescriptors = 11,
    SetKeyboardCallback = 12,
    GetVariable = 15,
    SetVariables = 16,
    GetVariableUpdate = 17,
    SetSupportNoGame = 18,
    GetLogInterface = 27,
    GetSaveDirectory = 31,
    GetLanguage = 39,
    SetSerializationQuirks = 44,
}

#[derive(Clone, Copy)]
pub(crate) enum Device {
    Joypad = 1,
    Mouse = 2,
    Analog = 5,
    Pointer = 6,
}

pub(crate) type Environment = unsafe extern "C" fn(request: c_uint, data: *mut c_void) -> bool;
pub(crate) type VideoRefresh =
    unsafe extern "C" fn(pixels: *const c_void, width: c_uint, height: c_uint, pitch: usize);
pub(crate) type AudioSample = unsafe extern "C" fn(left: i16, right: i16);
pub(crate) type AudioBatch = unsafe extern "C" fn(samples: *const i16, frames: usize) -> usize;
pub(crate) type InputPoll = extern "C" fn();
pub(crate) type InputState =
    extern "C" fn(port: c_uint, device: c_uint, index: c_uint, id: c_uint) -> i16;
pub(crate) type KeyboardEvent =
    extern "C" fn(is_down: bool, code: c_uint, character: u32, modifiers: u16);
pub(crate) type Log = unsafe extern "C" fn(level: c_int, format: *const c_char, ...);

#[repr(C)]
pub(crate) struct SystemInfo {
    pub(crate) library_name: *const c_char,
    pub(crate) library_version: *const c_char,
    pub(crate) valid_extensions: *const c_char,
    pub(crate) need_fullpath: bool,
    pub(crate) block_extract: bool,
}

#[repr(C)]
pub(crate) struct AvInfo {
    pub(crate) geometry: Geometry,
    pub(crate) timing: Timing,
}

#[repr(C)]
pub(crate) struct Geometry {
    pub(crate) base_width: c_uint,
    pub(crate) base_height: c_uint,
    pub(crate) max_width: c_uint,
    pub(crate) max_height: c_uint,
    pub(crate) aspect_ratio: f32,
}

#[repr(C)]
pub(crate) struct Timing {
    pub(crate) fps: f64,
    pub(crate) sample_rate: f64,
}

#[repr(C)]
pub(crate) struct GameInfo {
    pub(crate) path: *const c_char,
    data: *const c_void,
    size: usize,
    meta: *const c_char,
}

#[repr(C)]
pub(crate) struct Variable {
    pub(crate) key: *const c_char,
    pub(crate) value: *const c_char,
}

#[repr(C)]
pub(crate) struct Message {
    pub(crate) text: *const c_char,
    pub(crate) frames: c_uint,
}

#[repr(C)]
pub(crate) struct InputDescriptor {
    pub(crate) port: c_uint,
    pub(crate) device: c_uint,
    pub(crate) index: c_uint,
    pub(crate) id: c_uint,
    pub(crate) description: *const c_char,
}
