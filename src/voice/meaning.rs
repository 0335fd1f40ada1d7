//! What spoken words mean to the dispatcher. No language model has a say in this.

use crate::{
    dispatch::{PromptKind, is_objection},
    model::Transcript,
};

const STOPS: [&str; 18] = [
    "stop",
    "halt",
    "freeze",
    "abort",
    "stopp",
    "stoppen",
    "arrête",
    "arrêtez",
    "basta",
    "detente",
    "alto",
    "fermati",
    "pare",
    "стоп",
    "стой",
    "остановись",
    "멈춰",
    "스톱",
];
/// These scripts leave no space between words.
const STOPS_WITHIN_WORDS: [&str; 5] = ["停", "止まれ", "止まって", "止めて", "ストップ"];
/// "OK" is not among them, because transcribers make it up from noise.
const YESES: [&str; 16] = [
    "yes", "y", "yeah", "yep", "approve", "approved", "go ahead", "do it", "ja", "oui", "sí", "sì", "sim",
    "да", "はい", "是的",
];
const NOES: [&str; 13] =
    ["no", "n", "nope", "not", "t", "decline", "cancel", "nein", "non", "não", "нет", "いいえ", "不"];
/// What Whisper writes for noise, having learnt from subtitles.
const PHANTOMS: [&str; 6] =
    ["you", "thank you", "thanks for watching", "thank you for watching", "bye", "hmm"];
/// Parts of the credits and sign-offs that end subtitles.
const CREDITS: [&str; 14] = [
    "subtitles by",
    "captions by",
    "transcribed by",
    "amara org",
    "for watching",
    "please subscribe",
    "untertitel",
    "sous titr",
    "subtítulos",
    "sottotitoli",
    "субтитры",
    "ご視聴",
    "字幕",
    "시청해",
];

/// How things stand when something is heard.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    pub is_busy: bool,
    pub is_stopped: bool,
    /// The prompt that was open before the words began, if it still is.
    pub prompt: Option<PromptKind>,
    /// Whether a command counts without the wake word.
    pub is_attending: bool,
    pub wake_word: Option<&'a str>,
    /// What the robot has said lately.
    pub own_words: &'a [String],
}

#[derive(Debug, PartialEq)]
pub enum Meaning {
    Stop,
    Resume,
    Command(String),
    Reply(String),
    /// Of a plan that waits.
    Correction(String),
    Decision(bool),
    /// The wake word alone.
    Attend,
    /// Neither yes nor no.
    Unclear,
    Nothing,
}

pub fn meaning(heard: &Transcript, context: &Context) -> Meaning {
    let text = heard.text.trim();
    let addressed = context.wake_word.and_then(|wake_word| after(text, wake_word));
    let said = addressed.unwrap_or(text);
    // A stop needs no certainty, since a false one does no harm. It may come before the wake word.
    if means_stop(text, context.is_busy) || is_stop(said) {
        return Meaning::Stop;
    }
    if !heard.is_sure || is_phantom(text) || context.own_words.iter().any(|own| is_echo(text, own)) {
        return Meaning::Nothing;
    }
    let has_no = words(text).iter().any(|word| NOES.contains(&word.as_str()));
    let mut words = words(said);
    words.retain(|word| word != "please");
    match context.prompt {
        Some(PromptKind::Approval) if is_objection(said) => Meaning::Correction(said.into()),
        Some(PromptKind::Approval) if has_no => Meaning::Decision(false),
        _ if words.is_empty() && addressed.is_some() => Meaning::Attend,
        Some(PromptKind::Question) => Meaning::Reply(said.into()),
        Some(PromptKind::Approval) if is_yes(&words) => Meaning::Decision(true),
        Some(PromptKind::Approval) => Meaning::Unclear,
        None if addressed.is_none() && !context.is_attending => Meaning::Nothing,
        None if context.is_stopped && words == ["resume"] => Meaning::Resume,
        None => Meaning::Command(said.into()),
    }
}

/// While something runs, any word for stop is meant.
pub fn means_stop(text: &str, is_busy: bool) -> bool {
    if is_busy { has_stop(text) } else { is_stop(text) }
}

/// Whether a word for stop occurs at all.
pub fn has_stop(text: &str) -> bool {
    words(text).iter().any(|word| STOPS.contains(&word.as_str()))
        || STOPS_WITHIN_WORDS.iter().any(|stop| text.contains(stop))
}

/// While nothing runs, "put the stop sign away" is a command.
fn is_stop(text: &str) -> bool {
    let words = words(text);
    (words.len() <= 3 && text.len() <= 30 && has_stop(text))
        || words.first().is_some_and(|first| STOPS.contains(&first.as_str()))
}

