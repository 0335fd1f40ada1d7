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
    let body = vec![ast::StmtExpr { node_index: AtomicNodeIndex::NONE, range, value: then.into() }.into()];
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

/// Moves an expression out, for wrapping.
pub fn take(expression: &mut Expr) -> Expr {
    std::mem::replace(expression, none(TextRange::default()))
}
