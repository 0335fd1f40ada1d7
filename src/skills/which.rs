//! Asks the user which of several objects is meant, and understands the reply.

use super::Host;
use crate::{
    fault::{FaultKind, Result},
    name::fold,
    world::{Object, World},
};

/// `what` is the word that fits them all.
pub(super) fn ask(host: &mut dyn Host, what: &str, mut fitting: Vec<Object>) -> Result<Object> {
    fitting.sort_by(|a, b| b.body.position.y.total_cmp(&a.body.position.y));
    let world = host.world_state().world.clone();
    // Two numberings in one question would let a reply mean either.
    let has_twins = fitting.iter().any(|object| world.twin_id(object).is_some());
    let option = |(index, object): (usize, &Object)| {
        let Object { name, id, color, .. } = object;
        let label = if has_twins { format!("{name} #{}", id.0) } else { format!("{}) {name}", index + 1) };
        format!("{label} ({color}, on the {})", world.support_name(object))
    };
    let options: Vec<String> = fitting.iter().enumerate().map(option).collect();
    let question = format!("Which {what}? From the arm's left to its right: {}", options.join("; "));
    let mut preface = String::new();
    // Each question differs from the last, or it would get the same reply.
    for apology in ["I did not understand", "I still did not understand", "I could not understand"] {
        let reply = host.clarify(&format!("{preface}{question}"))?;
        let chosen = match chosen_by_word(&reply, &fitting, has_twins, &world) {
            Some(index) => Some(index),
            None => {
                let names = host.choose(&reply, &fitting)?.unwrap_or_default();
                only((0..fitting.len()).filter(|&index| names.contains(&fitting[index].name)))
            }
        };
        match chosen {
            Some(index) => return Ok(fitting.swap_remove(index)),
            None => preface = format!("{apology} \"{reply}\"; give its number. "),
        }
    }
    Err(FaultKind::NoReply.because(format!("no reply says which {what} is meant")))
}

/// Understands the replies that the question invites: a number, a place, a name, a colour or a size.
fn chosen_by_word(reply: &str, fitting: &[Object], by_id: bool, world: &World) -> Option<usize> {
    let reply = fold(reply);
    let words: Vec<&str> = reply.split(|c: char| !c.is_alphanumeric()).collect();
    if words.iter().any(|word| ["not", "no", "neither", "none", "t"].contains(word)) {
        return None;
    }
    let those =
        |fits: &dyn Fn(&Object) -> bool| only((0..fitting.len()).filter(|&index| fits(&fitting[index])));
    let most = |measure: fn(&Object) -> f64| {
        let best = fitting.iter().map(measure).fold(f64::MIN, f64::max);
        those(&|object| measure(object) > best - CLEAR_LEAD)
    };
    let by_place = words.iter().filter_map(|word| match *word {
        "left" | "leftmost" | "first" => Some(0),
        "second" => Some(1),
        "third" => Some(2),
        "right" | "rightmost" | "last" => Some(fitting.len() - 1),
        "middle" => (fitting.len() == 3).then_some(1),
        "front" | "near" | "nearer" | "nearest" | "closer" | "closest" => most(|it| -it.body.position.x),
        "back" | "far" | "farther" | "farthest" | "further" | "furthest" => most(|it| it.body.position.x),
        "big" | "bigger" | "biggest" | "large" | "larger" | "largest" => most(|it| it.body.size.norm()),
        "small" | "smaller" | "smallest" | "little" => most(|it| -it.body.size.norm()),
        _ => {
            let number = word.parse::<u32>().ok()?;
            those(&|object| by_id && object.id.0 == number).or((number as usize).checked_sub(1))
        }
    });
    let is_said = |name: &str| format!(" {} ", words.join(" ")).contains(&format!(" {} ", fold(name)));
    let is_telling =
        |word: &str| is_said(word) && those(&|it| it.name.split(' ').any(|own| own == word)).is_some();
    // A name may hold a word of place, as "left shoe" does; a landmark's name makes such a word relative.
    let has_landmark =
        world.objects.iter().any(|it| is_said(&it.name) && fitting.iter().all(|own| own.name != it.name));
    those(&|object| reply.contains(&fold(&object.name)))
        .or_else(|| those(&|object| words.contains(&object.color.as_str()) && !has_landmark))
        .or_else(|| only(by_place.filter(|index| *index < fitting.len() && !has_landmark)))
        .or_else(|| those(&|object| object.name.split(' ').any(is_telling) && !has_landmark))
        .or_else(|| those(&|object| is_said(world.support_name(object))))
}

/// In metres. A smaller difference is not one that a person could have meant.
const CLEAR_LEAD: f64 = 0.005;

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
