//! A catalogue's `Plural-Forms`: a formula in C that gives the form for a count.

const LONGEST_FORMULA: usize = 400;
pub(super) const MOST_FORMS: usize = 6;

type Operation = fn(u64, u64) -> u64;

/// From the loosest to the tightest. Within a level, a longer sign comes before its own start.
const OPERATORS: [&[(&str, Operation)]; 6] = [
    &[("||", |a, b| (a != 0 || b != 0).into())],
    &[("&&", |a, b| (a != 0 && b != 0).into())],
    &[("==", |a, b| (a == b).into()), ("!=", |a, b| (a != b).into())],
    &[
        ("<=", |a, b| (a <= b).into()),
        (">=", |a, b| (a >= b).into()),
        ("<", |a, b| (a < b).into()),
        (">", |a, b| (a > b).into()),
    ],
    &[("+", u64::wrapping_add), ("-", u64::wrapping_sub)],
    &[
        ("*", u64::wrapping_mul),
        ("/", |a, b| a.checked_div(b).unwrap_or(0)),
        ("%", |a, b| a.checked_rem(b).unwrap_or(0)),
    ],
];

pub(super) struct PluralRule {
    formula: String,
}

impl PluralRule {
    pub(super) fn english() -> Self {
        Self { formula: "n!=1".to_owned() }
    }

    /// Reads a header like `nplurals=2; plural=(n > 1);`.
    pub(super) fn parse(header: &str) -> Option<Self> {
        let header = header.replace(char::is_whitespace, "");
        let formula = header.split(';').find_map(|part| part.strip_prefix("plural="))?;
        let rule = Self { formula: formula.to_owned() };
        (formula.len() <= LONGEST_FORMULA && rule.form_for(0).is_some()).then_some(rule)
    }

    pub(super) fn form_for(&self, count: u64) -> Option<usize> {
        let mut reading = Reading { rest: &self.formula, count };
        let form = reading.choice().filter(|_| reading.rest.is_empty())?;
        Some(form.min(MOST_FORMS as u64) as usize)
    }
}

/// Works a formula out as it reads it.
struct Reading<'a> {
    rest: &'a str,
    count: u64,
}

impl Reading<'_> {
    fn take(&mut self, sign: &str) -> Option<()> {
        self.rest = self.rest.strip_prefix(sign)?;
        Some(())
    }

    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if self.take("?").is_none() {
            return Some(condition);
        }
        let if_true = self.choice()?;
        self.take(":")?;
        let if_false = self.choice()?;
        Some(if condition != 0 { if_true } else { if_false })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let mut value = self.operation(level + 1)?;
        while let Some((_, apply)) = operators.iter().find(|(sign, _)| self.take(sign).is_some()) {
            value = apply(value, self.operation(level + 1)?);
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<u64> {
        if self.take("n").is_some() {
            Some(self.count)
        } else if self.take("!").is_some() {
            Some((self.operand()? == 0).into())
        } else if self.take("(").is_some() {
            let value = self.choice()?;
            self.take(")")?;
            Some(value)
        } else {
            let end = self.rest.find(|letter: char| !letter.is_ascii_digit());
            let (digits, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
            self.rest = rest;
            digits.parse().ok()
        }
    }
}
