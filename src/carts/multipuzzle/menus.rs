//! The menus, and the dialogs behind them.

use super::game::{Game, Status};
use super::loading::Occasion;
use super::opening::Queue;
use super::pictures::{self, Source};
use super::rules::Size;
use super::settings::{self, COLUMNS, FAINT_NUMBERS, FRAMING, OWN_COLOURS, PUBSCREEN, ROWS};
use super::topics;
use super::{MultiPuzzle, THEME};
use crate::cartridge::Context;
use crate::desk::{Command, Puzzle, game_menu, help_menu};
use crate::geometry::{Point, Rect};
use crate::language::tr;
use crate::picture::Framing;
use crate::ui::Window;
use crate::ui::{Form, HasModals, Menu, MenuItem};
use crate::video::Frame;

/// With the recent ones, this many of the ROM's pictures fill the height of the screen.
const MOST_FROM_ROM: usize = 10;

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Solve,
    Numbers,
    Load,
    FromRom(usize),
    Recent(usize),
    Size,
    Fit(Framing),
    Frame,
    Next,
    FaintNumbers,
    OwnColours,
    Screen,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Rows,
    Columns,
    Preview,
    Screen,
    Ok,
}

fn item(label: impl Into<String>, choice: Choice) -> MenuItem<Command<Choice>> {
    MenuItem::new(label, Command::Own(choice))
}

impl MultiPuzzle {
    pub(super) fn menu_bar(&self, ctx: &Context) -> Vec<Menu<Command<Choice>>> {
        let game = self.game();
        let solve =
            item(if self.is_solving { tr!("Stop Solving") } else { tr!("Solve") }, Choice::Solve);
        let own = vec![
            solve.key(settings::SOLVE).enabled(game.status() == Status::Playing),
            item(tr!("Numbers"), Choice::Numbers)
                .key(settings::NUMBERS)
                .checked(self.shows_numbers),
            MenuItem::separator(),
            MenuItem::new(tr!("Best Scores..."), Command::Scores),
        ];
        vec![
            game_menu(self, own),
            self.settings_menu(ctx),
            self.pictures_menu(ctx),
            help_menu(Vec::new()),
        ]
    }

    fn settings_menu(&self, ctx: &Context) -> Menu<Command<Choice>> {
        let in_force = Some(ctx.get(&FRAMING)).filter(|_| !self.is_cropped);
        let fit =
            |label, framing| item(label, Choice::Fit(framing)).checked(in_force == Some(framing));
        let own_colours =
            item(tr!("Own Colours"), Choice::OwnColours).enabled(ctx.palette.is_cga16());
        let items = [
            item(tr!("Load Picture..."), Choice::Load).key(settings::LOAD),
            item(tr!("Rows and Columns..."), Choice::Size),
            item(tr!("Public Screen..."), Choice::Screen),
            MenuItem::separator(),
            fit(tr!("Whole Picture"), Framing::Whole),
            fit(tr!("Fill the Screen"), Framing::Fill),
            MenuItem::separator(),
            own_colours.checked(pictures::fixed_colours(ctx).is_none()),
            item(tr!("Faint Numbers"), Choice::FaintNumbers).checked(ctx.get(&FAINT_NUMBERS)),
            MenuItem::separator(),
        ];
        let mut items = Vec::from(items.map(|item| item.explained_by(topics::SETTINGS)));
        let frame = item(tr!("to crop a picture" => "Frame..."), Choice::Frame)
            .key(settings::FRAME)
            .checked(self.is_cropped);
        let next = item(tr!("Next Picture"), Choice::Next).key(settings::NEXT);
        items.push(frame.explained_by(topics::FRAMING));
        items.push(next.enabled(self.present_file(ctx).is_some()).explained_by(topics::PICTURES));
        Menu { title: tr!("Settings"), items }
    }

    fn pictures_menu(&self, ctx: &Context) -> Menu<Command<Choice>> {
        let entry = |name: &str, choice| {
            item(pictures::title(name, ctx), choice)
                .checked(name == self.picture.name || name == self.picture.address)
        };
        let from_rom = pictures::in_rom(ctx).take(MOST_FROM_ROM).enumerate();
        let mut items: Vec<_> =
            from_rom.map(|(index, (name, _))| entry(name, Choice::FromRom(index))).collect();
        items.extend((!self.album.recent.is_empty()).then(MenuItem::separator));
        let recent = self.album.recent.iter().enumerate();
        items.extend(recent.map(|(index, path)| entry(path, Choice::Recent(index))));
        Menu { title: tr!("Pictures"), items }
    }

