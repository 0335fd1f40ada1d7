//! Python objects to [`Value`]s and back.

use rustpython_vm::builtins::{PyDict, PyFloat, PyInt, PyList, PySet, PyStr, PyTuple, PyType};
use rustpython_vm::protocol::PyIterReturn;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyPayload, PyResult, VirtualMachine};

use super::bridge::Bridge;
use super::sketch;
use crate::sandbox::Value;
use crate::sandbox::wire::Failure;

/// A dict takes three levels of JSON, of which the host reads 128.
const DEEPEST: usize = 32;
const MOST_BYTES: usize = 2 << 20;
const BYTES_PER_ITEM: usize = 16;

/// Turns the objects of one message into data, within one budget.
pub struct Exporter<'a> {
    bridge: &'a Bridge,
    vm: &'a VirtualMachine,
    bytes: usize,
    /// The addresses of the containers being exported, outermost first.
    enclosing: Vec<usize>,
}

impl<'a> Exporter<'a> {
    pub fn new(bridge: &'a Bridge, vm: &'a VirtualMachine) -> Self {
        Self { bridge, vm, bytes: 0, enclosing: Vec::new() }
    }

    /// Runs the program's code if it must: a generator is used up.
    pub fn value(&mut self, object: &PyObject) -> PyResult<Value> {
        self.spend(BYTES_PER_ITEM);
        if let Some(value) = self.scalar(object) {
            return Ok(value);
        }
        if self.enclosing.len() >= DEEPEST || self.enclosing.contains(&object.get_id()) {
            return Ok(Value::Other("...".into()));
        }
        self.enclosing.push(object.get_id());
        let value = self.compound(object);
        self.enclosing.pop();
        value
    }

    fn scalar(&mut self, object: &PyObject) -> Option<Value> {
        let vm = self.vm;
        if vm.is_none(object) {
            Some(Value::None)
        } else if object.class().is(vm.ctx.types.bool_type) {
            Some(Value::Bool(object.is(&vm.ctx.true_value)))
        } else if let Some(handle) = self.bridge.handle(object) {
            self.spend(handle.name.len());
            Some(Value::Object(handle))
        } else if let Some(string) = object.downcast_ref::<PyStr>() {
            Some(Value::Str(self.text(string)))
        } else if let Some(integer) = object.downcast_ref::<PyInt>() {
            i64::try_from(integer.as_bigint()).ok().map(Value::Int)
        } else {
            let number = object.downcast_ref::<PyFloat>()?.to_f64();
            number.is_finite().then_some(Value::Float(number))
        }
    }

    fn compound(&mut self, object: &PyObject) -> PyResult<Value> {
        let (vm, class) = (self.vm, object.class());
        let types = &vm.ctx.types;
        let is_any = |kinds: &[&_]| kinds.iter().any(|kind| object.fast_isinstance(kind));
        let has = |name: &str| class.has_attr(vm.ctx.intern_str(name));
        Ok(
            if class.is(&self.bridge.support("Spot", vm)?)
                && let Ok(numbers) = <[f64; 3]>::try_from(self.items(object, Self::coordinate)?)
            {
                Value::Spot(numbers)
            } else if object.downcastable::<PyTuple>() {
                Value::Tuple(self.items(object, Self::value)?)
            } else if is_any(&[types.set_type, types.frozenset_type]) {
                Value::Set(self.items(object, Self::value)?)
            } else if object.downcastable::<PyDict>() || (has("items") && has("keys") && has("__getitem__")) {
                let pairs = vm.call_method(object, "items", ())?;
                Value::Dict(self.items(&pairs, Self::pair)?)
            } else if has("__dataclass_fields__") {
                let pairs = self.bridge.support("dataclass_items", vm)?.call((object.to_owned(),), vm)?;
                Value::Dict(self.items(&pairs, Self::pair)?)
            } else if has("__iter__")
                && !object.downcastable::<PyType>()
                && !is_any(&[types.bytes_type, types.bytearray_type, types.generic_alias_type])
            {
                Value::List(self.items(object, Self::value)?)
            } else {
                // A class's own `__str__` may be broken.
                Value::Other(
                    object.str(vm).map_or_else(|_| sketch::sketch(object, vm), |shown| self.text(&shown)),
                )
            },
        )
    }

    fn items<T>(
        &mut self,
        iterable: &PyObject,
        each: fn(&mut Self, &PyObject) -> PyResult<T>,
    ) -> PyResult<Vec<T>> {
        let iterator = iterable.get_iter(self.vm)?;
        let mut items = Vec::new();
        while let PyIterReturn::Return(item) = iterator.next(self.vm)? {
            items.push(each(self, &item)?);
        }
        Ok(items)
    }

    fn coordinate(&mut self, number: &PyObject) -> PyResult<f64> {
        self.value(number)?.as_number().ok_or_else(|| self.vm.new_type_error("a spot is three numbers"))
    }

    fn pair(&mut self, pair: &PyObject) -> PyResult<(Value, Value)> {
        let (key, value) = (pair.get_item(&0, self.vm)?, pair.get_item(&1, self.vm)?);
        Ok((self.value(&key)?, self.value(&value)?))
    }

    fn text(&mut self, string: &PyStr) -> String {
        self.spend(string.as_wtf8().len());
        sketch::text(string)
    }

    fn spend(&mut self, bytes: usize) {
        self.bytes += bytes;
        if self.bytes > MOST_BYTES {
            let message = format!("a value is too large to leave the program (over {} MB)", MOST_BYTES >> 20);
            self.bridge.fail(Failure::Limit(message), self.vm);
        }
    }
}

/// The Python object for a value from the host.
pub fn import(value: &Value, bridge: &Bridge, vm: &VirtualMachine) -> PyResult {
    let all = |items: &[Value]| -> PyResult<Vec<PyObjectRef>> {
        items.iter().map(|item| import(item, bridge, vm)).collect()
    };
    Ok(match value {
        Value::None => vm.ctx.none(),
        Value::Bool(truth) => vm.new_pyobj(*truth),
        Value::Int(integer) => vm.new_pyobj(*integer),
        Value::Float(number) => vm.new_pyobj(*number),
        Value::Str(text) | Value::Other(text) => vm.new_pyobj(text.as_str()),
        Value::List(items) => PyList::from(all(items)?).into_pyobject(vm),
        Value::Tuple(items) => vm.ctx.new_tuple(all(items)?).into(),
        Value::Set(items) => PySet::class(&vm.ctx).as_object().call((vm.ctx.new_list(all(items)?),), vm)?,
        Value::Dict(pairs) => {
            let dict = vm.ctx.new_dict();
            for (key, value) in pairs {
                dict.set_item(&*import(key, bridge, vm)?, import(value, bridge, vm)?, vm)?;
            }
            dict.into()
        }
        Value::Vector([x, y, z]) => bridge.support("Vector", vm)?.call((vm.new_tuple((*x, *y, *z)),), vm)?,
        Value::Spot([x, y, z]) => bridge.support("Spot", vm)?.call((vm.new_tuple((*x, *y, *z)),), vm)?,
        Value::Object(handle) => bridge.object(handle, vm)?,
    })
}
