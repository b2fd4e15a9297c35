//! Where everything is on the screen, for drawing and for hit-testing.

use super::rules::Setup;
use crate::geometry::{Grid, Point, Rect};
use crate::ui::BAR;
use crate::video::{HEIGHT, WIDTH};

/// All of the screen below the menu bar.
pub(super) const DESKTOP: Rect = Rect::new(0, BAR.height, WIDTH, HEIGHT - BAR.height);
/// The sizes of square that there is art for, the largest first.
pub(super) const SQUARE_SIZES: [i32; 3] = [18, 14, 10];
const TITLE_HEIGHT: i32 = 11;
const PANEL_HEIGHT: i32 = 15;
const NARROWEST_PANEL: i32 = 144;
const COUNTER_WIDTH: i32 = 31;
const COUNTER_HEIGHT: i32 = 11;
const PLAY_BUTTON_WIDTH: i32 = 17;
const GAP: i32 = 2;
const ICON_WIDTH: i32 = 58;
const ICON_HEIGHT: i32 = 36;
const ICON_PITCH: i32 = 52;
const CARD_WIDTH: i32 = 58;
const CARD_HEIGHT: i32 = 104;

/// A shortcut on the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Icon {
    BestTimes,
    Hint,
    Help,
}

/// Something beside the field that can be clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    PlayButton,
    Timer,
    Icon(Icon),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    /// The window with its one-pixel border.
    pub(super) window: Rect,
    /// Left out when the field needs the room.
    pub(super) title: Option<Rect>,
    pub(super) panel: Rect,
    pub(super) field: Rect,
    pub(super) grid: Grid,
}

impl Layout {
    pub(super) fn of(setup: &Setup) -> Self {
        let room = DESKTOP.inset(1);
        let fits = |size: i32| {
            size * setup.width() <= room.width
                && size * setup.height() + PANEL_HEIGHT + TITLE_HEIGHT <= room.height
        };
        let roomy = SQUARE_SIZES.into_iter().find(|&size| fits(size));
        let (size, title_height) = roomy.map_or((SQUARE_SIZES[2], 0), |size| (size, TITLE_HEIGHT));
        let (width, height) = (size * setup.width(), size * setup.height());
        let inside =
            DESKTOP.centred(width.max(NARROWEST_PANEL), title_height + PANEL_HEIGHT + height);
        let panel = Rect::new(inside.x, inside.y + title_height, inside.width, PANEL_HEIGHT);
        let field = Rect { y: panel.bottom(), ..inside.centred(width, height) };
        Self {
            window: inside.inset(-1),
            title: roomy.map(|_| Rect { height: TITLE_HEIGHT, ..inside }),
            panel,
            field,
            grid: Grid { x: field.x, y: field.y, cell_width: size, cell_height: size },
        }
    }

    /// A place on the panel, `x` pixels from its left.
    fn on_panel(&self, x: i32, width: i32) -> Rect {
        Rect::new(self.panel.x + x, self.panel.y + GAP, width, COUNTER_HEIGHT)
    }

    pub(super) fn mine_counter(&self) -> Rect {
        self.on_panel(GAP, COUNTER_WIDTH)
    }

    pub(super) fn timer(&self) -> Rect {
        self.on_panel(self.panel.width - GAP - COUNTER_WIDTH, COUNTER_WIDTH)
    }

    pub(super) fn play_button(&self) -> Rect {
        Rect { width: PLAY_BUTTON_WIDTH, ..self.timer().offset(-GAP - PLAY_BUTTON_WIDTH, 0) }
    }

    /// The panel between the mine counter and the play button.
    pub(super) fn notice(&self) -> Rect {
        let x = self.mine_counter().right() + GAP;
        Rect { x, width: self.play_button().x - GAP - x, ..self.mine_counter() }
    }

    /// The desktop's icons, if the window leaves room for them.
    pub(super) fn icons(&self) -> impl Iterator<Item = (Icon, Rect)> {
        let margin = DESKTOP.right() - self.window.right();
        let x = self.window.right() + (margin - ICON_WIDTH) / 2;
        let rows = [Icon::BestTimes, Icon::Hint, Icon::Help].into_iter().zip(0..);
        rows.filter(move |_| margin >= ICON_WIDTH + 2 * GAP).map(move |(icon, row)| {
            (icon, Rect::new(x, DESKTOP.y + 10 + row * ICON_PITCH, ICON_WIDTH, ICON_HEIGHT))
        })
    }

    /// Opposite the icons, if the window leaves room there.
    pub(super) fn card(&self) -> Option<Rect> {
        let margin = Rect { width: self.window.x, ..DESKTOP };
        (margin.width >= CARD_WIDTH + 2 * GAP).then(|| margin.centred(CARD_WIDTH, CARD_HEIGHT))
    }

    pub(super) fn target(&self, pixel: Point) -> Option<Target> {
        let fixed = [(Target::PlayButton, self.play_button()), (Target::Timer, self.timer())];
        let icons = self.icons().map(|(icon, rect)| (Target::Icon(icon), rect));
        fixed.into_iter().chain(icons).find(|(_, rect)| rect.contains(pixel)).map(|found| found.0)
    }
}
