fn main() {
    tableside::start();
}
