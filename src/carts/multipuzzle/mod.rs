//! MultiPuzzle: slide the bricks until they form the picture.

mod bricks;
mod coach;
mod controls;
mod game;
mod glide;
mod layout;
mod loading;
mod menus;
mod pictures;
mod rules;
mod settings;
mod victory;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::bricks::Bricks;
use self::coach::Plan;
#[cfg(feature = "bench")]
pub(super) use self::coach::bench::benchmark;
use self::controls::shuffle_first;
use self::game::{Game, Status};
use self::glide::Glide;
use self::loading::{Loading, Occasion};
use self::menus::Choice;
use self::pictures::{Picture, Source};
use self::victory::Victory;
use crate::cartridge::{Action, AnySetting, Context, Request, Unranked};
use crate::desk::{self, Command, Desk, Hint, Puzzle, Stage};
use crate::geometry::{Grid, Point};
use crate::input::Event;
use crate::ui::{HasModals, Menu, ScoreTable, Theme, clock};
use crate::video::{Frame, Sheet};

const THEME: &Theme = Theme::AMIGA;

pub(super) struct MultiPuzzle {
    desk: Desk<Self>,
    picture: Picture,
    plan: Plan,
    bricks: Bricks,
    glide: Glide,
    victory: Option<Victory>,
    loading: Option<Loading>,
    recent: Vec<String>,
    sprites: Sheet,
    peeks_by_mouse: bool,
    /// False while the keys are in use, when a pointer left lying would only distract.
    follows_pointer: bool,
}

/// What a state holds beside its games.
#[derive(Serialize, Deserialize)]
pub(super) struct Extra {
    picture: Picture,
    plan: Plan,
}

impl MultiPuzzle {
    fn deal(&mut self, game: Game, ctx: &mut Context) {
        self.desk.deal(game, ctx);
        self.plan = Plan::default();
        self.game_replaced(ctx);
    }

    fn cut_bricks(&mut self, ctx: &Context) {
        self.bricks = Bricks::cut(&self.picture.indexed(ctx), self.game().board.size());
    }
}

impl Puzzle for MultiPuzzle {
    type Game = Game;
    type Extra = Extra;
    type Command = Choice;

    const THEME: &'static Theme = THEME;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = settings::KEYS;

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let given = settings::layout(ctx).map_err(|why| format!("layout: {why}"))?;
        let game = given.map_or_else(|| Game::whole(settings::size(ctx)), Game::given);
        if game.status() == Status::Playing {
            ctx.unrank(Unranked::GivenLayout);
        }
        let picture = Picture::first(ctx.get(&settings::FRAMING), ctx)?;
        let mut puzzle = Self {
            bricks: Bricks::cut(&picture.indexed(ctx), game.board.size()),
            glide: Glide::at_rest(&game.board),
            desk: Desk::new(game),
            picture,
            plan: Plan::default(),
            victory: None,
            loading: None,
            recent: pictures::recent(ctx),
            sprites: ctx.sheet("sprites")?,
            peeks_by_mouse: false,
            follows_pointer: false,
        };
        let (name, screen) = (ctx.get(&settings::PICTURE), ctx.get(&settings::PUBSCREEN));
        if !name.is_empty() {
            puzzle.load(Source::named(&name, ctx), Occasion::Start, ctx);
            puzzle.watch_load(ctx);
        }
        if !screen.is_empty() {
            ctx.request(Request::Monitor(screen));
        }
        Ok(puzzle)
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn stage(game: &Game) -> Stage {
        match game.status() {
            Status::Whole => Stage::Fresh,
            Status::Playing => Stage::UnderWay,
            Status::Solved => Stage::Over,
        }
    }

    fn restarted(game: &Game) -> Result<Game, String> {
        let is_dealt = game.status() != Status::Whole;
        is_dealt.then(|| game.restarted()).ok_or_else(|| "There is no game to restart yet.".into())
    }

    fn code(game: &Game) -> Result<Vec<u8>, String> {
        Ok(game.code()?)
    }

    fn game_of_code(&self, code: &[u8]) -> Result<Game, String> {
        Game::from_code(code).ok_or_else(|| "That code holds no layout. Look for a slip.".into())
    }

