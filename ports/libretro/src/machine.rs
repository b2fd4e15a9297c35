//! A console that is plugged into a front end.

use std::path::PathBuf;

use mode4::{Console, Enlarger, Filter, HEIGHT, Setup, WIDTH};

use crate::front_end::FrontEnd;
use crate::keyboard::Keyboard;
use crate::options::{self, Options};
use crate::pads::Pads;
use crate::pointer::Pointer;
use crate::services::{self, Jobs};
use crate::words::phrase;

/// A front end sets the room for a state aside once, so every state is padded to this.
pub(crate) const STATE_BYTES: usize = 1 << 20;
const REPEATABLE_SEED: u64 = 1;

pub(crate) struct Machine {
    console: Console,
    /// After the console, whose jobs are abandoned as it is dropped.
    _jobs: Jobs,
    content: Option<PathBuf>,
    options: Options,
    keyboard: Keyboard,
    pads: Pads,
    pointer: Pointer,
    /// At the picture's own size, it only looks up the colours of what has changed.
    enlarger: Enlarger,
    /// The picture with the pointer on it.
    pixels: Vec<u32>,
    /// Rewinding asks for a state on every frame, and one complaint is enough.
    has_outgrown_states: bool,
}

impl Machine {
    pub(crate) fn load(content: Option<PathBuf>, front_end: FrontEnd) -> Result<Self, String> {
        if !front_end.choose_32_bit_pixels() {
            let why = phrase!("This front end cannot show 32-bit pixels.");
            return Err(why.text(&front_end.phrasebook()).to_owned());
        }
        front_end.warn_of_incomplete_states();
        Self::start(content, front_end)
    }

    fn start(content: Option<PathBuf>, front_end: FrontEnd) -> Result<Self, String> {
        let mut setup = match (&content, options::first_cartridge(front_end)) {
            (Some(file), _) if !file.exists() => {
                let why = phrase!("{file}: no such file").text(&front_end.phrasebook());
                return Err(why.replace("{file}", &file.to_string_lossy()));
            }
            // A front end picks files, so a ROM's folder goes by its manifest.
            (Some(file), _) if file.ends_with("rom.toml") => {
                Setup::new().open(file.with_file_name("."))
            }
            (Some(file), _) => Setup::new().open(file),
            (None, Some(cartridge)) => Setup::new().run(cartridge),
            (None, None) => Setup::new(),
        };
        // A known deal must reach no score table.
        let is_repeatable = options::is_repeatable(front_end);
        let folder = front_end.save_folder().filter(|_| !is_repeatable);
        if is_repeatable {
            setup = setup.seed(REPEATABLE_SEED).scripted();
        } else if folder.is_none() {
            front_end
                .say(phrase!("The front end has no folder for saves, so nothing will be kept."));
        }
        let (services, jobs) = services::new(folder, front_end);
        let mut console = Console::start(setup, services)?;
        let mut options = Options::default();
        options.follow(front_end, &mut console);
        Ok(Self {
            console,
            _jobs: jobs,
            content,
            options,
            keyboard: Keyboard::plug_in(front_end),
            pads: Pads::plug_in(front_end),
            pointer: Pointer::default(),
            enlarger: Enlarger::new(WIDTH, HEIGHT, Filter::Off),
            pixels: Vec::new(),
            has_outgrown_states: false,
        })
    }

    /// Saves the game under way, and waits for every thread.
    pub(crate) fn switch_off(mut self, front_end: FrontEnd) {
        if let Err(why) = self.console.shut_down() {
            front_end.log(&why);
        }
    }

    pub(crate) fn restart(mut self, front_end: FrontEnd) -> Option<Self> {
        let content = self.content.take();
        self.switch_off(front_end);
        let started = Self::start(content, front_end).inspect_err(|why| {
            front_end.complain(why);
            front_end.ask_to_close();
        });
        started.ok()
    }

    /// Runs a frame, and returns whether the player has quit.
    pub(crate) fn run(&mut self, front_end: FrontEnd) -> bool {
        let console = &mut self.console;
        if front_end.have_options_changed() {
            self.options.follow(front_end, console);
        }
        let has_typed = self.keyboard.pass_on(console);
        let has_played = self.pads.pass_on(front_end, console);
        if has_typed || has_played {
            self.pointer.put_aside();
        }
        self.pointer.pass_on(front_end, self.keyboard.modifiers(), console);
        console.tick();

        self.enlarger.show(console.picture());
        self.pixels.resize(self.enlarger.pixels().len(), 0);
        bytemuck::cast_slice_mut(&mut self.pixels).copy_from_slice(self.enlarger.pixels());
        if self.options.draws_pointer && console.display().pointer {
            self.pointer.draw(&mut self.pixels);
        }
        front_end.show(&self.pixels);
        front_end.play(console.samples());
        console.has_quit()
    }

    /// A state of at most [`STATE_BYTES`].
    pub(crate) fn save(&mut self, front_end: FrontEnd) -> Option<Vec<u8>> {
        let state = self.console.save();
        let is_too_large = state.len() > STATE_BYTES;
        if is_too_large && !self.has_outgrown_states {
            let why = phrase!("This game is too large for a state of {size} MB.");
            let megabytes = (STATE_BYTES >> 20).to_string();
            front_end.complain(&why.text(&front_end.phrasebook()).replace("{size}", &megabytes));
        }
        self.has_outgrown_states = is_too_large;
        (!is_too_large).then_some(state)
    }

    pub(crate) fn restore(&mut self, state: &[u8], front_end: FrontEnd) -> bool {
        let Err(cause) = self.console.load(state) else { return true };
        // The cause is in the console's language, which may not be the front end's.
        let sentence = self.console.translate(phrase!("Cannot load the state: {cause}").english);
        front_end.complain(&sentence.replace("{cause}", &cause));
        false
    }
}
