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
use crate::carts::muncher::lettering::{draw_key_line, draw_title};
use crate::carts::muncher::library::Library;
use crate::carts::muncher::maze::{CELLS, MAX_GHOSTS, Tile};
use crate::carts::muncher::prompt::remark;
use crate::carts::muncher::rules::CELL_PIXELS;
use crate::geometry::{Direction, Point, Rect};
use crate::language::{tr, translated};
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
        let heading =
            tr!("panel, 6 letters and a maze's number" => "BOARD {slot}", slot = shown.slot) + mark;
        frame.text_fitted(&heading, PANEL.corner().offset(0, 1), PANEL.width, Font::Big, BRIGHT);
        let (key, label) = match ctx.label_at_hand(keys::COMMANDS).filter(|_| ctx.uses_pad()) {
            Some(button) => (button, tr!("one of the commands below" => "Choose:")),
            None => (tr!("keys" => "Arrows").to_owned(), tr!("the cursor" => "Move")),
        };
        draw_key_line(frame, commands::MOVING, &key, label, COOL);
        commands::lines().for_each(|line| self.draw_line(frame, art, &line, ctx));
        self.draw_tool_caption(frame, ctx);
        match (&self.prompt, &self.message) {
            (Some(prompt), _) => prompt.draw(frame, ctx),
            (None, Some(Message::Done(sentence))) => remark(frame, &sentence.text(), COOL),
            (None, Some(Message::Trouble(sentence, _))) => remark(frame, &sentence.text(), HOT),
            (None, None) if ctx.uses_pad() => {
                let [paint, rub, tool] =
                    [keys::PAINT, keys::RUB, keys::NEXT_TOOL].map(|action| ctx.key_label(action));
                let keys =
                    tr!("{paint}: draw   {rub}: rub out   {tool}: next tool", paint, rub, tool);
                remark(frame, &keys, COOL);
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
        let key = ctx.label_at_hand(line.action).unwrap_or_default();
        let label = translated(line.action.label);
        if self.bar.is_some_and(|bar| commands::COMMANDS[bar].0 == line.command) {
            frame.fill(line.area.inset(-1), BRIGHT);
            return draw_key_line(frame, line.area, "", label, Colour::BLACK);
        }
        frame.targets.offer(label, line.area);
        let Command::Place(tile) = line.command else {
            return draw_key_line(frame, line.area, &key, label, ink);
        };
        let corner = line.area.corner();
        match tile {
            Tile::Empty => frame.stipple(Rect::at(corner.offset(3, 3), 8, 8), HOT),
            _ => draw_tile(frame, art, tile, corner),
        }
        let is_chosen = tile == self.tool;
        if is_chosen {
            frame.fill(Rect::at(corner.offset(15, -1), line.area.width - 16, 15), BRIGHT);
        }
        let (key_ink, ink) = if is_chosen { (Colour::BLACK, Colour::BLACK) } else { (HOT, ink) };
        let key = Font::Bold.shortened(&key, line.area.width - 16);
        if commands::tool_caption().is_some() {
            frame.text(&key, corner.offset(18, 3), Font::Bold, key_ink);
        } else {
            frame.text(&key, corner.offset(16, 0), Font::Bold, key_ink);
            frame.text(label, corner.offset(16, 8), Font::Tiny, ink);
        }
    }

    /// Names the tool under the pointer, or else the one in hand.
    fn draw_tool_caption(&self, frame: &mut Frame, ctx: &Context) {
        let tools = || commands::lines().filter(|line| matches!(line.command, Command::Place(_)));
        let pointed_at = tools().find(|line| line.area.contains(ctx.pointer()));
        let tool =
            pointed_at.or_else(|| tools().find(|line| line.command == Command::Place(self.tool)));
        if let Some((area, tool)) = commands::tool_caption().zip(tool) {
            frame.text_fitted_in(translated(tool.action.label), area, Font::Bold, BRIGHT);
        }
    }

    fn draw_status(&self, frame: &mut Frame, shown: &Draft) {
        let (maze, cursor) = (&shown.board.maze, self.work.cursor);
        let counts = tr!(
            "Food {food}   Ghosts {ghosts}/{most}",
            food = maze.count(Tile::Food),
            ghosts = maze.count(Tile::Ghost),
            most = MAX_GHOSTS,
        );
        let place = tr!("the cursor's cell" => "At {x},{y}", x = cursor.x + 1, y = cursor.y + 1);
        let at = PROMPT_LINE.corner().offset(PANEL.x, 1);
        frame.text_fitted(&place, at, PANEL.width, Font::Small, BRIGHT);
        frame.text_right(&counts, Point::new(BOARD.right() - 3, at.y), Font::Small, COOL);
        let room = BOARD.width - Font::Small.width(&counts) - 12;
        draw_title(frame, shown.board.shown_title(), Point::new(BOARD.x + 3, at.y), room, BRIGHT);
    }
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
