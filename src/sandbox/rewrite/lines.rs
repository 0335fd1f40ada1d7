//! Makes each statement report that it ran.
//!
//! `sys.settrace` would report each line of a long statement and each turn of a comprehension, and
//! once it has been on, the interpreter stays slow.

use ruff_python_ast::{ExceptHandler, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::{hook, nodes};

/// Holds what a `return` has worked out, so that its report follows its requests.
const RESULT: &str = "__result__";

/// Adds the reports to a block and to the blocks within it.
pub fn report_each(block: &mut Vec<Stmt>) {
    for mut statement in std::mem::take(block) {
        let range = statement.range();
        if let Stmt::Return(exit) = &mut statement
            && let Some(value) = exit.value.as_deref_mut()
        {
            block.push(nodes::assign(RESULT, std::mem::replace(value, nodes::name(RESULT, range)), range));
        }
        match report_within(&mut statement) {
            Moment::Before => block.extend([report(hook::RAN, range), statement]),
            Moment::After => block.extend([statement, report(hook::RAN, range)]),
            Moment::Never => block.push(statement),
        }
    }
}

/// When the enclosing block reports a statement.
enum Moment {
    Before,
    After,
    /// It reports itself, or does nothing worth a line.
    Never,
}

fn report_within(statement: &mut Stmt) -> Moment {
    let range = statement.range();
    match statement {
        Stmt::If(branch) => {
            report_test(&mut branch.test);
            report_each(&mut branch.body);
            for clause in &mut branch.elif_else_clauses {
                if let Some(test) = &mut clause.test {
                    report_test(test);
                }
                report_each(&mut clause.body);
            }
        }
        Stmt::While(repeat) => {
            report_test(&mut repeat.test);
            report_each(&mut repeat.body);
            report_each(&mut repeat.orelse);
        }
        Stmt::For(each) => {
            report_header(&mut each.body, range);
            report_each(&mut each.orelse);
        }
        Stmt::With(with) => report_header(&mut with.body, range),
        Stmt::Match(choice) => {
            choice.cases.iter_mut().for_each(|case| report_header(&mut case.body, case.range))
        }
        Stmt::Try(attempt) => {
            for ExceptHandler::ExceptHandler(handler) in &mut attempt.handlers {
                report_header(&mut handler.body, handler.range);
            }
            [&mut attempt.body, &mut attempt.orelse, &mut attempt.finalbody]
                .into_iter()
                .for_each(report_each);
        }
        Stmt::FunctionDef(function) => {
            report_each(&mut function.body);
            let after_docstring = usize::from(function.body.first().is_some_and(is_docstring));
            function.body.insert(after_docstring, report(hook::ENTERED, function.name.range));
        }
        // Only its methods: an enum or a dataclass would mind strangers in its body.
        Stmt::ClassDef(class) => {
            let is_definition =
                |member: &&mut Stmt| member.is_function_def_stmt() || member.is_class_def_stmt();
            for member in class.body.iter_mut().filter(is_definition) {
                report_within(member);
            }
        }
        Stmt::Return(_) | Stmt::Break(_) | Stmt::Continue(_) | Stmt::Raise(_) => return Moment::Before,
        // Nothing may come between these and the top of their block.
        Stmt::ImportFrom(import) if import.module.as_deref() == Some("__future__") => {}
        Stmt::Global(_) | Stmt::Nonlocal(_) => {}
        _ if is_docstring(statement) => {}
        _ => return Moment::After,
    }
    Moment::Never
}

/// A header has run, and bound its names, when its block begins.
fn report_header(block: &mut Vec<Stmt>, header: TextRange) {
    report_each(block);
    block.insert(0, report(hook::RAN, header));
}

/// Makes `test and not ran or ran`, where `ran` reports, is false, and costs no call once tracing ends.
fn report_test(test: &mut Expr) {
    let range = test.range();
    let ran = || nodes::and(nodes::name(hook::TRACING, range), nodes::call(hook::RAN, [], range), range);
    *test = nodes::or(nodes::and(nodes::take(test), nodes::not(ran(), range), range), ran(), range);
}

fn report(hook: &str, range: TextRange) -> Stmt {
    nodes::only_if(nodes::name(hook::TRACING, range), nodes::call(hook, [], range), range)
}

/// Whether [`report_each`] added this statement.
pub fn is_report(statement: &Stmt) -> bool {
    let test = statement.as_if_stmt().and_then(|branch| branch.test.as_name_expr());
    test.is_some_and(|name| name.id == hook::TRACING)
}

fn is_docstring(statement: &Stmt) -> bool {
    ruff_python_ast::helpers::is_docstring_stmt(statement)
}
