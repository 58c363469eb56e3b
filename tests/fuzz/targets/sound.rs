#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    mingle_robustness::check_sound(bytes);
});
