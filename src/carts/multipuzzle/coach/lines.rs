//! Puts the top row or the left column in order, a brick at a time.

use std::collections::VecDeque;

use super::{Aim, Route};
use crate::carts::multipuzzle::rules::{Board, GAP};
use crate::geometry::{Direction, Point, Rect};

/// Finishes the shorter edge of `unsolved`, and returns what is left.
pub(super) fn finish_one(route: &mut Route, unsolved: Rect) -> Rect {
    let Rect { x, y, width, height } = unsolved;
    // `pocket` is the 2x3 corner in which the last two bricks can be turned any way round.
    let (line, pocket, rest) = if height >= width {
        let pocket = Rect::new(x + width - 2, y, 2, 3);
        (Rect { height: 1, ..unsolved }, pocket, Rect::new(x, y + 1, width, height - 1))
    } else {
        let pocket = Rect::new(x, y + height - 2, 3, 2);
        (Rect { width: 1, ..unsolved }, pocket, Rect::new(x + 1, y, width - 1, height))
    };
    let size = route.board.size();
    let mut free: Vec<_> = unsolved.points().collect();
    let (pair, singles): (Vec<_>, Vec<_>) = line.points().partition(|&cell| pocket.contains(cell));
    for home in singles {
        let brick = size.owner(home);
        let errand = Errand { from: route.board.find(brick), to: only(home), within: unsolved };
        route.follow(shortest(&route.board, &free, [errand]), Aim::Place(brick));
        free.retain(|&cell| cell != home);
    }

    let (first, last) = (size.owner(pair[0]), size.owner(pair[1]));
    let fetch = Errand { from: route.board.find(first), to: pocket, within: unsolved };
    route.follow(shortest(&route.board, &free, [fetch]), Aim::Pair(first, last));
    let errands = [
        Errand { from: route.board.find(first), to: only(pair[0]), within: pocket },
        Errand { from: route.board.find(last), to: only(pair[1]), within: unsolved },
    ];
    route.follow(shortest(&route.board, &free, errands), Aim::Pair(first, last));
    rest
}

fn only(cell: Point) -> Rect {
    Rect::at(cell, 1, 1)
}

/// A brick to be taken somewhere.
#[derive(Clone, Copy)]
struct Errand {
    from: Point,
    to: Rect,
    /// Where the brick may go on the way. A small area keeps the search small.
    within: Rect,
}

/// The gap and the bricks that matter. All the others are alike.
#[derive(Clone, Copy)]
struct Places<const N: usize> {
    gap: Point,
    bricks: [Point; N],
}

impl<const N: usize> Places<N> {
    fn after(self, direction: Direction) -> Self {
        let gap = self.gap - direction.step();
        Self { gap, bricks: self.bricks.map(|cell| if cell == gap { self.gap } else { cell }) }
    }
}

/// The fewest moves that do all the errands and disturb only `free` cells, found breadth first.
fn shortest<const N: usize>(board: &Board, free: &[Point], errands: [Errand; N]) -> Vec<Direction> {
    let size = board.size();
    let mut is_free = vec![false; size.cells()];
    free.iter().for_each(|&cell| is_free[size.index(cell)] = true);
    let is_allowed = |places: Places<N>| {
        size.area().contains(places.gap)
            && is_free[size.index(places.gap)]
            && errands.iter().zip(places.bricks).all(|(errand, at)| errand.within.contains(at))
    };
    let key = |places: Places<N>| {
        let cells = places.bricks.into_iter().chain([places.gap]);
        cells.fold(0, |key, cell| key * size.cells() + size.index(cell))
    };

    let start = Places { gap: board.find(GAP), bricks: errands.map(|errand| errand.from) };
    let mut reached_by: Vec<Option<Direction>> = vec![None; size.cells().pow(N as u32 + 1)];
    let mut queue = VecDeque::from([start]);
    let mut places = loop {
        let places = queue.pop_front().expect("the gap can always get round a brick");
        if errands.iter().zip(places.bricks).all(|(errand, at)| errand.to.contains(at)) {
            break places;
        }
        for direction in Direction::ALL {
            let next = places.after(direction);
            if is_allowed(next) && key(next) != key(start) && reached_by[key(next)].is_none() {
                reached_by[key(next)] = Some(direction);
                queue.push_back(next);
            }
        }
    };

    let mut moves = Vec::new();
    while let Some(direction) = reached_by[key(places)] {
        moves.push(direction);
        places = places.after(direction.opposite());
    }
    moves.reverse();
    moves
}
