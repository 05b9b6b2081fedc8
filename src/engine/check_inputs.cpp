#include "check_inputs.hpp"

#include "tora/support/archive.hpp"

namespace tora::engine {
namespace {

constexpr const char* database_name = "compile_commands.json";

bool is_named_as_library(std::string_view name) {
  const std::string ending = ending_of(name);
  return ending == ".so" || contains(name, ".so.") || ending == ".pyd" || ending == ".dll" || ending == ".dylib";
}

class InputReader {
 public:
  InputReader(Run& run, const CheckOptions& options) : m_run(run), m_flags(options.parser.clang_arguments) {}

  CheckInputs take() { return std::move(m_inputs); }

  void read(const Path& path) {
    const std::size_t count = size();
    if (is_file(path / database_name)) {
      read_file_at(path / database_name);
    } else if (is_folder(path)) {
      for (const std::string& file : files_under(path)) {
        // CMake leaves sources of its own, and a hidden folder is a tool's.
        const std::string within = "/" + Path(file).lexically_relative(path).generic_string();
        if (contains(within, "/.") || contains(within, "/CMakeFiles/")) continue;
        if (check::is_source(file) || (is_named_as_library(file) && binary::is_binary(read_start(file, 4096))))
          read_file_at(Path(file).lexically_normal());
      }
    } else {
      read_file_at(path);
    }
    if (size() == count) {
      throw input_error({path.string()}, "there is nothing to check here: no C++ or CUDA source, and no library",
                        "Name a compile_commands.json, source files, a binary, a wheel or a list of operators.");
    }
  }

 private:
  std::size_t size() const { return m_inputs.sources.size() + m_inputs.binaries.size() + m_inputs.lists.size(); }

  void add(check::Compilation compilation) {
    m_run.add_input(compilation.file.string(), "a source file");
    m_inputs.sources.push_back(std::move(compilation));
  }

  void read_file_at(const Path& path) {
    m_run.add_input(path.string(), "an input to check");
    const std::string start = read_start(path, 4096);
    const std::string ending = ending_of(path);
    if (binary::is_binary(start)) {
      m_inputs.binaries.push_back(binary::read_linkage(path));
    } else if (is_zip(start) || ending == ".whl") {
      for_each_in_zip(path, [&](ZipEntry& entry) {
        if (!is_named_as_library(entry.name())) return;
        const std::string name = path.string() + "/" + entry.name();
        if (entry.size() > limits::binary_size) throw too_large(name, limits::binary_size);
        if (const std::string bytes = entry.bytes(); binary::is_binary(bytes))
          m_inputs.binaries.push_back(binary::read_linkage(name, bytes));
      });
    } else if (is_file(path) && (check::is_source(path) || ending == ".h" || ending == ".hpp" || ending == ".cuh")) {
      add(check::loose_compilation(path, m_flags));
    } else if (path.filename() == database_name || (ending == ".json" && contains(start, "\"directory\""))) {
      const std::vector<std::string> more = check::loose_compilation("", m_flags).flags;
      for (check::Compilation& compilation :
           check::parse_database(decode_text(path.string(), read_file(path, limits::database_size)))) {
        compilation.flags.insert(compilation.flags.end(), more.begin(), more.end());
        add(std::move(compilation));
      }
    } else {
      m_inputs.lists.push_back(check::parse_list(read_text(path)));
    }
  }

  Run& m_run;
  std::vector<std::string> m_flags;
  CheckInputs m_inputs;
};

}  // namespace

CheckInputs read_check_inputs(Run& run, const CheckOptions& options) {
  InputReader reader(run, options);
  for (const std::string& path : options.inputs) reader.read(path);
  return reader.take();
}

}  // namespace tora::engine
