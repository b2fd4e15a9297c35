//! The main menu, and the choice of players behind Play.

use super::Next;
use super::art::{Art, GhostLook, Portrait};
use super::gallery::Gallery;
use super::layout::{BRIGHT, COOL, HOT, SPRITE_PIXELS};
use super::lettering::shared_font;
use super::library::{Library, Slot};
use super::prompt::{Answer, out_of_range, remark};
use super::rules::Players;
use super::settings::REACHED;
use crate::cartridge::{Context, TICKS_PER_SECOND};
use crate::geometry::{Direction, Point, Rect};
use crate::input::{Button, Event, Key};
use crate::language::{Phrase, Wording, keyed, phrase};
use crate::video::{Colour, Font, Frame, WIDTH};

const DEMO_AFTER_TICKS: u32 = 15 * TICKS_PER_SECOND;
const BOX: Rect = Rect::new(80, 52, 160, 110);
const ITEM_HEIGHT: i32 = 14;
const LABEL_WIDTH: i32 = 116;
const KEY_WIDTH: i32 = 12;
const CHASE_Y: i32 = 168;
/// Under the portraits, each with its key and where it leads. Left and Right take the bar there.
const ASIDES: [(Rect, Phrase, Next); 2] = [
    (
        Rect::new(4, BOX.bottom() - 22, 72, 22),
        phrase!("two lines of 12 letters" => "Watch Last Game"),
        Next::WatchLast,
    ),
    (
        Rect::new(BOX.right() + 4, BOX.bottom() - 22, 72, 22),
        phrase!("two lines of 12 letters" => "Back to the Shelf"),
        Next::Shelf,
    ),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Main,
    Players,
}

#[derive(Clone, Copy)]
enum Does {
    Turn(Page),
    AskRound,
    Go(Next),
}

struct Item {
    /// Its English begins with the item's key.
    label: Phrase,
    about: Phrase,
    does: Does,
}

const fn item(label: Phrase, about: Phrase, does: Does) -> Item {
    Item { label, about, does }
}

fn key_of(label: Phrase) -> char {
    label.english.chars().next().unwrap_or_default()
}

/// On each page, Esc chooses the last item.
const MAIN: &[Item] = &[
    item(
        phrase!("Muncher's menu, 13 letters" => "Play"),
        phrase!("Clear the mazes. Mind the ghosts."),
        Does::Turn(Page::Players),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Instructions"),
        phrase!("Keys, points and the editor."),
        Does::Go(Next::Instructions),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "High scores"),
        phrase!("The ten biggest appetites."),
        Does::Go(Next::Scores),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Editor"),
        phrase!("Build boards of your own."),
        Does::Go(Next::Editor),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Configure"),
        phrase!("Set up fades and scrolling."),
        Does::Go(Next::Configure),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Quit"),
        phrase!("Put Mr. Muncher to bed."),
        Does::Go(Next::Farewell),
    ),
];
const PLAYERS: &[Item] = &[
    item(
        phrase!("Muncher's menu, 13 letters" => "1 player"),
        phrase!("Three men, from the first round."),
        Does::Go(Next::Contest(Players::One)),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "2 players"),
        phrase!("Take turns, a man at a time."),
        Does::Go(Next::Contest(Players::Two)),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Round practice"),
        phrase!("Start on any round you have reached."),
        Does::AskRound,
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "My boards"),
        phrase!("Play a board that you made or kept."),
        Does::Go(Next::MyBoards),
    ),
    item(
        phrase!("Muncher's menu, 13 letters" => "Back"),
        phrase!("Esc goes back too."),
        Does::Turn(Page::Main),
    ),
];

#[derive(Default)]
pub(super) struct Menu {
    page: Page,
    bar: usize,
    /// The index in [`ASIDES`] that the bar has left the box for.
    aside: Option<usize>,
    gallery: Option<Gallery>,
    complaint: Option<Wording>,
    idle_ticks: u32,
}

