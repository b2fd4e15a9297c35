//! The help viewer: the ROM's `help.md` as linked pages.

mod page;
pub(super) mod topic;

use self::page::{Chapter, LINE_HEIGHT, Page, Span};
use self::topic::Topic;
use self::topic::common::{INDEX, USING_HELP};
use super::Window;
use super::scrollbar::{self, Scrollbar};
use super::theme::Look;
use super::{Form, Modal, Reply, Role, Theme};
use crate::cartridge::Context;
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event, Key, KeyPress};
use crate::language::{tr, translated};
use crate::video::Frame;

const WIDTH: i32 = 296;
const LINES_SHOWN: usize = 13;
const MARGIN: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Page,
    Back,
    Index,
    Next,
    Close,
}

pub(crate) struct HelpViewer {
    theme: &'static Theme,
    /// The ROM's pages, then their index, then the console's pages.
    chapters: Vec<Chapter>,
    /// The topics visited, with the one in view last.
    trail: Vec<usize>,
    form: Form<Id>,
    page: Page,
    bar: Scrollbar,
    /// The span of the link that Enter follows.
    focus: Option<usize>,
}

impl HelpViewer {
    /// Opens at `topic`, or else at the first page.
    pub(crate) fn new(theme: &'static Theme, topic: Option<Topic>, ctx: &Context) -> Self {
        let (trail, page, bar) = Default::default();
        let chapters = page::chapters(ctx.rom());
        let mut viewer =
            Self { theme, chapters, trail, form: Form::new(theme, ""), page, bar, focus: None };
        viewer.visit(topic.and_then(|topic| viewer.find(topic.0)).unwrap_or(0), ctx);
        viewer
    }

    /// By its English title, or else by its translated one.
    fn find(&self, title: &str) -> Option<usize> {
        let titles = || self.chapters.iter().map(|chapter| &*chapter.title);
        let is_wanted = |own: &str| own.to_lowercase() == title.to_lowercase();
        titles().position(is_wanted).or_else(|| titles().map(translated).position(is_wanted))
    }

    fn visit(&mut self, topic: usize, ctx: &Context) {
        let theme = self.theme;
        let mut chapter = self.chapters[topic].translated();
        chapter.source = ctx.platform.stand_ins.reworded(&chapter.source);
        self.page = Page::set(&chapter, theme, WIDTH - 2 * MARGIN - scrollbar::WIDTH, ctx.rom());
        self.bar = Scrollbar::new(self.page.lines, LINES_SHOWN);
        self.form = Form::new(theme, translated(&chapter.title))
            .canvas(Id::Page, WIDTH, LINES_SHOWN as i32 * LINE_HEIGHT + 7, move |_, frame, area| {
                theme.well(frame, area)
            })
            .button(Id::Back, tr!("help, the page seen before" => "Back"), Role::Plain)
            .hotkey('b')
            .button(Id::Index, tr!("Index"), Role::Plain)
            .hotkey('i')
            .button(Id::Next, tr!("button, the page after" => "Next"), Role::Plain)
            .hotkey('n')
            .button(Id::Close, tr!("verb" => "Close"), Role::Default);
        self.form.set_enabled(Id::Back, !self.trail.is_empty());
        self.trail.push(topic);
        self.focus = None;
    }

    fn go_back(&mut self, ctx: &Context) {
        if let [.., earlier, _] = self.trail[..] {
            self.trail.truncate(self.trail.len() - 2);
            self.visit(earlier, ctx);
        }
    }

    fn follow(&mut self, span: usize, ctx: &mut Context) -> Option<()> {
        let topic = self.find(self.page.spans[span].link.as_ref()?)?;
        ctx.play("tick");
        self.visit(topic, ctx);
        Some(())
    }

    fn line_corner(&self, line: usize) -> Point {
        self.form
            .area(Id::Page)
            .corner()
            .offset(MARGIN, 5 + (line as i32 - self.bar.top as i32) * LINE_HEIGHT)
    }

    fn span_area(&self, span: &Span) -> Rect {
        Rect::at(
            self.line_corner(span.line).offset(span.x, -1),
            span.font.width(span.text.trim_end()),
            LINE_HEIGHT,
        )
    }

    fn spans_in_view(&self) -> impl Iterator<Item = (usize, &Span)> {
        let lines = self.bar.top..self.bar.top + LINES_SHOWN;
        self.page.spans.iter().enumerate().filter(move |(_, span)| lines.contains(&span.line))
    }

    fn link_at(&self, at: Point) -> Option<usize> {
        self.spans_in_view()
            .find(|(_, span)| span.link.is_some() && self.span_area(span).contains(at))
            .map(|(index, _)| index)
    }

