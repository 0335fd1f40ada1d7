//! The tables, cameras and tools that the sort is tried with, and the errands that take its place.

use std::path::Path;

use coc_arm::{
    skills::SiteSkills,
    world::{Robot, robot::Flaws},
};
use rand::Rng;

use super::errand::Errand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Plain,
    TouchingTwins,
    StackedTwins,
    Pile,
    HiddenPart,
    SmallPartsInNoise,
    Suction,
    SiteSkill,
    Errand(Errand),
}

const SORT: &str = "say('Starting.')
for part in sorted(loose_objects(), key=lambda it: -it.position.z):
    if part.startswith('part'):
        pick_place(part, 'even bin' if is_even(part) else 'odd bin')
say('Finished.')";

const SKILL: &str = "from robot import find, grip, move_to, release

def carry(obj, target):
    'puts obj in target'
    x, y, z = obj.position
    move_to(x, y, 0.2)
    move_to(x, y, z)
    grip()
    move_to(x, y, 0.2)
    x, y, _ = find(target).position
    move_to(x, y, 0.2)
    move_to(x, y, z + 0.012)
    release()
    move_to(x, y, 0.2)
";

impl Setting {
    /// Their number shares no factor with that of the mishaps, so each meets each.
    pub const ALL: [Self; 17] = [
        Self::Plain,
        Self::TouchingTwins,
        Self::StackedTwins,
        Self::Pile,
        Self::HiddenPart,
        Self::SmallPartsInNoise,
        Self::Suction,
        Self::SiteSkill,
        Self::Errand(Errand::Hold),
        Self::Errand(Errand::Pour),
        Self::Errand(Errand::Turn),
        Self::Errand(Errand::Shift),
        Self::Errand(Errand::Push),
        Self::Errand(Errand::StandUp),
        Self::Errand(Errand::Row),
        Self::Errand(Errand::LayDown),
        Self::Errand(Errand::HandOver),
    ];

    /// The parts are sorted, the cork is left for the next command, and the spare lies on the floor.
    pub fn objects(self, random: &mut impl Rng) -> String {
        let (x, y) = (random.random_range(0.36..0.5), random.random_range(-0.12..0.12));
        let cube =
            |name: &str, side: f64, place: &str| format!("{{name: {name}, size: {:?}, {place}}}", [side; 3]);
        let at = |x: f64, y: f64| format!("at: [{x}, {y}]");
        let parts = match self {
            Self::Errand(errand) => return errand.objects(random),
            Self::Plain | Self::Suction => vec!["part 0".into(), "{name: part 1, shape: cylinder}".into()],
            Self::TouchingTwins => {
                vec![cube("part 0", 0.04, &at(x, y)), cube("part 0", 0.04, &at(x, y + 0.0405))]
            }
            Self::StackedTwins => {
                vec![cube("part 0", 0.03, &at(x, y)), cube("part 0", 0.03, "support: part 0")]
            }
            Self::Pile => vec![cube("part 0", 0.045, &at(x, y)), cube("part 1", 0.03, "support: part 0")],
            Self::HiddenPart => vec![
                format!("{{name: part 0, size: [0.05, 0.06, 0.12], {}}}", at(x, y)),
                cube("part 1", 0.02, &at(x - 0.04, y)),
            ],
            Self::SmallPartsInNoise => vec![cube("part 0", 0.02, ""), cube("part 1", 0.025, "")],
            Self::SiteSkill => vec![cube("part 0", 0.04, "yaw: 0"), cube("part 1", 0.04, "yaw: 0")],
        };
        format!(
            "[{}, cork, spare, {{name: even bin, shape: bin}}, {{name: odd bin, shape: bin}}]",
            parts.join(", ")
        )
    }

    pub fn robot(self) -> Robot {
        let mut robot = match self {
            Self::Suction => Robot::load(
                &Path::new(env!("CARGO_MANIFEST_DIR")).join("config/robots/sim_suction_wrist.yaml"),
            ),
            _ => Robot::simulated(),
        }
        .unwrap();
        if self == Self::SmallPartsInNoise {
            robot.camera.flaws =
                Some(Flaws { depth_noise: 0.002, holes: 0.02, lighting: 0.05, calibration: None });
        }
        robot
    }

    pub fn skills(self, folder: &Path) -> SiteSkills {
        if self != Self::SiteSkill {
            return SiteSkills::default();
        }
        std::fs::write(folder.join("site.py"), SKILL).unwrap();
        std::fs::write(folder.join("skills.yaml"), "version: 1\npython: [site.py]").unwrap();
        SiteSkills::load(&folder.join("skills.yaml")).unwrap()
    }

    pub fn program(self) -> String {
        match self {
            Self::SiteSkill => SORT.replace("pick_place", "carry"),
            Self::Errand(errand) => format!("say('Starting.')\n{}\nsay('Finished.')", errand.call()),
            _ => SORT.into(),
        }
    }

    pub fn errand(self) -> Option<Errand> {
        if let Self::Errand(errand) = self { Some(errand) } else { None }
    }
}
