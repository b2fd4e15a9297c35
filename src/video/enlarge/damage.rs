//! Finds the parts of a frame that have changed.

use crate::geometry::Rect;
use crate::video::{HEIGHT, Screen, WIDTH};

/// Changes are gathered in square tiles of this side, and neighbours in a row are joined.
const TILE_PIXELS: usize = 8;
const ROW_PIXELS: usize = WIDTH as usize;

/// Rectangles that between them hold every pixel that differs.
pub(super) fn changes(old: &Screen, new: &Screen) -> Vec<Rect> {
    if old.colours != new.colours {
        return vec![Rect::new(0, 0, WIDTH, HEIGHT)];
    }
    let band_pixels = ROW_PIXELS * TILE_PIXELS;
    let bands = old.pixels.chunks(band_pixels).zip(new.pixels.chunks(band_pixels));
    let mut changes = Vec::new();
    for (band, (old, new)) in bands.enumerate().filter(|(_, (old, new))| old != new) {
        let tiles = changes_by_tile(old, new);
        let runs = tiles.split(Option::is_none);
        let joined = runs.filter_map(|run| run.iter().flatten().copied().reduce(Rect::union));
        changes.extend(joined.map(|area| area.offset(0, (band * TILE_PIXELS) as i32)));
    }
    changes
}

/// For each tile of a band, the smallest rectangle around its changes.
fn changes_by_tile(old: &[u8], new: &[u8]) -> [Option<Rect>; ROW_PIXELS / TILE_PIXELS] {
    let mut tiles = [None; ROW_PIXELS / TILE_PIXELS];
    let words = old.as_chunks::<TILE_PIXELS>().0.iter().zip(new.as_chunks().0);
    for (word, (old, new)) in words.enumerate() {
        let differing = u64::from_le_bytes(*old) ^ u64::from_le_bytes(*new);
        if differing != 0 {
            let (y, tile) = (word / tiles.len(), word % tiles.len());
            let (same_before, same_after) =
                (differing.trailing_zeros() as i32 / 8, differing.leading_zeros() as i32 / 8);
            let x = (tile * TILE_PIXELS) as i32 + same_before;
            let run = Rect::new(x, y as i32, TILE_PIXELS as i32 - same_before - same_after, 1);
            tiles[tile] = Some(tiles[tile].map_or(run, |so_far: Rect| so_far.union(run)));
        }
    }
    tiles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_far_apart_get_a_tight_rectangle_each() {
        let old = Screen { colours: vec![[0; 3], [255; 3]], ..Screen::filled([0; 3]) };
        let mut new = old.clone();
        assert_eq!(changes(&old, &new), []);
        let things = [Rect::new(5, 1, 14, 6), Rect::new(319, 2, 1, 1), Rect::new(0, 199, 3, 1)];
        for point in things.iter().flat_map(|thing| thing.points()) {
            new.pixels[(point.y * WIDTH + point.x) as usize] = 1;
        }
        assert_eq!(changes(&old, &new), things);
    }

    #[test]
    fn a_new_palette_changes_the_whole_frame() {
        let changes = changes(&Screen::filled([0; 3]), &Screen::filled([1; 3]));
        assert_eq!(changes, [Rect::new(0, 0, WIDTH, HEIGHT)]);
    }
}
