#pragma once

#include <mustache.hpp>
#include <string>
#include <vector>

#include "tora/support/text_file.hpp"
#include "tora/targets/output.hpp"
#include "tora/targets/templates.hpp"

namespace tora::targets {

/// The values for one template or section. Nothing is escaped on the way out: text for C++ goes in as a literal.
class Context {
 public:
  Context& set(const std::string& name, const std::string& text);
  Context& flag(const std::string& name, bool value);

  /// Each item also gets the flag `last`, for separators.
  Context& list(const std::string& name, std::vector<Context> items);

 private:
  friend class Renderer;
  Context& put(const std::string& name, kainjow::mustache::data value);

  kainjow::mustache::data m_data;
};

/// A parsed template, whose file must outlive it. One thread may use it at a time.
class Renderer {
 public:
  explicit Renderer(const TextFile& file);

  /// Throws if the template uses a name that `context` lacks.
  std::string render(const Context& context);

 private:
  const TextFile& m_file;
  kainjow::mustache::mustache m_template;
};

/// Renders each extra template with `values()`, which is called only if there is one. Throws if `files` has its name.
void add_extra_files(Files& files, const Templates& templates, const std::function<Context()>& values);

}  // namespace tora::targets
