//! Keeps what is believed to be held in step with what the gripper feels: empty, holding or unknown.

use crate::{
    fault::Result,
    hardware::{Grip, Gripper},
    stop::Stop,
    world::{Hold, Landing, WorldState},
};

/// Fingers that stall further than this from the object's width hold something else, or hold it badly.
const WIDTH_TOLERANCE: f64 = 0.012;
/// Fingers that are this near to where they were sent count as there, so that a tight plan stays valid.
const PLAY: f64 = 0.004;

pub(super) struct FeltGripper {
    gripper: Box<dyn Gripper>,
    /// Where the fingers should be.
    expected_opening: f64,
    /// From a command that was cut short until the fingers have been felt.
    unknown: Option<UnknownGrip>,
}

/// The two things that may be true of fingers that were cut short around an object.
struct UnknownGrip {
    holding: WorldState,
    empty: WorldState,
    /// The gap at which they are clear of it.
    opening: f64,
}

impl FeltGripper {
    pub fn new(gripper: Box<dyn Gripper>) -> Self {
        Self { gripper, expected_opening: 0.0, unknown: None }
    }

    pub fn grip(&mut self) -> Result<Grip> {
        self.gripper.grip()
    }

    pub fn opening(&mut self) -> Result<f64> {
        let measured = self.grip()?.width.unwrap_or_default();
        Ok(if (measured - self.expected_opening).abs() <= PLAY { self.expected_opening } else { measured })
    }

    pub fn unknown_grip(&self) -> Option<&WorldState> {
        self.unknown.as_ref().map(|it| &it.holding)
    }

    pub fn close(
        &mut self,
        state: &mut WorldState,
        hold: Option<Hold>,
        checks_width: bool,
        stop: &Stop,
    ) -> Result<bool> {
        stop.check()?;
        let opening = std::mem::replace(&mut self.expected_opening, hold.map_or(0.0, |it| it.width));
        let grip = self.gripper.close(hold.map(|it| it.width), stop).inspect_err(|_| {
            let Some(hold) = hold else { return };
            match self.gripper.grip() {
                Ok(grip) if grip.holding && fits(&grip, Some(hold)) => state.attach(hold),
                Ok(grip) if grip.width.is_none() || !fits(&grip, Some(hold)) => {}
                _ => {
                    let mut holding = state.clone();
                    holding.attach(hold);
                    self.unknown = Some(UnknownGrip { holding, empty: state.clone(), opening });
                }
            }
        })?;
        let is_as_expected = match grip.width {
            _ if checks_width => grip.holding == hold.is_some() && fits(&grip, hold),
            Some(_) => grip.holding == hold.is_some(),
            // A cup cannot tell whether it holds anything.
            None => true,
        };
        hold.filter(|_| is_as_expected).into_iter().for_each(|hold| state.attach(hold));
        Ok(is_as_expected)
    }

    pub fn open(
        &mut self,
        state: &mut WorldState,
        width: f64,
        landing: Option<Landing>,
        stop: &Stop,
    ) -> Result<()> {
        stop.check()?;
        self.expected_opening = width;
        let opened = self.gripper.open(width, stop);
        let Some(landing) = landing else { return opened };
        match opened.clone().map(|()| None).or_else(|_| self.gripper.grip().map(Some)) {
            Ok(None | Some(Grip { holding: false, .. })) => state.detach(landing),
            Ok(Some(Grip { width: None, .. })) => {}
            _ => {
                let mut empty = state.clone();
                empty.detach(landing);
                self.unknown = Some(UnknownGrip { holding: state.clone(), empty, opening: width });
            }
        }
        opened
    }

    pub fn feel(&mut self, state: &mut WorldState, stop: &Stop) -> Result<()> {
        let Some(UnknownGrip { holding, empty, opening }) = &self.unknown else { return Ok(()) };
        // Until the fingers have answered, it may be held.
        state.clone_from(holding);
        let is_held = fits(&self.gripper.grip()?, holding.hold) && {
            let grip = self.gripper.close(holding.hold.map(|it| it.width), stop)?;
            grip.holding && fits(&grip, holding.hold)
        };
        if !is_held {
            self.gripper.open(*opening, stop)?;
            state.clone_from(empty);
        }
        (self.expected_opening, self.unknown) = (state.hold.map_or(*opening, |it| it.width), None);
        Ok(())
    }

    /// Whether the fingers stand as they would with this hold, which an earlier process made.
    pub fn resume(&mut self, hold: Option<Hold>) -> Result<bool> {
        let is_held = hold.is_some() && fits(&self.grip()?, hold);
        if is_held {
            self.gripper.assume_closed();
        }
        Ok(is_held)
    }
}

/// Whether the fingers are as far apart as the object that should be between them is wide.
fn fits(grip: &Grip, hold: Option<Hold>) -> bool {
    grip.width.zip(hold).is_none_or(|(width, hold)| (width - hold.width).abs() <= WIDTH_TOLERANCE)
}
