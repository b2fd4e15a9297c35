//! What takes the requester's place on a host that has a file picker of its own, as a browser has.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use super::{Field, Form, Modal, Reply, Role, Theme, Window};
use crate::cartridge::Context;
use crate::input::Event;
use crate::language::tr;
use crate::services::Wanted;
use crate::store::plain_file_name;
use crate::video::Frame;

const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Pick(Wanted),
    Name,
    Save,
}

/// Answers with the path of the next file that the host opens, or with a name to save under.
pub(crate) struct Picker {
    form: Form<Id>,
    wanted: Option<Wanted>,
    /// It is to bring up the host's picker at its first tick.
    is_eager: bool,
    picked: Rc<Cell<Option<PathBuf>>>,
}

impl Picker {
    pub(super) fn open(theme: &'static Theme, title: &str, wanted: Wanted, ctx: &Context) -> Self {
        let has_camera = wanted == Wanted::Picture && ctx.platform.system.can_pick(Wanted::Camera);
        let mut form = Form::new(theme, title)
            .text(tr!("Choose a file, or drop or paste one here. It stays on this device."))
            .button(Id::Save, tr!("Cancel"), Role::Cancel);
        if has_camera {
            form = form.button(Id::Pick(Wanted::Camera), tr!("Camera"), Role::Plain);
        }
        let form = form.button(Id::Pick(wanted), tr!("Choose..."), Role::Default);
        let picked = Rc::default();
        ctx.platform.awaited_file.replace(Rc::downgrade(&picked));
        Self { form, wanted: Some(wanted), is_eager: !has_camera, picked }
    }

    pub(super) fn save(theme: &'static Theme, title: &str, name: &str) -> Self {
        let form = Form::new(theme, title)
            .text(tr!("The file goes to your downloads."))
            .field(Id::Name, tr!("of a file" => "Name"), Field::new(name, LONGEST_NAME), 180)
            .button(Id::Save, tr!("Cancel"), Role::Cancel)
            .button(Id::Save, tr!("verb" => "Save"), Role::Default);
        Self { form, wanted: None, is_eager: false, picked: Rc::default() }
    }

    pub(super) fn because(mut self, reason: &str) -> Self {
        self.is_eager &= reason.is_empty();
        self.form.complain(reason);
        self
    }
}

impl Modal for Picker {
    type Answer = PathBuf;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<PathBuf>> {
        if let Some(path) = self.picked.take() {
            if self.wanted == Some(Wanted::Picture) {
                ctx.platform.inbox.keep(&path, &mut ctx.store);
            }
            return Some(Reply::Answer(path));
        }
        match self.form.event(event, ctx)? {
            Reply::Cancel => return Some(Reply::Cancel),
            Reply::Answer(Id::Pick(wanted)) => ctx.platform.system.pick(wanted),
            Reply::Answer(_) => {
                return Some(Reply::Answer(plain_file_name(self.form.typed(Id::Name)).into()));
            }
            Reply::Change(_) => {}
        }
        None
    }

    fn tick(&mut self, ctx: &mut Context) {
        if let Some(wanted) = self.wanted.filter(|_| std::mem::take(&mut self.is_eager)) {
            ctx.platform.system.pick(wanted);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.form.draw(frame, ctx);
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.form.refresh(ctx);
    }

    fn window(&self) -> Window {
        Window::Requester
    }
}