    fn pass_focus(&mut self, by: isize) {
        let count = self.page.spans.len() as isize;
        let from = self.focus.map_or(if by > 0 { -1 } else { 0 }, |span| span as isize);
        let mut onward = (1..=count).map(|steps| (from + by * steps).rem_euclid(count) as usize);
        self.focus = onward.find(|&span| self.page.spans[span].link.is_some());
        if let Some(span) = self.focus {
            self.bar.reveal(self.page.spans[span].line);
        }
    }

    /// Returns None for a key that is the form's.
    fn key(&mut self, press: KeyPress, ctx: &mut Context) -> Option<()> {
        let on_index = self.trail.last().copied() == self.find(INDEX.0);
        match press.key {
            Key::Up if on_index => self.pass_focus(-1),
            Key::Down if on_index => self.pass_focus(1),
            Key::Up | Key::Keypad(8) => self.bar.scroll(-1),
            Key::Down | Key::Keypad(2) => self.bar.scroll(1),
            Key::PageUp => self.bar.scroll(1 - LINES_SHOWN as isize),
            Key::PageDown | Key::Space => self.bar.scroll(LINES_SHOWN as isize - 1),
            Key::Home => self.bar.top = 0,
            Key::End => self.bar.top = self.bar.last_top(),
            Key::Left => self.pass_focus(-1),
            Key::Right | Key::Tab => self.pass_focus(if press.modifiers.shift { -1 } else { 1 }),
            Key::Function(1) if !press.repeat => self.visit(self.find(USING_HELP.0)?, ctx),
            Key::Backspace => self.go_back(ctx),
            Key::Enter => self.follow(self.focus?, ctx)?,
            _ => return None,
        }
        Some(())
    }
}

impl Modal for HelpViewer {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        let taken = match event {
            _ if self.bar.event(event, self.form.area(Id::Page)) => Some(()),
            Event::KeyDown(press) => self.key(press, ctx),
            Event::Press(click) if click.button == Button::Left => {
                self.link_at(click.at).and_then(|span| self.follow(span, ctx))
            }
            _ => None,
        };
        if taken.is_some() {
            return None;
        }
        match self.form.event(event, ctx)? {
            Reply::Answer(Id::Back) => self.go_back(ctx),
            Reply::Answer(Id::Index) => self.visit(self.find(INDEX.0)?, ctx),
            Reply::Answer(Id::Next) => {
                let next = self.trail.last()? + 1;
                self.visit(if next > self.find(INDEX.0)? { 0 } else { next }, ctx)
            }
            Reply::Answer(_) | Reply::Cancel => return Some(Reply::Cancel),
            Reply::Change(_) => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let (theme, area) = (self.theme, self.form.area(Id::Page));
        // DOS has no desktop for the rest of the screen to be.
        if theme.look == Look::Dos {
            frame.clear(theme.face);
        }
        self.form.draw(frame, ctx);
        frame.clipped(area.inset(1), |frame| {
            for (line, sheet) in &self.page.pictures {
                let x = area.x + (area.width - scrollbar::WIDTH - sheet.bounds().width) / 2;
                frame.sprite(sheet.whole(), Point::new(x, self.line_corner(*line).y));
            }
            for (index, span) in self.spans_in_view() {
                let place = self.span_area(span);
                let mut ink = if span.link.is_some() { theme.link } else { theme.ink };
                if span.link.is_some()
                    && (self.focus == Some(index) || place.contains(ctx.pointer()))
                {
                    frame.fill(
                        Rect { x: place.x - 1, width: place.width + 1, ..place },
                        theme.accent,
                    );
                    ink = theme.on_accent;
                } else if span.link.is_some() {
                    frame.fill(Rect::new(place.x, place.bottom() - 1, place.width - 1, 1), ink);
                }
                if span.link.is_some() {
                    frame.targets.offer(&span.text, place);
                }
                frame.text(&span.text, place.corner().offset(0, 1), span.font, ink);
            }
        });
        self.bar.draw(frame, theme, area);
    }

    fn refresh(&mut self, ctx: &mut Context) {
        let Some(topic) = self.trail.pop() else { return };
        let top = self.bar.top;
        self.visit(topic, ctx);
        self.bar.scroll(top as isize);
    }

    fn window(&self) -> Window {
        Window::Help
    }
}

/// Fails if one of `topics` has no page.
#[cfg(test)]
pub(crate) fn assert_has_topics(rom: &crate::cartridge::Rom, topics: &[Topic]) {
    let chapters = page::chapters(rom);
    for Topic(title) in topics.iter().chain(topic::common::ALL) {
        assert!(chapters.iter().any(|chapter| chapter.title == *title), "{}: {title}", rom.name);
    }
}
