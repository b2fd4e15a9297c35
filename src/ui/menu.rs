//! The menu bar and its drop-down menus.

use super::Topic;
use super::Window;
use super::paint::tick_mark;
use super::theme::Look;
use super::{Modal, Reply, Theme};
use crate::cartridge::{Action, Context};
use crate::geometry::{Direction, Point, Rect};
use crate::input::{Event, Key, KeyPress, PadButton, Use};
use crate::video::{Font, Frame, SCREEN, WIDTH};

pub(crate) const BAR: Rect = Rect::new(0, 0, WIDTH, 11);
const ITEM_HEIGHT: i32 = 10;
const SEPARATOR_HEIGHT: i32 = 3;
const TICK_WIDTH: i32 = 10;
const TITLE_PADDING: i32 = 9;
/// The titles leave the rest of the bar for a word about the game.
const TITLES_WIDTH: i32 = WIDTH - 66;

pub(crate) struct Menu<C> {
    pub(crate) title: &'static str,
    pub(crate) items: Vec<MenuItem<C>>,
}

pub(crate) struct MenuItem<C> {
    label: String,
    /// None is a separator.
    command: Option<C>,
    action: Option<Action>,
    checked: bool,
    enabled: bool,
    topic: Option<Topic>,
}

impl<C: Copy> MenuItem<C> {
    pub(crate) fn new(label: impl Into<String>, command: C) -> Self {
        Self { label: label.into(), command: Some(command), enabled: true, ..Self::separator() }
    }

    pub(crate) fn separator() -> Self {
        Self {
            label: String::new(),
            command: None,
            action: None,
            checked: false,
            enabled: false,
            topic: None,
        }
    }

    /// Gives the entry a key, which works while the menu is closed.
    pub(crate) fn key(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    pub(crate) fn checked(self, checked: bool) -> Self {
        Self { checked, ..self }
    }

    pub(crate) fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Gives the help topic that F1 opens on the entry.
    pub(crate) fn explained_by(self, topic: Topic) -> Self {
        Self { topic: Some(topic), ..self }
    }

    fn height(&self) -> i32 {
        if self.command.is_some() { ITEM_HEIGHT } else { SEPARATOR_HEIGHT }
    }
}

/// The bar with one of its menus open.
pub(crate) struct MenuBar<C> {
    theme: &'static Theme,
    menus: Vec<Menu<C>>,
    open: usize,
    highlighted: Option<usize>,
}

impl<C: Copy> MenuBar<C> {
    /// Opens the first menu for the keyboard.
    pub(crate) fn by_key(theme: &'static Theme, menus: Vec<Menu<C>>) -> Self {
        let mut bar = Self { theme, menus, open: 0, highlighted: None };
        bar.move_highlight(1);
        bar
    }

    /// Opens the menu whose title is at `pointer`.
    pub(crate) fn by_click(
        theme: &'static Theme,
        menus: Vec<Menu<C>>,
        pointer: Point,
    ) -> Option<Self> {
        let bar = Self { theme, menus, open: 0, highlighted: None };
        Some(Self { open: bar.title_at(pointer)?, ..bar })
    }

    /// The command whose key `event` presses.
    pub(crate) fn shortcut(menus: &[Menu<C>], event: Event, ctx: &Context) -> Option<C> {
        let mut items = menus.iter().flat_map(|menu| &menu.items);
        items
            .find(|item| {
                item.enabled && item.action.is_some_and(|action| ctx.pressed(action, event))
            })?
            .command
    }

    fn titles(&self) -> Vec<&'static str> {
        self.menus.iter().map(|menu| menu.title).collect()
    }

    fn title_at(&self, at: Point) -> Option<usize> {
        self.theme.title_areas(&self.titles()).position(|area| area.contains(at))
    }

    fn items(&self) -> &[MenuItem<C>] {
        &self.menus[self.open].items
    }

    fn width_in(&self, font: Font, ctx: &Context) -> i32 {
        let width = |item: &MenuItem<C>| {
            let key = item.action.map_or(0, |action| {
                self.theme.body.width(&ctx.label_at_hand(action).unwrap_or_default()) + 10
            });
            TICK_WIDTH + font.width(&item.label) + key + 8
        };
        self.items().iter().map(width).max().unwrap_or(0)
    }

