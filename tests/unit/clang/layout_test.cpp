#include "../helpers.hpp"

using namespace tora;

namespace {

/// Two operators in ATen's layout. The two lists of them differ in order.
void write_two_operators(const test::Folder& folder) {
  test::write_headers(folder, "}\n#include <ATen/ops/g.h>\n#include <ATen/ops/f.h>\nnamespace at {");
  for (const std::string name : {"f", "g"}) {
    folder.write("include/ATen/ops/" + name + ".h",
                 fmt::format("#include <ATen/ops/{0}_ops.h>\nnamespace at {{ void {0}(); }}\n", name));
    folder.write("include/ATen/ops/" + name + "_ops.h",
                 "#if !defined(STABLE)\n#pragma once\n#include <ATen/core/Types.h>\nnamespace at {\n" +
                     test::operator_struct(name + "() -> ()", "void", "") + "}\n#else\n#error unstable\n#endif\n");
  }
  folder.write("include/ATen/Operators.h", "#include <ATen/ops/f_ops.h>\n#include <ATen/ops/g_ops.h>\n");
}

void edit_header(const test::Folder& folder, const std::string& name, std::string_view from, std::string_view to) {
  const std::string text = read_file(folder / ("include/ATen/" + name));
  REQUIRE(contains(text, from));
  folder.write("include/ATen/" + name, replace_all(text, from, to));
}

}  // namespace

TEST_CASE("every command sees the same index, whatever the headers do to each other") {
  const test::Folder folder;
  write_two_operators(folder);
  SECTION("the usual layout") {}
  SECTION("an operator's header sets a macro") {
    edit_header(folder, "ops/f_ops.h", "\n#else", "\n#define f renamed\n#else");
  }
  SECTION("it tests a macro from elsewhere") {
    edit_header(folder, "ops/f.h", "#include", "#define WITHOUT_F\n#include");
    edit_header(folder, "ops/f_ops.h", "namespace at {", "namespace at {\n#ifndef WITHOUT_F");
    edit_header(folder, "ops/f_ops.h", "}\n#else", "#endif\n}\n#else");
  }
  SECTION("it declares a function") { edit_header(folder, "ops/f_ops.h", "}\n#else", "void f(bool = true); }\n#else"); }
  SECTION("it deletes one") { edit_header(folder, "ops/f_ops.h", "}\n#else", "void f() = delete; }\n#else"); }
  SECTION("it declares a type that a function needs") {
    edit_header(folder, "ops/f_ops.h", "}\n#else", "struct Mode; }\n#else");
    edit_header(folder, "ops/f.h", "f()", "f(Mode&)");
  }
  SECTION("it includes one more file") {
    folder.write("include/ATen/more.h", "namespace at { void more(); }\n");
    edit_header(folder, "ops/f_ops.h", "#pragma once", "#pragma once\n#include <ATen/more.h>");
  }
  SECTION("it includes a file earlier than the functions do") {
    folder.write("include/ATen/late.h", "#pragma once\n#define LATE\n");
    edit_header(folder, "ops/f_ops.h", "#pragma once", "#pragma once\n#include <ATen/late.h>");
    edit_header(folder, "ops/f.h", "f(); }", "f();\n#ifdef LATE\nvoid late();\n#endif\n}\n#include <ATen/late.h>");
  }
  SECTION("it does not parse alone") {
    edit_header(folder, "ops/f_ops.h", "static void call()", "static void call(TensorBase&)");
  }
  SECTION("the list sets a macro") {
    edit_header(folder, "Operators.h", "#include <ATen/ops/f", "# define f renamed\n#include <ATen/ops/f");
  }
  SECTION("the list ends with a macro, as the real one does") {
    edit_header(folder, "Operators.h", "g_ops.h>", "g_ops.h>\n#define ATEN_OP(name) at::_ops::name");
  }
  SECTION("the list lacks one") { edit_header(folder, "Operators.h", "#include <ATen/ops/g_ops.h>", ""); }
  SECTION("the list has one under a condition") {
    edit_header(folder, "Operators.h", "#include <ATen/ops/g_ops.h>", "#if 0\n#include <ATen/ops/g_ops.h>\n#endif");
  }
  SECTION("the list has one too many") { edit_header(folder, "ops/all.h", "#include <ATen/ops/g.h>", ""); }

  const engine::Libtorch usual = test::load(folder);
  CHECK((*usual.release().index ==
         *test::load(folder, {.clang_arguments = {"-DUNUSED"}, .no_cache = true}).release().index));
  const engine::Libtorch for_audit = test::load(folder, {.no_cache = true}, true);
  CHECK((usual.release().index->declarations() == for_audit.release().index->declarations()));
  CHECK((usual.release().index->operators() == for_audit.release().index->operators()));
}

TEST_CASE("a name that is declared ahead of an operator's header changes its entry point") {
  const test::Folder folder;
  write_two_operators(folder);
  edit_header(folder, "ops/f_ops.h", "f() -> ()", "f(int a) -> ()");
  edit_header(folder, "ops/f_ops.h", "call()", "call(int64_t a)");
  edit_header(folder, "ops/f.h", "f()", "f(::int64_t a)");
  const auto status = [&] {
    return name_of(verify::verify({test::schema_of("f(int a) -> ()")}, test::load(folder).release()).status);
  };
  CHECK(status() == "verified");
  edit_header(folder, "ops/f.h", "#include", "namespace at { using int64_t = double; }\n#include");
  CHECK(status() == "mismatch");
}

TEST_CASE("the cache and the errors cover the operators' own headers") {
  const test::Folder folder;
  write_two_operators(folder);
  const auto schema_of_f = [&] {
    return test::load(folder, {.cache_folder = folder / "cache"}).release().index->find_operator("f")->schema;
  };
  CHECK(schema_of_f() == "f() -> ()");
  CHECK(test::load(folder, {.cache_folder = folder / "cache"}).from_cache);
  edit_header(folder, "ops/f_ops.h", "f() -> ()", "f() -> int");
  CHECK(schema_of_f() == "f() -> int");
  edit_header(folder, "ops/f_ops.h", "static void", "static Unknown");
  CHECK_HAS(test::error_of(schema_of_f), "f_ops.h:5:");
}

TEST_CASE("a name that two headers declare differently is an error") {
  const test::Folder folder;
  write_two_operators(folder);
  edit_header(folder, "ops/f_ops.h", "}\n#else", "int f; }\n#else");
  CHECK_HAS(test::error_of([&] { test::load(folder); }), "redefinition of 'f'");
}
