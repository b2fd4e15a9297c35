//! Exporting and importing from the system menu.

use std::path::Path;

use super::EXTENSION;
use crate::console::Console;
use crate::console::windows::Instruction;
use crate::services::file_name;
use crate::ui::{Flow, Form, HasModals, Reply, Requester, Role, Theme, Window};

const THEME: &Theme = Theme::CONSOLE;

impl Console {
    pub(in crate::console) fn open_backup_window(&mut self) {
        #[derive(Clone, Copy, PartialEq)]
        enum Id {
            Export,
            Import,
        }
        let form = Form::new(THEME, "Your Data")
            .named(Window::Backup)
            .text("Export puts your scores, games, replays, boards, palettes, ROMs and settings into one file.")
            .text("Import adds such a file to what is here. Scores are merged, and nothing is replaced.")
            .button(Id::Export, "Export...", Role::Plain)
            .hotkey('e')
            .button(Id::Import, "Import...", Role::Plain)
            .hotkey('i')
            .button(Id::Import, "Close", Role::Cancel);
        self.windows.converse(form, |windows, _, reply, ctx| {
            let (requester, then) = match reply {
                Reply::Answer(Id::Export) => {
                    let name = format!("my-data.{EXTENSION}");
                    (Requester::save(THEME, "Export Your Data", &name, ctx), Instruction::Export)
                }
                Reply::Answer(Id::Import) => {
                    (Requester::open(THEME, "Import Your Data", ctx), Instruction::Import)
                }
                Reply::Change(_) => return Flow::Stay,
                Reply::Cancel => return Flow::Close,
            };
            windows.ask(requester, move |windows, _, path, _| {
                windows.chosen_file = path;
                windows.instruction = Some(then);
            });
            Flow::Close
        });
    }

    pub(in crate::console) fn export_and_tell(&mut self, path: &Path) {
        let name = file_name(path);
        match self.export(path) {
            Ok(()) => self.ctx.notify(format!("Your data is saved as {name}.")),
            Err(cause) => self.ctx.refuse(format!("Cannot save {name}: {cause}.")),
        }
    }

    pub(in crate::console) fn import_and_tell(&mut self, path: &Path) -> Result<(), String> {
        let report = self.import(path)?;
        self.ctx.platform.system.announce(&report);
        self.windows.show(Form::message(THEME, "Your Data Is Imported", &report));
        Ok(())
    }
}
