#include "../helpers.hpp"

using namespace tora;

TEST_CASE("C++ types are trees that compare across releases") {
  using api::parse_cpp_type;
  CHECK(to_string(parse_cpp_type("const std::vector<long, std::allocator<long>> &")) == "const std::vector<int64_t>&");
  CHECK(to_short_string(parse_cpp_type("std::array<bool, 3>")) == "array<bool, 3>");
  CHECK(equivalent(parse_cpp_type("c10::optional<c10::basic_string_view<char>>"),
                   parse_cpp_type("std::optional<std::basic_string_view<char>>")));
  CHECK_FALSE(equivalent(parse_cpp_type("at::Tensor &"), parse_cpp_type("const at::Tensor &")));
  CHECK_FALSE(equivalent(parse_cpp_type("at::Tensor"), parse_cpp_type("other::Tensor")));
  CHECK(parse_cpp_type("void (*)(int, int)").name == "void (*)(int, int)");
}

TEST_CASE("the index has canonical types, names, defaults and places") {
  const api::Release release = test::release_of(
      "// Tensor commented(const Tensor&);\r\n[[deprecated(\"use g\")]] Tensor f(const Tensor& self, IntArrayRef dim "
      "=\r\n 1);\n" +
          test::operator_struct("f(Tensor self) -> Tensor", "Tensor", "const Tensor& self") +
          "namespace native { Tensor inner(); }\ntemplate <class T> Tensor generic(T);\nvoid gone() = delete;\n"
          "namespace cuda { Tensor f(const Tensor&); }\nnamespace cpu { Tensor f(const Tensor&, bool); }",
      "Tensor t() const; void hidden() const;");
  const api::Index& index = *release.index;
  CHECK(join(index.declarations(), " ", [](const api::Declaration& declaration) {
          return declaration.qualified_name();
        }) == "at::TensorBase::dim at::f at::Tensor::hidden at::Tensor::t");
  const api::Declaration& function = index.declarations("f").front();
  CHECK(to_string(function) == "at::f(const Tensor& self, ArrayRef<int64_t> dim = 1) -> Tensor");
  CHECK(function.location() == "ATen/ops/all.h:3");
  CHECK((function.deprecation == "use g"));
  CHECK(index.find_operator("f")->symbol == "_ZN2at4_ops1f4callERKNS_6TensorE");
  CHECK((index.find_operator("f")->kernels == api::Kernels{.cuda = true}));
  CHECK(release.build.describe() == "9.8.7 (CPU, symbols not checked)");
}

TEST_CASE("a broken parse never looks like removed operators") {
  const std::string op = test::operator_with_function("f() -> ()", "void", "");
  CHECK_HAS(test::error_of([&] { test::release_of(op + "Unknown g();"); }),
            "all.h:4:1: error: the headers do not parse: unknown type name 'Unknown'");
  CHECK_HAS(test::error_of([&] { test::release_of(op + "#include <gflags/no_such.h>"); }), "--clang-arg=-I");
  CHECK_HAS(test::error_of([&] { test::release_of("void f();"); }), "declare no operator");
}

TEST_CASE("the cache serves until a header, a flag or the cache itself changes") {
  const test::Folder folder;
  const auto op = [](const char* name) {
    return test::operator_with_function(std::string(name) + "() -> ()", "void", "");
  };
  test::write_headers(folder, op("f"));
  const auto load = [&](std::vector<std::string> flags = {}, const std::string& cache = "cache") {
    const engine::Libtorch loaded =
        test::load(folder, {.clang_arguments = std::move(flags), .cache_folder = folder / cache});
    const std::string warning = loaded.saving.valid() ? loaded.saving.get() : "";
    return fmt::format("{} {}{}", loaded.snapshot.release.index->operators()[0].name(),
                       loaded.from_cache ? "cached" : "parsed", warning.empty() ? "" : " unsaved");
  };
  CHECK(load() == "f parsed");
  CHECK(load() == "f cached");
  CHECK(load({"-Df=h"}) == "f parsed");

  // The same size and the same modification time.
  const auto modified = std::filesystem::last_write_time(folder / "include/ATen/ops/all.h");
  test::write_headers(folder, op("g"));
  std::filesystem::last_write_time(folder / "include/ATen/ops/all.h", modified);
  CHECK(load() == "g parsed");
  CHECK(load() == "g cached");

  for (const auto& entry : std::filesystem::directory_iterator(folder / "cache"))
    write_file(entry.path(), replace_all(read_file(entry.path()), "g()", "x()"));
  CHECK(load() == "g parsed");
  folder.write("blocked", "a file, where a folder should be");
  CHECK(load({}, "blocked") == "g parsed unsaved");
}
