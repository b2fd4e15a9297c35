//! Dialogs: a window of controls, each known by an `Id` of the caller's choosing.
//!
//! Controls stack downward in the order given, or share a row after [`Form::beside`]. Buttons go
//! along the foot, but for those made with [`Role::Inline`].

mod control;
mod controls;
mod fit;
mod layout;
mod view;

use std::ops::RangeInclusive;

pub(crate) use self::control::Role;
use self::control::{Control, Item};
use super::list::List;
use super::{Field, Modal, Reply, Theme, Topic, Window};
use crate::cartridge::Context;
use crate::geometry::{Point, Rect};
use crate::input::Event;
use crate::language::{Language, Wording, tr};
use crate::video::{Frame, SCREEN};

pub(crate) struct Form<Id> {
    given_theme: &'static Theme,
    /// The given theme, in fonts that let the form fit the screen.
    theme: Theme,
    /// What its words are in.
    language: Language,
    title: String,
    title_wording: Option<Wording>,
    items: Vec<Item<Id>>,
    window: Rect,
    middle: Point,
    /// Its contents take narrower fonts before they grow wider than this.
    wanted_width: i32,
    focus: Option<usize>,
    /// The focus ring waits until the keyboard is used to move it.
    focus_shown: bool,
    /// The item that a mouse button is down on.
    held: Option<usize>,
    /// The open list of the pop-up that has the focus.
    dropped: Option<List>,
    complaint: String,
    complaint_lines: Vec<String>,
    next_is_beside: bool,
    kind: Window,
    topic: Option<Topic>,
}

impl Form<()> {
    /// Tells the player something.
    pub(crate) fn message(theme: &'static Theme, title: &str, text: impl Into<Wording>) -> Self {
        Self::new(theme, title).named(Window::Message).worded(text).button(
            (),
            tr!("OK"),
            Role::Default,
        )
    }

    /// Asks before doing something. The button says `verb`, and Y and N answer too.
    pub(crate) fn confirm(
        theme: &'static Theme,
        title: &str,
        question: impl Into<Wording>,
        verb: &str,
    ) -> Self {
        let form = Self::new(theme, title).named(Window::Confirm).worded(question);
        form.button((), tr!("Cancel"), Role::Cancel)
            .hotkey('n')
            .button((), verb, Role::Default)
            .hotkey('y')
    }

    /// Asks before doing something that cannot be undone, so that Enter cancels.
    pub(crate) fn warning(theme: &'static Theme, title: &str, question: &str, verb: &str) -> Self {
        let form = Self {
            focus_shown: true,
            ..Self::new(theme, title).named(Window::Confirm).text(question)
        };
        form.button((), tr!("Cancel"), Role::Cancel)
            .hotkey('n')
            .button((), verb, Role::Plain)
            .hotkey('y')
    }
}

