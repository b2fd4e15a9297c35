//! The list of a cartridge's last games.

use super::Console;
use super::windows::Instruction;
use crate::journal::Replay;
use crate::language::tr;
use crate::ui::{Flow, Form, HasModals, Reply, Role, Theme, Window};

#[derive(Clone, Copy, PartialEq)]
enum Id {
    List,
    Watch,
}

impl Console {
    pub(super) fn open_replays(&mut self) {
        self.keep_sitting();
        let (games, offset) = (self.last_games(), self.ctx.platform.system.utc_offset_seconds());
        let row = |Replay { ended, claim, .. }: &Replay| {
            let result = match (claim.score, claim.is_ranked) {
                (None, _) => tr!("a game" => "No score"),
                (Some(_), true) => tr!("a game" => "Ranked"),
                (Some(_), false) => tr!("a game" => "Unranked"),
            };
            format!("{}\t{result}", ended.date_and_time(offset))
        };
        let mut form = Form::new(Theme::CONSOLE, tr!("Last Games"))
            .named(Window::Replays)
            .list(Id::List, games.iter().map(row).collect(), 180, 10)
            .button(Id::Watch, tr!("Close"), Role::Cancel)
            .button(Id::Watch, tr!("a replay" => "Watch"), Role::Default);
        form.choose(Id::List, 0);
        if games.is_empty() {
            form.complain(tr!("Every game that ends is kept here."));
        }
        self.windows.converse(form, move |windows, form, reply, _| match reply {
            Reply::Change(_) => Flow::Stay,
            Reply::Cancel => Flow::Close,
            Reply::Answer(_) => {
                let chosen = form.selected(Id::List).map(|row| games[row].ended);
                windows.instruction = chosen.map(Instruction::Watch);
                Flow::Close
            }
        });
    }
}
