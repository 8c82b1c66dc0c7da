mod forms;
mod read_board;
mod refusals;
