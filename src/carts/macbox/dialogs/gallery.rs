//! A window of small pictures to pick one from, a page at a time.

use std::rc::Rc;

use strum::VariantArray;

use super::super::THEME;
use super::super::art::{Art, ICON_SIDE};
use super::super::backdrop::Patterns;
use super::super::layout::DESKTOP;
use super::super::rules::Player;
use super::super::settings::{Portrait, portrait_of, shown_name};
use crate::cartridge::Context;
use crate::carts::macbox::topics;
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::language::tr;
use crate::ui::Topic;
use crate::ui::Window;
use crate::ui::{Cursor, Form, Modal, Reply, Role};
use crate::video::{Bank, Colour, Frame};

/// The pictures on a page, in columns and rows.
const PAGE: Rect = Rect::new(0, 0, 7, 4);
const PAGE_LENGTH: usize = (PAGE.width * PAGE.height) as usize;
const PITCH: i32 = ICON_SIDE + 4;
/// Patterns are cropped to leave more of the desktop in sight.
const PATTERN_PITCH: i32 = 26;

#[derive(Clone, Copy)]
pub(super) enum Pick {
    Picture(usize),
    /// The player wants patterns from a file.
    File,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Pictures,
    More,
    File,
    Ok,
}

enum Pictures {
    Portraits(Rc<Art>, Player),
    Patterns(Patterns),
}

impl Pictures {
    fn form(&self, ctx: &Context) -> Form<Id> {
        match self {
            Self::Portraits(_, player) => {
                page(&tr!("Portrait of {name}", name = shown_name(*player, ctx)), PITCH)
                    .named(Window::Own("portraits"))
                    .centred_on(DESKTOP.centre())
                    .cancel_and_ok(Id::Ok)
            }
            Self::Patterns(patterns) => {
                let mut form = page(tr!("Change Background"), PATTERN_PITCH)
                    .named(Window::Own("background"))
                    .explained_by(topics::BACKGROUNDS)
                    .button(Id::File, tr!("File..."), Role::Plain)
                    .button(Id::More, tr!("patterns" => "More"), Role::Plain)
                    .cancel_and_ok(Id::Ok);
                form.set_enabled(Id::More, patterns.count() > PAGE_LENGTH);
                form
            }
        }
    }
}

pub(super) struct Gallery {
    form: Form<Id>,
    pictures: Pictures,
    count: usize,
    chosen: usize,
}

impl Gallery {
    pub(super) fn portraits(player: Player, art: Rc<Art>, ctx: &Context) -> Self {
        let chosen = ctx.get(&portrait_of(player)) as usize;
        let pictures = Pictures::Portraits(art, player);
        Self { form: pictures.form(ctx), pictures, count: Portrait::VARIANTS.len(), chosen }
    }

    pub(super) fn patterns(chosen: usize, patterns: Patterns, ctx: &Context) -> Self {
        let count = patterns.count();
        let chosen = if chosen < count { chosen } else { 0 };
        let pictures = Pictures::Patterns(patterns);
        Self { form: pictures.form(ctx), pictures, count, chosen }
    }

    /// The pictures of the page that is open, each with its place.
    fn places(&self) -> impl Iterator<Item = (usize, Rect)> {
        let Rect { x, y, width, .. } = self.form.area(Id::Pictures);
        let pitch = width / PAGE.width;
        let grid = Grid { x, y, cell_width: pitch, cell_height: pitch };
        let first = self.chosen - self.chosen % PAGE_LENGTH;
        (first..self.count).zip(PAGE.points().map(move |cell| grid.rect(cell)))
    }

    fn choose(&mut self, index: usize, ctx: &mut Context) -> Reply<Pick> {
        ctx.play("tick");
        self.chosen = index;
        Reply::Change(Pick::Picture(index))
    }
}

fn page(title: &str, pitch: i32) -> Form<Id> {
    let (width, height) = (PAGE.width * pitch, PAGE.height * pitch);
    Form::new(THEME, title).canvas(Id::Pictures, width, height, |_, _, _| {})
}

impl Modal for Gallery {
    type Answer = Pick;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Pick>> {
        if let Some(direction) = Cursor::direction(event, ctx) {
            let Point { x, y } = direction.step();
            let index = (self.chosen as i32 + y * PAGE.width + x).rem_euclid(self.count as i32);
            return Some(self.choose(index as usize, ctx));
        }
        let (Reply::Answer(id) | Reply::Change(id)) = self.form.event(event, ctx)? else {
            return Some(Reply::Cancel);
        };
        Some(match id {
            Id::Pictures => {
                let (index, _) = self.places().find(|(_, place)| place.contains(ctx.pointer()))?;
                self.choose(index, ctx)
            }
            Id::More => {
                let next = (self.chosen / PAGE_LENGTH + 1) * PAGE_LENGTH;
                self.choose(if next < self.count { next } else { 0 }, ctx)
            }
            Id::File => Reply::Answer(Pick::File),
            Id::Ok => Reply::Answer(Pick::Picture(self.chosen)),
        })
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
        let bank = match &self.pictures {
            Pictures::Portraits(..) => Bank::CARTRIDGE,
            Pictures::Patterns(patterns) => patterns.load(frame),
        };
        for (index, place) in self.places() {
            let picture = place.inset(2);
            match &self.pictures {
                Pictures::Portraits(art, _) => {
                    frame.sprite_centred(art.portrait(Portrait::VARIANTS[index]), picture);
                }
                Pictures::Patterns(patterns) => patterns.draw(frame, index, bank, picture),
            }
            if index == self.chosen {
                for (inset, colour) in [(0, THEME.ink), (1, THEME.ink), (2, Colour::YELLOW)] {
                    frame.outline(place.inset(inset), colour);
                }
            } else if place.contains(ctx.pointer()) {
                frame.outline(place.inset(1), THEME.link);
            }
        }
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form = self.pictures.form(ctx);
    }

    fn window(&self) -> Window {
        self.form.window()
    }

    fn topic(&self) -> Option<Topic> {
        self.form.topic()
    }
}
