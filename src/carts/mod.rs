//! The cartridges. Nothing outside this folder names a game.
