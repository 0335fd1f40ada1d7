//! Builds syntax nodes. Each takes the place in the text that it is to be blamed on.

use ruff_python_ast::{self as ast, AtomicNodeIndex, Expr, Stmt};
use ruff_text_size::TextRange;

pub fn name(id: &str, range: TextRange) -> Expr {
    ast::ExprName { node_index: AtomicNodeIndex::NONE, range, id: id.into(), ctx: ast::ExprContext::Load }
        .into()
}

pub fn none(range: TextRange) -> Expr {
    ast::ExprNoneLiteral { node_index: AtomicNodeIndex::NONE, range }.into()
}

pub fn string(text: &str, range: TextRange) -> Expr {
    let flags = ast::StringLiteralFlags::empty();
    ast::StringLiteral { node_index: AtomicNodeIndex::NONE, range, value: text.into(), flags }.into()
}

pub fn call<const N: usize>(function: &str, arguments: [Expr; N], range: TextRange) -> Expr {
    let arguments = ast::Arguments {
        node_index: AtomicNodeIndex::NONE,
        range,
        args: arguments.into(),
        keywords: [].into(),
    };
    ast::ExprCall { node_index: AtomicNodeIndex::NONE, range, func: name(function, range).into(), arguments }
        .into()
}

pub fn not(operand: Expr, range: TextRange) -> Expr {
    ast::ExprUnaryOp {
        node_index: AtomicNodeIndex::NONE,
        range,
        op: ast::UnaryOp::Not,
        operand: operand.into(),
    }
    .into()
}

pub fn and(left: Expr, right: Expr, range: TextRange) -> Expr {
    ast::ExprBoolOp {
        node_index: AtomicNodeIndex::NONE,
        range,
        op: ast::BoolOp::And,
        values: vec![left, right],
    }
    .into()
}

pub fn or(left: Expr, right: Expr, range: TextRange) -> Expr {
    ast::ExprBoolOp {
        node_index: AtomicNodeIndex::NONE,
        range,
        op: ast::BoolOp::Or,
        values: vec![left, right],
    }
    .into()
}

/// The statement `if test: then`.
pub fn only_if(test: Expr, then: Expr, range: TextRange) -> Stmt {
    let then = ast::StmtExpr { node_index: AtomicNodeIndex::NONE, range, value: then.into() };
    when(test, vec![then.into()], range)
}

/// The statement `if test: body`.
pub fn when(test: Expr, body: Vec<Stmt>, range: TextRange) -> Stmt {
    ast::StmtIf {
        node_index: AtomicNodeIndex::NONE,
        range,
        test: test.into(),
        body,
        elif_else_clauses: vec![],
    }
    .into()
}

/// The statement `id = value`.
pub fn assign(id: &str, value: Expr, range: TextRange) -> Stmt {
    let target = ast::ExprName {
        node_index: AtomicNodeIndex::NONE,
        range,
        id: id.into(),
        ctx: ast::ExprContext::Store,
    };
    ast::StmtAssign {
        node_index: AtomicNodeIndex::NONE,
        range,
        targets: vec![target.into()],
        value: value.into(),
    }
    .into()
}

pub fn number(value: usize, range: TextRange) -> Expr {
    let value = ast::Number::Int((value as u64).into());
    ast::ExprNumberLiteral { node_index: AtomicNodeIndex::NONE, range, value }.into()
}

fn compare(left: Expr, operator: ast::CmpOp, right: Expr, range: TextRange) -> Expr {
    let (left, ops, comparators) = (left.into(), [operator].into(), [right].into());
    ast::ExprCompare { node_index: AtomicNodeIndex::NONE, range, left, ops, comparators }.into()
}

/// The statement `if id is None: raise`.
pub fn raise_if_none(id: &str, range: TextRange) -> Stmt {
    let raise = ast::StmtRaise { node_index: AtomicNodeIndex::NONE, range, exc: None, cause: None };
    when(compare(name(id, range), ast::CmpOp::Is, none(range), range), vec![raise.into()], range)
}

/// The statement `if "id" in table: id = table["id"]`.
pub fn assign_if_given(id: &str, table: &str, range: TextRange) -> Stmt {
    let (value, slice, ctx) = (name(table, range).into(), string(id, range).into(), ast::ExprContext::Load);
    let entry = ast::ExprSubscript { node_index: AtomicNodeIndex::NONE, range, value, slice, ctx };
    let is_given = compare(string(id, range), ast::CmpOp::In, name(table, range), range);
    when(is_given, vec![assign(id, entry.into(), range)], range)
}

/// The statement `try: statement`, `except caught: handler`.
pub fn attempt(statement: Stmt, caught: &str, handler: Vec<Stmt>, range: TextRange) -> Stmt {
    let handler = ast::ExceptHandlerExceptHandler {
        node_index: AtomicNodeIndex::NONE,
        range,
        type_: Some(name(caught, range).into()),
        name: None,
        body: handler,
    };
    ast::StmtTry {
        node_index: AtomicNodeIndex::NONE,
        range,
        body: vec![statement],
        handlers: vec![ast::ExceptHandler::ExceptHandler(handler)],
        orelse: vec![],
        finalbody: vec![],
        is_star: false,
    }
    .into()
}

/// Turns the first `elif` into an `else` that holds an `if`.
pub fn nest_elif(branch: &mut ast::StmtIf) {
    let Some(test) = branch.elif_else_clauses.first_mut().and_then(|clause| clause.test.take()) else {
        return;
    };
    let elif_else_clauses = branch.elif_else_clauses.split_off(1);
    let clause = &mut branch.elif_else_clauses[0];
    let (range, test, body) = (clause.range, test.into(), std::mem::take(&mut clause.body));
    clause.body =
        vec![ast::StmtIf { node_index: AtomicNodeIndex::NONE, range, test, body, elif_else_clauses }.into()];
}

/// Moves an expression out, for wrapping.
pub fn take(expression: &mut Expr) -> Expr {
    std::mem::replace(expression, none(TextRange::default()))
}
