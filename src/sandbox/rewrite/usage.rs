//! Reads from the place where an expression stands what its value is for.
//!
//! A wrong guess makes a right answer unusable, so where two types would do, nothing is said.

use std::collections::HashMap;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{
    BoolOp, CmpOp, Comprehension, Expr, ExprBinOp, ExprCall, ExprCompare, MatchCase, Operator, Stmt, UnaryOp,
};
use ruff_text_size::{Ranged, TextRange};

use crate::sandbox::SORT_KEY;

/// The usage of a value that is thrown away. `python/dialect.py` has the same word.
const UNUSED: &str = "unused";

/// For each expression with a known usage: [`UNUSED`], or the type that it should have. For a
/// function that is passed to `map` or `filter`, the usage is that of its result.
pub struct Usages<'a>(HashMap<TextRange, &'a str>);

impl<'a> Usages<'a> {
    pub fn of(module: &[Stmt], source: &'a str) -> Self {
        let mut reader = Reader { source, usages: Self(HashMap::new()), return_type: None };
        reader.visit_body(module);
        reader.usages
    }

    pub fn at(&self, range: TextRange) -> Option<&'a str> {
        self.0.get(&range).copied()
    }
}

/// The argument that a well-known function is going to call: a `key=`, or the first of `map`.
pub fn function_argument(call: &ExprCall) -> Option<&Expr> {
    match function_name(call)? {
        "map" | "filter" | "filterfalse" | "takewhile" | "dropwhile" | "starmap" | "reduce" | "partial" => {
            call.arguments.args.first()
        }
        "groupby" => call.arguments.find_argument_value("key", 1),
        "sorted" | "sort" | "min" | "max" | "nlargest" | "nsmallest" | "merge" | "bisect" | "bisect_left"
        | "bisect_right" | "insort" => call.arguments.find_keyword("key").map(|keyword| &keyword.value),
        _ => None,
    }
}

fn function_name(call: &ExprCall) -> Option<&str> {
    match &*call.func {
        Expr::Name(name) => Some(&name.id),
        Expr::Attribute(attribute) => Some(&attribute.attr),
        _ => None,
    }
}

/// Works from the outside in: each node says what its children are for.
struct Reader<'a> {
    source: &'a str,
    usages: Usages<'a>,
    return_type: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn mark(&mut self, expression: &Expr, usage: impl Into<Option<&'a str>>) {
        if let Some(usage) = usage.into() {
            self.usages.0.insert(expression.range(), usage);
        }
    }

    fn mark_result(&mut self, function: &Expr, usage: &'a str) {
        self.mark(function.as_lambda_expr().map_or(function, |lambda| &lambda.body), usage);
    }

    fn annotation(&self, annotation: &Expr) -> &'a str {
        self.source[annotation.range()].trim_matches(['"', '\''])
    }

    fn call(&mut self, call: &ExprCall, usage: Option<&'a str>) {
        if let Some(key) = call.arguments.find_keyword("key").filter(|_| function_argument(call).is_some()) {
            self.mark_result(&key.value, SORT_KEY);
        }
        let (Some(name), Some(first)) = (function_name(call), call.arguments.args.first()) else { return };
        let (arguments, is_unused) = (&call.arguments.args, usage == Some(UNUSED));
        match name {
            "join" => self.mark(first, "list"),
            _ if !call.func.is_name_expr() => {}
            "list" | "tuple" | "set" if is_unused && is_lazy(first) => self.mark(first, UNUSED),
            "map" | "filter" => {
                if name == "filter" || is_unused {
                    self.mark_result(first, if name == "filter" { "bool" } else { UNUSED });
                }
                arguments[1..].iter().for_each(|source| self.mark(source, "list"));
            }
            "any" | "all" => match element(first) {
                Some(element) => self.mark(element, "bool"),
                None => self.mark(first, "list"),
            },
            "len" | "sorted" | "list" | "tuple" | "set" | "sum" | "enumerate" | "reversed" => {
                self.mark(first, "list")
            }
            "min" | "max" if arguments.len() == 1 => self.mark(first, "list"),
            "zip" => arguments.iter().for_each(|source| self.mark(source, "list")),
            "range" => arguments.iter().for_each(|bound| self.mark(bound, "int")),
            "bool" => self.mark(first, "bool"),
            "int" | "float" | "round" | "abs" => self.mark(first, "float"),
            _ => {}
        }
    }

    fn comparison(&mut self, comparison: &ExprCompare) {
        let lefts = std::iter::once(&*comparison.left).chain(&comparison.comparators);
        for ((left, operator), right) in lefts.zip(&comparison.ops).zip(&comparison.comparators) {
            if matches!(operator, CmpOp::In | CmpOp::NotIn) {
                self.mark(right, "list");
                let choices =
                    right.as_list_expr().map(|list| &list.elts).or(right.as_tuple_expr().map(|t| &t.elts));
                let is_text = |choices: &Vec<Expr>| !choices.is_empty() && choices.iter().all(is_string);
                self.mark(left, choices.is_some_and(is_text).then_some("str"));
                continue;
            }
            for (this, other) in [(left, right), (right, left)] {
                match operator {
                    CmpOp::Lt | CmpOp::LtE | CmpOp::Gt | CmpOp::GtE if is_number(other) => {
                        self.mark(this, "float")
                    }
                    CmpOp::Eq | CmpOp::NotEq if is_string(other) => self.mark(this, "str"),
                    _ if other.is_boolean_literal_expr() => self.mark(this, "bool"),
                    _ => {}
                }
            }
        }
    }

    fn arithmetic(&mut self, operation: &ExprBinOp, usage: Option<&'a str>) {
        let number = if usage == Some("int") { "int" } else { "float" };
        for (this, other) in [(&operation.left, &operation.right), (&operation.right, &operation.left)] {
            match operation.op {
                Operator::Add if is_string(other) => self.mark(this, "str"),
                // Not a product: `2 * is_tool(x)` counts with a truth.
                Operator::Add | Operator::Sub | Operator::Div | Operator::FloorDiv | Operator::Pow
                    if is_number(other) =>
                {
                    self.mark(this, number);
                }
                _ => {}
            }
        }
    }
}

