#include "../helpers.hpp"

using namespace tora;

TEST_CASE("each layout leads to its headers, libraries and schema") {
  struct Layout {
    std::string named, root, library, packages;
  };
  const std::string wheel = "lib/python3.12/site-packages";
  for (const Layout& layout :
       std::vector<Layout>{{"libtorch", "libtorch", "lib", ""},
                           {".", "libtorch", "lib", ""},
                           {"libtorch/include/", "libtorch", "lib", ""},
                           {"libtorch/share/cmake/Torch", "libtorch", "lib", ""},
                           {"env", "env", "lib", "env/" + wheel},
                           {"env", "env/" + wheel + "/torch", "lib", "env/" + wheel},
                           {"site/torch", "site/torch", "lib", "site"},
                           {"usr", "usr", "lib/x86_64-linux-gnu", "usr/lib/python3/dist-packages"}}) {
    INFO(layout.named << " for " << layout.root);
    const test::Folder folder;
    folder.write(layout.root + "/include/ATen/Functions.h", "");
    const Path library = folder.write(layout.root + "/" + layout.library + "/libtorch_cpu.so", "");
    std::optional<Path> schema_file;
    if (!layout.packages.empty())
      schema_file = folder.write(layout.packages + "/torchgen/packaged/ATen/native/native_functions.yaml", "");
    const install::Install found = install::inspect({folder / layout.named, "the test"});
    CHECK(found.include == folder / (layout.root + "/include"));
    CHECK((found.library == library));
    CHECK((found.schema_file == schema_file));
  }
}

TEST_CASE("the version and CUDA come from the headers") {
  const test::Folder folder;
  folder.write("include/ATen/Functions.h", "");
  CHECK(install::inspect({folder.path(), ""}).version == "unknown");
  CHECK_FALSE(install::inspect({folder.path(), ""}).cuda);
  folder.write("include/torch/csrc/api/include/torch/version.h",
               "#define TORCH_VERSION_MAJOR 2\r\n#define TORCH_VERSION_MINOR 12\r\n#define TORCH_VERSION_PATCH 1\r\n");
  folder.write("include/ATen/cuda/CUDAConfig.h", "");
  CHECK(install::inspect({folder.path(), ""}).version == "2.12.1");
  CHECK(install::inspect({folder.path(), ""}).cuda);
}

TEST_CASE("a damaged library is an error, on every platform") {
  for (const auto& [name, start] :
       {std::pair("libtorch_cpu.so", "\177ELF"), {"torch_cpu.dll", "MZ"}, {"libtorch_cpu.dylib", "\xCF\xFA\xED\xFE"}}) {
    const test::Folder folder;
    CHECK_HAS(test::error_of([&] { install::inspect({folder.path(), "LIBTORCH"}); }),
              "no libtorch here (from LIBTORCH)");
    test::write_headers(folder, test::operator_with_function("f() -> ()", "void", ""));
    CHECK_HAS(test::load(folder).release().build.describe(), "symbols not checked");
    folder.write(std::string("lib/") + name, std::string(start) + " cut short");
    CHECK_HAS(test::error_of([&] { test::load(folder); }), "not a whole ELF, PE or Mach-O library");
  }
}
