//! Doing what a cartridge has asked for.

use super::Console;
use super::notices::Kind;
use super::rewind::Rewind;
use super::windows::Instruction;
use crate::cartridge::settings::{FADE_SPEED, SCROLL_SPEED, SCROLLING};
use crate::cartridge::{Effect, Request};
use crate::language::{tr, translated};
use crate::ui::{Flow, Form, HasModals, Reply, Role, ScoreTable, Theme, Window};
use crate::video::Transition;

impl Console {
    pub(super) fn serve_requests(&mut self) {
        // It comes last, since a new journal may be asked for after it.
        let mut needs_checkpoint = false;
        while !self.ctx.requests.is_empty() {
            match self.ctx.requests.remove(0) {
                Request::Transition(effect) => self.begin_transition(effect),
                Request::Launch(name) => self.launch(&name),
                Request::Exit => self.exit(),
                Request::Shelf => self.back_to_shelf(),
                Request::SystemMenu => self.open_system_menu(),
                Request::Keyboard => self.keyboard.is_asked_for = true,
                Request::ShowToday(name) => self.open_today(&name),
                Request::ShowStatistics(name) => self.open_statistics(&name),
                Request::KeepDaily { daily, ended, outcome } => {
                    self.keep_daily(daily, ended, outcome)
                }
                Request::ShowKeys => self.open_keys(),
                Request::ShowScores(ranking, fresh) => {
                    let table = ScoreTable::new(Theme::CONSOLE, vec![ranking], 0, &mut self.ctx);
                    self.before_window();
                    self.windows.show(table.signing(fresh, &self.ctx));
                }
                Request::Ask(question) => self.ask(&question),
                Request::Paste => _ = self.paste_from_clipboard(),
                Request::Notice(sentence) => self.tell(sentence, Kind::News),
                Request::Refusal(sentence) => self.tell(sentence, Kind::Refusal),
                Request::Warning(sentence) => self.warn(sentence),
                Request::Checkpoint => needs_checkpoint = true,
                Request::NewJournal => {
                    self.front.new_journal(&mut self.ctx);
                    self.rewind = Rewind::default();
                    needs_checkpoint = true;
                }
                Request::AmendStart => self.front.amend_start(&mut self.ctx),
                Request::KeepReplay { ended, place, claim } => {
                    self.keep_replay(ended, place, claim)
                }
                Request::KeepSitting => self.keep_sitting(),
                Request::Watch(ended) => self.watch_kept(ended),
            }
        }
        if needs_checkpoint {
            self.front.checkpoint(&mut self.ctx);
        }
        let warnings = [self.ctx.store.take_warnings(), self.ctx.settings.take_warnings()];
        warnings.into_iter().flatten().for_each(|warning| self.warn(warning));
    }

    /// Shows a warning and logs it, unless it is showing already.
    pub(super) fn warn(&mut self, sentence: String) {
        if !self.notices.has(&sentence) {
            self.ctx.platform.log(&sentence);
            self.tell(sentence, Kind::Warning);
        }
    }

    fn tell(&mut self, sentence: String, kind: Kind) {
        self.ctx.platform.system.announce(&sentence);
        self.notices.add(sentence, kind);
    }

    fn ask(&mut self, question: &str) {
        let form = Form::new(Theme::CONSOLE, translated(&self.ctx.rom().manifest.title))
            .named(Window::Confirm)
            .text(question)
            .button((), tr!("No"), Role::Cancel)
            .hotkey('n')
            .button((), tr!("Yes"), Role::Default)
            .hotkey('y');
        self.before_window();
        self.windows.converse(form, |windows, _, reply, _| {
            windows.instruction = Some(Instruction::Answer(reply != Reply::Cancel));
            Flow::Close
        });
    }

    pub(super) fn begin_transition(&mut self, effect: Effect) {
        let (from, speed) = (self.frame.screen().clone(), self.ctx.get(&SCROLL_SPEED));
        self.transition = match effect {
            Effect::Scroll(roll) if self.ctx.get(&SCROLLING) => {
                Transition::scroll(from, roll, speed)
            }
            Effect::TrialScroll(roll) => Transition::scroll(from, roll, speed),
            Effect::Fade | Effect::Scroll(_) => {
                Some(Transition::fade(from, self.ctx.get(&FADE_SPEED)))
            }
        };
    }
}
