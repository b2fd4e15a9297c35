//! The words on a frame and where they are, so that scripts can read and click them.

use std::cmp::Reverse;

use super::{Font, SCREEN};
use crate::geometry::{Point, Rect};
use crate::plain_text::typewritten;

const NARROWEST_BOX: i32 = 20;

#[derive(Default)]
pub(crate) struct Labels {
    labels: Vec<Label>,
    /// The boxes that are large enough to hold words, in the order drawn, each with its layer.
    boxes: Vec<(Rect, u32)>,
    layer: u32,
}

struct Label {
    text: String,
    area: Rect,
    /// None for words that are part of a picture, or drift across one.
    font: Option<Font>,
    layer: u32,
    /// It did not fit the room that it was given.
    is_cut: bool,
    /// It scrolls in its room, so it need not be seen whole.
    scrolls: bool,
    boxes_before: usize,
}

impl Label {
    /// With room for the tails of letters.
    fn inked(&self) -> Rect {
        Rect { height: self.area.height + 1, ..self.area }
    }
}

impl Labels {
    pub(super) fn clear(&mut self) {
        self.labels.clear();
        self.boxes.clear();
        self.layer = 0;
    }

    pub(super) fn begin_layer(&mut self) {
        self.layer += 1;
    }

    /// Names a logo or an icon, for scripts.
    pub(crate) fn name(&mut self, text: &str, area: Rect) {
        self.add(text, area, None);
    }

    pub(super) fn add(&mut self, text: &str, area: Rect, font: Option<Font>) {
        if !text.trim().is_empty() && !area.is_empty() {
            let (text, layer, boxes_before) = (text.to_owned(), self.layer, self.boxes.len());
            self.labels.push(Label {
                text,
                area,
                font,
                layer,
                is_cut: false,
                scrolls: false,
                boxes_before,
            });
        }
    }

    /// Says that the words last added, if they are `text`, did not fit.
    pub(super) fn mark_cut(&mut self, text: &str) {
        if let Some(last) = self.labels.last_mut().filter(|last| last.text == text) {
            last.is_cut = true;
        }
    }

    /// Says that the words last added, if they are `text`, can be scrolled into view.
    pub(crate) fn mark_scrolling(&mut self, text: &str) {
        if let Some(last) = self.labels.last_mut().filter(|last| last.text == text) {
            last.scrolls = true;
        }
    }

    pub(super) fn note_box(&mut self, area: Rect) {
        if area.height >= Font::Small.height() && area.width >= NARROWEST_BOX {
            self.boxes.push((area, self.layer));
        }
    }

    /// The words that are cut off, or that cross the edge of a box.
    pub(crate) fn clipped(&self) -> Vec<&str> {
        let is_clipped = |label: &&Label| {
            let Some(font) = label.font.filter(|_| !label.scrolls) else { return false };
            let blank = font.width(&label.text) - font.width(label.text.trim_end()) + 1;
            let ink = Rect { width: label.area.width - blank, ..label.area };
            let touches = |(area, _): &&(Rect, u32)| !area.intersection(ink).is_empty();
            let (before, after) = self.boxes.split_at(label.boxes_before);
            let ground = before.iter().rfind(touches);
            let over = after.iter().filter(|(_, layer)| *layer == label.layer).filter(touches);
            let mut boxes = ground.into_iter().chain(over);
            label.is_cut || boxes.any(|(area, _)| area.intersection(ink) != ink)
        };
        self.labels.iter().filter(is_clipped).map(|label| label.text.trim()).collect()
    }

    /// Forgets the words that `area` has painted over entirely.
    pub(super) fn cover(&mut self, area: Rect) {
        if area.height >= Font::Tiny.height() {
            self.labels.retain(|label| label.area.intersection(area) != label.area);
        }
    }

    /// Forgets the words that `area` touches, and returns it grown to cover them entirely.
    pub(crate) fn hide_whole(&mut self, mut area: Rect) -> Rect {
        let touches = |label: &Label, area: Rect| {
            label.font.is_some() && !label.inked().intersection(area).is_empty()
        };
        while let Some(index) = self.labels.iter().position(|label| touches(label, area)) {
            area = area.union(self.labels.remove(index).inked().inset(-1));
        }
        area.intersection(SCREEN)
    }

