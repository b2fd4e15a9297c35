//! The player's bar: where its controls lie, and how they look.

use std::borrow::Cow;

use super::{Exit, SPEEDS, Watch};
use crate::cartridge::{Context, Edge};
use crate::geometry::{Point, Rect};
use crate::input::Use;
use crate::journal::Verdict;
use crate::language::tr;
use crate::ui::{Theme, clock};
use crate::video::{Colour, Font, Frame, HEIGHT, WIDTH};

const THEME: &Theme = Theme::CONSOLE;
const BAR_HEIGHT: i32 = 11;
const ICON_WIDTH: i32 = 12;
const SPEED_WIDTH: i32 = 20;
const PADDING: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Pause,
    Back,
    On,
    Faster,
    Slower,
    NextSpeed,
    /// By so many tenths of the whole.
    Skip(i32),
    Track,
    Coach,
    Leave(Exit),
}

impl Control {
    /// Its words, in no more room than leaves the track some.
    fn label(self) -> Option<(Font, Cow<'static, str>)> {
        let (label, room) = match self {
            Self::Coach => (tr!("replay bar, 10 letters" => "Coach"), 50),
            Self::Leave(Exit::TakeOver) => (tr!("replay bar, 17 letters" => "Play from here"), 80),
            Self::Leave(Exit::Export) => (tr!("replay bar, 11 letters" => "Export"), 54),
            _ => return None,
        };
        Some(THEME.body.squeezed(label, room))
    }

    fn width(self) -> i32 {
        let plain = if self == Self::NextSpeed { SPEED_WIDTH } else { ICON_WIDTH };
        self.label().map_or(plain, |(font, label)| font.width(&label) + PADDING)
    }
}

impl Watch {
    fn edge(&self) -> Edge {
        self.tape.parts().0.places.replay_bar
    }

    /// From left to right. The track has whatever room the others leave.
    fn controls(&self) -> Vec<(Control, Rect)> {
        let mut controls =
            vec![Control::Back, Control::Pause, Control::On, Control::NextSpeed, Control::Track];
        controls.extend(self.has_coach().then_some(Control::Coach));
        controls.extend([Exit::TakeOver, Exit::Export, Exit::Close].map(Control::Leave));
        let spare = WIDTH - controls.iter().map(|control| control.width()).sum::<i32>();
        let y = if self.edge() == Edge::Top { 0 } else { HEIGHT - BAR_HEIGHT };
        let mut x = 0;
        let place = |control: Control| {
            let width = control.width() + if control == Control::Track { spare } else { 0 };
            x += width;
            (control, Rect::new(x - width, y, width, BAR_HEIGHT))
        };
        controls.into_iter().map(place).collect()
    }

    /// A click on the game itself pauses it.
    pub(super) fn control_at(&self, at: Point) -> Control {
        let mut controls = self.controls().into_iter();
        controls.find(|(_, area)| area.contains(at)).map_or(Control::Pause, |(control, _)| control)
    }

    /// The groove of the track, which leaves room for the time at its right.
    fn groove(&self) -> Rect {
        let mut controls = self.controls().into_iter();
        let (_, area) =
            controls.find(|(control, _)| *control == Control::Track).expect("there is one");
        let time = THEME.body.width(&clock(self.tape.end().ticks));
        Rect::new(area.x + 3, area.y + 4, area.width - time - 9, 3)
    }

    pub(super) fn tick_at(&self, at: Point) -> u32 {
        let groove = self.groove();
        let along = (at.x - groove.x).clamp(0, groove.width - 1);
        (u64::from(self.tape.end().ticks) * along as u64 / (groove.width - 1) as u64) as u32
    }

    pub(in crate::console) fn draw(&self, frame: &mut Frame, console: &Context) {
        let (_, program, ctx) = self.tape.parts();
        let _turn = ctx.take_turn();
        program.draw(frame, ctx);
        frame.begin_layer();
        if let Some(verdict) = self.verdict() {
            self.draw_verdict(frame, verdict);
        }
        let controls = self.controls();
        frame.fill(Rect { width: WIDTH, ..controls[0].1 }, THEME.face);
        for (control, area) in controls {
            let is_lit = control == Control::Coach && self.coach.is_some();
            let ink = match (is_lit, area.contains(console.pointer())) {
                (true, _) => THEME.on_accent,
                (false, true) => THEME.link,
                (false, false) => THEME.ink,
            };
            if is_lit {
                frame.fill_rounded(area.inset(1), 1, THEME.accent);
            }
            let name = self.draw_control(frame, control, area, ink);
            match control {
                Control::Track => frame.targets.add(area, Use::Drag),
                _ => frame.targets.offer(&name, area),
            }
        }
    }

