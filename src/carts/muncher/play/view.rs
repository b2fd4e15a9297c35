//! Draws the board in play.

use super::{Interruption, Play, Purpose};
use crate::cartridge::Context;
use crate::carts::muncher::art::{Art, GhostLook};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{BOARD, BRIGHT, COOL, HOT, PROMPT_LINE, blink, sprite_corner};
use crate::carts::muncher::library::Library;
use crate::carts::muncher::maze::Tile;
use crate::carts::muncher::prompt::remark;
use crate::carts::muncher::rules::{CELL_PIXELS, Game, Mode, Phase, WARNING_MOVES};
use crate::geometry::{Point, Rect};
use crate::ui::Theme;
use crate::video::{Colour, Font, Frame};

/// The ghost that caught him stays this long, so that the player sees what happened.
const GLOAT_TICKS: u32 = 30;
/// A cleared board runs through the wall styles, one every so often.
const TICKS_PER_STYLE: u32 = 20;
const TICKS_PER_FLOATED_PIXEL: u32 = 4;
/// READY goes this long before play begins, to leave the whole board in view.
const READY_SHOWN_TICKS: u32 = 90;

impl Play {
    pub(crate) fn draw(&self, frame: &mut Frame, art: &Art, library: &Library, ctx: &Context) {
        if let Some(Interruption::Options(options)) = &self.interruption {
            return options.draw(frame, art, self.game.pace, ctx);
        }
        self.draw_panel(frame, art, ctx);
        draw_maze(frame, art, &self.game);
        frame.clipped(BOARD, |frame| draw_creatures(frame, art, &self.game));
        for floater in &self.floaters {
            let risen = floater.from.offset(0, -((floater.ticks / TICKS_PER_FLOATED_PIXEL) as i32));
            let cell = Rect::at(BOARD.corner() + risen, CELL_PIXELS, CELL_PIXELS);
            let at = cell.centred(Font::Bold.width(&floater.text), 8).kept_within(BOARD.inset(1));
            frame.text_outlined(
                &floater.text,
                at.corner(),
                Font::Bold,
                Colour::WHITE,
                Colour::BLACK,
            );
        }
        self.draw_banner(frame);
        frame.needs_pointer = false;
        self.draw_prompt_line(frame, library, ctx);
    }

    fn draw_banner(&self, frame: &mut Frame) {
        let game = &self.game;
        let text = match game.phase {
            _ if self.is_paused => "PAUSED".to_owned(),
            Phase::Ready if game.ticks >= READY_SHOWN_TICKS => return,
            Phase::Ready if game.players.len() > 1 => format!("READY, PLAYER {}!", game.turn + 1),
            Phase::Ready => "READY!".to_owned(),
            Phase::Cleared => "CLEAN PLATE!".to_owned(),
            Phase::Over => "GAME OVER".to_owned(),
            Phase::Playing | Phase::Dying => return,
        };
        let mut area = BOARD.centred(Font::Big.width(&text) + 16, 20);
        // It must not hide him.
        let muncher = Rect::at(BOARD.corner() + game.stage.muncher.at, CELL_PIXELS, CELL_PIXELS);
        if !area.inset(-6).intersection(muncher).is_empty() {
            area = area.offset(0, -50);
        }
        Theme::DOS.panel(frame, area);
        frame.text_centred(
            &text,
            area,
            Font::Big,
            if game.phase == Phase::Over { HOT } else { BRIGHT },
        );
    }

    fn draw_prompt_line(&self, frame: &mut Frame, library: &Library, ctx: &Context) {
        if let Some(Interruption::Leaving(prompt)) = &self.interruption {
            return prompt.draw(frame, ctx);
        }
        let go_on = if ctx.uses_pad() { "Press a button." } else { "Press a key." };
        let text = match (self.purpose, ctx.session.disqualification()) {
            _ if ctx.session.is_replaying() => return,
            _ if self.is_paused => format!("Press {} to play on.", ctx.key_label(keys::PAUSE)),
            (Purpose::Demo, _) if ctx.uses_pad() => "Demo. Press any button.".to_owned(),
            (Purpose::Demo, _) => "Demo. Press any key.".to_owned(),
            (Purpose::Trial, _) => format!("{} returns to the editor.", ctx.key_label(keys::LEAVE)),
            (_, Some(why)) if self.game.phase == Phase::Over => {
                format!("Unranked: {why}. {go_on}")
            }
            _ if self.game.phase == Phase::Over => go_on.to_owned(),
            _ => {
                let title =
                    library.played(self.game.player().slot).map_or("", |board| board.title());
                let under_board = Rect { x: BOARD.x, width: BOARD.width, ..PROMPT_LINE };
                let title = Font::Big.shortened(title, under_board.width);
                frame.text_centred(&title, under_board, Font::Big, COOL);
                return self.draw_standing(frame, ctx);
            }
        };
        remark(frame, &text, BRIGHT);
    }
}

fn draw_maze(frame: &mut Frame, art: &Art, game: &Game) {
    let player = game.player();
    let celebration = if game.phase == Phase::Cleared { game.ticks / TICKS_PER_STYLE } else { 0 };
    art.walls.draw(frame, &player.maze, u32::from(player.slot) + celebration);
    for cell in player.maze.find(Tile::Food) {
        art.draw_food(frame, sprite_corner(cell * CELL_PIXELS));
    }
    for cell in player.maze.find(Tile::Energy) {
        frame.sprite(art.energy(blink(game.ticks.into())), sprite_corner(cell * CELL_PIXELS));
    }
}

fn draw_creatures(frame: &mut Frame, art: &Art, game: &Game) {
    let (stage, ticks) = (&game.stage, u64::from(game.ticks));
    if let Some(bonus) =
        stage.bonus.filter(|bonus| bonus.moves_left > WARNING_MOVES || blink(ticks))
    {
        frame.sprite(art.prize(bonus.prize), sprite_corner(bonus.cell * CELL_PIXELS));
    }
    let has_ghosts = match game.phase {
        Phase::Cleared => false,
        Phase::Dying => game.ticks < GLOAT_TICKS,
        Phase::Ready | Phase::Playing | Phase::Over => true,
    };
    for (number, ghost) in stage.ghosts.iter().enumerate().filter(|_| has_ghosts) {
        let look = match ghost.mode {
            Mode::Normal => GhostLook::Hunting(number, ghost.walker.heading),
            Mode::Frightened if stage.energy_moves <= WARNING_MOVES && blink(ticks) => {
                GhostLook::Blinking
            }
            Mode::Frightened => GhostLook::Frightened,
            Mode::Eaten => GhostLook::Eyes(ghost.walker.heading),
        };
        corners(ghost.walker.at).for_each(|corner| art.draw_ghost(frame, look, corner, ticks));
    }
    let muncher = match game.phase {
        Phase::Ready | Phase::Playing => art.muncher(stage.muncher.heading, stage.muncher.at),
        Phase::Dying => art.dying(game.ticks),
        Phase::Cleared => art.laughing(),
        Phase::Over => return,
    };
    corners(stage.muncher.at).for_each(|corner| frame.sprite(muncher, corner));
}

/// Where to draw what stands at `pixel`: twice, if it is halfway through a tunnel.
fn corners(pixel: Point) -> impl Iterator<Item = Point> {
    let across = (pixel.x > BOARD.width - CELL_PIXELS).then(|| pixel.offset(-BOARD.width, 0));
    let down = (pixel.y > BOARD.height - CELL_PIXELS).then(|| pixel.offset(0, -BOARD.height));
    [Some(pixel), across, down].into_iter().flatten().map(sprite_corner)
}
