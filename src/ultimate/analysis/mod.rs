mod chances;
mod opponent;
