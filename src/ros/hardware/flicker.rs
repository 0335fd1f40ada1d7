//! Tells a joint that two publishers report differently. A message does not say who sent it.

use std::{
    f64::consts::{PI, TAU},
    time::{Duration, Instant},
};

/// In radians. A whole turn is none, since a wrapped joint may tremble at its seam.
const LEAP: f64 = 0.05;
/// No joint leaps away and back so quickly.
const BLINK: Duration = Duration::from_millis(150);
/// Two blinks within this time are no accident.
const MEMORY: Duration = Duration::from_secs(3);

/// What is remembered of one joint's leaps.
#[derive(Clone, Copy, Default)]
pub struct Flicker {
    /// When it last leapt, and from where.
    leap: Option<(Instant, f64)>,
    /// The last two, the older first.
    blinks: [Option<Instant>; 2],
}

impl Flicker {
    pub fn after(mut self, from: f64, to: f64, now: Instant) -> Self {
        let is_apart = |a: f64, b: f64| ((a - b + PI).rem_euclid(TAU) - PI).abs() > LEAP;
        if is_apart(from, to)
            && self
                .leap
                .replace((now, from))
                .is_some_and(|(then, origin)| now - then < BLINK && !is_apart(origin, to))
        {
            self.blinks = [self.blinks[1], Some(now)];
        }
        self
    }

    pub fn is_on(&self, now: Instant) -> bool {
        self.blinks[0].is_some_and(|then| now - then < MEMORY)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_between_readings_flicker_and_a_quick_move_or_a_seam_does_not() {
        let flickers = |position: fn(u32) -> f64| {
            let start = Instant::now();
            let at = |step: u32| start + Duration::from_millis(20) * step;
            let hear = |it: Flicker, step: u32| it.after(position(step - 1), position(step), at(step));
            (1..50).fold(Flicker::default(), hear).is_on(at(50))
        };
        assert!(flickers(|step| if step % 5 == 0 { 0.0 } else { 1.9 }));
        assert!(!flickers(|step| 0.3 * f64::from(step.abs_diff(25))));
        assert!(!flickers(|step| if step % 2 == 0 { PI } else { -PI }));
    }
}
