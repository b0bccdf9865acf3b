#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tableside_fuzz::rows(text));