    fn font(&self, ctx: &Context) -> Font {
        let fits = |&font: &Font| self.width_in(font, ctx) <= WIDTH - 2;
        self.theme.heading.and_narrower().find(fits).unwrap_or(self.theme.body)
    }

    fn panel(&self, ctx: &Context) -> Rect {
        let width = self.width_in(self.font(ctx), ctx);
        let height = self.items().iter().map(MenuItem::height).sum::<i32>() + 5;
        let x = self.theme.title_areas(&self.titles()).nth(self.open).map_or(0, |title| title.x);
        Rect::new(x, BAR.bottom() - 1, width, height).kept_within(SCREEN.inset(1))
    }

    fn rows(&self, panel: Rect) -> impl Iterator<Item = (&MenuItem<C>, Rect)> {
        self.items().iter().scan(panel.y + 2, move |y, item| {
            *y += item.height();
            Some((item, Rect::new(panel.x + 1, *y - item.height(), panel.width - 2, item.height())))
        })
    }

    fn item_at(&self, at: Point, ctx: &Context) -> Option<usize> {
        self.rows(self.panel(ctx)).position(|(item, row)| item.enabled && row.contains(at))
    }

    /// The enabled items in turn, going on from the highlighted one.
    fn onward(&self, by: isize) -> impl Iterator<Item = usize> {
        let count = self.items().len() as isize;
        let from = self.highlighted.map_or(if by > 0 { -1 } else { 0 }, |item| item as isize);
        (1..=count)
            .map(move |steps| (from + by * steps).rem_euclid(count) as usize)
            .filter(|&item| self.items()[item].enabled)
    }

    fn move_highlight(&mut self, by: isize) {
        let next = self.onward(by).next();
        self.highlighted = next;
    }

    fn key(&mut self, press: KeyPress) {
        match press.key.direction() {
            Some(Direction::Up) => self.move_highlight(-1),
            Some(Direction::Down) => self.move_highlight(1),
            Some(sideways) => {
                let open =
                    (self.open as i32 + sideways.step().x).rem_euclid(self.menus.len() as i32);
                (self.open, self.highlighted) = (open as usize, None);
                self.move_highlight(1);
            }
            None => {
                let initial = |item: usize| self.items()[item].label.to_lowercase().chars().next();
                let next = self.onward(1).find(|&item| initial(item) == press.choice());
                self.highlighted = next.or(self.highlighted);
            }
        }
    }

    fn pick(&self, item: usize, ctx: &mut Context) -> Option<Reply<C>> {
        ctx.play("tick");
        self.items()[item].command.map(Reply::Answer)
    }
}

impl<C: Copy + 'static> Modal for MenuBar<C> {
    type Answer = C;

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<C>> {
        if let Some(command) =
            Self::shortcut(&self.menus, event, ctx).filter(|_| is_never_navigation(event))
        {
            return Some(Reply::Answer(command));
        }
        match event {
            Event::KeyDown(KeyPress {
                key: Key::Escape | Key::Function(2) | Key::Pad(_, PadButton::Start),
                repeat: false,
                ..
            }) => return Some(Reply::Cancel),
            Event::KeyDown(KeyPress { key: Key::Enter | Key::Space, .. }) => {
                return self.pick(self.highlighted?, ctx);
            }
            Event::KeyDown(press) => self.key(press),
            Event::Move(at) => {
                self.open = self.title_at(at).unwrap_or(self.open);
                self.highlighted = self.item_at(at, ctx);
            }
            Event::Press(click)
                if self.title_at(click.at).is_none() && !self.panel(ctx).contains(click.at) =>
            {
                return Some(Reply::Cancel);
            }
            Event::Release(click) => return self.pick(self.item_at(click.at, ctx)?, ctx),
            _ => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let (theme, panel, font) = (self.theme, self.panel(ctx), self.font(ctx));
        if let Some(title) = theme.title_areas(&self.titles()).nth(self.open) {
            frame.fill(title, theme.accent);
            let font = theme.title_font(&self.titles());
            frame.text_centred(self.menus[self.open].title, title, font, theme.on_accent);
        }
        frame.begin_layer();
        theme.title_areas(&self.titles()).for_each(|title| frame.targets.add(title, Use::Plain));
        frame.fill(panel.offset(1, 1), theme.ink);
        frame.fill(panel, theme.menu_ground());
        frame.outline(panel, theme.ink);
        for (index, (item, row)) in self.rows(panel).enumerate() {
            let mut ink = if item.enabled { theme.ink } else { theme.dim };
            if self.highlighted == Some(index) {
                frame.fill(Rect { height: row.height + 1, ..row }.offset(0, -1), theme.accent);
                ink = theme.on_accent;
            }
            if item.command.is_none() {
                frame.stipple(Rect::new(row.x, row.y + 1, row.width, 1), theme.ink);
            }
            if item.command.is_some() {
                frame.targets.offer_if(item.enabled, &item.label, row);
            }
            if item.checked {
                tick_mark(frame, row.corner().offset(2, 2), ink);
            }
            frame.text(&item.label, row.corner().offset(TICK_WIDTH, 1), font, ink);
            let key = item.action.and_then(|action| ctx.label_at_hand(action)).unwrap_or_default();
            frame.text_right(&key, Point::new(row.right() - 3, row.y + 1), theme.body, ink);
            if !item.enabled {
                theme.grey_out(frame, row, theme.menu_ground());
            }
        }
    }

    fn window(&self) -> Window {
        Window::Menu
    }

    fn topic(&self) -> Option<Topic> {
        self.items()[self.highlighted?].topic
    }
}

