//! A whole cartridge: `cargo run --example snake`. docs/cartridges.md walks through it.

use std::collections::VecDeque;

use mode4::{
    Action, AnySetting, Best, Cartridge, Colour, Context, Event, Font, Frame, Point, Ranking, Rect,
    Setting, Sheet,
};
use serde::{Deserialize, Serialize};

const UP: Action = Action::new("snake.up", "Up", "up w");
const DOWN: Action = Action::new("snake.down", "Down", "down s");
const LEFT: Action = Action::new("snake.left", "Left", "left a");
const RIGHT: Action = Action::new("snake.right", "Right", "right d");
const NEXT_SPEED: Action = Action::new("snake.next_speed", "Next speed", "tab pad-north");
const TOP_TEN: Action = Action::new("snake.top_ten", "Top ten", "t pad-west");
const QUIT: Action = Action::new("snake.quit", "Quit", "escape");

const SPEED: Setting<u8> = Setting::number("snake.speed", 1..=5, 3);

const CELL: i32 = 10;
const FIELD: Rect = Rect::new(1, 2, 30, 17);
const TICKS_PER_STEP: [u64; 5] = [13, 10, 7, 5, 3];

#[derive(Clone, Serialize, Deserialize)]
struct Game {
    /// Head first.
    body: VecDeque<Point>,
    /// None while it waits for a key.
    heading: Option<Point>,
    apple: Point,
    over: bool,
}

impl Game {
    fn new() -> Self {
        let body = (4..7).rev().map(|x| Point::new(x, 10)).collect();
        Self { body, heading: None, apple: Point::new(20, 10), over: false }
    }

    fn is_fresh(&self) -> bool {
        self.body == Self::new().body
    }

    fn step(&mut self, heading: Point, ctx: &mut Context) {
        let head = self.body[0] + heading;
        if !FIELD.contains(head) || self.body.contains(&head) {
            self.over = true;
            self.heading = None;
            ctx.play("crash");
            return ctx.finish_game(&ranking(ctx), self.body.len() as u32);
        }
        self.body.push_front(head);
        if head == self.apple {
            let mut within = |span: i32| ctx.rng().below(span as usize) as i32;
            self.apple = Point::new(FIELD.x + within(FIELD.width), FIELD.y + within(FIELD.height));
            ctx.play("eat");
        } else {
            self.body.pop_back();
        }
    }
}

/// Each speed has a top ten of its own.
fn ranking(ctx: &Context) -> Ranking {
    let speed = ctx.get(&SPEED);
    Ranking::new(format!("speed-{speed}"), format!("Longest at speed {speed}"), Best::Highest)
}

struct Snake {
    game: Game,
    tiles: Sheet,
}

impl Cartridge for Snake {
    type State = Game;

    const KEYS: &'static [Action] = &[UP, DOWN, LEFT, RIGHT, NEXT_SPEED, TOP_TEN, QUIT];
    const SETTINGS: &'static [&'static dyn AnySetting] = &[&SPEED];

    fn start(ctx: &mut Context) -> Result<Self, String> {
        Ok(Self { game: Game::new(), tiles: ctx.sheet("tiles")? })
    }

    fn event(&mut self, event: Event, ctx: &mut Context) {
        for (action, x, y) in [(UP, 0, -1), (DOWN, 0, 1), (LEFT, -1, 0), (RIGHT, 1, 0)] {
            if ctx.pressed(action, event) && self.game.over {
                self.game = Game::new();
                ctx.begin_game();
                ctx.fade();
            } else if ctx.pressed(action, event)
                && self.game.body[0].offset(x, y) != self.game.body[1]
            {
                self.game.heading = Some(Point::new(x, y));
            }
        }
        if ctx.pressed(NEXT_SPEED, event) && (self.game.over || self.game.is_fresh()) {
            ctx.set(&SPEED, ctx.get(&SPEED) % 5 + 1);
        } else if ctx.pressed(NEXT_SPEED, event) {
            ctx.notify("The speed changes between games.");
        } else if ctx.pressed(TOP_TEN, event) {
            ctx.show_scores(&ranking(ctx));
        } else if ctx.pressed(QUIT, event) {
            ctx.ask("Quit Snake?");
        } else if event == Event::Answer(true) {
            ctx.exit();
        }
    }

    fn tick(&mut self, ctx: &mut Context) {
        let ticks_per_step = TICKS_PER_STEP[usize::from(ctx.get(&SPEED)) - 1];
        if let Some(heading) =
            self.game.heading.filter(|_| ctx.ticks().is_multiple_of(ticks_per_step))
        {
            self.game.step(heading, ctx);
        }
    }

    fn draw(&self, frame: &mut Frame, ctx: &Context) {
        let Game { body, heading, apple, over } = &self.game;
        frame.outline(Rect::new(8, 18, 304, 174), Colour::LIGHT_CYAN);
        frame.sprite(self.tiles.tile(2, CELL, CELL), *apple * CELL);
        for (index, &cell) in body.iter().enumerate() {
            frame.sprite(self.tiles.tile(index.min(1) as i32, CELL, CELL), cell * CELL);
        }
        let news = if *over { "Ouch! " } else { "" };
        let advice = if heading.is_none() { "Press an arrow" } else { "" };
        let status = format!("Length {}  {news}{advice}", body.len());
        frame.text(&status, Point::new(8, 6), Font::Big, Colour::WHITE);
        let [speed, top_ten] = [NEXT_SPEED, TOP_TEN].map(|action| ctx.key_label(action));
        let keys = format!("{speed}: speed {}    {top_ten}: top ten", ctx.get(&SPEED));
        frame.text(&keys, Point::new(8, 193), Font::Tiny, Colour::LIGHT_CYAN);
    }

    fn save(&self) -> Option<Game> {
        Some(self.game.clone())
    }

    fn load(&mut self, game: Game, _ctx: &mut Context) -> Result<(), String> {
        let is_step = |step: Point| step.x.abs_diff(0).checked_add(step.y.abs_diff(0)) == Some(1);
        let in_field = game.body.iter().chain([&game.apple]).all(|&cell| FIELD.contains(cell));
        if game.body.len() < 2 || !in_field || !game.heading.is_none_or(is_step) {
            return Err("that snake is impossible".to_owned());
        }
        self.game = game;
        Ok(())
    }

    fn is_under_way(&self) -> bool {
        !self.game.over
    }

    fn pause(&mut self, _ctx: &mut Context) {
        self.game.heading = None;
    }
}

fn main() -> std::process::ExitCode {
    mode4::run::<Snake>(&[
        ("rom.toml", b"cartridge = 'snake'\ntitle = 'Snake'"),
        ("tiles.png", include_bytes!("tiles.png")),
        ("sounds/eat.tune", b"C6:2 G6:3"),
        ("sounds/crash.tune", b"G3:4 E3:4 C3:10"),
    ])
}
