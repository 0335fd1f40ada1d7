//! Finds the names that the program reads and never defines, by Python's rules of scope.

use std::collections::HashMap;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Comprehension, ExceptHandler, Expr, Parameters, Pattern, Stmt, TypeParam};
use ruff_text_size::TextRange;

use super::usage;

/// What gives a name its value. A stronger binding compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Binding {
    Unbound,
    /// Only constants, such as the fallback in `except: is_ripe = False`.
    Constant,
    /// Only statements such as `is_ripe = is_ripe(fruit)`, which the paper's programs write.
    FromCallingItself,
    Defined,
    /// Python's or the host's, whether or not the program shadows it.
    Builtin,
}

impl Binding {
    /// Whether a call to the name goes to the host.
    pub fn is_emulated(self) -> bool {
        matches!(self, Self::Unbound | Self::FromCallingItself)
    }
}

/// The binding of each name that is read, by its place in the text.
pub struct Bindings(HashMap<TextRange, Binding>);

impl Bindings {
    pub fn of(module: &[Stmt], is_builtin: &dyn Fn(&str) -> bool) -> Self {
        let mut collector = Collector { scopes: vec![Scope::new(Kind::Module, None)], ..Default::default() };
        collector.visit_body(module);
        let resolve = |&(name, range, scope): &(&str, TextRange, usize)| {
            (range, if is_builtin(name) { Binding::Builtin } else { collector.resolve(name, scope) })
        };
        Self(collector.reads.iter().map(resolve).collect())
    }

    /// Anything but a name counts as defined.
    pub fn of_expression(&self, expression: &Expr) -> Binding {
        expression
            .as_name_expr()
            .and_then(|name| self.0.get(&name.range))
            .copied()
            .unwrap_or(Binding::Defined)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Module,
    Function,
    Class,
    Comprehension,
}

const MODULE: usize = 0;

struct Scope<'a> {
    kind: Kind,
    parent: Option<usize>,
    names: HashMap<&'a str, Binding>,
    /// Names declared `global` or `nonlocal`, with the scope that they belong to.
    borrowed: HashMap<&'a str, usize>,
}

impl Scope<'_> {
    fn new(kind: Kind, parent: Option<usize>) -> Self {
        Self { kind, parent, names: HashMap::new(), borrowed: HashMap::new() }
    }
}

#[derive(Default)]
struct Collector<'a> {
    scopes: Vec<Scope<'a>>,
    current: usize,
    reads: Vec<(&'a str, TextRange, usize)>,
    /// The functions that are called to get the value now being stored.
    called_for_value: Vec<&'a str>,
    is_storing_constant: bool,
}

impl<'a> Collector<'a> {
    /// A self-call that shadows an enclosing function's definition is not emulated. One that shadows
    /// a global is settled when it runs, by whether the global can be called.
    fn resolve(&self, name: &str, start: usize) -> Binding {
        let start = self.scopes[start].borrowed.get(name).copied().unwrap_or(start);
        let in_scope = |scope: usize| self.scopes[scope].names.get(name).copied();
        let is_visible =
            |&scope: &usize| scope != MODULE && (scope == start || self.scopes[scope].kind != Kind::Class);
        let local = self.outwards(start).filter(is_visible).filter_map(in_scope).max();
        local.or(in_scope(MODULE)).unwrap_or(Binding::Unbound)
    }

    fn outwards(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&scope| self.scopes[scope].parent)
    }

    fn bind(&mut self, name: &'a str) {
        let binding = if self.called_for_value.contains(&name) {
            Binding::FromCallingItself
        } else if self.is_storing_constant {
            Binding::Constant
        } else {
            Binding::Defined
        };
        let scope = self.scopes[self.current].borrowed.get(name).copied().unwrap_or(self.current);
        let strongest = self.scopes[scope].names.entry(name).or_insert(binding);
        *strongest = binding.max(*strongest);
    }

    fn store(&mut self, target: &'a Expr, value: &'a Expr) {
        let mut called = CalledNames(Vec::new());
        called.visit_expr(value);
        self.called_for_value = called.0;
        self.is_storing_constant = value.is_literal_expr();
        self.visit_expr(target);
        self.called_for_value.clear();
        self.is_storing_constant = false;
    }

    fn within(&mut self, kind: Kind, visit: impl FnOnce(&mut Self)) {
        let outer = self.current;
        self.current = self.scopes.len();
        self.scopes.push(Scope::new(kind, Some(outer)));
        visit(self);
        self.current = outer;
    }

    fn function(&mut self, parameters: Option<&'a Parameters>, visit_body: impl FnOnce(&mut Self)) {
        parameters.into_iter().for_each(|parameters| self.visit_parameters(parameters));
        self.within(Kind::Function, |this| {
            parameters.into_iter().flatten().for_each(|parameter| this.bind(parameter.name()));
            visit_body(this);
        });
    }

    fn comprehension(&mut self, clauses: &'a [Comprehension], results: &[&'a Expr]) {
        let Some((first, rest)) = clauses.split_first() else { return };
        self.visit_expr(&first.iter);
        self.within(Kind::Comprehension, |this| {
            rest.iter().for_each(|clause| this.visit_expr(&clause.iter));
            for clause in clauses {
                this.store(&clause.target, &clause.iter);
                clause.ifs.iter().for_each(|condition| this.visit_expr(condition));
            }
            results.iter().for_each(|result| this.visit_expr(result));
        });
    }

    fn nearest(&self, start: usize, wanted: impl Fn(Kind) -> bool) -> usize {
        self.outwards(start).find(|&scope| wanted(self.scopes[scope].kind)).unwrap_or(MODULE)
    }
}

