//! Which of a `CameraInfo`'s two models describes a topic's images, and straightening those that are raw.

use r2r::sensor_msgs::msg::CameraInfo;

use crate::{
    ros::convert,
    world::{Frame, Intrinsics},
};

/// Raw and rectified images that differ by fewer pixels than this need not be told apart.
const NEGLIGIBLE: f64 = 1.5;

/// A pinhole, and the distortion that the images still have.
pub struct Optics {
    pub intrinsics: Intrinsics,
    /// OpenCV's k1, k2, p1, p2 and k3 to k6.
    distortion: [f64; 8],
}

impl Optics {
    /// A topic's name tells whether its images are rectified, by the convention of `image_proc`. One that does
    /// not say is taken to be, as the robot file asks, if the calibration has a rectified model of its own.
    pub fn new(info: &CameraInfo, topic: &str) -> Result<Self, String> {
        let intrinsics = convert::intrinsics(info)?;
        let raw =
            Self { intrinsics, distortion: std::array::from_fn(|at| info.d.get(at).copied().unwrap_or(0.0)) };
        let rectified = match info.p[..] {
            [fx, _, cx, _, _, fy, cy, ..] if fx > 0.0 && fy > 0.0 => {
                convert::as_sent(info, [fx, fy], [cx, cy])
            }
            _ => intrinsics,
        };
        let is_fisheye = ["equidistant", "fisheye"].contains(&info.distortion_model.as_str());
        let differs = |(column, row): (usize, usize)| {
            let (column, row) = (column as f64, row as f64);
            let ray = rectified.unproject(column, row, 1.0);
            let [x, y] = raw.pixel_of(ray.x, ray.y);
            (x - column).hypot(y - row) > NEGLIGIBLE
        };
        let name = topic.trim_end_matches("/compressed").rsplit('/').next().unwrap_or(topic);
        let is_raw = name.contains("raw") || ["image_color", "image_mono"].contains(&name);
        if name.contains("rect")
            || (!is_raw && rectified != intrinsics)
            || !(is_fisheye || [(0, 0), (intrinsics.width, intrinsics.height)].into_iter().any(differs))
        {
            Ok(Self { intrinsics: rectified, distortion: [0.0; 8] })
        } else if is_raw && !is_fisheye {
            Ok(raw)
        } else {
            Err(format!(
                "has distortion, and {topic} is not named as rectified; use a topic such as image_rect, \
                 or for a lens that is no fisheye one such as image_raw"
            ))
        }
    }

    /// The frame as the pinhole would have taken it.
    pub fn straighten(&self, frame: Frame) -> Frame {
        if self.distortion == [0.0; 8] {
            return frame;
        }
        let Intrinsics { width, height, .. } = self.intrinsics;
        // The nearest pixel, since a blend of two depths is a point in the air.
        let source = |pixel: usize| {
            let ray = self.intrinsics.unproject((pixel % width) as f64, (pixel / width) as f64, 1.0);
            let [x, y] = self.pixel_of(ray.x, ray.y).map(f64::round);
            ((0.0..width as f64).contains(&x) && (0.0..height as f64).contains(&y))
                .then(|| y as usize * width + x as usize)
        };
        let seen = |pixel| source(pixel).map_or(([0; 3], f32::NAN), |at| (frame.color[at], frame.depth[at]));
        let (color, depth) = (0..width * height).map(seen).unzip();
        Frame { color, depth, ..frame }
    }

    /// Where the ray through (x, y, 1) falls in the images.
    fn pixel_of(&self, x: f64, y: f64) -> [f64; 2] {
        let ([k1, k2, p1, p2, k3, k4, k5, k6], square) = (self.distortion, x * x + y * y);
        let series = |a: f64, b: f64, c: f64| 1.0 + square * (a + square * (b + square * c));
        let radial = series(k1, k2, k3) / series(k4, k5, k6);
        let bent = [
            x * radial + 2.0 * p1 * x * y + p2 * (square + 2.0 * x * x),
            y * radial + p1 * (square + 2.0 * y * y) + 2.0 * p2 * x * y,
        ];
        [0, 1].map(|axis| bent[axis] * self.intrinsics.focal[axis] + self.intrinsics.center[axis])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_topic_says_which_model_holds() {
        let intrinsics = Intrinsics { width: 201, height: 101, focal: [100.0; 2], center: [100.0, 50.0] };
        let mut info = convert::camera_info(Default::default(), &intrinsics);
        assert_eq!(Optics::new(&info, "/eye").unwrap().intrinsics, intrinsics);
        info.d[0] = -0.2;
        assert!(Optics::new(&info, "/eye").is_err());
        info.p[0] = 90.0;
        assert_eq!(Optics::new(&info, "/image_rect_color").unwrap().intrinsics.focal, [90.0, 100.0]);
        assert_eq!(Optics::new(&info, "/eye").unwrap().intrinsics.focal, [90.0, 100.0]);

        // The ray at x = 1 is bent to 0.8.
        let depth = (0..201 * 101).map(|pixel| (pixel % 201) as f32).collect();
        let frame = Frame { intrinsics, color: vec![[0; 3]; 201 * 101], depth, ..Frame::default() };
        let straight = Optics::new(&info, "/image_raw").unwrap().straighten(frame);
        assert_eq!([100, 200].map(|column| straight.depth[50 * 201 + column]), [100.0, 180.0]);
    }
}
