//! Lets the binary find the libraries that `./coc` installed outside the system's folders, and links
//! `src/model/local/avx512.rs` in.

fn main() {
    // Checkouts share one build cache, and Cargo would take one's binary for another's.
    println!("cargo::rerun-if-env-changed=COC_CHECKOUT");
    println!("cargo::rerun-if-env-changed=COC_RPATH");
    println!("cargo::rustc-link-arg=-Wl,--wrap=ggml_gemm_q4_0_8x8_q8_0");
    if let Ok(folder) = std::env::var("COC_RPATH") {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    }
}
