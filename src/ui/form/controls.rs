//! What keys and clicks do in a form.

use super::Form;
use super::control::{Control, Item, OPTION_HEIGHT, Role, number_field};
use crate::cartridge::{Context, Request};
use crate::geometry::{Direction, Point};
use crate::input::{Button, Event, Key, KeyPress, PadButton};
use crate::language::tr;
use crate::ui::Reply;
use crate::ui::list::{List, ListEvent};

const MOST_DROPPED_ROWS: usize = 12;

impl<Id: Copy + PartialEq + 'static> Form<Id> {
    pub(super) fn answer(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Id>> {
        if let Some(list) = self.dropped.take() {
            return self.dropped_event(list, event, ctx);
        }
        match event {
            Event::KeyDown(press) if press.pad_button().is_some() => self.pad_press(press, ctx),
            Event::KeyDown(press) => self.key(press, ctx),
            Event::Press(click) if click.button == Button::Left => self.press(event, click.at, ctx),
            Event::Release(click) if click.button == Button::Left => {
                let held = self.held.take()?;
                self.list_event(held, event);
                self.release(held, click.at, ctx)
            }
            Event::Move(_) => self.list_event(self.held?, event),
            Event::Wheel(_) => {
                let is_list = |item: &Item<Id>| matches!(item.control, Control::List { .. });
                let is_pointed_at =
                    |item: &Item<Id>| is_list(item) && item.body.contains(ctx.pointer());
                let list = self
                    .items
                    .iter()
                    .position(is_pointed_at)
                    .or(self.items.iter().rposition(is_list))?;
                self.list_event(list, event)
            }
            _ => None,
        }
    }

    fn changed(&self, index: usize) -> Option<Reply<Id>> {
        self.items[index].id.map(Reply::Change)
    }

    pub(super) fn move_focus(&mut self, index: usize) {
        self.focus = Some(index);
        if let Control::Field { field, .. } | Control::Number { field, .. } =
            &mut self.items[index].control
        {
            field.select_all();
        }
    }

    fn press(&mut self, event: Event, at: Point, ctx: &mut Context) -> Option<Reply<Id>> {
        let index = self.items.iter().position(|item| item.enabled && item.area.contains(at))?;
        let had_focus = self.focus == Some(index);
        if self.items[index].takes_focus() && self.items[index].role().is_none() {
            self.move_focus(index);
        }
        (self.held, self.focus_shown) = (Some(index), false);
        let body = self.items[index].body;
        match &mut self.items[index].control {
            Control::Number { .. } if at.x >= number_field(body).right() => {
                self.step(index, if at.y <= body.centre().y { 1 } else { -1 }, ctx)
            }
            Control::Field { field, .. } if had_focus && body.contains(at) => {
                field.place_caret(at.x, body, self.theme.body);
                None
            }
            Control::Canvas { .. } => self.changed(index),
            _ => self.list_event(index, event),
        }
    }

    fn release(&mut self, index: usize, at: Point, ctx: &mut Context) -> Option<Reply<Id>> {
        let item = Some(&self.items[index]).filter(|item| item.area.contains(at))?;
        match item.control {
            Control::Radio { chosen, .. } => self.step(
                index,
                i64::from((at.y - item.body.y) / OPTION_HEIGHT) - chosen as i64,
                ctx,
            ),
            _ => self.activate(index, ctx),
        }
    }

    fn list_event(&mut self, index: usize, event: Event) -> Option<Reply<Id>> {
        let item = &mut self.items[index];
        let Control::List { list, .. } = &mut item.control else { return None };
        match list.event(event, item.body)? {
            ListEvent::Selected => item.id.map(Reply::Change),
            ListEvent::Activated => item.id.map(Reply::Answer),
        }
    }

    /// A pad has no Tab and no Space, so Up and Down always pass the focus on, and South works the
    /// control that has it.
    fn pad_press(&mut self, press: KeyPress, ctx: &mut Context) -> Option<Reply<Id>> {
        let Some(focus) = self.focus else { return self.key(press, ctx) };
        match (&self.items[focus].control, press.pad_button()?) {
            (Control::Field { .. }, PadButton::South)
            | (Control::Number { .. }, PadButton::North) => {
                ctx.request(Request::Keyboard);
                None
            }
            (Control::Check(_) | Control::Popup { .. }, PadButton::South) => {
                self.activate(focus, ctx)
            }
            (Control::Radio { .. }, PadButton::Up) | (Control::Field { .. }, PadButton::Left) => {
                self.pass_focus(-1)
            }
            (Control::Radio { .. }, PadButton::Down)
            | (Control::Field { .. }, PadButton::Right) => self.pass_focus(1),
            (_, PadButton::Start) => self.activate(
                self.items.iter().position(|item| item.role() == Some(Role::Default))?,
                ctx,
            ),
            _ => self.key(press, ctx),
        }
    }

    fn key(&mut self, press: KeyPress, ctx: &mut Context) -> Option<Reply<Id>> {
        let focused = self.focus.map(|focus| &self.items[focus].control);
        let typing = matches!(focused, Some(Control::Field { .. } | Control::Number { .. }));
        let hot = self
            .items
            .iter()
            .position(|item| item.hotkey.is_some() && item.hotkey == press.choice());
        match press.key {
            Key::Escape | Key::Enter if press.repeat => None,
            Key::Escape => Some(Reply::Cancel),
            Key::Tab => self.pass_focus(if press.modifiers.shift { -1 } else { 1 }),
            Key::Enter => {
                let default = self.items.iter().position(|item| item.role() == Some(Role::Default));
                match (focused, default) {
                    (Some(Control::Button(_)), _) => self.activate(self.focus?, ctx),
                    (_, Some(default)) => self.activate(default, ctx),
                    (Some(Control::List { .. }), None) => {
                        self.items[self.focus?].id.map(Reply::Answer)
                    }
                    (_, None) => self.activate(self.focus?, ctx),
                }
            }
            _ if hot.is_some() && !typing => self.activate(hot?, ctx),
            _ => self.focused_key(self.focus?, press, ctx),
        }
    }

    fn focused_key(
        &mut self,
        index: usize,
        press: KeyPress,
        ctx: &mut Context,
    ) -> Option<Reply<Id>> {
        use Direction::{Down, Left, Right, Up};
        let press = if matches!(self.items[index].control, Control::Number { .. }) {
            press.with_digit()
        } else {
            press
        };
        let onward = |direction| if matches!(direction, Down | Right) { 1 } else { -1 };
        match (&mut self.items[index].control, press.key, press.key.direction()) {
            (Control::Field { .. } | Control::Number { .. }, Key::Up | Key::Down, Some(way)) => {
                self.pass_focus(onward(way))
            }
            (Control::Number { .. }, Key::Left | Key::Right, Some(way)) => {
                self.step(index, onward(way), ctx)
            }
            (Control::Number { .. }, ..)
                if press.typed().is_some_and(|typed| !typed.is_ascii_digit()) =>
            {
                None
            }
            (Control::Field { field, .. } | Control::Number { field, .. }, ..) => {
                field.key(press).then(|| self.changed(index))?
            }
            (Control::List { .. }, _, None | Some(Up | Down)) => {
                self.list_event(index, Event::KeyDown(press))
            }
            (Control::Popup { .. }, _, Some(way @ (Left | Right))) => {
                self.step(index, onward(way), ctx)
            }
            (Control::Radio { .. }, _, Some(way)) => {
                self.step(index, onward(way), ctx).or_else(|| self.pass_focus(onward(way)))
            }
            (_, _, Some(way)) => self.pass_focus(onward(way)),
            (_, Key::Space, _) => self.activate(index, ctx),
            _ => None,
        }
    }

    fn pass_focus(&mut self, by: i64) -> Option<Reply<Id>> {
        let (count, from) = (self.items.len() as i64, self.focus? as i64);
        let mut onward = (1..=count).map(|steps| (from + by * steps).rem_euclid(count) as usize);
        self.move_focus(onward.find(|&index| self.items[index].takes_focus())?);
        self.focus_shown = true;
        None
    }

    /// Moves a number or a choice on, as far as it goes.
    fn step(&mut self, index: usize, by: i64, ctx: &mut Context) -> Option<Reply<Id>> {
        let value = self.items[index].control.value();
        match &mut self.items[index].control {
            Control::Number { field, range } => {
                field.set_text(&(value? + by).clamp(*range.start(), *range.end()).to_string())
            }
            Control::Radio { options, chosen } | Control::Popup { options, chosen } => {
                *chosen =
                    chosen.checked_add_signed(by as isize).filter(|&next| next < options.len())?;
            }
            _ => return None,
        }
        ctx.play("tick");
        self.changed(index)
    }

    fn activate(&mut self, index: usize, ctx: &mut Context) -> Option<Reply<Id>> {
        let item = Some(&mut self.items[index]).filter(|item| item.enabled)?;
        let reply = match &mut item.control {
            Control::Button(Role::Cancel) => Some(Reply::Cancel),
            Control::Button(role) => {
                let (id, role) = (item.id, *role);
                if role == Role::Default && self.refuses_a_number() {
                    ctx.play("refuse");
                    return None;
                }
                id.map(Reply::Answer)
            }
            Control::Check(checked) => {
                *checked = !*checked;
                self.changed(index)
            }
            Control::Popup { options, chosen } => {
                let mut list = List::new(options.clone(), options.len().min(MOST_DROPPED_ROWS));
                list.select(*chosen);
                (self.dropped, self.focus) = (Some(list), Some(index));
                None
            }
            _ => return None,
        };
        ctx.play("tick");
        reply
    }

    /// Corrects the first number that is out of its range, if there is one, and says so.
    fn refuses_a_number(&mut self) -> bool {
        let wrong = self.items.iter().enumerate().find_map(|(index, item)| match &item.control {
            Control::Number { field, range }
                if item.enabled
                    && !field.text().parse().is_ok_and(|value| range.contains(&value)) =>
            {
                Some((
                    index,
                    tr!("{field} is the label of a number" => "{field} must be from {least} to {most}.", field = item.label.trim_end_matches(':').trim_end(), least = range.start(), most = range.end()),
                ))
            }
            _ => None,
        });
        let Some((index, complaint)) = wrong else { return false };
        let corrected = self.items[index].control.value().unwrap_or_default().to_string();
        if let Some(id) = self.items[index].id {
            self.set_typed(id, &corrected);
        }
        self.complain(&complaint);
        self.move_focus(index);
        true
    }

    fn dropped_event(
        &mut self,
        mut list: List,
        event: Event,
        ctx: &mut Context,
    ) -> Option<Reply<Id>> {
        let (index, area) = (self.focus?, self.dropped_area(&list));
        let picked = match event {
            Event::KeyDown(KeyPress { key: Key::Escape | Key::Tab, .. }) => return None,
            Event::Press(click) if !area.contains(click.at) => return None,
            Event::KeyDown(KeyPress { key: Key::Enter | Key::Space, repeat: false, .. }) => {
                list.selected
            }
            Event::Release(click) => list.row_at(area, click.at),
            Event::Move(at) => {
                list.selected = list.row_at(area, at).or(list.selected);
                None
            }
            _ => None,
        };
        let (Some(row), Control::Popup { chosen, .. }) = (picked, &mut self.items[index].control)
        else {
            list.event(event, area);
            self.dropped = Some(list);
            return None;
        };
        *chosen = row;
        ctx.play("tick");
        self.changed(index)
    }
}
