//! Lets the binary find the libraries that `./coc` installed outside the system's folders.

fn main() {
    // Checkouts share one build cache, and Cargo would take one's binary for another's.
    println!("cargo::rerun-if-env-changed=COC_CHECKOUT");
    println!("cargo::rerun-if-env-changed=COC_RPATH");
    if let Ok(folder) = std::env::var("COC_RPATH") {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    }
}
