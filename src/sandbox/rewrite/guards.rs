//! Offers each statement that fails to `python/emulation.py`, in the frame where it failed.
//!
//! ```python
//! try:
//!     mean = np.mean(weights)
//! except __emulable__:
//!     __delta__ = __emulate__(7)
//!     if __delta__ is None: raise
//!     if "mean" in __delta__: mean = __delta__["mean"]
//! ```
//!
//! The statement never runs again. The last line is there because RustPython cannot write to a
//! function's locals from outside. A header's expression is moved to a statement of its own.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, ExceptHandler, Expr, Stmt};
use ruff_text_size::{Ranged, TextRange, TextSize};

use super::pseudocode::{self, PLACEHOLDER};
use super::{hook, lines, nodes};
use crate::sandbox::Value;

const VALUE: &str = "__value__";
const DELTA: &str = "__delta__";
/// Python itself catches what these raise.
const PROTOCOL_METHODS: [&str; 3] = ["__next__", "__getitem__", "__getattr__"];

/// What `python/emulation.py` must know of the program's text. It describes both.
#[derive(Default)]
pub struct Guards {
    pub sites: Vec<Value>,
    pub handlers: Vec<Value>,
}

/// `parsed` is the text that the tree came from, and `written` the same with its pseudocode.
pub fn guard_each(module: &mut Vec<Stmt>, parsed: &str, written: &str) -> Guards {
    let line_ends = parsed.match_indices('\n').map(|(index, _)| index).collect();
    let written = written.split('\n').collect();
    let mut guard = Guard { parsed, line_ends, written, locals: Vec::new(), guards: Guards::default() };
    guard.block(module);
    guard.guards
}

struct Guard<'a> {
    parsed: &'a str,
    line_ends: Vec<usize>,
    written: Vec<&'a str>,
    /// The names that the enclosing function binds.
    locals: Vec<String>,
    guards: Guards,
}

