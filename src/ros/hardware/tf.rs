//! Where one frame was in another at a given time, from `/tf` and `/tf_static`.

use std::{
    collections::{HashMap, VecDeque},
    iter,
    ops::ControlFlow,
    sync::{Arc, Mutex},
};

use nalgebra::Isometry3;
use r2r::tf2_msgs::msg::TFMessage;

use crate::{
    fault::{FaultKind, Result},
    ros::{
        convert,
        graph::{Digest, Feed, LATCHED, NodeHandle, lock},
    },
};

/// Seconds of history.
const HISTORY: f64 = 5.0;

/// Ends the walk up a tree that has a loop.
const MAX_DEPTH: usize = 100;

/// A listener to both topics.
pub struct Transforms {
    fixed: Arc<Mutex<Tree>>,
    moving: Feed<Tree>,
}

impl Transforms {
    /// Starts listening to the static transforms.
    pub fn new(handle: &NodeHandle) -> anyhow::Result<Self> {
        let fixed = Arc::<Mutex<Tree>>::default();
        let tree = fixed.clone();
        handle.subscribe("/tf_static", LATCHED.keep_last(Tree::DEPTH), move |message| {
            lock(&tree).absorb(message);
            ControlFlow::Continue(())
        })?;
        Ok(Self { fixed, moving: Feed::new(handle, "/tf") })
    }

    /// Makes sure that history is being kept.
    pub fn listen(&self) -> Result<()> {
        self.moving.read(|_| ())
    }

    /// A frame, its parent, and so on.
    pub fn ancestry(&self, frame: &str) -> Result<Vec<String>> {
        self.moving.read(|moving| {
            ancestry(&lock(&self.fixed), moving, frame).into_iter().map(String::from).collect()
        })
    }

    /// The same as [`lookup`](Self::lookup) a moment ago, for frames that stand still.
    pub fn recent(&self, base: &str, frame: &str, handle: &NodeHandle) -> Result<Isometry3<f64>> {
        self.lookup(base, frame, handle.now().as_secs_f64() - 0.3)
    }

    /// The pose of `frame` in `base` at `time`. Never waits and never extrapolates.
    pub fn lookup(&self, base: &str, frame: &str, time: f64) -> Result<Isometry3<f64>> {
        self.moving.read(|moving| lookup(&lock(&self.fixed), moving, base, frame, time))?
    }
}

/// Each frame's link to its parent.
#[derive(Default)]
struct Tree(HashMap<String, Edge>);

#[derive(Default)]
struct Edge {
    parent: String,
    /// The parent that it had before, and the time of the change.
    rival: Option<(String, f64)>,
    /// Oldest first.
    samples: VecDeque<(f64, Isometry3<f64>)>,
}

impl Digest for Tree {
    type Message = TFMessage;
    const DEPTH: usize = 100;

    fn absorb(&mut self, message: TFMessage) {
        for stamped in message.transforms {
            if let Some(pose) = convert::isometry(&stamped.transform) {
                let time = convert::seconds(&stamped.header.stamp);
                self.insert(&stamped.header.frame_id, &stamped.child_frame_id, time, pose);
            }
        }
    }
}

impl Tree {
    fn insert(&mut self, parent: &str, child: &str, time: f64, pose: Isometry3<f64>) {
        let edge = self.0.entry(bare(child).to_owned()).or_default();
        if edge.parent != bare(parent) {
            let former = std::mem::replace(&mut edge.parent, bare(parent).to_owned());
            edge.rival = Some((former, time)).filter(|(former, _)| !former.is_empty());
            edge.samples.clear();
        }
        // Time runs backwards when a simulator restarts.
        while edge.samples.pop_back_if(|(last, _)| *last >= time).is_some() {}
        while edge.samples.pop_front_if(|(first, _)| *first < time - HISTORY).is_some() {}
        edge.samples.push_back((time, pose));
    }
}

impl Edge {
    fn at(&self, time: f64) -> Option<Isometry3<f64>> {
        let next = self.samples.partition_point(|(stamp, _)| *stamp < time);
        let (until, after) = self.samples.get(next)?;
        if *until == time {
            return Some(*after);
        }
        let (since, before) = self.samples.get(next.checked_sub(1)?)?;
        before.try_lerp_slerp(after, (time - since) / (until - since), 1e-9).or(Some(*before))
    }
}

/// ROS 1 drivers begin frame names with a slash.
fn bare(frame: &str) -> &str {
    frame.trim_start_matches('/')
}

fn ancestry<'a>(fixed: &'a Tree, moving: &'a Tree, frame: &'a str) -> Vec<&'a str> {
    let parent = |child: &&str| fixed.0.get(*child).or(moving.0.get(*child)).map(|edge| edge.parent.as_str());
    iter::successors(Some(bare(frame)), parent).take(MAX_DEPTH).collect()
}

