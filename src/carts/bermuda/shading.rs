//! The fields on which a lost ship can be, worked out beside the ticks after each scan.

use super::coach::Survey;
use super::rules::Game;
use crate::cartridge::{Job, Platform};
use crate::geometry::Point;

#[derive(Default)]
pub(super) struct Shading {
    survey: Survey,
    fields: Vec<Point>,
    job: Option<Job<Vec<Point>>>,
}

impl Shading {
    pub(super) fn follow(&mut self, game: &Game, platform: &Platform) {
        let survey = Survey::of(game);
        if survey != self.survey {
            self.survey = survey.clone();
            self.job = Some(Job::start(platform, move || survey.possible_fields()));
        }
        if let Some(fields) = Job::finish(&mut self.job) {
            self.fields = fields;
        }
    }

    pub(super) fn fields(&self) -> &[Point] {
        &self.fields
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}
