//! What a host shows beside the picture, for fingers that are larger than what is on it.

use super::finger::click;
use crate::cartridge::{Action, Rewinding, SurfaceKind};
use crate::console::{Console, keys};
use crate::geometry::{Point, Rect};
use crate::input::{Button, Chord, Event, Key, Modifiers};
use crate::language::translated;
use crate::video::TextEntry;

const ESCAPE: Chord = Chord {
    key: Key::Escape,
    modifiers: Modifiers { shift: false, ctrl: false, alt: false, logo: false },
};

/// What would help a finger on the screen that was last drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TouchAids {
    /// The menus, entries and buttons of the frontmost window, and the game's keys.
    pub choices: Vec<Choice>,
    /// Opens the system menu, or closes it.
    pub system_menu: Choice,
    /// Does as Esc does.
    pub back: Choice,
    /// The field that is being typed in.
    pub field: Option<TextEntry>,
    /// What a finger is on, if that is smaller than the finger, and the button that lifting it
    /// would click.
    pub aim: Option<(Rect, Button)>,
    /// The game may be unplayable without a gamepad.
    pub wants_pad: bool,
}

/// Something that the player can do now, for [`Console::choose`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// What the screen calls it. It may hold the player's own text.
    pub label: String,
    /// It goes on for as long as it is pressed.
    pub is_held: bool,
    means: Means,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Means {
    Click(Point),
    /// None if the player has taken all of an action's keys away.
    Key(Option<Chord>),
}

impl Choice {
    fn new(label: &str, means: Means) -> Self {
        Self { label: label.to_owned(), is_held: false, means }
    }
}

impl Console {
    /// What to show beside the picture, on a host that has a touch screen.
    pub fn touch_aids(&self) -> TouchAids {
        let _turn = self.take_turn();
        let (targets, surface) = (&self.frame.targets, self.surface());
        let clicks =
            targets.choices().map(|(label, area)| Choice::new(label, Means::Click(area.centre())));
        let actions = surface.keys.iter().map(|&action| self.choice_of(action));
        let is_playing = matches!(surface.kind, SurfaceKind::Maze(_) | SurfaceKind::Unknown);
        let rewind = (is_playing && self.front.program.rewinding() == Rewinding::Snapshots)
            .then(|| Choice { is_held: true, ..self.choice_of(keys::REWIND) });
        TouchAids {
            choices: clicks.chain(actions).chain(rewind).collect(),
            system_menu: self.choice_of(keys::MENU),
            back: Choice::new(&ESCAPE.label(), Means::Key(Some(ESCAPE))),
            field: self.frame.text_entry.filter(|_| self.watch.is_none() && !self.ctx.uses_pad()),
            aim: self.aim(),
            wants_pad: self.front.program.surface().kind == SurfaceKind::Unknown,
        }
    }

    /// Presses one of the [`TouchAids`]' choices, or lets it go.
    pub fn choose(&mut self, choice: &Choice, is_down: bool) {
        let events = match choice.means {
            Means::Click(at) if is_down => click(Button::Left, at),
            Means::Key(Some(key)) if is_down => vec![Event::KeyDown(key.press())],
            Means::Key(Some(key)) => vec![Event::KeyUp(key.key)],
            Means::Click(_) | Means::Key(None) => Vec::new(),
        };
        // It was in plain sight, so it does more than skip a fade.
        self.transition.take_if(|_| is_down);
        self.send_for_finger(events);
    }

    fn choice_of(&self, action: Action) -> Choice {
        Choice::new(translated(action.label), Means::Key(self.first_key(action)))
    }
}
