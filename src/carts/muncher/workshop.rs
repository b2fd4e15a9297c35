//! The editor's windows: its further commands, a board's title, and exporting.

use super::board::Board;
use super::editor::{Command, MORE_COMMANDS};
use super::layout::BOARD;
use super::screens::Screen;
use super::{Muncher, sharing};
use crate::cartridge::Context;
use crate::language::{tr, translated};
use crate::link::Link;
use crate::services::file_name;
use crate::ui::{Field, Form, HasModals, Requester, Role, Theme, Window};

const THEME: &Theme = Theme::DOS;
const MORE: Window = Window::Own("more");
/// As much as fits under the board.
const LONGEST_TITLE: usize = 28;

#[derive(Clone, Copy, PartialEq)]
enum Naming {
    Title,
    Ok,
}

#[derive(Clone, Copy, PartialEq)]
enum Export {
    File,
    Code,
    Link,
    Rom,
}

impl Muncher {
    pub(super) fn refresh_windows(&mut self, ctx: &mut Context) {
        self.modals.refresh(ctx);
        // Its lines are put together from labels and keys, so it cannot reword them by itself.
        if self.modals.window() == Some(MORE) {
            self.modals.close_all();
            self.offer_more_commands(ctx);
        }
    }

    pub(super) fn offer_more_commands(&mut self, ctx: &Context) {
        let mut form = Form::new(THEME, tr!("title: more commands" => "More"))
            .named(MORE)
            .centred_on(BOARD.centre());
        for (command, action) in MORE_COMMANDS {
            let key = ctx.label_at_hand(action);
            let shown = key.as_ref().map(|key| format!(" ({key})")).unwrap_or_default();
            form =
                form.button(command, &format!("{}{shown}", translated(action.label)), Role::Inline);
            if let Some(letter) = key.and_then(|key| key.parse::<char>().ok()) {
                form = form.hotkey(letter.to_ascii_lowercase());
            }
        }
        form = form.button(Command::More, tr!("Cancel"), Role::Cancel);
        form.show_focus(true);
        self.ask(form, |muncher, _, command, ctx| {
            if let Screen::Editor(editor) = &mut muncher.screen
                && let Some(next) = editor.obey(command, &mut muncher.boards, ctx)
            {
                muncher.go(next, ctx);
            }
        });
    }

    pub(super) fn ask_for_title(&mut self) {
        let Some(editor) = self.editor() else { return };
        let field = Field::new(editor.work.draft.board.title(), LONGEST_TITLE);
        let form = Form::new(THEME, tr!("Name the Board"))
            .named(Window::Own("board_name"))
            .field(Naming::Title, "", field, 240)
            .cancel_and_ok(Naming::Ok)
            .focused_on(Naming::Title);
        self.ask(form, |muncher, form, _, _| {
            if let Screen::Editor(editor) = &mut muncher.screen {
                editor.set_title(form.typed(Naming::Title));
            }
        });
    }

    pub(super) fn ask_how_to_export(&mut self, ctx: &mut Context) {
        self.boards.reread(ctx);
        let Some(draft) = self.editor().map(|editor| editor.work.draft.clone()) else { return };
        let address = ctx.platform.system.address();
        let mut form = Form::new(THEME, tr!("title" => "Export"))
            .named(Window::Own("export"))
            .centred_on(BOARD.centre())
            .button(Export::File, tr!("File of this board"), Role::Inline)
            .hotkey('f')
            .button(Export::Code, tr!("Code to paste"), Role::Inline)
            .hotkey('c');
        if address.is_some() {
            form = form.button(Export::Link, tr!("Link to paste"), Role::Inline).hotkey('l');
        }
        form = form.button(Export::Rom, tr!("ROM of all my boards"), Role::Inline).hotkey('r');
        form = form.button(Export::File, tr!("Cancel"), Role::Cancel);
        form.show_focus(true);
        self.ask(form, move |muncher, _, export, ctx| match (export, draft.board.maze.flaw()) {
            (Export::Rom, _) => muncher.export_rom(ctx),
            (_, Some(flaw)) => ctx.refuse(tr!("Nobody could play this board: {flaw}.", flaw)),
            (Export::File, None) => {
                let text = draft.board.to_string().into_bytes();
                muncher.export(&draft.slot.file_name(), move |_| text, ctx);
            }
            (Export::Code, None) => ctx.copy(&sharing::code(&draft.board)),
            (Export::Link, None) => {
                let (run, code) =
                    (ctx.rom().manifest.cartridge.clone(), sharing::code(&draft.board));
                let link = Link { run: Some(run), code: Some(code), ..Link::default() };
                ctx.copy(&format!("{}#{}", address.unwrap_or_default(), link.fragment()));
            }
        });
    }

    /// The ROM takes its title from the name of its file.
    fn export_rom(&mut self, ctx: &mut Context) {
        let library = &self.boards.library;
        let boards: Vec<Board> = library
            .own_slots()
            .into_iter()
            .filter_map(|slot| library.board(slot).cloned())
            .collect();
        if boards.is_empty() {
            return ctx.refuse(tr!("Save a board of your own first."));
        }
        let pack = move |name: &str| {
            let title = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
            sharing::rom(title, &Vec::from_iter(&boards))
        };
        self.export("My Boards.rom", pack, ctx);
    }

    /// Asks where to, and writes what `contents` makes for a file of that name.
    fn export(
        &mut self,
        name: &str,
        contents: impl FnOnce(&str) -> Vec<u8> + 'static,
        ctx: &Context,
    ) {
        self.ask(
            Requester::save(Theme::CONSOLE, tr!("title" => "Export"), name, ctx),
            move |_, _, path, ctx| {
                let name = file_name(&path);
                match ctx.platform.files.save(&path, &contents(&name)) {
                    Ok(()) => ctx.notify(tr!("Exported to {name}", name)),
                    Err(cause) => ctx.refuse(tr!("Cannot write {name}: {cause}.", name, cause)),
                }
            },
        );
    }
}
