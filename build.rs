//! Lets the binary find the libraries that `./coc` installed outside the system's folders, links
//! `src/model/local/avx512.rs` in, and finds out which optional interfaces this ROS has.

use std::env;

fn main() {
    // Checkouts share one build cache, and Cargo would take one's binary for another's.
    println!("cargo::rerun-if-env-changed=COC_CHECKOUT");
    println!("cargo::rerun-if-env-changed=COC_RPATH");
    println!("cargo::rustc-link-arg=-Wl,--wrap=ggml_gemm_q4_0_8x8_q8_0");
    if let Ok(folder) = env::var("COC_RPATH") {
        println!("cargo::rustc-link-arg=-Wl,-rpath,{folder}");
    }
    println!("cargo::rustc-check-cfg=cfg(parallel_gripper)");
    if env::var_os("CARGO_FEATURE_ROS").is_some() {
        println!("cargo::rerun-if-env-changed=AMENT_PREFIX_PATH");
        let action = "share/control_msgs/action/ParallelGripperCommand.idl";
        if env::split_paths(&env::var_os("AMENT_PREFIX_PATH").unwrap_or_default())
            .any(|it| it.join(action).exists())
        {
            println!("cargo::rustc-cfg=parallel_gripper");
        }
    }
}
