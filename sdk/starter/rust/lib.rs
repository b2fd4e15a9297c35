//! Catch the falling stars. `cargo doc --open` lists all that a game can ask of the console.

use mode4_cart::{self as m4, Colour, Font, Game, Sprite};

const STAR: Sprite = Sprite::new("sprites", 0, 0, 11, 11);
const BASKET: Sprite = Sprite::new("sprites", 16, 0, 32, 12);
const GROUND: i32 = 188;

struct Stars {
    basket_x: i32,
    star: (i32, i32),
    caught: u32,
    is_over: bool,
}

m4::game!(Stars);

impl Game for Stars {
    fn start() -> Self {
        Self { basket_x: 144, star: (155, -11), caught: 0, is_over: false }
    }

    fn update(&mut self) {
        if m4::pressed("quit") {
            m4::exit();
        } else if !self.is_over {
            self.play();
        } else if m4::pressed("left") || m4::pressed("right") {
            *self = Self::start();
            m4::begin_game();
            m4::fade();
        }
        self.draw();
    }
}

impl Stars {
    fn play(&mut self) {
        let way = i32::from(m4::held("right")) - i32::from(m4::held("left"));
        self.basket_x = (self.basket_x + 4 * way).clamp(0, m4::WIDTH - 32);
        self.star.1 += 1 + self.caught as i32 / 5;
        if self.star.1 < GROUND - 18 {
            return;
        }
        if (-8..30).contains(&(self.star.0 - self.basket_x)) {
            self.caught += 1;
            self.star = (m4::random(m4::WIDTH - 11), -11);
            m4::play("catch");
        } else {
            self.is_over = true;
            m4::finish_game("stars", self.caught);
        }
    }

    fn draw(&self) {
        m4::fill(0, GROUND, m4::WIDTH, 12, Colour::GREEN);
        STAR.draw(self.star.0, self.star.1);
        BASKET.draw(self.basket_x, GROUND - 12);
        m4::text(&format!("Stars {}", self.caught), 8, 8, Font::Big, Colour::WHITE);
        if self.is_over {
            m4::text("Missed! Move to play again.", 52, 92, Font::Big, Colour::YELLOW);
        }
    }
}
