//! The Guided Tour, which walks round the screen of an example game.

use std::rc::Rc;

use super::super::THEME;
use super::super::art::Art;
use super::super::backdrop::Patterns;
use super::super::layout::{self, Board, DESKTOP};
use super::super::rules::{Aids, Game, Port, Size};
use super::super::settings::{Finish, PATTERN};
use super::super::view::{BoardView, PanelView, draw_window};
use super::{example, port};
use crate::cartridge::Context;
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::{Point, Rect};
use crate::input::Event;
use crate::language::{Phrase, phrase, tr};
use crate::ui::{Modal, Reply};
use crate::ui::{Pager, Window, Wish};
use crate::video::{Colour, Frame};

const SIZE: Size = Size::new(8, 8);
const STONES: [[i32; 2]; 4] = [[2, 2], [6, 1], [4, 5], [0, 6]];
const EXIT: Port = port(Down, 5);
const HIT: Port = port(Up, 2);
const REFLECTION: Port = port(Left, 7);
const SHOTS: [Port; 7] =
    [EXIT, HIT, REFLECTION, port(Left, 3), port(Right, 2), port(Down, 4), port(Right, 4)];
const MARKS: [[i32; 2]; 3] = [[2, 2], [4, 5], [6, 1]];
const WRONG_MARK: Point = Point::new(2, 6);

/// The pages stand over whichever half of the screen is not being spoken of.
const OVER_PANEL: Rect = Rect::new(185, 38, 124, 86);
const OVER_BOX: Rect = Rect::new(20, 78, 140, 52);

#[derive(Clone, Copy)]
enum Sight {
    Surface,
    Border,
    Ray(Port),
    Marks,
    Verdict,
    Panel(Rect),
}

/// How far the example game has come.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Moment {
    Dealt,
    Shot,
    Marked,
    Solved,
    Aided,
}

const STOPS: [(Moment, Sight, Phrase); 14] = [
    (
        Moment::Dealt,
        Sight::Surface,
        phrase!(
            "This is the black box. Stones are hidden under some of its squares, and your job is to \
         find them. You cannot look inside, but you can shoot rays through it."
        ),
    ),
    (
        Moment::Dealt,
        Sight::Border,
        phrase!(
            "In a game, a click on the border shoots a ray straight in. Stones stop rays or \
         turn them aside. You learn only how each ray ends, which is in one of three ways."
        ),
    ),
    (
        Moment::Shot,
        Sight::Ray(HIT),
        phrase!("A red circle is a HIT. The ray ran head-on into a stone, and never came out."),
    ),
    (
        Moment::Shot,
        Sight::Ray(EXIT),
        phrase!(
            "Two symbols alike are the ends of one ray. It went in at one and came out at the other. \
         A ray that passes next to a stone turns away from it. Point at one end to light the other."
        ),
    ),
    (
        Moment::Shot,
        Sight::Ray(REFLECTION),
        phrase!("A yellow circle is a REFLECTION. The ray came back out just where it went in."),
    ),
    (
        Moment::Marked,
        Sight::Marks,
        phrase!(
            "A click marks a square where you think a stone is, and another unmarks it. The \
         right button pencils a square as empty, or ticks off a ray that you have explained."
        ),
    ),
    (
        Moment::Marked,
        Sight::Panel(Rect { width: 2 * layout::HIDER.width, ..layout::HIDER }),
        phrase!(
            "The players. The computer hides and you seek, or with two players, a friend hides. Click \
         a face to change it."
        ),
    ),
    (
        Moment::Marked,
        Sight::Panel(layout::STONES),
        phrase!(
            "One green stone for each that is hidden. Each mark turns one dull. If you mark too many, \
         red ones appear."
        ),
    ),
    (
        Moment::Marked,
        Sight::Panel(layout::SHOTS),
        phrase!(
            "A red stick for each shot. Every shot costs one point, which is far less than a wrong \
         guess does."
        ),
    ),
    (
        Moment::Marked,
        Sight::Panel(Rect { width: layout::TRASH.right() - layout::BULB.x, ..layout::BULB }),
        phrase!(
            "When you are sure of your marks, click the light bulb to open the box. The trash can \
         begins a new game."
        ),
    ),
    (
        Moment::Solved,
        Sight::Verdict,
        phrase!(
            "The open box. A tick is a right mark, a cross is a wrong one, and a blue stone is one \
         that you missed. You can go on shooting for free now, and watch the rays."
        ),
    ),
    (
        Moment::Solved,
        Sight::Panel(layout::SCORE),
        phrase!(
            "MAX is squares times stones. Take off your shots. Your SCORE is the share of that for \
         the stones you found, where each wrong mark cancels a right one."
        ),
    ),
    (
        Moment::Aided,
        Sight::Panel(layout::SCORE),
        phrase!(
            "To practise, turn on Show Path or Show Hidden in Preferences. Such a game has NO SCORE, \
         and the small box shows why."
        ),
    ),
    (
        Moment::Dealt,
        Sight::Surface,
        phrase!(
            "That is the whole screen. Next, see the Movement Tutorial in the Help menu for how rays \
         move. If you are ever stuck, press H for a hint."
        ),
    ),
];

