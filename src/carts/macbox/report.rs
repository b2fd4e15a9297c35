//! What scripts see of the game.

use serde_json::{Map, Value, json};

use super::MacBox;
use super::guide::HelpWindow;
use super::rules::Squares;
use crate::desk::Puzzle;

impl MacBox {
    pub(super) fn game_report(&self) -> Value {
        let game = self.game();
        let cells = |squares: Squares| squares.iter().collect::<Vec<_>>();
        let ends = game.rays().flat_map(|ray| ray.ends());
        let rays: Map<_, _> =
            ends.map(|end| (end.entry.to_string(), end.outcome.to_string().into())).collect();
        let verdict = game.verdict().map(|verdict| {
            let [right, wrong, missed] = [verdict.right, verdict.wrong, verdict.missed].map(cells);
            json!({ "right": right, "wrong": wrong, "missed": missed })
        });
        json!({
            "status": game.status(),
            "width": game.size().width,
            "height": game.size().height,
            "stone_count": game.stone_count(),
            "stones": cells(game.hidden().stones),
            "marks": cells(game.marks()),
            "notes": cells(game.notes()),
            "shots": game.shots(),
            "rays": rays,
            "score": game.score().map(|score| score.points),
            "max": game.maximum(),
            "percent": game.score().map(|score| score.percent),
            "verdict": verdict,
            "lit": Vec::from_iter(self.lit().iter().map(|ray| ray.entry.to_string())),
            "par": self.par().flatten(),
            "players": if game.hider().is_some() { 2 } else { 1 },
            "seeker": game.seeker() as u8 + 1,
            "help_window": self.help_window.as_ref().map(HelpWindow::place),
        })
    }
}
