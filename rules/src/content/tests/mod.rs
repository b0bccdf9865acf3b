mod giving;
mod offering;
mod playing;
mod secrets;
mod shelves;
mod writing;
