//! Sends undefined functions, and attributes that may be an object's, through the hooks.

use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::visitor::transformer::{self, Transformer};
use ruff_python_ast::{Expr, ExprCall, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange};

use super::scopes::{Binding, Bindings};
use super::usage::{self, Usages};
use super::{hook, is_forbidden_module, nodes};

/// Functions that models call and forget to import, each with its module and the fewest arguments that tell it
/// from a question about one thing, such as `date(letter)`.
const FORGOTTEN: [(&str, &str, usize); 9] = [
    ("combinations", "itertools", 2),
    ("permutations", "itertools", 1),
    ("product", "itertools", 2),
    ("date", "datetime", 3),
    ("datetime", "datetime", 3),
    ("timedelta", "datetime", 1),
    ("Counter", "collections", 0),
    ("defaultdict", "collections", 1),
    ("namedtuple", "collections", 2),
];

pub fn redirect(module: &mut [Stmt], source: &str, is_builtin: &dyn Fn(&str) -> bool) {
    let bindings = Bindings::of(module, is_builtin);
    let usages = Usages::of(module, source);
    Redirector { source, bindings, usages }.visit_body(module);
}

struct Redirector<'a> {
    source: &'a str,
    bindings: Bindings,
    usages: Usages<'a>,
}

impl Transformer for Redirector<'_> {
    fn visit_stmt(&self, statement: &mut Stmt) {
        // `raise Unheard("of")` is a bug and not a question.
        if let Stmt::Raise(raise) = statement
            && let Some(Expr::Call(call)) = raise.exc.as_deref_mut()
        {
            return self.visit_arguments(&mut call.arguments);
        }
        transformer::walk_stmt(self, statement);
    }

    fn visit_expr(&self, expression: &mut Expr) {
        match expression {
            Expr::Call(call) => self.call(call),
            Expr::Attribute(_) => self.attribute(expression, hook::ATTRIBUTE, expression.range()),
            _ => transformer::walk_expr(self, expression),
        }
    }

    // Both are read as they are written, and not just evaluated.
    fn visit_annotation(&self, _: &mut Expr) {}
    fn visit_pattern(&self, _: &mut Pattern) {}
}

impl Redirector<'_> {
    fn call(&self, call: &mut ExprCall) {
        let passed = usage::function_argument(call).map(Ranged::range);
        let is_own_function =
            self.bindings.of_expression(&call.func) == Binding::Defined && call.func.is_name_expr();
        match &*call.func {
            Expr::Name(_) => match self.forgotten_import(call) {
                Some(function) => *call.func = function,
                None => self.function(&mut call.func, call.range),
            },
            Expr::Attribute(_) => self.attribute(&mut call.func, hook::METHOD, call.range),
            _ => self.visit_expr(&mut call.func),
        }
        for argument in &mut call.arguments.args {
            self.argument(argument, passed);
        }
        for keyword in &mut call.arguments.keywords {
            let (value, range) = (&mut keyword.value, keyword.range);
            match keyword.arg.as_deref() {
                // Models write `ret_type=List[Object]` and import neither.
                Some("ret_type") if self.has_unbound_name(value) => {
                    *value = nodes::string(&self.source[value.range()], range);
                }
                Some("key") if is_own_function && self.bindings.of_expression(value) == Binding::Unbound => {
                    self.function(value, value.range());
                }
                _ => self.argument(value, passed),
            }
        }
    }

    fn forgotten_import(&self, call: &ExprCall) -> Option<Expr> {
        let (name, range) = (call.func.as_name_expr()?.id.as_str(), call.func.range());
        let (_, module, _) = FORGOTTEN.iter().find(|it| it.0 == name && it.2 <= call.arguments.len())?;
        let is_forgotten = self.bindings.of_expression(&call.func).is_emulated()
            && call.arguments.find_keyword("ret_type").is_none();
        let module = nodes::call("__import__", [nodes::string(module, range)], range);
        let arguments = [module, nodes::string(name, range), nodes::none(range)];
        is_forgotten.then(|| nodes::call(hook::ATTRIBUTE, arguments, range))
    }

    fn argument(&self, argument: &mut Expr, passed_function: Option<TextRange>) {
        if argument.is_name_expr() && passed_function == Some(argument.range()) {
            self.function(argument, argument.range());
        } else {
            self.visit_expr(argument);
        }
    }

    /// `used` is the expression whose usage says what the function must return.
    fn function(&self, function: &mut Expr, used: TextRange) {
        if let Expr::Name(name) = &*function
            && self.bindings.of_expression(function).is_emulated()
        {
            let arguments = [nodes::string(&name.id, name.range), self.usage(used)];
            *function = nodes::call(hook::UNDEFINED, arguments, name.range);
        }
    }

    fn attribute(&self, expression: &mut Expr, hook: &str, used: TextRange) {
        let Expr::Attribute(attribute) = expression else { return };
        let range = attribute.range;
        match &*attribute.value {
            // `os.system(…)` with no import is still an attempt on the system, and not a slip.
            owner @ Expr::Name(name)
                if self.bindings.of_expression(owner) == Binding::Unbound
                    && is_forbidden_module(&name.id) =>
            {
                *attribute.value = nodes::call("__import__", [nodes::string(&name.id, range)], range);
            }
            _ => self.visit_expr(&mut attribute.value),
        }
        if attribute.ctx.is_load() && !attribute.attr.starts_with('_') {
            let arguments =
                [nodes::take(&mut attribute.value), nodes::string(&attribute.attr, range), self.usage(used)];
            *expression = nodes::call(hook, arguments, range);
        }
    }

    fn usage(&self, range: TextRange) -> Expr {
        self.usages.at(range).map_or_else(|| nodes::none(range), |usage| nodes::string(usage, range))
    }

    fn has_unbound_name(&self, expression: &Expr) -> bool {
        any_over_expr(expression, &|part| self.bindings.of_expression(part) == Binding::Unbound)
    }
}
