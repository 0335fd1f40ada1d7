//! A plan in few enough words to be heard.

/// Nobody can answer while a plan is read, so a longer one is summed up.
const MOST_STEPS_READ: usize = 6;

/// Each step of a short plan. Of a long one, each that differs, without its picks and its speech.
pub fn of(steps: &[String]) -> String {
    if steps.len() <= MOST_STEPS_READ {
        return steps.join(", ");
    }
    let mut counted: Vec<(String, usize)> = Vec::new();
    for step in steps.iter().filter(|step| !step.starts_with("pick ") && !step.starts_with("say ")) {
        let step = if step.starts_with("move the tool") { "move the tool" } else { step };
        // Twins are counted, since their ids mean nothing to the ear.
        let step = step.split(' ').filter(|word| !word.starts_with('#')).collect::<Vec<_>>().join(" ");
        match counted.iter_mut().find(|(other, _)| *other == step) {
            Some((_, count)) => *count += 1,
            None => counted.push((step, 1)),
        }
    }
    let words =
        |(step, count): (String, usize)| if count == 1 { step } else { format!("{step} {count} times") };
    counted.into_iter().map(words).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_plan_still_tells_what_goes_where() {
        let moves =
            [("lime #1", "in bag"), ("knife", "on rack"), ("lime #2", "in bag"), ("lime #3", "in bag")];
        let steps =
            moves.map(|(object, target)| [format!("pick {object}"), format!("place {object} {target}")]);
        assert_eq!(of(steps.as_flattened()), "place lime in bag 3 times, place knife on rack");
        assert_eq!(of(&steps[1]), "pick knife, place knife on rack");
    }
}
