//! What is fixed to the arm's links in the URDF and is not on the way to the tool: brackets, cameras, guards.

use anyhow::Result;
use nalgebra::{Isometry3, Vector3};
use urdf_rs::JointType;

use super::links::{self, Link};
use crate::world::{Robot, Solid, robot::Hulls};

/// A link that comes this near to the tool centre point is the tool, which the robot file describes.
const WORKING_ROOM: f64 = 0.025;

/// The links that are fixed to these. `tool` is the tool centre point in the last axis's frame.
pub(super) fn of(
    links: &[Link],
    tool: &Isometry3<f64>,
    urdf: &urdf_rs::Robot,
    robot: &Robot,
    hulls: &mut Hulls,
) -> Result<Vec<Link>> {
    let names: Vec<&str> = links.iter().map(|link| link.name.as_str()).collect();
    let last = links.last().map(|link| link.joints_before);
    let room = Solid::cuboid(*tool, Vector3::repeat(2.0 * WORKING_ROOM));
    let mut branches = Vec::new();
    for stem in links {
        for (name, offset) in fixed_to(&stem.name, &names, urdf) {
            let (origin, is_at_tool) = (stem.origin * offset, Some(stem.joints_before) == last);
            let solids = match links::solids(urdf, robot, &name, hulls) {
                // `tool.body` stands in for all of the tool.
                Err(_) if is_at_tool => Vec::new(),
                solids => solids?,
            };
            let is_tool = is_at_tool && solids.iter().any(|solid| solid.moved(&origin).touches(&room));
            let solids = if is_tool { Vec::new() } else { solids };
            branches.push(Link { name, joints_before: stem.joints_before, solids, origin });
        }
    }
    Ok(branches)
}

/// The names of those links.
pub fn side_links(robot: &Robot) -> Result<Vec<String>> {
    let urdf = robot.model()?;
    let path = links::path(&urdf, robot)?.into_iter().map(|joint| joint.child.link.as_str());
    let names: Vec<&str> = path.chain([robot.base_frame.as_str()]).collect();
    Ok(names.iter().flat_map(|stem| fixed_to(stem, &names, &urdf)).map(|(name, _)| name).collect())
}

/// Each with its pose in the stem's frame.
fn fixed_to(stem: &str, chain: &[&str], urdf: &urdf_rs::Robot) -> Vec<(String, Isometry3<f64>)> {
    let mut found = vec![(stem.to_owned(), Isometry3::identity())];
    for next in 0.. {
        let Some((parent, pose)) = found.get(next).cloned() else { break };
        for joint in
            urdf.joints.iter().filter(|it| it.joint_type == JointType::Fixed && it.parent.link == parent)
        {
            let child = &joint.child.link;
            if !chain.contains(&child.as_str()) && found.iter().all(|(name, _)| name != child) {
                found.push((child.clone(), pose * links::isometry(&joint.origin)));
            }
        }
    }
    found.split_off(1)
}

#[cfg(test)]
mod tests {
    use crate::{
        motion::{Contact, Planner, PlanningScene, ToolState},
        world::{Region, Robot, World},
    };

    #[test]
    fn a_bracket_on_a_side_branch_is_kept_clear_of_things() {
        let mut robot = Robot::simulated().unwrap();
        let bracket = r#"<link name="mount"/><link name="bracket"><collision><geometry><box size="0.04 0.04 0.04"/>
            </geometry></collision></link>
            <joint name="a" type="fixed"><parent link="tool0"/><child link="mount"/><origin xyz="0.15 0 0"/></joint>
            <joint name="b" type="fixed"><parent link="mount"/><child link="bracket"/><origin xyz="0.15 0 0"/></joint>
            </robot>"#;
        robot.description = robot.description.map(|urdf| urdf.replace("</robot>", bracket));
        let (planner, rest) = (Planner::new(robot.clone(), 1.0).unwrap(), robot.arm.rest.clone());
        let at = planner.chain().flange(&rest) * nalgebra::Point3::new(0.3, 0.0, 0.0);
        robot.keep_out.insert("post".into(), Region { min: at, max: at.map(|it| it + 0.01) });
        let mut turned = rest.clone();
        turned[5] += 1.0;

        let scene = PlanningScene::new(&robot, &World::default());
        let checker = planner.checker(&scene, &ToolState::default(), Contact::None);
        let error = planner.travel(&turned, &rest, &checker).unwrap_err();
        assert!(error.message.contains("bracket would hit the keep-out box"), "{error}");
    }
}
