//! Loading, saving, clearing and exchanging boards: each question, and what each answer does.

use super::draft::Draft;
use super::{Editor, Message};
use crate::cartridge::Context;
use crate::carts::muncher::Next;
use crate::carts::muncher::board::Board;
use crate::carts::muncher::boards::Boards;
use crate::carts::muncher::gallery::Gallery;
use crate::carts::muncher::library::Slot;
use crate::carts::muncher::prompt::{Answer, Prompt, out_of_range};
use crate::language::{Phrase, Wording, phrase, tr};

const LOAD_WHICH: Phrase = phrase!("asks for a number" => "Load board");

/// Something that takes the draft off the screen, so that changes to it are asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Open(Slot),
    Exchange(Slot, Slot),
    Exit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    SaveBefore(Errand),
    LoadWhich,
    SaveAs,
    /// The board in this slot is on show meanwhile.
    Replace(Slot),
    /// The draft's own slot has changed under it.
    Overwrite(Option<Errand>),
    Clear,
    ExchangeWhich,
    ExchangeWith(Slot),
    Restore,
    MovePlayer,
}

impl Question {
    /// `slot` is the draft's.
    fn text(self, slot: Slot) -> String {
        match self {
            Self::SaveBefore(_) => tr!("Save board {slot} first?", slot),
            Self::LoadWhich => LOAD_WHICH.to_string(),
            Self::SaveAs => tr!("asks for a number" => "Save as board").to_owned(),
            Self::Replace(other) => tr!("Replace board {slot}?", slot = other),
            Self::Overwrite(_) => tr!("Board {slot} was changed elsewhere. Replace it?", slot),
            Self::Clear => tr!("Clear this board? Are you sure?").to_owned(),
            Self::ExchangeWhich => tr!("asks for a number" => "Exchange board").to_owned(),
            Self::ExchangeWith(first) => tr!("asks for a number" => "Exchange {first} with", first),
            Self::Restore => tr!("Restore built-in board {slot}?", slot),
            Self::MovePlayer => tr!("Move the player here?").to_owned(),
        }
    }
}

impl Editor {
    pub(super) fn ask(&mut self, question: Question) {
        let slot = self.work.draft.slot;
        let text = Wording::new(move || question.text(slot));
        self.stroke = None;
        match question {
            Question::LoadWhich => {
                let (heading, slots) =
                    (phrase!("heading" => "Load"), Slot::FIRST.onward().collect());
                self.gallery = Some(Gallery::new(heading, LOAD_WHICH, slots, slot));
            }
            Question::SaveAs | Question::ExchangeWhich | Question::ExchangeWith(_) => {
                self.prompt = Some(Prompt::number(question, text, Slot::NUMBERS));
            }
            _ => self.prompt = Some(Prompt::yes_or_no(question, text)),
        }
    }

    pub(super) fn answered(
        &mut self,
        question: Question,
        answer: Answer,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        let current = self.work.draft.slot;
        let typed = match answer {
            Answer::Number(number) => Slot::try_from(number).ok()?,
            _ => current,
        };
        match (question, answer) {
            (_, Answer::Cancel) => {}
            (_, Answer::Invalid(range)) => self.refuse(out_of_range(range), ctx),
            (Question::SaveBefore(errand), Answer::No) => return self.run(errand, boards, ctx),
            (Question::SaveBefore(errand), _) => {
                return self.save_with_care(Some(errand), boards, ctx);
            }
            (Question::Overwrite(_), Answer::No) => {
                self.refuse(phrase!("Not saved. You can save it as another board.").into(), ctx)
            }
            (Question::Overwrite(errand), _) => return self.save_then(errand, boards, ctx),
            (Question::Replace(other), Answer::No) => {
                self.run(Errand::Open(other), boards, ctx);
                self.message =
                    Some(Message::Done(phrase!("Not saved. Ctrl+Z brings the edits back.").into()));
            }
            (_, Answer::No) => {}
            (Question::LoadWhich, _) => return self.begin(Errand::Open(typed), boards, ctx),
            (Question::SaveAs, _) if typed == current => {
                return self.save_with_care(None, boards, ctx);
            }
            (Question::SaveAs, _) => {
                boards.reread_slot(typed, ctx);
                self.ask(Question::Replace(typed));
            }
            (Question::Replace(other), _) => self.save_as(other, boards, ctx)?,
            (Question::Clear, _) => {
                self.change_to(Draft { slot: current, board: Board::default() })
            }
            (Question::ExchangeWhich, _) => self.ask(Question::ExchangeWith(typed)),
            (Question::ExchangeWith(first), _) if first == typed => {}
            (Question::ExchangeWith(first), _) => {
                return self.begin(Errand::Exchange(first, typed), boards, ctx);
            }
            (Question::Restore, _) => self.restore(boards, ctx)?,
            (Question::MovePlayer, _) => {
                self.change_to(self.work.draft.with_player_moved_to(self.work.cursor))
            }
        }
        None
    }

