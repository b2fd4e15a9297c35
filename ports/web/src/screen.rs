//! Keeps the page's canvas like the console's picture, by painting only what has changed.

use mode4::{Console, Enlarger, Filter, HEIGHT, Rect, WIDTH};

use crate::page::Question;

/// A wider picture is drawn at half its size and doubled by the browser, which is much quicker.
const WIDEST_DRAWN: i32 = 2400;

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    shown: [i32; 2],
    drawn: [i32; 2],
    filter: Filter,
}

#[derive(Default)]
pub(crate) struct Canvas {
    pub(crate) room: [i32; 2],
    painted: Option<(Shape, Enlarger)>,
    rgba: Vec<[u8; 4]>,
}

impl Canvas {
    pub(crate) fn show(&mut self, console: &Console) {
        let shape @ Shape { shown, drawn, filter } = self.shape_for(console);
        self.painted.take_if(|(old, _)| *old != shape);
        let (_, enlarger) = self.painted.get_or_insert_with(|| {
            Question::Resize { shown, drawn }.tell();
            (shape, Enlarger::new(drawn[0], drawn[1], filter))
        });
        for area in enlarger.show(console.picture()) {
            copy_as_rgba(enlarger.pixels(), drawn[0] as usize, area, &mut self.rgba);
            Question::Paint(area).ask_with(self.rgba.as_flattened());
        }
    }

    pub(crate) fn forget(&mut self) {
        self.painted = None;
    }

    fn shape_for(&self, console: &Console) -> Shape {
        let display = console.display();
        let (width, height) = display.scaling.fit(self.room[0], self.room[1]);
        let is_whole = width % WIDTH == 0 && height % HEIGHT == 0;
        let (shown, drawn) = if is_whole && display.filter == Filter::Off {
            ([width, height], [WIDTH, HEIGHT])
        } else if width > WIDEST_DRAWN {
            ([width / 2 * 2, height / 2 * 2], [width / 2, height / 2])
        } else {
            ([width, height], [width, height])
        };
        Shape { shown, drawn, filter: display.filter }
    }
}

fn copy_as_rgba(bgr: &[[u8; 4]], stride: usize, area: Rect, rgba: &mut Vec<[u8; 4]>) {
    rgba.clear();
    for row in bgr.chunks(stride).skip(area.y as usize).take(area.height as usize) {
        let span = &row[area.x as usize..][..area.width as usize];
        rgba.extend(span.iter().map(|&[blue, green, red, _]| [red, green, blue, u8::MAX]));
    }
}
