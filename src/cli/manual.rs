//! The man page and the shell completions, made from the command line's own description.

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Arguments;

/// What a man page has besides `--help`, in roff.
const MORE_SECTIONS: &str = r".SH KEYS
F10 opens the system menu, which lists all the keys. F11 switches to full-screen and back.
.SH ENVIRONMENT
.TP
.B MODE4_HOME
One folder for settings, scores, states and captures, in place of the system's usual folders.
";

pub(super) fn print_page() -> Result<(), String> {
    let mut page = Vec::new();
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let man = clap_mangen::Man::new(command.clone()).section("6");
    let sections = [
        clap_mangen::Man::render_title,
        clap_mangen::Man::render_name_section,
        clap_mangen::Man::render_synopsis_section,
        clap_mangen::Man::render_options_section,
    ];
    sections
        .iter()
        .try_for_each(|render| render(&man, &mut page))
        .map_err(|why| why.to_string())?;
    // The stock list of commands would point to a page for each.
    page.extend(b".SH COMMANDS\n");
    for subcommand in command.get_subcommands_mut() {
        let usage = subcommand.render_usage().to_string().replace("Usage: ", "");
        let about = subcommand.get_about().unwrap_or_default();
        page.extend(format!(".TP\n.B {usage}\n{about}\n").bytes());
    }
    page.extend(MORE_SECTIONS.bytes());
    super::print(&page)
}

pub(super) fn print_completions(shell: Shell) -> Result<(), String> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mode4", &mut script);
    super::print(&script)
}
