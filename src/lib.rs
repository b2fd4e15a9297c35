//! A retro console: five 1990s games on one 320x200 CGA-style screen.

mod carts;
mod entropy;
mod geometry;
mod host;
mod input;
mod picture;
mod plain_text;
mod rng;
#[cfg(test)]
mod testing;
mod video;