/// Building.
impl<Id: Copy + PartialEq + 'static> Form<Id> {
    pub(crate) fn new(theme: &'static Theme, title: &str) -> Self {
        Self {
            given_theme: theme,
            theme: *theme,
            language: Language::spoken(),
            title: title.to_owned(),
            title_wording: None,
            items: Vec::new(),
            window: Rect::default(),
            middle: SCREEN.centre(),
            wanted_width: SCREEN.width,
            focus: None,
            focus_shown: false,
            held: None,
            dropped: None,
            complaint: String::new(),
            complaint_lines: Vec::new(),
            next_is_beside: false,
            kind: Window::Dialog,
            topic: None,
        }
    }

    /// For a title with places in it, which a change of language must fill again.
    pub(crate) fn titled(theme: &'static Theme, title: Wording) -> Self {
        let form = Self::new(theme, &title.text());
        Self { title_wording: Some(title), ..form }
    }

    pub(crate) fn named(self, kind: Window) -> Self {
        Self { kind, ..self }
    }

    /// Gives the help topic that F1 opens.
    pub(crate) fn explained_by(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    /// Keeps the contents to `width` if any font allows it.
    pub(crate) fn no_wider_than(self, width: i32) -> Self {
        Self { wanted_width: width, ..self }
    }

    /// Puts the window somewhere other than the middle of the screen.
    pub(crate) fn centred_on(mut self, middle: Point) -> Self {
        self.middle = middle;
        self.lay_out();
        self
    }

    /// Puts the next control to the right of the last.
    pub(crate) fn beside(self) -> Self {
        Self { next_is_beside: true, ..self }
    }

    /// Lets a letter work the last control, unless a field has the focus.
    pub(crate) fn hotkey(mut self, letter: char) -> Self {
        if let Some(item) = self.items.last_mut() {
            item.set_hotkey(Some(letter));
        }
        self.lay_out();
        self
    }

    pub(crate) fn text(self, text: &str) -> Self {
        self.add(None, text, Control::Text(Vec::new()))
    }

    /// Text with places in it, which a change of language must fill again.
    pub(crate) fn worded(self, wording: impl Into<Wording>) -> Self {
        let wording = wording.into();
        let mut form = self.text(&wording.text());
        if let Some(item) = form.items.last_mut() {
            item.wording = Some(wording);
        }
        form
    }

    pub(crate) fn button(self, id: Id, label: &str, role: Role) -> Self {
        self.add(Some(id), label, Control::Button(role))
    }

    /// Adds Cancel and OK. Only OK answers, with `id`.
    pub(crate) fn cancel_and_ok(self, id: Id) -> Self {
        self.add(None, tr!("Cancel"), Control::Button(Role::Cancel)).button(
            id,
            tr!("OK"),
            Role::Default,
        )
    }

    pub(crate) fn check(self, id: Id, label: &str, checked: bool) -> Self {
        self.add(Some(id), label, Control::Check(checked))
    }

    /// Radio buttons, one under another.
    pub(crate) fn radio(self, id: Id, options: &[impl AsRef<str>], chosen: usize) -> Self {
        self.add(Some(id), "", Control::Radio { options: owned(options), chosen })
    }

    pub(crate) fn popup(
        self,
        id: Id,
        label: &str,
        options: &[impl AsRef<str>],
        chosen: usize,
    ) -> Self {
        self.add(Some(id), label, Control::Popup { options: owned(options), chosen })
    }

    pub(crate) fn field(self, id: Id, label: &str, field: Field, width: i32) -> Self {
        self.add(Some(id), label, Control::Field { field, width })
    }

    /// A field with steppers. Out of range, the default button corrects it and does not answer.
    pub(crate) fn number(
        self,
        id: Id,
        label: &str,
        range: RangeInclusive<i64>,
        value: i64,
    ) -> Self {
        let field = Field::new(&value.to_string(), range.end().to_string().len() + 1);
        self.add(Some(id), label, Control::Number { field, range })
    }

    /// A list of `shown` rows. Moving the selection is a change; clicking it again is an answer.
    pub(crate) fn list(self, id: Id, rows: Vec<String>, width: i32, shown: usize) -> Self {
        self.add(Some(id), "", Control::List { list: List::new(rows, shown), width })
    }

    /// An empty list for names, which are never translated, and are shortened if they are long.
    pub(crate) fn list_of_names(self, id: Id, width: i32, shown: usize) -> Self {
        let mut list = List::new(Vec::new(), shown);
        list.has_names = true;
        self.add(Some(id), "", Control::List { list, width })
    }

    /// An area for `paint`, which can read the form's values. A click on it is a change.
    pub(crate) fn canvas(
        self,
        id: Id,
        width: i32,
        height: i32,
        paint: impl Fn(&Self, &mut Frame, Rect) + 'static,
    ) -> Self {
        self.add(Some(id), "", Control::Canvas { width, height, paint: Box::new(paint) })
    }

    pub(crate) fn focused_on(mut self, id: Id) -> Self {
        self.focus(id);
        self
    }

    fn add(mut self, id: Option<Id>, label: &str, control: Control<Id>) -> Self {
        let item = Item::new(id, label, control, std::mem::take(&mut self.next_is_beside));
        // The focus starts on the first control, or on the default button if there are only buttons.
        let on_a_button = self.focus.is_some_and(|focus| self.items[focus].role().is_some());
        if item.takes_focus()
            && (self.focus.is_none() || on_a_button && item.role() == Some(Role::Default))
        {
            self.focus = Some(self.items.len());
        }
        self.items.push(item);
        self.lay_out();
        self
    }
}

fn owned(texts: &[impl AsRef<str>]) -> Vec<String> {
    texts.iter().map(|text| text.as_ref().to_owned()).collect()
}

