mod chances;
mod opponent;
mod threats;
