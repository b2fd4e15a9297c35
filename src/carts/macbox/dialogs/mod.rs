//! Choosing a portrait and a background.

mod gallery;
mod preferences;

use strum::VariantArray;

use self::gallery::{Gallery, Pick};
use super::art::PATTERN_COUNT;
use super::backdrop::Loaded;
use super::rules::Player;
use super::settings::{PATTERN, PATTERN_FILE, Portrait, portrait_of};
use super::{MacBox, THEME};
use crate::cartridge::Context;
use crate::language::tr;
use crate::services::path_text;
use crate::ui::{Flow, HasModals, Reply, Requester};

impl MacBox {
    pub(super) fn choose_portrait(&mut self, player: Player, ctx: &Context) {
        let gallery = Gallery::portraits(player, self.art.clone(), ctx);
        self.ask(gallery, move |_, _, pick, ctx| {
            if let Pick::Picture(index) = pick {
                ctx.set(&portrait_of(player), Portrait::VARIANTS[index]);
            }
        });
    }

    pub(super) fn choose_background(&mut self, ctx: &Context) {
        let gallery =
            Gallery::patterns(self.backdrop.chosen(ctx), self.backdrop.patterns.clone(), ctx);
        self.converse(gallery, |macbox, _, reply, ctx| {
            macbox.backdrop.trial = None;
            match reply {
                Reply::Change(Pick::Picture(index)) => {
                    macbox.backdrop.trial = Some(index);
                    return Flow::Stay;
                }
                Reply::Answer(Pick::Picture(index)) => ctx.set(&PATTERN, index as u16 + 1),
                Reply::Change(Pick::File) | Reply::Answer(Pick::File) => {
                    macbox.choose_pattern_file("", ctx);
                }
                Reply::Cancel => {}
            }
            Flow::Close
        });
    }

    fn choose_pattern_file(&mut self, complaint: &str, ctx: &Context) {
        let requester = Requester::open_picture(THEME, tr!("Pattern File"), ctx).because(complaint);
        self.ask(requester, |macbox, _, path, ctx| macbox.backdrop.try_file(path, ctx));
    }

    pub(super) fn patterns_loaded(&mut self, loaded: Loaded, ctx: &mut Context) {
        let file = loaded.path.display();
        match (loaded.image, loaded.is_picked) {
            (Ok(_), true) => {
                ctx.set(&PATTERN_FILE, path_text(&loaded.path));
                self.backdrop.trial = Some(PATTERN_COUNT);
                self.choose_background(ctx);
            }
            (Ok(_), false) => {}
            (Err(cause), true) => {
                self.choose_pattern_file(&tr!("{file}: {cause}", file, cause), ctx)
            }
            (Err(cause), false) => ctx.warn(tr!("No patterns from {file}: {cause}", file, cause)),
        }
    }
}
