//! The real binary in a real window, under Xvfb and openbox, with ALSA's file device for sound.
//! A loaded machine only makes these slower: they wait on conditions, never for a fixed time.
#![cfg(target_os = "linux")]

mod desktop;
mod game;
mod input;
mod model;
mod others;
#[cfg(feature = "gamepads")]
mod pad;
#[cfg(feature = "gamepads")]
mod pads;
mod picture;
mod placement;
mod signals;
#[cfg(feature = "sound")]
mod sound;
mod transfer;
mod wayland;
