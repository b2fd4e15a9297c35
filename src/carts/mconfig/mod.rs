//! MCONFIG: sets and tests the speeds of the console's fades and scrolls.

mod view;

use serde_json::json;

use crate::cartridge::settings::{FADE_SPEED, SCROLL_SPEED, SCROLLING};
use crate::cartridge::{
    Action, Cartridge, Context, Effect, Report, Request, Rewinding, Setting, Surface, SurfaceKind,
};
use crate::input::{Button, Event, Key, KeyPress};
use crate::language::{Phrase, Wording, phrase, tr};
use crate::ui::Field;
use crate::video::{Frame, Roll, Sheet};

const CARD_TICKS: u32 = 40;
const LONGEST_ANSWER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Topic {
    Fade,
    Scroll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Screen {
    Main,
    Menu(Topic),
    /// The same menu, asking for a speed.
    Speed(Topic),
    /// The test card, which comes and goes by the effect on trial.
    Card {
        effect: Effect,
        ticks_left: u32,
    },
    /// Did the scroll clear the screen?
    Question,
}

/// What can be chosen, by its key.
type Choice = (&'static str, Phrase);

const BACK: Choice = ("9", phrase!("Back to the main menu"));
const MAIN: &[Choice] =
    &[("1", phrase!("Screen fades")), ("2", phrase!("Screen scrolling")), ("9", phrase!("Exit"))];
const FADES: &[Choice] =
    &[("1", phrase!("Set the fade speed")), ("2", phrase!("Test a fade")), BACK];
const SCROLLS: &[Choice] =
    &[("1", phrase!("Set the scroll speed")), ("2", phrase!("Test a scroll")), BACK];
const ANSWERS: &[Choice] =
    &[("Y", phrase!("Yes: use scrolling")), ("N", phrase!("No: use fades instead"))];

impl Screen {
    fn choices(self) -> &'static [Choice] {
        match self {
            Self::Main => MAIN,
            Self::Menu(Topic::Fade) | Self::Speed(Topic::Fade) => FADES,
            Self::Menu(Topic::Scroll) | Self::Speed(Topic::Scroll) => SCROLLS,
            Self::Question => ANSWERS,
            Self::Card { .. } => &[],
        }
    }
}

pub(super) struct Mconfig {
    screen: Screen,
    answer: Field,
    /// The choice that the arrows or a pad have come to.
    bar: Option<usize>,
    /// Why the last answer was refused.
    complaint: Option<Wording>,
    logo: Sheet,
    card: Sheet,
}

impl Mconfig {
    fn go(&mut self, screen: Screen) {
        self.screen = screen;
        self.bar = None;
        self.answer.set_text("");
        self.complaint = None;
    }

    fn refuse(&mut self, complaint: Wording, ctx: &mut Context) {
        ctx.play("refuse");
        self.answer.set_text("");
        self.complaint = Some(complaint);
    }

    fn show_card(&mut self, effect: Effect, ctx: &mut Context) {
        ctx.request(Request::Transition(effect));
        self.go(Screen::Card { effect, ticks_left: CARD_TICKS });
    }

    fn choose(&mut self, choice: &str, ctx: &mut Context) {
        ctx.play("tick");
        match (self.screen, choice) {
            (Screen::Main, "1") => self.go(Screen::Menu(Topic::Fade)),
            (Screen::Main, "2") => self.go(Screen::Menu(Topic::Scroll)),
            (Screen::Main, "9") => ctx.exit(),
            (Screen::Menu(topic) | Screen::Speed(topic), "1") => self.go(Screen::Speed(topic)),
            (Screen::Menu(Topic::Fade) | Screen::Speed(Topic::Fade), "2") => {
                self.show_card(Effect::Fade, ctx)
            }
            (Screen::Menu(_) | Screen::Speed(_), "2") => {
                self.show_card(Effect::TrialScroll(Roll::Up), ctx)
            }
            (Screen::Menu(_) | Screen::Speed(_), "9") => self.go(Screen::Main),
            (Screen::Question, "Y") => {
                ctx.set(&SCROLLING, true);
                self.go(Screen::Menu(Topic::Scroll));
            }
            (Screen::Question, "N") => {
                // From now on a scroll comes out as a fade, which is what there is to show.
                ctx.set(&SCROLLING, false);
                self.show_card(Effect::Scroll(Roll::Up), ctx);
            }
            (Screen::Question, _) => self.refuse(
                phrase!("Y and N are the keys in every language" => "Type Y or N.").into(),
                ctx,
            ),
            _ => self.refuse(phrase!("Type 1, 2 or 9.").into(), ctx),
        }
    }

    fn set_speed<T: Clone>(&mut self, topic: Topic, setting: &Setting<T>, ctx: &mut Context) {
        match setting.parse(self.answer.text()) {
            Ok(speed) => {
                ctx.set(setting, speed);
                ctx.play("saved");
                self.go(Screen::Menu(topic));
            }
            Err(_) => {
                self.screen = Screen::Menu(topic);
                let (least, most) = setting.range().into_inner();
                let complaint =
                    move || tr!("It must be a number from {least} to {most}.", least, most);
                self.refuse(Wording::new(complaint), ctx);
            }
        }
    }

    /// A pad cannot type a choice, so for it there is always a bar.
    fn lit_choice(&self, ctx: &Context) -> Option<usize> {
        let is_menu = matches!(self.screen, Screen::Main | Screen::Menu(_) | Screen::Question);
        self.bar.or(ctx.uses_pad().then_some(0)).filter(|_| is_menu)
    }

    fn move_bar(&mut self, by: i32, ctx: &mut Context) {
        let from = self.lit_choice(ctx).map_or(-by.max(0), |choice| choice as i32);
        self.bar = Some((from + by).rem_euclid(self.screen.choices().len() as i32) as usize);
        ctx.play("tick");
    }

    fn key(&mut self, press: KeyPress, ctx: &mut Context) {
        let lit = self.lit_choice(ctx).map(|choice| self.screen.choices()[choice].0);
        let answer = self.answer.text().trim().to_owned();
        match (self.screen, press.key) {
            (Screen::Card { effect, .. }, _) if !press.repeat => {
                self.screen = Screen::Card { effect, ticks_left: 0 }
            }
            (_, Key::Enter | Key::Escape) if press.repeat => {}
            (Screen::Card { .. }, _) => {}
            (Screen::Speed(topic), Key::Escape) => self.go(Screen::Menu(topic)),
            (Screen::Question, Key::Escape) => self.go(Screen::Menu(Topic::Scroll)),
            (Screen::Main | Screen::Menu(_) | Screen::Question, Key::Up) => self.move_bar(-1, ctx),
            (Screen::Main | Screen::Menu(_) | Screen::Question, Key::Down) => self.move_bar(1, ctx),
            (_, Key::Enter) if answer.is_empty() && lit.is_some() => {
                self.choose(lit.unwrap_or_default(), ctx)
            }
            (Screen::Question, _) => {
                self.choose(&press.choice().unwrap_or(' ').to_uppercase().to_string(), ctx)
            }
            (_, Key::Escape) => self.choose("9", ctx),
            (Screen::Speed(topic), Key::Enter) if answer.is_empty() => self.go(Screen::Menu(topic)),
            (Screen::Speed(Topic::Fade), Key::Enter) => {
                self.set_speed(Topic::Fade, &FADE_SPEED, ctx)
            }
            (Screen::Speed(Topic::Scroll), Key::Enter) => {
                self.set_speed(Topic::Scroll, &SCROLL_SPEED, ctx)
            }
            (_, Key::Enter) if answer.is_empty() => {}
            (_, Key::Enter) => self.choose(&answer, ctx),
            _ => drop(self.answer.key(press.with_digit())),
        }
    }
}

impl Cartridge for Mconfig {
    type State = ();

    const KEYS: &'static [Action] = &[];

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let (logo, card) = (ctx.sheet("logo")?, ctx.sheet("card")?);
        Ok(Self {
            screen: Screen::Main,
            answer: Field::new("", LONGEST_ANSWER),
            bar: None,
            complaint: None,
            logo,
            card,
        })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::KeyDown(press) => self.key(press, ctx),
            Event::Press(click) if click.button == Button::Left => {
                let clicked = self
                    .screen
                    .choices()
                    .iter()
                    .enumerate()
                    .find(|(line, _)| view::line(*line).contains(click.at));
                clicked.into_iter().for_each(|(_, (choice, _))| self.choose(choice, ctx));
            }
            _ => {}
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        match self.screen {
            Screen::Card { effect, ticks_left: 0 } => {
                ctx.request(Request::Transition(effect));
                self.go(match effect {
                    Effect::Fade => Screen::Menu(Topic::Fade),
                    Effect::Scroll(_) => Screen::Menu(Topic::Scroll),
                    Effect::TrialScroll(_) => Screen::Question,
                });
            }
            Screen::Card { effect, ticks_left } => {
                self.screen = Screen::Card { effect, ticks_left: ticks_left - 1 }
            }
            _ => {}
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        view::draw(self, frame, ctx);
    }

    fn surface(&self) -> Surface {
        Surface::of(SurfaceKind::Plain)
    }

    fn save(&self) -> Option<()> {
        None
    }

    fn load(&mut self, (): (), _ctx: &mut Context) -> Result<(), String> {
        Ok(())
    }

    fn report(&self, ctx: &Context) -> Report {
        let screen = match self.screen {
            Screen::Main => "main",
            Screen::Menu(Topic::Fade) => "fades",
            Screen::Menu(Topic::Scroll) => "scrolling",
            Screen::Speed(Topic::Fade) => "fade_speed",
            Screen::Speed(Topic::Scroll) => "scroll_speed",
            Screen::Card { .. } => "test",
            Screen::Question => "question",
        };
        let (fade_speed, scroll_speed, scrolling) =
            (ctx.get(&FADE_SPEED), ctx.get(&SCROLL_SPEED), ctx.get(&SCROLLING));
        Report::new(
            screen,
            json!({ "fade_speed": fade_speed, "scroll_speed": scroll_speed, "scrolling": scrolling }),
        )
    }

    fn is_busy(&self) -> bool {
        matches!(self.screen, Screen::Card { .. })
    }

    fn rewinding(&self) -> Rewinding {
        Rewinding::Off
    }
}
