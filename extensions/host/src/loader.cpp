#include "loader.hpp"

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace tora::host {
namespace {

#ifdef _WIN32

std::filesystem::path own_path() {
  std::array<wchar_t, 4096> name{};
  GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size()));
  return name.data();
}

EntryPoint* find_entry_point(const std::filesystem::path& library, std::string& problem) {
  const HMODULE module = LoadLibraryW(library.c_str());
  const FARPROC entry = module != nullptr ? GetProcAddress(module, entry_point_name) : nullptr;
  if (entry == nullptr) problem = std::system_category().message(static_cast<int>(GetLastError()));
  return reinterpret_cast<EntryPoint*>(entry);
}

#else

std::filesystem::path own_path() {
  if (std::filesystem::exists("/proc/self/exe")) return std::filesystem::read_symlink("/proc/self/exe");
  Dl_info info{};
  dladdr(reinterpret_cast<const void*>(&own_path), &info);
  return std::filesystem::canonical(info.dli_fname);
}

EntryPoint* find_entry_point(const std::filesystem::path& library, std::string& problem) {
  void* module = dlopen(library.c_str(), RTLD_NOW);
  void* entry = module != nullptr ? dlsym(module, entry_point_name) : nullptr;
  if (entry == nullptr) problem = dlerror();
  return reinterpret_cast<EntryPoint*>(entry);
}

#endif

}  // namespace

std::filesystem::path default_extension() {
  return (own_path().parent_path() / TORA_DEFAULT_EXTENSION).lexically_normal();
}

Registry load_extension(const std::filesystem::path& library) {
  if (!std::filesystem::is_regular_file(library)) {
    throw EnvironmentError("there is no extension at " + library.string() +
                           "\n  Build one with scripts/host, or name one with --extension.");
  }
  std::string problem;
  EntryPoint* entry = find_entry_point(std::filesystem::absolute(library), problem);
  if (entry == nullptr) {
    throw EnvironmentError("cannot load " + library.string() + ": " + problem +
                           "\n  Build it again, against a libtorch that has its runtime dependencies.");
  }
  Registry registry;
  entry(registry);
  return registry;
}

}  // namespace tora::host
