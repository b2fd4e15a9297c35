//! Taking a drawer's resume file, and following a cartridge from one drawer to another.

use super::inserted::{Inserted, Keeping};
use super::resume::ResumeFile;
use crate::cartridge::{Context, Daily, Drawer, Timeliness};
use crate::journal::{SavedGame, Unranked};
use crate::language::tr;

/// For each ROM. Beyond this, the games that began longest ago make room.
const MOST_DRAWERS: usize = 50;

impl Inserted {
    pub(super) fn wanted_drawer(&self, ctx: &Context) -> Drawer {
        ctx.session.daily.map_or_else(|| self.program.drawer(), Daily::drawer)
    }

    /// Takes the drawer that the cartridge names, and goes on with any game that waits in it.
    pub(super) fn open_drawer(&mut self, keeping: Keeping, ctx: &mut Context) {
        self.drawer = self.wanted_drawer(ctx);
        let is_pretence =
            ctx.session.daily.is_some_and(|day| day.timeliness == Timeliness::Pretence);
        let (drawer, is_set_up) = (self.drawer.clone(), ctx.session.is_set_up || is_pretence);
        let name = ctx.file_of(&drawer);
        let claim = match keeping {
            Keeping::Never => return,
            Keeping::Apart => None,
            // A game that this run has set up outlasts a visit to the shelf, and no more.
            _ if is_set_up => Some(ctx.store.claim_for_this_run(&name)),
            Keeping::Resumed | Keeping::Daily(_) => ctx.store.claim(&name),
        };
        if claim.is_none() && keeping == Keeping::Resumed && ctx.store.has(&name) {
            ctx.warn(tr!("Another console has the game under way, so this one starts fresh."));
        }
        let mut claim = claim.unwrap_or_else(|| ctx.store.claim_spare(&name));
        let mut was_there = self.resume(&claim.name, ctx);
        if !is_set_up && !ctx.store.may_write(&claim) {
            // The file is another version's, so this version's game lives beside it.
            let beside = format!("{name}.v{}", self.entry.state_version);
            claim = ctx.store.claim(&beside).unwrap_or_else(|| ctx.store.claim_spare(&beside));
            was_there = self.resume(&claim.name, ctx);
        }
        if !was_there && !is_set_up && drawer != Drawer::Usual {
            make_room(ctx);
        }
        self.resume_file = Some(ResumeFile::new(drawer, claim, was_there));
    }

    /// If the cartridge names another drawer, leaves its last game in the one before.
    pub(super) fn follow_to_drawer(&mut self, ctx: &mut Context) {
        let has_moved = self.wanted_drawer(ctx) != self.drawer;
        if let Some(file) = self.resume_file.take_if(|_| has_moved) {
            file.leave_in(&self.drawer, ctx);
            self.new_journal(ctx);
            self.open_drawer(Keeping::Resumed, ctx);
        }
    }

    /// Leaves a day's game in its drawer, so that a state can take its place without costing it.
    pub(super) fn put_daily_aside(&mut self, ctx: &mut Context) {
        self.put_away(ctx);
        ctx.session.daily = None;
        ctx.session.unranked = Some(Unranked::LaterTry);
        self.follow_to_drawer(ctx);
    }

    fn resume(&mut self, name: &str, ctx: &mut Context) -> bool {
        let Some(saved) = self.read(name, ctx) else { return false };
        let unranked = saved.unranked.or(ctx.session.always_unranked);
        if let Err(why) = self.restore(saved, unranked, ctx) {
            ctx.store.set_aside(name, why.trim_end_matches('.'));
            return false;
        }
        ctx.session.review_rank(&mut ctx.store);
        self.pause(ctx);
        true
    }
}

fn make_room(ctx: &mut Context) {
    let (folder, store) = (ctx.drawers_folder(), &mut ctx.store);
    let files = store.list(&folder);
    if files.len() < MOST_DRAWERS {
        return;
    }
    let begun = |file: &String| {
        let name = format!("{folder}/{file}");
        Some((SavedGame::read(&store.read(&name)?).ok()?.journal.id, name))
    };
    let mut games: Vec<_> = files.iter().filter_map(begun).collect();
    games.sort();
    games.truncate((games.len() + 1).saturating_sub(MOST_DRAWERS));
    for (_, name) in games {
        // Another console may be playing it.
        if let Some(claim) = store.claim(&name) {
            store.remove(&claim.name);
        }
    }
}
