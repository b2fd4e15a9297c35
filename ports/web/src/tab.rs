//! The console of one tab, and what each order does to it.

use std::sync::Arc;

use mode4::{
    Choice, Click, Console, Event, KeyPress, PadInput, Pasted, Setup, Stick, Touch, TouchAids,
    Wants,
};

use crate::orders::{Aid, ConsoleOrder, Start};
use crate::page::Question;
use crate::screen::Canvas;
use crate::scripts::Running;
use crate::services::{self, Jobs};
use crate::status::Status;
use crate::words::Words;

pub(crate) struct Tab {
    console: Console,
    canvas: Canvas,
    words: Words,
    jobs: Arc<Jobs>,
    script: Option<Running>,
    script_has_quit: bool,
    /// What the page was last told.
    told: Option<(Status, TouchAids)>,
    chosen: Option<Choice>,
}

impl Tab {
    pub(crate) fn start(start: Start) -> Result<Self, String> {
        let Start { link, stand_ins, is_handheld, lines } = start;
        let mut setup = Setup::new().link(link);
        for [kept, other] in &stand_ins {
            setup = setup.stand_in(kept, other);
        }
        if is_handheld {
            setup = setup.prefer("display.scaling", "fill");
        }
        let jobs = Arc::default();
        let console = Console::start(setup, services::of_browser(&jobs))?;
        let mut words = Words::new(lines);
        words.follow(&console);
        Ok(Self {
            console,
            words,
            canvas: Canvas::default(),
            jobs,
            script: None,
            script_has_quit: false,
            told: None,
            chosen: None,
        })
    }

    pub(crate) fn obey(&mut self, order: ConsoleOrder) -> Result<(), String> {
        let console = &mut self.console;
        match order {
            ConsoleOrder::Advance(ticks) => self.advance(ticks),
            ConsoleOrder::Work => self.jobs.do_one(),
            ConsoleOrder::Room(room) => self.canvas.room = room,
            ConsoleOrder::Repaint => self.canvas.forget(),
            ConsoleOrder::Fullscreen(is_on) => console.set_fullscreen(is_on),
            ConsoleOrder::KeyDown { key, character, modifiers, is_repeat } => {
                let press = KeyPress::new(key, character, modifiers);
                console.event(Event::KeyDown(if is_repeat { press.repeated() } else { press }));
            }
            ConsoleOrder::KeyUp(key) => console.event(Event::KeyUp(key)),
            ConsoleOrder::Move(at) => console.event(Event::Move(at)),
            ConsoleOrder::Click { button, at, modifiers, is_down } => {
                let click = Click::new(button, at, modifiers);
                console.event(if is_down { Event::Press(click) } else { Event::Release(click) });
            }
            ConsoleOrder::Wheel(notches) => console.event(Event::Wheel(notches)),
            ConsoleOrder::Blur => console.event(Event::FocusLost),
            ConsoleOrder::FingerDown { at, button, width } => {
                console.touch(Touch::Down { at, button, width });
            }
            ConsoleOrder::FingerMove(at) => console.touch(Touch::Move(at)),
            ConsoleOrder::FingerUp => console.touch(Touch::Up),
            ConsoleOrder::FingerCancel => console.touch(Touch::Cancel),
            ConsoleOrder::Choose(aid) => self.choose(&aid),
            ConsoleOrder::LetGo => self.let_go(),
            ConsoleOrder::PadButton { pad, button, is_down } => {
                console.pad(pad, PadInput::Button(button, is_down));
            }
            ConsoleOrder::PadSticks { pad, left, right } => {
                console.pad(pad, PadInput::Stick(Stick::Left, left));
                console.pad(pad, PadInput::Stick(Stick::Right, right));
            }
            ConsoleOrder::PadLost(pad) => console.pad(pad, PadInput::Lost),
            ConsoleOrder::Paste(text) => console.paste(Pasted::Text(text)),
            ConsoleOrder::Open(name) => {
                let bytes = Question::Attachment.bytes().unwrap_or_default();
                console.paste(Pasted::File { name, bytes });
            }
            ConsoleOrder::Notify(sentence) => console.notify(sentence),
            ConsoleOrder::Script(text) => self.script = Some(Running::new(&text)),
            ConsoleOrder::Suspend => console.suspend(),
            ConsoleOrder::ShutDown => console.shut_down()?,
        }
        Ok(())
    }

    fn advance(&mut self, ticks: u32) {
        for left in (0..ticks).rev() {
            self.follow_script();
            // A script may look at the picture after any tick.
            if left == 0 || self.script.is_some() {
                self.console.tick();
            } else {
                self.console.tick_unseen();
            }
            self.play();
        }
        self.canvas.show(&self.console);
        self.words.follow(&self.console);
        self.tell_status();
    }

    fn follow_script(&mut self) {
        let Some(script) = &mut self.script else { return };
        let outcome = script.advance(&mut self.console);
        self.script_has_quit |= outcome == Ok(Wants::Quit);
        if outcome != Ok(Wants::Tick) {
            self.script = None;
            Question::ScriptEnded(outcome.err().as_deref()).tell();
        }
    }

    fn play(&self) {
        let samples = self.console.samples();
        let heard = if samples.iter().all(|&level| level == 0) { &[] } else { samples };
        Question::Play
            .ask_with(&Vec::from_iter(heard.iter().flat_map(|level| level.to_le_bytes())));
    }

    fn tell_status(&mut self) {
        let aids = self.console.touch_aids();
        let mut status = Status::of(&self.console, &aids);
        status.has_quit |= self.script_has_quit;
        if self.told.as_ref().is_none_or(|(told, _)| *told != status) {
            Question::Status(&status).tell();
        }
        self.told = Some((status, aids));
    }

    fn choose(&mut self, aid: &Aid) {
        self.let_go();
        let Some((_, aids)) = &self.told else { return };
        self.chosen = match aid {
            Aid::SystemMenu => Some(aids.system_menu.clone()),
            Aid::Back => Some(aids.back.clone()),
            Aid::Choice(place) => aids.choices.get(*place).cloned(),
        };
        if let Some(choice) = &self.chosen {
            self.console.choose(choice, true);
        }
    }

    fn let_go(&mut self) {
        if let Some(choice) = self.chosen.take() {
            self.console.choose(&choice, false);
        }
    }
}
