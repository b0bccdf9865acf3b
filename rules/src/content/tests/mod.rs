mod giving;
mod offering;
mod secrets;
mod shelves;
mod writing;
