//! The coach's verdict on a move in a replay.

use super::survey::Survey;
use crate::carts::macbox::rules::{Evidence, Port};
use crate::geometry::Point;
use crate::journal::Verdict;

pub(crate) fn judge_shot(evidence: &Evidence, port: Port) -> Verdict {
    let survey = Survey::of(evidence);
    match survey.split(port).len() {
        _ if !survey.is_complete => Verdict::sound("A fair shot: many layouts still fitted."),
        ..=1 => Verdict::fault(
            "A wasted shot: the rays already gave its answer.",
            better(evidence, &survey),
        ),
        ways => {
            Verdict::sound(format!("This shot split {} layouts {ways} ways.", survey.layouts.len()))
        }
    }
}

pub(crate) fn judge_solving(evidence: &Evidence) -> Verdict {
    let (survey, marks) = (Survey::of(evidence), evidence.marks);
    if marks.len() != evidence.stone_count || evidence.misfits(marks).next().is_some() {
        Verdict::fault("The marks did not account for every ray and stone.", None)
    } else if let Some(port) = better(evidence, &survey) {
        Verdict::fault("A guess: the framed shot could still have told more.", Some(port))
    } else {
        Verdict::sound("No ray could have proved these marks wrong.")
    }
}

/// The cell of the most telling shot, if any tells anything.
fn better(evidence: &Evidence, survey: &Survey) -> Option<Point> {
    let (port, _) = survey.most_telling_shot().filter(|&(_, outcomes)| outcomes > 1)?;
    Some(port.cell(evidence.size))
}
