//! Bare WebAssembly has no standard streams, so run.mjs passes each line through memory.

use std::sync::Mutex;

/// The request, and then its answer.
static LINE: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Gives the line this length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn line(length: usize) -> *mut u8 {
    let mut line = LINE.lock().expect("a panic ends the program");
    line.resize(length, 0);
    line.as_mut_ptr()
}

/// Replaces the line with its answer, and gives the length of that.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let mut line = LINE.lock().expect("a panic ends the program");
    let answer = crate::answer(&String::from_utf8_lossy(&line));
    *line = answer.unwrap_or_else(|error| format!("error: {error}")).into_bytes();
    line.len()
}