/// Reading and changing values. An `id` of the wrong kind of control reads as nothing.
impl<Id: Copy + PartialEq + 'static> Form<Id> {
    fn index(&self, id: Id) -> Option<usize> {
        self.items.iter().position(|item| item.id == Some(id))
    }

    fn control(&self, id: Id) -> Option<&Control<Id>> {
        Some(&self.items[self.index(id)?].control)
    }

    fn control_mut(&mut self, id: Id) -> Option<&mut Control<Id>> {
        self.index(id).map(|index| &mut self.items[index].control)
    }

    pub(crate) fn is_checked(&self, id: Id) -> bool {
        matches!(self.control(id), Some(Control::Check(true)))
    }

    pub(crate) fn set_checked(&mut self, id: Id, checked: bool) {
        if let Some(Control::Check(now)) = self.control_mut(id) {
            *now = checked;
        }
    }

    /// The option chosen in a pop-up or among radio buttons.
    pub(crate) fn chosen(&self, id: Id) -> usize {
        match self.control(id) {
            Some(Control::Radio { chosen, .. } | Control::Popup { chosen, .. }) => *chosen,
            _ => 0,
        }
    }

    /// The row selected in a list.
    pub(crate) fn selected(&self, id: Id) -> Option<usize> {
        match self.control(id)? {
            Control::List { list, .. } => list.selected,
            _ => None,
        }
    }

    /// Chooses an option, or selects a row.
    pub(crate) fn choose(&mut self, id: Id, index: usize) {
        match self.control_mut(id) {
            Some(Control::Radio { chosen, .. } | Control::Popup { chosen, .. }) => *chosen = index,
            Some(Control::List { list, .. }) => list.select(index),
            _ => {}
        }
    }

    pub(crate) fn set_rows(&mut self, id: Id, rows: Vec<String>) {
        if let Some(Control::List { list, .. }) = self.control_mut(id) {
            list.set_rows(rows);
        }
        self.lay_out();
    }

    pub(crate) fn typed(&self, id: Id) -> &str {
        match self.control(id) {
            Some(Control::Field { field, .. } | Control::Number { field, .. }) => field.text(),
            _ => "",
        }
    }

    /// The number in a number field, brought into its range.
    pub(crate) fn value(&self, id: Id) -> i64 {
        self.control(id).and_then(Control::value).unwrap_or(0)
    }

    pub(crate) fn set_typed(&mut self, id: Id, text: &str) {
        if let Some(Control::Field { field, .. } | Control::Number { field, .. }) =
            self.control_mut(id)
        {
            field.set_text(text);
        }
    }

    pub(crate) fn set_enabled(&mut self, id: Id, enabled: bool) {
        if let Some(index) = self.index(id) {
            self.items[index].enabled = enabled;
        }
    }

    pub(crate) fn focus(&mut self, id: Id) {
        if let Some(index) = self.index(id) {
            self.move_focus(index);
        }
    }

    /// Shows or hides the ring round the control that has the focus.
    pub(crate) fn show_focus(&mut self, is_shown: bool) {
        self.focus_shown = is_shown;
    }

    pub(crate) fn has_focus(&self, id: Id) -> bool {
        self.focus.is_some() && self.focus == self.index(id)
    }

    /// Whether a pop-up is open, and so takes all input.
    pub(crate) fn is_choosing(&self) -> bool {
        self.dropped.is_some()
    }

    /// Where a control is, as for finding what was clicked in a canvas.
    pub(crate) fn area(&self, id: Id) -> Rect {
        self.index(id).map(|index| self.items[index].body).unwrap_or_default()
    }

    /// Shows what is wrong, above the buttons, until it is called with nothing.
    pub(crate) fn complain(&mut self, text: &str) {
        self.complaint = text.to_owned();
        self.lay_out();
    }
}

impl<Id: Copy + PartialEq + 'static> Modal for Form<Id> {
    type Answer = Id;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<Id>> {
        self.answer(event, ctx)
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.draw_with(frame, ctx, |_| {});
    }

    fn refresh(&mut self, _: &mut Context) {
        let before = std::mem::replace(&mut self.language, Language::spoken());
        let retold = |said: &str| before.retell(said).to_owned();
        self.title = self.title_wording.as_ref().map_or_else(|| retold(&self.title), Wording::text);
        self.complaint = retold(&self.complaint);
        self.items.iter_mut().for_each(|item| item.retell(&before));
        self.dropped = None;
        self.lay_out();
    }

    fn window(&self) -> Window {
        self.kind
    }

    fn topic(&self) -> Option<Topic> {
        self.topic
    }
}

#[cfg(test)]
mod tests;
