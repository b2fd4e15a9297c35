//! The coach's reasons, each in a sentence.

use super::{Action, Advice, Reason, Sight};
use crate::carts::macmines::rules::Rule;
use crate::language::{decimal, tr};

/// Risks closer than this read the same.
const SMALLEST_RISK_SHOWN: f64 = 0.001;

impl Advice {
    pub(crate) fn sentence(&self, sight: &Sight) -> String {
        let is_marked = self.action == Action::Unmark;
        match self.reason {
            Reason::FirstMove => first_move(is_marked).into(),
            Reason::Rule(Rule::Single(at)) => single(self.action, sight.number(at)),
            Reason::Rule(Rule::Pair { needy, other }) => {
                match (sight.number(needy), sight.number(other)) {
                    (needy, other) if needy == other => equal_pair(self.action, needy),
                    (needy, other) => pair(self.action, needy, other),
                }
            }
            Reason::Rule(Rule::MineCount) => mine_count(self.action).into(),
            Reason::EveryLayout => every_layout(self.action).into(),
            Reason::Guess { risk, least_risk } if risk - least_risk < SMALLEST_RISK_SHOWN => {
                safest_guess(is_marked, &percent(risk))
            }
            Reason::Guess { risk, least_risk } => {
                telling_guess(is_marked, &percent(risk), &percent(least_risk))
            }
            Reason::RoughGuess => rough_guess(is_marked).into(),
        }
    }
}

fn first_move(is_marked: bool) -> &'static str {
    if is_marked {
        tr!("Unmark and start here: the first square is never a mine.")
    } else {
        tr!("Safe: the first square is never a mine.")
    }
}

fn single(action: Action, number: u8) -> String {
    match (action, number) {
        (Action::Uncover, 0) => tr!("Safe: the lit square touches no mine.").into(),
        (Action::Unmark, 0) => tr!("Wrong mark: the lit square touches no mine.").into(),
        (Action::Uncover, _) => tr!(
            "Safe: the lit {n} already touches a proved mine."
                | "Safe: the lit {n} already touches {n} proved mines.",
            n = number
        ),
        (Action::Unmark, _) => tr!(
            "Wrong mark: the lit {n} already touches a proved mine."
                | "Wrong mark: the lit {n} already touches {n} proved mines.",
            n = number
        ),
        (Action::Mark, _) => tr!(
            "A mine: the lit {n} has no other place for its mine."
                | "A mine: the lit {n} has only {n} places for its mines.",
            n = number
        ),
    }
}

fn equal_pair(action: Action, number: u8) -> String {
    match action {
        Action::Uncover => tr!(
            "Safe: the mines that one lit {number} must share with the other are all that the \
             other needs.",
            number
        ),
        Action::Unmark => tr!(
            "Wrong mark: the mines that one lit {number} must share with the other are all that \
             the other needs.",
            number
        ),
        Action::Mark => tr!(
            "A mine: one lit {number} needs more mines than it can share with the other.",
            number
        ),
    }
}

fn pair(action: Action, number: u8, other_number: u8) -> String {
    match action {
        Action::Uncover => tr!(
            "Safe: the mines that the lit {number} must share with the {other_number} are all that \
             the {other_number} needs.",
            number,
            other_number
        ),
        Action::Unmark => tr!(
            "Wrong mark: the mines that the lit {number} must share with the {other_number} are \
             all that the {other_number} needs.",
            number,
            other_number
        ),
        Action::Mark => tr!(
            "A mine: the lit {number} needs more mines than it can share with the {other_number}.",
            number,
            other_number
        ),
    }
}

fn mine_count(action: Action) -> &'static str {
    match action {
        Action::Uncover => tr!("Safe: every mine is proved to be elsewhere."),
        Action::Unmark => tr!("Wrong mark: every mine is proved to be elsewhere."),
        Action::Mark => tr!("A mine: as many mines are left as squares in doubt."),
    }
}

fn every_layout(action: Action) -> &'static str {
    match action {
        Action::Uncover => {
            tr!("Safe: every way to lay the remaining mines that fits the lit numbers leaves this \
             square clear.")
        }
        Action::Unmark => tr!(
            "Wrong mark: every way to lay the remaining mines that fits the lit numbers leaves \
             this square clear."
        ),
        Action::Mark => tr!(
            "A mine: every way to lay the remaining mines that fits the lit numbers puts one here."
        ),
    }
}

fn safest_guess(is_marked: bool, risk: &str) -> String {
    if is_marked {
        tr!(
            "Best guess, once unmarked: nothing is certain, and the risk of a mine here is {risk}.",
            risk
        )
    } else {
        tr!("Best guess: nothing is certain, and the risk of a mine here is {risk}.", risk)
    }
}

fn telling_guess(is_marked: bool, risk: &str, least_risk: &str) -> String {
    if is_marked {
        tr!(
            "Best guess, once unmarked: the risk here is {risk}, and it tells more than the safest \
             square ({least_risk}).",
            risk,
            least_risk
        )
    } else {
        tr!(
            "Best guess: the risk here is {risk}, and it tells more than the safest square \
             ({least_risk}).",
            risk,
            least_risk
        )
    }
}

fn rough_guess(is_marked: bool) -> &'static str {
    if is_marked {
        tr!("Best guess, once unmarked: too many layouts to count, but this square looks safest.")
    } else {
        tr!("Best guess: too many layouts to count, but this square looks safest.")
    }
}

pub(super) fn percent(risk: f64) -> String {
    tr!("{percent}%", percent = decimal((risk * 100.0).clamp(0.1, 99.9), 1))
}
