fn main() -> std::process::ExitCode {
    mode4::command_line(std::env::args_os())
}
