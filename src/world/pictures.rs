//! Frames as files: PNG and JPEG pictures, and a ROS camera calibration.

use std::{fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageReader, codecs::png::PngEncoder,
};
use serde::Deserialize;

use super::{Frame, Intrinsics, color::Rgb};
use crate::files;

const LONGEST_SIDE: u32 = 4096;
const LARGEST_FILE: u64 = 64 << 20;

/// Colours as a PNG file.
pub fn encode_color(intrinsics: &Intrinsics, color: &[Rgb]) -> Result<Vec<u8>> {
    encode(intrinsics, ExtendedColorType::Rgb8, color.as_flattened())
}

/// Depth as a PNG file. As in ROS's `16UC1`, it holds millimetres, and zero where they are unknown.
pub fn encode_depth(frame: &Frame) -> Result<Vec<u8>> {
    let millimetres: Vec<_> =
        frame.depth.iter().map(|metres| ((metres * 1e3).round() as u16).to_ne_bytes()).collect();
    encode(&frame.intrinsics, ExtendedColorType::L16, millimetres.as_flattened())
}

fn encode(intrinsics: &Intrinsics, color: ExtendedColorType, pixels: &[u8]) -> Result<Vec<u8>> {
    let (mut file, Intrinsics { width, height, .. }) = (Vec::new(), *intrinsics);
    ensure!(
        pixels.len() == width * height * usize::from(color.bits_per_pixel() / 8),
        "the picture is not whole"
    );
    PngEncoder::new(&mut file).write_image(pixels, width.try_into()?, height.try_into()?, color)?;
    Ok(file)
}

/// A PNG or JPEG file, as a frame that has colours and a size only.
pub fn read_photo(path: &Path) -> Result<Frame> {
    let ([width, height], color) = read(path, colors)?;
    Ok(Frame { intrinsics: Intrinsics { width, height, ..Intrinsics::default() }, color, ..Frame::default() })
}

/// A frame with no pose, from three files that must agree in size.
pub fn read_frame(color: &Path, depth: &Path, calibration: &Path) -> Result<Frame> {
    let (photo, (depth_size, depths)) = (read_photo(color)?, read(depth, metres)?);
    let intrinsics = read_intrinsics(calibration)?;
    let (width, height) = (photo.intrinsics.width, photo.intrinsics.height);
    let others = [
        (depth, depth_size, "depth must be aligned to colour"),
        (calibration, [intrinsics.width, intrinsics.height], "give the colour camera's calibration"),
    ];
    for (path, [columns, rows], advice) in others {
        ensure!(
            [columns, rows] == [width, height],
            "{} is {columns}x{rows}, which does not match the {width}x{height} of {}; {advice}",
            path.display(),
            color.display()
        );
    }
    Ok(Frame { intrinsics, depth: depths, ..photo })
}

type Pixels<T> = ([usize; 2], Vec<T>);

/// Turned as its EXIF data says.
fn read<T>(path: &Path, pixels: fn(DynamicImage) -> Result<Vec<T>>) -> Result<Pixels<T>> {
    let read = || {
        let file = fs::metadata(path)?;
        ensure!(file.is_file() && file.len() <= LARGEST_FILE, "it is no file of at most 64 MB");
        let reader = ImageReader::open(path)?.with_guessed_format()?;
        let mut decoder = reader.into_decoder().context("it is not a PNG or JPEG file")?;
        let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation()?);
        ensure!(width.max(height) <= LONGEST_SIDE, "a side is longer than {LONGEST_SIDE} pixels");
        let mut picture = DynamicImage::from_decoder(decoder)?;
        picture.apply_orientation(orientation);
        Ok(([picture.width() as usize, picture.height() as usize], pixels(picture)?))
    };
    read().with_context(|| format!("cannot read the picture {}", path.display()))
}

fn colors(picture: DynamicImage) -> Result<Vec<Rgb>> {
    ensure!(picture.as_luma16().is_none(), "it looks like depth, and not colour");
    Ok(picture.into_rgb8().as_chunks().0.to_vec())
}

