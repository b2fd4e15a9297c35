use super::*;

/// The picture as the eye takes it in: the mean of each 4x4 square.
fn from_afar(width: u32, height: u32, colour: impl Fn(usize) -> Rgb) -> Photo {
    let mean = |x: u32, y: u32, channel: usize| {
        let level =
            |n: u32| u32::from(colour(((4 * y + n / 4) * width + 4 * x + n % 4) as usize)[channel]);
        ((0..16).map(level).sum::<u32>() / 16) as u8
    };
    RgbImage::from_fn(width / 4, height / 4, |x, y| {
        [0, 1, 2].map(|channel| mean(x, y, channel)).into()
    })
    .into()
}

fn error_from_afar(photo: &Photo, indexed: &Indexed) -> f64 {
    let shown = |at: usize| indexed.colours[usize::from(indexed.pixels[at])];
    let (width, height) = size(photo);
    difference(&from_afar(width, height, |at| photo.pixels[at]), &from_afar(width, height, shown))
}

#[test]
fn a_pictures_own_colours_mix_to_nearly_the_original_and_far_better_than_the_cgas() {
    let photo = Photo::from(gradient(160, 100));
    let own = photo.in_own_colours();
    assert_eq!(own.colours.len(), 16);
    let (own, cga) =
        (error_from_afar(&photo, &own), error_from_afar(&photo, &photo.dithered_to(&CGA)));
    assert!(own < 3.5 && cga > 1.5 * own, "{own} against {cga}");
}

#[test]
fn every_machine_gets_the_same_pixels() {
    let photo = Photo::from(gradient(96, 64));
    let sums = [photo.in_own_colours(), photo.dithered_to(&CGA)].map(
        |Indexed { pixels, colours, .. }| {
            crc32fast::hash(&[&pixels, colours.as_flattened()].concat())
        },
    );
    assert_eq!(sums, [212_202_288, 749_297_762]);
}

#[test]
fn art_in_the_palettes_own_colours_is_not_dithered() {
    let four = [CGA[0], CGA[5], CGA[3], CGA[7]];
    let indices = [3, 3, 1, 0, 2, 3];
    let photo = Photo {
        width: 3,
        height: 2,
        pixels: indices.map(|index| four[usize::from(index)]).to_vec(),
    };
    assert_eq!(photo.dithered_to(&four).pixels, indices);
}

#[test]
fn a_small_palette_shows_the_lightness_of_hues_that_it_lacks() {
    let greens = [[0, 0, 0], [0, 60, 0], [0, 120, 0], [0, 180, 0]];
    let mean_index = |colour: Rgb| {
        let flat = Photo { width: 20, height: 20, pixels: vec![colour; 400] };
        flat.dithered_to(&greens).pixels.iter().map(|&index| f64::from(index)).sum::<f64>() / 400.0
    };
    let [blue, red, grey, white] = [[0, 0, 255], [255, 0, 0], [200; 3], [255; 3]].map(mean_index);
    assert!(0.0 < blue && blue < red && red < grey && grey < white, "{blue} {red} {grey} {white}");
}

#[test]
fn pictures_one_pixel_thin_or_almost_flat_get_their_colours() {
    let mut almost_flat = RgbImage::new(64, 36);
    (0..20).for_each(|x| almost_flat.put_pixel(x, 0, [x as u8, 0, 0].into()));
    for image in [gradient(1, 180), gradient(320, 1), almost_flat] {
        let photo = Photo::from(image);
        let Indexed { pixels, colours, width, height } = photo.in_own_colours();
        let pixels = pixels.iter().map(|&index| colours[usize::from(index)]).collect();
        assert!(difference(&photo, &Photo { width, height, pixels }) < 8.0);
    }
}
