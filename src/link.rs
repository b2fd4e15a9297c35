//! Links like `#run=bermuda&code=4F2K-90`, as text.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::language::tr;
use crate::plain_text::excerpt;

const LONGEST_BYTES: usize = 8 << 10;
const ESCAPES: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Link {
    pub(crate) run: Option<String>,
    pub(crate) seed: Option<u64>,
    pub(crate) code: Option<String>,
    pub(crate) is_daily: bool,
}

impl Link {
    /// Reads a fragment, or a whole address. Names that it does not know are passed over.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_BYTES {
            return Err(tr!("it is longer than {size} kB", size = LONGEST_BYTES >> 10));
        }
        let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
        let mut link = Self::default();
        for pair in fragment.split('&') {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            let value = percent_decode_str(value).decode_utf8_lossy().trim().to_owned();
            match &*name.to_ascii_lowercase() {
                "daily" => link.is_daily = true,
                _ if value.is_empty() => {}
                "run" => link.run = Some(value),
                "code" => link.code = Some(value),
                "seed" => {
                    let no_number =
                        |_| tr!("its seed, `{seed}`, is no number", seed = excerpt(&value));
                    link.seed = Some(value.parse().map_err(no_number)?);
                }
                _ => {}
            }
        }
        Ok(link)
    }

    pub(crate) fn fragment(&self) -> String {
        let seed = self.seed.map(|seed| seed.to_string());
        let pairs = [("run", &self.run), ("seed", &seed), ("code", &self.code)];
        let pair = |(name, value): (&str, &Option<String>)| {
            Some(format!("{name}={}", utf8_percent_encode(value.as_ref()?, ESCAPES)))
        };
        let daily = self.is_daily.then(|| "daily".to_owned());
        Vec::from_iter(pairs.into_iter().filter_map(pair).chain(daily)).join("&")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_whole_address_is_read_and_unknown_names_are_passed_over() {
        let link =
            Link::parse("http://localhost/a?run=x#Run=my%20rom&audio.mute=true&seed=7&code=");
        assert_eq!(link, Ok(Link { run: Some("my rom".into()), seed: Some(7), ..Link::default() }));
        assert_eq!(Link::parse("seed=-1"), Err("its seed, `-1`, is no number".to_owned()));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_link_reads_back(run in r"(\S.{0,6}\S)", seed: Option<u64>, code in r"[a#&=%é-]{1,9}", is_daily: bool) {
            let link = Link { run: Some(run), seed, code: Some(code), is_daily };
            prop_assert_eq!(Link::parse(&link.fragment()), Ok(link));
        }
    }
}
