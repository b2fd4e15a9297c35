//! MultiPuzzle: slide the bricks until they form the picture.

mod album;
mod alike;
mod bricks;
mod coach;
mod controls;
mod daily;
mod frame_window;
mod game;
mod glide;
mod layout;
mod loading;
mod menus;
mod on_desk;
mod opening;
mod pictures;
mod rules;
mod settings;
mod stored;
pub(super) mod topics;
mod victory;
mod view;

use serde_json::json;

use self::album::Album;
use self::bricks::Bricks;
use self::coach::Plan;
#[cfg(feature = "bench")]
pub(super) use self::coach::bench::benchmark;
use self::controls::{shuffle_first, shuffle_key};
use self::game::{Game, Status};
use self::glide::Glide;
use self::loading::{Loading, Occasion};
use self::menus::Choice;
use self::opening::Queue;
use self::pictures::{FIRST, Picture, Source};
use self::rules::Run;
use self::stored::{Aids, Scene};
use self::victory::Victory;
use crate::cartridge::{
    Action, AnySetting, Audience, Career, Context, Drawer, Job, Offer, Places, Surface, SurfaceKind,
};
use crate::codec::Stored;
use crate::desk::{Command, Desk, Hint, Puzzle, Saved, Thought};
use crate::geometry::{Grid, Point, Rect};
use crate::input::Event;
use crate::journal::Unranked;
use crate::language::{phrase, tr};
use crate::ui::{HasModals, Menu, ScoreTable, Theme, clock};
use crate::video::{Frame, Sheet};

const THEME: &Theme = Theme::AMIGA;

pub(super) struct MultiPuzzle {
    desk: Desk<Self>,
    picture: Picture,
    /// The player has framed it in the Frame window.
    is_cropped: bool,
    shows_numbers: bool,
    /// The coach is playing the rest out.
    is_solving: bool,
    plan: Plan,
    planning: Option<Job<Plan>>,
    bricks: Bricks,
    glide: Glide,
    victory: Option<Victory>,
    loading: Option<Loading>,
    album: Album,
    sprites: Sheet,
    peeks_by_mouse: bool,
    /// False while the keys are in use, when a pointer left lying would only distract.
    follows_pointer: bool,
}

fn first_game(ctx: &mut Context) -> Result<Game, String> {
    let given = settings::layout(ctx).map_err(|why| format!("layout: {why}"))?;
    let game = given.map_or_else(|| Game::whole(settings::size(ctx)), Game::given);
    if game.status() == Status::Playing {
        ctx.unrank(Unranked::GivenLayout);
    }
    Ok(game)
}

impl MultiPuzzle {
    fn deal(&mut self, game: Game, ctx: &mut Context) {
        self.desk.deal(game, ctx);
        self.plan = Plan::default();
        self.game_replaced(ctx);
    }

    fn cut_bricks(&mut self, ctx: &Context) {
        self.bricks = Bricks::cut(&self.picture, self.game().board.size(), ctx);
    }
}

impl Puzzle for MultiPuzzle {
    type Game = Game;
    type Aids = Aids;
    type Scene = Scene;
    type Advice = (Plan, Option<Hint>);
    type Command = Choice;