    /// Saves the draft in its own slot, but asks first if that is no longer what was opened.
    fn save_with_care(
        &mut self,
        errand: Option<Errand>,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        let Draft { slot, .. } = self.work.draft;
        boards.reread_slot(slot, ctx);
        if boards.changed_elsewhere.contains(&slot) && self.work.draft.is_changed(&boards.library) {
            self.ask(Question::Overwrite(errand));
            return None;
        }
        self.save_then(errand, boards, ctx)
    }

    fn save_then(
        &mut self,
        errand: Option<Errand>,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        self.save_as(self.work.draft.slot, boards, ctx)?;
        let errand = errand?;
        // The prompt line is about to belong to another board.
        if let Some(Message::Trouble(warning, _)) = self.message.take() {
            ctx.notify(warning.text());
        }
        self.run(errand, boards, ctx)
    }

    pub(super) fn begin(
        &mut self,
        errand: Errand,
        boards: &mut Boards,
        ctx: &mut Context,
    ) -> Option<Next> {
        if self.is_displaced_by(errand) && self.work.draft.is_changed(&boards.library) {
            self.ask(Question::SaveBefore(errand));
            return None;
        }
        self.run(errand, boards, ctx)
    }

    fn is_displaced_by(&self, errand: Errand) -> bool {
        match errand {
            Errand::Exchange(first, second) => [first, second].contains(&self.work.draft.slot),
            Errand::Open(_) | Errand::Exit => true,
        }
    }

    fn run(&mut self, errand: Errand, boards: &mut Boards, ctx: &mut Context) -> Option<Next> {
        match errand {
            Errand::Open(slot) => self.open(slot, boards, ctx),
            Errand::Exchange(first, second) => {
                boards.reread_slot(first, ctx);
                boards.reread_slot(second, ctx);
                let swapped = [(first, second), (second, first)];
                for (to, draft) in
                    swapped.map(|(from, to)| (to, Draft::open(from, &boards.library)))
                {
                    self.succeed(boards.save(to, &draft.board, ctx), ctx)?;
                }
                self.history.exchange(first, second);
                if self.is_displaced_by(errand) {
                    let left = self.work.draft.clone();
                    self.work.draft = Draft::open(left.slot, &boards.library);
                    // Edits that were not saved first can still be had back, on their own board.
                    let slot = if left.slot == first { second } else { first };
                    let left = Draft { slot, ..left };
                    if left.is_changed(&boards.library) {
                        self.history.record(left);
                    }
                }
                let sentence = move || tr!("Boards {first} and {second} exchanged.", first, second);
                self.confirm(Wording::new(sentence), ctx);
            }
            Errand::Exit => return Some(Next::Menu),
        }
        None
    }

    fn open(&mut self, slot: Slot, boards: &mut Boards, ctx: &mut Context) {
        boards.reread_slot(slot, ctx);
        boards.changed_elsewhere.remove(&slot);
        self.change_to(Draft::open(slot, &boards.library));
        self.point_out_misprint(&boards.library);
        ctx.play("move");
    }

    /// Gives `None` if the board could not be saved.
    fn save_as(&mut self, slot: Slot, boards: &mut Boards, ctx: &mut Context) -> Option<()> {
        let board = self.work.draft.board.clone();
        self.succeed(boards.save(slot, &board, ctx), ctx)?;
        match board.maze.flaw() {
            Some(flaw) => {
                let word = move |flaw| tr!("Board {slot} saved, but {flaw}.", slot, flaw);
                self.point_out(flaw, word, ctx);
            }
            None => self.confirm(Wording::new(move || tr!("Board {slot} saved.", slot)), ctx),
        }
        self.change_to(Draft { slot, board });
        Some(())
    }

    fn restore(&mut self, boards: &mut Boards, ctx: &mut Context) -> Option<()> {
        let slot = self.work.draft.slot;
        self.succeed(boards.restore(slot, ctx), ctx)?;
        self.open(slot, boards, ctx);
        self.confirm(Wording::new(move || tr!("Board {slot} restored.", slot)), ctx);
        Some(())
    }

    fn succeed(&mut self, outcome: Result<(), Wording>, ctx: &mut Context) -> Option<()> {
        outcome.map_err(|sentence| self.refuse(sentence, ctx)).ok()
    }

    pub(super) fn confirm(&mut self, sentence: Wording, ctx: &mut Context) {
        self.message = Some(Message::Done(sentence));
        ctx.play("choose");
    }
}
