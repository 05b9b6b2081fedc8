#include "tora/install/dependencies.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/support/cache.hpp"
#include "tora/support/text_file.hpp"
#include "tora/support/update.hpp"
#include "wheel_store.hpp"

namespace tora::install {
namespace {

struct Package {
  enum class Origin : std::uint8_t { Python, Torch, Nvidia };

  std::string_view name;
  Origin origin;
  std::string_view headers;   ///< What the names of its headers start with, with spaces between.
  std::string_view mark;      ///< A header that it has in every version.
  std::string_view projects;  ///< Its names on the index, without `-cu12`. The first that a toolkit pins counts.
};

using enum Package::Origin;

// The first that fits a header has it.
constexpr auto known_packages = std::to_array<Package>({
    {"python", Python, "Python.h frameobject.h structmember.h pythread.h datetime.h patchlevel.h", "Python.h"},
    {"pybind11", Torch, "pybind11/", "pybind11/pybind11.h"},
    {"fmt", Torch, "fmt/", "fmt/format.h"},
    {"crt", Nvidia, "crt/", "crt/host_config.h", "nvidia-cuda-crt nvidia-cuda-nvcc"},
    {"cccl", Nvidia, "cub/ thrust/ nv/ cuda/std/ cuda/atomic cuda/barrier cuda/pipeline cuda/functional cuda/ptx",
     "cub/cub.cuh", "nvidia-cuda-cccl"},
    {"curand", Nvidia, "curand.h curand_kernel.h curand_philox4x32_x.h curand_normal.h curand_uniform.h",
     "curand_kernel.h", "nvidia-curand"},
    {"cublas", Nvidia, "cublas.h cublas_v2.h cublas_api.h cublasLt.h cublasXt.h", "cublas_v2.h", "nvidia-cublas"},
    {"cusparse", Nvidia, "cusparse.h cusparse_v2.h", "cusparse.h", "nvidia-cusparse"},
    {"cusolver", Nvidia, "cusolverDn.h cusolverSp.h cusolverRf.h cusolver_common.h", "cusolverDn.h", "nvidia-cusolver"},
    {"cufft", Nvidia, "cufft.h cufftXt.h", "cufft.h", "nvidia-cufft"},
    {"nvrtc", Nvidia, "nvrtc.h", "nvrtc.h", "nvidia-cuda-nvrtc"},
    {"nvtx", Nvidia, "nvtx3/ nvToolsExt.h", "nvtx3/nvToolsExt.h", "nvidia-nvtx"},
    {"nvjpeg", Nvidia, "nvjpeg.h", "nvjpeg.h", "nvidia-nvjpeg"},
    {"nvml", Nvidia, "nvml.h", "nvml.h", "nvidia-nvml-dev"},
    {"profiler", Nvidia, "cuda_profiler_api.h cudaProfiler.h", "cuda_profiler_api.h", "nvidia-cuda-profiler-api"},
    {"cudnn", Nvidia, "cudnn.h cudnn_version.h", "cudnn.h", "nvidia-cudnn"},
    {"nccl", Nvidia, "nccl.h", "nccl.h", "nvidia-nccl"},
    {"cudart", Nvidia,
     "cuda.h cuda_runtime.h cuda_runtime_api.h cuda_fp16.h cuda_bf16.h cuda_fp8.h cuda_fp4.h cuda_pipeline.h "
     "cuda_occupancy.h cudaTypedefs.h cuComplex.h cooperative_groups mma.h math_constants.h driver_types.h "
     "vector_types.h vector_functions.h builtin_types.h library_types.h device_launch_parameters.h device_functions.h "
     "device_atomic_functions.h host_defines.h",
     "cuda_runtime_api.h", "nvidia-cuda-runtime"},
});

bool any_has(const std::vector<Path>& folders, std::string_view header) {
  return std::ranges::any_of(folders, [&](const Path& folder) { return is_file(folder / header); });
}

/// `2.17.0` for a nightly of that.
std::string numbers_of(const Install& install) {
  const std::optional<Version> version = Version::parse(install.version);
  return version ? Version{version->numbers}.text() : "2";
}

Shortfall shortfall_of(const Package& package, const Error& error) {
  const std::string& place = error.place().file;
  return {
      fmt::format("The headers of {} are not on this machine, and were not fetched: {}{}.",
                  package.origin == Nvidia ? "CUDA" : package.name, place.empty() ? "" : place + ": ", error.what()),
      package.origin == Nvidia
          ? "Let Tora reach the index that pip uses, or set CUDA_HOME to a whole toolkit; no GPU is needed."
          : "Let Tora reach the index that pip uses, or name their folder, as in --clang-arg=-I<folder>."};
}

/// The folder of headers of the Python on the PATH, else the newest of the release's own prefix or of the system.
/// Empty if none has any.
Path python_headers_for(const Install& install) {
  const std::optional<std::string> active =
      command_output(R"py(python3 -I -c "import sysconfig; print(sysconfig.get_path('include'))")py");
  if (active && is_file(Path(trim(*active)) / "Python.h")) return trim(*active);
  for (const Path& include : {install.include, Path("/usr/local/include"), Path("/usr/include")}) {
    std::vector<Path> folders = subfolders(include, "python3");
    std::erase_if(folders, [](const Path& folder) { return !is_file(folder / "Python.h"); });
    if (!folders.empty())
      return std::ranges::max(folders, {},
                              [](const Path& folder) { return version_numbers(folder.filename().string()); });
  }
  return {};
}

}  // namespace

NameSet packages_for(std::string_view header) {
  for (const Package& package : known_packages) {
    const auto is_start = [&](std::string_view start) { return header.starts_with(start); };
    if (std::ranges::none_of(split(package.headers, " "), is_start)) continue;
    NameSet needed = package.origin == Nvidia ? NameSet{"cudart", "crt", "cccl"} : NameSet();
    needed.emplace(package.name);
    if (package.name == "pybind11") needed.emplace("python");
    return needed;
  }
  return {};
}

const Shortfall* Supplies::shortfall_in(const NameSet& packages) const {
  const auto found = std::ranges::find_if(lacking, [&](const auto& each) { return packages.contains(each.first); });
  return found != lacking.end() ? &found->second : nullptr;
}

NameSet packages_for_cuda() { return {"cudart", "crt", "cccl", "curand"}; }

NameSet packages_behind(const Install& install) {
  NameSet packages;
  if (is_file(install.include / "torch/extension.h")) packages = {"python", "pybind11", "fmt"};
  if (install.cuda && is_file(install.include / "ATen/cuda/CUDAContext.h"))
    packages.merge(NameSet{"cudart", "crt", "cccl", "cublas", "cusparse", "cusolver", "cudnn"});
  return packages;
}

class Dependencies::Session {
 public:
  Session(Path cache, std::shared_ptr<Fetcher> fetcher) : m_store(std::move(cache), std::move(fetcher)) {}

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { std::ranges::for_each(m_vain, remove_entry); }

