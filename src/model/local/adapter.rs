//! The LoRA adapter with which the default model writes programs for the arm.

use std::{env, io::Write, path::PathBuf};

use llama_cpp_2::model::{LlamaLoraAdapter, LlamaModel};

use crate::{fault::Result, model::fault};

const BUILT_IN: &[u8] = include_bytes!("../../../config/adapter/writer.gguf");

pub enum Adapter {
    None,
    BuiltIn,
    File(PathBuf),
}

impl Adapter {
    /// `COC_ADAPTER`, or else the built-in one if these are the weights that it was trained on.
    pub fn chosen(are_its_weights: bool) -> Self {
        match env::var_os("COC_ADAPTER").filter(|value| !value.is_empty()) {
            Some(word) if word == "none" => Self::None,
            Some(path) => Self::File(path.into()),
            None if are_its_weights => Self::BuiltIn,
            None => Self::None,
        }
    }

    pub fn load(&self, model: &mut LlamaModel) -> Result<Option<LlamaLoraAdapter>> {
        match self {
            Self::None => Ok(None),
            Self::File(path) if !path.is_file() => {
                Err(fault(format!("there is no adapter {}", path.display())))
            }
            Self::File(path) => model.lora_adapter_init(path).map(Some).map_err(|_| {
                fault(format!("cannot load {}: it is damaged, or no adapter for this model", path.display()))
            }),
            // llama.cpp reads adapters only from files.
            Self::BuiltIn => {
                let file = tempfile::NamedTempFile::new()
                    .and_then(|mut file| file.write_all(BUILT_IN).map(|()| file));
                let file = file.map_err(|error| fault(format!("cannot unpack the adapter: {error}")))?;
                Self::File(file.path().into()).load(model)
            }
        }
    }
}
