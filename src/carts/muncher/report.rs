//! What scripts see as `game`.

use serde_json::{Value, json};

use super::board;
use super::editor::Editor;
use super::library::Library;
use super::maze::Tile;
use super::rules::{Game, Ghost, Player};

pub(super) fn game(game: &Game, is_paused: bool) -> Value {
    let (player, stage) = (game.player(), &game.stage);
    let ghost = |ghost: &Ghost| json!({ "at": ghost.walker.at, "mode": ghost.mode });
    let standing = |player: &Player| {
        let food = player.maze.count(Tile::Food);
        json!({ "round": player.round, "score": player.score, "lives": player.men, "food": food })
    };
    json!({
        "status": if is_paused { json!("paused") } else { json!(game.phase) },
        "round": player.round,
        "board": player.slot,
        "score": player.score,
        "lives": player.men,
        "food": player.maze.count(Tile::Food),
        "player": stage.muncher.at,
        "ghosts": stage.ghosts.iter().map(ghost).collect::<Value>(),
        "energy": stage.energy_moves,
        "bonus": stage.bonus.map(|bonus| json!({ "cell": bonus.cell, "kind": bonus.prize })),
        "speed": game.pace.speed,
        "smoothness": game.pace.smoothness,
        "turn": game.turn + 1,
        "players": game.players.iter().map(standing).collect::<Value>(),
        "cells": board::rows(&player.maze).collect::<Value>(),
    })
}

pub(super) fn editor(editor: &Editor, library: &Library) -> Value {
    let shown = editor.on_show(library);
    json!({
        "board": shown.slot,
        "cursor": editor.work.cursor,
        "title": shown.board.title(),
        "mirror": editor.mirror,
        "changed": shown.is_changed(library),
        "cells": board::rows(&shown.board.maze).collect::<Value>(),
    })
}
