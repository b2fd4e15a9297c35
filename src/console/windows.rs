//! The console's own windows, over any cartridge, and the instructions that they give.

use std::path::PathBuf;

use chrono::NaiveDate;

use super::Console;
use crate::calendar::Stamp;
use crate::input::Event;
use crate::ui::{Flow, HasModals, Modal, Modals, Reply};

/// What a window wants done that takes more than the context.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Instruction {
    OpenStates,
    OpenKeys,
    OpenReplays,
    OpenBackup,
    OpenToday,
    OpenStatistics,
    /// Of the built-in cartridge at this index.
    PlayDaily(usize, NaiveDate),
    /// Both are for the chosen file.
    Export,
    Import,
    ApplyPalette,
    ApplyLanguage,
    SaveState(usize),
    LoadState(usize),
    Watch(Stamp),
    Screenshot,
    Clip,
    /// The answer to the cartridge's question.
    Answer(bool),
    BackToShelf,
    Quit,
}

#[derive(Default)]
pub(super) struct Windows {
    pub(super) modals: Modals<Self>,
    pub(super) instruction: Option<Instruction>,
    pub(super) chosen_file: PathBuf,
}

impl HasModals for Windows {
    fn modals(&mut self) -> &mut Modals<Self> {
        &mut self.modals
    }
}

impl Console {
    /// Returns whether a window was open to take the event.
    pub(super) fn window_event(&mut self, event: Event) -> bool {
        let taken = self.windows.modal_event(event, &mut self.ctx);
        if let Some(instruction) = self.windows.instruction.take() {
            self.obey(instruction);
        }
        taken
    }

    pub(super) fn before_window(&mut self) {
        if !self.windows.modals.is_open() {
            self.interrupt();
        }
    }

    /// Opens a window that answers with an instruction.
    pub(super) fn open_window(&mut self, window: impl Modal<Answer = Instruction>) {
        self.before_window();
        self.windows.converse(window, |windows, _, reply, _| match reply {
            Reply::Cancel => Flow::Close,
            Reply::Change(instruction) => {
                windows.instruction = Some(instruction);
                Flow::Stay
            }
            Reply::Answer(instruction) => {
                windows.instruction = Some(instruction);
                windows.modals.close_all();
                Flow::Close
            }
        });
    }

    fn obey(&mut self, instruction: Instruction) {
        match instruction {
            Instruction::OpenStates => self.open_states(),
            Instruction::OpenKeys => self.open_keys(),
            Instruction::OpenToday => self.open_today(&self.front.entry.rom.name.clone()),
            Instruction::OpenStatistics => self.open_statistics(&self.front.entry.rom.name.clone()),
            Instruction::PlayDaily(index, date) => {
                if let Err(why) = self.play_daily(self.library.built_in[index].clone(), date) {
                    self.ctx.refuse(why);
                }
            }
            Instruction::OpenBackup => self.open_backup_window(),
            Instruction::Export => self.export_and_tell(&self.windows.chosen_file.clone()),
            Instruction::Import => self.open_file(&self.windows.chosen_file.clone()),
            Instruction::Clip => self.toggle_clip(),
            Instruction::ApplyPalette => self.apply_palette(),
            Instruction::ApplyLanguage => self.reopen_in_language(),
            Instruction::SaveState(slot) => self.save_state(slot),
            Instruction::LoadState(slot) => self.load_state(slot),
            Instruction::OpenReplays => self.open_replays(),
            Instruction::Watch(ended) => self.watch_kept(Some(ended)),
            Instruction::Answer(is_yes) => self.front.event(Event::Answer(is_yes), &mut self.ctx),
            Instruction::Screenshot => self.take_screenshot(),
            Instruction::BackToShelf => self.back_to_shelf(),
            Instruction::Quit => self.has_quit = true,
        }
    }
}
