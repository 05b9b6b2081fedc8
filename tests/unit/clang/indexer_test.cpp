#include "tora/clang/indexer.hpp"

#include <algorithm>
#include <thread>

#include "../helpers.hpp"

using namespace tora;

namespace {

/// The type of a parameter that is declared like this, as the index has it.
api::Type indexed_type(const std::string& parameter, const std::string& flag = "-DUNUSED") {
  const test::Folder folder;
  test::write_headers(folder, test::operator_with_function("f() -> ()", "void", "") + R"(
    inline namespace v1 { template <class T, int N> struct Row { enum Side {}; }; template <int... N> struct Shape; }
    void g()" + parameter + ");");
  return test::load(folder, {{flag}, true}).release().index->declarations("g").front().parameters.at(0).type;
}

}  // namespace

TEST_CASE("types are built from their structure, and a snapshot's spelling gives them back") {
  for (const auto& [declared, expected] : std::vector<std::pair<std::string, std::string>>{
           {"const IntArrayRef* const& a", "const c10::ArrayRef<int64_t>* const&"},
           {"volatile unsigned char** a", "volatile uint8_t**"},
           {"Tensor (*a)(short, const char*, ...)", "at::Tensor(*)(int16_t, const char*, ...)"},
           {"std::optional<void(Tensor&&)> a", "std::optional<void(at::Tensor&&)>"},
           {"const float (&a)[2][3]", "const float(&)[2][3]"},
           {"Row<bool, 1 + 2> a", "at::Row<bool, 3>"},
           {"Shape<4, 5>* a", "at::Shape<4, 5>*"}}) {
    const api::Type type = indexed_type(declared);
    CHECK(to_string(type) == expected);
    CHECK((api::read_type(expected) == type));
  }
  CHECK(to_string(indexed_type("Row<int, 1>::Side a")) == "at::Row<int32_t, 1>::Side");
  CHECK(equivalent(indexed_type("c10::optional<Tensor>* a"), indexed_type("std::optional<Tensor>* a")));
  CHECK_FALSE(equivalent(indexed_type("const Tensor* a"), indexed_type("Tensor* a")));
}

