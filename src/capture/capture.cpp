#include "tora/capture/capture.hpp"

#include <fmt/format.h>
#include <llvm/Support/Program.h>

#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::capture {
namespace {

void check_request(const Request& request) {
  const Path folder = request.folder;
  for (const Path& inner : is_file(folder / "setup.py") ? std::vector<Path>() : subfolders(folder)) {
    if (is_file(inner / "setup.py"))
      throw input_error({request.folder}, "this folder has no setup.py",
                        "Run: tora capture " + shell_quoted(inner.lexically_normal().string()));
  }
  if (!is_file(folder / "setup.py")) {
    throw input_error(
        {request.folder}, is_folder(folder) ? "this folder has no setup.py" : "this is no folder",
        is_file(folder / "CMakeLists.txt")
            ? "CMake writes a compile database itself, with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON."
            : "Name the folder that has your setup.py. Without one, 'tora check FOLDER' assumes the flags.");
  }
  if (version_numbers(request.torch_version).size() < 2 || !is_digit(request.torch_version.front()))
    throw input_error({}, fmt::format("--torch: '{}' is no version", request.torch_version),
                      "Name one such as 2.10.0.");
}

/// Returns what it wrote to result.json in `work`.
Json run_python(const Path& work) {
  constexpr std::string_view home = "src/capture/";
  for (const Resource& file : resources()) {
    if (!file.path.starts_with(home)) continue;
    const Path copy = work / without_prefix(file.path, home);
    make_folders(copy.parent_path());
    write_file(copy, file.text);
  }
  const llvm::ErrorOr<std::string> python = llvm::sys::findProgramByName("python3");
  if (!python)
    throw environment_error({}, "there is no python3 on the PATH", "Install Python, or activate its environment.");
  const std::string start = (work / "start.py").string();
  const std::string log = (work / "log").string();
  llvm::sys::ExecuteAndWait(*python, {*python, start, "capture"}, std::nullopt,
                            {llvm::StringRef(), llvm::StringRef(log), llvm::StringRef(log)});
  if (const std::optional<std::string> result = try_read_file(work / "result.json")) return Json::parse(*result);
  const std::string output = try_read_file(log).value_or("");
  throw environment_error({*python}, "the capture failed in Python: " + one_line(split(trim(output), "\n").back()),
                          "Tora needs Python 3.9 or later, and room for a copy of the folder.");
}

}  // namespace

Capture run_setup(const Request& request, const Path& cache) {
  check_request(request);
  const Path folder = real_path(request.folder);
  KeyBuilder key;
  key.add(folder.string(), join(request.arguments, "\n"))
      .add(request.torch_version, request.is_without_cuda ? "cpu" : "cuda");
  const Path generated = CacheFolder(cache, "sources").path() / cache_entry_name("generated", key.digest());
  const TemporaryFolder work;
  write_file(work.path() / "request.json", json_text({{"folder", folder.string()},
                                                      {"arguments", request.arguments},
                                                      {"has_cuda", !request.is_without_cuda},
                                                      {"torch", request.torch_version},
                                                      {"seconds", request.seconds},
                                                      {"removed_headers", request.removed_headers},
                                                      {"generated", generated.string()}}));
  Json result = run_python(work.path());
  if (const Json& error = result.at("error"); !error.is_null()) {
    const Place place{from_here(error.at("file").get<std::string>()), error.at("line")};
    throw error.at("is_of_machine") ? environment_error(place, error.at("message"), error.at("remedy"))
                                    : input_error(place, error.at("message"), error.at("remedy"));
  }
  return {std::move(result.at("commands")), result.at("notes"), result.at("warnings")};
}

}  // namespace tora::capture
