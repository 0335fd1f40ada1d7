//! An RGB-D camera behind three topics and TF.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use nalgebra::Isometry3;
use r2r::{
    sensor_msgs::msg::{CameraInfo, Image},
    vision_msgs::msg::{Detection2D, Detection2DArray},
};

use super::{
    Devices, PATIENCE, fault,
    images::{Images, unpack},
    joints::{Joints, Timestamp},
    optics::Optics,
    tf::Transforms,
};
use crate::{
    fault::Result,
    hardware::Camera,
    ros::{
        convert,
        graph::{Feed, Latest, NodeHandle, poll},
    },
    stop::Stop,
    world::{BoundingBox, Frame, Label, robot::CameraSpec},
};

/// How long TF is given to catch up with an image before a newer image is tried.
const TF_DELAY: Duration = Duration::from_millis(300);

/// Seconds by which a stamp may lie ahead of this node's clock.
const CLOCK_SKEW: f64 = 1.0;

/// The camera's subscriptions. No method waits.
pub struct Views {
    handle: NodeHandle,
    base_frame: String,
    /// Colour images.
    pub color: Images,
    /// Depth images.
    pub depth: Images,
    depth_unit: Option<f64>,
    /// The intrinsics.
    pub info: Feed<Latest<CameraInfo>>,
    detections: Option<Feed<Latest<Detection2DArray>>>,
    /// TF.
    pub transforms: Transforms,
}

impl Views {
    /// Subscribes to the images when they are first read.
    pub fn new(handle: &NodeHandle, base_frame: &str, camera: &CameraSpec) -> anyhow::Result<Self> {
        Ok(Self {
            handle: handle.clone(),
            base_frame: base_frame.to_owned(),
            color: Images::new(handle, &camera.color),
            depth: Images::new(handle, &camera.depth),
            depth_unit: camera.depth_unit,
            info: Feed::new(handle, &camera.info),
            detections: camera.detections.as_ref().map(|topic| Feed::new(handle, topic)),
            transforms: Transforms::new(handle)?,
        })
    }

    /// This instant, from which on TF is recorded.
    pub fn moment(&self) -> Timestamp {
        self.transforms.listen().ok();
        Timestamp::now(&self.handle)
    }

    /// The newest image of a feed, if it was taken after `since`.
    pub fn image(&self, feed: &Images, since: Timestamp) -> Result<Arc<Image>> {
        let image = feed.newest(since.wall)?;
        let (stamp, now) = (convert::seconds(&image.header.stamp), self.handle.now().as_secs_f64());
        if now == 0.0 {
            return Err(fault(format!(
                "use_sim_time is on, but no time arrives on {}",
                self.handle.resolve("/clock")
            )));
        }
        if stamp <= since.ros || stamp > now + CLOCK_SKEW {
            return Err(fault(format!(
                "images on {} are stamped {:+.1} s from this node's clock; do both agree on use_sim_time?",
                feed.name(),
                stamp - now
            )));
        }
        Ok(image)
    }

    /// As last heard.
    pub fn optics(&self) -> Result<Optics> {
        let topic = self.info.name();
        let Some((_, info)) = self.info.read(|it| it.0.clone())? else {
            return Err(fault(format!("no camera info arrives on the topic {topic}")));
        };
        Optics::new(&info, &self.color.name())
            .map_err(|problem| fault(format!("the camera info on {topic} {problem}")))
    }

    /// Where an image was taken from.
    pub fn pose(&self, image: &Image) -> Result<Isometry3<f64>> {
        self.transforms.lookup(
            &self.base_frame,
            &image.header.frame_id,
            convert::seconds(&image.header.stamp),
        )
    }

    /// Decodes a pair of images, and checks that they fit each other and the lens.
    pub fn frame(&self, color: &Image, depth: &Image, pose: Isometry3<f64>) -> Result<Frame> {
        let optics = self.optics()?;
        let intrinsics = optics.intrinsics;
        let (color_topic, depth_topic) = (self.color.name(), self.depth.name());
        let blame = |topic: &str, problem| fault(format!("the image on {topic} {problem}"));
        let color = &*unpack(color).map_err(|problem| blame(&color_topic, problem))?;
        let depth = &*unpack(depth).map_err(|problem| blame(&depth_topic, problem))?;
        for (topic, image) in [(&color_topic, color), (&depth_topic, depth)] {
            if (image.width as usize, image.height as usize) != (intrinsics.width, intrinsics.height) {
                return Err(fault(format!(
                    "images on {topic} are {}x{} but {} says {}x{}; depth must be aligned to colour",
                    image.width,
                    image.height,
                    self.info.name(),
                    intrinsics.width,
                    intrinsics.height
                )));
            }
        }
        self.check_alignment(color, depth)?;
        Ok(optics.straighten(Frame {
            intrinsics,
            pose,
            color: convert::colors(color).map_err(|problem| blame(&color_topic, problem))?,
            depth: convert::depths(depth, self.depth_unit).map_err(|problem| blame(&depth_topic, problem))?,
        }))
    }

