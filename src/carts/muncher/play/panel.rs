//! Draws the panel left of the board: scores, men, round and energy.

use super::{Play, Purpose};
use crate::cartridge::{Action, Context};
use crate::carts::muncher::art::Art;
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{BRIGHT, COOL, HOT, PANEL, PROMPT_LINE};
use crate::carts::muncher::lettering::draw_key_line;
use crate::carts::muncher::rules::{Difficulty, Prize};
use crate::carts::muncher::settings::SOUND;
use crate::carts::muncher::top_ten::List;
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::video::{Colour, Font, Frame};

const PLAYER_YS: [i32; 2] = [33, 69];
const BEST_Y: i32 = 105;
const ROUND_Y: i32 = 130;
const ENERGY_BAR: Rect = Rect::new(PANEL.x, 143, PANEL.width, 7);
const KEYS_Y: i32 = 157;
const MOST_MEN_DRAWN: u32 = 8;

impl Play {
    pub(super) fn draw_panel(&self, frame: &mut Frame, art: &Art, ctx: &Context) {
        let game = &self.game;
        frame.sprite(art.badge.whole(), Point::new(1, 0));
        for y in [PLAYER_YS[0], PLAYER_YS[1], BEST_Y, ROUND_Y, KEYS_Y] {
            frame.stipple(Rect::new(PANEL.x, y - 4, PANEL.width, 1), Colour::LIGHT_BLUE);
        }
        (0..game.players.len()).for_each(|index| self.draw_player(frame, art, index));
        if game.players.len() == 1 {
            draw_fruit(frame, art, PLAYER_YS[1]);
        }
        let contenders = game.players.iter().filter(|_| self.purpose != Purpose::Demo);
        let best = contenders.map(|player| player.score).fold(self.best_score, u32::max);
        heading(frame, tr!("panel, 10 letters: the best score" => "BEST"), BEST_Y, PANEL.width);
        figure(frame, best, BEST_Y + 10);
        let round = game.player().round;
        let room = PANEL.width - Font::Big.width(&round.to_string()) - 4;
        heading(frame, tr!("panel, 7 letters" => "ROUND"), ROUND_Y, room);
        figure(frame, round, ROUND_Y);

        let (well, full) = (ENERGY_BAR.inset(2), Difficulty::of_round(round).energy_moves);
        let width = game.stage.energy_moves.min(full) * well.width as u32 / full;
        frame.outline(ENERGY_BAR, Colour::LIGHT_BLUE);
        frame.fill(Rect { width: width as i32, ..well }, BRIGHT);

        let sound = if ctx.get(&SOUND) { tr!("Sound on") } else { tr!("Sound off") };
        for ((area, action), label) in key_lines().zip([tr!("Options"), tr!("Pause"), sound]) {
            let key = ctx.label_at_hand(action).unwrap_or_default();
            let ink = if area.contains(ctx.pointer()) { BRIGHT } else { COOL };
            draw_key_line(frame, area, &key, label, ink);
        }
    }

    fn draw_player(&self, frame: &mut Frame, art: &Art, index: usize) {
        let (player, at) = (&self.game.players[index], Point::new(PANEL.x, PLAYER_YS[index]));
        match self.game.players.len() {
            1 => heading(frame, tr!("panel, 10 letters" => "SCORE"), at.y, PANEL.width),
            _ => {
                let is_up = index == self.game.turn;
                if is_up {
                    frame.fill(Rect::new(at.x, at.y - 1, PANEL.width, 9), COOL);
                }
                let name = tr!("panel, 10 letters" => "PLAYER {number}", number = index + 1);
                let ink = if is_up { Colour::BLACK } else { COOL };
                frame.text_fitted(&name, at.offset(2, 0), PANEL.width - 2, Font::Big, ink);
            }
        }
        figure(frame, player.score, at.y + 10);
        let drawn = if player.men > MOST_MEN_DRAWN { 1 } else { player.men as i32 };
        (0..drawn).for_each(|man| frame.sprite(art.spare_man(), at.offset(man * 10 - 2, 18)));
        match player.men {
            0 => {
                let none = tr!("panel, 16 letters" => "No men left");
                frame.text_fitted(none, at.offset(0, 22), PANEL.width, Font::Small, HOT);
            }
            men if men > MOST_MEN_DRAWN => {
                frame.text(&format!("x {men}"), at.offset(12, 22), Font::Bold, BRIGHT)
            }
            _ => {}
        }
    }

    /// Says under the panel if the game is not for the usual top ten.
    pub(super) fn draw_standing(&self, frame: &mut Frame, ctx: &Context) {
        let standing = match self.purpose {
            _ if ctx.session.disqualification().is_some() => {
                tr!("under the panel, 15 letters" => "Unranked")
            }
            _ if ctx.session.daily.is_some() => tr!("under the panel, 15 letters" => "Daily"),
            Purpose::Contest(List::OwnBoards) => tr!("under the panel, 15 letters" => "Own boards"),
            _ => "",
        };
        frame.text_fitted_in(
            standing,
            Rect { x: PANEL.x, width: PANEL.width, ..PROMPT_LINE },
            Font::Bold,
            HOT,
        );
    }
}

fn key_lines() -> impl Iterator<Item = (Rect, Action)> {
    let areas = (0..).map(|row| Rect::new(PANEL.x, KEYS_Y - 1 + 10 * row, PANEL.width, 10));
    areas.zip([keys::OPTIONS, keys::PAUSE, keys::SOUND])
}

pub(super) fn action_at(pointer: Point) -> Option<Action> {
    key_lines().find(|(area, _)| area.contains(pointer)).map(|(_, action)| action)
}

fn heading(frame: &mut Frame, text: &str, y: i32, width: i32) {
    frame.text_fitted(text, Point::new(PANEL.x, y), width, Font::Big, COOL);
}

fn figure(frame: &mut Frame, number: u32, y: i32) {
    frame.text_right(&number.to_string(), Point::new(PANEL.right(), y), Font::Big, BRIGHT);
}

/// With no second player, his place shows what the fruit is worth.
fn draw_fruit(frame: &mut Frame, art: &Art, y: i32) {
    for (column, prize) in (0..).zip([Prize::Cherry, Prize::Strawberry, Prize::Banana]) {
        let area = Rect::new(PANEL.x + column * 27, y + 2, 27, 14);
        frame.sprite_centred(art.prize(prize), area);
        frame.text_centred(&prize.points().to_string(), area.offset(0, 15), Font::Small, COOL);
    }
}
