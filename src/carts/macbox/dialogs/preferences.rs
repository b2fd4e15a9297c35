//! The Preferences dialog.

use std::rc::Rc;

use strum::VariantArray;

use super::super::art::{Art, ICON_SIDE};
use super::super::layout::Board;
use super::super::rules::{Player, Size};
use super::super::settings::{
    Deal, GRID, HEIGHT, PLAYERS, Paint, Portrait, SHOW_HIDDEN, SHOW_PATH, STONES, SURFACE, WIDTH,
    name_of, portrait_of,
};
use super::super::{MacBox, THEME};
use crate::cartridge::LONGEST_NAME;
use crate::cartridge::{Context, Setting};
use crate::carts::macbox::topics;
use crate::geometry::Rect;
use crate::language::tr;
use crate::ui::Window;
use crate::ui::{Field, Form, HasModals};

use crate::video::{Colour, Frame};

const NAME_WIDTH: i32 = 80;
const PREVIEW_WIDTH: i32 = 250;

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Width,
    Height,
    Stones,
    Players,
    ShowPath,
    ShowHidden,
    Surface,
    Grid,
    Name(Player),
    Portrait(Player),
    Preview,
    Ok,
}

impl MacBox {
    pub(crate) fn open_preferences(&mut self, ctx: &Context) {
        self.ask(form(self.art.clone(), ctx), |macbox, form, _, ctx| {
            let before = Deal::chosen(ctx);
            save(form, ctx);
            macbox.apply_forfeits(ctx);
            if Deal::chosen(ctx) != before {
                macbox.trash(ctx);
            }
        });
    }
}

fn form(art: Rc<Art>, ctx: &Context) -> Form<Id> {
    let name = |player| Field::new(&ctx.get(&name_of(player)), LONGEST_NAME);
    let portrait = |player| ctx.get(&portrait_of(player)) as usize;
    let paints = Vec::from_iter(Paint::VARIANTS.iter().map(|paint| paint.title()));
    let portraits = Vec::from_iter(Portrait::VARIANTS.iter().map(|portrait| portrait.title()));
    let players = [tr!("players" => "One"), tr!("players" => "Two")];
    let [first, second] = Player::BOTH;
    Form::new(THEME, tr!("Preferences"))
        .named(Window::Own("preferences"))
        .explained_by(topics::PREFERENCES)
        .number(Id::Width, tr!("Width"), WIDTH.range(), ctx.get(&WIDTH).into())
        .beside()
        .number(Id::Height, tr!("Height"), HEIGHT.range(), ctx.get(&HEIGHT).into())
        .number(Id::Stones, tr!("Stones"), STONES.range(), ctx.get(&STONES).into())
        .beside()
        .popup(Id::Players, tr!("Players"), &players, usize::from(ctx.get(&PLAYERS)) - 1)
        .check(Id::ShowPath, tr!("Show Path"), ctx.get(&SHOW_PATH))
        .beside()
        .check(Id::ShowHidden, tr!("Show Hidden"), ctx.get(&SHOW_HIDDEN))
        .popup(
            Id::Surface,
            tr!("the box's colours" => "Surface"),
            &paints,
            ctx.get(&SURFACE) as usize,
        )
        .beside()
        .popup(Id::Grid, tr!("the box's colours" => "Grid"), &paints, ctx.get(&GRID) as usize)
        .field(Id::Name(first), tr!("Name"), name(first), NAME_WIDTH)
        .beside()
        .field(Id::Name(second), tr!("Player 2"), name(second), NAME_WIDTH)
        .popup(Id::Portrait(first), tr!("Portrait"), &portraits, portrait(first))
        .beside()
        .popup(Id::Portrait(second), tr!("Portrait"), &portraits, portrait(second))
        .canvas(Id::Preview, PREVIEW_WIDTH, ICON_SIDE + 5, move |form, frame, area| {
            draw_preview(form, &art, frame, area);
        })
        .cancel_and_ok(Id::Ok)
}

fn save(form: &Form<Id>, ctx: &mut Context) {
    ctx.set(&WIDTH, form.value(Id::Width) as i32);
    ctx.set(&HEIGHT, form.value(Id::Height) as i32);
    ctx.set(&STONES, form.value(Id::Stones) as u8);
    ctx.set(&PLAYERS, form.chosen(Id::Players) as u8 + 1);
    ctx.set(&SHOW_PATH, form.is_checked(Id::ShowPath));
    ctx.set(&SHOW_HIDDEN, form.is_checked(Id::ShowHidden));
    save_choice(&SURFACE, form.chosen(Id::Surface), ctx);
    save_choice(&GRID, form.chosen(Id::Grid), ctx);
    for player in Player::BOTH {
        ctx.set(&name_of(player), form.typed(Id::Name(player)).trim().to_owned());
        save_choice(&portrait_of(player), form.chosen(Id::Portrait(player)), ctx);
    }
}

fn save_choice<T: Copy + VariantArray>(setting: &Setting<T>, index: usize, ctx: &mut Context) {
    ctx.set(setting, T::VARIANTS[index]);
}

/// Both portraits, with a few squares of the surface between them.
fn draw_preview(form: &Form<Id>, art: &Art, frame: &mut Frame, area: Rect) {
    let half = Rect { width: area.width / 2, ..area };
    for (player, side) in Player::BOTH.into_iter().zip([half, half.offset(half.width, 0)]) {
        let portrait = Portrait::VARIANTS[form.chosen(Id::Portrait(player))];
        frame.outline(side.centred(ICON_SIDE + 2, ICON_SIDE + 2), THEME.ink);
        frame.sprite_centred(art.portrait(portrait), side.centred(ICON_SIDE + 2, ICON_SIDE + 2));
    }
    // The border would lie outside the canvas.
    let board = Board::within(Size::new(5, 3), area.inset(-10));
    let colour = |id| Colour::nth(form.chosen(id) as u8);
    frame.fill(board.surface(), colour(Id::Grid));
    for square in board.size.rect().points() {
        frame.fill(board.inside(square), colour(Id::Surface));
    }
    frame.outline(board.surface(), THEME.ink);
}
