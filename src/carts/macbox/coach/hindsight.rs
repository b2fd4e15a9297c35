//! The coach's verdict on a move in a replay.

use super::survey::Survey;
use crate::carts::macbox::rules::{Evidence, Port};
use crate::geometry::Point;
use crate::journal::Verdict;
use crate::language::tr;

pub(crate) fn judge_shot(evidence: &Evidence, port: Port) -> Verdict {
    let survey = Survey::of(evidence);
    match survey.split(port).len() {
        _ if !survey.is_complete => Verdict::sound(tr!("A fair shot: many layouts still fitted.")),
        ..=1 => Verdict::fault(
            tr!("A wasted shot: the rays already gave its answer."),
            better(evidence, &survey),
        ),
        ways => Verdict::sound(tr!(
            "This shot split {n} layout {ways} ways." | "This shot split {n} layouts {ways} ways.",
            n = survey.layouts.len(),
            ways
        )),
    }
}

pub(crate) fn judge_solving(evidence: &Evidence) -> Verdict {
    let (survey, marks) = (Survey::of(evidence), evidence.marks);
    if marks.len() != evidence.stone_count || evidence.misfits(marks).next().is_some() {
        Verdict::fault(tr!("The marks did not account for every ray and stone."), None)
    } else if let Some(port) = better(evidence, &survey) {
        Verdict::fault(tr!("A guess: the framed shot could still have told more."), Some(port))
    } else {
        Verdict::sound(tr!("No ray could have proved these marks wrong."))
    }
}

/// The cell of the most telling shot, if any tells anything.
fn better(evidence: &Evidence, survey: &Survey) -> Option<Point> {
    let (port, _) = survey.most_telling_shot().filter(|&(_, outcomes)| outcomes > 1)?;
    Some(port.cell(evidence.size))
}
