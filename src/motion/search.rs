//! Finds a way round obstacles in joint space, by RRT-Connect.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    KinematicChain,
    path::{between, distance},
};

const ROUNDS: usize = 400;
const STRIDE: f64 = 0.35;
/// Samples stay this near to the two ends, since a detour that turns the arm inside out is no use.
const ROAM: f64 = 1.0;

/// Each node with the index of its parent.
type Tree = Vec<(Vec<f64>, usize)>;

/// Waypoints from `start` to `goal` with a free straight line between each two. The same question
/// gets the same answer, so execution repeats the rehearsal.
pub(super) fn route(
    chain: &KinematicChain,
    start: &[f64],
    goal: &[f64],
    is_clear: impl Fn(&[f64], &[f64]) -> bool,
) -> Option<Vec<Vec<f64>>> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut trees: [Tree; 2] = [vec![(start.to_vec(), 0)], vec![(goal.to_vec(), 0)]];
    for round in 0..ROUNDS {
        let sample: Vec<f64> = (chain.joints.iter().zip(start.iter().zip(goal)))
            .map(|(joint, (a, b))| {
                random.random_range(a.min(*b) - ROAM..a.max(*b) + ROAM).clamp(joint.range[0], joint.range[1])
            })
            .collect();
        let Some(reached) = extend(&mut trees[round % 2], &sample, &is_clear) else { continue };
        while let Some(nearer) = extend(&mut trees[1 - round % 2], &reached, &is_clear) {
            if distance(&nearer, &reached) < 1e-9 {
                let mut path = to_root(&trees[0]);
                path.reverse();
                path.extend(to_root(&trees[1]).into_iter().skip(1));
                return Some(shortened(&path, &is_clear));
            }
        }
    }
    None
}

/// Grows the tree by one stride towards `target`.
fn extend(tree: &mut Tree, target: &[f64], is_clear: &impl Fn(&[f64], &[f64]) -> bool) -> Option<Vec<f64>> {
    let gaps = tree.iter().map(|(node, _)| distance(node, target)).enumerate();
    let (parent, gap) = gaps.min_by(|a, b| a.1.total_cmp(&b.1))?;
    let next = between(&tree[parent].0, target, (STRIDE / gap).min(1.0));
    is_clear(&tree[parent].0, &next).then(|| {
        tree.push((next.clone(), parent));
        next
    })
}

/// The nodes from the newest to the root.
fn to_root(tree: &Tree) -> Vec<Vec<f64>> {
    let indices = std::iter::successors(Some(tree.len() - 1), |&index| (index > 0).then(|| tree[index].1));
    indices.map(|index| tree[index].0.clone()).collect()
}

fn shortened(path: &[Vec<f64>], is_clear: &impl Fn(&[f64], &[f64]) -> bool) -> Vec<Vec<f64>> {
    let furthest_in_sight = |&from: &usize| {
        (from + 1..path.len()).rev().find(|&to| to == from + 1 || is_clear(&path[from], &path[to]))
    };
    std::iter::successors(Some(0), furthest_in_sight).map(|index| path[index].clone()).collect()
}
