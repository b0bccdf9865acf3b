//! What the tests share with the fuzz targets in `fuzz/`.

pub mod device;
pub mod mutate;
pub mod played;
pub mod readers;
pub mod screen;
pub mod sitting;
pub mod stocked;
pub mod tour;

pub type Rng = rand::rngs::Xoshiro256PlusPlus;

pub fn pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    &items[rand::RngExt::random_range(rng, 0..items.len())]
}
