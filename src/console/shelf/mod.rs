//! The shelf: the cartridge from which all others are chosen.

mod hints;
mod tags;
mod words;

use std::rc::Rc;

use serde_json::json;

use self::tags::Tags;
use self::words::Words;
use crate::cartridge::{
    Action, CONSOLE_FOLDER, Cartridge, Context, Entry, Label, Report, Request, Rewinding, Rom,
    Surface, SurfaceKind, TICKS_PER_SECOND,
};
use crate::geometry::{Direction, Grid, Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::language::tr;
use crate::library::{Library, Listing};
use crate::video::{Colour, Font, Frame, Sheet, WIDTH};

const PLAY: Action = Action::new("shelf.play", "Play", "enter space");
const TODAY: Action = Action::new("shelf.today", "Today's games", "f2 pad-start");
const STATISTICS: Action = Action::new("shelf.statistics", "Statistics", "tab pad-north");

const COLUMNS: usize = 3;
const ROWS: usize = 2;
/// Each place holds a cartridge, and under it the edge of its plank.
const PLACES: Grid = Grid { x: 4, y: 22, cell_width: 104, cell_height: 75 };
const CASE: Rect = Rect::new(4, 4, 96, 61);
const LABEL: Rect = Rect::new(8, 3, 80, 44);
const TITLE: Rect = Rect::new(4, 49, 88, 9);
const PLATE: Rect = Rect::new(0, 66, 104, 8);
const BLURB: Rect = Rect::new(0, 174, WIDTH, 11);
const TODAY_BUTTON: Rect = Rect::new(4, 4, 110, 12);
const RIGHT_CORNER: Rect = Rect::new(206, 4, 112, 12);
const LIFT: i32 = 3;
const PAGE: usize = COLUMNS * ROWS;
/// Letters typed within this of each other spell one name.
const SPELLING_TICKS: u64 = TICKS_PER_SECOND as u64;
/// Another console may have played meanwhile, or another day begun.
const TAGS_TICKS: u64 = 10 * TICKS_PER_SECOND as u64;

pub(super) fn entry(library: Rc<Library>) -> Entry {
    Entry::started_by(Rom::built_in(&CONSOLE_FOLDER), move |ctx| Shelf::of(library.clone(), ctx))
}

pub(super) struct Shelf {
    room: Sheet,
    case: Sheet,
    library: Rc<Library>,
    roms: Rc<[Listing]>,
    /// The labels of the page in view, which are all that are read.
    labels: Vec<Option<Label>>,
    words: Vec<Words>,
    tags: Vec<Tags>,
    /// How far today's games have come.
    today: Option<String>,
    /// What has been typed of a name, and on which tick.
    spelt: (String, u64),
    chosen: usize,
    /// How far the chosen cartridge has risen.
    lift: i32,
    pressed: Option<usize>,
}

impl Shelf {
    fn of(library: Rc<Library>, ctx: &mut Context) -> Result<Self, String> {
        let roms = library.listings(&mut ctx.store);
        let (room, case) = (ctx.sheet("room")?, ctx.sheet("case")?);
        let (labels, words, tags, today, spelt) = Default::default();
        let mut shelf = Self {
            room,
            case,
            library,
            roms,
            labels,
            words,
            tags,
            today,
            spelt,
            chosen: 0,
            lift: LIFT,
            pressed: None,
        };
        shelf.read_labels(ctx);
        Ok(shelf)
    }

    fn read_labels(&mut self, ctx: &mut Context) {
        let label = |rom: &Listing| rom.label(&*ctx.platform.files);
        self.labels = self.roms[self.page()].iter().map(label).collect();
        self.read_words(ctx);
    }

    fn read_words(&mut self, ctx: &mut Context) {
        self.words = self.roms[self.page()].iter().map(|rom| Words::of(rom, ctx)).collect();
        self.read_tags(ctx);
    }

    fn read_tags(&mut self, ctx: &mut Context) {
        let tags = |rom| Tags::of(rom, &self.library, ctx);
        self.tags = self.roms[self.page()].iter().map(tags).collect();
        self.today = tags::today(&self.library, ctx);
    }

    /// What lies beside the logo, each with where it leads.
    fn buttons(&self) -> impl Iterator<Item = (&str, Rect, Action, Request)> {
        let name = || self.roms[self.chosen].name.clone();
        self.today.iter().flat_map(move |today| {
            [
                (today.as_str(), TODAY_BUTTON, TODAY, Request::ShowToday(name())),
                (
                    tr!("Statistics"),
                    statistics_button(),
                    STATISTICS,
                    Request::ShowStatistics(name()),
                ),
            ]
        })
    }

    fn page(&self) -> std::ops::Range<usize> {
        let first = self.chosen - self.chosen % PAGE;
        first..self.roms.len().min(first + PAGE)
    }

    fn place(index: usize) -> Rect {
        PLACES.rect(Point::new((index % COLUMNS) as i32, (index / COLUMNS % ROWS) as i32))
    }

    fn index_at(&self, at: Point) -> Option<usize> {
        self.page().find(|&index| Self::place(index).contains(at))
    }

    fn choose(&mut self, index: usize, ctx: &mut Context) {
        if index != self.chosen && index < self.roms.len() {
            let page = self.page();
            (self.chosen, self.lift) = (index, 0);
            if !page.contains(&index) {
                self.read_labels(ctx);
            }
            ctx.play("tick");
        }
    }

    fn key(&mut self, press: KeyPress, ctx: &mut Context) {
        let last = self.roms.len() - 1;
        match (press.key, press.key.direction(), press.typed()) {
            (Key::Escape, ..) if !press.repeat => ctx.request(Request::SystemMenu),
            (Key::PageUp, ..) => self.choose(self.chosen.saturating_sub(PAGE), ctx),
            (Key::PageDown, ..) => self.choose((self.chosen + PAGE).min(last), ctx),
            (Key::Home, ..) => self.choose(0, ctx),
            (Key::End, ..) => self.choose(last, ctx),
            (_, Some(direction), _) => self.step(direction, ctx),
            (_, _, Some(letter)) => self.spell(letter, ctx),
            _ => {}
        }
    }

    fn is_spelling(&self, ctx: &Context) -> bool {
        !self.spelt.0.is_empty() && ctx.ticks() - self.spelt.1 <= SPELLING_TICKS
    }

    /// Goes to the next title or name that starts with what has been typed.
    fn spell(&mut self, letter: char, ctx: &mut Context) {
        let (letter, count) = (letter.to_lowercase().to_string(), self.roms.len());
        let first_from = |from: usize, start: &str| {
            (from..from + count).map(|index| index % count).find(|&index| {
                let Listing { name, manifest, .. } = &self.roms[index];
                manifest.title.to_lowercase().starts_with(start) || name.starts_with(start)
            })
        };
        let longer = self.is_spelling(ctx).then(|| format!("{}{letter}", self.spelt.0));
        let (found, spelt) = match longer.map(|longer| (first_from(self.chosen, &longer), longer)) {
            Some((Some(index), longer)) => (Some(index), longer),
            _ => (first_from(self.chosen + 1, &letter), letter),
        };
        self.spelt = (spelt, ctx.ticks());
        self.choose(found.unwrap_or(self.chosen), ctx);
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
        ctx.request(Request::Launch(self.roms[self.chosen].name.clone()));
    }

    fn draw_cartridge(&self, frame: &mut Frame, index: usize, ctx: &Context) {
        let (words, label) = (&self.words[index % PAGE], &self.labels[index % PAGE]);
        let (place, is_chosen) = (Self::place(index), index == self.chosen);
        let case = CASE.offset(place.x, place.y - if is_chosen { self.lift } else { 0 });
        frame.sprite(self.case.tile(is_chosen.into(), CASE.width, CASE.height), case.corner());
        if let Some(label) = label {
            frame.clipped(LABEL.offset(case.x, case.y), |frame| {
                let sprite = label.sprite(frame, &ctx.palette);
                frame.sprite_centred(sprite, LABEL.offset(case.x, case.y))
            });
        }
        self.tags[index % PAGE].draw(frame, LABEL.offset(case.x, case.y), ctx);
        frame.targets.offer(&words.title, place);
        let ink = if is_chosen { Colour::BLACK } else { Colour::WHITE };
        draw_squeezed(frame, &words.title, TITLE.offset(case.x, case.y), TITLE.width, ink);
        let origin = Font::Tiny.shortened(&words.origin, PLATE.width - 2);
        let width = (Font::Tiny.width(&origin) + 5).min(PLATE.width);
        let plate = PLATE.offset(place.x, place.y).centred(width, 7);
        frame.fill(plate, if is_chosen { Colour::YELLOW } else { Colour::BLACK });
        frame.text_centred(
            &origin,
            plate,
            Font::Tiny,
            if is_chosen { Colour::BLACK } else { Colour::LIGHT_GREY },
        );
    }
}

fn draw_button(frame: &mut Frame, label: &str, area: Rect, ctx: &Context) {
    let ink = if area.contains(ctx.pointer()) { Colour::YELLOW } else { Colour::WHITE };
    frame.targets.offer(label, area);
    frame.fill(area.inset(-1), Colour::BLACK);
    frame.fill_rounded(area, 1, ink);
    frame.fill_rounded(area.inset(1), 1, Colour::BLUE);
    draw_squeezed(frame, label, area, area.width - 1, ink);
}

/// It grows to hold its word, and the page's number has the rest of the corner.
fn statistics_button() -> Rect {
    let width = (Font::Small.width(tr!("Statistics")) + 5).clamp(50, 76);
    Rect { width, ..RIGHT_CORNER }
}

fn page_button() -> Rect {
    let x = statistics_button().right() + 2;
    Rect { x, width: RIGHT_CORNER.right() - x, ..RIGHT_CORNER }
}

fn draw_squeezed(frame: &mut Frame, text: &str, area: Rect, room: i32, ink: Colour) {
    let (font, text) = Font::Small.squeezed(text, room);
    frame.text_centred(&text, area, font, ink);
}

impl Cartridge for Shelf {
    type State = ();

    const KEYS: &'static [Action] = &[PLAY, TODAY, STATISTICS];

    /// A shelf with nothing but itself on it. [`entry`] gives it the library.
    fn start(ctx: &mut Context) -> Result<Self, String> {
        let own = vec![Entry::new::<Self>(Rom::built_in(&CONSOLE_FOLDER))];
        Self::of(Library::new(own, ctx.platform.files.clone()).into(), ctx)
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        let clicked = if let Event::Press(click) = event { Some(click.at) } else { None };
        let is_clicked = |area: Rect| clicked.is_some_and(|at| area.contains(at));
        let hint = clicked.and_then(|at| hints::action_at(at, ctx));
        let is_asked = |key| ctx.pressed(key, event) || hint == Some(key);
        let worked = self.buttons().find(|&(_, area, key, _)| is_clicked(area) || is_asked(key));
        if let Some((.., request)) = worked {
            return ctx.request(request);
        }
        match event {
            _ if ctx.pressed(PLAY, event)
                && !(self.is_spelling(ctx) && event.typed().is_some()) =>
            {
                self.play(ctx);
            }
            Event::KeyDown(press) => self.key(press, ctx),
            Event::Wheel(notches) => {
                self.step(if notches > 0 { Direction::Down } else { Direction::Up }, ctx)
            }
            Event::Move(at) => self.choose(self.index_at(at).unwrap_or(self.chosen), ctx),
            Event::Press(click)
                if hints::AREA.contains(click.at) || click.button == Button::Right =>
            {
                ctx.request(Request::SystemMenu)
            }
            Event::Press(click)
                if page_button().contains(click.at) && self.page().len() < self.roms.len() =>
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
            _ => {}
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.lift = (self.lift + 1).min(LIFT);
        if ctx.ticks().is_multiple_of(TAGS_TICKS) {
            self.read_tags(ctx);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        frame.sprite(self.room.whole(), Point::default());
        frame.labels.name("mode4", Rect::new(0, 0, WIDTH, PLACES.y));
        self.page().for_each(|index| self.draw_cartridge(frame, index, ctx));
        for (label, area, ..) in self.buttons() {
            draw_button(frame, label, area, ctx);
        }
        let pages = self.roms.len().div_ceil(PAGE);
        if pages > 1 {
            let (page, area) = (self.chosen / PAGE + 1, page_button());
            let mut number = tr!("Shelf {page} of {pages}", page, pages);
            if Font::Small.width(&number) >= area.width {
                number = format!("{page}/{pages}");
            }
            draw_button(frame, &number, area, ctx);
        }
        let blurb = &self.words[self.chosen % PAGE].blurb;
        draw_squeezed(frame, blurb, BLURB, BLURB.width - 4, Colour::WHITE);
        hints::draw(frame, ctx);
    }

    fn save(&self) -> Option<()> {
        None
    }

    fn load(&mut self, (): (), _ctx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    fn report(&self, ctx: &Context) -> Report {
        let names: Vec<&str> = self.roms.iter().map(|rom| &*rom.name).collect();
        let tags = &self.tags[self.chosen % PAGE];
        let game = json!({
            "cartridges": names,
            "chosen": names[self.chosen],
            "waiting": tags.is_waiting,
            "progress": tags.progress(ctx),
        });
        Report::new("shelf", game).on_grid(PLACES)
    }

    /// A game may have been put on the shelf meanwhile, or the language changed.
    fn refresh(&mut self, ctx: &mut Context) {
        let roms = self.library.listings(&mut ctx.store);
        if Rc::ptr_eq(&roms, &self.roms) {
            self.read_words(ctx);
        } else {
            let chosen = &self.roms[self.chosen].name;
            self.chosen = roms.iter().position(|rom| rom.name == *chosen).unwrap_or(0);
            self.roms = roms;
            self.read_labels(ctx);
        }
    }

    fn is_busy(&self) -> bool {
        self.lift < LIFT
    }

    fn surface(&self) -> Surface {
        Surface::of(SurfaceKind::Plain)
    }

    fn rewinding(&self) -> Rewinding {
        Rewinding::Off
    }
}