/// Nothing but words for yes.
fn is_yes(words: &[String]) -> bool {
    let begins =
        |length: usize| words.get(..length).is_some_and(|phrase| YESES.contains(&phrase.join(" ").as_str()));
    (1..=2).any(|length| begins(length) && (words.len() == length || is_yes(&words[length..])))
}

fn is_phantom(text: &str) -> bool {
    let each = words(text);
    let words = each.join(" ");
    let repeats = |period: usize| each.len() >= 4 * period && each[period..] == each[..each.len() - period];
    let is_emphasis = each.iter().all(|word| NOES.contains(&word.as_str()) || YESES.contains(&word.as_str()));
    words.is_empty()
        || text.starts_with(['[', '(', '*', '♪'])
        || PHANTOMS.contains(&words.as_str())
        || CREDITS.iter().any(|credit| words.contains(credit))
        || ((1..=4).any(repeats) && !is_emphasis)
}

/// Another node may speak the robot's words, at a time that is not known here.
fn is_echo(text: &str, own: &str) -> bool {
    strsim::normalized_levenshtein(&words(text).join(" "), &words(own).join(" ")) > 0.7
}

/// What follows the wake word, if that is at the start, after at most a "hey".
fn after<'a>(text: &'a str, wake_word: &str) -> Option<&'a str> {
    let (wanted, is_gap) = (words(wake_word), |letter: char| !letter.is_alphanumeric());
    let ends =
        text.char_indices().filter(|(_, letter)| is_gap(*letter)).map(|(at, _)| at).chain([text.len()]);
    let heads =
        ends.map(|end| (end, words(&text[..end]))).take_while(|(_, head)| head.len() <= wanted.len() + 1);
    let mut found = heads.filter(|(_, head)| {
        let tail = head[head.len().saturating_sub(wanted.len())..].concat();
        strsim::normalized_levenshtein(&tail, &wanted.concat()) >= 0.8
    });
    found.next().map(|(end, _)| text[end..].trim_start_matches(is_gap))
}

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{Meaning::*, *};

    #[test]
    fn words_mean_what_the_world_state_allows() {
        let idle = Context { is_attending: true, ..Context::default() };
        let busy = Context { is_busy: true, ..idle };
        let asleep = Context { wake_word: Some("Robot"), ..Context::default() };
        let own_words = &["Which hat: the straw hat or the wool hat?".to_owned()];
        let question = Context { prompt: Some(PromptKind::Question), own_words, ..busy };
        let plan = Context { prompt: Some(PromptKind::Approval), ..busy };
        for (text, context, expected) in [
            ("Stop.", idle, Stop),
            ("Please stop!", asleep, Stop),
            ("Stop, robot!", asleep, Stop),
            ("Stop, robot!", Context { is_busy: true, ..asleep }, Stop),
            ("No, robot.", Context { wake_word: Some("Robot"), ..plan }, Decision(false)),
            ("No no no, stop that now", busy, Stop),
            ("停下", busy, Stop),
            ("Put the stop sign away.", idle, Command("Put the stop sign away.".into())),
            ("Fetch the stopwatch.", busy, Command("Fetch the stopwatch.".into())),
            ("Thank you.", idle, Nothing),
            ("Subtitles by somebody", idle, Nothing),
            ("So so so so so.", idle, Nothing),
            ("No no no no.", plan, Decision(false)),
            ("No, do not do that.", plan, Decision(false)),
            ("No, the other bin.", plan, Correction("No, the other bin.".into())),
            ("[Music]", question, Nothing),
            (" ... ", idle, Nothing),
            ("Tidy up.", asleep, Nothing),
            ("I told the robot to tidy up.", asleep, Nothing),
            ("Hey robot, tidy up.", asleep, Command("tidy up.".into())),
            ("Robot?", asleep, Attend),
            ("Resume.", Context { is_stopped: true, ..idle }, Resume),
            ("The straw hat.", question, Reply("The straw hat.".into())),
            ("Which hat, the store hat or the wall hat.", question, Nothing),
            ("Yes, please, go ahead.", plan, Decision(true)),
            ("Yes, but don't hurry.", plan, Decision(false)),
            ("Yes, I saw her yesterday.", plan, Unclear),
            ("Shall I go ahead?", plan, Unclear),
            ("Okay.", plan, Unclear),
            ("Please.", plan, Unclear),
        ] {
            assert_eq!(
                meaning(&Transcript { text: text.into(), is_sure: true }, &context),
                expected,
                "{text}"
            );
        }
        let unsure = |text: &str| meaning(&Transcript { text: text.into(), is_sure: false }, &plan);
        assert_eq!([unsure("Yes."), unsure("Stop.")], [Nothing, Stop]);
    }
}
