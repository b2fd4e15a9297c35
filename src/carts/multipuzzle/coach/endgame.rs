//! A beam search over a corner of at most 16 cells: breadth first, but going on from only the
//! tidiest positions at each depth. If none was ever dropped, the way found is the shortest.

use std::collections::HashSet;

use crate::carts::multipuzzle::rules::{Board, GAP, Size, steps_between};
use crate::geometry::{Direction, Point, Rect};

/// A position is packed into four bits a cell.
const MAX_CELLS: usize = 16;
/// Longer corners are corridors, in which tidiness is a poor guide.
const MAX_SIDE: i32 = 5;
/// Up to this many cells the shortest way is always found: there are at most 181,440 positions.
const EXACT_CELLS: usize = 9;
const MAX_MOVES: usize = 100;

pub(super) struct Way {
    pub(super) moves: Vec<Direction>,
    pub(super) is_shortest: bool,
}

/// Solves the bottom right `corner` of a board whose other bricks are home, unless it is too large
/// or the search runs out.
pub(super) fn search(board: &Board, corner: Rect, beam: usize) -> Option<Way> {
    let size = Size { rows: corner.height, columns: corner.width };
    if size.cells() > MAX_CELLS || size.rows.max(size.columns) > MAX_SIDE {
        return None;
    }
    let space = Space { size, cells: size.area().points().collect() };
    let start = space.start(board, corner);
    let way = sweep(&space, start, beam, MAX_MOVES);
    if size.cells() > EXACT_CELLS {
        return way;
    }
    // Knowing one way, a search that drops nothing can leave out all that could not match it.
    sweep(&space, start, usize::MAX, way.map_or(MAX_MOVES, |way| way.moves.len()))
}

fn sweep(space: &Space, start: Node, beam: usize, max_moves: usize) -> Option<Way> {
    let mut seen = HashSet::from([start.homes]);
    let mut layers = vec![vec![start]];
    let mut is_shortest = true;
    for moves_left in (0..=max_moves).rev() {
        let layer = layers.last()?;
        if layer.first()?.steps == 0 {
            return Some(Way { moves: trace(&layers), is_shortest });
        }
        is_shortest &= layer.len() < beam;
        let mut next = space.expand(layer);
        next.retain(|node| usize::from(node.steps) < moves_left);
        next.sort_by_key(|node| node.disorder());
        layers.push(next.into_iter().filter(|node| seen.insert(node.homes)).take(beam).collect());
    }
    None
}

/// The moves that led to the first node of the last layer.
fn trace(layers: &[Vec<Node>]) -> Vec<Direction> {
    let (mut moves, mut index) = (Vec::new(), 0);
    for layer in layers.iter().rev() {
        moves.extend(layer[index].reached_by);
        index = layer[index].parent as usize;
    }
    moves.reverse();
    moves
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// For each cell, the index of its brick's home.
    homes: u64,
    gap: u8,
    /// The bricks' distances from home, summed. No way is shorter than this.
    steps: u8,
    /// How many pairs of bricks must pass one another in their home line.
    crossings: u8,
    /// An index into the layer before.
    parent: u16,
    reached_by: Option<Direction>,
}

impl Node {
    /// To let another pass, a brick must step out of the line and back.
    fn disorder(self) -> u8 {
        self.steps + 2 * self.crossings
    }

    fn home_of(self, index: usize) -> usize {
        (self.homes >> (4 * index) & 0xF) as usize
    }
}

/// The corner, as a board of its own.
struct Space {
    size: Size,
    cells: Vec<Point>,
}

impl Space {
    fn start(&self, board: &Board, corner: Rect) -> Node {
        let local = |cell: Point| self.size.index(cell - corner.corner());
        let homes = corner
            .points()
            .map(|cell| (local(board.size().home(board.at(cell))) as u64) << (4 * local(cell)));
        let gap = local(board.find(GAP));
        let node = Node { homes: homes.sum(), gap: gap as u8, ..Node::default() };
        let bricks = (0..self.cells.len()).filter(|&index| index != gap);
        Node {
            steps: bricks.clone().map(|index| self.steps(node, index)).sum(),
            crossings: bricks.map(|index| self.crossings(node, index)).sum::<u8>() / 2,
            ..node
        }
    }

    fn expand(&self, layer: &[Node]) -> Vec<Node> {
        let mut next = Vec::with_capacity(3 * layer.len());
        for (parent, &node) in layer.iter().enumerate() {
            let onward = Direction::ALL.into_iter();
            let onward = onward.filter(|way| node.reached_by != Some(way.opposite()));
            next.extend(onward.filter_map(|way| self.slide(node, way, parent as u16)));
        }
        next
    }

    fn slide(&self, node: Node, direction: Direction, parent: u16) -> Option<Node> {
        let to = usize::from(node.gap);
        let from = self.cells[to] - direction.step();
        let from = self.size.area().contains(from).then(|| self.size.index(from))?;
        let change = (node.home_of(from) ^ node.home_of(to)) as u64;
        let homes = node.homes ^ change << (4 * from) ^ change << (4 * to);
        let moved = Node { homes, gap: from as u8, parent, reached_by: Some(direction), ..node };
        Some(Node {
            steps: node.steps - self.steps(node, from) + self.steps(moved, to),
            crossings: node.crossings - self.crossings(node, from) + self.crossings(moved, to),
            ..moved
        })
    }

    fn steps(&self, node: Node, index: usize) -> u8 {
        steps_between(self.cells[index], self.cells[node.home_of(index)]) as u8
    }

    /// How many bricks share both a line and a home line with this one, in the wrong order.
    fn crossings(&self, node: Node, index: usize) -> u8 {
        let home = node.home_of(index);
        let (cell, goal) = (self.cells[index], self.cells[home]);
        let crosses = |other: Point, in_line: fn(Point, Point) -> bool| {
            let other = self.size.index(other);
            let other_home = node.home_of(other);
            other != usize::from(node.gap)
                && in_line(self.cells[other_home], goal)
                && (other < index) != (other_home < home)
        };
        let mut count = 0;
        if cell.y == goal.y {
            let row = (0..self.size.columns).map(|x| Point::new(x, cell.y));
            count += row.filter(|&other| crosses(other, |a, b| a.y == b.y)).count();
        }
        if cell.x == goal.x {
            let column = (0..self.size.rows).map(|y| Point::new(cell.x, y));
            count += column.filter(|&other| crosses(other, |a, b| a.x == b.x)).count();
        }
        count as u8
    }
}
