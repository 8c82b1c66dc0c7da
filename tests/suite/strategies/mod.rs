mod classic;
mod faults;
mod larger;
mod larger_faults;
mod positions;
