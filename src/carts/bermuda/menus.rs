//! The menu bar, and the score lists that it leads to.

use super::Bermuda;
use super::sea::Shape;
use super::settings::{self, SHADING};
use crate::cartridge::Order;
use crate::desk::{Command, HELP, game_menu};
use crate::ui::{Column, HelpViewer, Menu, MenuItem, Ranking, ScoreTable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Own {
    Shading,
    Settings,
}

pub(super) fn bar(bermuda: &Bermuda) -> Vec<Menu<Command<Own>>> {
    let game = vec![
        MenuItem::new("Shading", Command::Own(Own::Shading))
            .key(SHADING)
            .checked(bermuda.shading.is_some())
            .explained_by("Hints"),
        MenuItem::separator(),
        MenuItem::new("Settings...", Command::Own(Own::Settings)).explained_by(settings::TOPIC),
        MenuItem::new("Highscores...", Command::Scores).explained_by(ScoreTable::TOPIC),
    ];
    let help = [
        MenuItem::new("Help index", Command::Help(HelpViewer::INDEX)),
        MenuItem::new("General help", Command::Help("How to Play")).key(HELP),
        MenuItem::new("Using Help", Command::Help(HelpViewer::USAGE)),
        MenuItem::new("Keys and Buttons Help", Command::Help("Keys and Buttons")),
        MenuItem::new("Product information", Command::About),
    ];
    let items = help.map(|item| item.explained_by("Help Menu")).into();
    vec![game_menu(bermuda, game), Menu { title: "Help", items }]
}

pub(super) fn ranking(shape: Shape) -> Ranking {
    let title = match shape {
        Shape::Rectangle => "Top Ten: Rectangle",
        Shape::Triangle => "Top Ten: Triangle",
    };
    Ranking {
        key: shape.to_string(),
        title: title.to_owned(),
        order: Order::LowestFirst,
        score: Column::count("Moves"),
        detail: None,
    }
}
