//! Exporting and importing from the system menu.

use std::path::Path;

use super::EXTENSION;
use crate::console::Console;
use crate::console::windows::Instruction;
use crate::language::tr;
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
        let form = Form::new(THEME, tr!("Your Data"))
            .named(Window::Backup)
            .text(tr!("Export puts your scores, games, replays, boards, palettes, ROMs and settings into one file."))
            .text(tr!("Import adds such a file to what is here. Scores are merged, and nothing is replaced."))
            .button(Id::Export, tr!("Export..."), Role::Plain)
            .hotkey('e')
            .button(Id::Import, tr!("Import..."), Role::Plain)
            .hotkey('i')
            .button(Id::Import, tr!("Close"), Role::Cancel);
        self.windows.converse(form, |windows, _, reply, ctx| {
            let (requester, then) = match reply {
                Reply::Answer(Id::Export) => {
                    let name = format!("my-data.{EXTENSION}");
                    (
                        Requester::save(THEME, tr!("Export Your Data"), &name, ctx),
                        Instruction::Export,
                    )
                }
                Reply::Answer(Id::Import) => {
                    (Requester::open(THEME, tr!("Import Your Data"), ctx), Instruction::Import)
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
            Ok(()) => self.ctx.notify(tr!("Your data is saved as {name}.", name)),
            Err(cause) => self.ctx.refuse(tr!("Cannot save {name}: {cause}.", name, cause)),
        }
    }

    pub(in crate::console) fn import_and_tell(&mut self, path: &Path) -> Result<(), String> {
        let report = self.import(path)?;
        self.ctx.platform.system.announce(&report);
        self.windows.show(Form::message(THEME, tr!("Your Data Is Imported"), report.as_str()));
        Ok(())
    }
}
