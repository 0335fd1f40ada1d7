//! Names objects, and tells their state, by the captions that fit their pictures best.

use super::Vocabulary;
use crate::{
    fault::Result,
    model::{Embedding, Matcher, Progress},
    perception::Crop,
    stop::Stop,
    trace::{Event, Observer},
};

/// A best name with this logit is as likely as not to be no name for the thing at all.
const FAIR_MATCH: f64 = -3.5;
/// A caption that leads its contrary by a smaller logit settles nothing.
const LEAST_LEAD: f64 = 0.5;

/// A matcher at work for one command.
pub(super) struct Matching<'a> {
    pub matcher: &'a mut dyn Matcher,
    pub observer: Observer<'a>,
    pub stop: &'a Stop,
}

impl Matching<'_> {
    pub fn embed(&mut self, crops: &[Crop]) -> Result<Vec<Embedding>> {
        let pictures: Vec<_> = crops.iter().map(|crop| &crop.0).collect();
        self.matcher.embed(&pictures, &mut |it| report(it, self.observer), self.stop)
    }

    /// The likeliest name, and the confidence in it.
    pub fn name(&mut self, picture: &Embedding, vocabulary: &Vocabulary) -> Result<Option<(String, f64)>> {
        let names: Vec<&str> = vocabulary.names().map(String::as_str).collect();
        Ok(elect(&names, &self.logits(picture, names.iter().map(|name| format!("a {name}")))?))
    }

    /// The caption that clearly fits better, if one does.
    pub fn contrast(&mut self, picture: &Embedding, captions: &[String; 2]) -> Result<Option<String>> {
        let [first, second] = self.logits(picture, captions.iter().cloned())?[..] else { return Ok(None) };
        Ok(((first - second).abs() >= LEAST_LEAD).then(|| captions[usize::from(second > first)].clone()))
    }

    fn logits(&mut self, picture: &Embedding, subjects: impl Iterator<Item = String>) -> Result<Vec<f64>> {
        let texts: Vec<String> = subjects.map(|subject| format!("a photo of {subject}")).collect();
        self.matcher.logits(picture, &texts, &mut |it| report(it, self.observer), self.stop)
    }
}

fn report(progress: Progress, observer: Observer) {
    if let Progress::Preparing { task, done, total } = progress {
        observer(Event::Preparing { task: task.into(), done, total });
    }
}

fn elect(names: &[&str], logits: &[f64]) -> Option<(String, f64)> {
    fn kind(name: &str) -> &str {
        name.rsplit(' ').next().unwrap_or(name)
    }
    let tally = || names.iter().copied().zip(logits.iter().copied());
    let (name, best) = tally().max_by(|a, b| a.1.total_cmp(&b.1))?;
    let odds = |(_, logit): (&str, f64)| (logit - best).exp();
    let of_kind: f64 = tally().filter(|(other, _)| kind(other) == kind(name)).map(odds).sum();
    // Between a soup can and a soda can, it says "can".
    let name = if names.contains(&kind(name)) && 0.6 * of_kind > 1.0 { kind(name) } else { name };
    Some((name.into(), of_kind / tally().map(odds).sum::<f64>() / (1.0 + (FAIR_MATCH - best).exp())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_close_race_gives_the_kind_and_a_poor_match_no_confidence() {
        let names = ["soup can", "soda can", "can", "mug"];
        assert_eq!(elect(&names, &[1.0, -3.0, -3.0, -5.0]).unwrap().0, "soup can");
        let (name, confidence) = elect(&names, &[1.0, 0.9, -3.0, -5.0]).unwrap();
        assert!(name == "can" && confidence > 0.9);
        assert!(elect(&names, &[-20.0, -20.0, -20.0, -8.0]).unwrap().1 < 0.02);
    }
}
