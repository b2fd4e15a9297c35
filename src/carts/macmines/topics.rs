//! The pages of help that the code leads to.

crate::ui::topics! {
    PLAYING = "Playing",
    SKILL_LEVELS = "Skill Levels",
    GAME_OPTIONS = "Game Options",
    CLICK_OPTIONS = "Click Options",
    BEST_TIMES = "Best Times",
}
