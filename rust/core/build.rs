//! A release embeds the data files, so it must notice when one is added.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=../../assets");
        println!("cargo::rerun-if-changed=../../godot-project/levels");
    }
}
