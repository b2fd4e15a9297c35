//! Opens, feeds and closes the device through cpal, on a thread that the console never waits for.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::keeper::{Keeper, Message};
use super::queue::Queue;
use super::{is_silent, report_silence};
use crate::audio::TICKS_PER_SECOND;

/// An open device costs a little even in silence, so after this much of it the device is closed.
const REST_AFTER_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// How often the device should ask for samples.
const REQUESTS_PER_SECOND: u32 = 75;
/// A real device never gets this far ahead of the clock. ALSA's null and file devices would.
const LONGEST_LEAD: Duration = Duration::from_millis(250);
/// Allows for a real device whose crystal runs fast.
const FASTEST_CLOCK_RATIO: f64 = 1.001;

/// What the console's thread and the device's threads share.
#[derive(Clone)]
struct Link {
    queue: Arc<Mutex<Queue>>,
    messages: Sender<Message>,
}

impl Link {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send(&self, message: Message) {
        // With no thread to hear it there is no sound, which has been reported.
        self.messages.send(message).ok();
    }
}

pub(crate) struct Speaker {
    link: Link,
    silent_ticks: u32,
}

impl Speaker {
    pub(crate) fn open() -> Self {
        let (messages, inbox) = mpsc::channel();
        let link = Link { queue: Arc::default(), messages };
        let keepers_link = link.clone();
        let keeper = thread::Builder::new().name("speaker".to_owned());
        if let Err(error) = keeper.spawn(move || keep_device(&keepers_link, &inbox)) {
            report_silence(&error.to_string());
        }
        link.send(Message::Wake);
        Self { link, silent_ticks: 0 }
    }

    /// Takes one tick of mono sound at 48 kHz.
    pub(crate) fn play(&mut self, samples: &[i16]) {
        let was_resting = self.silent_ticks >= REST_AFTER_TICKS;
        self.silent_ticks =
            if is_silent(samples) { self.silent_ticks.saturating_add(1) } else { 0 };
        let resting = self.silent_ticks >= REST_AFTER_TICKS;
        if resting != was_resting {
            *self.link.queue() = Queue::default();
            self.link.send(if resting { Message::Rest } else { Message::Wake });
        }
        if !resting {
            self.link.queue().push(samples);
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.link.send(Message::Rest);
    }
}

fn keep_device(link: &Link, inbox: &Receiver<Message>) {
    hush_alsa();
    let mut keeper = Keeper::new();
    let mut reported = false;
    loop {
        let message = match keeper.due() {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => inbox.recv().ok(),
        };
        let outcome = match message {
            Some(message) => keeper.hear(message, Instant::now()),
            None => keeper.opened(open_stream(link), Instant::now()),
        };
        if let Err(trouble) = outcome
            && !std::mem::replace(&mut reported, true)
        {
            report_silence(&trouble);
        }
    }
}

/// Keeps ALSA from printing its own complaints on the calling thread.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
}

fn open_stream(link: &Link) -> Result<Stream, cpal::Error> {
    link.queue().drop_backlog();
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or(ErrorKind::DeviceNotAvailable)?;
    let offered = device.default_output_config()?;
    let build = match offered.sample_format() {
        SampleFormat::I8 => build_stream::<i8>,
        SampleFormat::U8 => build_stream::<u8>,
        SampleFormat::I16 => build_stream::<i16>,
        SampleFormat::U16 => build_stream::<u16>,
        SampleFormat::I24 => build_stream::<cpal::I24>,
        SampleFormat::I32 => build_stream::<i32>,
        SampleFormat::U32 => build_stream::<u32>,
        SampleFormat::F64 => build_stream::<f64>,
        _ => build_stream::<f32>,
    };
    let buffer_size = BufferSize::Fixed(offered.sample_rate() / REQUESTS_PER_SECOND);
    let stream = build(&device, StreamConfig { buffer_size, ..offered.config() }, link)
        .or_else(|_| build(&device, offered.config(), link))?;
    stream.play()?;
    Ok(stream)
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    link: &Link,
) -> Result<Stream, cpal::Error> {
    let channels = usize::from(config.channels);
    let mut feed =
        Feed { link: link.clone(), device_hz: config.sample_rate, mono: Vec::new(), due: None };
    let fill = move |out: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mono = feed.next(out.len() / channels);
        for (frame, &sample) in out.chunks_mut(channels).zip(mono) {
            // Front left and right: a surround set's other speakers stay quiet.
            frame.fill(T::EQUILIBRIUM);
            frame[..channels.min(2)].fill(T::from_sample(sample));
        }
    };
    // A broken device reports without end, and once is enough.
    let mut link = Some(link.clone());
    let fail = move |error: cpal::Error| {
        let passing = [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];
        if let Some(link) = link.take_if(|_| !passing.contains(&error.kind())) {
            link.send(Message::Failed(error));
        }
    };
    device.build_output_stream(config, fill, fail, None)
}

/// The device's end of the queue.
struct Feed {
    link: Link,
    device_hz: u32,
    mono: Vec<f32>,
    /// When all that the device has taken should have been played.
    due: Option<Instant>,
}

impl Feed {
    fn next(&mut self, frames: usize) -> &[f32] {
        let now = Instant::now();
        let due = self.due.unwrap_or_else(|| {
            hush_alsa();
            now
        });
        thread::sleep(due.saturating_duration_since(now + LONGEST_LEAD));
        let seconds = frames as f64 / f64::from(self.device_hz) / FASTEST_CLOCK_RATIO;
        self.due = Some(due.max(now) + Duration::from_secs_f64(seconds));
        self.mono.resize(frames, 0.0);
        self.link.queue().pull(&mut self.mono, self.device_hz);
        &self.mono
    }
}