/// Which of two parents a listener believes is a matter of chance.
fn check_parents(fixed: &Tree, moving: &Tree, frame: &str, time: f64) -> Result<()> {
    let (fixed, moving) = (fixed.0.get(frame), moving.0.get(frame));
    let recent = moving.and_then(|it| it.rival.as_ref()).filter(|(_, since)| (time - since).abs() < HISTORY);
    let former = fixed.and_then(|it| it.rival.as_ref()).or(recent).map(|(parent, _)| parent);
    let mut parents = fixed.into_iter().chain(moving).map(|edge| &edge.parent).chain(former);
    match parents.next().and_then(|first| Some((first, parents.find(|other| *other != first)?))) {
        None => Ok(()),
        Some((one, other)) => Err(FaultKind::Hardware.because(format!(
            "TF gives the frame '{frame}' two parents, '{one}' and '{other}'; publish the calibration for the root \
             of the camera's own frames, such as camera_link, and start the node again"
        ))),
    }
}

fn lookup(fixed: &Tree, moving: &Tree, base: &str, frame: &str, time: f64) -> Result<Isometry3<f64>> {
    let (from_base, from_frame) = (ancestry(fixed, moving, base), ancestry(fixed, moving, frame));
    let below_base = from_frame.iter().take_while(|it| !from_base.contains(it));
    below_base.copied().try_for_each(|frame| check_parents(fixed, moving, frame, time))?;
    let Some(shared) = from_frame.iter().find(|ancestor| from_base.contains(ancestor)) else {
        return Err(
            FaultKind::Hardware.because(format!("TF does not connect the frame '{frame}' to '{base}'"))
        );
    };
    let in_shared = |ancestry: &[&str]| {
        ancestry.iter().take_while(|handle| *handle != shared).try_fold(
            Isometry3::identity(),
            |pose, handle| {
                let step = match fixed.0.get(*handle) {
                    Some(edge) => edge.samples.back().map(|(_, pose)| *pose),
                    None => moving.0.get(*handle).and_then(|edge| edge.at(time)),
                };
                step.map(|step| step * pose).ok_or_else(|| {
                    FaultKind::Hardware
                        .because(format!("TF has no pose of the frame '{handle}' at the image's stamp"))
                })
            },
        )
    };
    Ok(in_shared(&from_base)?.inverse() * in_shared(&from_frame)?)
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use nalgebra::Vector3;

    use super::*;

    fn wrist_camera() -> (Tree, Tree) {
        let (mut fixed, mut moving) = (Tree::default(), Tree::default());
        fixed.insert("world", "base", 0.0, Isometry3::new(Vector3::z(), Vector3::z() * FRAC_PI_2));
        fixed.insert("/wrist", "camera", 0.0, Isometry3::translation(0.0, 0.0, 0.1));
        moving.insert("world", "wrist", 10.0, Isometry3::translation(0.0, 1.0, 1.0));
        moving.insert("world", "wrist", 11.0, Isometry3::translation(0.0, 2.0, 1.0));
        (fixed, moving)
    }

    #[test]
    fn poses_are_interpolated_through_the_shared_ancestor() {
        let (fixed, moving) = wrist_camera();
        let pose = lookup(&fixed, &moving, "base", "camera", 10.25).unwrap();
        assert!((pose.translation.vector - Vector3::new(1.25, 0.0, 0.1)).norm() < 1e-9);
    }

    #[test]
    fn nothing_is_extrapolated_but_static_links_hold_at_any_time() {
        let (fixed, moving) = wrist_camera();
        for time in [9.9, 11.1] {
            assert!(lookup(&fixed, &moving, "base", "camera", time).unwrap_err().message.contains("'wrist'"));
            assert!(lookup(&fixed, &moving, "wrist", "camera", time).is_ok());
        }
    }

    #[test]
    fn a_frame_with_two_parents_is_named_whichever_came_last() {
        for parents in [["base", "camera_link"], ["camera_link", "base"]] {
            let (mut fixed, moving) = wrist_camera();
            parents.iter().for_each(|parent| fixed.insert(parent, "optical", 0.0, Isometry3::identity()));
            let fault = lookup(&fixed, &moving, "base", "optical", 10.0).unwrap_err();
            assert!(fault.message.contains("'optical' two parents"), "{fault}");
        }
    }

    #[test]
    fn a_loop_or_an_unknown_frame_is_named() {
        let (mut fixed, moving) = wrist_camera();
        fixed.insert("a", "b", 0.0, Isometry3::identity());
        fixed.insert("b", "a", 0.0, Isometry3::identity());
        for frame in ["a", "nowhere"] {
            let fault = lookup(&fixed, &moving, "base", frame, 10.0).unwrap_err();
            assert!(fault.message.contains(&format!("'{frame}'")));
        }
    }
}
