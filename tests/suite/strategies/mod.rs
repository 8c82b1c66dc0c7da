mod classic;
mod faults;
mod larger;