fn metres(picture: DynamicImage) -> Result<Vec<f32>> {
    let millimetres = picture.as_luma16().context("depth must be a 16-bit grey PNG of millimetres")?;
    Ok(millimetres.iter().map(|it| if *it == 0 { f32::NAN } else { f32::from(*it) / 1e3 }).collect())
}

/// As `camera_calibration` or OpenCV writes it, or a `CameraInfo` message as YAML or JSON.
fn read_intrinsics(path: &Path) -> Result<Intrinsics> {
    #[derive(Deserialize)]
    struct Calibration {
        #[serde(alias = "image_width")]
        width: usize,
        #[serde(alias = "image_height")]
        height: usize,
        #[serde(alias = "k", alias = "K")]
        camera_matrix: Matrix,
    }
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "the camera matrix needs nine numbers")]
    enum Matrix {
        Bare([f64; 9]),
        Shaped { data: [f64; 9] },
    }
    let text = files::read_text(path)?;
    let parse = || {
        ensure!(
            !text.lines().any(|line| line.trim() == "camera matrix"),
            "it is in the INI format; convert it with `ros2 run camera_calibration_parsers convert`"
        );
        let text = text.replace("!!opencv-matrix", "");
        // `ros2 topic echo` ends each message with this line, and OpenCV its own first line.
        let first = text.split("\n---").find(|part| part.contains("height")).unwrap_or(&text);
        let Calibration { width, height, camera_matrix: Matrix::Bare(k) | Matrix::Shaped { data: k } } =
            files::parse_yaml(first)?;
        ensure!(
            k.iter().all(|it| it.is_finite()) && k[0].min(k[4]) > 1.0,
            "its focal lengths are not in pixels"
        );
        let center = match k {
            [_, _, x, _, _, y, 0.0, 0.0, 1.0] => [x, y],
            // By columns, as MATLAB and Open3D write it.
            [_, _, 0.0, _, _, 0.0, x, y, 1.0] => [x, y],
            _ => bail!("its camera matrix does not end in the row 0, 0, 1"),
        };
        Ok(Intrinsics { width, height, focal: [k[0], k[4]], center })
    };
    parse().with_context(|| format!("{} is not a valid camera calibration", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_is_turned_as_its_exif_data_says() {
        let (file, pixels) = (tempfile::NamedTempFile::new().unwrap(), [[255, 0, 0], [0, 0, 255]]);
        let mut encoder = PngEncoder::new(file.as_file());
        // One entry: orientation 6, a quarter turn clockwise.
        encoder
            .set_exif_metadata(b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0".into())
            .unwrap();
        encoder.write_image(pixels.as_flattened(), 2, 1, ExtendedColorType::Rgb8).unwrap();
        let photo = read_photo(file.path()).unwrap();
        assert_eq!((photo.intrinsics.width, photo.intrinsics.height, photo.color), (1, 2, pixels.into()));
    }

    #[test]
    fn a_calibration_gives_the_same_intrinsics_however_it_was_saved() {
        let read = |text: &str| {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, text).unwrap();
            read_intrinsics(file.path()).map_err(|error| format!("{error:#}"))
        };
        let intrinsics = Intrinsics { width: 64, height: 48, focal: [50.0, 51.0], center: [32.0, 24.0] };
        for text in [
            "width: 64\nheight: 48\nk: [50, 0, 32, 0, 51, 24, 0, 0, 1]",
            "width: 64\nheight: 48\nk: [50, 0, 0, 0, 51, 0, 32, 24, 1]",
            "%YAML:1.0\n---\nimage_width: 64\nimage_height: 48\ncamera_matrix: !!opencv-matrix\n   rows: 3\n   data: [ 50., 0., 32., 0., 51., 24., 0., 0., 1. ]\n",
        ] {
            assert_eq!(read(text), Ok(intrinsics), "{text}");
        }
        assert!(read("[image]\nwidth\n64\n[eye]\ncamera matrix\n50 0 32").unwrap_err().contains("INI"));
    }
}
