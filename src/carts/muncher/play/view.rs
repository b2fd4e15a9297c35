//! Draws the board in play.

use super::{Interruption, Play, Purpose};
use crate::cartridge::Context;
use crate::carts::muncher::art::{Art, GhostLook};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{
    BOARD, BRIGHT, COOL, HOT, PROMPT_LINE, SPRITE_PIXELS, blink, sprite_corner,
};
use crate::carts::muncher::library::Library;
use crate::carts::muncher::maze::Tile;
use crate::carts::muncher::prompt::remark;
use crate::carts::muncher::rules::{CELL_PIXELS, Game, Mode, Phase, WARNING_MOVES};
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::ui::Theme;
use crate::video::{Colour, Font, Frame};

/// The ghost that caught him stays this long, so that the player sees what happened.
const GLOAT_TICKS: u32 = 30;
/// A cleared board runs through the wall styles, one every so often.
const TICKS_PER_STYLE: u32 = 20;
const TICKS_PER_FLOATED_PIXEL: u32 = 4;
/// READY goes this long before play begins, to leave the whole board in view.
const READY_SHOWN_TICKS: u32 = 90;
/// The black round a banner.
const BANNER_MARGIN: i32 = 3;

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
            let text = floater.text.text();
            let at = cell.centred(Font::Bold.width(&text), 8).kept_within(BOARD.inset(1));
            frame.text_outlined(&text, at.corner(), Font::Bold, Colour::WHITE, Colour::BLACK);
        }
        self.draw_banner(frame);
        frame.needs_pointer = false;
        self.draw_prompt_line(frame, library, ctx);
    }

    fn draw_banner(&self, frame: &mut Frame) {
        let game = &self.game;
        let text = match game.phase {
            _ if self.is_paused => tr!("banner" => "PAUSED").to_owned(),
            Phase::Ready if game.ticks >= READY_SHOWN_TICKS => return,
            Phase::Ready if game.players.len() > 1 => {
                tr!("banner" => "READY, PLAYER {number}!", number = game.turn + 1)
            }
            Phase::Ready => tr!("banner" => "READY!").to_owned(),
            Phase::Cleared => tr!("banner" => "CLEAN PLATE!").to_owned(),
            Phase::Over => tr!("banner" => "GAME OVER").to_owned(),
            Phase::Playing | Phase::Dying => return,
        };
        let font = Font::Big.fitting(&text, BOARD.width - 24);
        let area = clear_of_creatures(BOARD.centred(font.width(&text) + 16, 20), game);
        Theme::DOS.panel(frame, area);
        frame.text_centred(&text, area, font, if game.phase == Phase::Over { HOT } else { BRIGHT });
    }

    fn draw_prompt_line(&self, frame: &mut Frame, library: &Library, ctx: &Context) {
        if let Some(Interruption::Leaving(prompt)) = &self.interruption {
            return prompt.draw(frame, ctx);
        }
        let go_on = if ctx.uses_pad() { tr!("Press a button.") } else { tr!("Press a key.") };
        let text = match (self.purpose, ctx.session.disqualification()) {
            _ if ctx.session.is_replaying() => return,
            _ if self.is_paused => tr!("Press {key} to play on.", key = ctx.key_label(keys::PAUSE)),
            (Purpose::Demo, _) if ctx.uses_pad() => tr!("Demo. Press any button.").to_owned(),
            (Purpose::Demo, _) => tr!("Demo. Press any key.").to_owned(),
            (Purpose::Trial, _) => {
                tr!("{key} returns to the editor.", key = ctx.key_label(keys::LEAVE))
            }
            (_, Some(why)) if self.game.phase == Phase::Over => {
                format!("{} {go_on}", tr!("Unranked: {why}.", why))
            }
            _ if self.game.phase == Phase::Over => go_on.to_owned(),
            _ => {
                let library =
                    if ctx.session.daily.is_some() { Library::standard() } else { library };
                let title =
                    library.played(self.game.player().slot).map_or("", |board| board.shown_title());
                let under_board = Rect { x: BOARD.x, width: BOARD.width, ..PROMPT_LINE };
                let title = Font::Big.shortened(title, under_board.width);
                frame.text_centred(&title, under_board, Font::Big, COOL);
                return self.draw_standing(frame, ctx);
            }
        };
        remark(frame, &text, BRIGHT);
    }
}

/// Moves a banner up or down, as little as hides the fewest of them.
fn clear_of_creatures(banner: Rect, game: &Game) -> Rect {
    let ghosts = game.stage.ghosts.iter().map(|ghost| ghost.walker.at);
    let creatures = Vec::from_iter(ghosts.chain([game.stage.muncher.at]).map(sprite_corner));
    let hidden = |area: Rect| {
        let sprites = creatures.iter().map(|&at| Rect::at(at, SPRITE_PIXELS, SPRITE_PIXELS));
        sprites.filter(|sprite| !sprite.intersection(area.inset(-BANNER_MARGIN)).is_empty()).count()
    };
    let places = (-8..=8).map(|rows| banner.offset(0, rows * CELL_PIXELS));
    places.min_by_key(|&area| (hidden(area), area.y.abs_diff(banner.y))).unwrap_or(banner)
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::carts::muncher::layout::GRID;
    use crate::carts::muncher::library::Slot;
    use crate::carts::muncher::rules::{Pace, Players};
    use crate::rng::Rng;

    #[test]
    fn ready_hides_no_starting_place_on_any_built_in_board() {
        for (slot, maze) in Library::standard().playable_from(Slot::FIRST) {
            let game = Game::new(Players::One, slot, maze, Pace::USUAL, Rng::new(1));
            let banner = clear_of_creatures(BOARD.centred(64, 20), &game).inset(-BANNER_MARGIN);
            let mut starts = maze.find(Tile::Ghost).chain(maze.start());
            let is_hidden = |cell| !GRID.rect(cell).intersection(banner).is_empty();
            assert!(!starts.any(is_hidden), "board {slot}");
        }
    }
}
