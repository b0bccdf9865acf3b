#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tableside_fuzz::pack(text));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    tableside_fuzz::mutate_json(data, size, most, seed)
});
