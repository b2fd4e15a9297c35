//! Windows ends a process as soon as it has answered the news, so the answer waits for the saving.

use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::BOOL;
use windows_sys::w;

use super::{ask_to_end, asked_to_end};

/// The run ends the process well before this.
const LONGEST_SAVING: Duration = Duration::from_secs(20);

pub(crate) fn listen() {
    // SAFETY: the handler has the signature that is asked for.
    unsafe { SetConsoleCtrlHandler(Some(hear_terminal), true.into()) };
    std::thread::Builder::new().name("session".to_owned()).spawn(watch_session).ok();
}

fn wait_for_the_end() {
    ask_to_end();
    std::thread::sleep(LONGEST_SAVING);
}

/// Windows calls this on a new thread.
extern "system" fn hear_terminal(event: u32) -> BOOL {
    // A second Ctrl+C ends a run that is stuck.
    if event != CTRL_C_EVENT || !asked_to_end() {
        wait_for_the_end();
    }
    false.into()
}

/// Logging off is told to windows alone. This one is never shown, and its thread is free to wait.
fn watch_session() {
    let name = w!("mode4 session");
    let class =
        WNDCLASSW { lpfnWndProc: Some(hear_session), lpszClassName: name, ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: the name is static, the rest may be null, and the message is a live variable.
    unsafe {
        RegisterClassW(&class);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn hear_session(
    window: HWND,
    message: u32,
    word: WPARAM,
    long: LPARAM,
) -> LRESULT {
    // With a word of 0, the player has thought better of it.
    if message == WM_ENDSESSION && word != 0 {
        wait_for_the_end();
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefWindowProcW(window, message, word, long) }
}