impl Menu {
    pub(super) fn screen(&self) -> &'static str {
        match self.page {
            Page::Main => "menu",
            Page::Players => "players",
        }
    }

    fn items(&self) -> &'static [Item] {
        match self.page {
            Page::Main => MAIN,
            Page::Players => PLAYERS,
        }
    }

    fn item_area(&self, index: usize) -> Rect {
        let all = BOX.centred(BOX.width - 24, self.items().len() as i32 * ITEM_HEIGHT);
        Rect::new(all.x, all.y + index as i32 * ITEM_HEIGHT, all.width, ITEM_HEIGHT)
    }

    fn item_at(&self, at: Point) -> Option<usize> {
        (0..self.items().len()).find(|&index| self.item_area(index).contains(at))
    }

    pub(super) fn complain(&mut self, sentence: Wording, ctx: &mut Context) {
        self.complaint = Some(sentence);
        ctx.play("refuse");
    }

    pub(super) fn offer_own_boards(&mut self, library: &Library, ctx: &mut Context) {
        let slots = library.own_slots();
        match slots.first().copied() {
            Some(first) => {
                let question = phrase!("asks for a maze's number" => "Board");
                self.gallery = Some(Gallery::new(phrase!("My boards"), question, slots, first));
            }
            None => self
                .complain(phrase!("of boards" => "You have none yet. Try the Editor.").into(), ctx),
        }
    }

    pub(super) fn tick(&mut self) -> Option<Next> {
        self.idle_ticks = (self.idle_ticks + 1) % DEMO_AFTER_TICKS;
        (self.idle_ticks == 0 && self.page == Page::Main).then_some(Next::Demo)
    }

    pub(super) fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Next> {
        self.idle_ticks = 0;
        if let Some(gallery) = &mut self.gallery {
            let answer = gallery.event(event, ctx)?;
            return self.round_chosen(answer, ctx);
        }
        if let Some(next) = self.aside_event(event, ctx) {
            return Some(next);
        }
        let count = self.items().len();
        let chosen = match event {
            Event::Move(at) => return self.move_bar(self.item_at(at)?, ctx),
            Event::Press(click) if click.button == Button::Left => self.item_at(click.at)?,
            Event::KeyDown(press) => match (press.key, press.key.direction()) {
                (Key::Keypad(digit @ (1 | 2)), _) if self.page == Page::Players => {
                    usize::from(digit - 1)
                }
                (_, Some(Direction::Up)) => {
                    return self.move_bar((self.bar + count - 1) % count, ctx);
                }
                (_, Some(Direction::Down)) => return self.move_bar((self.bar + 1) % count, ctx),
                _ if press.repeat => return None,
                (Key::Enter | Key::Space, _) => self.bar,
                (Key::Escape, _) => count - 1,
                (Key::Function(1), _) => return Some(Next::Instructions),
                _ => {
                    let letter = press.choice()?.to_ascii_uppercase();
                    self.items().iter().position(|item| key_of(item.label) == letter)?
                }
            },
            _ => return None,
        };
        self.choose(chosen, ctx)
    }

    fn aside_event(&mut self, event: Event, ctx: &mut Context) -> Option<Next> {
        let at = |pointer| ASIDES.iter().position(|(area, ..)| area.contains(pointer));
        let (before, mut chosen) = (self.aside, None);
        match event {
            _ if self.page != Page::Main => {}
            Event::Move(pointer) => self.aside = at(pointer),
            Event::Press(click) => chosen = at(click.at),
            Event::KeyDown(press) => match (press.key, press.key.direction()) {
                (_, Some(Direction::Left)) => {
                    self.aside = before.is_none_or(|aside| aside == 0).then_some(0)
                }
                (_, Some(Direction::Right)) => {
                    self.aside = before.is_none_or(|aside| aside == 1).then_some(1)
                }
                (_, Some(_)) => self.aside = None,
                _ if press.repeat => {}
                (Key::Enter | Key::Space, _) => chosen = before,
                _ => {
                    let letter = press.choice()?.to_ascii_uppercase();
                    chosen = ASIDES.iter().position(|&(_, label, _)| key_of(label) == letter);
                }
            },
            _ => {}
        }
        if self.aside != before {
            ctx.play("move");
        }
        chosen.map(|aside| ASIDES[aside].2)
    }

    fn move_bar(&mut self, to: usize, ctx: &mut Context) -> Option<Next> {
        if to != self.bar {
            (self.bar, self.complaint) = (to, None);
            ctx.play("move");
        }
        None
    }

    fn choose(&mut self, index: usize, ctx: &mut Context) -> Option<Next> {
        (self.bar, self.complaint) = (index, None);
        ctx.play("choose");
        match self.items()[index].does {
            Does::Turn(page) => (self.page, self.bar) = (page, 0),
            Does::AskRound if ctx.get(&REACHED) == 1 => return Some(Next::Practice(Slot::FIRST)),
            Does::AskRound => {
                let slots = Vec::from_iter(Slot::FIRST.onward().take(ctx.get(&REACHED) as usize));
                let furthest = slots[slots.len() - 1];
                let question = phrase!("asks for its number" => "Round");
                let heading = phrase!("heading" => "Practice");
                self.gallery = Some(Gallery::new(heading, question, slots, furthest));
            }
            Does::Go(next) => return Some(next),
        }
        None
    }

    fn round_chosen(&mut self, answer: Answer, ctx: &mut Context) -> Option<Next> {
        self.gallery = None;
        let round = match answer {
            Answer::Number(round) => round,
            Answer::Invalid(range) => {
                self.complain(out_of_range(range), ctx);
                return None;
            }
            _ => return None,
        };
        Slot::try_from(round).ok().map(Next::Practice)
    }

    fn draw_items(&self, frame: &mut Frame, art: &Art, ctx: &Context) {
        let labels = self.items().iter().map(|item| item.label);
        // Unless every line begins with its key, the keys have a column at the right.
        let has_column = labels.clone().any(|label| !label.text().starts_with(key_of(label)));
        let room = LABEL_WIDTH - if has_column { KEY_WIDTH } else { 0 };
        let font = shared_font(Font::Big, labels.clone().map(Phrase::text), room);
        for (index, label) in labels.enumerate() {
            let area = self.item_area(index);
            frame.targets.offer(label.text(), area);
            let at = area.corner().offset(area.width - LABEL_WIDTH, 3);
            let is_lit = index == self.bar && self.aside.is_none();
            if is_lit {
                frame.fill_rounded(Rect::new(at.x - 3, area.y + 1, LABEL_WIDTH + 3, 12), 2, BRIGHT);
                let chewing = Point::new((ctx.ticks() / 3 % 10) as i32, 0);
                frame.sprite(art.muncher(Direction::Right, chewing), area.corner());
            }
            let (ink, key_ink) =
                if is_lit { (Colour::BLACK, Colour::BLACK) } else { (COOL, BRIGHT) };
            frame.text_fitted(label.text(), at, room, font, ink);
            let key = key_of(label).to_string();
            if has_column {
                frame.text(&key, at.offset(room + 3, 0), Font::Big, if is_lit { ink } else { HOT });
            } else {
                frame.glyphs(&key, at, font, key_ink);
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, art: &Art, library: &Library, ctx: &Context) {
        if let Some(gallery) = &self.gallery {
            return gallery.draw(frame, library, ctx);
        }
        let logo = Rect::new(0, 2, WIDTH, 46);
        frame.sprite_centred(art.logo.whole(), logo);
        frame.labels.name("Mr. Muncher", logo);
        let beside = Rect::new(0, BOX.y, BOX.x, ASIDES[0].0.y - BOX.y);
        let ghost =
            if self.page == Page::Main { Portrait::Ghost } else { Portrait::FrightenedGhost };
        frame.sprite_centred(art.portrait(Portrait::Muncher), beside);
        frame.sprite_centred(art.portrait(ghost), Rect { x: BOX.right(), ..beside });
        art.walls.draw_box(frame, BOX);
        self.draw_items(frame, art, ctx);
        if self.page == Page::Main {
            for (index, (area, label, _)) in ASIDES.into_iter().enumerate() {
                draw_aside(frame, area, label, self.aside == Some(index));
            }
        }
        draw_chase(frame, art, ctx.ticks());
        match &self.complaint {
            Some(complaint) => remark(frame, &complaint.text(), HOT),
            None => remark(frame, self.items()[self.bar].about.text(), COOL),
        }
    }
}

/// A third line spreads a little beyond `area`.
fn draw_aside(frame: &mut Frame, area: Rect, label: Phrase, is_lit: bool) {
    let key = key_of(label);
    let text = keyed(label.text(), key);
    let fits = |font: Font| font.wrap(&text, area.width - 4).len() <= 3;
    let font = if fits(Font::Bold) { Font::Bold } else { Font::Small };
    let lines = font.wrap(&text, area.width - 4);
    let block = area.centred(area.width, lines.len() as i32 * font.line_height() + 2);
    if is_lit {
        frame.fill_rounded(block, 2, BRIGHT);
    }
    frame.labels.name(&text, area);
    frame.targets.offer(label.text(), area);
    for (row, line) in (0..).zip(lines) {
        let top = Rect { y: block.y + 2 + row * font.line_height(), height: 7, ..block };
        let at = top.centred(font.width(line), top.height).corner();
        frame.glyphs(line, at, font, if is_lit { Colour::BLACK } else { COOL });
        let leading = (row == 0 && line.starts_with(key)).then_some(0);
        let bracketed = line.find(&format!("({key})")).map(|bracket| bracket + 1);
        if let Some(start) = leading.or(bracketed).filter(|_| !is_lit) {
            frame.glyphs(&key.to_string(), at.offset(font.width(&line[..start]), 0), font, BRIGHT);
        }
    }
}

/// Four ghosts chase him along the foot of the screen, and he chases them back.
fn draw_chase(frame: &mut Frame, art: &Art, ticks: u64) {
    const RUN_PIXELS: i32 = WIDTH + 140;
    let run = (ticks % (2 * RUN_PIXELS as u64)) as i32;
    let is_hunted = run < RUN_PIXELS;
    let x = if is_hunted { run } else { 2 * RUN_PIXELS - run } - SPRITE_PIXELS;
    if is_hunted {
        let uneaten = (0..WIDTH).step_by(10).filter(|&food| food > x);
        uneaten.for_each(|food| art.draw_food(frame, Point::new(food - 2, CHASE_Y)));
    }
    let heading = if is_hunted { Direction::Right } else { Direction::Left };
    frame.sprite(art.muncher(heading, Point::new(x, 0)), Point::new(x, CHASE_Y));
    for number in 0..4 {
        let look =
            if is_hunted { GhostLook::Hunting(number, heading) } else { GhostLook::Frightened };
        art.draw_ghost(frame, look, Point::new(x - 36 - 20 * number as i32, CHASE_Y), ticks);
    }
}
