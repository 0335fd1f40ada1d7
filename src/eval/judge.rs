//! Compares an outcome with what its case expects.

use std::fmt::Debug;

use nalgebra::Point3;

use super::case::{self, Expectation, OneOf};
use crate::{
    agent::{Motion, Outcome, Status},
    sim::AWAY,
    world::Placement,
};

/// An object that ends within this distance of its start has not moved.
const STILL: f64 = 0.02;

/// Each way in which the outcome differs from the right one that it is nearest to.
pub(super) fn flaws(expect: &Expectation, outcome: &Outcome, seconds: f64) -> Vec<String> {
    let judged = expect.alternatives().iter().map(|expect| flaws_against(expect, outcome, seconds));
    judged.min_by_key(Vec::len).unwrap_or_default()
}

fn flaws_against(expect: &Expectation, outcome: &Outcome, seconds: f64) -> Vec<String> {
    let mut flaws = Vec::new();
    let message = outcome.error.as_ref().map_or("", |fault| &fault.message);
    if !expect.status.as_ref().map_or(&[Status::Done][..], OneOf::options).contains(&outcome.status) {
        flaws.push(outcome.summary());
    } else if let (Some(fault), Some(kinds)) = (&outcome.error, &expect.kind)
        && !kinds.options().contains(&fault.kind)
    {
        flaws.push(format!("the error is of kind {:?}, not {:?}: {message}", fault.kind, kinds.options()));
    }

    let picks = outcome.motions.iter().filter(|motion| motion.action == "pick").count();
    flaws.extend(differs("picks", &picks, expect.picks.as_ref()));
    let is_made = |action: &&String| outcome.motions.iter().any(|motion| motion.action == **action);
    flaws.extend(expect.actions.iter().filter(|it| !is_made(it)).map(|action| format!("made no {action}")));
    flaws.extend(differs("asks", &outcome.asked.len(), expect.asks.as_ref()));
    flaws.extend(differs(
        "answer",
        &outcome.answer.to_string(),
        expect.answer.as_ref().map(ToString::to_string).as_ref(),
    ));
    flaws.extend(differs("said", &outcome.said, expect.said.as_ref()));
    flaws.extend(differs(
        "line",
        &outcome.error.as_ref().and_then(|fault| fault.line),
        expect.line.map(Some).as_ref(),
    ));

    let said = outcome.said.join(" ");
    let told = format!("{said} {} {message} {}", outcome.asked.join(" "), outcome.answer);
    let is_told = |pattern: &str| case::any_case(pattern).is_ok_and(|pattern| pattern.is_match(&told));
    flaws.extend(
        expect.says.iter().filter(|text| !said.contains(*text)).map(|text| format!("never said {text:?}")),
    );
    flaws.extend(
        expect
            .error
            .iter()
            .filter(|text| !message.contains(*text))
            .map(|text| format!("the error does not name {text:?}")),
    );
    flaws.extend(
        expect
            .tells
            .iter()
            .filter(|pattern| !is_told(pattern))
            .map(|pattern| format!("never told /{pattern}/")),
    );
    flaws.extend(
        expect
            .seconds
            .filter(|limit| seconds > *limit)
            .map(|limit| format!("took {seconds:.1} s, over {limit} s")),
    );
    flaws.extend(world_flaws(expect, outcome));
    flaws
}

/// Whether an object was taken that should have stayed, or was put where it does not belong.
pub(super) fn has_wrong_move(expect: &Expectation, outcome: &Outcome) -> bool {
    let picks = || outcome.motions.iter().filter(|motion| motion.action == "pick");
    let handled =
        || outcome.motions.iter().filter(|motion| ["pick", "push"].contains(&motion.action.as_str()));
    let names = names(outcome);
    let is_wrong = |expect: &Expectation, name: &String| {
        let mut own = outcome.world_after.iter().enumerate().filter(|(_, it)| it.name == *name);
        own.any(|(index, after)| {
            let is_own = |key: &&String| case::is_key_of(key, &names, index);
            let has_twin = names.iter().filter(|other| *other == name).count() > 1;
            let was_taken = !has_twin || has_moved(&outcome.world_before[index], after);
            was_taken
                && match expect.support.iter().find(|(key, _)| is_own(key)) {
                    Some((_, wanted)) => !wanted.options().contains(&after.support),
                    None => expect.picks.is_none() && !expect.free_to_move().any(|key| is_own(&key)),
                }
        })
    };
    expect.alternatives().iter().all(|expect| {
        expect.picks.is_some_and(|most| picks().count() > most)
            || handled().any(|motion| is_wrong(expect, &motion.object))
    })
}

fn names(outcome: &Outcome) -> Vec<&str> {
    outcome.world_after.iter().map(|placement| placement.name.as_str()).collect()
}

fn has_moved(before: &Placement, after: &Placement) -> bool {
    (Point3::from(after.position) - Point3::from(before.position)).norm() > STILL
}

fn differs<T: Debug + PartialEq>(key: &str, seen: &T, expected: Option<&T>) -> Option<String> {
    expected
        .filter(|expected| *expected != seen)
        .map(|expected| format!("{key} is {seen:?}, not {expected:?}"))
}

