#include "renderer.hpp"

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::targets {
namespace {

namespace mustache = kainjow::mustache;

/// Mustache takes a name that it does not know for empty text, so a misspelt one would silently break the output.
class StrictLookup final : public mustache::context<std::string> {
 public:
  StrictLookup(const mustache::data& values, const TextFile& file) : context(&values), m_file(file) {}

  const mustache::data* get(const std::string& name) const override {
    if (const mustache::data* value = context::get(name)) return value;
    throw input_error(place_of(name), "this template has no value '" + one_line(name) + "' here",
                      "docs/templates.md lists the names");
  }

  const mustache::data* get_partial(const std::string& name) const override {
    throw input_error(place_of(name), "a template cannot include another", "write its text here");
  }

 private:
  /// That of the first tag with this name.
  Place place_of(const std::string& name) const {
    const std::string_view text = m_file.text;
    for (std::size_t tag = text.find("{{"); tag != std::string_view::npos; tag = text.find("{{", tag + 2)) {
      const std::size_t start = std::min(text.find_first_not_of("{#^&> ", tag), text.size());
      if (trim(text.substr(start, text.find('}', start) - start)) == name) return m_file.place(start);
    }
    return {m_file.name};
  }

  const TextFile& m_file;
};

/// What the library writes to. A string stream would take longer than the rendering.
struct Appender {
  std::string text;

  void operator<<(const std::string& piece) { text += piece; }
};

}  // namespace

Context& Context::put(const std::string& name, mustache::data value) {
  m_data[name] = std::move(value);  // set() would copy it
  return *this;
}

Context& Context::set(const std::string& name, const std::string& text) { return put(name, {text}); }

Context& Context::flag(const std::string& name, bool value) { return put(name, value); }

Context& Context::list(const std::string& name, std::vector<Context> items) {
  mustache::data all(mustache::data::type::list);
  // The library has no way to move a value into a list, but the list itself is not const.
  auto& values = const_cast<mustache::list&>(all.list_value());
  values.resize(items.size());
  for (std::size_t i = 0; i < items.size(); ++i)
    values[i] = std::move(items[i].flag("last", i + 1 == items.size()).m_data);
  return put(name, std::move(all));
}

Renderer::Renderer(const TextFile& file) : m_file(file), m_template(file.text) {
  if (!m_template.is_valid()) {
    throw input_error({file.name}, "not a valid Mustache template: " + m_template.error_message(),
                      "Close each {{tag}} and {{#section}}; docs/templates.md lists the names.");
  }
  m_template.set_custom_escape([](const std::string& text) { return text; });
}

std::string Renderer::render(const Context& context) {
  StrictLookup lookup(context.m_data, m_file);
  Appender output;
  output.text.reserve(4096);
  return std::move(m_template.render(lookup, output).text);
}

void add_extra_files(Files& files, const Templates& templates, const std::function<Context()>& values) {
  if (templates.extras().empty()) return;
  const Context context = values();
  for (const auto& [path, file] : templates.extras()) {
    // Some file systems know no case, and none has a file and a folder of one name.
    const auto is_in_the_way = [own = lower(path) + "/"](const File& other) {
      const std::string theirs = lower(other.path) + "/";
      return theirs.starts_with(own) || own.starts_with(theirs);
    };
    if (const auto other = std::ranges::find_if(files, is_in_the_way); other != files.end())
      throw input_error({file.name}, "this target already writes " + other->path,
                        "Rename the template. To replace a built-in one, put yours beside the folder extra.");
    files.push_back({path, Renderer(file).render(context)});
  }
}

}  // namespace tora::targets
