// On Windows a double-click should open no terminal. See src/host/terminal.rs.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    mode4::command_line(std::env::args_os())
}
