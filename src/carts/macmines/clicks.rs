//! The kinds of click, and what the player has set each to do.

use strum::VariantArray;

use crate::cartridge::Setting;
use crate::input::{Button, Modifiers};
use crate::language::tr;

type ClickSetting = Setting<ClickAction>;
pub(super) const CLICK: ClickSetting = Setting::choice("macmines.click", ClickAction::Uncover);
pub(super) const SHIFT_CLICK: ClickSetting =
    Setting::choice("macmines.shift_click", ClickAction::Mark);
pub(super) const CONTROL_CLICK: ClickSetting =
    Setting::choice("macmines.control_click", ClickAction::Mark);
pub(super) const OPTION_CLICK: ClickSetting =
    Setting::choice("macmines.option_click", ClickAction::Question);
pub(super) const COMMAND_CLICK: ClickSetting =
    Setting::choice("macmines.command_click", ClickAction::Mark);
pub(super) const RIGHT_CLICK: ClickSetting =
    Setting::choice("macmines.right_click", ClickAction::Mark);
pub(super) const MIDDLE_CLICK: ClickSetting =
    Setting::choice("macmines.middle_click", ClickAction::Question);

/// What a kind of click does to a covered square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum ClickAction {
    Uncover,
    Mark,
    Question,
}

impl ClickAction {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Uncover => tr!("Uncover square"),
            Self::Mark => tr!("Mark as mine"),
            Self::Question => tr!("Mark as questioned"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum ClickKind {
    Plain,
    Shift,
    Control,
    Option,
    Command,
    Right,
    Middle,
}

impl ClickKind {
    pub(super) fn of(button: Button, modifiers: Modifiers) -> Self {
        match button {
            Button::Right => Self::Right,
            Button::Middle => Self::Middle,
            Button::Left if modifiers.shift => Self::Shift,
            Button::Left if modifiers.ctrl => Self::Control,
            Button::Left if modifiers.alt => Self::Option,
            Button::Left if modifiers.logo => Self::Command,
            Button::Left => Self::Plain,
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Plain => tr!("noun" => "Click"),
            Self::Shift => tr!("Shift-Click"),
            Self::Control => tr!("Control-Click"),
            Self::Option => tr!("Option-Click"),
            Self::Command => tr!("Command-Click"),
            Self::Right => tr!("Right Button"),
            Self::Middle => tr!("Middle Button"),
        }
    }

    pub(super) fn setting(self) -> &'static Setting<ClickAction> {
        match self {
            Self::Plain => &CLICK,
            Self::Shift => &SHIFT_CLICK,
            Self::Control => &CONTROL_CLICK,
            Self::Option => &OPTION_CLICK,
            Self::Command => &COMMAND_CLICK,
            Self::Right => &RIGHT_CLICK,
            Self::Middle => &MIDDLE_CLICK,
        }
    }
}
