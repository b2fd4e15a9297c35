//! What a saved game holds beside its moves, and what version 1 held.

use serde::{Deserialize, Serialize};

use super::MultiPuzzle;
use super::coach::Plan;
use super::game::Game;
use super::pictures::Picture;
use super::rules::{Board, SIDES};
use crate::cartridge::Audience;
use crate::codec::Stored;
use crate::desk::{Saved, SavedV1};
use crate::picture::{Packed, Photo};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Aids {
    pub(super) shows_numbers: bool,
    pub(super) is_solving: bool,
    /// Where the coach made its plan, from which it makes the same one again.
    pub(super) planned_at: Option<Board>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Scene {
    name: String,
    /// None where the name is all that is known.
    pub(super) address: Option<String>,
    pixels: Pixels,
}

#[derive(Serialize, Deserialize)]
enum Pixels {
    TrueColour(Photo),
    SixteenColours(Packed),
}

impl Scene {
    /// Others get the picture in 16 colours, and its name without the player's folders.
    pub(super) fn of(picture: &Picture, audience: Audience) -> Self {
        match audience {
            Audience::Player => Self {
                name: picture.name.clone(),
                address: Some(picture.address.clone()),
                pixels: Pixels::TrueColour(picture.photo.clone()),
            },
            Audience::Anyone => Self {
                name: picture.name.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
                address: None,
                pixels: Pixels::SixteenColours(picture.in_own_colours().packed()),
            },
        }
    }

    pub(super) fn picture(&self) -> Result<Picture, String> {
        let photo = match &self.pixels {
            Pixels::TrueColour(photo) => photo.clone(),
            Pixels::SixteenColours(packed) => packed.unpacked(),
        };
        photo.check()?;
        if photo.width.min(photo.height) < *SIDES.end() as u32 {
            return Err("its picture is too small to cut".to_owned());
        }
        Ok(Picture::new(self.name.clone(), photo))
    }
}

#[derive(Deserialize)]
struct GameV1 {
    game: Game,
    is_paused: bool,
    shows_numbers: bool,
    is_solving: bool,
}

#[derive(Deserialize)]
struct ExtraV1 {
    name: String,
    photo: Photo,
    plan: Plan,
}

pub(super) fn upgrade(old: Stored) -> Option<Saved<MultiPuzzle>> {
    let saved: SavedV1<GameV1, ExtraV1> = old.read()?;
    let GameV1 { is_paused, shows_numbers, is_solving, .. } = saved.history.now;
    let ExtraV1 { name, photo, plan } = &saved.extra;
    let aids = Aids { shows_numbers, is_solving, planned_at: plan.start().cloned() };
    let scene =
        Scene { name: name.clone(), address: None, pixels: Pixels::TrueColour(photo.clone()) };
    Some(saved.upgraded(|old| old.game, is_paused, (aids, scene)))
}
