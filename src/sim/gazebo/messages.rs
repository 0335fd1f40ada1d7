//! The fields that are used of the few `gz.msgs` messages that are used.

use nalgebra::{Isometry3, Translation3, UnitQuaternion};
use prost::Message;

/// A message that is sent, and so must say what it is.
pub trait Named: Message {
    const NAME: &str;
}

impl Named for Boolean {
    const NAME: &str = "gz.msgs.Boolean";
}

impl Named for Empty {
    const NAME: &str = "gz.msgs.Empty";
}

impl Named for JointTrajectory {
    const NAME: &str = "gz.msgs.JointTrajectory";
}

#[derive(Message)]
pub struct Boolean {
    #[prost(bool, tag = "2")]
    pub data: bool,
}

#[derive(Message)]
pub struct Empty {}

#[derive(Message)]
pub struct StringMsg {
    #[prost(string, tag = "2")]
    pub data: String,
}

#[derive(Message)]
pub struct Header {
    #[prost(message, required, tag = "1")]
    stamp: Time,
}

#[derive(Message)]
struct Time {
    #[prost(int64, tag = "1")]
    sec: i64,
    #[prost(int32, tag = "2")]
    nsec: i32,
}

impl Header {
    /// Simulated time.
    pub fn seconds(&self) -> f64 {
        self.stamp.sec as f64 + f64::from(self.stamp.nsec) * 1e-9
    }
}

#[derive(Message)]
pub struct Duration {
    #[prost(int64, tag = "2")]
    sec: i64,
    #[prost(int32, tag = "3")]
    nsec: i32,
}

impl From<f64> for Duration {
    fn from(seconds: f64) -> Self {
        Self { sec: seconds as i64, nsec: (seconds.fract() * 1e9) as i32 }
    }
}

#[derive(Message)]
pub struct JointTrajectory {
    #[prost(string, repeated, tag = "2")]
    pub joint_names: Vec<String>,
    #[prost(message, repeated, tag = "3")]
    pub points: Vec<JointTrajectoryPoint>,
}

#[derive(Message)]
pub struct JointTrajectoryPoint {
    #[prost(double, repeated, tag = "1")]
    pub positions: Vec<f64>,
    #[prost(double, repeated, tag = "2")]
    pub velocities: Vec<f64>,
    #[prost(double, repeated, tag = "4")]
    pub effort: Vec<f64>,
    #[prost(message, required, tag = "5")]
    pub time_from_start: Duration,
}

#[derive(Message)]
pub struct Model {
    #[prost(message, required, tag = "1")]
    pub header: Header,
    #[prost(message, repeated, tag = "6")]
    pub joints: Vec<Joint>,
}

#[derive(Message)]
pub struct Joint {
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(message, required, tag = "10")]
    pub axis: Axis,
}

#[derive(Clone, Copy, Message)]
pub struct Axis {
    #[prost(double, tag = "10")]
    pub position: f64,
    #[prost(double, tag = "11")]
    pub velocity: f64,
}

/// `Pose_V`.
#[derive(Message)]
pub struct Poses {
    #[prost(message, repeated, tag = "2")]
    pub poses: Vec<Pose>,
}

#[derive(Message)]
pub struct Pose {
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(message, required, tag = "4")]
    position: Coordinates,
    #[prost(message, required, tag = "5")]
    orientation: Coordinates,
}

/// `Quaternion`, or without `w`, `Vector3d`.
#[derive(Message)]
struct Coordinates {
    #[prost(double, tag = "2")]
    x: f64,
    #[prost(double, tag = "3")]
    y: f64,
    #[prost(double, tag = "4")]
    z: f64,
    #[prost(double, tag = "5")]
    w: f64,
}

impl From<&Pose> for Isometry3<f64> {
    fn from(Pose { position: at, orientation: turn, .. }: &Pose) -> Self {
        let turn = UnitQuaternion::new_normalize([turn.x, turn.y, turn.z, turn.w].into());
        Self::from_parts(Translation3::new(at.x, at.y, at.z), turn)
    }
}

#[derive(Message)]
pub struct Image {
    #[prost(message, required, tag = "1")]
    pub header: Header,
    #[prost(bytes = "bytes", tag = "5")]
    pub data: prost::bytes::Bytes,
}

/// What processes tell each other about their topics.
#[derive(Message)]
pub struct Discovery {
    #[prost(uint32, tag = "2")]
    pub version: u32,
    #[prost(string, tag = "3")]
    pub process: String,
    #[prost(int32, tag = "4")]
    pub kind: i32,
    #[prost(message, optional, tag = "6")]
    pub wanted: Option<Endpoint>,
    #[prost(message, optional, tag = "7")]
    pub offered: Option<Endpoint>,
}

impl Discovery {
    pub const ADVERTISE: i32 = 1;
    pub const SUBSCRIBE: i32 = 2;
    pub const BYE: i32 = 5;
    pub const NEW_CONNECTION: i32 = 6;
}

/// `Discovery.Publisher`, or with only its topic, `Discovery.Subscriber`.
#[derive(Clone, Message)]
pub struct Endpoint {
    #[prost(string, tag = "1")]
    pub topic: String,
    #[prost(string, tag = "2")]
    pub address: String,
    #[prost(string, tag = "3")]
    pub process: String,
    #[prost(string, tag = "4")]
    pub node: String,
    #[prost(int32, tag = "5")]
    pub scope: i32,
    #[prost(message, optional, tag = "6")]
    pub content: Option<Content>,
}

impl Endpoint {
    pub const THIS_HOST: i32 = 1;
}

/// `Discovery.Publisher.MessagePublisher`.
#[derive(Clone, Message)]
pub struct Content {
    /// In a new connection, the process that is being subscribed to.
    #[prost(string, tag = "1")]
    pub addressee: String,
    #[prost(string, tag = "2")]
    pub name: String,
}
