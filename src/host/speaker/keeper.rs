//! Decides when the device is opened, closed and tried again.

use std::time::{Duration, Instant};

use cpal::ErrorKind;

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(super) enum Message {
    Wake,
    Rest,
    Failed(cpal::Error),
}

pub(super) struct Keeper<Stream> {
    state: State<Stream>,
    last_loss: Option<Instant>,
}

enum State<Stream> {
    Resting,
    Playing(Stream),
    Wanted { at: Instant },
}

impl<Stream> Keeper<Stream> {
    pub(super) fn new() -> Self {
        Self { state: State::Resting, last_loss: None }
    }

    /// When the device should next be opened.
    pub(super) fn due(&self) -> Option<Instant> {
        match self.state {
            State::Wanted { at } => Some(at),
            State::Resting | State::Playing(_) => None,
        }
    }

    /// Fails with the trouble that the player should hear of.
    pub(super) fn hear(&mut self, message: Message, now: Instant) -> Result<(), String> {
        match message {
            Message::Wake => self.state = State::Wanted { at: now },
            Message::Rest => self.state = State::Resting,
            Message::Failed(error) if matches!(self.state, State::Playing(_)) => {
                // A device that opens only to fail again must not keep a core busy.
                let is_habit =
                    self.last_loss.replace(now).is_some_and(|last| now < last + RETRY_AFTER);
                self.state = State::Wanted { at: if is_habit { now + RETRY_AFTER } else { now } };
                // That is only how Windows says that another device has become the default.
                if error.kind() != ErrorKind::StreamInvalidated {
                    return Err(format!("the sound device has gone ({error})"));
                }
            }
            Message::Failed(_) => {}
        }
        Ok(())
    }

    /// Takes the outcome of opening the device.
    pub(super) fn opened(
        &mut self,
        stream: Result<Stream, cpal::Error>,
        now: Instant,
    ) -> Result<(), String> {
        self.state = State::Wanted { at: now + RETRY_AFTER };
        let stream = stream.map_err(|error| format!("cannot open the sound device ({error})"))?;
        self.state = State::Playing(stream);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn playing(now: Instant) -> Keeper<()> {
        let mut keeper = Keeper::new();
        keeper.opened(Ok(()), now).unwrap();
        keeper
    }

    fn failed(kind: ErrorKind) -> Message {
        Message::Failed(kind.into())
    }

    #[test]
    fn a_new_default_device_is_opened_at_once_and_without_a_word() {
        let now = Instant::now();
        let mut keeper = playing(now);
        assert_eq!(keeper.hear(failed(ErrorKind::StreamInvalidated), now), Ok(()));
        assert_eq!(keeper.due(), Some(now));
    }

    #[test]
    fn a_missing_device_is_tried_on_a_timer_until_the_sound_rests() {
        let now = Instant::now();
        let mut keeper = playing(now);
        assert!(keeper.hear(failed(ErrorKind::DeviceNotAvailable), now).is_err());
        assert!(keeper.opened(Err(ErrorKind::DeviceNotAvailable.into()), now).is_err());
        assert_eq!(keeper.due(), Some(now + RETRY_AFTER));
        keeper.hear(Message::Rest, now).unwrap();
        keeper.hear(failed(ErrorKind::BackendError), now).unwrap();
        assert_eq!(keeper.due(), None);
    }

    #[test]
    fn a_device_that_fails_as_soon_as_it_opens_waits_for_the_timer() {
        let now = Instant::now();
        let mut keeper = playing(now);
        keeper.hear(failed(ErrorKind::StreamInvalidated), now).unwrap();
        keeper.opened(Ok(()), now).unwrap();
        keeper.hear(failed(ErrorKind::StreamInvalidated), now).unwrap();
        assert_eq!(keeper.due(), Some(now + RETRY_AFTER));
    }
}