TEST_CASE("an integer has the width of the release's platform") {
  CHECK(indexed_type("long a", "--target=x86_64-linux-gnu").name == "int64_t");
  CHECK(indexed_type("long a", "--target=x86_64-pc-windows-msvc").name == "int32_t");
  CHECK(indexed_type("unsigned long long a", "--target=x86_64-pc-windows-msvc").name == "uint64_t");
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
  CHECK(join(index.declarations(), " ", [](const api::Entity& declaration) { return declaration.name.text(); }) ==
        "at::TensorBase::dim at::f at::Tensor::hidden at::Tensor::t");
  const api::Entity& function = index.declarations("f").front();
  CHECK(to_string(function) == "at::f(const Tensor& self, ArrayRef<int64_t> dim = 1) -> Tensor");
  CHECK(function.at.text() == "ATen/ops/all.h:3");
  CHECK((function.deprecation == "use g"));
  CHECK(index.find_operator("f")->call.name.text() == "at::_ops::f::call");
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

TEST_CASE("a GCC without C++ headers is named by its package") {
  const test::Folder folder;
  test::write_headers(folder, test::operator_with_function("f() -> ()", "void", "") + "#include <no_such_vector>");
  for (const char* version : {"9", "12", "11"})
    folder.write(fmt::format("gcc/lib/gcc/x86_64-linux-gnu/{}/crtbegin.o", version), "");
  folder.write("gcc/lib/gcc/x86_64-linux-gnu/13/plugin/only.so", "");
  const auto remedy = [&](const std::string& flag) {
    return test::error_of([&] { test::load(folder, {{flag}, true}); });
  };
  CHECK_HAS(remedy("--gcc-toolchain=" + (folder / "gcc").string()), "Install libstdc++-12-dev.");
  CHECK_HAS(remedy("--gcc-install-dir=" + (folder / "gcc/lib/gcc/x86_64-linux-gnu/11/").string()), "libstdc++-11-dev");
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
    const std::string warning = loaded.saving.empty() ? "" : loaded.saving[0].get();
    return fmt::format("{} {}{}", loaded.snapshot.release.index->operators()[0].name(),
                       loaded.from_cache ? "cached" : "parsed", warning.empty() ? "" : " unsaved");
  };
  CHECK(load() == "f parsed");
  CHECK(load() == "f cached");
  CHECK(load({"-Df=h"}) == "f parsed");

  // The same size and the same modification time, in a file that is too fresh for its stamp to count.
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

TEST_CASE("a new header that shadows one that was read ends the cache") {
  const test::Folder folder;
  test::write_headers(
      folder, "#include <deep/name.h>\n#include <flat>\n" + test::operator_with_function("f() -> ()", "void", ""));
  folder.write("last/deep/name.h", "");
  folder.write("last/flat", "");
  make_folders(folder / "middle/deep");
  const engine::ParserOptions options{{"-I" + (folder / "absent").string(), "-I", (folder / "middle").string(),
                                       "-isystem" + (folder / "last").string()},
                                      false,
                                      folder / "cache"};
  const auto is_cached = [&] {
    const engine::Libtorch loaded = test::load(folder, options);
    return loaded.from_cache;
  };
  CHECK_FALSE(is_cached());
  for (const char* shadow : {"middle/deep/name.h", "absent/deep/name.h", "include/flat", "include/deep/name.h"}) {
    INFO(shadow);
    CHECK(is_cached());
    folder.write(shadow, "");
    CHECK_FALSE(is_cached());
  }
}

TEST_CASE("a link that is switched as the parse starts mixes no releases") {
  const test::Folder old_one;
  const test::Folder new_one;
  const test::Folder folder;
  test::write_headers(old_one, test::operator_with_function("f() -> ()", "void", ""));
  test::write_headers(new_one, test::operator_with_function("g() -> ()", "void", ""));
  const auto link_to = [&](const test::Folder& install) {
    std::filesystem::remove(folder / "include");
    std::filesystem::create_directory_symlink(install / "include", folder / "include");
  };
  const auto operator_name = [&] {
    const engine::ParserOptions options{.cache_folder = folder / "cache",
                                        .progress = [&](const std::string&) { link_to(new_one); }};
    return std::string(test::load(folder, options).release().index->operators()[0].name());
  };
  link_to(old_one);
  CHECK(operator_name() == "f");
  CHECK(operator_name() == "g");
  link_to(old_one);
  CHECK(operator_name() == "f");
}

TEST_CASE("a header that is known by its stamp cannot change unnoticed") {
  const test::Folder folder;
  test::write_headers(folder, test::operator_with_function("f() -> ()", "void", ""));
  // A fresh file is known by its hash, and no call can make one older.
  std::this_thread::sleep_for(std::chrono::seconds(3));
  const clang::Request request{folder / "include"};
  clang::Parse parse = clang::index_operators(request);
  REQUIRE(std::ranges::all_of(parse.files, [](const clang::InputFile& file) {
    return !is_file(file.path) || (file.hash.empty() && !file.stamp.empty());
  }));
  const clang::Cache cache(folder / "cache", request, {});
  CHECK(cache.store({{{.index = std::make_shared<const api::Index>(std::move(parse.index))}}, parse.files}).empty());
  CHECK(cache.find().has_value());

  // The same file, with the same size and the same modification time.
  const Path header = folder / "include/ATen/ops/all.h";
  const auto modified = std::filesystem::last_write_time(header);
  write_file(header, replace_all(read_file(header), "f(", "g("));
  std::filesystem::last_write_time(header, modified);
  CHECK_FALSE(cache.find().has_value());
}
