mod classic;
mod mnk;
mod ultimate;