    /// The words that run into each other. A window may lie over another's.
    pub(crate) fn overlapping(&self) -> Vec<[&str; 2]> {
        let words = Vec::from_iter(self.labels.iter().filter(|label| label.font.is_some()));
        let mut pairs = Vec::new();
        for (index, first) in words.iter().enumerate() {
            for second in words[index + 1..].iter().filter(|other| other.layer == first.layer) {
                if !first.area.intersection(second.area).is_empty() {
                    pairs.push([&*first.text, &*second.text]);
                }
            }
        }
        pairs
    }

    pub(crate) fn texts(&self) -> impl Iterator<Item = &str> {
        self.labels.iter().map(|label| label.text.trim())
    }

    /// The middle of `wanted`: in the frontmost window that has it, a whole label before a part of
    /// one, and then the highest on the screen.
    pub(crate) fn find(&self, wanted: &str) -> Option<Point> {
        // A script has plain spaces and quotes, whatever the screen has.
        let wanted = &typewritten(wanted);
        let plain = self.labels.iter().map(|label| (label, typewritten(&label.text)));
        let is_part = |text: &str| text.trim().trim_end_matches("...") != wanted;
        let matches = plain.filter_map(|(label, text)| Some((label, text.find(wanted)?, text)));
        let (label, start, text) = matches
            .min_by_key(|(label, _, text)| (Reverse(label.layer), is_part(text), label.area.y))?;
        let centre = label.area.centre();
        let x = label
            .font
            .map(|font| label.area.x + font.width(&text[..start]) + font.width(wanted) / 2);
        Some(Point::new(x.unwrap_or(centre.x), centre.y))
    }
}

#[cfg(test)]
mod tests {
    use crate::geometry::{Point, Rect};
    use crate::video::{Colour, Font, Frame};

    #[test]
    fn a_plain_space_finds_a_no_break_one() {
        let mut frame = Frame::new();
        frame.text("Zoom 100\u{A0}%", Point::new(0, 10), Font::Big, Colour::WHITE);
        assert_eq!(frame.labels.find("100 %"), Some(Point::new(60, 13)));
    }

    #[test]
    fn a_window_hides_the_words_under_it_and_its_own_come_first() {
        let mut frame = Frame::new();
        frame.text("Hidden", Point::new(100, 100), Font::Big, Colour::WHITE);
        frame.text("OK", Point::new(0, 0), Font::Big, Colour::WHITE);
        frame.begin_layer();
        frame.fill(Rect::new(80, 80, 100, 60), Colour::BLUE);
        frame.text("Is it OK?", Point::new(88, 88), Font::Big, Colour::WHITE);
        frame.text("OK", Point::new(120, 120), Font::Big, Colour::WHITE);
        assert_eq!(frame.labels.texts().collect::<Vec<_>>(), ["OK", "Is it OK?", "OK"]);
        assert_eq!(frame.labels.find("OK"), Some(Point::new(128, 123)));
        assert_eq!(frame.labels.find("Hidden"), None);
    }

    #[test]
    fn words_are_clipped_by_the_screen_their_room_or_the_edge_of_a_box() {
        let (mut frame, panel) = (Frame::new(), Rect::new(100, 100, 64, 40));
        frame.fill(panel, Colour::BLUE);
        frame.text("Just fit", panel.corner(), Font::Big, Colour::WHITE);
        frame.text("Spills out", panel.corner().offset(0, 10), Font::Big, Colour::WHITE);
        frame.text("Edge", Point::new(300, 0), Font::Big, Colour::WHITE);
        frame.text_centred("Wide", Rect::new(40, 0, 20, 9), Font::Big, Colour::WHITE);
        frame.text_fitted("Made to fit", panel.corner().offset(0, 20), 64, Font::Big, Colour::RED);
        frame.text("Half hidden", Point::new(0, 50), Font::Big, Colour::WHITE);
        frame.fill(Rect::new(40, 40, 60, 30), Colour::RED);
        assert_eq!(frame.labels.clipped(), ["Spills out", "Edge", "Wide", "Half hidden"]);
    }

    #[test]
    fn words_overlap_only_within_one_window() {
        let mut frame = Frame::new();
        frame.text("Under", Point::new(0, 0), Font::Big, Colour::WHITE);
        frame.begin_layer();
        for (word, x) in [("Left", 0), ("Beside", 32), ("Across", 70)] {
            frame.text(word, Point::new(x, 2), Font::Big, Colour::WHITE);
        }
        assert_eq!(frame.labels.overlapping(), [["Beside", "Across"]]);
    }
}
