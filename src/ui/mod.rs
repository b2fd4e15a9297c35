//! The one widget set. Everything here works by mouse and by keyboard, in any theme.

mod about;
mod balloon;
mod cursor;
mod field;
mod file_window;
mod form;
mod help;
mod image;
mod list;
mod menu;
mod modal;
mod pager;
mod paint;
mod picker;
mod requester;
mod score_list;
mod scores;
mod scrollbar;
mod theme;
mod window;

pub(crate) use balloon::{Balloon, Room};
pub(crate) use cursor::{Cursor, GridEvent, direction};
pub(crate) use field::Field;
pub(crate) use file_window::Requester;
pub(crate) use form::{Form, Role};
pub(crate) use help::HelpViewer;
#[cfg(test)]
pub(crate) use help::assert_has_topics;
pub(crate) use help::topic::{Topic, common as common_topics, topics};
pub(crate) use image::Image;
pub(crate) use menu::{BAR, Menu, MenuBar, MenuItem};
pub(crate) use modal::{Flow, HasModals, Modal, Modals, Reply};
pub(crate) use pager::{Pager, Wish};
pub(crate) use paint::Press;
pub(crate) use score_list::{ScoreList, clock};
pub(crate) use scores::ScoreTable;
pub(crate) use theme::Theme;
pub(crate) use window::Window;
