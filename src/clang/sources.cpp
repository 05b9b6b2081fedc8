// Parses the user's files, with the headers that they share precompiled and each result cached.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <numeric>

#include "cache_entry.hpp"
#include "leading_includes.hpp"
#include "tora/install/install.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/update.hpp"
#include "user_unit.hpp"

namespace tora::clang {
namespace {

constexpr std::uintmax_t most_cached_bytes = 2048 * limits::mebibyte;

/// What a CPU build or a newer toolkit lacks, and a parse can do without.
constexpr auto stand_ins = std::to_array<std::pair<const char*, const char*>>({
    {"texture_fetch_functions.h", ""},
    {"c10/cuda/impl/cuda_cmake_macros.h", ""},
    {"ATen/cuda/CUDAConfig.h",
     "#pragma once\n#define AT_CUDNN_ENABLED() 0\n#define AT_CUSPARSELT_ENABLED() 0\n#define AT_ROCM_ENABLED() "
     "0\n#define AT_MAGMA_ENABLED() 0\n"},
});

std::vector<std::string> flags_for(const SourceJob& job, const Path& folder) {
  std::vector<std::string> flags{"-w",
                                 "-fno-spell-checking",
                                 "-ferror-limit=0",
                                 "-ftemplate-backtrace-limit=0",
                                 "-isystem" + job.include.string(),
                                 "-isystem" + (job.include / install::front_end).string()};
  // As in GCC, so that a raised standard does not turn a type named `module` into a keyword.
  flags.insert(flags.end(), {"-Xclang", "-fno-cxx-modules"});
  if (job.is_cuda) {
    // clang's own search for a toolkit wants more of it than its headers.
    flags.insert(flags.end(),
                 {"--cuda-host-only", "-nocudalib", "-nocudainc", "-Xclang", "-target-sdk-version=12.0", "-Xclang",
                  "-fcuda-allow-variadic-functions", "-include", "__clang_cuda_runtime_wrapper.h"});
  }
  flags.insert(flags.end(), job.flags.begin(), job.flags.end());
  for (const Path& cuda : job.cuda_folders) flags.push_back("-isystem" + cuda.string());
  flags.push_back("-idirafter" + (folder / "stand-ins").string());
  flags.emplace_back(job.is_cuda ? "-xcuda" : "-xc++");
  return flags;
}

struct CachedUsage {
  api::Usage usage;
  std::vector<InputFile> files;
};

Json encode_usage(const api::Usage& usage) {
  Json document = json_object(4);
  Json& uses = document["uses"] = Json::array();
  for (const api::Use& use : usage.uses) {
    uses.push_back(Json::array({use.at.file, use.at.line, use.at.column, use.entity, use.parameters,
                                use.arguments ? Json(*use.arguments) : Json(), use.as_number,
                                use.deprecation ? Json(*use.deprecation) : Json()}));
  }
  Json& errors = document["errors"] = Json::array();
  for (const api::CompileError& error : usage.errors)
    errors.push_back(
        Json::array({error.at.file, error.at.line, error.at.column, error.message, error.is_within_libtorch}));
  return document;
}

api::Usage decode_usage(const ParsedJson& document) {
  api::Usage usage;
  for (const ParsedJson& row : document.at("uses")) {
    api::Use& use = usage.uses.emplace_back(api::Use{
        .at = {row.at(0), row.at(1), row.at(2)}, .entity = row.at(3), .parameters = row.at(4), .as_number = row.at(6)});
    if (!row.at(5).is_null()) use.arguments = row.at(5).get<std::size_t>();
    if (!row.at(7).is_null()) use.deprecation = row.at(7).get<std::string>();
  }
  for (const ParsedJson& row : document.at("errors"))
    usage.errors.push_back({{row.at(0), row.at(1), row.at(2)}, row.at(3), row.at(4)});
  return usage;
}

/// Some of libtorch's headers, precompiled under some flags.
struct Shared {
  std::vector<std::string> flags;
  std::string text;
  bool thorough = true;
  Path stem;  ///< Of its three files.
  std::size_t first_user = 0;
  std::size_t users = 0;
  std::unique_ptr<std::once_flag> preparation = std::make_unique<std::once_flag>();

  // These are empty until it is ready.
  std::string identity;
  NameSet paths;

  Path file(const char* ending) const { return Path(stem) += ending; }

  void describe(const std::vector<InputFile>& files) {
    KeyBuilder key;
    for (const InputFile& input : files) {
      key.add(input.path, input.stamp + input.hash);
      paths.insert(input.path);
    }
    identity = key.digest();
  }

  void find() {
    struct Entry {
      std::string stamp;
      std::vector<InputFile> files;
    };
    const auto entry = read_entry<Entry>(
        file(".json"), [](const ParsedJson& document) { return document.at("stamp").get<std::string>(); });
    const std::optional<FileStamp> stamp = stamp_of(file(".pch"));
    if (entry && stamp && stamp->identity == entry->stamp) describe(entry->files);
  }

