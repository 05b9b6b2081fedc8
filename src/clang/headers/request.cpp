// Which headers a parse includes, and with which flags.
#include <fmt/format.h>

#include <algorithm>

#include "../inputs.hpp"
#include "tora/clang/indexer.hpp"
#include "tora/install/install.hpp"

namespace tora::clang {
namespace {

std::vector<std::string> those_in(const Path& include, std::vector<std::string> names) {
  std::erase_if(names, [&](const std::string& name) { return !is_file(include / name); });
  return names;
}

std::vector<std::string> public_headers(const Path& include) {
  std::vector<std::string> names{"ATen/ATen.h",
                                 "ATen/Dispatch.h",
                                 std::string(install::front_end) + "torch/torch.h",
                                 "torch/script.h",
                                 "torch/library.h",
                                 "torch/csrc/inductor/aoti_torch/c/shim.h",
                                 "torch/csrc/inductor/aoti_torch/generated/c_shim_aten.h"};
  for (const std::string& file : files_under(include / "torch/csrc/stable")) {
    // The halves of a header are not for use on their own.
    if (file.ends_with(".h") && !file.ends_with("_inl.h"))
      names.push_back(Path(file).lexically_relative(include).generic_string());
  }
  return those_in(include, std::move(names));
}

std::vector<std::string> kernel_headers(const Path& include) {
  if (!is_file(include / "ATen/CPUFunctions.h")) return {};
  std::vector<std::string> names;
  for (const char* key : {"CPU", "CUDA", "CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional",
                          "CompositeImplicitAutograd"})
    names.push_back(fmt::format("ATen/{}Functions.h", key));
  names.emplace_back(api::factories_header);
  return those_in(include, std::move(names));
}

}  // namespace

std::vector<std::string> Request::headers() const {
  std::vector<std::string> names{"ATen/Functions.h"};
  if (reach >= Reach::Kernels) std::ranges::move(kernel_headers(include), std::back_inserter(names));
  if (reach >= Reach::PublicApi) std::ranges::move(public_headers(include), std::back_inserter(names));
  return names;
}

std::vector<std::string> Request::cuda_headers() const {
  if (reach < Reach::PublicApi || !is_file(include / "ATen/cuda/CUDAConfig.h")) return {};
  return those_in(include, {"c10/cuda/CUDAGuard.h", "ATen/cuda/CUDAContext.h"});
}

std::vector<std::string> Request::arguments() const {
  std::vector<std::string> all{"-xc++",           "-std=c++20",           "-w", "-fno-spell-checking",
                               "-ferror-limit=5", "-I" + include.string()};
  all.push_back("-resource-dir=" + resource_folder().string());
  if (reach >= Reach::PublicApi) all.push_back("-I" + (include / install::front_end).string());
  all.insert(all.end(), extra_arguments.begin(), extra_arguments.end());
  for (const Path& folder : package_folders) all.push_back("-isystem" + folder.string());
  if (reach == Reach::EveryHeader) all.emplace_back("-ferror-limit=0");
  return all;
}

}  // namespace tora::clang
