mod forms;
mod read_board;