    /// Returns its name.
    fn draw_control(&self, frame: &mut Frame, control: Control, area: Rect, ink: Colour) -> String {
        let at = area.centred(7, 7).corner();
        let bar = |frame: &mut Frame, x: i32| frame.fill(Rect::at(at.offset(x, 0), 2, 7), ink);
        let arrow = |frame: &mut Frame, base: i32, way: i32| {
            for step in 0..4 {
                frame.fill(Rect::at(at.offset(base + way * step, step), 1, 7 - 2 * step), ink);
            }
        };
        let name = match control {
            Control::Track => {
                self.draw_track(frame, area);
                return String::new();
            }
            Control::NextSpeed => {
                let label = match SPEEDS[self.speed] {
                    quarters @ ..4 => format!("1/{}", 4 / quarters),
                    quarters => format!("{}x", quarters / 4),
                };
                frame.text_centred(&label, area, THEME.body, ink);
                return label;
            }
            Control::Back => {
                bar(frame, 0);
                arrow(frame, 6, -1);
                tr!("one move, in a replay" => "Move back")
            }
            Control::On => {
                arrow(frame, 0, 1);
                bar(frame, 5);
                tr!("one move, in a replay" => "Move on")
            }
            Control::Pause if self.is_paused || self.tape.is_at_end() => {
                arrow(frame, 2, 1);
                tr!("a replay" => "Play")
            }
            Control::Pause => {
                bar(frame, 1);
                bar(frame, 4);
                tr!("a replay" => "Pause")
            }
            Control::Leave(Exit::Close) => {
                frame.line(at, at.offset(6, 6), ink);
                frame.line(at.offset(6, 0), at.offset(0, 6), ink);
                tr!("Close")
            }
            _ => {
                let Some((font, label)) = control.label() else { return String::new() };
                frame.text_centred(&label, area, font, ink);
                return label.into_owned();
            }
        };
        frame.labels.name(name, area);
        name.to_owned()
    }

    fn draw_track(&self, frame: &mut Frame, area: Rect) {
        let (groove, now) = (self.groove(), self.tape.heading_for().ticks);
        let along = |ticks: u32| {
            (u64::from(ticks) * (groove.width - 1) as u64 / u64::from(self.tape.end().ticks.max(1)))
                as i32
        };
        frame.fill(groove, THEME.paper);
        frame.fill(Rect { width: along(now), ..groove }, THEME.accent);
        for &pause in &self.tape.audit.pauses {
            frame.fill(Rect::new(groove.x + along(pause), area.y + 1, 1, 9), THEME.alert);
        }
        frame.fill(Rect::new(groove.x + along(now) - 1, area.y + 2, 3, 7), THEME.ink);
        frame.text_right(
            &clock(now),
            Point::new(area.right() - 2, area.y + 2),
            THEME.body,
            THEME.ink,
        );
    }

    /// At the other edge from the bar. A fault is told by its words as well as its colour.
    fn draw_verdict(&self, frame: &mut Frame, verdict: &Verdict) {
        let (_, program, ctx) = self.tape.parts();
        if let Some((cell, grid)) = verdict.better.zip(program.report(ctx).grid) {
            frame.outline(grid.rect(cell).inset(-2), THEME.paper);
            frame.outline(grid.rect(cell).inset(-1), THEME.alert);
            frame.outline(grid.rect(cell), THEME.paper);
        }
        let (sentence, line_height) = (&verdict.sentence, THEME.body.line_height());
        let lines = THEME.body.wrap(sentence, WIDTH - 4);
        let height = BAR_HEIGHT + (lines.len() as i32 - 1) * line_height;
        let y = if self.edge() == Edge::Top { HEIGHT - height } else { 0 };
        let strip = Rect::new(0, y, WIDTH, height);
        let (ground, ink) =
            if verdict.is_fault { (THEME.alert, THEME.on_accent) } else { (THEME.face, THEME.ink) };
        frame.fill(strip, ground);
        for (row, line) in (0..).zip(lines) {
            let area = Rect::new(0, y + row * line_height, WIDTH, BAR_HEIGHT);
            frame.text_centred(line, area, THEME.body, ink);
        }
    }
}
