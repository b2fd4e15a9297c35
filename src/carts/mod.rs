//! The cartridges. Nothing outside this folder names a game.
mod bermuda;
mod macbox;
mod macmines;
