//! Reads a model's reply as data. It is parsed and never evaluated.

use ruff_python_ast::{Expr, Number, UnaryOp};

use crate::sandbox::Value;

/// The parser recurses, so nesting is bounded before it starts.
const MOST_OPENERS: usize = 64;
const LONGEST: usize = 4096;

/// The value of JSON or a Python literal.
pub(super) fn parse(text: &str) -> Option<Value> {
    if let Ok(json) = serde_json::from_str::<serde_json::Value>(text) {
        return Some(json.into());
    }
    let openers = text.matches(['(', '[', '{', '-', '+', '~', '*']).count()
        + text.matches("not ").count()
        + text.matches("lambda").count();
    if text.len() > LONGEST || openers > MOST_OPENERS {
        return None;
    }
    value(ruff_python_parser::parse_expression(text).ok()?.expr())
}

fn value(expression: &Expr) -> Option<Value> {
    let all = |items: &[Expr]| items.iter().map(value).collect::<Option<Vec<_>>>();
    Some(match expression {
        Expr::NoneLiteral(_) => Value::None,
        Expr::BooleanLiteral(literal) => Value::Bool(literal.value),
        Expr::StringLiteral(literal) => Value::Str(literal.value.to_str().to_owned()),
        Expr::NumberLiteral(literal) => match &literal.value {
            Number::Int(number) => Value::Int(number.as_i64()?),
            Number::Float(number) if number.is_finite() => Value::Float(*number),
            _ => return None,
        },
        Expr::UnaryOp(operation) if operation.op == UnaryOp::USub => match value(&operation.operand)? {
            Value::Int(number) => Value::Int(-number),
            Value::Float(number) => Value::Float(-number),
            _ => return None,
        },
        Expr::List(list) => Value::List(all(&list.elts)?),
        Expr::Tuple(tuple) => Value::Tuple(all(&tuple.elts)?),
        Expr::Set(set) => Value::Set(all(&set.elts)?),
        Expr::Dict(dict) => {
            let pairs = dict.items.iter().map(|item| Some((value(item.key.as_ref()?)?, value(&item.value)?)));
            Value::Dict(pairs.collect::<Option<_>>()?)
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn literals_are_read_and_code_is_not() {
        assert_eq!(parse("{'a': (1, -2.5, None, True)}").unwrap().repr(), r#"{"a": (1, -2.5, None, True)}"#);
        assert_eq!(parse(r#"[true, null, "é"]"#).unwrap().repr(), r#"[True, None, "é"]"#);
        for code in ["pick('a')", "1 + 1", "[x for x in y]", "f'{a}'", &"[".repeat(4000), &"-".repeat(4000)] {
            assert_eq!(parse(code), None);
        }
    }

    #[test]
    fn fuzzed_literals_that_are_read_are_read_again_from_their_repr() {
        let samples = ["{'a': (1, -2.5, None, True), 2: {3}}", r#"[true, null, "é\n", {"k": [1e3]}]"#, "-7"];
        for value in crate::mutants::mutants(&samples, 5000).filter_map(|text| parse(&text)) {
            // A repr may pass a limit on length or nesting that JSON is not held to.
            assert!(parse(&value.repr()).is_none_or(|again| again == value), "{value:?}");
        }
    }
}
