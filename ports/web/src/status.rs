//! What the page shows around the picture.

use mode4::{Button, Console, TouchAids, Typing};
use serde::Serialize;

use crate::page::corner_and_size;

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Status {
    title: Option<String>,
    link: String,
    pub(crate) has_quit: bool,
    is_fullscreen: bool,
    shows_pointer: bool,
    choices: Vec<Choice>,
    field: Option<Field>,
    aim: Option<Aim>,
    wants_pad: bool,
}

#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    label: String,
    is_held: bool,
}

#[derive(PartialEq, Serialize)]
struct Field {
    area: [i32; 4],
    typing: &'static str,
}

#[derive(PartialEq, Serialize)]
struct Aim {
    area: [i32; 4],
    button: Button,
}

impl Status {
    pub(crate) fn of(console: &Console, aids: &TouchAids) -> Self {
        let choices = aids.choices.iter();
        let typing = |typing| match typing {
            Typing::Name => "name",
            Typing::Digits => "digits",
            _ => "field",
        };
        Self {
            title: console.title().map(str::to_owned),
            link: console.link(),
            has_quit: console.has_quit(),
            is_fullscreen: console.display().fullscreen,
            shows_pointer: console.display().pointer,
            choices: choices
                .map(|choice| Choice { label: choice.label.clone(), is_held: choice.is_held })
                .collect(),
            field: aids.field.map(|field| Field {
                area: corner_and_size(field.area),
                typing: typing(field.typing),
            }),
            aim: aids.aim.map(|(area, button)| Aim { area: corner_and_size(area), button }),
            wants_pad: aids.wants_pad,
        }
    }
}
