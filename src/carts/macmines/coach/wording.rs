//! The coach's reasons, each in a sentence.

use super::{Action, Advice, Reason, Sight};
use crate::carts::macmines::rules::Rule;

/// Risks closer than this read the same.
const SMALLEST_RISK_SHOWN: f64 = 0.001;

impl Advice {
    pub(crate) fn sentence(&self, sight: &Sight) -> String {
        let verdict = match (self.action, self.is_certain()) {
            (Action::Uncover, true) => "Safe",
            (Action::Uncover, false) => "Best guess",
            (Action::Mark, _) => "A mine",
            (Action::Unmark, true) if self.reason == Reason::FirstMove => "Unmark and start here",
            (Action::Unmark, true) => "Wrong mark",
            (Action::Unmark, false) => "Best guess, once unmarked",
        };
        format!("{verdict}: {}.", self.argument(sight))
    }

    fn argument(&self, sight: &Sight) -> String {
        let mine = self.action == Action::Mark;
        match self.reason {
            Reason::FirstMove => "the first square is never a mine".into(),
            Reason::Rule(rule) => rule_argument(rule, mine, sight),
            Reason::EveryLayout => format!(
                "every way to lay the remaining mines that fits the lit numbers {}",
                if mine { "puts one here" } else { "leaves this square clear" }
            ),
            Reason::Guess { risk, least_risk } if risk - least_risk < SMALLEST_RISK_SHOWN => {
                format!("nothing is certain, and the risk of a mine here is {}", percent(risk))
            }
            Reason::Guess { risk, least_risk } => format!(
                "the risk here is {}, and it tells more than the safest square ({})",
                percent(risk),
                percent(least_risk)
            ),
            Reason::RoughGuess => "too many layouts to count, but this square looks safest".into(),
        }
    }
}

fn rule_argument(rule: Rule, mine: bool, sight: &Sight) -> String {
    match rule {
        Rule::Single(at) => match (sight.number(at), mine) {
            (0, _) => "the lit square touches no mine".into(),
            (1, false) => "the lit 1 already touches a proved mine".into(),
            (1, true) => "the lit 1 has no other place for its mine".into(),
            (number, false) => format!("the lit {number} already touches {number} proved mines"),
            (number, true) => format!("the lit {number} has only {number} places for its mines"),
        },
        Rule::Pair { needy, other } => {
            let (needy, other) = (sight.number(needy), sight.number(other));
            let (needy, other) = if needy == other {
                (format!("one lit {needy}"), "the other".to_owned())
            } else {
                (format!("the lit {needy}"), format!("the {other}"))
            };
            if mine {
                format!("{needy} needs more mines than it can share with {other}")
            } else {
                format!("the mines that {needy} must share with {other} are all that {other} needs")
            }
        }
        Rule::MineCount if mine => "as many mines are left as squares in doubt".into(),
        Rule::MineCount => "every mine is proved to be elsewhere".into(),
    }
}

pub(super) fn percent(risk: f64) -> String {
    format!("{:.1}%", (risk * 100.0).clamp(0.1, 99.9))
}