    /// A frame that was taken after this call began, with no pose, and the name of its optical frame.
    pub fn unplaced(&self, joints: &Joints, stop: &Stop) -> Result<(Frame, String)> {
        let since = self.moment();
        let attempt = || {
            let (color, depth, _) =
                (self.image(&self.color, since), self.image(&self.depth, since), self.optics());
            let color = color?;
            Ok((self.frame(&color, &*depth?, Isometry3::identity())?, color.header.frame_id.clone()))
        };
        patiently(joints, since, stop, attempt)
    }

    /// Depth that is aligned has the colour's optical frame, or one in the same place.
    fn check_alignment(&self, color: &Image, depth: &Image) -> Result<()> {
        /// In metres, and in radians.
        const SAME_POSE: f64 = 0.002;
        let (own, other) = (&depth.header.frame_id, &color.header.frame_id);
        match self.transforms.lookup(other, own, convert::seconds(&color.header.stamp)) {
            Ok(offset) if offset.translation.vector.norm().max(offset.rotation.angle()) > SAME_POSE => {
                Err(fault(format!(
                    "images on {} are in the frame {own}, and not in {other}; depth must be aligned to colour",
                    self.depth.name()
                )))
            }
            _ => Ok(()),
        }
    }
}

/// The newest colour image whose pose TF knows. TF lags, so an image is held on to for a while.
#[derive(Default)]
pub struct CameraReadings {
    held: Option<(Instant, Arc<Image>)>,
}

impl CameraReadings {
    /// Another try, without waiting.
    pub fn attempt(&mut self, views: &Views, since: Timestamp) -> Result<(Arc<Image>, Isometry3<f64>)> {
        self.held.take_if(|(taken, image)| taken.elapsed() > TF_DELAY && views.pose(image).is_err());
        let (_, image) = match &mut self.held {
            Some(held) => held,
            none => none.insert((Instant::now(), views.image(&views.color, since)?)),
        };
        Ok((image.clone(), views.pose(image)?))
    }
}

/// The robot file's camera.
pub struct RosCamera(pub Arc<Devices>);

impl Camera for RosCamera {
    fn capture(&mut self, stop: &Stop) -> Result<Frame> {
        self.0.capture(stop)
    }

    fn glimpse(&mut self, _: &Stop) -> Option<(f64, Frame)> {
        let Devices { views, handle, .. } = &*self.0;
        let [color, depth] = [&views.color, &views.depth].map(|it| it.latest().ok().flatten());
        let ((_, color), (_, depth)) = color.zip(depth)?;
        // A camera's clock may be ahead of this node's.
        let taken = convert::seconds(&depth.header.stamp).min(handle.now().as_secs_f64());
        Some((taken, views.frame(&color, &depth, views.pose(&color).ok()?).ok()?))
    }

    fn labels(&mut self, stop: &Stop) -> Result<Vec<Label>> {
        let Some(feed) = &self.0.views.detections else { return Ok(Vec::new()) };
        let since = self.0.views.moment();
        let is_fresh =
            |(_, array): &(Instant, Arc<Detection2DArray>)| convert::seconds(&array.header.stamp) > since.ros;
        let attempt = || match feed.read(|it| it.0.clone())?.filter(is_fresh) {
            None if self.0.joints.waited(since) > PATIENCE => {
                Err(fault(format!("no detections of a new image arrive on the topic {}", feed.name())))
            }
            fresh => Ok(fresh),
        };
        let array = poll(stop, Duration::MAX, attempt)?.map(|(_, array)| array).unwrap_or_default();
        Ok(array.detections.iter().filter_map(label).collect())
    }
}

fn label(Detection2D { bbox, results, .. }: &Detection2D) -> Option<Label> {
    let best = results.iter().map(|it| &it.hypothesis).max_by(|a, b| a.score.total_cmp(&b.score))?;
    let bounding_box =
        BoundingBox::around([bbox.center.position.x, bbox.center.position.y], [bbox.size_x, bbox.size_y]);
    Some(Label { name: best.class_id.clone(), confidence: best.score, bounding_box })
}

impl Devices {
    /// A frame that was taken after this call began.
    pub fn capture(&self, stop: &Stop) -> Result<Frame> {
        let views = &self.views;
        let since = views.moment();
        let mut readings = CameraReadings::default();
        // The arm is at rest, so colour and depth need not be of the same instant.
        let attempt = || -> Result<_> {
            let (seen, depth, intrinsics) =
                (readings.attempt(views, since), views.image(&views.depth, since), views.optics());
            Ok((seen?, depth?, intrinsics?))
        };
        let ((color, pose), depth, _) = patiently(&self.joints, since, stop, attempt)?;
        views.frame(&color, &depth, pose)
    }

    /// Like [`Views::unplaced`].
    pub fn capture_unplaced(&self, stop: &Stop) -> Result<(Frame, String)> {
        self.views.unplaced(&self.joints, stop)
    }
}

/// Tries until there is a value, or it is too late for one.
fn patiently<T>(
    joints: &Joints,
    since: Timestamp,
    stop: &Stop,
    mut attempt: impl FnMut() -> Result<T>,
) -> Result<T> {
    let is_over = || joints.waited(since) > PATIENCE;
    let value = poll(stop, Duration::MAX, || {
        attempt().map(Some).or_else(|it| if is_over() { Err(it) } else { Ok(None) })
    })?;
    value.map_or_else(attempt, Ok)
}
