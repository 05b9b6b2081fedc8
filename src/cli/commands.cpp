#include "commands.hpp"

#include <fmt/core.h>

#include "tora/support/error.hpp"
#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {

void refuse_output_over_input(const CLI::App& command) {
  const CLI::Option* output = command.get_option_no_throw("--output");
  if (output == nullptr || output->empty() || !is_file(output->results().back())) return;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& value : option->results()) {
      if (option == output || !is_file(value) || !std::filesystem::equivalent(value, output->results().back()))
        continue;
      throw input_error({value},
                        fmt::format("-o would overwrite this file, which is also given as {}", option->get_name()),
                        "Choose another name for the output.");
    }
  }
}

CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->check([](const std::string& value) {
    return value.empty() ? "the path is empty" : "";
  });
}

CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help) {
  const auto read = [&target, name, least, most](const std::string& text) {
    const std::optional<std::size_t> number = parse_integer<std::size_t>(text);
    if (!number || *number < least || *number > most) {
      throw CLI::ValidationError(
          name, fmt::format("'{}' is not a whole number from {} to {}", text, least, with_commas(most)));
    }
    target = *number;
  };
  return command.add_option_function<std::string>(name, read, help)->option_text("N");
}

CLI::Option* add_repeatable(CLI::App& command, const std::string& name, std::vector<std::string>& target,
                            const std::string& kind, const std::string& help) {
  return command.add_option(name, target, help)->option_text(kind)->allow_extra_args(false);
}

}  // namespace tora::cli
