//! llama.cpp itself, which starts once.

use std::sync::LazyLock;

use llama_cpp_2::llama_backend::LlamaBackend;

use crate::{fault::Result, model::fault};

pub fn backend() -> Result<&'static LlamaBackend> {
    static BACKEND: LazyLock<llama_cpp_2::Result<LlamaBackend>> = LazyLock::new(|| {
        // Unlike `void_logs`, this works before the devices are listed.
        llama_cpp_2::send_logs_to_tracing(llama_cpp_2::LogOptions::default());
        LlamaBackend::init()
    });
    BACKEND.as_ref().map_err(|error| fault(format!("cannot start llama.cpp: {error}")))
}

/// On x86-64, llama.cpp is built for level v3: Haswell, Zen and all later processors.
pub fn check_processor() -> Result<()> {
    #[cfg(target_arch = "x86_64")]
    if !(is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("f16c")
        && is_x86_feature_detected!("fma"))
    {
        return Err(fault(
            "the local model needs a processor with AVX2, BMI2, F16C and FMA (x86-64-v3), and this one lacks some; \
             give --model a server's URL",
        ));
    }
    Ok(())
}
