//! MCONFIG under its own name: the same as `mode4 config`.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mode4::command_line(
        ["mode4".into(), "config".into()].into_iter().chain(std::env::args_os().skip(1)),
    )
}
