//! A Python file whose functions programs may call.

use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;
use serde::{Deserialize, Serialize};

/// Ordinary Python that the sandbox runs before the program. Nothing in it is emulated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Library {
    /// Its name in error messages.
    pub file: String,
    /// Its text.
    pub source: String,
    /// Those of its functions whose names do not begin with an underscore.
    pub functions: Vec<Function>,
}

/// One of a [`Library`]'s functions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// What programs call.
    pub name: String,
    /// As written, without the brackets.
    pub parameters: String,
    /// The first paragraph of its docstring.
    pub summary: String,
}

impl Library {
    /// Finds the functions without running anything.
    pub fn parse(file: &str, source: String) -> Result<Self, String> {
        let complaint = |offset: usize, problem: String| {
            format!(
                "{file}, line {}: {problem}",
                source.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1
            )
        };
        let module = ruff_python_parser::parse_module(&source)
            .map_err(|error| complaint(error.location.start().into(), error.error.to_string()))?;
        let describe = |definition: &StmtFunctionDef| {
            let name = definition.name.to_string();
            let Some(Expr::StringLiteral(docstring)) =
                definition.body.first().and_then(Stmt::as_expr_stmt).map(|it| &*it.value)
            else {
                let problem = format!(
                    "`{name}` needs a docstring for the model, or a name that begins with an underscore"
                );
                return Err(complaint(definition.start().into(), problem));
            };
            let paragraph: Vec<_> =
                docstring.value.to_str().trim().lines().take_while(|line| !line.trim().is_empty()).collect();
            let bracketed = &source[definition.parameters.range()];
            let parameters = bracketed.get(1..bracketed.len() - 1).unwrap_or_default();
            Ok(Function { name, parameters: one_line(parameters), summary: one_line(&paragraph.join(" ")) })
        };
        let definitions = module.syntax().body.iter().filter_map(Stmt::as_function_def_stmt);
        let functions =
            definitions.filter(|it| !it.name.starts_with('_')).map(describe).collect::<Result<_, _>>()?;
        Ok(Self { file: file.to_owned(), functions, source })
    }
}

fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn public_functions_are_described_by_their_first_paragraph() {
        let source = "def _helper(): pass\ndef wave(\n  times=2):\n  '''Waves\n  hello.\n\n  Slowly.'''\n";
        let wave =
            Function { name: "wave".into(), parameters: "times=2".into(), summary: "Waves hello.".into() };
        assert_eq!(Library::parse("a.py", source.into()).unwrap().functions, [wave]);
    }

    #[test]
    fn mistakes_name_the_file_and_the_line() {
        for source in ["\ndef wave(): pass", "\ndef wave(:"] {
            assert!(Library::parse("a.py", source.into()).unwrap_err().starts_with("a.py, line 2: "));
        }
    }
}
