#include "targets/rust/build_script.hpp"

#include "../helpers.hpp"

using namespace tora;

TEST_CASE("gen says what must change in the build script of tch-rs") {
  const test::Workplace here;
  const auto warnings = [](int standard, std::size_t shards = 0) {
    const api::Release release{{.version = "2.14.1", .cxx_standard = standard}};
    return replace_all(join(targets::rust::build_script_warnings("tch", &release, shards), "\n"), "\\", "/");
  };
  CHECK(warnings(17).empty());
  CHECK_HAS(warnings(20), "of tch-rs 0.23.0 passes C++17, but libtorch 2.14.1 needs C++20");
  CHECK_HAS(warnings(17, 4), "must list torch_api_generated_0.cpp to _3.cpp");

  here.write("tch/torch-sys/build.rs",
             "const TORCH_VERSION: &str = \"2.14.1\";\r\n// \"-std=c++14\"\r\nflag(\"-std=c++20\")\r\n"
             "flag(\"/std:c++17\")\r\nlink(\"stdc++\")\r\n");
  CHECK(warnings(17).empty());
  CHECK(warnings(20) == "tch/torch-sys/build.rs:4 passes C++17, but libtorch 2.14.1 needs C++20; write c++20 there");

  here.write("tch/torch-sys/build.rs", "const TORCH_VERSION: &str = \"2.10.0\";\nflag(\"-std=c++20\")");
  CHECK(warnings(20) == "tch/torch-sys/build.rs:1 expects libtorch 2.10.0; write 2.14.1 there");
}