pub(crate) struct Tour {
    pager: Pager,
    art: Rc<Art>,
    patterns: Patterns,
}

impl Tour {
    pub(crate) fn new(art: Rc<Art>, patterns: Patterns) -> Self {
        Self { pager: pager(0), art, patterns }
    }
}

fn pager(page: usize) -> Pager {
    let (_, sight, text) = STOPS[page];
    let least = if matches!(sight, Sight::Panel(_)) { OVER_BOX } else { OVER_PANEL };
    let lines = THEME.body.wrap(text.text(), least.width).len() as i32;
    let paper = least.centred(least.width, least.height.max(lines * THEME.body.line_height()));
    Pager::new(THEME, tr!("Guided Tour"), page, STOPS.len(), paper)
}

fn game_at(moment: Moment) -> Game {
    let mut game = example(SIZE, &STONES);
    if moment >= Moment::Shot {
        SHOTS.into_iter().for_each(|port| _ = game.shoot(port));
    }
    if moment >= Moment::Marked {
        MARKS.into_iter().for_each(|mark| _ = game.toggle(mark.into()));
    }
    if moment == Moment::Solved {
        game.toggle(WRONG_MARK);
        game.solve();
    }
    game.use_aids(Aids { path: moment == Moment::Aided, hidden: moment == Moment::Aided });
    game
}

impl Sight {
    fn places(self, game: &Game, board: Board) -> Vec<Rect> {
        let cells = match self {
            Self::Surface | Self::Verdict => return vec![board.surface()],
            Self::Border => return vec![board.bounds(), board.surface().inset(3)],
            Self::Panel(area) => return vec![area],
            Self::Ray(port) => game.ray_at(port).map(|ray| game.cells_of(ray)).unwrap_or_default(),
            Self::Marks => game.marks(),
        };
        cells.iter().map(|cell| board.inside(cell)).collect()
    }
}

impl Modal for Tour {
    type Answer = ();

    fn event(&mut self, event: Event, ctx: &mut Context) -> Option<Reply<()>> {
        match self.pager.event(event, ctx)? {
            Wish::Page(page) => self.pager = pager(page),
            Wish::Close => return Some(Reply::Cancel),
            Wish::Click => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let (moment, sight, text) = STOPS[self.pager.page];
        let (game, art, board) = (&game_at(moment), &*self.art, Board::on_stage(SIZE));
        let (bank, pattern) = (self.patterns.load(frame), usize::from(ctx.get(&PATTERN)) - 1);
        frame.fill(DESKTOP, Colour::BLACK);
        self.patterns.draw(frame, pattern, bank, DESKTOP);
        draw_window(frame, &BoardView::new(game, art, board, Finish::chosen(ctx)));
        PanelView { game, art, lit: None, held: None, remark: String::new() }.draw(frame, ctx);
        for place in sight.places(game, board) {
            for (inset, colour) in
                [(-3, Colour::BLACK), (-2, Colour::YELLOW), (-1, Colour::LIGHT_RED)]
            {
                frame.outline(place.inset(inset), colour);
            }
        }
        self.pager.draw(frame, ctx);
        frame.text_wrapped(text.text(), self.pager.paper().offset(0, 1), THEME.body, THEME.ink);
    }

    fn refresh(&mut self, _: &mut Context) {
        self.pager = pager(self.pager.page);
    }

    fn window(&self) -> Window {
        Window::Own("tour")
    }
}

#[cfg(test)]
mod tests {
    use super::super::super::rules::Outcome;
    use super::*;

    #[test]
    fn the_example_shows_what_the_tour_says_that_it_does() {
        let game = game_at(Moment::Solved);
        let outcomes = [HIT, EXIT, REFLECTION].map(|port| game.hidden().shoot(port));
        assert!(matches!(outcomes, [Outcome::Hit, Outcome::Exit(_), Outcome::Reflection]));
        let verdict = game.verdict().unwrap();
        assert_eq!([verdict.right.len(), verdict.wrong.len(), verdict.missed.len()], [3, 1, 1]);
    }
}
