#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace tora {

/// Where in a user's file something is. Lines and columns count from 1; 0 means unknown.
struct Place {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;
  std::string excerpt;  ///< The text of that line.
};

/// What stops a command. Only `cli` catches it to print; what concerns one operation is a `Finding` instead.
class Error : public std::runtime_error {
 public:
  /// The values are the exit codes.
  enum class Kind : std::uint8_t { Input = 2, Environment = 3 };

  Error(Kind kind, Place place, const std::string& message, std::string remedy);

  Kind kind() const { return m_kind; }
  const Place& place() const { return m_place; }
  const std::string& remedy() const { return m_remedy; }

  /// The message as a compiler would print it, with the line and a caret where the place has them.
  std::string render() const;

 private:
  Kind m_kind;
  Place m_place;
  std::string m_remedy;
};

Error input_error(Place place, const std::string& message, std::string remedy);
Error environment_error(Place place, const std::string& message, std::string remedy);

}  // namespace tora
