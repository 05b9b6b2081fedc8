extern int torch_datum;
int torch_function(void);
const char* name(void) { return "aten::relu"; }
int main(void) { return torch_function() + torch_datum; }
