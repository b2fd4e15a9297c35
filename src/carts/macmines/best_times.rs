//! The Best Times and Statistics window.

use strum::VariantArray;

use super::records::{self, List, Records};
use super::rules::Twist;
use super::topics;
use crate::cartridge::Context;
use crate::geometry::{Point, Rect};
use crate::input::{Button, Event};
use crate::language::{keyed, tr};
use crate::ui::Topic;
use crate::ui::Window;
use crate::ui::{Form, Modal, Press, Reply, Role, ScoreList, Theme};
use crate::video::{Font, Frame};

const THEME: &Theme = Theme::MAC;
const WIDTH: i32 = 302;
const TABLE_WIDTH: i32 = 204;
const SWITCH_WIDTH: i32 = 15;
const SWITCH_HEIGHT: i32 = 13;
const SWITCH_PITCH: i32 = SWITCH_WIDTH + 2;
/// The level's name stands in the middle, clear of the options' switches.
const LEVEL_WIDTH: i32 = WIDTH - 2 * Twist::VARIANTS.len() as i32 * SWITCH_PITCH;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Switches,
    Body,
    Clear,
    ClearAll,
    Ok,
}

/// A lettered button that leads to another list.
struct Switch {
    letter: char,
    area: Rect,
    is_down: bool,
    leads_to: List,
}

pub(super) struct BestTimes {
    form: Form<Id>,
    list: List,
    times: ScoreList,
    records: Records,
    /// The question before a clear, with the lists at stake.
    doomed: Option<(Form<()>, Vec<List>)>,
}

impl BestTimes {
    pub(super) fn new(list: List, ctx: &mut Context) -> Self {
        let form = Form::new(THEME, tr!("Best Times and Statistics"))
            .canvas(Id::Switches, WIDTH, SWITCH_HEIGHT, |_, _, _| {})
            .canvas(Id::Body, WIDTH, ScoreList::HEIGHT, |_, _, _| {})
            .button(Id::Clear, tr!("erase one list" => "Clear"), Role::Plain)
            .button(Id::ClearAll, tr!("erase every list" => "Clear All"), Role::Plain)
            .button(Id::Ok, tr!("OK"), Role::Default);
        let times = ScoreList::new(THEME, list.ranking(), ctx);
        Self { form, list, times, records: Records::load(ctx), doomed: None }
    }

    fn show(&mut self, list: List, ctx: &mut Context) {
        self.list = list;
        self.times = ScoreList::new(THEME, list.ranking(), ctx);
        self.records = Records::load(ctx);
    }

    fn table(&self) -> Rect {
        Rect { width: TABLE_WIDTH, ..self.form.area(Id::Body) }
    }

    /// The levels at the left, and the options at the right.
    fn switches(&self) -> impl Iterator<Item = Switch> {
        let (row, list) = (self.form.area(Id::Switches), self.list);
        let switch = move |letter, x, is_down, leads_to| Switch {
            letter,
            area: Rect { x, width: SWITCH_WIDTH, ..row },
            is_down,
            leads_to,
        };
        let levels = List::levels().zip(0..).map(move |(level, place)| {
            let x = row.x + place * SWITCH_PITCH;
            switch(level.letter(), x, level == list.level, List { level, ..list })
        });
        let twists = Twist::VARIANTS.iter().rev().zip(0..).map(move |(&twist, place)| {
            let x = row.right() - SWITCH_WIDTH - place * SWITCH_PITCH;
            let toggled = List { twists: list.twists.toggled(twist), ..list };
            switch(twist.letter(), x, list.twists.has(twist), toggled)
        });
        levels.chain(twists)
    }

    fn switched_by(&self, event: Event) -> Option<List> {
        let worked = |switch: &Switch| match event {
            Event::Press(click) => click.button == Button::Left && switch.area.contains(click.at),
            Event::KeyDown(press) => {
                !press.repeat && press.choice() == Some(switch.letter.to_ascii_lowercase())
            }
            _ => false,
        };
        self.switches().find(worked).map(|switch| switch.leads_to)
    }

