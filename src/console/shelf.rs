//! The shelf: the cartridge from which all others are chosen.

use std::rc::Rc;

use serde_json::json;

use super::keys;
use crate::cartridge::{Action, Cartridge, Context, Report, Request, Rewinding, Rom};
use crate::geometry::{Direction, Grid, Point, Rect};
use crate::input::{Button, Event, Key};
use crate::video::{Colour, Font, Frame, Sheet, WIDTH};

const PLAY: Action = Action::new("shelf.play", "Play", "enter space");

const COLUMNS: usize = 3;
const ROWS: usize = 2;
/// Each place holds a cartridge, and under it the edge of its plank.
const PLACES: Grid = Grid { x: 4, y: 22, cell_width: 104, cell_height: 75 };
const CASE: Rect = Rect::new(4, 4, 96, 61);
const LABEL: Rect = Rect::new(8, 3, 80, 44);
const TITLE: Rect = Rect::new(4, 49, 88, 9);
const PLATE: Rect = Rect::new(8, 66, 88, 8);
const BLURB: Rect = Rect::new(0, 174, WIDTH, 11);
const KEYS: Rect = Rect::new(0, 189, WIDTH, 10);
const PAGE_NUMBER: Rect = Rect::new(250, 4, 66, 12);
const LIFT: i32 = 3;

pub(super) struct Shelf {
    room: Sheet,
    case: Sheet,
    roms: Vec<(Rc<Rom>, Option<Sheet>)>,
    chosen: usize,
    /// How far the chosen cartridge has risen.
    lift: i32,
    pressed: Option<usize>,
}

impl Shelf {
    fn page(&self) -> std::ops::Range<usize> {
        let first = self.chosen - self.chosen % (COLUMNS * ROWS);
        first..self.roms.len().min(first + COLUMNS * ROWS)
    }

    fn place(index: usize) -> Rect {
        PLACES.rect(Point::new((index % COLUMNS) as i32, (index / COLUMNS % ROWS) as i32))
    }

    fn index_at(&self, at: Point) -> Option<usize> {
        self.page().find(|&index| Self::place(index).contains(at))
    }

    fn choose(&mut self, index: usize, ctx: &mut Context) {
        if index != self.chosen && index < self.roms.len() {
            (self.chosen, self.lift) = (index, 0);
            ctx.play("tick");
        }
    }

    fn step(&mut self, direction: Direction, ctx: &mut Context) {
        let by = direction.step().x + direction.step().y * COLUMNS as i32;
        let next = self
            .chosen
            .checked_add_signed(by as isize)
            .filter(|next| next / COLUMNS <= (self.roms.len() - 1) / COLUMNS);
        self.choose(next.unwrap_or(self.chosen).min(self.roms.len() - 1), ctx);
    }

    fn play(&self, ctx: &mut Context) {
        ctx.play("insert");
        ctx.request(Request::Launch(self.roms[self.chosen].0.name.clone()));
    }

    fn draw_cartridge(&self, frame: &mut Frame, index: usize) {
        let ((rom, label), place, is_chosen) =
            (&self.roms[index], Self::place(index), index == self.chosen);
        let case = CASE.offset(place.x, place.y - if is_chosen { self.lift } else { 0 });
        frame.sprite(self.case.tile(is_chosen.into(), CASE.width, CASE.height), case.corner());
        if let Some(label) = label {
            frame.clipped(LABEL.offset(case.x, case.y), |frame| {
                frame.sprite_centred(label.whole(), LABEL.offset(case.x, case.y))
            });
        }
        let title = Font::Small.shortened(&rom.manifest.title, TITLE.width);
        frame.text_centred(
            &title,
            TITLE.offset(case.x, case.y),
            Font::Small,
            if is_chosen { Colour::BLACK } else { Colour::WHITE },
        );
        let year = rom.manifest.year.map(|year| format!(" {year}")).unwrap_or_default();
        let origin = format!("{}{year}", rom.manifest.machine.to_uppercase());
        let origin = Font::Tiny.shortened(&origin, PLATE.width);
        let plate = PLATE.offset(place.x, place.y).centred(Font::Tiny.width(&origin) + 5, 7);
        frame.fill(plate, if is_chosen { Colour::YELLOW } else { Colour::BLACK });
        frame.text_centred(
            &origin,
            plate,
            Font::Tiny,
            if is_chosen { Colour::BLACK } else { Colour::LIGHT_GREY },
        );
    }
}

