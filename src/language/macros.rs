//! The marks by which `languages/template.pot` is made from the code.

/// A line in the player's language.
///
/// | Form | Gives |
/// |---|---|
/// | `tr!("Cancel")` | `&'static str` |
/// | `tr!("{name} has {score}.", name, score = best)` | `String` |
/// | `tr!("{n} move" \| "{n} moves", n = moves)` | `String`, with the digits of `n` grouped |
/// | `tr!("verb" => "Open")` | Any of those, with a note that tells two meanings apart |
macro_rules! tr {
    ($context:literal => $one:literal | $many:literal, n = $count:expr
        $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = u64::try_from($count).unwrap_or(0);
        let form = $crate::language::form($context, [$one, $many], count);
        $crate::language::tr!(@fill form, concat!($one, $many, "{n}"),
            n = $crate::language::grouped(count) $(, $name $(= $value)?)*)
    }};
    ($context:literal => $english:literal $(,)?) => {{
        _ = format_args!(concat!($english));
        $crate::language::line($context, $english)
    }};
    ($context:literal => $english:literal, $($places:tt)+) => {
        $crate::language::tr!(@fill $crate::language::line($context, $english), concat!($english),
            $($places)+)
    };
    (@fill $line:expr, $check:expr, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        // The compiler checks that the places and the values match.
        _ = format_args!($check, $($name = ""),+);
        let values: &[(&str, &dyn std::fmt::Display)] =
            &[$((stringify!($name), &$crate::language::tr!(@value $name $($value)?))),+];
        $crate::language::filled($line, values)
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($line:tt)+) => { $crate::language::tr!("" => $($line)+) };
}

/// A [`Phrase`](super::Phrase), for a constant: `phrase!("Easy")`, or `phrase!("skill" => "Easy")`.
macro_rules! phrase {
    ($english:literal $(,)?) => {
        $crate::language::Phrase::new("", $english)
    };
    ($context:literal => $english:literal $(,)?) => {
        $crate::language::Phrase::new($context, $english)
    };
}

pub(crate) use {phrase, tr};
