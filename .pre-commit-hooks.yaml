- id: tora-check
  name: tora check
  description: Says which lines of your C++ a release of libtorch breaks
  language: python
  entry: tora check
  args: [., --to=latest]
  types_or: [c, c++, cuda]
  pass_filenames: false
