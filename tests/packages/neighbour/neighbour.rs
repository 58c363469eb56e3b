//! Somebody else's Rust library, with its own copy of the standard library and its own panics.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_survives_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(String::from("boom")))).is_err()
}
