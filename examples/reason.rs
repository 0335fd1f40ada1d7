//! Chain of Code as a library, with a native function of your own:
//! `./coc with cargo run --example reason -- [MODEL]`

use coc_arm::{
    chain::Reasoner,
    fault::FaultKind,
    model::{self, Options},
    sandbox::{self, Sandbox, Value},
    stop::Stop,
};

fn main() -> anyhow::Result<()> {
    // Programs run in a second copy of this executable, which goes no further than this line.
    sandbox::serve_if_asked();

    let choice = std::env::args().nth(1).unwrap_or_else(|| "local".into()).parse()?;
    let model =
        model::open(&choice, &Options::default())?.ok_or_else(|| anyhow::anyhow!("this needs a model"))?;

    let mut reasoner = Reasoner::new(model, Sandbox::this_executable());
    reasoner.register("stock(name) -> int: how many of an item are in the store", |call| {
        match call.arguments.first().map(Value::to_string).as_deref() {
            Some("hammer") => Ok(Value::Int(3)),
            Some("pear") => Ok(Value::Int(40)),
            Some("wrench") => Ok(Value::Int(4)),
            _ => Err(FaultKind::NotFound.because("the items are hammer, pear and wrench")),
        }
    });

    let question = "The store's items are hammer, pear and wrench. How many tools are in stock?";
    let reasoning = reasoner.answer(question, &|_| {}, &Stop::default());
    println!("{}\nanswer = {}", reasoning.program, reasoning.answer);
    reasoning.error.map_or(Ok(()), |fault| Err(fault.into()))
}
