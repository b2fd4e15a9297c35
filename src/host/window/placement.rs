//! Where the window opens, and what is remembered of where it was.

use serde::{Deserialize, Serialize};

use super::Monitor;
use crate::codec::Record;
use crate::geometry::Rect;
use crate::language::{Phrase, phrase};
use crate::video::{HEIGHT, WIDTH};

/// An 8K monitor takes 21; the limit keeps a wild `--scale` from using up the memory.
const LARGEST_SCALE: u32 = 24;

/// The window's inside on the desktop, when it is neither maximised nor full-screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Placement {
    x: i16,
    y: i16,
    width: u16,
    height: u16,
    pub(super) maximised: bool,
}

impl Record for Placement {
    const KIND: [u8; 4] = *b"WNDW";
    const NOT_ONE: Phrase = phrase!("it is no window's place");
    const VERSION: u16 = 1;
}

/// How the window stands just now.
pub(super) enum Standing {
    Free(Rect),
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "a zoomed window is just large"))]
    Maximised,
    /// Full-screen, minimised or gone, which says nothing of where it belongs.
    Away,
}

pub(super) struct Opening {
    pub(super) placement: Placement,
    /// If not, the desktop may know a better place for the window.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows would let it run off the screen"))]
    pub(super) is_remembered: bool,
}

impl Placement {
    fn new(area: Rect, maximised: bool) -> Self {
        let (width, height) = (area.width as u16, area.height as u16);
        Self { x: area.x as i16, y: area.y as i16, width, height, maximised }
    }

    pub(super) fn area(self) -> Rect {
        Rect::new(self.x.into(), self.y.into(), self.width.into(), self.height.into())
    }

    pub(super) fn follow(&mut self, standing: Standing) {
        match standing {
            Standing::Free(area) => *self = Self::new(area, false),
            Standing::Maximised => self.maximised = true,
            Standing::Away => {}
        }
    }
}

impl Opening {
    /// The first of `monitors` is the default one.
    pub(super) fn new(last: Option<Placement>, scale: Option<u32>, monitors: &[Monitor]) -> Self {
        let areas = || monitors.iter().map(|monitor| monitor.area);
        let default = areas().next().unwrap_or_default();
        let Some(last) = last else {
            let area = scaled(scale.unwrap_or(suitable_scale(default)), default);
            return Self { placement: Placement::new(area, false), is_remembered: false };
        };
        let was = last.area();
        let overlap = |monitor: &Rect| {
            let shared = monitor.intersection(was);
            i64::from(shared.width) * i64::from(shared.height)
        };
        let home = areas().filter(|monitor| overlap(monitor) > 0).max_by_key(overlap);
        let monitor = home.unwrap_or(default);
        let width = was.width.min(monitor.width).max(WIDTH);
        let height = was.height.min(monitor.height).max(HEIGHT);
        let area = match (scale, home) {
            (Some(scale), _) => scaled(scale, monitor),
            (None, Some(_)) => Rect { width, height, ..was }.kept_within(monitor),
            (None, None) => monitor.centred(width, height),
        };
        let maximised = last.maximised && scale.is_none();
        Self { placement: Placement::new(area, maximised), is_remembered: true }
    }
}

/// The largest that takes up to four fifths of the monitor each way.
fn suitable_scale(monitor: Rect) -> u32 {
    (monitor.width * 4 / 5 / WIDTH).min(monitor.height * 4 / 5 / HEIGHT) as u32
}

fn scaled(scale: u32, monitor: Rect) -> Rect {
    let scale = scale.clamp(1, LARGEST_SCALE) as i32;
    monitor.centred(WIDTH * scale, HEIGHT * scale).kept_within(monitor)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{codec, formats};

    const LAPTOP: Rect = Rect::new(0, 0, 1366, 768);
    const BESIDE: Rect = Rect::new(-1920, 0, 1920, 1080);

    fn opens(last: Option<Rect>, scale: Option<u32>, monitors: &[Rect]) -> Rect {
        let monitor = |&area| Monitor { name: String::new(), area };
        let monitors: Vec<_> = monitors.iter().map(monitor).collect();
        let last = last.map(|area| Placement::new(area, false));
        Opening::new(last, scale, &monitors).placement.area()
    }

    #[test]
    fn a_first_window_suits_its_monitor_unless_a_scale_is_given() {
        assert_eq!(opens(None, None, &[BESIDE]), BESIDE.centred(1280, 800));
        assert_eq!(opens(None, None, &[LAPTOP, BESIDE]), LAPTOP.centred(960, 600));
        assert_eq!(opens(None, None, &[Rect::new(0, 0, 320, 240)]), Rect::new(0, 20, 320, 200));
        assert_eq!(opens(None, Some(2), &[LAPTOP]), LAPTOP.centred(640, 400));
        assert_eq!(opens(None, Some(u32::MAX), &[LAPTOP]), Rect::new(0, 0, 7680, 4800));
    }

    #[test]
    fn a_window_comes_back_to_its_monitor_or_else_to_the_default_one() {
        let was = Rect::new(-1800, 50, 1600, 700);
        assert_eq!(opens(Some(was), None, &[LAPTOP, BESIDE]), was);
        assert_eq!(opens(Some(was), Some(1), &[LAPTOP, BESIDE]), BESIDE.centred(320, 200));
        assert_eq!(opens(Some(was), None, &[LAPTOP]), LAPTOP.centred(1366, 700));
    }

    proptest! {
        #[test]
        fn wherever_it_was_all_of_the_window_is_on_a_monitor(x: i16, y: i16, size: (u16, u16)) {
            let was = Rect::new((x / 8).into(), (y / 8).into(), size.0.into(), size.1.into());
            let area = opens(Some(was), None, &[LAPTOP, BESIDE]);
            prop_assert!([LAPTOP, BESIDE].iter().any(|monitor| monitor.intersection(area) == area));
            prop_assert!(area.width >= WIDTH && area.height >= HEIGHT);
        }
    }

    #[test]
    fn a_place_of_version_1_is_still_read() {
        formats::assert_record_unchanged::<Placement, ()>("window");
        let stored = codec::unseal(include_bytes!("../../../tests/fixtures/window-1"));
        assert_eq!(stored, Ok(Placement::new(Rect::new(-100, 50, 700, 450), true)));
    }
}
