//! Has cargo rebuild the binary when a sample is added, since the samples are embedded in it.

fn main() {
    println!("cargo::rerun-if-changed=inputs/samples");
}
