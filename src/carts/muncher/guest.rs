//! A board that the player has opened from a file. It is played over and over, for practice, while
//! the game under way waits in its drawer.

use super::board::Board;
use super::layout::{BOARD, BRIGHT, COOL, PROMPT_LINE};
use super::lettering::draw_title;
use super::library::Slot;
use super::maze::Tile;
use super::rules::{Game, Players};
use super::screens::Screen;
use super::{Muncher, keys, sharing};
use crate::cartridge::{Context, Drawer, Offer};
use crate::geometry::Rect;
use crate::input::Event;
use crate::language::{Wording, tr};
use crate::services::file_name;
use crate::ui::{Form, HasModals, Theme};
use crate::video::{Colour, Font, Frame};

const UNDER_BOARD: Rect = Rect { x: BOARD.x, width: BOARD.width, ..PROMPT_LINE };

/// The text of the board: the offer's own, or that of the code or link in it.
fn text_of(offer: &Offer) -> Result<Vec<u8>, String> {
    sharing::read_code(&offer.bytes).unwrap_or_else(|| Ok(offer.bytes.clone()))
}

pub(super) fn claims(offer: &Offer) -> Result<bool, String> {
    let text = text_of(offer)?;
    let is_named =
        offer.path.as_ref().is_some_and(|path| Slot::of_file(&file_name(path)).is_some());
    match Board::parse(&text).map(|board| board.maze.flaw()) {
        Ok(None) => Ok(true),
        _ if text.is_empty() || !is_named && !Board::is_meant_by(&text) => Ok(false),
        Ok(Some(flaw)) => Err(tr!("the board cannot be played, as {flaw}", flaw)),
        Err(misprint) => Err(misprint.to_string()),
    }
}

pub(super) fn drawer(guest: &Board) -> Drawer {
    Drawer::of("board", guest.to_string().as_bytes())
}

pub(super) fn is_played_in(guest: &Board, game: &Game) -> bool {
    guest.maze.find(Tile::Wall).eq(game.player().maze.find(Tile::Wall))
        && game.player().slot == Slot::FIRST
}

impl Muncher {
    pub(super) fn play_guest(&mut self, offer: &Offer, ctx: &mut Context) {
        let guest = text_of(offer).ok().and_then(|text| Board::parse(&text).ok());
        if guest == self.boards.library.guest && self.play().is_some_and(|play| play.is_live()) {
            return;
        }
        self.displaced = self.unsaved_work().cloned();
        self.boards.library.guest = guest;
        self.modals.close_all();
        ctx.mixer.silence();
        match self.new_game(Players::One, Some(Slot::FIRST), ctx) {
            Ok(play) => self.screen = Screen::Play(play),
            Err(sentence) => ctx.warn(sentence.text()),
        }
    }

    /// The board being played and a free slot for it, unless the player has it already.
    fn guest_to_keep(&self) -> Option<(&Board, Slot)> {
        let library = &self.boards.library;
        library.guest.as_ref().filter(|guest| !library.has(guest)).zip(library.free_slot())
    }

    fn offer_to_keep(&self) -> Option<Slot> {
        let is_playing = self.play().is_some_and(|play| play.takes_steering());
        self.guest_to_keep().filter(|_| is_playing).map(|(_, slot)| slot)
    }

    pub(super) fn draw_offer_to_keep(&self, frame: &mut Frame, ctx: &Context) {
        if let Some(slot) =
            self.offer_to_keep().filter(|_| !self.play().is_some_and(|play| play.is_held()))
        {
            let offer = tr!("{key}: keep as board {slot}", key = ctx.key_label(keys::KEEP), slot);
            frame.fill(UNDER_BOARD, Colour::BLACK);
            let title = self.boards.library.guest.as_ref().map_or("", Board::shown_title);
            let font = Font::Bold.fitting(&offer, UNDER_BOARD.width * 2 / 3);
            let room = UNDER_BOARD.width - font.width(&offer) - 8;
            let left = UNDER_BOARD.corner().offset(0, 1);
            draw_title(frame, title, left, room, COOL);
            frame.text_right(&offer, left.offset(UNDER_BOARD.width, 0), font, BRIGHT);
            frame.targets.offer(tr!("Keep this board"), UNDER_BOARD);
        }
    }

    pub(super) fn is_asked_to_keep(&self, event: Event, ctx: &Context) -> bool {
        let is_clicked = matches!(event, Event::Press(click) if UNDER_BOARD.contains(click.at));
        (is_clicked || ctx.pressed(keys::KEEP, event)) && self.offer_to_keep().is_some()
    }

    pub(super) fn keep_guest(&mut self, ctx: &mut Context) {
        if let Some(guest) = self.boards.library.guest.clone() {
            self.keep(&guest, ctx);
        }
    }

    /// The last chance, as its game is left.
    pub(super) fn ask_to_keep_guest(&mut self) {
        if let Some((guest, slot)) = self.guest_to_keep().map(|(guest, slot)| (guest.clone(), slot))
        {
            let question = Wording::new(move || tr!("Keep that board as number {slot}?", slot));
            let form = Form::confirm(
                Theme::DOS,
                tr!("My Boards"),
                question,
                tr!("a friend's board" => "Keep"),
            );
            self.ask(form, move |muncher, _, (), ctx| muncher.keep(&guest, ctx));
        }
    }

    fn keep(&mut self, board: &Board, ctx: &mut Context) {
        // Another console may have taken the slot.
        self.boards.reread(ctx);
        let Some(slot) = self.boards.library.free_slot() else {
            return ctx.refuse(tr!("All 100 slots are taken."));
        };
        match self.boards.save(slot, board, ctx) {
            Ok(()) => ctx.notify(tr!("Kept as board {slot}, under Play > My boards.", slot)),
            Err(sentence) => ctx.refuse(sentence.text()),
        }
    }
}
