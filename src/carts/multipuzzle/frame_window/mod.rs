//! The Frame window, in which the picture is moved, zoomed and turned under the bricks.

mod view;

use super::rules::Size;
use super::{THEME, topics};
use crate::cartridge::Context;
use crate::geometry::{Direction, Point, Rect};
use crate::input::{Button, Event, Key, KeyPress, PadButton};
use crate::language::tr;
use crate::picture::{Crop, Draft};
use crate::ui::{Form, Image, Modal, Reply, Role, Topic, Window};
use crate::video::{Frame, Rgb};

/// The preview's size beside the table's.
const SHARE: f64 = 0.7;
const PREVIEW: Rect = Rect::new(0, 0, 224, 126);
const OVERVIEW: Rect = Rect::new(0, 0, 68, 56);
const SIDE_WIDTH: i32 = OVERVIEW.width + 2;
/// How far an arrow moves the picture, in pixels of the table.
const STEP_PIXELS: f64 = 8.0;
/// Finding the best colours is slow, so it waits until the picture has lain still for this long.
const STILL_TICKS: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Preview,
    Side,
    ZoomOut,
    ZoomIn,
    Turn,
    Suggest,
    Ok,
}

#[derive(Clone, Copy)]
enum Drag {
    /// The picture was taken hold of there, when it lay so.
    Picture(Point, Crop),
    Overview,
}

pub(super) struct FrameWindow {
    form: Form<Id>,
    draft: Draft,
    crop: Crop,
    size: Size,
    /// The arrows go to the buttons, and not to the picture.
    is_on_buttons: bool,
    drag: Option<Drag>,
    preview: Option<Image>,
    overview: Option<Image>,
    /// What the two show, and in what colours.
    shown: Option<(Crop, Option<Vec<Rgb>>)>,
    /// The preview's own colours, when it last lay still.
    own_colours: Option<Vec<Rgb>>,
    still_ticks: u32,
}

impl FrameWindow {
    pub(super) fn new(draft: Draft, crop: Option<Crop>, size: Size, ctx: &Context) -> Self {
        let mut window = Self {
            form: form(),
            crop: crop.unwrap_or_else(|| draft.suggestion(None)),
            draft,
            size,
            is_on_buttons: false,
            drag: None,
            preview: None,
            overview: None,
            shown: None,
            own_colours: None,
            still_ticks: 0,
        };
        window.paint(ctx);
        window
    }

    /// Returns None for an event that is the form's.
    fn steer(&mut self, event: Event) -> Option<()> {
        match (event, self.drag) {
            (Event::KeyDown(press), _) => self.key(press)?,
            (Event::Wheel(notches), None) => self.zoom(notches.saturating_neg()),
            (Event::Press(click), _) if click.button == Button::Left => {
                self.drag = if self.table().contains(click.at) {
                    Some(Drag::Picture(click.at, self.crop))
                } else {
                    Some(self.overview_area().contains(click.at).then_some(Drag::Overview)?)
                };
                self.return_to_picture();
                self.steer(Event::Move(click.at))?;
            }
            (Event::Move(at), Some(Drag::Picture(grip, crop))) => {
                let pixels = [at.x - grip.x, at.y - grip.y].map(|moved| f64::from(moved) / SHARE);
                self.crop = self.draft.moved(crop, pixels);
            }
            (Event::Move(at), Some(Drag::Overview)) => {
                self.crop = self.draft.centred_on(self.crop, at, self.overview_area());
            }
            (Event::Release(_) | Event::FocusLost, Some(_)) => self.drag = None,
            _ => return None,
        }
        Some(())
    }

    fn key(&mut self, press: KeyPress) -> Option<()> {
        match (press.key, press.key.direction(), press.pad_button()) {
            (_, Some(Direction::Up), _) if self.is_on_buttons => self.return_to_picture(),
            (_, Some(Direction::Down), _) if self.is_on_buttons => {}
            (_, Some(_), _) if self.is_on_buttons => return None,
            (_, Some(way), _) => self.slide(way, press.repeat),
            (Key::Tab, ..) => {
                self.is_on_buttons = true;
                return None;
            }
            (.., Some(PadButton::R)) | (Key::PageUp, _, None) => self.zoom(1),
            (.., Some(PadButton::L)) | (Key::PageDown, _, None) => self.zoom(-1),
            (.., Some(PadButton::West)) => self.obey(Id::Turn),
            (.., Some(PadButton::North)) => self.obey(Id::Suggest),
            _ => match press.typed()? {
                '-' => self.zoom(-1),
                '+' | '=' => self.zoom(1),
                _ => return None,
            },
        }
        Some(())
    }

    /// Where the picture can go no further down, a fresh press goes on to the buttons.
    fn slide(&mut self, way: Direction, is_repeat: bool) {
        let pixels = [way.step().x, way.step().y].map(|step| f64::from(step) * STEP_PIXELS);
        let lying = self.draft.moved(self.crop, [0.0; 2]);
        self.crop = self.draft.moved(lying, pixels);
        if way == Direction::Down && self.crop == lying && !is_repeat {
            self.is_on_buttons = true;
            self.form.show_focus(true);
        }
    }

    fn return_to_picture(&mut self) {
        self.is_on_buttons = false;
        self.form.focus(Id::Ok);
        self.form.show_focus(false);
    }

    fn zoom(&mut self, steps: i32) {
        self.crop = self.draft.zoomed(self.crop, steps);
    }

    fn obey(&mut self, button: Id) {
        match button {
            Id::ZoomOut => self.zoom(-1),
            Id::ZoomIn => self.zoom(1),
            Id::Turn => self.crop = self.crop.turned(),
            Id::Suggest => self.crop = self.draft.suggestion(Some(self.crop)),
            Id::Preview | Id::Side | Id::Ok => {}
        }
    }
}

fn form() -> Form<Id> {
    Form::new(THEME, tr!("to crop a picture" => "Frame"))
        .canvas(Id::Preview, PREVIEW.width + 2, PREVIEW.height + 2, |_, _, _| {})
        .beside()
        .canvas(Id::Side, SIDE_WIDTH, view::side_height(), |_, _, _| {})
        .button(Id::ZoomOut, "-", Role::Plain)
        .button(Id::ZoomIn, "+", Role::Plain)
        .button(Id::Turn, tr!("to rotate a picture" => "Turn"), Role::Plain)
        .hotkey('t')
        .button(Id::Suggest, tr!("a framing" => "Suggest"), Role::Plain)
        .hotkey('s')
        .cancel_and_ok(Id::Ok)
}

impl Modal for FrameWindow {
    type Answer = Crop;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Crop>> {
        if self.steer(event).is_some() {
            return None;
        }
        match self.form.event(event, ctx)? {
            Reply::Answer(Id::Ok) => return Some(Reply::Answer(self.crop)),
            Reply::Cancel => return Some(Reply::Cancel),
            Reply::Answer(button) => self.obey(button),
            Reply::Change(_) => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.paint(ctx);
    }

    fn refresh(&mut self, _: &mut Context) {
        self.form = form();
        self.return_to_picture();
    }

    fn is_busy(&self) -> bool {
        self.still_ticks < STILL_TICKS
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw_with(frame, ctx, |frame| {
            self.draw_preview(frame);
            self.draw_side(frame, ctx);
        });
    }

    fn window(&self) -> Window {
        Window::Own("frame")
    }

    fn topic(&self) -> Option<Topic> {
        Some(topics::FRAMING)
    }
}
