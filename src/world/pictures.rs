//! Frames as files: PNG and JPEG pictures, and a ROS camera calibration.

use std::{fs, io::Cursor, path::Path};

use anyhow::{Context, Result, bail, ensure};
use png::{BitDepth, ColorType, Transformations};
use serde::Deserialize;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{colorspace::ColorSpace, options::DecoderOptions},
};

use super::{Frame, Lens, color::Rgb};
use crate::files;

const LONGEST_SIDE: usize = 4096;
const LARGEST_FILE: u64 = 64 << 20;

/// Colours as a PNG file.
pub fn encode_color(lens: &Lens, color: &[Rgb]) -> Result<Vec<u8>> {
    encode(lens, ColorType::Rgb, BitDepth::Eight, color.as_flattened())
}

/// Depth as a PNG file. As in ROS's `16UC1`, it holds millimetres, and zero where they are unknown.
pub fn encode_depth(frame: &Frame) -> Result<Vec<u8>> {
    let millimetres: Vec<_> =
        frame.depth.iter().map(|metres| ((metres * 1e3).round() as u16).to_be_bytes()).collect();
    encode(&frame.lens, ColorType::Grayscale, BitDepth::Sixteen, millimetres.as_flattened())
}

fn encode(lens: &Lens, color: ColorType, depth: BitDepth, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, lens.width.try_into()?, lens.height.try_into()?);
    encoder.set_color(color);
    encoder.set_depth(depth);
    encoder.set_compression(png::Compression::Fast);
    encoder.write_header()?.write_image_data(pixels)?;
    Ok(file)
}

/// A PNG or JPEG file, as a frame that has colours and a size only.
pub fn read_photo(path: &Path) -> Result<Frame> {
    let ([width, height], color) = read(path, decode_color)?;
    Ok(Frame { lens: Lens { width, height, ..Lens::default() }, color, ..Frame::default() })
}

/// A frame with no pose, from three files that must agree in size.
pub fn read_frame(color: &Path, depth: &Path, calibration: &Path) -> Result<Frame> {
    let (photo, (depth_size, metres)) = (read_photo(color)?, read(depth, decode_depth)?);
    let lens = read_lens(calibration)?;
    let (width, height) = (photo.lens.width, photo.lens.height);
    let others = [
        (depth, depth_size, "depth must be aligned to colour"),
        (calibration, [lens.width, lens.height], "give the colour camera's calibration"),
    ];
    for (path, [columns, rows], advice) in others {
        ensure!(
            [columns, rows] == [width, height],
            "{} is {columns}x{rows}, which does not match the {width}x{height} of {}; {advice}",
            path.display(),
            color.display()
        );
    }
    Ok(Frame { lens, depth: metres, ..photo })
}

type Pixels<T> = ([usize; 2], Vec<T>);

fn read<T>(path: &Path, decode: fn(&[u8]) -> Result<Pixels<T>>) -> Result<Pixels<T>> {
    let read = || {
        let file = fs::metadata(path)?;
        ensure!(file.is_file() && file.len() <= LARGEST_FILE, "it is no file of at most 64 MB");
        decode(&fs::read(path)?)
    };
    read().with_context(|| format!("cannot read the picture {}", path.display()))
}

fn decode_color(file: &[u8]) -> Result<Pixels<Rgb>> {
    if file.starts_with(&[0xff, 0xd8]) {
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
        let options = options.set_max_width(LONGEST_SIDE).set_max_height(LONGEST_SIDE);
        let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
        let (levels, (width, height)) = (decoder.decode()?, decoder.dimensions().unwrap_or_default());
        ensure!(width * height > 0 && levels.len() == 3 * width * height, "it has no colours");
        return Ok(([width, height], levels.as_chunks().0.to_vec()));
    }
    let (info, levels) = decode_png(file, Transformations::ALPHA)?;
    let size = [info.width, info.height].map(|side| side as usize);
    // Alpha has been added, and only the high byte of each level is kept.
    let bytes = if info.bit_depth == BitDepth::Sixteen { 2 } else { 1 };
    let channels = match info.color_type {
        ColorType::Rgba => [0, 1, 2],
        _ if bytes == 2 => bail!("it looks like depth, and not colour"),
        _ => [0; 3],
    };
    let pixels = levels.chunks_exact(bytes * info.color_type.samples());
    Ok((size, pixels.map(|pixel| channels.map(|channel| pixel[channel * bytes])).collect()))
}

fn decode_depth(file: &[u8]) -> Result<Pixels<f32>> {
    let (info, bytes) = decode_png(file, Transformations::IDENTITY)?;
    ensure!(
        (info.color_type, info.bit_depth) == (ColorType::Grayscale, BitDepth::Sixteen),
        "depth must be a 16-bit grey PNG of millimetres"
    );
    let metres = |pair: &[u8; 2]| match u16::from_be_bytes(*pair) {
        0 => f32::NAN,
        millimetres => f32::from(millimetres) / 1e3,
    };
    Ok((
        [info.width, info.height].map(|side| side as usize),
        bytes.as_chunks().0.iter().map(metres).collect(),
    ))
}

fn decode_png(file: &[u8], transformations: Transformations) -> Result<(png::OutputInfo, Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(transformations);
    let mut reader = decoder.read_info().context("it is not a PNG file")?;
    let (width, height) = reader.info().size();
    ensure!(width.max(height) as usize <= LONGEST_SIDE, "a side is longer than {LONGEST_SIDE} pixels");
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let info = reader.next_frame(&mut bytes)?;
    bytes.truncate(info.buffer_size());
    Ok((info, bytes))
}

/// As `camera_calibration` or OpenCV writes it, or a `CameraInfo` message as YAML or JSON.
fn read_lens(path: &Path) -> Result<Lens> {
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
        Ok(Lens { width, height, focal: [k[0], k[4]], center })
    };
    parse().with_context(|| format!("{} is not a valid camera calibration", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_calibration_gives_one_lens_however_it_was_saved() {
        let read = |text: &str| {
            let file = tempfile::NamedTempFile::new().unwrap();
            fs::write(&file, text).unwrap();
            read_lens(file.path()).map_err(|error| format!("{error:#}"))
        };
        let lens = Lens { width: 64, height: 48, focal: [50.0, 51.0], center: [32.0, 24.0] };
        for text in [
            "width: 64\nheight: 48\nk: [50, 0, 32, 0, 51, 24, 0, 0, 1]",
            "width: 64\nheight: 48\nk: [50, 0, 0, 0, 51, 0, 32, 24, 1]",
            "%YAML:1.0\n---\nimage_width: 64\nimage_height: 48\ncamera_matrix: !!opencv-matrix\n   rows: 3\n   data: [ 50., 0., 32., 0., 51., 24., 0., 0., 1. ]\n",
        ] {
            assert_eq!(read(text), Ok(lens), "{text}");
        }
        assert!(read("[image]\nwidth\n64\n[eye]\ncamera matrix\n50 0 32").unwrap_err().contains("INI"));
    }
}
