//! On Windows a program either always has a terminal or never does. mode4 is of the second kind, so
//! that a double-click opens one window, and borrows the terminal that it was started from.

#[cfg(windows)]
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

#[cfg(windows)]
pub(crate) fn attach() {
    // Attaching may replace streams that go to a file or a pipe.
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let given = streams.map(|stream| (stream, open_handle(stream)));
    // SAFETY: they take plain numbers, and handles that this process was started with.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in given {
            if let Some(handle) = handle {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// Shows why the run has failed, if the log has had nowhere to go.
#[cfg(windows)]
pub(crate) fn show_if_unseen(why: &str) {
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

    if open_handle(STD_ERROR_HANDLE).is_none() {
        let text: Vec<u16> = why.encode_utf16().chain([0]).collect();
        let title = windows_sys::w!("mode4");
        // SAFETY: both texts end in a zero, and the box needs no owner.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title, MB_ICONERROR) };
    }
}

#[cfg(windows)]
fn open_handle(stream: u32) -> Option<windows_sys::Win32::Foundation::HANDLE> {
    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};

    // SAFETY: a handle that is null or stale merely has no type.
    unsafe { Some(GetStdHandle(stream)).filter(|&handle| GetFileType(handle) != FILE_TYPE_UNKNOWN) }
}

#[cfg(not(windows))]
pub(crate) fn attach() {}

#[cfg(not(windows))]
pub(crate) fn show_if_unseen(_why: &str) {}
