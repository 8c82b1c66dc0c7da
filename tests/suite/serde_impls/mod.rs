mod classic;
mod dynamic;
mod mnk;
mod shared;
mod ultimate;
