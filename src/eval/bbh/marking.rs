//! Whether an answer is the right one. Its form is forgiven, in the same way for every method.

use serde_json::Value;

pub(super) fn is_right(answer: &Value, target: &str, question: &str) -> bool {
    let answer = match answer {
        Value::Null => return false,
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(" "),
        single => text(single),
    };
    let (answer, target) = (plain(&answer), plain(target));
    if let (Ok(given), Ok(wanted)) = (answer.parse::<f64>(), target.parse::<f64>()) {
        return given == wanted;
    }
    let option = |line: &str| Some(plain(line).strip_prefix(&target)?.trim().to_owned());
    match target.as_bytes() {
        [b'(', letter, b')'] if letter.is_ascii_alphabetic() => {
            let spelt_out = question.lines().find_map(option).unwrap_or_default();
            let forms = [target.clone(), target[1..2].into(), format!("{target} {spelt_out}"), spelt_out];
            !answer.is_empty() && forms.contains(&answer)
        }
        _ if !target.contains(char::is_alphanumeric) => answer.replace(' ', "") == target.replace(' ', ""),
        _ => answer == target,
    }
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(", ", " ");
    let words: Vec<&str> = text.trim().trim_end_matches('.').split_whitespace().collect();
    match words[..] {
        ["true"] => "yes".into(),
        ["false"] => "no".into(),
        _ => words.join(" "),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn form_is_forgiven_and_content_is_not() {
        let question = "Which?\nOptions:\n(A) a kite\n(B) a line";
        for (target, right, wrong) in [
            (
                "(B)",
                json!(["(B)", "b", "(B) a line.", "A line"]),
                json!(["(A)", "a kite", "(B) a kite", "(A) (B)", ""]),
            ),
            ("24", json!([24, 24.0, "24."]), json!([240, "2 4", null])),
            ("Yes", json!([true, "yes."]), json!([false, "yes or no", 1])),
            ("ant bee", json!([["ant", "bee"], "Ant, bee"]), json!([["bee", "ant"], "antbee"])),
            ("] )", json!(["])", ["]", ")"]]), json!([") ]", "[ ] )"])),
        ] {
            for (answers, expected) in [(right, true), (wrong, false)] {
                for answer in answers.as_array().unwrap() {
                    assert_eq!(is_right(answer, target, question), expected, "{answer} for {target}");
                }
            }
        }
    }
}