    const THEME: &'static Theme = THEME;
    const SETTINGS: &'static [&'static dyn AnySetting] = settings::ALL;
    const KEYS: &'static [Action] = settings::KEYS;
    const CAREER: Career = Career {
        rankings: victory::rankings_by_moves,
        figure: |moves| tr!("{n} move" | "{n} moves", n = moves),
        progress: |_| None,
    };
    const TABLE: Rect = layout::TABLE;
    const STATE_VERSION: u16 = 2;
    const PLACES: Places = Places::USUAL;
    const CAUTION: Option<&'static str> =
        Some(phrase!("This replay carries its picture, in 16 colours.").english);

    fn start(ctx: &mut Context) -> Result<Self, String> {
        let daily = ctx.session.daily.map(daily::deal);
        let game = match &daily {
            Some((game, _)) => game.clone(),
            None => first_game(ctx)?,
        };
        let picture = Picture::first(ctx.get(&settings::FRAMING), ctx)?;
        let mut puzzle = Self {
            bricks: Bricks::cut(&picture, game.board.size(), ctx),
            glide: Glide::at_rest(&game.board),
            desk: Desk::new(game),
            picture,
            is_cropped: false,
            shows_numbers: false,
            is_solving: false,
            plan: Plan::default(),
            planning: None,
            victory: None,
            loading: None,
            album: Album::open(ctx),
            sprites: ctx.sheet("sprites")?,
            peeks_by_mouse: false,
            follows_pointer: false,
        };
        if ctx.session.is_replaying() {
            return Ok(puzzle);
        }
        let (name, screen) = (ctx.get(&settings::PICTURE), ctx.get(&settings::PUBSCREEN));
        let name = daily.map_or(name, |(_, picture)| picture.to_owned());
        let offer = ctx.offer.take_if(|offer| offer.path.is_some());
        let name =
            if name.is_empty() && album::crop_of(FIRST, ctx).is_some() { FIRST } else { &name };
        if let Some((source, occasion, queue)) =
            offer.and_then(|offer| puzzle.take_offer(offer, ctx))
        {
            puzzle.start_with(source, occasion, queue, ctx);
        } else if !name.is_empty() {
            puzzle.start_with(Source::named(name, ctx), Occasion::Start, Queue::default(), ctx);
        }
        if !screen.is_empty() {
            ctx.platform.system.move_to_monitor(&screen);
        }
        Ok(puzzle)
    }

    fn desk(&self) -> &Desk<Self> {
        &self.desk
    }

    fn desk_mut(&mut self) -> &mut Desk<Self> {
        &mut self.desk
    }

    fn game_of_code(code: &[u8]) -> Result<Game, String> {
        Game::from_code(code)
            .ok_or_else(|| tr!("That code holds no layout. Look for a slip.").into())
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

    fn answer(&mut self, _: Run, slid: Option<()>, before: &Game, ctx: &mut Context) {
        if slid.is_some() {
            self.answer_slide(before, ctx);
        }
    }

    fn tick(&mut self, _: Option<()>, ctx: &mut Context) {
        self.watch_load(ctx);
        let is_interrupted = self.desk.is_covered() || self.is_interrupted();
        self.peeks_by_mouse &= !is_interrupted;
        // A replay has the coach's moves among its own.
        if self.is_solving && !is_interrupted && !ctx.session.is_replaying() {
            self.solve_on(ctx);
        }
        if let Some(victory) = &mut self.victory {
            victory.collect_par();
        }
        self.glide.tick(&self.game().clone());
    }

    fn is_interrupted(&self) -> bool {
        self.loading.is_some()
    }

    fn plays_itself(&self) -> bool {
        self.is_solving
    }

    fn consult(&mut self, ctx: &mut Context) -> Result<Thought<Self::Advice>, String> {
        self.is_solving = false;
        let (mut plan, board) = (self.plan.clone(), self.game().board.clone());
        if board.is_solved() {
            return Err(shuffle_first(ctx));
        }
        Ok(Box::new(move || {
            let hint = plan.hint(&board);
            (plan, hint)
        }))
    }

    fn advised(&mut self, (plan, hint): Self::Advice) -> Option<Hint> {
        self.plan = plan;
        hint
    }

    fn game_replaced(&mut self, ctx: &mut Context) {
        let game = self.game();
        let (size, status) = (game.board.size(), game.status());
        self.victory = (status == Status::Solved).then(|| Victory::of(game, ctx));
        self.shows_numbers = false;
        self.is_solving = false;
        self.planning = None;
        // An undo must not happen under the cover.
        self.desk.is_paused = false;
        if size != self.bricks.size {
            self.cut_bricks(ctx);
        } else if status != Status::Whole {
            return;
        }
        // A shuffle is seen to start from the whole picture.
        self.glide = Glide::at_rest(&Game::whole(size).board);
    }

    fn claims(offer: &Offer, ctx: &Context) -> Result<bool, String> {
        Ok(opening::claims(offer, ctx))
    }

    fn open(&mut self, offer: Offer, ctx: &mut Context) {
        if let Some((source, occasion, queue)) = self.take_offer(offer, ctx) {
            self.turn_to(source, occasion, queue, ctx);
        }
    }

    fn drawer(&self) -> Drawer {
        self.album.drawer(&self.picture.address)
    }

    fn aids(&self) -> Aids {
        let planned_at = self.plan.start().cloned();
        Aids { shows_numbers: self.shows_numbers, is_solving: self.is_solving, planned_at }
    }

    fn set_aids(&mut self, aids: Aids, _: &mut Context) {
        self.shows_numbers = aids.shows_numbers;
        self.is_solving = aids.is_solving && self.game().status() == Status::Playing;
        if aids.planned_at.as_ref() != self.plan.start() {
            self.plan = Plan::made_at(aids.planned_at);
        }
    }

    fn gives_help(aids: &Aids) -> bool {
        aids.is_solving
    }

    fn scene(&self, audience: Audience) -> Scene {
        Scene::of(&self.picture, audience)
    }

    fn set_scene(&mut self, scene: Scene, ctx: &mut Context) {
        match scene.picture() {
            Ok(picture) if picture.photo != self.picture.photo => self.picture = picture,
            Ok(same) => self.picture.name = same.name,
            Err(_) => {}
        }
        let by_name = || self.album.address(&Source::named(&self.picture.name, ctx), ctx);
        self.picture.address = scene.address.unwrap_or_else(by_name);
        self.is_cropped = album::crop_of(&self.picture.address, ctx).is_some();
        self.review_load();
        self.cut_bricks(ctx);
        self.glide = Glide::at_rest(&self.game().board);
    }

    fn check_scene(scene: &Scene) -> Result<(), String> {
        scene.picture().map(drop)
    }

    fn upgrade(old: Stored) -> Option<Saved<Self>> {
        stored::upgrade(old)
    }

    fn list(&self) -> Option<String> {
        Some(victory::ranking_by_moves(self.game().board.size()).key)
    }

    fn show_scores(&mut self, ctx: &mut Context) {
        let rankings = victory::rankings(self.bricks.size, ctx);
        self.show(ScoreTable::new(THEME, rankings, 0, ctx));
    }

    fn refresh(&mut self, ctx: &mut Context) {
        self.cut_bricks(ctx);
    }

    fn grid(&self) -> Grid {
        self.bricks.grid
    }

    fn surface(&self) -> Surface {
        let (grid, slides) = (self.grid(), settings::SLIDES.map(|(action, _)| action));
        let gap = grid.rect(self.game().board.find(rules::GAP));
        Surface::of(SurfaceKind::Bricks { grid, gap, slides })
            .with_keys(&[crate::desk::NEW, settings::NUMBERS])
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
            Status::Whole => tr!("menu bar, short" => "{key} shuffles", key = shuffle_key(ctx)),
            _ if self.desk.is_paused => tr!("Paused").to_owned(),
            _ => {
                tr!("menu bar, short" => "Moves {moves}  {time}", moves = game.moves, time = clock(game.ticks))
            }
        }
    }

    fn is_busy(&self) -> bool {
        let is_open = !self.desk.is_covered();
        self.loading.is_some()
            || self.is_solving && is_open
            || self.victory.as_ref().is_some_and(Victory::is_busy)
            || !self.glide.has_reached(&self.game().board)
    }

    fn report(&self, ctx: &Context) -> serde_json::Value {
        let game = self.game();
        json!({
            "status": game.status(),
            "rows": game.board.size().rows,
            "columns": game.board.size().columns,
            "bricks": game.board.bricks(),
            "numbers": self.shows_numbers,
            "alike": Vec::from_iter(self.bricks.marks.iter().map(|mark| mark.brick)),
            "moves": game.moves,
            "picture": self.picture.name,
            "ticks": game.ticks,
            "paused": self.desk.is_paused,
            "peeking": self.is_peeking(ctx),
            "solving": self.is_solving,
            "loading": self.loading.as_ref().map(|loading| loading.progress.percent()),
            "par": self.victory.as_ref().and_then(|victory| victory.par),
        })
    }
}