    fn check(game: &Game, extra: &Extra) -> Result<(), String> {
        game.check().map_err(|why| why.to_string())?;
        extra.picture.check()
    }

    fn revisited(now: &Game, other: Game) -> Game {
        now.revisit(other)
    }

    fn new_game(&mut self, ctx: &mut Context) {
        let seed = ctx.rng().next_u64() as u32;
        ctx.play("shuffle");
        self.deal(Game::shuffled(settings::size(ctx), seed), ctx);
    }

    fn menus(&self, ctx: &Context) -> Vec<Menu<Command<Choice>>> {
        self.menu_bar(ctx)
    }

    fn command(&mut self, choice: Choice, ctx: &mut Context) {
        self.choose(choice, ctx);
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        self.control(event, ctx);
    }

    fn tick(&mut self, ctx: &mut Context) {
        self.watch_load(ctx);
        let is_interrupted = self.desk.is_covered() || self.loading.is_some();
        self.peeks_by_mouse &= !is_interrupted;
        let game = self.desk.game_mut();
        if !is_interrupted && !game.is_paused && game.is_on_the_clock() {
            game.ticks = game.ticks.saturating_add(1);
        }
        if !is_interrupted && game.is_solving {
            self.solve_on(ctx);
        }
        self.glide.tick(&self.desk.game_mut().board);
    }

    fn hint(&mut self, ctx: &mut Context) -> Result<Hint, String> {
        let game = self.desk.game_mut();
        game.is_solving = false;
        self.plan.hint(&game.board).ok_or_else(|| shuffle_first(ctx))
    }

    fn game_replaced(&mut self, ctx: &mut Context) {
        let game = self.game();
        let (size, status) = (game.board.size(), game.status());
        self.victory = (status == Status::Solved).then(|| Victory::of(game));
        if size != self.bricks.size {
            self.cut_bricks(ctx);
        } else if status != Status::Whole {
            return;
        }
        // A shuffle is seen to start from the whole picture.
        self.glide = Glide::at_rest(&Game::whole(size).board);
    }

    fn extra(&self) -> Extra {
        Extra { picture: self.picture.clone(), plan: self.plan.clone() }
    }

    fn set_extra(&mut self, extra: Extra, ctx: &mut Context) {
        (self.picture, self.plan, self.loading) = (extra.picture, extra.plan, None);
        self.cut_bricks(ctx);
        self.glide = Glide::at_rest(&self.game().board);
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let rankings = victory::rankings(self.bricks.size, ctx);
        self.show(ScoreTable::new(THEME, rankings, 0, ctx));
    }

    fn pause(&mut self, _ctx: &mut Context) {
        let game = self.desk.game_mut();
        game.is_paused = game.is_on_the_clock() && !game.is_solving;
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.cut_bricks(ctx);
    }

    fn grid(&self) -> Grid {
        self.bricks.grid
    }

    fn is_on_board(&self, cell: Point) -> bool {
        self.bricks.size.area().contains(cell)
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        self.draw_all(frame, ctx);
    }

    fn bar_text(&self, ctx: &Context) -> String {
        let game = self.game();
        match game.status() {
            Status::Whole => format!("{} shuffles", ctx.key_label(desk::NEW)),
            _ if game.is_paused => "Paused".to_owned(),
            _ => format!("Moves {}  {}", game.moves, clock(game.ticks)),
        }
    }

    fn is_busy(&self) -> bool {
        let is_open = !self.desk.is_covered();
        self.loading.is_some()
            || self.game().is_solving && is_open
            || !self.glide.has_reached(&self.game().board)
    }

    fn report(&self, ctx: &Context) -> serde_json::Value {
        let game = self.game();
        json!({
            "status": game.status(),
            "rows": game.board.size().rows,
            "columns": game.board.size().columns,
            "bricks": game.board.bricks(),
            "numbers": game.shows_numbers,
            "moves": game.moves,
            "picture": self.picture.name,
            "ticks": game.ticks,
            "paused": game.is_paused,
            "peeking": self.is_peeking(ctx),
            "solving": game.is_solving,
            "loading": self.loading.as_ref().map(|loading| loading.progress.percent()),
            "par": self.victory.as_ref().map(|victory| victory.par),
        })
    }
}