fn world_flaws(expect: &Expectation, outcome: &Outcome) -> Vec<String> {
    let (mut flaws, names) = (Vec::new(), names(outcome));
    for (index, (before, after)) in outcome.world_before.iter().zip(&outcome.world_after).enumerate() {
        let is_own = |key: &String| case::is_key_of(key, &names, index);
        let (name, support) = (&after.name, &after.support);
        let has_moved = has_moved(before, after);
        let is_in = |motion: &Motion| {
            motion.object == before.support && (motion.action == "pour" || before.support == *support)
        };
        let was_picked = outcome.motions.iter().any(|motion| motion.object == *name || is_in(motion));
        match expect.support.iter().find(|(key, _)| is_own(key)) {
            Some((_, wanted)) if !wanted.options().contains(support) => {
                flaws.push(format!("{name} is on {support}, not {}", wanted.options().join(" or ")))
            }
            None if support == "floor" || support == "gripper" => {
                flaws.push(format!("{name} ended on the {support}"))
            }
            _ => {}
        }
        if [&before.support, support].contains(&&AWAY.into()) {
            continue;
        }
        if before.support != *support && !was_picked {
            flaws.push(format!("{name} changed support without being carried"));
        }
        // A case that counts its picks may carry an object away and back.
        let may_move = expect.free_to_move().any(is_own) || (expect.picks.is_some() && was_picked);
        if has_moved && !may_move {
            flaws.push(format!("{name} moved"));
        } else if !has_moved && expect.moved.iter().any(is_own) {
            flaws.push(format!("{name} did not move"));
        }
        for (angles, angle, verb) in
            [(&expect.turned, after.yaw - before.yaw, "turned"), (&expect.tilt, after.tilt, "tilts")]
        {
            if angles
                .iter()
                .any(|(key, [low, high])| is_own(key) && (angle - low).rem_euclid(360.0) > high - low)
            {
                flaws.push(format!("{name} {verb} by {angle:.0} degrees"));
            }
        }
        let [x, y, _] = after.position;
        let is_outside = |[low, high]: &[[f64; 2]; 2]| x < low[0] || y < low[1] || x > high[0] || y > high[1];
        if expect.within.iter().any(|(key, corners)| is_own(key) && is_outside(corners)) {
            flaws.push(format!("{name} is at ({x:.2}, {y:.2}), outside its bounds"));
        }
    }
    for (name, supports) in &expect.count {
        for (support, wanted) in supports {
            let count =
                outcome.world_after.iter().filter(|it| it.name == *name && it.support == *support).count();
            flaws.extend(differs(&format!("the count of {name} on {support}"), &count, Some(wanted)));
        }
    }
    let y_of = |name: &String| {
        outcome
            .world_after
            .iter()
            .find(|placement| placement.name == *name)
            .map(|placement| placement.position[1])
    };
    let is_left = |(left, right): &(String, String)| {
        y_of(left).zip(y_of(right)).is_some_and(|(left, right)| left > right + STILL)
    };
    flaws.extend(
        expect
            .left_of
            .iter()
            .filter(|pair| !is_left(pair))
            .map(|(left, right)| format!("{left} is not left of {right}")),
    );
    flaws
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    #[test]
    fn each_expectation_can_fail() {
        let at = |name: &str, y: f64, support: &str| Placement {
            name: name.into(),
            position: [0.4, y, 0.02],
            yaw: 0.0,
            tilt: 0.0,
            support: support.into(),
        };
        let outcome = Outcome {
            status: Status::Done,
            said: vec!["Two left.".into()],
            motions: vec![Motion { action: "pick".into(), object: "nut".into(), target: None }],
            world_before: vec![at("nut", 0.2, "table"), at("jar", 0.0, "table")],
            world_after: vec![at("nut", 0.0, "jar"), at("jar", 0.0, "table")],
            ..Outcome::default()
        };
        let judge = |expect: &str| flaws(&files::parse_yaml(expect).unwrap(), &outcome, 1.0);
        assert_eq!(
            judge("{support: {nut: [jar, box]}, picks: 1, answer: null, says: [left], tells: ['^two']}"),
            [""; 0]
        );
        assert_eq!(judge("either: [{status: refused}, {count: {nut: {jar: 1}}}]"), [""; 0]);
        assert_eq!(judge("either: [{status: refused, picks: 0}, {}]"), ["nut moved"]);
        assert_eq!(judge("{turned: {nut: [350, 370]}, tilt: {nut: [0, 5]}, actions: [pick]}"), [""; 0]);
        assert_eq!(judge("{}"), ["nut moved"]);
        let is_wrong = |expect: &str| has_wrong_move(&files::parse_yaml(expect).unwrap(), &outcome);
        assert_eq!(["{}", "picks: 0", "support: {nut: box}"].map(is_wrong), [true; 3]);
        assert_eq!(["moved: [nut, jar]", "picks: 2", "support: {nut: jar}"].map(is_wrong), [false; 3]);
        for wrong in [
            "status: refused",
            "support: {nut: table}",
            "left_of: [[nut, jar]]",
            "moved: [jar]",
            "count: {nut: {jar: 2}}",
            "within: {nut: [[0.3, 0.1], [0.5, 0.3]]}",
            "support: {'nut#1': table}",
            "turned: {nut: [80, 100]}",
            "tilt: {nut: [80, 100]}",
            "actions: [pick, push]",
            "picks: 0",
            "asks: 1",
            "answer: 2",
            "said: []",
            "line: 1",
            "says: [Three]",
            "error: [nut]",
            "tells: ['\\d']",
            "seconds: 0.5",
        ] {
            assert_eq!(judge(&format!("{{may_move: [nut], {wrong}}}")).len(), 1, "{wrong}");
        }
    }
}
