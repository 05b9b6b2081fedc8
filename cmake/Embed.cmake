# cmake -DROOT=DIR -DFILES=A|B -DOUTPUT=FILE -P Embed.cmake
# Writes the definition of tora::resources() for FILES. Arrays, since MSVC limits the length of a string literal.
string(REPLACE "|" ";" files "${FILES}")
set(index 0)
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "static const char file${index}[] = {${bytes}0};\n")
  string(APPEND rows "    {\"${file}\", {file${index}, sizeof file${index} - 1}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"tora/support/text_file.hpp\"
${arrays}
std::span<const tora::Resource> tora::resources() {
  static constexpr Resource all[] = {
${rows}  };
  return all;
}
")