impl<'a> Visitor<'a> for Collector<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                self.bind(&function.name);
                function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                function.type_params.iter().for_each(|parameters| self.visit_type_params(parameters));
                self.function(Some(&function.parameters), |this| this.visit_body(&function.body));
            }
            Stmt::ClassDef(class) => {
                self.bind(&class.name);
                class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                class.type_params.iter().for_each(|parameters| self.visit_type_params(parameters));
                class.arguments.iter().for_each(|bases| self.visit_arguments(bases));
                self.within(Kind::Class, |this| this.visit_body(&class.body));
            }
            Stmt::Assign(assign) => {
                self.visit_expr(&assign.value);
                assign.targets.iter().for_each(|target| self.store(target, &assign.value));
            }
            // With no value it binds nothing.
            Stmt::AnnAssign(assign) => assign.value.iter().for_each(|value| {
                self.visit_expr(value);
                self.store(&assign.target, value);
            }),
            // It needs another binding to have come first.
            Stmt::AugAssign(assign) if assign.target.is_name_expr() => self.visit_expr(&assign.value),
            Stmt::For(each) => {
                self.visit_expr(&each.iter);
                self.store(&each.target, &each.iter);
                self.visit_body(&each.body);
                self.visit_body(&each.orelse);
            }
            Stmt::Global(global) => {
                self.scopes[self.current]
                    .borrowed
                    .extend(global.names.iter().map(|name| (name.as_str(), MODULE)));
            }
            Stmt::Nonlocal(nonlocal) => {
                let parent = self.scopes[self.current].parent.unwrap_or(MODULE);
                let owner = self.nearest(parent, |kind| kind == Kind::Function);
                self.scopes[self.current]
                    .borrowed
                    .extend(nonlocal.names.iter().map(|name| (name.as_str(), owner)));
            }
            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_store() => self.bind(&name.id),
            Expr::Name(name) => self.reads.push((&name.id, name.range, self.current)),
            Expr::Named(walrus) => {
                self.visit_expr(&walrus.value);
                let inner = self.current;
                self.current = self.nearest(inner, |kind| kind != Kind::Comprehension);
                self.store(&walrus.target, &walrus.value);
                self.current = inner;
            }
            Expr::Lambda(lambda) => {
                self.function(lambda.parameters.as_deref(), |this| this.visit_expr(&lambda.body))
            }
            Expr::ListComp(list) => self.comprehension(&list.generators, &[&list.elt]),
            Expr::SetComp(set) => self.comprehension(&set.generators, &[&set.elt]),
            Expr::Generator(generator) => self.comprehension(&generator.generators, &[&generator.elt]),
            Expr::DictComp(dict) => self.comprehension(&dict.generators, &[&dict.key, &dict.value]),
            _ => visitor::walk_expr(self, expression),
        }
    }

    fn visit_alias(&mut self, alias: &'a ruff_python_ast::Alias) {
        self.bind(alias.asname.as_ref().unwrap_or(&alias.name).split('.').next().unwrap_or_default());
    }

    fn visit_except_handler(&mut self, handler: &'a ExceptHandler) {
        let ExceptHandler::ExceptHandler(clause) = handler;
        clause.name.iter().for_each(|name| self.bind(name));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        let captured = match pattern {
            Pattern::MatchAs(capture) => &capture.name,
            Pattern::MatchStar(rest) => &rest.name,
            Pattern::MatchMapping(mapping) => &mapping.rest,
            _ => &None,
        };
        captured.iter().for_each(|name| self.bind(name));
        visitor::walk_pattern(self, pattern);
    }

    fn visit_type_param(&mut self, parameter: &'a TypeParam) {
        self.bind(parameter.name());
    }
}

/// The names that evaluating an expression calls.
struct CalledNames<'a>(Vec<&'a str>);

impl<'a> Visitor<'a> for CalledNames<'a> {
    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            // `factorial = lambda n: … factorial(n - 1)` is a real definition.
            Expr::Lambda(_) => return,
            Expr::Call(call) => {
                for function in [Some(&*call.func), usage::function_argument(call)].into_iter().flatten() {
                    match function {
                        Expr::Name(name) => self.0.push(&name.id),
                        Expr::Lambda(lambda) => self.visit_expr(&lambda.body),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
        visitor::walk_expr(self, expression);
    }
}
