//! The scaler's speed on whole frames, beside `memcpy` of as many pixels.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use strum::{VariantArray, VariantNames};

use super::scaler::Scaler;
use super::viewport::{Size, Viewport};
use crate::video::enlarge::filter::Pixel;
use crate::video::{CGA, Filter, HEIGHT, Scaling, Screen, WIDTH};

const RUNS: usize = 41;

/// Prints a Markdown table.
pub(crate) fn benchmark(out: &mut dyn Write) -> io::Result<()> {
    // No two neighbours are alike, which is the scaler's hardest picture.
    let pixels = (0..WIDTH * HEIGHT).map(|index| (index * 7 % 13) as u8).collect();
    let screen = Screen { pixels, colours: CGA.to_vec() };
    writeln!(out, "| Scaling | Filter | 1920x1080 | 3840x2160 |\n|---|---|---|---|")?;
    for (&filter, filter_name) in
        <Filter as VariantArray>::VARIANTS.iter().zip(<Filter as VariantNames>::VARIANTS)
    {
        for (&scaling, name) in
            <Scaling as VariantArray>::VARIANTS.iter().zip(<Scaling as VariantNames>::VARIANTS)
        {
            let [small, large] = [Size::new(1920, 1080), Size::new(3840, 2160)]
                .map(|size| measure(&Scaler::new(Viewport::new(size, scaling), filter), &screen));
            writeln!(out, "| `{name}` | `{filter_name}` | {small} | {large} |")?;
        }
    }
    Ok(())
}

fn measure(scaler: &Scaler, screen: &Screen) -> String {
    let window = scaler.viewport().window();
    let other: Vec<Pixel> = vec![[1; 4]; (window.width * window.height) as usize];
    let mut pixels = other.clone();
    let (mut copying, mut scaling) = (Vec::new(), Vec::new());
    // In turns, so that both meet the same machine.
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(&mut pixels).copy_from_slice(&other);
        let copied = Instant::now();
        scaler.draw(screen, window, black_box(&mut pixels[..]), window.width as usize);
        scaling.push(copied.elapsed());
        copying.push(copied - start);
    }
    let [copying, scaling] =
        [copying, scaling].map(|mut times| *times.select_nth_unstable(RUNS / 2).1);
    let (milliseconds, ratio) = (scaling.as_secs_f64() * 1000.0, scaling.div_duration_f64(copying));
    format!("{milliseconds:.2} ms, {ratio:.1} x `memcpy`")
}