  Supplies supply(const Install& install, const Needs& needs) {
    Supplies supplies{needs.toolkit.empty() ? cuda_folders_for(install) : needs.toolkit};
    std::vector<int> cuda = cuda_version_in(supplies.cuda_folders);
    if (cuda.empty()) cuda = needs.nvcc_version;
    for (const Package& package : known_packages) {
      std::vector<Path>& folders = package.origin == Nvidia ? supplies.cuda_folders : supplies.other_folders;
      if (!needs.packages.contains(package.name) || is_file(install.include / package.mark) ||
          any_has(folders, package.mark))
        continue;
      try {
        for (Path& folder : folders_of(package, install, cuda)) {
          if (is_folder(folder)) folders.push_back(std::move(folder));
        }
      } catch (const Error& error) {
        supplies.lacking.emplace(package.name, shortfall_of(package, error));
      }
      if (package.origin == Python && !any_has(folders, package.mark))
        supplies.lacking["python"] = {"No Python on this machine has its headers.",
                                      "Install them, as with 'apt install python3-dev'."};
    }
    return supplies;
  }

  Path cmake_package_for(const Install& install) {
    const std::string text = fmt::format("set(TORA_RELEASE [==[{}]==])\n{}", install.include.parent_path().string(),
                                         resource("config/stand-ins/TorchConfig.cmake").text);
    const Path folder = m_store.place_for(text, install.version);
    replace_file(folder / "TorchConfig.cmake", text);
    replace_file(folder / "TorchConfigVersion.cmake",
                 fmt::format("set(PACKAGE_VERSION {})\nset(PACKAGE_VERSION_COMPATIBLE TRUE)\n", numbers_of(install)));
    return folder;
  }

