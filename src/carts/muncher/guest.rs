//! A board that the player has opened from a file. It is played over and over, for practice, while
//! the game under way waits in its drawer.

use super::Muncher;
use super::board::Board;
use super::library::Slot;
use super::maze::Tile;
use super::rules::{Game, Players};
use super::screens::Screen;
use crate::cartridge::{Context, Drawer, Offer};
use crate::services::file_name;

pub(super) fn claims(offer: &Offer) -> Result<bool, String> {
    let is_named =
        offer.path.as_ref().is_some_and(|path| Slot::of_file(&file_name(path)).is_some());
    match Board::parse(&offer.bytes).map(|board| board.maze.flaw()) {
        Ok(None) => Ok(true),
        _ if offer.bytes.is_empty() || !is_named && !Board::is_meant_by(&offer.bytes) => Ok(false),
        Ok(Some(flaw)) => Err(format!("the board cannot be played, as {flaw}")),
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
        let guest = Board::parse(&offer.bytes).ok();
        if guest == self.boards.library.guest && self.play().is_some_and(|play| play.is_live()) {
            return;
        }
        self.displaced = self.unsaved_work().cloned();
        self.boards.library.guest = guest;
        self.modals.close_all();
        ctx.mixer.silence();
        match self.new_game(Players::One, Some(Slot::FIRST), ctx) {
            Ok(play) => self.screen = Screen::Play(play),
            Err(sentence) => ctx.warn(sentence),
        }
    }
}