  /// With any error it stays unready, and each file then meets that error on its own line.
  void build() {
    const FileLock turn(file(".lock"));
    find();
    if (!identity.empty()) return;
    if (try_read_file(file(".h")) != text) replace_file(file(".h"), text);
    std::vector<std::string> all = flags;
    if (all.back() == "-xc++") all.back() += "-header";  // CUDA has no such twin, and needs none.
    all.emplace_back("-fpch-instantiate-templates");
    const unsigned options = CXTranslationUnit_ForSerialization | CXTranslationUnit_Incomplete |
                             (thorough ? 0 : CXTranslationUnit_SkipFunctionBodies);
    const TranslationUnit unit(file(".h"), std::move(all), options);
    if (clang_getNumDiagnostics(unit.handle()) != 0 ||
        clang_saveTranslationUnit(unit.handle(), file(".pch").string().c_str(), 0) != CXSaveError_None)
      return;
    const std::vector<InputFile> files = unit.files();
    write_entry(file(".json"), files,
                [&] { return Json{{"stamp", stamp_of(file(".pch")).value_or(FileStamp{}).identity}}; });
    describe(files);
  }

  /// Whether it is ready. Of the threads that ask, one finds or builds it, and the others wait.
  bool prepare(const SourceOptions& options) {
    std::call_once(*preparation, [&] {
      find();
      if (!identity.empty()) return;
      if (options.progress) options.progress("reading the headers that " + count_of(users, "file") + " start with");
      try {
        build();
      } catch (const Error&) {  // NOLINT(bugprone-empty-catch): each file is then parsed whole, and reports the fault
      }
    });
    return !identity.empty();
  }
};

void drop_past_limit(const Path& folder) {
  std::vector<std::tuple<std::filesystem::file_time_type, std::uintmax_t, Path>> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (std::error_code gone; entry.is_regular_file(gone))
      files.emplace_back(entry.last_write_time(gone), entry.file_size(gone), entry.path());
  }
  std::ranges::sort(files, std::greater());
  std::uintmax_t total = 0;
  for (const auto& [time, size, path] : files) {
    total += size;
    if (std::error_code gone; total > most_cached_bytes) std::filesystem::remove(path, gone);
  }
}

api::Usage parse_source(const SourceJob& job, const Path& folder, const Shared* shared,
                        const std::function<void()>& announce) {
  std::vector<std::string> flags = flags_for(job, folder);
  if (shared != nullptr)
    flags.insert(flags.end(), {"-include-pch", shared->file(".pch").string(), "-Xclang", "-fno-validate-pch"});
  const std::optional<std::string> text = try_read_file(job.file);
  const Path entry = folder / fmt::format("{:.32}.json", key_for(flags)
                                                             .add(job.file.string(), sha256_hex(text.value_or("")))
                                                             .add("shared", shared != nullptr ? shared->identity : "")
                                                             .digest());
  if (auto cached = read_entry<CachedUsage>(entry, decode_usage)) return std::move(cached->usage);
  announce();
  try {
    const TranslationUnit unit(job.file, flags, CXTranslationUnit_KeepGoing);
    api::Usage usage = usage_in(unit, job.include);
    std::vector<InputFile> files = unit.files(shared != nullptr ? shared->paths : NameSet());
    // A header that was not found is no input, so nothing would tell when it comes.
    const bool lacks_one = std::ranges::any_of(usage.errors, [](const api::CompileError& error) {
      return !error.missing_header().empty() && install::header_name(error.missing_header()).empty();
    });
    if (!lacks_one && try_read_file(job.file) == text) write_entry(entry, files, [&] { return encode_usage(usage); });
    return usage;
  } catch (const Error& error) {
    return {.errors = {{.message = error.what()}}};
  }
}

}  // namespace

std::vector<api::Usage> read_sources(const std::vector<SourceJob>& jobs, const SourceOptions& options) {
  if (jobs.empty()) return {};
  const CacheFolder cache(options.cache_folder, "sources");
  const Path& folder = cache.path();
  for (const auto& [name, text] : stand_ins) {
    if (!is_file(folder / "stand-ins" / name)) replace_file(folder / "stand-ins" / name, text);
  }

  std::map<std::string, Shared> all_shared;
  std::vector<Shared*> shared_of(jobs.size());
  for (std::size_t i = 0; i < jobs.size(); ++i) {
    const std::string text =
        join(leading_includes(jobs[i]), "", [](const std::string& name) { return "#include <" + name + ">\n"; });
    if (text.empty()) continue;
    const std::vector<std::string> flags = flags_for(jobs[i], folder);
    const std::string key = key_for(flags).add(jobs[i].thorough ? "thorough" : "quick", text).digest().substr(0, 32);
    shared_of[i] = &all_shared.try_emplace(key, Shared{flags, text, jobs[i].thorough, folder / key, i}).first->second;
    ++shared_of[i]->users;
  }
  // For a single file, only to leave out the bodies pays.
  std::ranges::replace_if(
      shared_of, [](const Shared* shared) { return shared != nullptr && shared->users == 1 && shared->thorough; },
      nullptr);

  // The first user of each shared parse goes first, so that no core waits for one while there is other work.
  std::vector<std::size_t> order(jobs.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(
      order, [&](std::size_t i) { return shared_of[i] != nullptr && shared_of[i]->first_user == i; });
  std::vector<api::Usage> usages(jobs.size());
  std::atomic<std::size_t> started = 0;
  parallel_for(jobs.size(), [&](std::size_t /*any*/) {
    const std::size_t number = started++;
    const std::size_t i = order[number];
    const bool is_ready = shared_of[i] != nullptr && shared_of[i]->prepare(options);
    usages[i] = parse_source(jobs[i], folder, is_ready ? shared_of[i] : nullptr, [&] {
      if (options.progress) options.progress(fmt::format("[{}/{}] {}", number + 1, jobs.size(), jobs[i].file.string()));
    });
  });
  drop_past_limit(folder);
  return usages;
}

}  // namespace tora::clang
