//! The keys of four players' pads.

use crate::cartridge::Action;

pub(super) const MENU: Action = Action::new("wasm4.menu", "Menu", "escape");
pub(super) const RESTART: Action = Action::new("wasm4.restart", "Start again", "ctrl+r pad-start");

pub(super) const BUTTONS: usize = 6;
/// Each button's bit in its pad's register, in the order of the actions.
pub(super) const BITS: [u8; BUTTONS] = [1, 2, 16, 32, 64, 128];

/// Each player's six, and then the console's own.
pub(super) const ALL: &[Action] = &[
    Action::new("wasm4.x", "Button X", "x space pad1-south"),
    Action::new("wasm4.z", "Button Z", "z c pad1-west"),
    Action::new("wasm4.left", "Left", "left pad1-left"),
    Action::new("wasm4.right", "Right", "right pad1-right"),
    Action::new("wasm4.up", "Up", "up pad1-up"),
    Action::new("wasm4.down", "Down", "down pad1-down"),
    Action::new("wasm4.x2", "Player 2: X", "q a pad2-south"),
    Action::new("wasm4.z2", "Player 2: Z", "tab pad2-west"),
    Action::new("wasm4.left2", "Player 2: left", "s pad2-left"),
    Action::new("wasm4.right2", "Player 2: right", "f pad2-right"),
    Action::new("wasm4.up2", "Player 2: up", "e pad2-up"),
    Action::new("wasm4.down2", "Player 2: down", "d pad2-down"),
    Action::new("wasm4.x3", "Player 3: X", "kp9 pad3-south"),
    Action::new("wasm4.z3", "Player 3: Z", "kp7 pad3-west"),
    Action::new("wasm4.left3", "Player 3: left", "kp4 pad3-left"),
    Action::new("wasm4.right3", "Player 3: right", "kp6 pad3-right"),
    Action::new("wasm4.up3", "Player 3: up", "kp8 pad3-up"),
    Action::new("wasm4.down3", "Player 3: down", "kp5 pad3-down"),
    Action::new("wasm4.x4", "Player 4: X", "pad4-south"),
    Action::new("wasm4.z4", "Player 4: Z", "pad4-west"),
    Action::new("wasm4.left4", "Player 4: left", "pad4-left"),
    Action::new("wasm4.right4", "Player 4: right", "pad4-right"),
    Action::new("wasm4.up4", "Player 4: up", "pad4-up"),
    Action::new("wasm4.down4", "Player 4: down", "pad4-down"),
    RESTART,
    MENU,
];

/// The four pads' registers, with a bit for each action that `is_down`.
pub(super) fn pads(is_down: impl Fn(Action) -> bool) -> [u8; 4] {
    std::array::from_fn(|player| {
        let buttons = ALL[player * BUTTONS..].iter().zip(BITS);
        buttons.filter(|&(&action, _)| is_down(action)).map(|(_, bit)| bit).sum()
    })
}