fn is_never_navigation(event: Event) -> bool {
    matches!(event, Event::KeyDown(press) if press.modifiers.is_shortcut())
}

impl Theme {
    fn menu_ground(&self) -> crate::video::Colour {
        if self.look == Look::Amiga { self.paper } else { self.face }
    }

    fn title_font(&self, titles: &[&str]) -> Font {
        self.heading.fitting(&titles.concat(), TITLES_WIDTH - titles.len() as i32 * TITLE_PADDING)
    }

    fn title_areas(&self, titles: &[&str]) -> impl Iterator<Item = Rect> {
        let font = self.title_font(titles);
        titles.iter().scan(4, move |x, title| {
            let area = Rect::new(*x, 0, font.width(title) + TITLE_PADDING, BAR.height - 1);
            *x = area.right();
            Some(area)
        })
    }

    /// Draws the closed bar, and returns the part of it that the titles leave free.
    pub(crate) fn menu_bar(&self, frame: &mut Frame, titles: &[&str], pointer: Point) -> Rect {
        frame.fill(BAR, self.menu_ground());
        frame.fill(Rect::new(0, BAR.bottom() - 1, BAR.width, 1), self.ink);
        let mut end = 0;
        for (title, area) in titles.iter().zip(self.title_areas(titles)) {
            frame.text_centred(
                title,
                area,
                self.title_font(titles),
                if area.contains(pointer) { self.link } else { self.ink },
            );
            frame.targets.offer(title, area);
            end = area.right();
        }
        Rect::new(end, 0, BAR.width - end, BAR.height - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{click, keys};

    fn bar() -> MenuBar<u8> {
        let game = vec![
            MenuItem::new("New", 1),
            MenuItem::new("Undo", 2).enabled(false),
            MenuItem::separator(),
            MenuItem::new("Quit", 3),
        ];
        let help = vec![MenuItem::new("Index", 4), MenuItem::new("About", 5)];
        MenuBar::by_key(
            Theme::OS2,
            vec![Menu { title: "Game", items: game }, Menu { title: "Help", items: help }],
        )
    }

    #[test]
    fn arrows_and_initials_pass_over_what_cannot_be_chosen() {
        let ctx = &mut crate::testing::context();
        assert_eq!(keys(&mut bar(), ctx, "down enter"), Some(Reply::Answer(3)));
        assert_eq!(keys(&mut bar(), ctx, "u enter"), Some(Reply::Answer(1)));
        assert_eq!(keys(&mut bar(), ctx, "left a enter"), Some(Reply::Answer(5)));
    }

    #[test]
    fn a_click_chooses_only_an_enabled_entry() {
        let ctx = &mut crate::testing::context();
        assert_eq!(click(&mut bar(), ctx, "Undo"), None);
        assert_eq!(click(&mut bar(), ctx, "Quit"), Some(Reply::Answer(3)));
    }
}