fn draw_keys(frame: &mut Frame, ctx: &Context) {
    let actions = [
        (PLAY, "Play"),
        (keys::KEYS, "Keys"),
        (keys::PALETTE, "Palette"),
        (keys::MENU, "Menu"),
        (keys::FULLSCREEN, "Full screen"),
    ];
    let hints = actions.map(|(action, meaning)| (ctx.key_label(action), meaning));
    let width: i32 = hints
        .iter()
        .map(|(key, meaning)| Font::Bold.width(key) + Font::Small.width(meaning) + 13)
        .sum();
    let mut at = KEYS.centred(width - 10, Font::Small.height()).corner();
    for (key, meaning) in hints {
        frame.text(&key, at, Font::Bold, Colour::LIGHT_CYAN);
        at.x += Font::Bold.width(&key) + 3;
        frame.text(meaning, at, Font::Small, Colour::LIGHT_GREY);
        at.x += Font::Small.width(meaning) + 10;
    }
}

impl Cartridge for Shelf {
    type State = ();

    const KEYS: &'static [Action] = &[PLAY];

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let roms = ctx.shelf.iter().map(|rom| (rom.clone(), rom.sheet("label").ok())).collect();
        Ok(Self {
            room: ctx.sheet("room")?,
            case: ctx.sheet("case")?,
            roms,
            chosen: 0,
            lift: LIFT,
            pressed: None,
        })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        match event {
            _ if ctx.pressed(PLAY, event) => self.play(ctx),
            Event::KeyDown(press) if press.key == Key::Escape && !press.repeat => {
                ctx.request(Request::SystemMenu)
            }
            Event::KeyDown(press) => {
                press.key.direction().into_iter().for_each(|direction| self.step(direction, ctx))
            }
            Event::Wheel(notches) => {
                self.step(if notches > 0 { Direction::Down } else { Direction::Up }, ctx)
            }
            Event::Move(at) => self.choose(self.index_at(at).unwrap_or(self.chosen), ctx),
            Event::Press(click) if KEYS.contains(click.at) || click.button == Button::Right => {
                ctx.request(Request::SystemMenu)
            }
            Event::Press(click)
                if PAGE_NUMBER.contains(click.at) && self.page().len() < self.roms.len() =>
            {
                self.choose(self.page().end % self.roms.len(), ctx);
            }
            Event::Press(click) => self.pressed = self.index_at(click.at),
            Event::Release(click) => {
                if let Some(index) =
                    self.pressed.take().filter(|&index| self.index_at(click.at) == Some(index))
                {
                    self.chosen = index;
                    self.play(ctx);
                }
            }
            Event::KeyUp(_) | Event::FocusLost => {}
        }
    }

    fn tick(&mut self, _ctx: &mut Context) {
        self.lift = (self.lift + 1).min(LIFT);
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        frame.sprite(self.room.whole(), Point::default());
        frame.labels.name("mode4", Rect::new(0, 0, WIDTH, PLACES.y));
        self.page().for_each(|index| self.draw_cartridge(frame, index));
        let pages = self.roms.len().div_ceil(COLUMNS * ROWS);
        if pages > 1 {
            let number = format!("Shelf {} of {pages}", self.chosen / (COLUMNS * ROWS) + 1);
            frame.fill_rounded(PAGE_NUMBER, 1, Colour::BLUE);
            frame.text_centred(&number, PAGE_NUMBER, Font::Small, Colour::WHITE);
        }
        let blurb =
            Font::Small.shortened(&self.roms[self.chosen].0.manifest.blurb, BLURB.width - 4);
        frame.text_centred(&blurb, BLURB, Font::Small, Colour::WHITE);
        draw_keys(frame, ctx);
    }

    fn save(&self) -> Option<()> {
        None
    }

    fn load(&mut self, (): (), _ctx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    fn report(&self, _ctx: &Context) -> Report {
        let names: Vec<&str> = self.roms.iter().map(|(rom, _)| &*rom.name).collect();
        Report::new("shelf", json!({ "cartridges": names, "chosen": names[self.chosen] }))
            .on_grid(PLACES)
    }

    fn is_busy(&self) -> bool {
        self.lift < LIFT
    }

    fn rewinding(&self) -> Rewinding {
        Rewinding::Off
    }
}
