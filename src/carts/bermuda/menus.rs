//! The menu bar, and the score lists that it leads to.

use super::Bermuda;
use super::keys::SHADING;
use super::sea::Shape;
use super::topics;
use crate::cartridge::{Best, Column, Ranking};
use crate::desk::{Command, HELP, game_menu};
use crate::language::{phrase, tr};
use crate::ui::{Menu, MenuItem, common_topics};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Shading,
    Settings,
    Tutorial,
}

pub(super) fn bar(bermuda: &Bermuda) -> Vec<Menu<Command<Own>>> {
    let game = vec![
        MenuItem::new(tr!("Shading"), Command::Own(Own::Shading))
            .key(SHADING)
            .checked(bermuda.shading.is_some())
            .explained_by(common_topics::HINTS),
        MenuItem::new(tr!("Tutorial"), Command::Own(Own::Tutorial))
            .explained_by(topics::HOW_TO_PLAY),
        MenuItem::separator(),
        MenuItem::new(tr!("Settings..."), Command::Own(Own::Settings))
            .explained_by(topics::SETTINGS),
        MenuItem::new(tr!("Highscores..."), Command::Scores).explained_by(common_topics::SCORES),
    ];
    let help = [
        MenuItem::new(tr!("Help index"), Command::Help(Some(common_topics::INDEX))),
        MenuItem::new(tr!("General help"), Command::Help(Some(topics::HOW_TO_PLAY))).key(HELP),
        MenuItem::new(tr!("Using Help"), Command::Help(Some(common_topics::USING_HELP))),
        MenuItem::new(tr!("Keys and Buttons Help"), Command::Help(Some(topics::KEYS_AND_BUTTONS))),
        MenuItem::new(tr!("Product information"), Command::About),
    ];
    let items = help.map(|item| item.explained_by(topics::HELP_MENU)).into();
    vec![game_menu(bermuda, game), Menu { title: tr!("Help"), items }]
}

pub(super) fn ranking(shape: Shape) -> Ranking {
    let title = match shape {
        Shape::Rectangle => tr!("Top Ten: Rectangle"),
        Shape::Triangle => tr!("Top Ten: Triangle"),
    };
    Ranking::new(shape.to_string(), title, Best::Lowest)
        .with_columns(Column::count(phrase!("Moves").english), &[])
}