 private:
  /// `cuda` is empty for the version that the release was built with.
  std::vector<Path> folders_of(const Package& package, const Install& install, const std::vector<int>& cuda) {
    if (package.origin == Python) {
      if (!m_pythons.contains(install.include)) m_pythons.emplace(install.include, python_headers_for(install));
      return {m_pythons.at(install.include)};
    }
    const Path include =
        (package.origin == Torch ? torch_wheel(install) : nvidia_wheel(package, install, cuda)) / "include";
    return {include, include / "cccl"};
  }

  Path torch_wheel(const Install& install) { return m_store.folder_of("torch", numbers_of(install)); }

  std::string cuda_version_of(const Install& install) {
    if (!install.identity.cuda_version.empty()) return install.identity.cuda_version;
    const Path wheel = torch_wheel(install);
    const Identity identity = identity_of_files_in(wheel);
    if (!identity.cuda_version.empty()) return identity.cuda_version;
    // So that the next run asks anew, perhaps of another index.
    m_vain.insert(wheel);
    throw environment_error({}, fmt::format("the index has torch {} for the CPU only", install.version), "");
  }

  /// NVIDIA's project cuda-toolkit says which versions belong together, and torch says it of cuDNN and NCCL.
  Path nvidia_wheel(const Package& package, const Install& install, const std::vector<int>& cuda) {
    const std::string toolkit = cuda.empty() ? cuda_version_of(install) : fmt::format("{}.{}", cuda.at(0), cuda.at(1));
    const bool is_of_toolkit = package.name != "cudnn" && package.name != "nccl";
    const Path wheel = is_of_toolkit ? m_store.folder_of("cuda-toolkit", toolkit) : torch_wheel(install);
    const std::string requirements = try_read_file(wheel / "METADATA").value_or("");
    for (const std::string_view name : split(package.projects, " ")) {
      const RE2 pin(fmt::format(R"((?m)^Requires-Dist: ({}(?:-cu\d+)?) ?\(?[=>]=(\d+(?:\.\d+)*))", name));
      std::string project;
      std::string version;
      if (!RE2::PartialMatch(requirements, pin, &project, &version)) continue;
      // The wheels before this one lack each header that has no ending, such as <nv/target>.
      constexpr const char* first_whole_cccl = "12.3.101";
      if (project == "nvidia-cuda-cccl-cu12" && version_numbers(version) < version_numbers(first_whole_cccl))
        version = first_whole_cccl;
      return m_store.folder_of(project, version);
    }
    throw environment_error({}, fmt::format("the index has no {} for CUDA {}", package.name, toolkit), "");
  }

  WheelStore m_store;
  std::set<Path> m_vain;           ///< Cached wheels of torch that are not for CUDA, to be removed at the end.
  std::map<Path, Path> m_pythons;  ///< By release.
};

Dependencies::Dependencies(Path cache, std::shared_ptr<Fetcher> fetcher)
    : m_session(std::make_unique<Session>(std::move(cache), std::move(fetcher))) {}

Dependencies::~Dependencies() = default;

Path Dependencies::cmake_package_for(const Install& install) { return m_session->cmake_package_for(install); }

Supplies Dependencies::supply(const Install& install, const Needs& needs) { return m_session->supply(install, needs); }

}  // namespace tora::install