    fn ask_to_clear(&mut self, lists: Vec<List>) {
        let question = match lists[..] {
            [list] => &tr!(
                "Erase the times and statistics of {list}? This cannot be undone.",
                list = list.title()
            ),
            _ => tr!("Erase the times and statistics of every list? This cannot be undone."),
        };
        let form = Form::warning(THEME, tr!("Clear Scores"), question, tr!("Erase"));
        self.doomed = Some((form, lists));
    }

    fn draw_statistics(&self, frame: &mut Frame, area: Rect) {
        let mut at = area.corner().offset(0, 2);
        frame.text_fitted(tr!("Options"), at, area.width, THEME.heading, THEME.link);
        frame.fill(Rect::new(area.x, area.y + 11, area.width, 1), THEME.ink);
        let name = |twist: Twist| keyed(twist.title().text(), twist.letter());
        let mut names = Vec::from_iter(self.list.twists.iter().map(name));
        if names.is_empty() {
            names.push(tr!("no options" => "None").into());
        }
        let font = names.iter().fold(THEME.body, |font, name| font.fitting(name, area.width));
        for (name, line) in names.iter().zip(0..) {
            frame.text_fitted(name, at.offset(0, 13 + line * 11), area.width, font, THEME.ink);
        }

        at.y += 66;
        frame.text_fitted(tr!("Statistics"), at, area.width, THEME.heading, THEME.link);
        frame.fill(Rect::new(area.x, at.y + 9, area.width, 1), THEME.ink);
        let total = self.records.tallies.total(self.list);
        let figures = [
            (tr!("Attempts"), total.attempts.to_string()),
            (tr!("Successes"), total.successes.to_string()),
            (tr!("Average"), total.average_ticks().map_or("-".into(), records::shown_seconds)),
        ];
        for ((label, figure), line) in figures.into_iter().zip(0..) {
            let y = at.y + 13 + line * 11;
            let figure = THEME.body.shortened(&figure, area.width - Font::Tiny.width(label) - 3);
            let room = area.width - THEME.body.width(&figure) - 3;
            frame.text_fitted(label, Point::new(area.x, y), room, THEME.body, THEME.ink);
            frame.text_right(&figure, Point::new(area.right(), y), THEME.body, THEME.ink);
        }
    }
}

impl Modal for BestTimes {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        if let Some((question, lists)) = &mut self.doomed {
            if question.event(event, ctx)? == Reply::Answer(()) {
                records::clear(lists, ctx);
                self.show(self.list, ctx);
            }
            self.doomed = None;
            self.form.focus(Id::Ok);
        } else if let Some(list) = self.switched_by(event) {
            ctx.play("tick");
            self.show(list, ctx);
        } else if !self.times.event(event, self.table(), ctx) {
            match self.form.event(event, ctx)? {
                Reply::Answer(Id::Clear) => self.ask_to_clear(vec![self.list]),
                Reply::Answer(Id::ClearAll) => self.ask_to_clear(List::all().collect()),
                Reply::Answer(_) | Reply::Cancel => return Some(Reply::Cancel),
                Reply::Change(_) => {}
            }
        }
        None
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
        self.show(self.list, ctx);
        if let Some((_, lists)) = self.doomed.take() {
            self.ask_to_clear(lists);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            for Switch { letter, area, is_down, .. } in self.switches() {
                let press = match (is_down, area.contains(ctx.pointer())) {
                    (true, _) => Press::Down,
                    (false, true) => Press::Hovered,
                    (false, false) => Press::Idle,
                };
                THEME.button(frame, area, &letter.to_string(), press);
            }
            let (row, body) = (self.form.area(Id::Switches), self.form.area(Id::Body));
            let level = keyed(self.list.level.title().text(), self.list.level.letter());
            frame.text_fitted_in(
                &level,
                row.centred(LEVEL_WIDTH, row.height),
                THEME.heading,
                THEME.ink,
            );
            let table = self.table();
            self.times.draw(frame, table, None, ctx.pointer());
            let x = table.right() + 8;
            self.draw_statistics(frame, Rect { x, width: body.right() - x, ..body });
        });
        if let Some((question, _)) = &self.doomed {
            question.draw(frame, ctx);
        }
    }

    fn window(&self) -> Window {
        self.doomed.as_ref().map_or(Window::Scores, |(question, _)| question.window())
    }

    fn topic(&self) -> Option<Topic> {
        Some(topics::BEST_TIMES)
    }
}
