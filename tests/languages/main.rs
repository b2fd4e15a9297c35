//! Every screen in every language, and the catalogues that serve them.

#[path = "../common/mod.rs"]
mod common;

mod bermuda;
mod catalogues;
mod change;
mod choosing;
mod console;
mod desk;
mod lines;
mod macbox;
mod macmines;
mod made_up;
mod mconfig;
mod multipuzzle;
mod muncher;
mod names;
mod page;
mod tour;
mod webassembly;
