//! The one widget set. Everything here works by mouse and by keyboard, in any theme.

mod about;
mod cursor;
mod field;
mod form;
mod help;
mod image;
mod list;
mod menu;
mod modal;
mod paint;
mod requester;
mod scores;
mod scrollbar;
mod theme;

pub(crate) use cursor::{Cursor, GridEvent};
pub(crate) use field::Field;
pub(crate) use form::{Form, Role};
pub(crate) use help::HelpViewer;
pub(crate) use image::Image;
pub(crate) use menu::{BAR, Menu, MenuBar, MenuItem};
pub(crate) use modal::{Flow, HasModals, Modal, Modals, Reply};
pub(crate) use paint::Press;
pub(crate) use requester::Requester;
pub(crate) use scores::{Column, LONGEST_NAME, Ranking, ScoreTable, clock};
pub(crate) use theme::Theme;
