//! A bounded `repr` that runs none of the program's code, asks nothing and uses up no iterator.

use rustpython_vm::builtins::{PyDict, PyFloat, PyInt, PyList, PySet, PyStr, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

const MOST_ITEMS: usize = 200;
const DEEPEST: usize = 6;
const MOST_CHARACTERS: usize = 200;
/// Their `repr`s are short and pure. Their instances' insides would say less.
const TRUSTED_MODULES: &[&str] = &["_pydatetime", "datetime", "decimal", "fractions"];

/// Long enough that most changes to a value change its sketch.
pub fn sketch(object: &PyObject, vm: &VirtualMachine) -> String {
    Sketcher { vm, items_left: MOST_ITEMS }.any(object, 0)
}

/// The string without the addresses in default `repr`s, which would differ from run to run.
pub fn text(string: &PyStr) -> String {
    const MARK: &str = " at 0x";
    let string = string.to_string_lossy();
    let mut pieces = string.split(MARK);
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|character: char| character.is_ascii_hexdigit());
        if piece.len() - rest.len() > 8 && rest.starts_with(['>', ',', ';']) {
            text.push_str(rest);
        } else {
            text.extend([MARK, piece]);
        }
    }
    text
}

/// Cuts out the middle, because the end is where an append shows.
pub fn shorten(text: &str, most_characters: usize) -> String {
    let kept = most_characters / 2;
    let head_end = text.char_indices().nth(kept).map(|(index, _)| index);
    let tail_start = text.char_indices().nth_back(kept - 1).map(|(index, _)| index);
    match head_end.zip(tail_start) {
        Some((head_end, tail_start)) if head_end < tail_start => {
            format!("{}…{}", &text[..head_end], &text[tail_start..])
        }
        _ => text.to_owned(),
    }
}

struct Sketcher<'a> {
    vm: &'a VirtualMachine,
    items_left: usize,
}

impl Sketcher<'_> {
    fn any(&mut self, object: &PyObject, depth: usize) -> String {
        if depth > DEEPEST {
            return "…".into();
        }
        let class = object.class().name().to_string();
        self.scalar(object).or_else(|| self.container(object, depth)).unwrap_or_else(|| match object.dict() {
            Some(fields) if !object.is_callable() => {
                let public = fields.into_iter().filter_map(|(name, value)| {
                    let name = name.downcast_ref::<PyStr>()?.to_string_lossy().into_owned();
                    // An enum's member keeps its value under this name.
                    let name = if name == "_value_" { "value".into() } else { name };
                    (!name.starts_with('_')).then_some((name, value))
                });
                let public: Vec<_> = public.take(MOST_ITEMS).collect();
                let shown = self.list(public.len(), public, |this, (name, value)| {
                    format!("{name}={}", this.any(&value, depth + 1))
                });
                format!("{class}({shown})")
            }
            _ => format!("<{class}>"),
        })
    }

    fn scalar(&self, object: &PyObject) -> Option<String> {
        let vm = self.vm;
        let plain: PyObjectRef = if self.has_pure_repr(object) {
            object.to_owned()
        } else if let Some(string) = object.downcast_ref::<PyStr>() {
            let ends = if string.as_wtf8().len() > 1 << 16 {
                format!("({} bytes)", string.as_wtf8().len())
            } else {
                shorten(&text(string), MOST_CHARACTERS)
            };
            vm.new_pyobj(ends)
        } else if let Some(integer) = object.downcast_ref::<PyInt>() {
            let bits = integer.as_bigint().bits();
            return Some(if bits > 512 {
                format!("<int of {bits} bits>")
            } else {
                integer.as_bigint().to_string()
            });
        } else {
            vm.new_pyobj(object.downcast_ref::<PyFloat>()?.to_f64())
        };
        Some(plain.repr(vm).ok()?.to_string_lossy().into_owned())
    }

    fn has_pure_repr(&self, object: &PyObject) -> bool {
        let (vm, class) = (self.vm, object.class());
        let types = &vm.ctx.types;
        let module = class.get_direct_attr(vm.ctx.names.__module__);
        let module = module.as_ref().and_then(|module| module.downcast_ref::<PyStr>()?.to_str());
        [types.none_type, types.bool_type, types.complex_type, types.range_type]
            .iter()
            .any(|kind| class.is(*kind))
            || module.is_some_and(|module| TRUSTED_MODULES.contains(&module))
    }

    fn container(&mut self, object: &PyObject, depth: usize) -> Option<String> {
        let item = |this: &mut Self, item: &PyObjectRef| this.any(item, depth + 1);
        if let Some(list) = object.downcast_ref::<PyList>() {
            let items = list.borrow_vec();
            Some(format!("[{}]", self.list(items.len(), items.iter(), item)))
        } else if let Some(tuple) = object.downcast_ref::<PyTuple>() {
            let comma = if tuple.len() == 1 { "," } else { "" };
            Some(format!("({}{comma})", self.list(tuple.len(), tuple.iter(), item)))
        } else if let Some(dict) = object.downcast_ref::<PyDict>() {
            let shown = self.list(dict.__len__(), dict, |this, (key, value)| {
                format!("{}: {}", item(this, &key), item(this, &value))
            });
            Some(format!("{{{shown}}}"))
        } else if let Some(set) = object.downcast_ref::<PySet>() {
            let items = set.elements();
            let shown = self.list(items.len(), &items, item);
            Some(if items.is_empty() { "set()".into() } else { format!("{{{shown}}}") })
        } else if &*object.class().name() == "deque" && object.class().heaptype_ext.is_none() {
            let iterator = object.get_iter(self.vm).ok()?;
            let items = iterator.iter::<PyObjectRef>(self.vm).ok()?.map_while(Result::ok);
            let items: Vec<_> = items.take(MOST_ITEMS).collect();
            Some(format!("deque([{}])", self.list(object.length(self.vm).ok()?, &items, item)))
        } else {
            None
        }
    }

    fn list<T>(
        &mut self,
        length: usize,
        items: impl IntoIterator<Item = T>,
        show: impl Fn(&mut Self, T) -> String,
    ) -> String {
        let mut shown = Vec::new();
        for item in items {
            let Some(items_left) = self.items_left.checked_sub(1) else { break };
            self.items_left = items_left;
            shown.push(show(self, item));
        }
        if shown.len() < length {
            shown.push(format!("… {length} in all"));
        }
        shown.join(", ")
    }
}
