// scripts/fuzz builds the seeds from this file and from user.c, for each format.
int torch_datum = 1;
int torch_function(void) { return torch_datum; }
