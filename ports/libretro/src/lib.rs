//! mode4 as a libretro core: the functions that a front end such as RetroArch calls.

mod api;
mod front_end;
mod keyboard;
mod machine;
mod options;
mod pads;
mod pointer;
mod services;
mod words;

use std::ffi::{c_char, c_uint, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, MutexGuard, PoisonError, TryLockError};
use std::{ptr, slice};

use mode4::{HEIGHT, SAMPLE_RATE, TICKS_PER_SECOND, WIDTH};

use self::front_end::FrontEnd;
use self::machine::{Machine, STATE_BYTES};
use self::words::phrase;

static FRONT_END: Mutex<FrontEnd> = Mutex::new(FrontEnd::NONE);
static SLOT: Mutex<Slot> = Mutex::new(Slot(None));

/// Holds a machine while content is loaded.
struct Slot(Option<Machine>);

// SAFETY: every `Rc` of a machine is inside it, so under the lock they change threads together.
unsafe impl Send for Slot {}

fn callbacks() -> MutexGuard<'static, FrontEnd> {
    FRONT_END.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Every call that does any work goes through here. A panic stops the machine, and goes no further.
fn guarded<T>(work: impl FnOnce(&mut Option<Machine>, FrontEnd) -> T) -> Option<T> {
    let front_end = *callbacks();
    let mut slot = match SLOT.try_lock() {
        Ok(slot) => slot,
        Err(TryLockError::Poisoned(slot)) => slot.into_inner(),
        // The front end has called from inside one of its own callbacks.
        Err(TryLockError::WouldBlock) => return None,
    };
    let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut slot.0, front_end)));
    if outcome.is_err() {
        let give_up = || {
            slot.0 = None;
            front_end.say(phrase!("mode4 has failed and was stopped. Your scores are safe."));
            front_end.ask_to_close();
        };
        catch_unwind(AssertUnwindSafe(give_up)).ok();
    }
    outcome.ok()
}

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    api::VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(environment: Option<api::Environment>) {
    callbacks().environment = environment;
    guarded(|_, front_end| {
        front_end.offer_to_run_without_content();
        options::offer(front_end);
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(video: Option<api::VideoRefresh>) {
    callbacks().video = video;
}

/// Sound goes in batches.
#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: Option<api::AudioSample>) {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(audio: Option<api::AudioBatch>) {
    callbacks().audio = audio;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(poll: Option<api::InputPoll>) {
    callbacks().poll = poll;
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(input: Option<api::InputState>) {
    callbacks().input = input;
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    retro_unload_game();
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(info: *mut api::SystemInfo) {
    let ours = api::SystemInfo {
        library_name: c"mode4".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: concat!(include_str!("../extensions.txt"), "\0").as_ptr().cast(),
        need_fullpath: true,
        block_extract: false,
    };
    // SAFETY: the front end gives room for one.
    unsafe { info.write(ours) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(info: *mut api::AvInfo) {
    let geometry = api::Geometry {
        base_width: WIDTH as c_uint,
        base_height: HEIGHT as c_uint,
        max_width: WIDTH as c_uint,
        max_height: HEIGHT as c_uint,
        aspect_ratio: WIDTH as f32 / HEIGHT as f32,
    };
    let timing = api::Timing { fps: TICKS_PER_SECOND.into(), sample_rate: SAMPLE_RATE.into() };
    // SAFETY: the front end gives room for one.
    unsafe { info.write(api::AvInfo { geometry, timing }) };
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(game: *const api::GameInfo) -> bool {
    // SAFETY: both the description and its path are null or valid.
    let content = unsafe { game.as_ref().and_then(|game| front_end::path(game.path)) };
    retro_unload_game();
    let loaded = guarded(|machine, front_end| {
        *machine = Machine::load(content, front_end).map_err(|why| front_end.complain(&why)).ok();
        machine.is_some()
    });
    loaded.unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_: c_uint, _: *const api::GameInfo, _: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    guarded(|machine, front_end| machine.take().map(|machine| machine.switch_off(front_end)));
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    guarded(|machine, front_end| *machine = machine.take().and_then(|it| it.restart(front_end)));
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    let has_quit = guarded(|machine, front_end| {
        front_end.poll();
        machine.as_mut().is_some_and(|machine| machine.run(front_end))
    });
    let front_end = *callbacks();
    // Outside the lock, since the front end may unload the core there and then.
    if has_quit == Some(true) && !front_end.ask_to_close() {
        retro_reset();
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    STATE_BYTES
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if data.is_null() || size < STATE_BYTES {
        return false;
    }
    let Some(Some(state)) = guarded(|machine, front_end| machine.as_mut()?.save(front_end)) else {
        return false;
    };
    // SAFETY: the front end gives `size` bytes, and a state has at most `STATE_BYTES`.
    unsafe {
        ptr::copy_nonoverlapping(state.as_ptr(), data.cast(), state.len());
        data.cast::<u8>().add(state.len()).write_bytes(0, size - state.len());
    }
    true
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    if data.is_null() {
        return false;
    }
    // SAFETY: the front end gives `size` bytes.
    let state = unsafe { slice::from_raw_parts(data.cast(), size) };
    let loaded = guarded(|machine, front_end| {
        machine.as_mut().is_some_and(|machine| machine.restore(state, front_end))
    });
    loaded.unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    api::REGION_NTSC
}

/// Every device is listened to at once.
#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(_port: c_uint, _device: c_uint) {}

// The console has no memory to show or to poke, and keeps its own files.

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(_kind: c_uint) -> *mut c_void {
    ptr::null_mut()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(_kind: c_uint) -> usize {
    0
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_index: c_uint, _is_enabled: bool, _code: *const c_char) {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_stops_the_machine_and_the_core_can_be_loaded_again() {
        extern "C" fn knows_only_pixels(request: c_uint, _: *mut c_void) -> bool {
            request == api::Request::SetPixelFormat as c_uint
        }
        retro_set_environment(Some(knows_only_pixels));
        for _ in 0..2 {
            // SAFETY: null means no content.
            assert!(unsafe { retro_load_game(ptr::null()) });
            retro_run();
            assert_eq!(guarded(|_, _| guarded(|_, _| ())), Some(None), "a call within a call");
            assert_eq!(guarded(|_, _| panic!("on purpose")), None::<()>);
            assert_eq!(guarded(|machine, _| machine.is_none()), Some(true));
            retro_run();
        }
    }
}