impl Guard<'_> {
    fn block(&mut self, block: &mut Vec<Stmt>) {
        for statement in std::mem::take(block) {
            self.statement(statement, block);
        }
    }

    fn statement(&mut self, mut statement: Stmt, output: &mut Vec<Stmt>) {
        let range = statement.range();
        if lines::is_report(&statement) {
            return output.push(statement);
        }
        match &mut statement {
            Stmt::If(branch) => {
                nodes::nest_elif(branch);
                output.push(self.hoist(&mut branch.test, "bool"));
                self.block(&mut branch.body);
                branch.elif_else_clauses.iter_mut().for_each(|clause| self.block(&mut clause.body));
            }
            Stmt::While(repeat) => {
                self.block(&mut repeat.body);
                self.block(&mut repeat.orelse);
                // The test opens the body. A false one clears a flag, since `break` would skip the `else`.
                let (test, at) = (self.hoist(&mut repeat.test, "bool"), repeat.test.range());
                let flag = format!("__going_{}__", self.guards.sites.len());
                output.push(nodes::assign(&flag, nodes::number(1, at), at));
                let note =
                    nodes::assign(&flag, nodes::not(nodes::not(nodes::take(&mut repeat.test), at), at), at);
                *repeat.test = nodes::name(&flag, at);
                let turn = nodes::when(nodes::name(&flag, at), std::mem::take(&mut repeat.body), at);
                repeat.body = vec![test, note, turn];
            }
            Stmt::For(each) => {
                output.push(self.hoist(&mut each.iter, "list"));
                self.block(&mut each.body);
                self.block(&mut each.orelse);
            }
            Stmt::Try(attempt) => {
                for ExceptHandler::ExceptHandler(handler) in &mut attempt.handlers {
                    let caught = handler.type_.as_ref().map(|kind| &self.parsed[kind.range()]);
                    self.note_handler(&attempt.body, Some(caught.unwrap_or("BaseException")));
                    self.block(&mut handler.body);
                }
                for block in [&mut attempt.body, &mut attempt.orelse, &mut attempt.finalbody] {
                    self.block(block);
                }
            }
            // A context manager may swallow anything.
            Stmt::With(with) => {
                self.note_handler(&with.body, Some("BaseException"));
                self.block(&mut with.body);
            }
            Stmt::Match(choice) => choice.cases.iter_mut().for_each(|case| self.block(&mut case.body)),
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) => self.definition(&mut statement),
            Stmt::Import(ast::StmtImport { names, .. }) => {
                return self.imports(std::mem::take(names), statement, output);
            }
            Stmt::ImportFrom(import) if import.module.as_deref() != Some("__future__") => {
                return self.imports(std::mem::take(&mut import.names), statement, output);
            }
            Stmt::Assert(assertion) => {
                output.push(self.hoist(&mut assertion.test, "bool"));
                return output.push(self.wrap(statement, "own", vec![], range));
            }
            Stmt::Raise(_) => return output.push(self.wrap(statement, "own", vec![], range)),
            Stmt::Assign(assign) => {
                let targets = assign.targets.clone();
                return self.assignment(statement, &targets, output);
            }
            Stmt::AnnAssign(assign) if assign.value.is_some() => {
                let targets = [(*assign.target).clone()];
                return self.assignment(statement, &targets, output);
            }
            Stmt::AugAssign(assign) => {
                let form = if assign.target.is_name_expr() { "augment" } else { "change" };
                let owner = Names::of_expression(&assign.target).all.into_iter().take(1).collect();
                return output.push(self.wrap(statement, form, owner, range));
            }
            Stmt::Expr(alone) if !alone.value.is_literal_expr() => {
                return output.push(self.wrap(statement, "change", vec![], range));
            }
            _ => {}
        }
        output.push(statement);
    }

    fn definition(&mut self, statement: &mut Stmt) {
        match statement {
            Stmt::FunctionDef(function) if !PROTOCOL_METHODS.contains(&function.name.as_str()) => {
                self.note_handler(&function.body, None);
                let mut names = Names::default();
                names.visit_body(&function.body);
                names.stored.extend(function.parameters.iter().map(|parameter| parameter.name().to_string()));
                let outer = std::mem::replace(&mut self.locals, names.stored);
                self.block(&mut function.body);
                self.locals = outer;
            }
            Stmt::ClassDef(class) => class.body.iter_mut().for_each(|member| self.definition(member)),
            _ => {}
        }
    }

    /// One statement for each name, so that a missing one does not take the rest with it.
    fn imports(&mut self, aliases: Vec<ast::Alias>, import: Stmt, output: &mut Vec<Stmt>) {
        for alias in aliases {
            let bound = alias.asname.as_ref().unwrap_or(&alias.name).split('.').take(1).collect();
            let mut single = import.clone();
            if let Stmt::Import(ast::StmtImport { names, .. })
            | Stmt::ImportFrom(ast::StmtImportFrom { names, .. }) = &mut single
            {
                names.push(alias);
            }
            output.push(self.wrap(single, "import", vec![bound], import.range()));
        }
    }

    fn assignment(&mut self, mut statement: Stmt, targets: &[Expr], output: &mut Vec<Stmt>) {
        let range = statement.range();
        let mut names = Names::default();
        targets.iter().for_each(|target| names.visit_expr(target));
        if names.all.is_empty() {
            // What a `return` has worked out.
            return output.push(self.wrap(statement, "any", names.stored, range));
        }
        if names.all == names.stored {
            return output.push(self.wrap(statement, "assign", names.stored, range));
        }
        // For `table[key] = …` the model gives the value, and need not write out the table.
        if let Stmt::Assign(ast::StmtAssign { value, .. })
        | Stmt::AnnAssign(ast::StmtAnnAssign { value: Some(value), .. }) = &mut statement
        {
            output.push(self.hoist(value, "any"));
        }
        names.all.truncate(1);
        output.push(self.wrap(statement, "change", names.all, range));
    }

    /// A guarded statement that works out `expression`, which becomes a read of the result.
    fn hoist(&mut self, expression: &mut Expr, expected: &str) -> Stmt {
        let range = expression.range();
        let value = std::mem::replace(expression, nodes::name(VALUE, range));
        self.wrap(nodes::assign(VALUE, value, range), expected, vec![VALUE.into()], range)
    }

    fn wrap(&mut self, statement: Stmt, form: &str, targets: Vec<String>, range: TextRange) -> Stmt {
        let (first, last) = (self.line(range.start()), self.line(range.end()));
        let text = self.written.get(first - 1..last).unwrap_or_default().join("\n");
        let mut names = Names::default();
        names.visit_stmt(&statement);
        let is_pseudocode = self.parsed[range].contains(PLACEHOLDER);
        if is_pseudocode {
            names.all.extend(pseudocode::called_words(&text));
        }
        let mut assigned = match form {
            "own" | "import" => vec![],
            "change" => self.locals.iter().filter(|name| is_pseudocode || names.all.contains(name)).collect(),
            _ => targets.iter().collect(),
        };
        assigned.sort();
        assigned.dedup();

        let site = nodes::number(self.guards.sites.len(), range);
        let mut handler = vec![
            nodes::assign(DELTA, nodes::call(hook::EMULATE, [site], range), range),
            nodes::raise_if_none(DELTA, range),
        ];
        handler.extend(assigned.into_iter().map(|name| nodes::assign_if_given(name, DELTA, range)));
        let list = |names: Vec<String>| Value::List(names.into_iter().map(Value::Str).collect());
        self.guards.sites.push(Value::Tuple(vec![
            Value::Str(form.into()),
            Value::Str(text.trim().into()),
            list(names.all),
            list(targets),
        ]));
        nodes::attempt(statement, hook::EMULABLE, handler, range)
    }

    fn note_handler(&mut self, block: &[Stmt], caught: Option<&str>) {
        // The reports that `lines` adds take their header's place, which may reach past the block.
        let own = || block.iter().filter(|statement| !lines::is_report(statement));
        if let Some((first, last)) = own().next().zip(own().next_back()) {
            let lines = [first.start(), last.end()].map(|offset| Value::Int(self.line(offset) as i64));
            let caught = caught.map_or(Value::None, |caught| Value::Str(caught.into()));
            self.guards.handlers.push(Value::Tuple(lines.into_iter().chain([caught]).collect()));
        }
    }

    fn line(&self, offset: TextSize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset.to_usize())
    }
}

/// The names in some code, in order.
#[derive(Default)]
struct Names {
    /// Without those that the rewrite added.
    all: Vec<String>,
    /// Those that it binds in its own scope.
    stored: Vec<String>,
    is_in_comprehension: bool,
}

impl Names {
    fn of_expression(expression: &Expr) -> Self {
        let mut names = Self::default();
        names.visit_expr(expression);
        names
    }
}

impl Visitor<'_> for Names {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) => {}
            Stmt::Nonlocal(nonlocal) => self.stored.extend(nonlocal.names.iter().map(ToString::to_string)),
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Name(name) => {
                if !(name.id.starts_with("__") && name.id.ends_with("__")) {
                    self.all.push(name.id.to_string());
                }
                if name.ctx.is_store() && !self.is_in_comprehension {
                    self.stored.push(name.id.to_string());
                }
            }
            Expr::ListComp(_)
            | Expr::SetComp(_)
            | Expr::DictComp(_)
            | Expr::Generator(_)
            | Expr::Lambda(_) => {
                let outer = std::mem::replace(&mut self.is_in_comprehension, true);
                visitor::walk_expr(self, expression);
                self.is_in_comprehension = outer;
            }
            _ => visitor::walk_expr(self, expression),
        }
    }
}
