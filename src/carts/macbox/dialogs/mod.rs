//! Choosing a portrait and a background.

mod gallery;
mod preferences;

use strum::VariantArray;

use self::gallery::{Gallery, Pick};
use super::art::PATTERN_COUNT;
use super::backdrop::Loaded;
use super::rules::Player;
use super::settings::{PATTERN, PATTERN_FILE, Portrait, portrait_of, shown_name};
use super::{MacBox, THEME};
use crate::cartridge::Context;
use crate::services::path_text;
use crate::ui::{Flow, HasModals, Reply, Requester};

impl MacBox {
    pub(super) fn choose_portrait(&mut self, player: Player, ctx: &Context) {
        let (art, setting) = (self.art.clone(), portrait_of(player));
        let title = format!("Portrait of {}", shown_name(player, ctx));
        let gallery = Gallery::portraits(&title, ctx.get(&setting) as usize, art);
        self.ask(gallery, move |_, _, pick, ctx| {
            if let Pick::Picture(index) = pick {
                ctx.set(&setting, Portrait::VARIANTS[index]);
            }
        });
    }

    pub(super) fn choose_background(&mut self, ctx: &Context) {
        let gallery = Gallery::patterns(self.backdrop.chosen(ctx), self.backdrop.patterns.clone());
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
        let requester = Requester::open_picture(THEME, "Pattern File", ctx).because(complaint);
        self.ask(requester, |macbox, _, path, ctx| macbox.backdrop.try_file(path, ctx));
    }

    pub(super) fn patterns_loaded(&mut self, loaded: Loaded, ctx: &mut Context) {
        match (loaded.image, loaded.is_picked) {
            (Ok(_), true) => {
                ctx.set(&PATTERN_FILE, path_text(&loaded.path));
                self.backdrop.trial = Some(PATTERN_COUNT);
                self.choose_background(ctx);
            }
            (Ok(_), false) => {}
            (Err(why), true) => self.choose_pattern_file(&why, ctx),
            (Err(why), false) => ctx.warn(format!("No patterns from {why}")),
        }
    }
}
