//! Draws the editor.

use super::commands::{self, Command, Line};
use super::draft::Draft;
use super::questions::Question;
use super::{Editor, Message};
use crate::cartridge::Context;
use crate::carts::muncher::art::{Art, GhostLook};
use crate::carts::muncher::keys;
use crate::carts::muncher::layout::{
    BOARD, BRIGHT, COOL, GRID, HOT, PANEL, PROMPT_LINE, blink, sprite_corner,
};
use crate::carts::muncher::library::Library;
use crate::carts::muncher::maze::{CELLS, MAX_GHOSTS, Tile};
use crate::carts::muncher::prompt::remark;
use crate::carts::muncher::rules::CELL_PIXELS;
use crate::geometry::{Direction, Point, Rect};
use crate::ui::Theme;
use crate::video::{Colour, Font, Frame};

impl Editor {
    /// The board on the screen: the draft, or the one that saving would replace.
    pub(crate) fn on_show(&self, library: &Library) -> Draft {
        match self.prompt.as_ref().map(|prompt| prompt.topic) {
            Some(Question::Replace(other)) => Draft::open(other, library),
            _ => self.work.draft.clone(),
        }
    }

    pub(crate) fn draw(&self, frame: &mut Frame, art: &Art, library: &Library, ctx: &Context) {
        if let Some(gallery) = &self.gallery {
            return gallery.draw(frame, library, ctx);
        }
        let shown = self.on_show(library);
        let maze = &shown.board.maze;
        art.walls.draw(frame, maze, shown.slot.into());
        // A blank board has nothing else to show where it ends.
        Theme::DOS.focus_ring(frame, BOARD);
        frame.clipped(BOARD, |frame| {
            for cell in CELLS.points().filter(|&cell| maze[cell] != Tile::Wall) {
                draw_tile(frame, art, maze[cell], sprite_corner(cell * CELL_PIXELS));
            }
        });
        self.draw_cursors(frame, ctx);

        let mark = if shown.is_changed(library) { "*" } else { "" };
        frame.text(
            &format!("BOARD {}{mark}", shown.slot),
            PANEL.corner().offset(0, 1),
            Font::Big,
            BRIGHT,
        );
        match ctx.label_at_hand(keys::COMMANDS).filter(|_| ctx.uses_pad()) {
            Some(button) => draw_reference_line(frame, commands::MOVING, &button, "Choose:", COOL),
            None => draw_reference_line(frame, commands::MOVING, "Arrows", "Move", COOL),
        }
        commands::lines().for_each(|line| self.draw_line(frame, art, &line, ctx));
        match (&self.prompt, &self.message) {
            (Some(prompt), _) => prompt.draw(frame, ctx),
            (None, Some(Message::Done(sentence))) => remark(frame, sentence, COOL),
            (None, Some(Message::Trouble(sentence, _))) => remark(frame, sentence, HOT),
            (None, None) if ctx.uses_pad() => {
                let [paint, rub, tool] =
                    [keys::PAINT, keys::RUB, keys::NEXT_TOOL].map(|action| ctx.key_label(action));
                remark(frame, &format!("{paint}: draw   {rub}: rub out   {tool}: next tool"), COOL);
            }
            (None, None) => self.draw_status(frame, &shown),
        }
    }

    fn draw_cursors(&self, frame: &mut Frame, ctx: &Context) {
        let is_lit = blink(ctx.ticks());
        if BOARD.contains(ctx.pointer()) {
            frame.outline(GRID.rect(GRID.cell_at(ctx.pointer())), COOL);
        }
        if let Some(Message::Trouble(_, Some(cell))) = self.message {
            let reach = if is_lit { 3 } else { 6 };
            (0..3).for_each(|ring| frame.ring(GRID.rect(cell).inset(-reach - ring), HOT));
        }
        for image in self.mirror.images(self.work.cursor) {
            frame.outline(GRID.rect(image), HOT);
        }
        let cursor = GRID.rect(self.work.cursor);
        frame.outline(cursor.inset(-1), Colour::BLACK);
        (0..2).for_each(|inset| {
            frame.outline(cursor.inset(inset), if is_lit { Colour::WHITE } else { HOT })
        });
    }

    fn draw_line(&self, frame: &mut Frame, art: &Art, line: &Line, ctx: &Context) {
        let ink = if line.area.contains(ctx.pointer()) { BRIGHT } else { COOL };
        let (key, label) = (ctx.label_at_hand(line.action).unwrap_or_default(), line.action.label);
        if self.bar.is_some_and(|bar| commands::COMMANDS[bar].0 == line.command) {
            frame.fill(line.area.inset(-1), BRIGHT);
            return draw_reference_line(frame, line.area, "", label, Colour::BLACK);
        }
        frame.targets.offer(label, line.area);
        let Command::Place(tile) = line.command else {
            return draw_reference_line(frame, line.area, &key, label, ink);
        };
        let corner = line.area.corner();
        match tile {
            Tile::Empty => frame.stipple(Rect::at(corner.offset(3, 3), 8, 8), HOT),
            _ => draw_tile(frame, art, tile, corner),
        }
        let is_chosen = tile == self.tool;
        if is_chosen {
            frame.fill(Rect::at(corner.offset(15, -1), 25, 15), BRIGHT);
        }
        let (key_ink, ink) = if is_chosen { (Colour::BLACK, Colour::BLACK) } else { (HOT, ink) };
        frame.text(
            &Font::Bold.shortened(&key, line.area.width - 16),
            corner.offset(16, 0),
            Font::Bold,
            key_ink,
        );
        frame.text(label, corner.offset(16, 8), Font::Tiny, ink);
    }

    fn draw_status(&self, frame: &mut Frame, shown: &Draft) {
        let (maze, cursor) = (&shown.board.maze, self.work.cursor);
        let counts = format!(
            "Food {}   Ghosts {}/{MAX_GHOSTS}",
            maze.count(Tile::Food),
            maze.count(Tile::Ghost)
        );
        let at = PROMPT_LINE.corner().offset(PANEL.x, 1);
        frame.text(&format!("At {},{}", cursor.x + 1, cursor.y + 1), at, Font::Small, BRIGHT);
        frame.text_right(&counts, Point::new(BOARD.right() - 3, at.y), Font::Small, COOL);
        let title = Font::Bold
            .shortened(shown.board.title(), BOARD.width - Font::Small.width(&counts) - 12);
        frame.text(&title, Point::new(BOARD.x + 3, at.y), Font::Bold, BRIGHT);
    }
}

fn draw_reference_line(frame: &mut Frame, area: Rect, key: &str, label: &str, ink: Colour) {
    let key = Font::Bold.shortened(key, area.width - Font::Small.width(label) - 2);
    frame.text(&key, area.corner().offset(0, 1), Font::Bold, HOT);
    frame.text_right(label, area.corner().offset(area.width, 1), Font::Small, ink);
}

fn draw_tile(frame: &mut Frame, art: &Art, tile: Tile, corner: Point) {
    match tile {
        Tile::Empty => {}
        Tile::Player => frame.sprite(art.muncher(Direction::Right, Point::default()), corner),
        Tile::Ghost => art.draw_ghost(frame, GhostLook::Hunting(0, Direction::Down), corner, 0),
        Tile::Wall => art.walls.draw_sample(frame, corner.offset(2, 2)),
        Tile::Food => art.draw_food(frame, corner),
        Tile::Energy => frame.sprite(art.energy(true), corner),
    }
}