impl Visitor<'_> for Reader<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        let outer_return_type = self.return_type;
        match statement {
            Stmt::Expr(alone) => self.mark(&alone.value, UNUSED),
            Stmt::If(branch) => {
                let later = branch.elif_else_clauses.iter().filter_map(|clause| clause.test.as_ref());
                later.chain([&*branch.test]).for_each(|test| self.mark(test, "bool"));
            }
            Stmt::While(repeat) => self.mark(&repeat.test, "bool"),
            Stmt::Assert(assertion) => self.mark(&assertion.test, "bool"),
            Stmt::For(each) => self.mark(&each.iter, "list"),
            Stmt::AnnAssign(assign) => {
                assign.value.iter().for_each(|value| self.mark(value, self.annotation(&assign.annotation)));
            }
            Stmt::Assign(assign) => match assign.targets.as_slice() {
                [Expr::Tuple(_) | Expr::List(_)] => self.mark(&assign.value, "list"),
                [Expr::Name(name)] if name.id == "_" => self.mark(&assign.value, UNUSED),
                _ => {}
            },
            Stmt::FunctionDef(function) => {
                let returns = function.returns.as_deref();
                // What a function that returns nothing returns is not used.
                self.return_type = returns
                    .map(|kind| if kind.is_none_literal_expr() { UNUSED } else { self.annotation(kind) });
            }
            Stmt::Return(exit) => exit.value.iter().for_each(|value| self.mark(value, self.return_type)),
            _ => {}
        }
        visitor::walk_stmt(self, statement);
        self.return_type = outer_return_type;
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let usage = self.usages.at(expression.range());
        let is_unused = usage == Some(UNUSED);
        match expression {
            Expr::BoolOp(chain) => {
                if let Some((last, earlier)) = chain.values.split_last() {
                    // In `name_of(x) or "unknown"`, an earlier value may be the result.
                    let earlier_usage =
                        if chain.op == BoolOp::And || is_unused { Some("bool") } else { usage };
                    earlier.iter().for_each(|value| self.mark(value, earlier_usage));
                    self.mark(last, usage);
                }
            }
            Expr::If(choice) => {
                self.mark(&choice.test, "bool");
                self.mark(&choice.body, usage);
                self.mark(&choice.orelse, usage);
            }
            Expr::UnaryOp(unary) if unary.op == UnaryOp::Not => self.mark(&unary.operand, "bool"),
            Expr::UnaryOp(unary) if unary.op == UnaryOp::USub => self.mark(&unary.operand, "float"),
            // `if best := pick_one(x):` tests a value that may be anything.
            Expr::Named(walrus) if !is_unused && usage != Some("bool") => self.mark(&walrus.value, usage),
            Expr::Await(wait) => self.mark(&wait.value, usage),
            Expr::Starred(spread) => self.mark(&spread.value, "list"),
            Expr::Compare(comparison) => self.comparison(comparison),
            Expr::BinOp(operation) => self.arithmetic(operation, usage),
            Expr::Call(call) => self.call(call, usage),
            Expr::Tuple(tuple) if is_unused => tuple.elts.iter().for_each(|item| self.mark(item, UNUSED)),
            Expr::List(list) if is_unused => list.elts.iter().for_each(|item| self.mark(item, UNUSED)),
            _ if is_unused => element(expression).into_iter().for_each(|element| self.mark(element, UNUSED)),
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }

    fn visit_comprehension(&mut self, clause: &Comprehension) {
        self.mark(&clause.iter, "list");
        clause.ifs.iter().for_each(|condition| self.mark(condition, "bool"));
        visitor::walk_comprehension(self, clause);
    }

    fn visit_match_case(&mut self, case: &MatchCase) {
        case.guard.iter().for_each(|guard| self.mark(guard, "bool"));
        visitor::walk_match_case(self, case);
    }
}

/// What a comprehension makes at each turn.
fn element(expression: &Expr) -> Option<&Expr> {
    match expression {
        Expr::ListComp(list) => Some(&list.elt),
        Expr::SetComp(set) => Some(&set.elt),
        Expr::Generator(generator) => Some(&generator.elt),
        Expr::DictComp(dict) => Some(&dict.value),
        _ => None,
    }
}

fn is_lazy(expression: &Expr) -> bool {
    expression.is_generator_expr() || expression.as_call_expr().and_then(function_name) == Some("map")
}

fn is_string(expression: &Expr) -> bool {
    expression.is_string_literal_expr() || expression.is_f_string_expr()
}

fn is_number(expression: &Expr) -> bool {
    expression.as_unary_op_expr().map_or(expression, |signed| &signed.operand).is_number_literal_expr()
}
