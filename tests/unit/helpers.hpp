#pragma once

#include <fmt/format.h>

#include <random>

#include "catch.hpp"
#include "tora/engine/commands.hpp"
#include "tora/schema/schema.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/audit.hpp"

namespace tora::test {

/// A folder that goes away with the test. Its name has a space and an accent, as users' do.
class Folder {
 public:
  Folder()
      : m_path(std::filesystem::temp_directory_path() / fmt::format("tora t\xC3\xA9st {:x}", std::random_device()())) {
    make_folders(m_path);
  }
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
  }

  const Path& path() const { return m_path; }
  Path operator/(const std::string& name) const { return m_path / name; }

  Path write(const std::string& name, std::string_view text) const {
    make_folders((m_path / name).parent_path());
    write_file(m_path / name, text);
    return m_path / name;
  }

 private:
  Path m_path;
};

/// A `Folder` that is the current one while it lives, so that commands get the short paths that users type.
class Workplace : public Folder {
 public:
  Workplace() { std::filesystem::current_path(path()); }
  Workplace(const Workplace&) = delete;
  Workplace& operator=(const Workplace&) = delete;
  ~Workplace() {
    std::error_code ignored;
    std::filesystem::current_path(m_before, ignored);
  }

 private:
  Path m_before = std::filesystem::current_path();
};

/// An environment variable that has this value while the object lives.
class Variable {
 public:
  Variable(const char* name, const char* value) : m_name(name), m_before(environment(name)) { setenv(name, value, 1); }
  Variable(const Variable&) = delete;
  Variable& operator=(const Variable&) = delete;
  ~Variable() { m_before ? setenv(m_name, m_before->c_str(), 1) : unsetenv(m_name); }

 private:
  const char* m_name;
  std::optional<std::string> m_before;
};

/// The rendered error that `action` throws, or "no error".
template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.render();
  }
  return "no error";
}

/// Shows the whole text when the check fails.
#define CHECK_HAS(text, part)           \
  {                                     \
    const std::string whole(text);      \
    INFO(whole);                        \
    CHECK(tora::contains(whole, part)); \
  }

inline TextFile file_of(std::string text) { return {"f.yaml", std::move(text)}; }

inline schema::Schema schema_of(std::string_view text) {
  auto parsed = schema::parse_schema(text);
  if (const auto* failure = std::get_if<schema::ParseFailure>(&parsed)) FAIL(text << ": " << failure->message);
  return std::get<schema::Schema>(std::move(parsed));
}

/// Each schema may be followed by lines with more keys.
inline std::string schema_file(const std::vector<std::string>& schemas) {
  return join(schemas, "", [](const std::string& text) { return "- func: " + replace_all(text, "\n", "\n  ") + "\n"; });
}

inline schema::Source source_of(const std::vector<std::string>& schemas) {
  return schema::parse_source(file_of(schema_file(schemas)));
}

inline std::string rules_in(const rules::Findings& findings) {
  return join(findings, " ", [](const rules::Finding& finding) { return finding.rule->id; });
}

/// A tiny include folder with ATen's shape, for the real libclang to parse. `body` goes into namespace `at`.
void write_headers(const Folder& folder, const std::string& body, const std::string& methods = "");

/// The struct in `_ops` for a schema, whose `call` has these types.
std::string operator_struct(const std::string& schema, const std::string& result, const std::string& parameters);

/// The struct, and a public function with the same signature.
std::string operator_with_function(const std::string& schema, const std::string& result, const std::string& parameters);

engine::Libtorch load(const Folder& folder, const engine::ParserOptions& options = {.no_cache = true},
                      bool kernels = false);

/// Indexes such a folder, kernels too.
api::Release release_of(const std::string& body, const std::string& methods = "");

/// Writes a tiny install whose public header has `text`, at global scope.
void write_api(const Folder& folder, const std::string& text);

/// Its snapshot, with libraries that export these symbols if there are any.
std::string api_snapshot(const std::string& text, const std::vector<std::string>& symbols = {},
                         const std::vector<std::string>& headers = {});

/// The JSON of `diff --api --include-internal` on two snapshots.
Json api_diff(const std::string& before, const std::string& after);

/// "rule(audience audience) ..." for each finding in that.
std::string api_findings(const std::string& before, const std::string& after);

/// The same for two headers.
std::string api_between(const std::string& before, const std::string& after);

/// Two tiny installs, `old` and `new`, in the current folder.
class Upgrade : public Workplace {
 public:
  Upgrade(const std::string& old_header, const std::string& new_header);

  /// The JSON of `check` on a file, with `from` and `to` unless the options have others.
  Json check(const std::string& input, engine::CheckOptions options = {}) const;

  /// "verdict rule:line rule:line ..." for a source file with this text, after a line that includes the header.
  std::string check_source(const std::string& text, const std::vector<std::string>& flags = {}) const;

  void set_version(const std::string& release, int major, int minor) const;

  /// Gives `old` or `new` a library that exports these symbols.
  void export_from(const std::string& release, const std::vector<std::string>& symbols) const;

  /// Gives it the header that lists the schemas of its operators.
  void register_schemas(const std::string& release, const std::vector<std::string>& schemas) const;
};

/// "verdict rule:line rule:line ..." for the first release of such a report.
std::string summary_of(const Json& report);

verify::Audit audit_of(const schema::Source& source, const api::Release* release, const std::string& operations = "",
                       catalog::Criteria criteria = {.all = true});

}  // namespace tora::test
