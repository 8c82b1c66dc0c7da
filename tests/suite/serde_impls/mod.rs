mod classic;
mod dynamic;
mod mnk;
mod ultimate;
