#include "expression.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace proofs {
namespace {

class ExpressionReader {
 public:
  explicit ExpressionReader(std::string_view text) : rest_(text) {}

  Definitions definitions() {
    Definitions found;
    while (rest_.find_first_not_of(' ') != std::string_view::npos) {
      const std::string name = word();
      expect('=');
      if (!found.emplace(name, expression()).second) fail("one definition of " + name);
    }
    return found;
  }

 private:
  using Form = Expression::Form;

  Expression expression() {
    if (accept('[')) return {Form::List, "", items(']')};
    if (accept('"')) {
      Expression text{Form::Text, until("\"")};
      expect('"');
      return text;
    }
    Expression found{Form::Word, word()};
    if (accept('(')) found = {Form::Call, found.word, items(')')};
    while (accept('[')) {
      found = {Form::Item, word(), {found}};
      expect(']');
    }
    return found;
  }

  std::vector<Expression> items(char closing) {
    std::vector<Expression> found;
    while (!accept(closing)) {
      if (!found.empty()) expect(',');
      found.push_back(expression());
    }
    return found;
  }

  std::string word() {
    skip_spaces();
    std::string found = until(" =,()[]\"");
    if (found.empty()) fail("a name or a number");
    return found;
  }

  std::string until(const char* ends) {
    std::string found(rest_.substr(0, rest_.find_first_of(ends)));
    rest_.remove_prefix(found.size());
    return found;
  }

  bool accept(char mark) {
    skip_spaces();
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char mark) {
    if (!accept(mark)) fail(std::string(1, mark));
  }

  void skip_spaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size())); }

  [[noreturn]] void fail(const std::string& wanted) const {
    throw std::runtime_error("expected " + wanted + " before '" + std::string(rest_) + "'");
  }

  std::string_view rest_;
};

}  // namespace

Definitions parse_definitions(const std::string& text) { return ExpressionReader(text).definitions(); }

}  // namespace proofs
