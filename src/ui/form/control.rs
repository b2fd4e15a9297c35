//! The kinds of control in a form, and how much room each needs.

use std::ops::RangeInclusive;

use super::Form;
use crate::geometry::Rect;
use crate::language::{Language, Wording, keyed};
use crate::ui::list::List;
use crate::ui::{Field, Theme};
use crate::video::Frame;

pub(super) const ROW_HEIGHT: i32 = 13;
/// A check box or radio button with the gap before its label.
pub(super) const MARK_WIDTH: i32 = 13;
pub(super) const OPTION_HEIGHT: i32 = 11;
pub(super) const STEPPER_WIDTH: i32 = 11;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Enter presses it.
    Default,
    /// It replies as Esc does.
    Cancel,
    Plain,
    /// It stands among the controls, not at the foot.
    Inline,
}

type Painter<Id> = Box<dyn Fn(&Form<Id>, &mut Frame, Rect)>;

pub(super) enum Control<Id> {
    /// The lines of the item's label.
    Text(Vec<String>),
    Button(Role),
    Check(bool),
    Radio {
        options: Vec<String>,
        chosen: usize,
    },
    Popup {
        options: Vec<String>,
        chosen: usize,
    },
    Field {
        field: Field,
        width: i32,
    },
    Number {
        field: Field,
        range: RangeInclusive<i64>,
    },
    List {
        list: List,
        width: i32,
    },
    Canvas {
        width: i32,
        height: i32,
        paint: Painter<Id>,
    },
}

impl<Id> Control<Id> {
    pub(super) fn value(&self) -> Option<i64> {
        let Self::Number { field, range } = self else { return None };
        Some(
            field
                .text()
                .trim()
                .parse()
                .unwrap_or(*range.start())
                .clamp(*range.start(), *range.end()),
        )
    }
}

pub(super) struct Item<Id> {
    pub(super) id: Option<Id>,
    pub(super) label: String,
    /// The label as it was given, without its hotkey.
    words: String,
    /// What makes the label anew in another language.
    pub(super) wording: Option<Wording>,
    pub(super) control: Control<Id>,
    pub(super) beside: bool,
    pub(super) hotkey: Option<char>,
    pub(super) enabled: bool,
    /// The control with its caption.
    pub(super) area: Rect,
    /// The control alone.
    pub(super) body: Rect,
}

impl<Id> Item<Id> {
    pub(super) fn new(id: Option<Id>, label: &str, control: Control<Id>, beside: bool) -> Self {
        let (area, body) = Default::default();
        Self {
            id,
            label: label.to_owned(),
            words: label.to_owned(),
            wording: None,
            control,
            beside,
            hotkey: None,
            enabled: true,
            area,
            body,
        }
    }

    pub(super) fn set_hotkey(&mut self, letter: Option<char>) {
        self.hotkey = letter;
        self.label = letter.map_or(self.words.clone(), |letter| keyed(&self.words, letter));
    }

    /// Puts its words from the language `before` into the one now spoken.
    pub(super) fn retell(&mut self, before: &Language) {
        let retold = |said: &str| before.retell(said).to_owned();
        self.words = self.wording.as_ref().map_or_else(|| retold(&self.words), Wording::text);
        self.set_hotkey(self.hotkey);
        match &mut self.control {
            Control::Radio { options, .. } | Control::Popup { options, .. } => {
                options.iter_mut().for_each(|option| *option = retold(option));
            }
            Control::List { list, .. } if !list.has_names => {
                for row in &mut list.rows {
                    *row = Vec::from_iter(row.split('\t').map(retold)).join("\t");
                }
            }
            _ => {}
        }
    }

    pub(super) fn role(&self) -> Option<Role> {
        match self.control {
            Control::Button(role) => Some(role),
            _ => None,
        }
    }

    pub(super) fn is_popup(&self) -> bool {
        matches!(self.control, Control::Popup { .. })
    }

    pub(super) fn is_at_foot(&self) -> bool {
        self.role().is_some_and(|role| role != Role::Inline)
    }

    pub(super) fn takes_focus(&self) -> bool {
        self.enabled && !matches!(self.control, Control::Text(_) | Control::Canvas { .. })
    }

    /// The words to the left of the control.
    pub(super) fn caption(&self) -> &str {
        if matches!(self.control, Control::Text(_) | Control::Button(_) | Control::Check(_)) {
            ""
        } else {
            &self.label
        }
    }

    /// The width and height of the control alone.
    pub(super) fn size(&self, theme: &Theme) -> (i32, i32) {
        let font = theme.body;
        let widest =
            |texts: &[String]| texts.iter().map(|text| font.width(text)).max().unwrap_or(0);
        match &self.control {
            Control::Text(lines) => (widest(lines), lines.len() as i32 * font.line_height()),
            Control::Button(_) => ((theme.heading.width(&self.label) + 11).max(32), ROW_HEIGHT),
            Control::Check(_) => (MARK_WIDTH + font.width(&self.label), OPTION_HEIGHT),
            Control::Radio { options, .. } => {
                (MARK_WIDTH + widest(options), options.len() as i32 * OPTION_HEIGHT)
            }
            Control::Popup { options, .. } => (widest(options) + 19, ROW_HEIGHT),
            Control::Field { width, .. } => (*width, ROW_HEIGHT),
            Control::Number { range, .. } => {
                (font.width(&format!("{}0", range.end())) + 6 + STEPPER_WIDTH, ROW_HEIGHT)
            }
            Control::List { list, width } => (*width, list.height()),
            Control::Canvas { width, height, .. } => (*width, *height),
        }
    }
}

/// The part of a number's `body` that is typed in. The steppers have the rest.
pub(super) fn number_field(body: Rect) -> Rect {
    Rect { width: body.width - STEPPER_WIDTH, ..body }
}