    pub(super) fn choose(&mut self, choice: Choice, ctx: &mut Context) {
        let name = match choice {
            Choice::Solve => return self.toggle_solving(ctx),
            Choice::Numbers => return self.toggle_numbers(ctx),
            Choice::Load => return self.request_picture("", ctx),
            Choice::Size => return self.ask_size(ctx),
            Choice::Screen => return self.ask_screen(ctx),
            Choice::OwnColours => {
                ctx.toggle(&OWN_COLOURS);
                return self.cut_bricks(ctx);
            }
            Choice::FromRom(index) => pictures::in_rom(ctx).nth(index).map(|(name, _)| name),
            Choice::Recent(index) => self.album.recent.get(index).map(String::as_str),
            Choice::Fit(framing) => return self.reload(Occasion::Reframing(framing, None), ctx),
            Choice::Frame => return self.reload(Occasion::Drafting, ctx),
            Choice::Next => return self.next_picture(ctx),
            Choice::FaintNumbers => return ctx.toggle(&FAINT_NUMBERS),
        };
        if let Some(source) = name.map(|name| Source::named(name, ctx)) {
            self.turn_to(source, Occasion::Choice, Queue::default(), ctx);
        }
    }

    fn ask_size(&mut self, ctx: &Context) {
        let (size, area) = (settings::size(ctx), self.bricks.area);
        let shape = Point::new(area.width / 3, area.height / 3);
        let form = Form::new(THEME, tr!("Rows and Columns"))
            .named(Window::Own("size"))
            .number(Id::Rows, tr!("Rows"), ROWS.range(), size.rows.into())
            .beside()
            .number(Id::Columns, tr!("Columns"), COLUMNS.range(), size.columns.into())
            .canvas(Id::Preview, 160, 62, move |form, frame, area| {
                draw_cuts(frame, area, shape, chosen_size(form));
            })
            .cancel_and_ok(Id::Ok);
        self.ask(form, |puzzle, form, _, ctx| {
            let size = chosen_size(form);
            ctx.set(&ROWS, size.rows);
            ctx.set(&COLUMNS, size.columns);
            if size != puzzle.game().board.size() {
                ctx.play("picture");
                puzzle.deal(Game::whole(size), ctx);
            }
        });
    }

    fn ask_screen(&mut self, ctx: &Context) {
        let (set, monitors) = (ctx.get(&PUBSCREEN), ctx.platform.system.monitors());
        let chosen = monitors.iter().position(|name| *name == set);
        let names = [&[tr!("monitor" => "Default").to_owned()], &monitors[..]].concat();
        let form = Form::new(THEME, tr!("Public Screen"))
            .named(Window::Own("pubscreen"))
            .text(tr!("The monitor that MultiPuzzle opens on."))
            .popup(Id::Screen, tr!("Monitor"), &names, chosen.map_or(0, |index| index + 1))
            .cancel_and_ok(Id::Ok);
        self.ask(form, move |_, form, _, ctx| {
            let chosen = form.chosen(Id::Screen).checked_sub(1);
            let name = chosen.and_then(|index| monitors.get(index)).cloned().unwrap_or_default();
            ctx.platform.system.move_to_monitor(&name);
            ctx.set(&PUBSCREEN, name);
        });
    }
}

fn chosen_size(form: &Form<Id>) -> Size {
    Size { rows: form.value(Id::Rows) as i32, columns: form.value(Id::Columns) as i32 }
}

/// A small board of blank bricks, in the `shape` of the picture.
fn draw_cuts(frame: &mut Frame, area: Rect, shape: Point, size: Size) {
    let (width, height) = ((shape.x / size.columns).max(3), (shape.y / size.rows).max(3));
    let board = area.centred(width * size.columns, height * size.rows);
    frame.bevel(board.inset(-1), THEME.shadow, THEME.light);
    for cell in size.area().points().take(size.cells() - 1) {
        let brick = Rect::new(board.x + cell.x * width, board.y + cell.y * height, width, height);
        frame.fill(brick, THEME.accent);
        frame.bevel(brick, THEME.light, THEME.shadow);
    }
}
