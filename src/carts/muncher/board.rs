//! The text of an `MBOARD` file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::maze::{COLUMNS, MAX_GHOSTS, Maze, ROWS, Tile};
use super::titles;
use crate::geometry::Point;
use crate::language::tr;
use crate::plain_text;

const COMMENT: char = ';';
const TILES: [Tile; 6] =
    [Tile::Empty, Tile::Player, Tile::Ghost, Tile::Wall, Tile::Food, Tile::Energy];

const fn symbol(tile: Tile) -> char {
    match tile {
        Tile::Empty => ' ',
        Tile::Player => 'P',
        Tile::Ghost => 'G',
        Tile::Wall => '#',
        Tile::Food => '.',
        Tile::Energy => 'o',
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Board {
    /// The comment lines, without their semicolons. The first is the title.
    comments: String,
    pub(super) maze: Maze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("line {line}, column {column}: {fault}", line, column, fault))]
pub(super) struct Misprint {
    line: usize,
    column: usize,
    fault: Fault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    WrongCharacter(char),
    TooWide,
    TooHigh,
    EleventhGhost,
    SecondPlayer,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::WrongCharacter(character) => tr!(
                "{character} is not one of {symbols} or a space",
                character = format!("{character:?}"),
                symbols = "# . o P G",
            ),
            Self::TooWide => tr!("a board is at most {most} columns wide", most = COLUMNS),
            Self::TooHigh => tr!("a board is at most {most} rows high", most = ROWS),
            Self::EleventhGhost => tr!("a board holds at most {most} ghosts", most = MAX_GHOSTS),
            Self::SecondPlayer => tr!("a board holds only one player").to_owned(),
        })
    }
}

impl Board {
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, Misprint> {
        let mut board = Self::default();
        let mut y = 0;
        for (line, text) in (1..).zip(plain_text::decode(bytes).lines()) {
            if let Some(comment) = text.strip_prefix(COMMENT) {
                board.comments.extend([comment.trim_end(), "\n"]);
                continue;
            }
            for (x, character) in (0..).zip(text.trim_end().chars()) {
                let misprint = |fault| Misprint { line, column: x as usize + 1, fault };
                board.read_cell(Point::new(x, y), character).map_err(misprint)?;
            }
            y = (y + 1).min(ROWS);
        }
        Ok(board)
    }

    /// Whether a file is a board but for a few slips: rows with walls, and little that is no tile.
    pub(super) fn is_meant_by(bytes: &[u8]) -> bool {
        let text = plain_text::decode(bytes);
        let rows = text.lines().filter(|line| !line.starts_with(COMMENT));
        let cells = rows.clone().flat_map(str::chars).filter(|cell| !cell.is_whitespace());
        let slips = cells.clone().filter(|cell| !TILES.map(symbol).contains(cell)).count();
        rows.filter(|row| row.contains(symbol(Tile::Wall))).count() > 1
            && 10 * slips < cells.count()
    }

    fn read_cell(&mut self, cell: Point, character: char) -> Result<(), Fault> {
        let tile = TILES.into_iter().find(|&tile| symbol(tile) == character);
        match tile.ok_or(Fault::WrongCharacter(character))? {
            Tile::Empty => Ok(()),
            _ if cell.y >= ROWS => Err(Fault::TooHigh),
            _ if cell.x >= COLUMNS => Err(Fault::TooWide),
            Tile::Player if self.maze.start().is_some() => Err(Fault::SecondPlayer),
            Tile::Ghost if self.maze.count(Tile::Ghost) == MAX_GHOSTS => Err(Fault::EleventhGhost),
            tile => {
                self.maze[cell] = tile;
                Ok(())
            }
        }
    }

    /// Any further comments stay.
    pub(super) fn set_title(&mut self, title: &str) {
        let rest = self.comments.split_once('\n').map_or("", |(_, rest)| rest);
        self.comments = match title.trim() {
            "" if rest.is_empty() => String::new(),
            "" => format!("\n{rest}"),
            title => format!(" {title}\n{rest}"),
        };
    }

    pub(super) fn title(&self) -> &str {
        self.comments.lines().next().unwrap_or_default().trim()
    }

    pub(super) fn shown_title(&self) -> &str {
        titles::shown(self.title())
    }
}

/// The maze as a board file spells it, a string a row.
pub(super) fn rows(maze: &Maze) -> impl Iterator<Item = String> {
    (0..ROWS).map(|y| (0..COLUMNS).map(|x| symbol(maze[Point::new(x, y)])).collect())
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for comment in self.comments.lines() {
            writeln!(out, "{COMMENT}{comment}")?;
        }
        rows(&self.maze).try_for_each(|row| writeln!(out, "{}", row.trim_end()))
    }
}

/// The maze that a test spells out.
#[cfg(test)]
pub(super) fn maze(text: &str) -> Maze {
    Board::parse(text.as_bytes()).unwrap().maze
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn complaint(text: &str) -> String {
        Board::parse(text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn a_board_reads_the_same_however_it_was_saved() {
        let plain = Board::parse(b"; Nook\n####\n\n#P.G o\n").unwrap();
        assert_eq!((plain.title(), plain.maze[Point::new(5, 2)]), ("Nook", Tile::Energy));
        let padded = format!("; Nook \n{:30}\n{:23}\n#P.G o{}", "####", "", "\n ".repeat(40));
        let others: [&[u8]; 4] = [
            b"; Nook\r\n####\r\n\r\n#P.G o\r\n",
            b"\xEF\xBB\xBF; Nook\n####\n\n#P.G o",
            b"####\n; Nook\n\n#P.G o\n",
            padded.as_bytes(),
        ];
        for file in others {
            assert_eq!(Board::parse(file).as_ref(), Ok(&plain));
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_column() {
        let cases = [
            (";\n#P.x", "line 2, column 4: 'x' is not one of # . o P G or a space"),
            (&"#".repeat(24), "line 1, column 24: a board is at most 23 columns wide"),
            (&" #\n".repeat(20), "line 20, column 2: a board is at most 19 rows high"),
            ("GGGGG\nGGGGG G", "line 2, column 7: a board holds at most 10 ghosts"),
            ("P.P", "line 1, column 3: a board holds only one player"),
        ];
        for (text, expected) in cases {
            assert_eq!(complaint(text), expected);
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn whatever_is_read_is_written_back_unchanged(
            text in "((;[a-z ]{0,5}|[ #.o]{0,22}[ #.oGGP]?)\r?\n){0,20}",
        ) {
            if let Ok(board) = Board::parse(text.as_bytes()) {
                prop_assert!(board.maze.is_within_limits());
                prop_assert_eq!(Board::parse(board.to_string().as_bytes()), Ok(board));
            }
        }
    }
}
