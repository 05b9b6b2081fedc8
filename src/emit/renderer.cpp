#include "renderer.hpp"

namespace tora::emit {

namespace mustache = kainjow::mustache;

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

Renderer::Renderer(const TextFile& file) : m_name(file.name), m_template(file.text) {
  check();
  m_template.set_custom_escape([](const std::string& text) { return text; });
}

void Renderer::check() const {
  if (m_template.is_valid()) return;
  throw input_error({m_name}, "not a valid Mustache template: " + m_template.error_message(),
                    "Close each {{tag}} and {{#section}}; docs/templates.md lists the names.");
}

std::string Renderer::render(const Context& context) {
  std::string text;
  text.reserve(4096);
  const mustache::mustache::render_handler append = [&](const std::string& piece) { text += piece; };
  m_template.render(context.m_data, append);
  check();
  return text;
}

}  // namespace tora::emit
